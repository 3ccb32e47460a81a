"""The encoding of a candidate review for the server."""

import json

import numpy as np
import pytest

from NeuroSegLib.errors import UserError
from NeuroSegLib.review.candidates import CandidateFilters, CandidateSet
from NeuroSegLib.review.edit_state import LabelEditState
from NeuroSegLib.review.label_origin import InferenceRun
from NeuroSegLib.review.review_state import ReviewState, decode_review_state, encode_review_state

MODELS = [{"name": "model", "version": "1"}]
VOXEL_COUNT = 40


def create_candidates(threshold, peaks, length):
    rows = [{"peak": peak, "volume_ml": length, "accepted": peak != 30} for peak in peaks]
    voxels = np.add.outer(peaks, np.arange(length)).ravel()
    return CandidateSet(
        threshold, rows, np.full(len(peaks), length), voxels, np.ones(len(voxels), "u1")
    )


def encode_edit_state(edit_state):
    state = ReviewState(InferenceRun({"model": "model"}, {"model": MODELS[0]}), edit_state)
    return json.loads(json.dumps(encode_review_state(state, "scans")))


@pytest.fixture
def edit_state():
    """A state with an accepted candidate below the threshold, a rejected one, and an erasure."""
    edit_state = LabelEditState(VOXEL_COUNT)
    edit_state.set_candidates(create_candidates(0.5, [20, 0, 10, 30], 3))
    edit_state.decide_candidates([0], accept=True)
    edit_state.decide_candidates([1], accept=False)
    edit_state.apply_edits(edit_state.label_map * (np.arange(VOXEL_COUNT) != 11))
    edit_state.set_candidates(create_candidates(0.75, [0, 10, 30], 2))
    edit_state.set_filters(CandidateFilters(min_volume_ml=1, use_classifier=False))
    return edit_state


def test_a_decoded_review_keeps_decisions_and_edits_at_other_thresholds(edit_state):
    resumed = decode_review_state(
        encode_edit_state(edit_state), VOXEL_COUNT, "scans", MODELS
    ).edit_state
    assert (resumed.filters, resumed.decisions) == (edit_state.filters, edit_state.decisions)
    assert np.flatnonzero(resumed.label_map).tolist() == [10, 20, 21, 22, 30, 31]
    resumed.set_candidates(create_candidates(0.25, [0, 10], 4))
    assert np.flatnonzero(resumed.label_map).tolist() == [10, 12, 13, 20, 21, 22]


def test_a_review_without_candidates_at_its_threshold_resumes():
    edit_state = LabelEditState(VOXEL_COUNT)
    edit_state.set_candidates(CandidateSet(0.9))
    resumed = decode_review_state(
        encode_edit_state(edit_state), VOXEL_COUNT, "scans", MODELS
    ).edit_state
    assert (resumed.candidate_set.threshold, resumed.decisions) == (0.9, [])


@pytest.mark.parametrize(
    ("changes", "expected_reason"),
    [
        ({"scan_set": "other"}, "scans have changed"),
        ({"job": {"model": "other"}}, "no longer runs version 1 of other"),
        ({"format_version": 2}, "newer NeuroSeg extension"),
        ({"arrays": {"voxels": "AAAA"}}, "damaged"),
        ({"metadata": {}}, "damaged"),
    ],
)
def test_a_review_that_cannot_resume_gives_the_reason(edit_state, changes, expected_reason):
    with pytest.raises(UserError, match=expected_reason):
        decode_review_state(encode_edit_state(edit_state) | changes, VOXEL_COUNT, "scans", MODELS)
