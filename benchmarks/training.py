"""Compare training from scratch with nnU-Net v2, on the same cases, minutes and CPU cores."""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import nnunet_peer
from measuring import measure_command, measure_neuroseg, print_result
from neuroseg.datasets.discovery import find_cases
from neuroseg.evaluation.cohort import evaluate_predictions

TRAINING_MINUTES = 30
# NeuroSeg's default, which speeds up nnU-Net even more.
_HUGE_PAGES_ENVIRONMENT = {"THP_MEM_ALLOC_ENABLE": "1"}


def train_neuroseg(data_directory: Path, work_directory: Path) -> None:
    training_cases = data_directory / "brats" / "train"
    validation_cases = data_directory / "brats" / "val"
    model_directory = work_directory / "neuroseg"
    predictions = work_directory / "neuroseg-predictions"
    options = "--minutes", TRAINING_MINUTES, "--device", "cpu"
    measure_neuroseg("train", "cmyd", training_cases, "-o", model_directory, *options)
    step_count = json.loads((model_directory / "model.json").read_text())["training"]["steps"]
    measure_neuroseg("segment", validation_cases, "-o", predictions, "--model", model_directory)
    for region, scores in evaluate_predictions(predictions, validation_cases).mean.items():
        min_dice = 0.8 if region == "WT" else 0
        print_result(
            f"NeuroSeg, {step_count} steps: Dice {region}", scores["dice"], "", minimum=min_dice
        )


def train_nnunet(data_directory: Path, work_directory: Path) -> None:
    validation_cases = data_directory / "brats" / "val"
    result_path = work_directory / "nnunet.json"
    predictions = work_directory / "nnunet-predictions"
    measure_command(sys.executable, nnunet_peer.__file__, TRAINING_MINUTES, result_path)
    result = json.loads(result_path.read_text())
    cases = find_cases([validation_cases])
    measure_command(*nnunet_peer.build_predict_command(result["model"], cases, predictions))
    for region, scores in evaluate_predictions(predictions, validation_cases).mean.items():
        print_result(f"nnU-Net, {result['steps']} steps: Dice {region}", scores["dice"], "")


def compare_training(data_directory: Path, work_directory: Path, concurrent_runs: int) -> None:
    """Train both on two cores: at the same time if `concurrent_runs` is 2, or else in turn."""
    nnunet_peer.plan_dataset(data_directory, work_directory, preprocess=True)
    os.environ |= _HUGE_PAGES_ENVIRONMENT | {"OMP_NUM_THREADS": str(2 // concurrent_runs)}
    with ThreadPoolExecutor(concurrent_runs) as pool:
        trainers = train_neuroseg, train_nnunet
        list(pool.map(lambda trainer: trainer(data_directory, work_directory), trainers))


compare_on_one_core_each = partial(compare_training, concurrent_runs=2)
compare_on_two_cores_each = partial(compare_training, concurrent_runs=1)
