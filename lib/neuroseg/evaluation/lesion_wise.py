"""The lesion-wise Dice and HD95 of the BraTS 2023 challenge."""

from typing import Final

import numpy as np

from neuroseg.core.bounding_box import compute_enclosing_box
from neuroseg.evaluation.surfaces import SurfaceDistances
from neuroseg.lesions.labelling import Components

MAX_DISTANCE_MM = 374.0  # The diagonal of a BraTS image, which is the HD95 of a miss.
_BRATS_CONNECTIVITY: Final = 26  # This is part of the metric's definition.
_DILATION_COUNT = 3
_MIN_LESION_ML = 0.05


def compute_lesion_wise_scores(
    prediction: np.ndarray, reference: np.ndarray, spacing: np.ndarray
) -> tuple[float, float]:
    """Return the mean Dice and HD95 over lesions. A false positive scores as a missed lesion."""
    predicted = Components(prediction, connectivity=_BRATS_CONNECTIVITY)
    expected = Components(
        reference, connectivity=_BRATS_CONNECTIVITY, dilated_mask=_dilate_mask(reference)
    )
    overlaps, predicted_boxes = expected.find_overlaps(predicted), predicted.compute_boxes()
    false_positive_count = len(predicted_boxes) - len(set().union(*overlaps.values()))
    scores = [(0.0, MAX_DISTANCE_MM)] * false_positive_count
    for lesion_id, box in enumerate(expected.compute_boxes(), 1):
        if expected.sizes[lesion_id] * np.prod(spacing) / 1000 <= _MIN_LESION_ML + 1e-9:
            continue
        if not (matched_ids := overlaps.get(lesion_id)):
            scores.append((0, MAX_DISTANCE_MM))
            continue
        box = compute_enclosing_box(
            [box, *(predicted_boxes[matched_id - 1] for matched_id in matched_ids)]
        )
        predicted_mask = np.isin(predicted.labels[box], matched_ids)
        expected_mask = (expected.labels[box] == lesion_id) & reference[box]
        total = expected.sizes[lesion_id] + predicted.sizes[matched_ids].sum()
        dice = 2 * np.count_nonzero(predicted_mask & expected_mask) / total
        scores.append(
            (dice, SurfaceDistances.from_masks(predicted_mask, expected_mask, spacing).hd95_mm)
        )
    mean_dice, mean_hd95_mm = np.mean(scores or [(1, 0)], 0).tolist()
    return mean_dice, mean_hd95_mm


def _dilate_mask(mask: np.ndarray) -> np.ndarray:
    """Dilate `mask` with an 18-connected element, on bits packed along the last axis."""
    length = mask.shape[2]
    packed = np.packbits(mask, 2)

    def dilate_axis(bits: np.ndarray, axis: int) -> np.ndarray:
        dilated = bits.copy()
        before, after = ((slice(None),) * axis + (part,) for part in (np.s_[:-1], np.s_[1:]))
        if axis == 2:
            dilated |= bits << 1 | bits >> 1
        dilated[after] |= bits[before] << 7 if axis == 2 else bits[before]
        dilated[before] |= bits[after] >> 7 if axis == 2 else bits[after]
        return dilated

    for _ in range(_DILATION_COUNT):
        dilated_along_x = dilate_axis(packed, 0)
        packed = dilate_axis(dilated_along_x, 1) | dilate_axis(
            dilated_along_x | dilate_axis(packed, 1), 2
        )
    return np.unpackbits(packed, 2, length).view(bool)
