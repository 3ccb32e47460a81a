"""The connected components of a binary mask, and their measurements as lesions."""

from typing import Literal

import cc3d
import numpy as np

from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.bounding_box import BoundingBox
from neuroseg.core.lesion import CONNECTIVITY, Lesion

Connectivity = Literal[6, 26]


def label_components(
    mask: np.ndarray, connectivity: Connectivity = CONNECTIVITY
) -> tuple[np.ndarray, int]:
    """Return the component id of each voxel, from 1, and the number of components."""
    return cc3d.connected_components(mask, connectivity=connectivity, return_N=True)


def build_lesions(
    volumes_ml: np.ndarray,
    centroid_indices: np.ndarray,
    affine: np.ndarray,
    body_regions: BodyRegions,
) -> list[Lesion]:
    """Return a lesion for each component. `affine` maps `centroid_indices` to RAS millimetres."""
    centroids = centroid_indices @ affine[:3, :3].T + affine[:3, 3]
    rows = zip(
        volumes_ml.tolist(),
        centroids.tolist(),
        body_regions.get_region_names(centroids[:, 2]),
        strict=True,
    )
    return [
        Lesion(lesion_id, volume_ml, diameter_mm=None, centroid=tuple(centroid), region=region)
        for lesion_id, (volume_ml, centroid, region) in enumerate(rows, 1)
    ]


class Components:
    """The voxels of a C-contiguous mask, grouped by connected component."""

    def __init__(
        self,
        mask: np.ndarray,
        connectivity: Connectivity = CONNECTIVITY,
        dilated_mask: np.ndarray | None = None,
    ) -> None:
        """Voxels of `mask` that `dilated_mask` connects belong to one component."""
        connected_mask = mask if dilated_mask is None else dilated_mask
        self.labels, count = label_components(connected_mask, connectivity)
        self.voxel_indices = np.flatnonzero(mask)
        self.voxel_ids = self.labels.ravel()[self.voxel_indices].astype(np.intp)
        self.sizes = np.bincount(self.voxel_ids, minlength=count + 1)  # Indexed by component id.

    def measure_lesions(
        self, affine: np.ndarray, voxel_ml: float, body_regions: BodyRegions
    ) -> list[Lesion]:
        centroid_indices = self._reduce_indices(np.add) / self.sizes[1:, None]
        return build_lesions(self.sizes[1:] * voxel_ml, centroid_indices, affine, body_regions)

    def compute_boxes(self) -> list[BoundingBox]:
        starts, stops = self._reduce_indices(np.minimum), self._reduce_indices(np.maximum) + 1
        corners = zip(starts.tolist(), stops.tolist(), strict=True)
        return [tuple(map(slice, start, stop, strict=True)) for start, stop in corners]

    def find_overlaps(self, other: Components) -> dict[int, list[int]]:
        """Return the ids of `other` that have a voxel in each component, if there are any."""
        ids, id_count = self.labels.ravel()[other.voxel_indices].astype(np.intp), len(other.sizes)
        overlaps: dict[int, list[int]] = {}
        for pair in np.unique((ids * id_count + other.voxel_ids)[ids > 0]).tolist():
            overlaps.setdefault(pair // id_count, []).append(pair % id_count)
        return overlaps

    def _reduce_indices(self, operation: np.ufunc) -> np.ndarray:
        """Return `operation` over the voxel indices of each component, a column for each axis."""
        indices = np.unravel_index(self.voxel_indices[self.voxel_ids.argsort()], self.labels.shape)
        offsets = self.sizes.cumsum()[:-1]
        return np.transpose([operation.reduceat(row, offsets) for row in indices]).reshape(-1, 3)
