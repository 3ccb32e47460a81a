"""Axis-aligned boxes of voxels, as tuples of slices."""

from collections.abc import Iterable

import numpy as np

BoundingBox = tuple[slice, ...]
Shape = tuple[int, ...]


def create_box(start: Iterable[int], stop: Iterable[int]) -> BoundingBox:
    return tuple(slice(int(lower), int(upper)) for lower, upper in zip(start, stop, strict=True))


def create_full_box(shape: Shape) -> BoundingBox:
    """Return the box that covers an entire array of `shape`."""
    return tuple(slice(0, size) for size in shape)


def get_box_start(box: BoundingBox) -> np.ndarray:
    return np.array([interval.start for interval in box])


def get_box_stop(box: BoundingBox) -> np.ndarray:
    return np.array([interval.stop for interval in box])


def get_box_shape(box: BoundingBox) -> Shape:
    return tuple(interval.stop - interval.start for interval in box)


def find_bounding_box(mask: np.ndarray) -> BoundingBox | None:
    """Return the smallest box that contains every nonzero voxel, or None if `mask` is empty."""
    projection = mask.any(axis=2)
    axis_indices = [
        np.flatnonzero(profile)
        for profile in (projection.any(1), projection.any(0), mask.any(axis=(0, 1)))
    ]
    if not len(axis_indices[0]):
        return None
    return create_box(
        (indices[0] for indices in axis_indices), (indices[-1] + 1 for indices in axis_indices)
    )


def expand_box(box: BoundingBox, margin: int, shape: Shape) -> BoundingBox:
    """Return `box` expanded by `margin` voxels on every side and clipped to `shape`."""
    return create_box(
        np.clip(get_box_start(box) - margin, 0, shape),
        np.clip(get_box_stop(box) + margin, 0, shape),
    )


def get_relative_box(box: BoundingBox, outer: BoundingBox) -> BoundingBox:
    """Return `box` in indices that are relative to the start of `outer`."""
    return create_box(
        get_box_start(box) - get_box_start(outer), get_box_stop(box) - get_box_start(outer)
    )


def compute_enclosing_box(boxes: list[BoundingBox]) -> BoundingBox:
    return create_box(
        np.min([get_box_start(box) for box in boxes], axis=0),
        np.max([get_box_stop(box) for box in boxes], axis=0),
    )


def merge_overlapping_boxes(boxes: Iterable[BoundingBox]) -> list[BoundingBox]:
    """Return disjoint boxes that cover all of `boxes`."""
    disjoint_boxes: list[BoundingBox] = []
    for box in boxes:
        while overlapping := [other for other in disjoint_boxes if _has_overlap(box, other)]:
            disjoint_boxes = [other for other in disjoint_boxes if other not in overlapping]
            box = compute_enclosing_box([box, *overlapping])
        disjoint_boxes.append(box)
    return disjoint_boxes


def _has_overlap(box: BoundingBox, other_box: BoundingBox) -> bool:
    return all(
        interval.start < other.stop and other.start < interval.stop
        for interval, other in zip(box, other_box, strict=True)
    )
