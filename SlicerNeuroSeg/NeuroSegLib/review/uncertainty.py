"""The slices in which a model's prediction is most uncertain."""

import numpy as np

from NeuroSegLib.images import Image

_MIN_SLICE_DISTANCE = 3


def find_uncertain_voxels(probability_map: Image) -> list[int]:
    """Return the index of the most uncertain voxel of each slice, the most uncertain slice first.

    A slice is omitted if it is closer than `_MIN_SLICE_DISTANCE` to a more uncertain one.
    """
    geometry = probability_map.geometry
    voxel_indices = np.flatnonzero(
        (probability_map.voxels > 0.05) & (probability_map.voxels < 0.95)
    )
    probabilities = probability_map.voxels[voxel_indices]
    uncertainties = probabilities * (1 - probabilities)
    slice_indices = np.unravel_index(voxel_indices, geometry.shape, order="F")[geometry.slice_axis]
    slice_totals = np.bincount(slice_indices, weights=uncertainties)
    voxel_by_slice: dict[int, int] = {}
    for slice_index in np.argsort(-slice_totals)[: np.count_nonzero(slice_totals)].tolist():
        if all(abs(slice_index - selected) >= _MIN_SLICE_DISTANCE for selected in voxel_by_slice):
            is_in_slice = slice_indices == slice_index
            voxel_index = voxel_indices[is_in_slice][uncertainties[is_in_slice].argmax()]
            voxel_by_slice[slice_index] = int(voxel_index)
    return list(voxel_by_slice.values())
