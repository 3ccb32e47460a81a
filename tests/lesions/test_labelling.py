"""The lesions of a binary mask, against the candidates of a probability map."""

from operator import attrgetter

import numpy as np
import pytest

from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.geometry import Geometry
from neuroseg.core.label_schemes import WHOLE_TUMOUR
from neuroseg.lesions.components import SparseProbabilityMap
from neuroseg.lesions.labelling import Components


@pytest.mark.parametrize("seed", range(3))
def test_a_mask_has_the_same_lesions_as_its_candidates(seed):
    probability = np.random.default_rng(seed).random((9, 10, 11), "f4")
    affine = np.array([[0, 2, 0, 5], [0, 0, -1, 7], [3, 0, 0, -4], [0, 0, 0, 1.0]])
    geometry, body_regions = (
        Geometry(probability.shape, affine),
        BodyRegions(("legs", "chest"), (8.123,)),
    )
    candidates = (
        SparseProbabilityMap([probability], WHOLE_TUMOUR, geometry, body_regions, 0.8)
        .find_candidates(0.8)
        .table
    )
    lesions = Components(probability > 0.8).measure_lesions(affine, geometry.voxel_ml, body_regions)
    candidates.sort(key=attrgetter("centroid"))
    lesions.sort(key=lambda lesion: np.round(lesion.centroid, 2).tolist())
    assert len(lesions) > 20
    for lesion, candidate in zip(lesions, candidates, strict=True):
        assert lesion.volume_ml == pytest.approx(candidate.volume_ml)
        assert lesion.centroid == pytest.approx(candidate.centroid, abs=0.006)
        assert lesion.region == candidate.region
