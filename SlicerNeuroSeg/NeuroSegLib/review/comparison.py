"""The difference between the label under review and an earlier version."""

from typing import NamedTuple

import numpy as np

from NeuroSegLib.client.inference_records import LabelDefinition
from NeuroSegLib.images import Image

DIFFERENCE_LABELS: list[LabelDefinition] = [
    {"value": 1, "name": "added", "colour": [70, 220, 255]},
    {"value": 2, "name": "removed", "colour": [255, 80, 200]},
    {"value": 3, "name": "relabelled", "colour": [255, 255, 255]},
]


class RegionChange(NamedTuple):
    region_name: str
    current_ml: float
    previous_ml: float
    dice: float


class VersionComparison(NamedTuple):
    version_number: int
    region_changes: list[RegionChange]


def compare_labels(
    label_map: np.ndarray, previous_label: Image, label_definitions: list[LabelDefinition]
) -> tuple[np.ndarray, list[RegionChange]]:
    """Return a label map of `DIFFERENCE_LABELS`, and the change in each non-empty region."""
    union_indices = np.flatnonzero((label_map != 0) | (previous_label.voxels != 0))
    current_values = label_map[union_indices]
    previous_values = previous_label.voxels[union_indices]
    voxel_volume_ml = previous_label.geometry.voxel_volume_ml
    region_changes = []
    for definition in label_definitions:
        current_mask = np.isin(current_values, definition["region_values"])
        previous_mask = np.isin(previous_values, definition["region_values"])
        current_count = int(current_mask.sum())
        previous_count = int(previous_mask.sum())
        if current_count or previous_count:
            overlap_count = int((current_mask & previous_mask).sum())
            change = RegionChange(
                region_name=definition["region_name"],
                current_ml=current_count * voxel_volume_ml,
                previous_ml=previous_count * voxel_volume_ml,
                dice=2 * overlap_count / (current_count + previous_count),
            )
            region_changes.append(change)
    difference_map = np.zeros(len(label_map), np.uint8)
    difference_map[union_indices] = np.select(
        [previous_values == 0, current_values == 0, current_values != previous_values],
        [definition["value"] for definition in DIFFERENCE_LABELS],
    )
    return difference_map, region_changes
