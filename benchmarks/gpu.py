"""On a CUDA GPU: inference against nnU-Net v2, and GPU utilisation during training."""

import statistics
import subprocess
from dataclasses import replace
from pathlib import Path

import nnunet_peer
from measuring import measure_seconds, print_result
from neuroseg import load_model
from neuroseg.datasets.case import Case
from neuroseg.datasets.discovery import find_cases
from neuroseg.datasets.study_reader import read_case
from neuroseg.methods.training_pipeline import TrainingRequest, train_model
from real_cases import find_validation_cases

_WARM_UP_CASE_COUNT = 3
_EPOCH_COUNT = 3  # The first is not measured, because cuDNN autotunes its kernels then.


def compare_inference(data_directory: Path, work_directory: Path) -> None:
    """Time arrays in memory to a label map, once for each case because a new shape is slower."""
    cases = find_validation_cases(data_directory)
    model = load_model(device="cuda")
    plans_directory = nnunet_peer.plan_dataset(data_directory, work_directory, preprocess=False)
    predict_with_nnunet = nnunet_peer.load_gpu_predictor(
        nnunet_peer.write_random_model(plans_directory, work_directory / "nnunet")
    )

    def measure_case(case: Case) -> tuple[float, float]:
        arrays = nnunet_peer.read_images(case)
        study = read_case(case)
        return measure_seconds(lambda: predict_with_nnunet(*arrays)), measure_seconds(
            lambda: model.predict(study).labels
        )

    for case in find_cases([data_directory / "brats" / "train"])[:_WARM_UP_CASE_COUNT]:
        measure_case(case)
    baseline_seconds, neuroseg_seconds = zip(*map(measure_case, cases), strict=True)
    baseline_median = statistics.median(baseline_seconds)
    neuroseg_median = statistics.median(neuroseg_seconds)
    name = f"nnU-Net {baseline_median:.3f} s / NeuroSeg {neuroseg_median:.3f} s"
    print_result(name, baseline_median / neuroseg_median, "x", minimum=5)
    print_result(f"The slowest of {len(cases)} cases", max(neuroseg_seconds), "s")


def measure_training(data_directory: Path, work_directory: Path) -> None:
    """Train with the default configuration, including its validation and checkpoints."""
    settings = {"epochs": _EPOCH_COUNT}
    request = TrainingRequest(
        "cmyd", data_directory / "brats" / "train", work_directory / "m", settings=settings
    )
    log_path = work_directory / "utilisation"
    epoch_ends = []  # the number of readings and the training statistics, at the end of each epoch
    query = [
        "nvidia-smi",
        "-i",
        "0",
        "--query-gpu=utilization.gpu",
        "--format=csv,noheader,nounits",
    ]
    with subprocess.Popen([*query, "-lms", "200"], stdout=log_path.open("w")) as sampler:

        def record_epoch(_: float, folds: list[list[dict[str, float]]]) -> None:
            epoch_ends.append((len(log_path.read_text().split()), folds[0][-1]))

        try:
            train_model(
                replace(request, device="cuda", final_stage="weights"), lambda _: None, record_epoch
            )
        finally:
            sampler.terminate()
    start, first_epoch = epoch_ends[0]
    stop, last_epoch = epoch_ends[-1]
    utilisation = statistics.fmean(map(int, log_path.read_text().split()[start:stop]))
    print_result(f"GPU utilisation, in {stop - start} readings", utilisation, "%", minimum=80)
    seconds = 60 * (last_epoch["minutes"] - first_epoch["minutes"])
    print_result("A step", 1000 * seconds / (last_epoch["step"] - first_epoch["step"]), "ms")
