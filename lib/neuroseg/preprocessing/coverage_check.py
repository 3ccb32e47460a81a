"""Checking that every sequence covers the whole brain."""

from collections.abc import Mapping

import numpy as np

from neuroseg.core.errors import format_list
from neuroseg.core.geometry import Geometry, apply_affine
from neuroseg.core.sequences import MRSequence
from neuroseg.core.volume import Volume
from neuroseg.preprocessing.checks import Check, ValidationContext

_MIN_BRAIN_ML = 700
_MIN_COVERAGE = 0.9
_MIN_COVERAGE_WITH_GAP = 0.96
_MAX_OUTER_SLICE_FRACTION = 0.5  # This is the area of the outermost slice over that of the largest.
_MIN_SLICE_MM2 = 500  # Smaller slices, such as those through the brainstem, may be missing.
_BOUNDARY_MM = 4
_MAX_TRUNCATED_AREA_MM2 = 8000  # This is half of the area of a brain's largest slice.
SAMPLING_STRIDE = 3


def compute_interior_mask(mask: np.ndarray) -> np.ndarray:
    """Return every third voxel of `mask`, without those within six voxels of its boundary."""
    subsampled = np.pad(mask[::SAMPLING_STRIDE, ::SAMPLING_STRIDE, ::SAMPLING_STRIDE], 2)
    interior = subsampled.copy()
    for axis in range(3):
        interior &= np.roll(subsampled, 2, axis) & np.roll(subsampled, -2, axis)
    return interior[2:-2, 2:-2, 2:-2]


def check_coverage(
    brain_mask: np.ndarray,
    masks: Mapping[MRSequence, np.ndarray],
    sources: Mapping[MRSequence, str],
    geometry: Geometry,
    context: ValidationContext,
) -> None:
    """Fail the coverage check if `brain_mask` or one of `masks` lacks part of the brain."""
    # Exclude the boundary, which thick slices widen.
    interior = compute_interior_mask(brain_mask)
    expected_areas = _compute_slice_areas(interior)
    for sequence, mask in masks.items():
        covered = interior & mask[::SAMPLING_STRIDE, ::SAMPLING_STRIDE, ::SAMPLING_STRIDE]
        coverage = np.count_nonzero(covered) / (np.count_nonzero(interior) or 1)
        has_gap = any(
            ((expected * SAMPLING_STRIDE**2 > _MIN_SLICE_MM2) & (actual < expected / 4)).any()
            for actual, expected in zip(_compute_slice_areas(covered), expected_areas, strict=True)
        )
        if coverage < (_MIN_COVERAGE_WITH_GAP if has_gap else _MIN_COVERAGE):
            context.report_failure(
                Check.COVERAGE,
                f"{sources[sequence]} covers only part of the brain, {int(100 * coverage)}% "
                "of what the other sequences show",
                "Give a whole scan or leave this one out",
            )
        elif has_gap:
            context.warnings.append(
                f"{sequence.display_name} lacks some slices of the brain. "
                "A tumour there may be missed."
            )
    areas = [area[area > 0] for area in _compute_slice_areas(brain_mask[::2, ::2, ::2])]
    is_truncated = any(
        max(area[0], area[-1]) > _MAX_OUTER_SLICE_FRACTION * area.max() for area in areas
    )
    volume_ml = np.count_nonzero(brain_mask) * geometry.voxel_ml
    if is_truncated or volume_ml < _MIN_BRAIN_ML:
        detail = ", cut off at one side" if is_truncated else ""
        context.report_failure(
            Check.COVERAGE,
            f"{format_list(sources.values())} cover only part of an adult brain "
            f"({volume_ml:,.0f} mL{detail})",
            "Give scans of the whole brain",
        )


def check_whole_brain(
    brain_mask: Volume, field_of_view: Geometry, context: ValidationContext
) -> None:
    """Fail the coverage check if `brain_mask` is truncated by the `field_of_view` of its scan."""
    voxels = np.array(np.nonzero(brain_mask.array[::2, ::2, ::2])) * 2
    positions = (
        apply_affine(brain_mask.geometry.compute_index_transform(field_of_view), voxels) + 0.5
    )
    boundary_distances = np.concatenate(
        [positions, np.array(field_of_view.shape)[:, None] - positions]
    )
    boundary_count = np.count_nonzero(
        boundary_distances * np.tile(field_of_view.spacing, 2)[:, None] < _BOUNDARY_MM, axis=1
    ).max()
    truncated_area_mm2 = boundary_count * 8 * brain_mask.geometry.voxel_ml * 1000 / _BOUNDARY_MM
    if truncated_area_mm2 > _MAX_TRUNCATED_AREA_MM2:
        context.report_failure(
            Check.COVERAGE,
            f"{brain_mask.source} covers only part of the brain",
            "Give a whole scan or leave this one out",
        )
    elif truncated_area_mm2 > 2 * _MIN_SLICE_MM2:
        context.warnings.append(
            f"The brain goes on beyond {brain_mask.source}. A tumour there may be missed."
        )


def _compute_slice_areas(mask: np.ndarray) -> list[np.ndarray]:
    return [mask.sum(axes) for axes in ((1, 2), (0, 2), (0, 1))]
