"""The T1 and T2 model: its scores, and its speed against slice-by-slice PyTorch."""

import shutil
import statistics
import sys
from dataclasses import replace
from pathlib import Path

from measuring import measure_command, measure_median_seconds, measure_neuroseg, print_result
from neuroseg import load_model
from neuroseg.methods.fusion import model as fusion
from neuroseg.methods.scoring import MetricAccumulator
from neuroseg.training.dataset import read_labelled_study
from real_cases import find_validation_cases

MODEL_NAME = "glioma-noncontrast"
REPEAT_COUNT = 21  # The first few timings of such a short call are noisy.
SLICE_BY_SLICE_LAUNCHER = (
    "from neuroseg.methods.fusion import model; model._MAX_BATCH_PIXELS = 1;"
    "from neuroseg.cli.main import main; main()"
)


def run(data_directory: Path, work_directory: Path) -> None:
    model = load_model(MODEL_NAME, "cpu")
    sequences = model.manifest.sequences
    cases = [
        replace(
            case,
            files_by_sequence={
                sequence: case.files_by_sequence[sequence] for sequence in sequences
            },
        )
        for case in find_validation_cases(data_directory)
    ]
    accumulator = MetricAccumulator()
    accumulator.score_model(model, map(read_labelled_study, cases))
    print(accumulator.scores, model.runtimes)
    print_result("Mean whole-tumour Dice", accumulator.scores["all"]["WT"], "", minimum=0.78)
    print_result("Slice accuracy", accumulator.scores["slices"]["accuracy"], "", minimum=0.9)
    print_result("Slice kappa", accumulator.scores["slices"]["kappa"], "", minimum=0.8)

    study = read_labelled_study(cases[0])[0]
    baseline_model = load_model(MODEL_NAME, "cpu", backend="torch")
    neuroseg_seconds = measure_median_seconds(lambda: model.predict(study), REPEAT_COUNT)
    fusion._MAX_BATCH_PIXELS = 1
    baseline_seconds = measure_median_seconds(lambda: baseline_model.predict(study), REPEAT_COUNT)
    print_result(
        f"Loaded: slice by slice {baseline_seconds:.2f} s / NeuroSeg {neuroseg_seconds:.2f} s",
        baseline_seconds / neuroseg_seconds,
        "x",
        minimum=3,
    )
    case_directory = work_directory / "case"
    case_directory.mkdir()
    for source in cases[0].sources:
        shutil.copy(source.location, case_directory)
    command = "segment", case_directory, "-o", work_directory / "out", "--overwrite"
    measurements = [measure_neuroseg(*command) for _ in range(3)]
    baseline = measure_command(
        sys.executable, "-c", SLICE_BY_SLICE_LAUNCHER, *command, "--backend", "torch"
    )
    seconds = statistics.median(measurement.seconds for measurement in measurements)
    peaks = f"peaks {baseline.peak_gb:.1f} and {measurements[0].peak_gb:.1f} GB"
    name = f"Command: {baseline.seconds:.1f} s / NeuroSeg {seconds:.1f} s, {peaks}"
    print_result(name, baseline.seconds / seconds, "x", minimum=3)
