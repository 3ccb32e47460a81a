"""Connected components and diameters in pure NumPy.

Importing SciPy's equivalents takes several times longer than running these on a brain tumour.
"""

import numpy as np

_MAX_BRUTE_FORCE_POINTS = 400  # Up to this count, comparing all pairs is fastest.
_CONVEX_HULL_THRESHOLD = 2000
_STEPS = np.linspace(-1, 1, 7)
_CUBE_FACE = np.array([(1, y, z) for y in _STEPS for z in _STEPS])
_DIRECTIONS = np.vstack([np.roll(_CUBE_FACE, shift, 1) for shift in range(3)])
_DIRECTIONS /= np.linalg.norm(_DIRECTIONS, axis=1, keepdims=True)
# A lower bound for the cosine between any line and the nearest of `_DIRECTIONS`.
_MIN_COSINE = 0.97


def label_connected_components(
    node_count: int, edge_sources: np.ndarray, edge_targets: np.ndarray
) -> np.ndarray:
    """Return the component index of each of the `node_count` nodes of an undirected graph.

    Components are numbered in the order of their first nodes.
    """
    roots = np.arange(node_count)
    while len(edge_sources):
        np.minimum.at(
            roots, np.maximum(edge_sources, edge_targets), np.minimum(edge_sources, edge_targets)
        )
        while not np.array_equal(ancestors := roots[roots], roots):
            roots = ancestors
        edge_sources, edge_targets = roots[edge_sources], roots[edge_targets]
        is_unmerged = edge_sources != edge_targets
        edge_sources, edge_targets = edge_sources[is_unmerged], edge_targets[is_unmerged]
    return (np.cumsum(roots == np.arange(node_count)) - 1)[roots]


def compute_max_diameter(points: np.ndarray) -> float:
    """Return the largest distance between two of `points`."""
    points = points - points[0]
    if len(points) > _MAX_BRUTE_FORCE_POINTS:
        points = points[_find_possible_endpoints(points)]
    if len(points) > _CONVEX_HULL_THRESHOLD:  # The points form a ball or a disc.
        from scipy.spatial import ConvexHull

        # Two extra points, slightly off the centroid, give a flat candidate a 3D hull.
        extended_points = np.vstack(
            [points, points.mean(0) + 1e-3 * np.array([[3, 1, 2], [-1, 3, 1.5]])]
        )
        points = extended_points[ConvexHull(extended_points, qhull_options="QbB Q12").vertices]
    squared_norms = (points**2).sum(1)
    return float(((points @ (-2 * points.T) + squared_norms).max(1) + squared_norms).max() ** 0.5)


def _find_possible_endpoints(points: np.ndarray) -> np.ndarray:
    """Return a mask of the `points` that may be an endpoint of the maximum diameter.

    Along one of `_DIRECTIONS`, the diameter's projection is at least `_MIN_COSINE` times the
    largest projected extent.
    """
    projections = _DIRECTIONS.astype(np.float32) @ points.T.astype(np.float32)
    low, high = projections.min(1, keepdims=True), projections.max(1, keepdims=True)
    min_extent = _MIN_COSINE * (high - low).max()
    return ((projections >= low + min_extent) | (projections <= high - min_extent)).any(0)
