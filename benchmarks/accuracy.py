"""The bundled model's accuracy on held-out cases: by precision, and with each sequence missing."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from measuring import print_result
from neuroseg import load_model
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.study_reader import read_case
from neuroseg.evaluation.case_scores import score_labels
from neuroseg.io.label_reader import read_labels
from real_cases import find_validation_cases

_COLUMNS = (("dice", np.mean, 3), ("hd95_mm", np.median, 1), ("surface_dice", np.mean, 3))
_MIN_DICE_BY_REGION = {"WT": 0.9, "TC": 0.79, "ET": 0.66}


def get_metric_values(case_scores: list[dict], region: str, metric: str = "dice") -> np.ndarray:
    return np.array([getattr(scores[region], metric) for scores in case_scores])


def run(data_directory: Path, _: Path) -> None:
    default_model = load_model(device="cpu")
    conditions: dict[str, tuple] = {
        "all": (default_model, None),
        "fp32": (load_model(device="cpu", precision="fp32"), None),
    }
    conditions |= {f"without-{sequence}": (default_model, sequence) for sequence in MRSequence}
    scores: dict[str, list[dict]] = {name: [] for name in conditions}
    has_enhancing = []
    for case in find_validation_cases(data_directory):
        study = read_case(case)
        reference = read_labels(case.labels[0])
        has_enhancing.append(reference.get_region_mask("ET").any())
        for name, (model, missing_sequence) in conditions.items():
            volumes = {
                sequence: volume
                for sequence, volume in study.volumes.items()
                if sequence != missing_sequence
            }
            prediction = model.predict(replace(study, volumes=volumes))
            scores[name].append(score_labels(prediction.labels, reference).regions)
    print(f"{len(scores['all'])} cases, {default_model.runtimes['refine']}")
    print("| Input | Mean Dice | Median HD95, mm | Mean surface Dice |")
    for name, case_scores in scores.items():
        cells = [
            " / ".join(
                f"{average(get_metric_values(case_scores, region, metric)):.{digits}f}"
                for region in case_scores[0]
            )
            for metric, average, digits in _COLUMNS
        ]
        print(f"| {name} | {' | '.join(cells)} |")
    dice = {region: get_metric_values(scores["all"], region) for region in _MIN_DICE_BY_REGION}
    mean_dice = (dice["WT"].mean() + dice["TC"].mean() + dice["ET"][has_enhancing].mean()) / 3
    print_result(
        "Mean of the regions, ET only where the reference has some", mean_dice, "", minimum=0.835
    )
    for region, min_dice in _MIN_DICE_BY_REGION.items():
        int8_dice = dice[region].mean()
        fp32_dice = get_metric_values(scores["fp32"], region).mean()
        print_result(f"Dice {region}", int8_dice, "", minimum=min_dice)
        print_result(
            f"Dice {region}, between int8 and fp32", abs(int8_dice - fp32_dice), "", maximum=0.005
        )
