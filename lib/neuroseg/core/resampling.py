"""Resampling of intensities, probabilities and labels from one geometry to another."""

import math

import numpy as np

from neuroseg.core.bounding_box import Shape, create_box, expand_box, get_relative_box
from neuroseg.core.geometry import TOLERANCE_VOXELS, Geometry
from neuroseg.core.volume import Volume

_BLOCK_ROW_COUNT = 24


def resample_labels(volume: Volume, target: Geometry) -> np.ndarray:
    """Resample `volume` to `target` by nearest neighbour. Voxels outside `volume` are zero."""
    volume = volume.reorient_to(target.affine)
    matrix = target.compute_index_transform(volume.geometry)[:3]
    array = volume.array
    if volume.geometry == target:
        return array
    if not _is_axis_aligned(matrix, target):
        from scipy import ndimage

        return ndimage.affine_transform(
            array, matrix, output_shape=target.shape, order=0, mode="grid-constant"
        )
    array = np.pad(array, 1)
    for axis, size in enumerate(target.shape):
        positions = matrix[axis, 3] + matrix[axis, axis] * np.arange(size)
        array = array.take(np.floor(positions + 1.5 + 1e-4).astype(int), axis, mode="clip")
    return array


def resample(volume: Volume, target: Geometry) -> np.ndarray:
    """Resample `volume` to `target` as float32. Voxels outside `volume` are zero.

    Interpolation is linear. If the geometries are axis-aligned, a coarser target voxel is the mean
    of the source voxels that it covers, as in a thick slice.
    """
    volume = volume.reorient_to(target.affine)
    matrix = target.compute_index_transform(volume.geometry)[:3]
    steps, offsets = np.diag(matrix), matrix[:, 3]
    if not _is_axis_aligned(matrix, target):
        from scipy import ndimage  # The import takes 0.1 s, and only this branch needs it.

        return ndimage.affine_transform(
            volume.array,
            matrix,
            output_shape=target.shape,
            output=np.float32,
            order=1,
            mode="grid-constant",
        )
    array = volume.array
    start = np.zeros(3, int)
    for axis, (step, offset, size) in enumerate(zip(steps, offsets, target.shape, strict=True)):
        if abs(step - 1) * size + abs(offset - round(offset)) < TOLERANCE_VOXELS:
            start[axis] = round(offset)
        else:
            weights = compute_linear_weights(
                offset + step * np.arange(size), step, array.shape[axis]
            )
            array = apply_weights_along_axis(array, weights, axis)
    if array is volume.array or start.any() or array.shape != target.shape:
        return crop_or_pad(array, start, target.shape, np.float32)
    return np.ascontiguousarray(array, np.float32)


def resample_mask(mask: Volume, target: Geometry) -> np.ndarray:
    """Resample the boolean `mask`. A voxel of `target` is true if over half of it is inside."""
    if mask.geometry == target:
        return mask.array.copy()
    return resample(Volume(mask.array.view(np.uint8), mask.geometry), target) > 0.5


def apply_weights_along_axis(array: np.ndarray, weights: np.ndarray, axis: int) -> np.ndarray:
    """Multiply `array` along `axis` by `weights`, of shape (output size, input size)."""
    order = np.argsort(-np.abs(array.strides), kind="stable")  # the axes in memory order
    array = np.ascontiguousarray(array.transpose(order))
    axis = order.tolist().index(axis)
    leading_shape, trailing_shape = array.shape[:axis], array.shape[axis + 1 :]
    source = array.reshape(math.prod(leading_shape), -1, math.prod(trailing_shape))
    result = np.empty((len(source), len(weights), source.shape[2]), np.result_type(array, weights))
    for first_row in range(0, len(weights), _BLOCK_ROW_COUNT):  # `weights` is a band matrix.
        rows = slice(first_row, first_row + _BLOCK_ROW_COUNT)
        used_columns = np.flatnonzero(weights[rows].any(axis=0))
        columns = slice(used_columns[0], used_columns[-1] + 1) if len(used_columns) else slice(0)
        block = source[:, columns].astype(result.dtype, copy=False)
        if trailing_shape:
            np.matmul(weights[rows, columns], block, out=result[:, rows])
        else:
            np.matmul(block[..., 0], weights[rows, columns].T, out=result[:, rows, 0])
    return result.reshape(*leading_shape, -1, *trailing_shape).transpose(np.argsort(order))


def copy_into(target: np.ndarray, source: np.ndarray) -> np.ndarray:
    """Copy the 3D array `source` into `target`, and return `target`.

    If their memory orders differ, copying plane by plane is several times faster.
    """
    contiguous_axes = {int(np.abs(array.strides).argmin()) for array in (target, source)}
    if len(contiguous_axes) == 1:
        target[...] = source
    else:
        axis = min({0, 1, 2} - contiguous_axes)
        for plane, values in zip(target.swapaxes(0, axis), source.swapaxes(0, axis), strict=True):
            plane[...] = values
    return target


def _is_axis_aligned(matrix: np.ndarray, target: Geometry) -> bool:
    off_diagonal = np.abs(matrix[:, :3] - np.diag(np.diag(matrix)))
    return bool((off_diagonal @ target.shape).max() <= TOLERANCE_VOXELS)


def crop_or_pad(array: np.ndarray, start: np.ndarray, shape: Shape, dtype: type) -> np.ndarray:
    """Copy the region of `array` that has `start` and `shape`, with zeros where out of bounds."""
    requested_box = create_box(start, start + shape)
    available_box = expand_box(requested_box, 0, array.shape)
    result: np.ndarray = np.zeros(shape, dtype)
    if array[available_box].size:
        copy_into(result[get_relative_box(available_box, requested_box)], array[available_box])
    return result


def compute_linear_weights(centres: np.ndarray, step: float, source_size: int) -> np.ndarray:
    """Return the weight of each of `source_size` voxels in each target voxel at `centres`.

    `step` is the target spacing in source voxels. A `step` of at most 1 gives linear interpolation.
    """
    width = max(step, 1.0)
    distance = np.abs(centres[:, None] - np.arange(source_size))
    overlap = np.clip((width + 1) / 2 - distance, 0, 1)
    is_inside = (centres > -0.5 - TOLERANCE_VOXELS) & (
        centres < source_size - 0.5 + TOLERANCE_VOXELS
    )
    total = np.where(is_inside, overlap.sum(axis=1), np.inf)
    return np.asarray(overlap / total[:, None], np.float32)
