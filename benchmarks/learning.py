"""The accuracy of brief training: on real sarcomas, in active learning, and on phantoms."""

import json
import shutil
from pathlib import Path

import numpy as np

from measuring import measure_neuroseg, print_result
from neuroseg import load_model
from neuroseg.active_learning.strategy_names import DEFAULT_STRATEGY, Strategy
from neuroseg.datasets.body_phantoms import generate_body_phantom
from neuroseg.datasets.discovery import find_cases
from neuroseg.evaluation.case_scores import score_labels
from neuroseg.methods.candidate_training import train_candidate_classifier
from neuroseg.methods.neurofibroma.training import PHANTOM_SETTINGS
from neuroseg.methods.training_pipeline import TrainingRequest, train_model
from neuroseg.training.dataset import read_labelled_study
from neuroseg.workflows.experiments.simulation import SimulationPlan, simulate_active_learning

SARCOMA_MINUTES = 21
SMALL_NETWORK_SETTINGS = {
    "epochs": 1,
    "steps_per_epoch": 500,
    "batch": 12,
    "learning_rate": 0.005,
    "weights": "none",
    "depth": 3,
    "pooling": "none",
    "tumour_share": 0.6,
    "pixel_mm": 4,
    "slice_mm": 4,
    "canvas": [48, 48],
    "augment": {"gamma": 0.1}
    | {f"{augmentation}_share": 0 for augmentation in ("turn", "paste", "thick", "strip", "shift")},
}
ABLATION_SETTINGS = {
    # The patch has as many voxels as in the other variants.
    "isotropic": {"anatomy": False, "spacing": [4, 4, 4], "windows": {"patch": [24, 32, 24]}},
    "anisotropic": {"anatomy": False},
    "anatomy": {},
    "ensemble": {"folds": 3},
}


def report_scores(model_directory: Path, test_cases: list, min_dice: float = 0) -> None:
    model = load_model(model_directory)
    case_scores = [
        score_labels(model.predict(study).labels, reference).regions["WT"]
        for study, reference in test_cases
    ]
    dice, f1 = np.mean([(scores.dice, scores.detection_f1) for scores in case_scores], axis=0)
    print_result(f"{model_directory.name}: detection F1 {f1:.3f}, Dice", dice, "", minimum=min_dice)


def train_on_sarcomas(data_directory: Path, work_directory: Path) -> None:
    cases = data_directory / "sarcoma" / "train"
    ensemble = work_directory / "ensemble"
    budget = "--minutes", SARCOMA_MINUTES, "--folds", 3
    measure_neuroseg("train", "neurofibroma", cases, "-o", ensemble, *budget)
    measure_neuroseg(
        "train", "candidates", cases, "--from", ensemble, "-o", work_directory / "classifier"
    )
    single_fold_dice = json.loads((ensemble / "model.json").read_text())["scores"]["all"]["WT"]
    print_result("Each fold alone, on its held-out training cases: Dice", single_fold_dice, "")
    test_cases = list(map(read_labelled_study, find_cases([data_directory / "sarcoma" / "val"])))
    report_scores(ensemble, test_cases, min_dice=0.5)
    report_scores(work_directory / "classifier", test_cases)


def compare_strategies(data_directory: Path, work_directory: Path) -> None:
    for case in find_cases([data_directory / "brats" / "train"]):
        case_directory = work_directory / "cases" / case.name
        case_directory.mkdir(parents=True)
        sources = case.get_sequence_sources()
        for path in sources["t1"].location, sources["t2"].location, *case.labels:
            shutil.copy(path, case_directory)
    request = TrainingRequest(
        "fusion", work_directory / "cases", work_directory / "out", settings=SMALL_NETWORK_SETTINGS
    )
    plan = SimulationPlan(
        strategies=tuple(Strategy),
        seed_count=3,
        initial_label_count=2,
        labels_per_round=4,
        round_count=3,
    )
    curves = simulate_active_learning(request, plan, lambda _: None)
    for name, curve in curves.items():
        print(f"{name:12} at {plan.label_counts} labels: Dice {np.mean(curve.dice, 0).round(3)}")
        ratio = (curve.labels_needed or np.inf) / plan.label_counts[-1]
        max_ratio = 0.7 if name == DEFAULT_STRATEGY else 0
        print_result(
            f"{name}: labels to reach random's final Dice / random's", ratio, "x", maximum=max_ratio
        )


def run_ablation(_: Path, work_directory: Path) -> None:
    """Repeat the neurofibroma paper's ablation, with narrow networks on small phantoms."""
    data_directory = work_directory / "training"
    for seed in range(12):
        generate_body_phantom("", seed).save(data_directory / f"body-{seed}")
    for name, overrides in ABLATION_SETTINGS.items():
        settings = PHANTOM_SETTINGS | {"epochs": 8} | overrides
        train_model(
            TrainingRequest(
                "neurofibroma", data_directory, work_directory / name, settings=settings
            ),
            lambda _: None,
        )
    request = TrainingRequest(
        "candidates",
        data_directory,
        work_directory / "classifier",
        start_from=work_directory / "ensemble",
    )
    train_candidate_classifier(request, lambda _: None)
    test_cases = [generate_body_phantom("unseen", seed) for seed in range(100, 110)]
    for name in *ABLATION_SETTINGS, "classifier":
        report_scores(
            work_directory / name, [(phantom.study, phantom.labels) for phantom in test_cases]
        )
