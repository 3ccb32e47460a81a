"""Validating a body scan, and resampling it to the geometry that a network was trained for."""

from dataclasses import dataclass

import numpy as np

from neuroseg.core.bounding_box import BoundingBox, create_box, get_box_start, get_box_stop
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import create_orientation_affine
from neuroseg.core.resampling import resample
from neuroseg.core.volume import Volume

MAX_VOXELS = 400_000_000
_SPACING_TOLERANCE = 0.02
_AIR_THRESHOLD_FRACTION = (
    0.1  # This is a fraction of the range from the 1st to the 99th percentile.
)
_BLOCK_SIZE = 4  # Noise is averaged over this many in-plane voxels before the threshold is applied.


def check_scan(scan: Volume, require_orientation: bool = True) -> None:
    """Raise if `scan` is constant, or if it has no orientation and `require_orientation` is set."""
    if require_orientation and not scan.geometry.is_oriented:
        raise NeuroSegError(
            f"{scan.source} has no orientation in its header, so the direction of the head is "
            "unknown. Export it again."
        )
    if scan.array.min() == scan.array.max():
        raise NeuroSegError(f"{scan.source} is blank: every voxel is {scan.array.flat[0]:g}.")


def check_size(shape: tuple[int, ...], scan: Volume) -> None:
    """Raise if `shape`, to which `scan` would be resampled, has more than `MAX_VOXELS` voxels."""
    if np.prod(shape, dtype=float) > MAX_VOXELS:
        raise NeuroSegError(
            f"at the model's spacing, {scan.source} has more than {MAX_VOXELS:,} voxels. "
            f"Check the voxel size in its header: {scan.geometry}."
        )


def resample_to_network_geometry(
    scan: Volume, axes: str, spacing: tuple[float, ...], keep_slices: bool
) -> Volume:
    """Return `scan` in the orientation `axes` and at `spacing`.

    With `keep_slices`, slices whose spacing is near `spacing[0]` are not interpolated.
    """
    check_scan(scan)
    reoriented = scan.reorient_to(create_orientation_affine(axes)).geometry
    ratio = reoriented.spacing / spacing
    is_spacing_kept = np.abs(ratio - 1) < _SPACING_TOLERANCE
    is_spacing_kept[0] |= keep_slices and 0.7 < ratio[0] < 1.4
    geometry = reoriented.with_spacing(np.where(is_spacing_kept, reoriented.spacing, spacing))
    check_size(geometry.shape, scan)
    return Volume(resample(scan, geometry), geometry, scan.source, scan.tags)


@dataclass(frozen=True)
class TissueMask:
    """A low-resolution mask of the voxels that are brighter than air."""

    blocks: np.ndarray

    @classmethod
    def from_image(cls, image: np.ndarray) -> TissueMask:
        for axis in 1, 2:
            block_starts = np.arange(0, image.shape[axis], _BLOCK_SIZE)
            block_sizes = np.diff(block_starts, append=image.shape[axis]).astype(np.float32)
            image = np.add.reduceat(image, block_starts, axis) / np.expand_dims(
                block_sizes, (0, 3 - axis)
            )
        low, high = np.percentile(image, [1, 99])
        return cls(image > low + _AIR_THRESHOLD_FRACTION * (high - low))

    def has_tissue_in(self, box: BoundingBox) -> bool:
        block_shape = np.array([1, _BLOCK_SIZE, _BLOCK_SIZE])
        start = get_box_start(box) // block_shape
        stop = -(-get_box_stop(box) // block_shape)  # This division rounds up.
        return bool(self.blocks[create_box(start, stop)].any())
