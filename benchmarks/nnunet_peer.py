"""nnU-Net v2 as the baseline. As a script, it trains: nnunet_peer.py MINUTES RESULT_FILE."""

import json
import os
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path

from measuring import SCRIPTS_DIRECTORY, measure_command
from neuroseg.datasets.case import Case
from neuroseg.datasets.discovery import find_cases
from neuroseg.io.label_reader import read_labels
from neuroseg.io.label_writer import encode_label_map

DATASET = "Dataset001_BraTS"
CONFIGURATION = "3d_fullres"
CHECKPOINT = "checkpoint_final.safetensors"
_DATASET_JSON = {
    "channel_names": dict(enumerate(("T1", "T1c", "T2", "FLAIR"))),
    "labels": {"background": 0, "WT": [1, 2, 3], "TC": [1, 3], "ET": [3]},
    "regions_class_order": [2, 1, 3],
    "file_ending": ".nii.gz",
}


def write_nnunet_cases(
    cases: list[Case], image_directory: Path, label_directory: Path | None = None
) -> Path:
    for directory in filter(None, (image_directory, label_directory)):
        directory.mkdir(parents=True)
    for case in cases:
        for channel, source in enumerate(case.get_sequence_sources().values()):
            shutil.copyfile(source.location, image_directory / f"{case.name}_{channel:04}.nii.gz")
        if label_directory:
            (label_directory / f"{case.name}.nii.gz").write_bytes(
                encode_label_map(read_labels(case.labels[0]))
            )
    return image_directory


def plan_dataset(data_directory: Path, work_directory: Path, preprocess: bool) -> Path:
    """Run nnU-Net's planner on the training cases, and return the directory with its plans."""
    os.environ |= {
        f"nnUNet_{name}": str(work_directory / name) for name in ("raw", "preprocessed", "results")
    }
    cases = find_cases([data_directory / "brats" / "train"])
    raw_directory = work_directory / "raw" / DATASET
    write_nnunet_cases(cases, raw_directory / "imagesTr", raw_directory / "labelsTr")
    (raw_directory / "dataset.json").write_text(
        json.dumps(_DATASET_JSON | {"numTraining": len(cases)})
    )
    options = ("-c", CONFIGURATION, "-np", 2) if preprocess else ("--no_pp",)
    measure_command(
        SCRIPTS_DIRECTORY / "nnUNetv2_plan_and_preprocess", "-d", 1, "-npfp", 2, *options
    )
    return work_directory / "preprocessed" / DATASET


def write_random_model(plans_directory: Path, model_directory: Path) -> Path:
    """Write a model with random weights, whose inference takes as long as a trained one's."""
    from nnunetv2.utilities.checkpoints import save_checkpoint_file
    from nnunetv2.utilities.get_network_from_plans import get_network_from_plans

    (model_directory / "fold_all").mkdir(parents=True)
    shutil.copyfile(plans_directory / "nnUNetPlans.json", model_directory / "plans.json")
    shutil.copyfile(plans_directory / "dataset.json", model_directory / "dataset.json")
    plan = json.loads((model_directory / "plans.json").read_text())["configurations"][CONFIGURATION]
    keys = "network_class_name", "arch_kwargs", "_kw_requires_import"
    network = get_network_from_plans(
        *(plan["architecture"][key] for key in keys), 4, 3, deep_supervision=False
    )
    checkpoint = {
        "network_weights": network.state_dict(),
        "trainer_name": "nnUNetTrainer",
        "init_args": {"configuration": CONFIGURATION},
        "inference_allowed_mirroring_axes": (0, 1, 2),
    }
    save_checkpoint_file(checkpoint, os.fspath(model_directory / "fold_all" / CHECKPOINT))
    return model_directory


def build_predict_command(
    model_directory: Path, cases: list[Case], output_directory: Path
) -> list[object]:
    """Return the command that predicts `cases` with one fold, without mirroring."""
    input_directory = write_nnunet_cases(cases, output_directory.with_name("nnunet-in"))
    paths = ["-i", input_directory, "-o", output_directory, "-m", model_directory]
    options = ["-f", "all", "--disable_tta", "-device", "cpu", "-npp", 1, "-nps", 1]
    return [SCRIPTS_DIRECTORY / "nnUNetv2_predict_from_modelfolder", *paths, *options]


def load_gpu_predictor(model_directory: Path) -> Callable[..., object]:
    """Return a function that predicts images and their properties: one fold, no mirroring."""
    from nnunetv2.inference.predict_from_raw_data import nnUNetPredictor

    predictor = nnUNetPredictor(use_mirroring=False, allow_tqdm=False)
    predictor.initialize_from_trained_model_folder(os.fspath(model_directory), ("all",))
    return predictor.predict_single_npy_array


def read_images(case: Case) -> tuple[object, ...]:
    from nnunetv2.imageio.simpleitk_reader_writer import SimpleITKIOWithReorient

    return SimpleITKIOWithReorient().read_images(
        [os.fspath(source.location) for source in case.get_sequence_sources().values()]
    )


def train_for_minutes(minutes: float, result_path: Path) -> None:
    """Run nnU-Net's trainer on all cases, with its schedule scaled to `minutes`."""
    os.environ |= {"nnUNet_n_proc_DA": "0", "nnUNet_compile": "false"}
    import torch
    from nnunetv2.run.run_training import get_trainer_from_args

    trainer = get_trainer_from_args(DATASET, CONFIGURATION, "all", device=torch.device("cpu"))
    trainer.on_train_start()
    trainer.network.train()
    start_time = time.monotonic()
    step_count = 0
    while (progress := (time.monotonic() - start_time) / 60 / minutes) < 1:
        trainer.lr_scheduler.step(progress * trainer.num_epochs)
        trainer.train_step(next(trainer.dataloader_train))
        step_count += 1
    trainer.save_checkpoint(os.path.join(trainer.output_folder, CHECKPOINT))
    result_path.write_text(json.dumps({"steps": step_count, "model": trainer.output_folder_base}))


if __name__ == "__main__":
    train_for_minutes(float(sys.argv[1]), Path(sys.argv[2]))
