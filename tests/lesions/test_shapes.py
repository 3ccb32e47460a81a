"""Connected components and diameters, against SciPy."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import coo_array, csgraph
from scipy.spatial.distance import pdist
from scipy.spatial.transform import Rotation

from neuroseg.lesions.shapes import compute_max_diameter, label_connected_components

seeds = st.integers(0, 2**32)


@given(seeds, st.integers(1, 3000), st.floats(0, 2))
def test_components_match_scipy(seed, count, edges_per_node):
    edges = np.random.default_rng(seed).integers(count, size=(2, int(count * edges_per_node)))
    graph = coo_array((np.ones(edges.shape[1]), tuple(edges)), (count, count))
    assert np.array_equal(
        label_connected_components(count, *edges), csgraph.connected_components(graph, False)[1]
    )


def test_a_long_shuffled_chain_is_one_component():
    order = np.random.default_rng(0).permutation(200_000)
    assert not label_connected_components(len(order), order[1:], order[:-1]).any()


@given(
    seeds,
    st.sampled_from([2, 50, 900, 3000]),
    st.sampled_from([(40, 40, 40), (40, 39, 38), (40, 40, 0), (60, 20, 5), (40, 0, 0)]),
    st.sampled_from([0, 0.02, 0.3]),
)
def test_max_diameter_matches_brute_force(seed, count, radii, roughness):
    rng = np.random.default_rng(seed)
    points = rng.standard_normal((count, 3))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    points *= radii * (1 + roughness * rng.standard_normal((count, 1)))
    points = Rotation.random(random_state=rng).apply(points) + rng.uniform(-1000, 1000, 3)
    assert compute_max_diameter(points) == pytest.approx(pdist(points).max(), abs=1e-3)


def test_segmenting_a_registered_case_does_not_import_scipy_sparse(phantom_directory, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "neuroseg", "segment", phantom_directory]
    result = subprocess.run([*command, "-o", tmp_path], capture_output=True, text=True, check=True)
    assert "neuroseg.lesions.shapes" in result.stderr
    assert "scipy.sparse" not in result.stderr
