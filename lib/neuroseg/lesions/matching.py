"""Matching the lesions of a prediction with those of a reference."""

from dataclasses import dataclass

import numpy as np

from neuroseg.core.body_regions import BodyRegions
from neuroseg.lesions.labelling import Components


@dataclass(frozen=True)
class LesionMatch:
    """The score of a reference lesion, or of a predicted lesion that overlaps none.

    Experiment journals store these fields by name.
    """

    volume_ml: float
    body_region: str
    dice: float | None  # Against the predicted lesions that overlap it. None for a false positive.


def match_lesions(
    prediction: np.ndarray,
    reference: np.ndarray,
    affine: np.ndarray,
    voxel_ml: float,
    body_regions: BodyRegions,
) -> list[LesionMatch]:
    """Match by any overlap. `affine` maps the masks' voxel indices to RAS millimetres."""
    predicted, expected = Components(prediction), Components(reference)
    overlaps = expected.find_overlaps(predicted)
    is_predicted = prediction.ravel()[expected.voxel_indices]
    intersections = np.bincount(expected.voxel_ids, is_predicted, len(expected.sizes))
    matches = []
    for lesion in expected.measure_lesions(affine, voxel_ml, body_regions):
        total = expected.sizes[lesion.id] + predicted.sizes[overlaps.get(lesion.id, [])].sum()
        dice = float(2 * intersections[lesion.id] / total)
        matches.append(LesionMatch(lesion.volume_ml, lesion.region, dice))
    matched_ids = set().union(*overlaps.values())
    return matches + [
        LesionMatch(lesion.volume_ml, lesion.region, None)
        for lesion in predicted.measure_lesions(affine, voxel_ml, body_regions)
        if lesion.id not in matched_ids
    ]


def compute_detection_f1(lesion_dice_scores: list[float | None]) -> float:
    """Return 2 TP / (2 TP + FN + FP), given the `dice` of each `LesionMatch`."""
    true_positive_count = sum(map(bool, lesion_dice_scores))
    return (
        2 * true_positive_count / (true_positive_count + len(lesion_dice_scores))
        if lesion_dice_scores
        else 1
    )
