"""Separating a scan's foreground from its background, and detecting whether it has a skull."""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from neuroseg.core.bounding_box import expand_box, find_bounding_box
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry
from neuroseg.core.resampling import copy_into
from neuroseg.core.volume import Volume

MAX_BRAIN_ML = 2200
# This is a fraction of the intensity range. Interpolation leaves such noise around a stripped
# brain.
_ROUNDING_NOISE_FRACTION = 1e-4
_PROFILE_DEPTH_MM = 24
_MAX_BONE_INTENSITY_RATIO = 0.65  # The stripped training brains score 0.83 or more.


@dataclass(frozen=True)
class Foreground:
    """A scan in canonical orientation, cropped to its content.

    The background and the absence of signal both have the value zero.
    """

    volume: Volume
    mask: np.ndarray
    volume_ml: float
    field_of_view: Geometry  # This is the geometry of the uncropped scan.
    has_skull: bool

    @property
    def mask_volume(self) -> Volume:
        return replace(self.volume, array=self.mask)

    def apply_transform(self, transform: np.ndarray) -> Foreground:
        return replace(
            self,
            volume=self.volume.apply_transform(transform),
            field_of_view=self.field_of_view.apply_transform(transform),
        )


def find_foreground(scan: Volume) -> Foreground:
    """Return the foreground of `scan`. The most frequent corner value is the background."""
    field_of_view = scan.geometry
    corner_values, counts = np.unique(
        [scan.array[corner] for corner in product((0, -1), repeat=3)], return_counts=True
    )
    background = corner_values[counts.argmax()]
    box = find_bounding_box(scan.array != background)
    if box is None:
        raise _create_constant_image_error(scan)
    scan = scan.crop(expand_box(box, 1, scan.array.shape)).to_canonical()
    array = copy_into(np.empty(scan.array.shape, np.float32), scan.array)
    values = array[::3, ::3, ::3]
    values = values[values != background]
    low, high = np.percentile(values, [0.1, 99.9]) if values.size else (0, 0)
    if low == high:
        raise _create_constant_image_error(scan)
    noise = float(high - low) * _ROUNDING_NOISE_FRACTION
    mask = array > float(background) + noise
    mask |= array < float(background) - noise
    # Zero signal is at 0 if the background was filled in, at the background if the whole image
    # was shifted, and at neither if the brain was z-scored.
    zero_level = max(
        (level for level in (0.0, float(background)) if level <= low + noise), default=low
    )
    if zero_level:
        array -= zero_level
    if background != zero_level:
        array *= mask
    np.maximum(array, 0, out=array)
    volume_ml = int(np.count_nonzero(mask)) * scan.geometry.voxel_ml
    scan = replace(scan, array=array)
    has_skull = (
        volume_ml > MAX_BRAIN_ML
        or compute_bone_intensity_ratio(scan, mask) < _MAX_BONE_INTENSITY_RATIO
    )
    return Foreground(
        scan, mask, volume_ml=volume_ml, field_of_view=field_of_view, has_skull=has_skull
    )


def _create_constant_image_error(scan: Volume) -> NeuroSegError:
    return NeuroSegError(
        f"{scan.source} is constant: its voxels show no contrast, so it is blank or a mask. "
        "Give the scan itself."
    )


def compute_bone_intensity_ratio(scan: Volume, mask: np.ndarray) -> float:
    """Return the lowest ratio of an intensity under the surface to the peaks on both its sides.

    A low ratio detects the skull of a small head or of a thin slab, which the volume alone does
    not.
    """
    depth = max(3, round(_PROFILE_DEPTH_MM / scan.geometry.spacing[0]))
    rows, row_masks = (array[:, ::4, ::2].reshape(len(array), -1) for array in (scan.array, mask))
    widths = row_masks.sum(axis=0)
    is_central = (widths > 0.7 * widths.max()) & (widths > depth)
    if not is_central.any():
        return 1.0
    profile_indices = row_masks[:, is_central].argmax(axis=0) + np.arange(depth)[:, None]
    profile = np.median(np.take_along_axis(rows[:, is_central], profile_indices, 0), axis=1)
    surrounding_peaks = np.minimum(
        np.maximum.accumulate(profile), np.maximum.accumulate(profile[::-1])[::-1]
    )
    return float(
        np.divide(profile, surrounding_peaks, out=np.ones(depth), where=surrounding_peaks > 0).min()
    )
