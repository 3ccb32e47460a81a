"""The four regions of the body, along the patient's long axis."""

import math
from dataclasses import dataclass

import numpy as np

from neuroseg.core.label_schemes import ANATOMY
from neuroseg.core.volume import Volume

BODY_REGION_NAMES = ("legs", "abdomen", "chest", "head and neck")
UNASSIGNED_REGION = "unassigned"
_MAX_GAP_MM = 20  # A larger gap along the long axis splits a label into separate components.
_MIN_ORGAN_ML = 20


@dataclass(frozen=True)
class BodyRegions:
    """A partition of the long axis into named intervals."""

    names: tuple[str, ...] = (UNASSIGNED_REGION,)  # from inferior to superior
    borders: tuple[float, ...] = ()  # the superior coordinates between regions, in millimetres

    def get_region_names(self, heights: np.ndarray) -> list[str]:
        """Return the name of the region at each superior coordinate in `heights`."""
        return [self.names[index] for index in np.searchsorted(self.borders, heights)]

    @classmethod
    def from_anatomy(cls, anatomy: Volume) -> BodyRegions:
        """Derive the borders from the lungs and hips, or else from adjacent organs."""
        ranges = _compute_organ_height_ranges(anatomy)

        def find_lower_bound(*organs: str) -> float | None:
            return next((ranges[organ][0] for organ in organs if organ in ranges), None)

        if not ranges.keys() - {"spine", "muscles", "high-risk zone"}:
            return cls()
        legs_top = find_lower_bound("hips", "bladder", "sacrum")
        if legs_top is None:
            legs_top = ranges["femurs"][1] if "femurs" in ranges else -math.inf
        abdomen_top = find_lower_bound("lungs", "heart")
        if abdomen_top is None:
            abdomen_top = math.inf
        chest_top = ranges["lungs"][1] if "lungs" in ranges else math.inf
        borders = np.maximum.accumulate([legs_top, abdomen_top, chest_top])
        return cls(BODY_REGION_NAMES, tuple(np.clip(borders, -1e6, 1e6).tolist()))


def _compute_organ_height_ranges(anatomy: Volume) -> dict[str, tuple[float, float]]:
    """Return the minimum and maximum superior coordinate of each organ's largest component."""
    canonical = anatomy.to_canonical()
    array = canonical.array
    height_row = canonical.geometry.affine[2]
    # An oblique slice spans a range of heights, so the height is computed per voxel.
    in_plane_heights = np.add.outer(
        *(height_row[axis] * np.arange(array.shape[axis]) for axis in (0, 1))
    )
    half_voxel_height = np.abs(height_row[:3]).sum() / 2
    components_by_value: dict[int, list[list[float]]] = {}  # [bottom, top, voxel count]
    for slice_index in np.flatnonzero(array.any(axis=(0, 1))):
        plane = np.ascontiguousarray(array[..., slice_index])
        slice_height = height_row[2] * slice_index + height_row[3]
        for value in np.flatnonzero(np.bincount(plane.ravel())[1:]) + 1:
            heights = in_plane_heights[plane == value] + slice_height
            bottom = heights.min() - half_voxel_height
            top = heights.max() + half_voxel_height
            components = components_by_value.setdefault(int(value), [])
            if components and bottom < components[-1][1] + _MAX_GAP_MM:
                last = components[-1]
                components[-1] = [min(last[0], bottom), max(last[1], top), last[2] + len(heights)]
            else:
                components.append([bottom, top, len(heights)])
    largest = {
        value: max(components, key=lambda component: component[2])
        for value, components in components_by_value.items()
    }
    return {
        name: (largest[value][0], largest[value][1])
        for name, value in ANATOMY.values.items()
        if value in largest and largest[value][2] * anatomy.geometry.voxel_ml >= _MIN_ORGAN_ML
    }
