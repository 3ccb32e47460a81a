"""The selection of a model for a case."""

from itertools import combinations

import pytest

from neuroseg.core.sequences import MRSequence
from neuroseg.methods.model_choice import choose_model
from neuroseg.models.registry import find_model

T1, T2 = MRSequence.T1, MRSequence.T2


@pytest.fixture
def bundled_manifests(isolated_home):
    return [find_model(name).manifest for name in ("glioma", "glioma-noncontrast")]


def test_only_t1_and_t2_select_the_non_contrast_model(bundled_manifests):
    for count in range(len(MRSequence) + 1):
        for sequences in combinations(MRSequence, count):
            expected = "glioma-noncontrast" if set(sequences) == {T1, T2} else "glioma"
            assert choose_model(sequences) == expected
            assert choose_model(sequences, available=bundled_manifests) == expected


def test_a_requested_model_takes_precedence(bundled_manifests):
    assert choose_model([T1, T2], requested="custom", available=bundled_manifests) == "custom"


def test_the_available_model_that_uses_most_sequences_is_chosen(bundled_manifests):
    t2_model = bundled_manifests[0].model_copy(
        update={"name": "body", "sequences": [T2], "max_missing_sequences": 0}
    )
    available = [t2_model, *bundled_manifests]
    assert choose_model([T2], available=available) == "body"
    assert choose_model([T1, T2], available=available) == "glioma-noncontrast"
    assert choose_model(list(MRSequence), available=available) == "glioma"
