"""Conversion between a slice's mask and its contours, in pixel coordinates."""

import contourpy
import numpy as np


def fill_contours(contours: list[np.ndarray], shape: tuple[int, ...]) -> np.ndarray:
    """Return a mask of the pixels whose centres are inside an odd number of `contours`."""
    start = np.concatenate(contours)
    end = np.concatenate([np.roll(contour, -1, axis=0) for contour in contours])
    first_lines, stop_lines = (
        np.ceil(np.sort([start[:, 0], end[:, 0]], axis=0)).clip(0, shape[0]).astype(int)
    )
    line_counts = stop_lines - first_lines
    edges = np.repeat(np.arange(len(start)), line_counts)  # one entry per scanline that is crossed
    lines = (
        first_lines[edges] + np.arange(len(edges)) - (np.cumsum(line_counts) - line_counts)[edges]
    )
    (x0, y0), (x1, y1) = start[edges].T, end[edges].T
    crossings = np.ceil(y0 + (lines - x0) * (y1 - y0) / (x1 - x0)).clip(0, shape[1]).astype(int)
    toggles = np.zeros((shape[0], shape[1] + 1), bool)
    np.logical_xor.at(toggles, (lines, crossings), True)
    return np.logical_xor.accumulate(toggles, axis=1)[:, :-1]


def trace_contours(mask: np.ndarray) -> list[np.ndarray]:
    """Return one contour per connected component of `mask`, half a pixel outside its centres.

    Holes are joined to the outer contour by zero-width channels (the keyhole technique), which is
    the only encoding that every reader supports.
    """
    generator = contourpy.contour_generator(z=np.pad(mask, 1).T, fill_type="OuterOffset")
    contours = []
    for points, offsets in zip(*generator.filled(0.5, 2), strict=True):
        contour, *holes = (ring[:-1] - 1 for ring in np.split(points, offsets[1:-1]))
        # Holes are joined leftwards in order of increasing x, so no channel crosses a later hole.
        for hole in sorted(holes, key=lambda ring: ring[:, 0].min()):
            hole = np.roll(hole, -hole[:, 0].argmin(), axis=0)
            distances = np.linalg.norm(contour - hole[0], axis=1)
            index = np.where(contour[:, 0] <= hole[0, 0], distances, np.inf).argmin()
            contour = np.concatenate([contour[: index + 1], hole, hole[:1], contour[index:]])
        incoming_edges = contour - np.roll(contour, 1, axis=0)
        outgoing_edges = np.roll(contour, -1, axis=0) - contour
        is_corner = (incoming_edges != outgoing_edges).any(axis=1)
        contours.append(contour[is_corner])
    return contours
