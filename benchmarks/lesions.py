"""A probability map with many lesions, with the geometry of a real whole-body scan."""

import numpy as np

from neuroseg.core.geometry import Geometry, create_orientation_affine
from neuroseg.datasets.body_phantoms import REALISTIC_SPACING_MM

WHOLE_BODY_GEOMETRY = Geometry(
    (31, 2800, 768), create_orientation_affine("ASR") @ np.diag([*REALISTIC_SPACING_MM, 1])
)
_CELL_SHAPE = np.array([5, 46, 45])  # each cell contains at most one lesion


def create_lesion_probabilities(lesion_count: int) -> np.ndarray:
    """Return a map with `lesion_count` lesions. 600 fill 1% of it at a threshold of 0.5."""
    rng = np.random.default_rng(0)
    cell_counts = WHOLE_BODY_GEOMETRY.shape // _CELL_SHAPE
    probabilities = np.zeros(WHOLE_BODY_GEOMETRY.shape, np.float32, order="F")
    offsets = np.ogrid[tuple(slice(length) for length in _CELL_SHAPE)]
    for cell_index in rng.permutation(cell_counts.prod())[:lesion_count]:
        radii = np.array([1.5, 13, 13]) * rng.uniform(0.7, 1.25, 3)
        axes = zip(offsets, _CELL_SHAPE, radii, strict=True)
        squared_distance = sum(
            ((offset - length // 2) / radius) ** 2 for offset, length, radius in axes
        )
        corner = np.unravel_index(cell_index, cell_counts) * _CELL_SHAPE
        box = tuple(map(slice, corner, corner + _CELL_SHAPE, strict=True))
        probabilities[box] = np.where(
            squared_distance < 1.15, np.clip(2.5 - 2 * squared_distance, 0, 1), 0
        )
    return probabilities
