"""Sliding-window inference, for networks whose output depends on the extent of their input.

The logits are streamed in slabs along the image's longest axis, so that those of a whole body
with dozens of classes are never in memory at once.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import combinations, product
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from neuroseg.core.bounding_box import BoundingBox, Shape, create_box, expand_box, get_relative_box
from neuroseg.inference.engine import Engine, InputWriter, require_finite
from neuroseg.models.manifest import Record

SKIPPED_LOGIT = -20  # The logit of a voxel whose windows were all skipped.
# Up to this window size, the members of an ensemble keep their working memory between rows.
_MAX_RESIDENT_WINDOW_VOXELS = 500_000
_PatchLength = Annotated[int, Field(gt=0, le=4096)]


class SlidingWindowConfig(Record):
    """The size, overlap, blending and test-time flips of the windows."""

    patch: tuple[_PatchLength, _PatchLength, _PatchLength]
    overlap: float = Field(default=0.25, ge=0, le=0.75)
    # nnU-Net spaces its windows evenly and blends them with Gaussian weights; MONAI does neither.
    style: Literal["nnunet", "monai"] = "nnunet"
    mirror_axes: tuple[Literal[0, 1, 2], ...] = ()

    def compute_window_starts(self, shape: Shape) -> list[list[int]]:
        """Return the window start indices along each axis of an image of `shape`.

        An image smaller than the window is centred in it, which gives a negative start.
        """
        starts = []
        for patch_length, image_length in zip(self.patch, shape, strict=True):
            step = max(1, patch_length * (1 - self.overlap))
            last_start = image_length - patch_length
            if last_start <= 0:
                starts.append([-(-last_start // 2)])
            elif self.style == "monai":
                starts.append([*range(0, last_start, int(step)), last_start])
            else:
                step_count = math.ceil(last_start / step)
                starts.append(
                    [round(last_start / step_count * index) for index in range(step_count + 1)]
                )
        return starts

    def compute_blend_weights(self) -> np.ndarray:
        """Return the weight of each voxel of a window in the mean over overlapping windows."""
        if self.style == "monai":
            return np.ones(self.patch, np.float32)
        gaussians = (
            np.exp(-32 * ((np.arange(length) - length // 2) / length) ** 2) for length in self.patch
        )
        return reduce(np.multiply.outer, gaussians).astype(np.float32)

    def list_flip_axes(self) -> list[tuple[int, ...]]:
        """Return every subset of `mirror_axes`, as axes of a channels-first array."""
        axes = [axis + 1 for axis in self.mirror_axes]
        return [subset for size in range(len(axes) + 1) for subset in combinations(axes, size)]

    def get_streaming_axis(self, shape: Shape) -> int:
        """Return the axis along which `shape` is longest relative to `patch`."""
        return int(np.argmax(np.divide(shape, self.patch)))


def infer_slabs(
    engines: Sequence[Engine],
    windows: SlidingWindowConfig,
    shape: Shape,
    write_input: InputWriter,
    on_window: Callable[[float], None] = lambda _: None,
    should_process: Callable[[BoundingBox], bool] = lambda _: True,
) -> Iterator[tuple[BoundingBox, np.ndarray]]:
    """Yield the box of each slab with the mean logits of `engines`, valid until the next slab.

    `on_window` receives the completed fraction before each window. A window is skipped if
    `should_process` is false for its box.
    """
    starts = windows.compute_window_starts(shape)
    axis = windows.get_streaming_axis(shape)
    row_starts = starts[axis]
    weights = windows.compute_blend_weights()
    spec = engines[0].spec
    buffer_shape = list(shape)
    buffer_shape[axis] = min(shape[axis], windows.patch[axis])
    logit_sums = np.zeros((spec.outputs, *buffer_shape), np.float32)
    weight_sums = np.zeros(buffer_shape, np.float32)
    release_after_each_row = (
        len(engines) > 1 and math.prod(windows.patch) > _MAX_RESIDENT_WINDOW_VOXELS
    )
    for row_index, row_start in enumerate(row_starts):
        is_last_row = row_index == len(row_starts) - 1
        corners = product(*starts[:axis], [row_start], *starts[axis + 1 :])
        boxes = [create_box(corner, np.add(corner, windows.patch)) for corner in corners]
        boxes = [box for box in boxes if should_process(expand_box(box, 0, shape))]
        slab_start = max(row_start, 0)
        buffer_box = _create_slab_box(axis, slab_start, slab_start + buffer_shape[axis], shape)
        for engine_index, engine in enumerate(engines):
            for box_index, box in enumerate(boxes):
                row_progress = (engine_index + box_index / len(boxes)) / len(engines)
                on_window((row_index + row_progress) / len(row_starts))
                clipped_box = expand_box(box, 0, shape)
                in_window = get_relative_box(clipped_box, box)
                in_buffer = get_relative_box(clipped_box, buffer_box)
                tile = np.zeros((spec.inputs, *windows.patch), np.float32)
                write_input(clipped_box, tile[:, *in_window])
                for flip_axes in windows.list_flip_axes():
                    with engine.lock:
                        output = engine.runtime.compute_logits(
                            np.ascontiguousarray(np.flip(tile, flip_axes))
                        )
                        output = np.flip(output, flip_axes)
                        for sums, logits in zip(logit_sums, output, strict=True):
                            sums[in_buffer] += logits[in_window] * weights[in_window]
                    weight_sums[in_buffer] += weights[in_window]
            if release_after_each_row or is_last_row:
                with engine.lock:
                    engine.runtime.release_memory()
        slab_stop = shape[axis] if is_last_row else row_starts[row_index + 1]
        thickness = slab_stop - slab_start
        completed_box = _create_slab_box(axis, 0, thickness, shape)
        slab = logit_sums[:, *completed_box]
        is_skipped = weight_sums[completed_box] == 0
        slab /= np.where(is_skipped, 1, weight_sums[completed_box])
        slab[:, is_skipped] = SKIPPED_LOGIT
        yield _create_slab_box(axis, slab_start, slab_stop, shape), require_finite(slab)
        # Shift the incomplete part of each buffer to its start.
        for buffer in (*logit_sums, weight_sums):
            planes = buffer.swapaxes(0, axis)
            planes[: len(planes) - thickness] = planes[thickness:]
            planes[len(planes) - thickness :] = 0


def _create_slab_box(axis: int, start: int, stop: int, shape: Shape) -> BoundingBox:
    """Return the box from `start` to `stop` along `axis` that spans `shape` on the other axes."""
    return tuple(
        slice(start, stop) if index == axis else slice(0, length)
        for index, length in enumerate(shape)
    )
