"""Distinguishing a brain mask or a tissue map from a tumour label, by its extent in the scan."""

import numpy as np

from neuroseg.core.resampling import resample_labels
from neuroseg.core.volume import Volume

_SAMPLE_SPACING_MM = 3.0
_MIN_CONTENT_FRACTION = 0.6
_BRAIN_VOLUME_ML = (700, 2200)
_MAX_SKULL_AND_SCALP_MM = 36


def is_brain_sized(mask: Volume) -> bool:
    volume_ml = np.count_nonzero(mask.array) * mask.geometry.voxel_ml
    return bool(_BRAIN_VOLUME_ML[0] < volume_ml < _BRAIN_VOLUME_ML[1])


def is_filling_scan(mask: Volume, scan: Volume) -> bool:
    """Return whether `mask` covers most of `scan`'s content, as that of a stripped brain does."""
    content = scan.array != scan.array[0, 0, 0]
    covered_count = np.count_nonzero(content & (resample_labels(mask, scan.geometry) != 0))
    return bool(covered_count > _MIN_CONTENT_FRACTION * np.count_nonzero(content))


def is_filling_skull(mask: Volume, scan: Volume) -> bool:
    """Return whether only a skull's thickness of tissue lies above and on all sides of `mask`."""
    if not is_brain_sized(mask):
        return False
    geometry = scan.to_canonical().geometry.with_spacing(np.full(3, _SAMPLE_SPACING_MM))
    resampled_mask = resample_labels(mask, geometry) != 0
    if not resampled_mask.any():
        return False
    intensities = resample_labels(scan, geometry).astype(np.float32)
    low, high = np.percentile(intensities, [1, 99])
    tissue = intensities > low + 0.15 * (high - low)
    # The face and the neck lie below the widest axial slice of a brain.
    first_slice = int(resampled_mask.sum(axis=(0, 1)).argmax())
    margins = np.abs(
        _measure_bounds(tissue[..., first_slice:] | resampled_mask[..., first_slice:])
        - _measure_bounds(resampled_mask[..., first_slice:])
    )
    return bool(margins.max() * _SAMPLE_SPACING_MM <= _MAX_SKULL_AND_SCALP_MM)


def _measure_bounds(mask: np.ndarray) -> np.ndarray:
    """Return the lowest and highest index along each axis, ignoring isolated noise voxels."""
    return np.percentile(np.argwhere(mask), [0.5, 99.5], axis=0)
