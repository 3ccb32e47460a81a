"""Tiled inference, which runs a network on an image of any size in bounded memory."""

import math
import threading
from collections.abc import Callable, Iterator
from itertools import pairwise, product
from typing import Any

import numpy as np

from neuroseg.core.bounding_box import (
    BoundingBox,
    Shape,
    create_full_box,
    expand_box,
    get_box_shape,
    get_relative_box,
)
from neuroseg.core.errors import NeuroSegError
from neuroseg.inference.arrays import NUMPY_BACKEND, ArrayBackend
from neuroseg.inference.runtime import Runtime
from neuroseg.models.manifest import AnyNetworkSpec
from neuroseg.preprocessing.representations.colour_spaces import Array

CONTEXT_VOXELS = 32  # The margin of input on each side of a tile.
# A callback that writes the network input for a box into a channels-first array.
InputWriter = Callable[[BoundingBox, Array], None]


class Engine:
    """A loaded network with its specification."""

    def __init__(self, runtime: Runtime, spec: AnyNetworkSpec) -> None:
        self.runtime = runtime
        self.spec = spec
        self.lock = threading.Lock()  # Held while the runtime's output buffer is in use.

    def compute_logits(
        self,
        shape: Shape,
        write_input: InputWriter,
        flip_axes: tuple[int, ...] = (),
        array_backend: ArrayBackend = NUMPY_BACKEND,
    ) -> Array:
        """Return the channels-first logits for an image of `shape`.

        The input is flipped along the spatial `flip_axes`, and the output is flipped back.
        """
        logits = array_backend.allocate_array((self.spec.outputs, *shape))
        flip = array_backend.xp.flip
        array_axes = tuple(axis + 1 for axis in flip_axes)
        stride = max(self.spec.size_multiples)
        # All tiles share one buffer, because page faults on new memory are slow.
        buffer = array_backend.allocate_array((0,))
        for tile, padded_tile in split_into_tiles(shape, stride, self.runtime.max_voxels):
            size = get_box_shape(padded_tile)
            # Instance norm needs at least two voxels per axis at the lowest resolution.
            input_shape = np.maximum(_round_up_shape(size, stride), 2 * stride)
            value_count = self.spec.inputs * int(input_shape.prod())
            if value_count > len(buffer):
                buffer = array_backend.allocate_array((value_count,))
            inputs = buffer[:value_count].reshape(-1, *input_shape)
            inputs[:, size[0] :] = inputs[:, :, size[1] :] = inputs[..., size[2] :] = 0
            valid_box = create_full_box(size)
            valid_inputs = inputs[:, *valid_box]
            write_input(padded_tile, valid_inputs)
            if flip_axes:
                valid_inputs[...] = flip(valid_inputs, array_axes)
            with self.lock:
                output = flip(self.runtime.compute_logits(inputs)[:, *valid_box], array_axes)
                logits[:, *tile] = output[:, *get_relative_box(tile, padded_tile)]
        return require_finite(logits)


def require_finite(logits: Array) -> Array:
    """Return `logits`, or raise NeuroSegError if they contain NaN or infinity."""
    if not math.isfinite(logits.sum()):
        raise NeuroSegError("the model's output is not a number, so its weights are damaged.")
    return logits


def split_into_tiles(
    shape: Shape, stride: int, max_voxels: int
) -> Iterator[tuple[BoundingBox, BoundingBox]]:
    """Partition `shape` into tiles, and return each with the padded tile that is its input.

    Tiles are added until no padded tile exceeds `max_voxels`, or each is one `stride` wide.
    """
    (margin,) = _round_up_shape((CONTEXT_VOXELS,), stride)
    cell_counts = [length // stride for length in _round_up_shape(shape, stride)]
    tile_counts = [1, 1, 1]
    while True:
        # Boundaries on multiples of `stride` keep the pooling aligned between tiles.
        boundaries_by_axis = [
            [
                min(length, cell_count * index // tile_count * stride)
                for index in range(tile_count + 1)
            ]
            for length, cell_count, tile_count in zip(shape, cell_counts, tile_counts, strict=True)
        ]
        slices_by_axis = [
            [slice(start, stop) for start, stop in pairwise(boundaries)]
            for boundaries in boundaries_by_axis
        ]
        tiles = list(product(*slices_by_axis))
        padded_tiles = [expand_box(tile, margin, shape) for tile in tiles]
        voxel_counts = [
            math.prod(_round_up_shape(get_box_shape(box), stride)) for box in padded_tiles
        ]
        if max(voxel_counts) <= max_voxels or tile_counts == cell_counts:
            # The largest tile is first, so that the runtime allocates its memory once.
            order = np.argsort(voxel_counts, kind="stable")[::-1]
            return ((tiles[index], padded_tiles[index]) for index in order)
        tile_counts[int(np.argmax(np.divide(cell_counts, tile_counts)))] += 1


def sigmoid(logits: Array, xp: Any = np) -> Array:
    """Convert `logits` to probabilities in place, without overflow, and return them."""
    logits *= 0.5
    xp.tanh(logits, out=logits)
    logits += 1
    logits *= 0.5
    return logits


def _round_up_shape(shape: Shape, multiple: int) -> Shape:
    return tuple(length + -length % multiple for length in shape)
