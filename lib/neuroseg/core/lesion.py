"""The lesion type of candidates, case reports and lesion matching."""

from dataclasses import dataclass
from typing import Final

CONNECTIVITY: Final = 6  # voxels of one lesion share a face


@dataclass(frozen=True)
class Lesion:
    """A connected component of a mask, under `CONNECTIVITY`."""

    id: int  # from 1, unique within its mask
    volume_ml: float
    diameter_mm: float | None  # the longest in 3D, or None if it was not measured
    centroid: tuple[float, float, float]  # millimetres right, anterior and superior
    region: str  # the name of the body region
