"""A crop around a tumour, scaled to its size and normalised by its intensities."""

from typing import Any

import numpy as np

from neuroseg.core.sequences import MRSequence
from neuroseg.preprocessing.representations.colour_spaces import Array

CROP_SIZE = 64
_SIDE_IN_RADII = 3.6
_MIN_SIDE_MM = 40
_T1_INDEX, _T1C_INDEX = map(list(MRSequence).index, (MRSequence.T1, MRSequence.T1C))


def compute_tumour_cube(points: np.ndarray) -> tuple[np.ndarray, float]:
    """Return the centre and side length of the cube around a tumour.

    Each row of `points` is a position in the tumour, in mm.
    """
    radius = float(points.var(0).sum()) ** 0.5
    return points.mean(0), max(_SIDE_IN_RADII * radius, _MIN_SIDE_MM)


def compute_tumour_channels(
    xp: Any, images: Array, brain_mask: Array, tumour_mask: Array, mean: Array, std: Array
) -> Array:
    """Return brain z-scores, enhancement, tumour z-scores and the tumour mask as channels."""

    def compute_tumour_mean(values: Array) -> Array:
        return (values * tumour_mask).sum((-3, -2, -1), keepdims=True) / (tumour_mask.sum() + 1e-3)

    brain_scores = (images - mean) / std * brain_mask
    centred = brain_scores - compute_tumour_mean(brain_scores)
    tumour_scores = centred / (compute_tumour_mean(centred**2) ** 0.5 + 0.1) * brain_mask / 2
    return xp.stack(
        [
            *brain_scores,
            brain_scores[_T1C_INDEX] - brain_scores[_T1_INDEX],
            *tumour_scores,
            2 * tumour_mask,
        ]
    )
