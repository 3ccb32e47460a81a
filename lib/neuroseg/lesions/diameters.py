"""A lesion's longest axial diameter, and the longest perpendicular one in the same slice."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import ConvexHull
from scipy.spatial.distance import cdist


@dataclass(frozen=True)
class Diameters:
    """The bidimensional measurement of a lesion in the axial slice with index `slice`."""

    slice: int
    longest_mm: float
    perpendicular_mm: float
    endpoints: np.ndarray  # The ends of both diameters, as voxel indices within the slice.


def measure_axial_diameters(mask: np.ndarray, spacing: np.ndarray) -> Diameters:
    """Measure `mask`, whose last axis indexes slices. Contours pass through edge midpoints."""
    longest_mm = 0.0
    longest_slice = 0
    endpoints = np.zeros((2, 2))
    contour = np.zeros((0, 2))
    rows, columns = mask.any(1), mask.any(0)
    upper_bounds = np.hypot(
        _compute_extents(rows) * spacing[0], _compute_extents(columns) * spacing[1]
    )
    for slice_index in np.argsort(-upper_bounds, kind="stable"):
        if upper_bounds[slice_index] <= longest_mm:  # No later slice can have a longer diameter.
            break
        points = _find_contour_points(mask[..., slice_index]) * spacing[:2]
        distances = cdist(points, points)
        if distances.max() > longest_mm:
            longest_mm = float(distances.max())
            longest_slice = int(slice_index)
            contour = points
            endpoints = points[list(np.unravel_index(distances.argmax(), distances.shape))]
    chord = _find_longest_chord(contour, (endpoints[1] - endpoints[0]) / longest_mm)
    perpendicular_mm = float(np.linalg.norm(chord[1] - chord[0]))
    return Diameters(
        longest_slice, longest_mm, perpendicular_mm, np.stack([endpoints, chord]) / spacing[:2]
    )


def _compute_extents(lines: np.ndarray) -> np.ndarray:
    return (len(lines) - lines[::-1].argmax(0) - lines.argmax(0)) * lines.any(0)


def _find_contour_points(plane: np.ndarray) -> np.ndarray:
    """Return both ends of the foreground in every row and column of `plane`."""
    parts = []
    for lines, axis_step in ((plane, 1), (plane.T, -1)):
        line_indices = np.flatnonzero(lines.any(1))
        first, last = (
            lines[line_indices].argmax(1),
            lines.shape[1] - lines[line_indices, ::-1].argmax(1),
        )
        parts += [
            np.column_stack([line_indices, end - 0.5])[:, ::axis_step] for end in (first, last)
        ]
    return np.concatenate(parts)


def _find_longest_chord(points: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """Return the convex hull's longest chord perpendicular to `direction`. It ends at a vertex."""
    frame = np.array([direction, [-direction[1], direction[0]]])
    rotated = points @ frame.T
    hull = ConvexHull(rotated)
    vertex_x = rotated[hull.vertices, :1]
    normal_x, normal_y, offset = hull.equations.T
    is_upper_edge, is_lower_edge = normal_y > 1e-9, normal_y < -1e-9
    residuals = -(vertex_x * normal_x + offset)
    tops = (residuals[:, is_upper_edge] / normal_y[is_upper_edge]).min(1)
    bottoms = (residuals[:, is_lower_edge] / normal_y[is_lower_edge]).max(1)
    vertex = (tops - bottoms).argmax()
    return (
        np.array([[vertex_x[vertex, 0], bottoms[vertex]], [vertex_x[vertex, 0], tops[vertex]]])
        @ frame
    )
