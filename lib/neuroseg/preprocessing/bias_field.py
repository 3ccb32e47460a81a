"""Correction of the bias field, the low-frequency intensity variation that a coil causes.

Neighbouring voxels mostly contain one tissue, so their intensity ratio is that of the field. A
robust fit that treats edges as outliers estimates the field directly, whereas N4 converges slowly.
The logarithm of the field is quadratic, because a higher order would also flatten tumours.
"""

from itertools import combinations_with_replacement

import numpy as np
from scipy.ndimage import minimum_filter

from neuroseg.core.resampling import resample, resample_mask
from neuroseg.core.volume import Volume

_MIN_SPREAD = 0.12  # Weaker fields do not reduce the accuracy of the networks.
_SPACING_MM = 3
_PAIR_DISTANCE = 2  # This is the distance within a pair, in voxels of `_SPACING_MM`.
_SAME_TISSUE_LOG_RATIO = 0.04  # Pairs with a larger residual are weighted down as edges.
_ITERATION_COUNT = 20


def correct_bias(image: Volume, mask: np.ndarray) -> float:
    """Divide `image` in place by its bias field inside `mask`, if that field is strong.

    Return the standard deviation of the logarithm of the removed field, or 0 if none was removed.
    """
    geometry = image.geometry.with_spacing(np.full(3, _SPACING_MM))
    values = resample(image, geometry)
    inside = resample_mask(Volume(mask, image.geometry), geometry) & (values > 0)
    inside = minimum_filter(inside, 3)  # The dark boundary would be fitted as part of the field.
    if np.count_nonzero(inside) < 1000:
        return 0
    coordinates = np.meshgrid(
        *(np.linspace(-1, 1, size, dtype="f4") for size in geometry.shape), indexing="ij"
    )
    terms = [*coordinates, *(a * b for a, b in combinations_with_replacement(coordinates, 2))]
    features = np.stack([*terms, np.log(values, out=values, where=inside)], axis=-1)
    pair_differences = []
    for axis in range(3):
        axis_features = np.moveaxis(features, axis, 0)
        axis_mask = np.moveaxis(inside, axis, 0)
        is_valid_pair = axis_mask[_PAIR_DISTANCE:] & axis_mask[:-_PAIR_DISTANCE]
        pair_differences.append(
            axis_features[_PAIR_DISTANCE:][is_valid_pair]
            - axis_features[:-_PAIR_DISTANCE][is_valid_pair]
        )
    differences = np.concatenate(pair_differences)
    design = differences[:, :-1]
    log_ratios = differences[:, -1]
    coefficients = np.zeros(len(terms), "f4")
    for _ in range(_ITERATION_COUNT):
        weighted_design = (
            design.T
            / (1 + ((log_ratios - design @ coefficients) / _SAME_TISSUE_LOG_RATIO) ** 2) ** 2
        )
        coefficients = np.linalg.lstsq(
            weighted_design @ design, weighted_design @ log_ratios, rcond=None
        )[0]
    log_field = features[..., :-1] @ coefficients
    if (spread := float(log_field[inside].std())) < _MIN_SPREAD:
        return 0
    # Anatomy and large tumours resemble a weak field, so only a strong one is removed in full.
    correction_weight = min(1, spread / _MIN_SPREAD - 1)
    log_field *= correction_weight
    image.array[...] *= resample(
        Volume(np.exp(log_field[inside].mean() - log_field), geometry), image.geometry
    )
    return correction_weight * spread
