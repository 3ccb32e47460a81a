"""The comparison of flat label maps."""

import numpy as np
import pytest

from NeuroSegLib.images import find_differing_indices


@pytest.mark.parametrize("size", [0, 5, 8, 1003])
def test_find_differing_indices_matches_numpy(size):
    first, second = (np.random.default_rng(size).random((2, size)) < 0.2).astype(np.uint8)
    assert np.array_equal(find_differing_indices(first, second), np.flatnonzero(first != second))
