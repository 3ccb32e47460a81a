"""The cascade's `zoom` stage: a 2D network on a crop of the largest tumour, in three planes."""

import cc3d
import numpy as np

from neuroseg.core.bounding_box import BoundingBox, create_box, expand_box
from neuroseg.core.resampling import compute_linear_weights
from neuroseg.inference.arrays import NUMPY_BACKEND, ArrayBackend
from neuroseg.inference.engine import Engine, sigmoid
from neuroseg.preprocessing.brain import PreprocessedBrain
from neuroseg.preprocessing.representations.colour_spaces import Array
from neuroseg.preprocessing.representations.tumour_crop import (
    CROP_SIZE,
    compute_tumour_channels,
    compute_tumour_cube,
)

_SLICES_PER_PLANE = 21  # The engine pads the total of the three planes to a multiple of 16.


def predict_tumour_crop(
    engines: list[Engine],
    brain: PreprocessedBrain,
    tumour_mask: Array,
    array_backend: ArrayBackend = NUMPY_BACKEND,
) -> tuple[BoundingBox, list[Array]] | None:
    """Return a box around the largest component of `tumour_mask`, and its TC and ET probabilities.

    The result is None if `tumour_mask` is empty when subsampled by two.
    """
    xp = array_backend.xp
    components = cc3d.connected_components(array_backend.to_host(tumour_mask[::2, ::2, ::2]))
    if not components.any():
        return None
    largest_id = np.bincount(components[components > 0]).argmax()
    tumour_voxels = 2 * np.argwhere(components == largest_id)
    centre, side_length = compute_tumour_cube(tumour_voxels)
    # The crop's spacing and its first and last sample positions are in voxels of `brain`.
    step = side_length / CROP_SIZE
    crop_first = centre - step * (CROP_SIZE - 1) / 2
    crop_last = crop_first + step * (CROP_SIZE - 1)
    input_box = expand_box(create_box(crop_first, crop_last), 4, brain.geometry.shape)
    to_crop_weights = [
        compute_linear_weights(
            origin - extent.start + step * np.arange(CROP_SIZE), step, extent.stop - extent.start
        )
        for origin, extent in zip(crop_first, input_box, strict=True)
    ]
    *images, brain_fraction, tumour_fraction = array_backend.resample_volumes(
        [volume[input_box] for volume in (*brain.images, brain.mask, tumour_mask)], to_crop_weights
    )
    mean = array_backend.to_device(brain.mean.reshape(-1, 1, 1, 1))
    std = array_backend.to_device(brain.std.reshape(-1, 1, 1, 1))
    crop_mask = xp.asarray(tumour_fraction > 0.5, dtype=xp.float32)
    crop = compute_tumour_channels(xp, xp.stack(images), brain_fraction > 0.5, crop_mask, mean, std)
    lower_corner = np.maximum(tumour_voxels.min(0) - 1, crop_first)
    upper_corner = np.minimum(tumour_voxels.max(0) + 1, crop_last)
    box = expand_box(create_box(np.ceil(lower_corner), upper_corner + 1), 0, brain.geometry.shape)
    positions_by_axis = [
        (np.arange(extent.start, extent.stop) - origin) / step
        for origin, extent in zip(crop_first, box, strict=True)
    ]
    slice_indices = [
        np.linspace(positions[0], positions[-1], _SLICES_PER_PLANE).round().astype(int)
        for positions in positions_by_axis
    ]
    from_crop_weights = [
        compute_linear_weights(positions, 1 / step, CROP_SIZE) for positions in positions_by_axis
    ]
    region_logits = array_backend.resample_volumes(
        _compute_triplanar_logits(engines, crop, slice_indices, array_backend), from_crop_weights
    )
    return box, [sigmoid(logits, xp) for logits in region_logits]


def _compute_triplanar_logits(
    engines: list[Engine], crop: Array, slice_indices: list[np.ndarray], array_backend: ArrayBackend
) -> Array:
    """Return the inner regions' logits for `crop`, averaged over `engines` and the three planes.

    The networks run on the slices at each axis's `slice_indices`, and the rest is interpolated.
    """
    xp = array_backend.xp
    stacks = [
        xp.moveaxis(crop, axis, -1)[..., indices.tolist()]
        for axis, indices in enumerate(slice_indices, 1)
    ]
    slices = xp.concatenate(stacks, -1)

    def write_input(box: BoundingBox, destination: Array) -> None:
        destination[...] = slices[:, *box]

    shape = tuple(slices.shape[1:])
    logits: Array = sum(
        engine.compute_logits(shape, write_input, array_backend=array_backend)[1:]
        for engine in engines
    )
    logit_sum: Array = 0
    for axis, indices in enumerate(slice_indices):
        interpolation_weights = np.array(
            [np.interp(range(CROP_SIZE), indices, basis) for basis in np.eye(_SLICES_PER_PLANE)],
            "f4",
        )
        plane_logits = logits[..., axis * _SLICES_PER_PLANE : (axis + 1) * _SLICES_PER_PLANE]
        logit_sum += xp.moveaxis(
            plane_logits @ array_backend.to_device(interpolation_weights), -1, 1 + axis
        )
    return logit_sum / (3 * len(engines))
