"""An array of voxels with its geometry."""

from dataclasses import dataclass, replace

import numpy as np

from neuroseg.core.bounding_box import BoundingBox
from neuroseg.core.geometry import Geometry

SYNTHETIC_TAG = "synthetic"
PREDICTED_TAG = "predicted"  # marks a model's output that has not been reviewed
_CHUNK_SIZE = 2**17


@dataclass(frozen=True, eq=False)
class Volume:
    """A 3D image: `array` has the shape of `geometry`."""

    array: np.ndarray
    geometry: Geometry
    source: str = "image"  # its name in messages, usually the file name
    tags: frozenset[str] = frozenset()  # stored in the file header, such as `SYNTHETIC_TAG`

    def __post_init__(self) -> None:
        if self.array.shape != self.geometry.shape:
            raise ValueError(
                f"array shape {self.array.shape} differs from geometry shape {self.geometry.shape}"
            )

    def crop(self, box: BoundingBox) -> Volume:
        return replace(self, array=self.array[box], geometry=self.geometry.crop(box))

    def apply_transform(self, transform: np.ndarray) -> Volume:
        """Return the volume with `transform` applied to its geometry, without resampling."""
        return replace(self, geometry=self.geometry.apply_transform(transform))

    def reorient_to(self, affine: np.ndarray) -> Volume:
        """Return a view whose axes are flipped and permuted to best match those of `affine`."""
        order, flipped = self.geometry.match_axes(affine)
        return replace(
            self,
            array=np.flip(self.array, flipped).transpose(order),
            geometry=self.geometry.reorder_axes(order, flipped),
        )

    def compute_nonzero_statistics(self) -> tuple[float, float]:
        """Return the mean and standard deviation of the nonzero voxels."""
        flat = self.array.ravel(order="K")
        sums = np.zeros(2)
        for start in range(0, len(flat), _CHUNK_SIZE):
            chunk = flat[start : start + _CHUNK_SIZE].astype(float)
            sums += chunk.sum(), np.einsum("i,i", chunk, chunk)
        mean, mean_square = (sums / (np.count_nonzero(flat) or 1)).tolist()
        return mean, max(0, mean_square - mean**2) ** 0.5

    def to_canonical(self) -> Volume:
        """Return a view whose axes point right, anterior and superior."""
        return self.reorient_to(np.eye(4))
