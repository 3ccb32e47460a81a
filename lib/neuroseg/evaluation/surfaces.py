"""Distances between the surfaces of two masks, weighted by area as in surface-distance."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.spatial import KDTree
from surface_distance import lookup_tables

_PARALLEL_POINT_THRESHOLD = 5000  # Threads are faster only for more points than this.


@dataclass(frozen=True)
class SurfaceDistances:
    """Each surface element's area and distance, for the prediction and then the reference."""

    areas: tuple[np.ndarray, ...]
    distances: tuple[np.ndarray, ...]

    @classmethod
    def from_masks(
        cls, prediction: np.ndarray, reference: np.ndarray, spacing: np.ndarray
    ) -> SurfaceDistances:
        """Measure the distances between `prediction` and `reference`, which must not be empty."""
        shape = np.add(prediction.shape, 1)
        predicted_corners, predicted_codes = _find_surface_corners(prediction)
        reference_corners, reference_codes = _find_surface_corners(reference)
        corners = predicted_corners, reference_corners
        points = [np.transpose(np.unravel_index(indices, shape)) * spacing for indices in corners]
        distances = []
        for source, target in ((0, 1), (1, 0)):
            # A corner on both surfaces has distance 0 and needs no query.
            positions = corners[target].searchsorted(corners[source])
            is_unshared = corners[target].take(positions, mode="clip") != corners[source]
            directed = np.zeros(len(corners[source]))
            tree = KDTree(points[target], leafsize=32, balanced_tree=False, compact_nodes=False)
            workers = -1 if len(directed) > _PARALLEL_POINT_THRESHOLD else 1
            directed[is_unshared] = tree.query(points[source][is_unshared], workers=workers)[0]
            distances.append(directed)
        area_table = _create_area_table(tuple(spacing))
        return cls((area_table[predicted_codes], area_table[reference_codes]), tuple(distances))

    @property
    def hd95_mm(self) -> float:
        """The larger of the two directed 95th percentiles."""
        percentiles = []
        for area, distance in zip(self.areas, self.distances, strict=True):
            order = distance.argsort()
            index = np.searchsorted(area[order].cumsum(), 0.95 * area.sum())
            percentiles.append(float(distance[order[index]]))
        return max(percentiles)

    def compute_dice(self, tolerance_mm: float) -> float:
        """Return the fraction of both surfaces that lies within `tolerance_mm` of the other."""
        return float(
            sum(self._sum_areas_within(tolerance_mm)) / sum(area.sum() for area in self.areas)
        )

    def compute_f1(self, tolerance_mm: float) -> float:
        """Return the harmonic mean of the two surfaces' fractions within `tolerance_mm`."""
        precision, recall = np.divide(
            self._sum_areas_within(tolerance_mm), [area.sum() for area in self.areas]
        )
        return float(2 * precision * recall / (precision + recall)) if precision else 0

    def _sum_areas_within(self, tolerance_mm: float) -> list[float]:
        limit_mm = tolerance_mm + 1e-4  # Image headers round the spacing.
        return [
            area[distance <= limit_mm].sum()
            for area, distance in zip(self.areas, self.distances, strict=True)
        ]


def _find_surface_corners(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the flat indices of the surface's voxel corners, and their neighbour codes.

    A code has one bit for each of the eight voxels that meet at the corner.
    """
    codes = np.zeros(np.add(mask.shape, 1), np.uint8)
    codes[1:, 1:, 1:] = mask
    flat = codes.ravel()
    # Each pass doubles the number of voxels that a code describes.
    for step, bits in zip(codes.strides[::-1], (1, 2, 4), strict=True):
        flat[:-step] = flat[:-step] * np.uint8(1 << bits) + flat[step:]
        flat[-step:] *= np.uint8(1 << bits)
    indices = np.flatnonzero(flat + np.uint8(1) > 1)  # Codes 0 and 255 are not on the surface.
    return indices, flat[indices]


@lru_cache(maxsize=8)
def _create_area_table(spacing: tuple[float, ...]) -> np.ndarray:
    return lookup_tables.create_table_neighbour_code_to_surface_area(spacing)
