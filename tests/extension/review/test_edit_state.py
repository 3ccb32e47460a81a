"""Decisions and manual edits when the threshold changes."""

import json

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from NeuroSegLib.review.candidates import CandidateSet
from NeuroSegLib.review.edit_state import LabelEditState

# Two peaks merge index thresholds below 0.4, and a third, lower one stays separate.
PROBABILITIES = np.array([0, 0.3, 0.9, 0.6, 0.4, 0.6, 0.8, 0.3, 0, 0.6, 0])


def find_candidates(threshold, probabilities=PROBABILITIES):
    components, count = ndimage.label(probabilities > threshold)
    voxels = np.flatnonzero(components)
    peaks = [int(np.argmax(probabilities * (components == index + 1))) for index in range(count)]
    rows = [{"peak": peak, "volume_ml": 1, "accepted": True} for peak in peaks]
    sizes = np.bincount(components[voxels], minlength=count + 1)[1:]
    return CandidateSet(threshold, rows, sizes, voxels, np.ones(len(voxels), np.uint8))


def create_edit_state(threshold):
    edit_state = LabelEditState(len(PROBABILITIES))
    edit_state.set_candidates(find_candidates(threshold))
    return edit_state


def format_label_map(edit_state, threshold=None):
    if threshold:
        edit_state.set_candidates(find_candidates(threshold))
    return "".join(map(str, edit_state.label_map))


def test_rejection_does_not_remove_merged_neighbour():
    edit_state = create_edit_state(0.5)
    edit_state.decide_candidates([0], accept=False)
    assert format_label_map(edit_state) == "00000110010"
    assert format_label_map(edit_state, 0.25) == "01001111010"
    assert edit_state.decisions[0] == (True, "default")
    edit_state.set_candidates(find_candidates(0.5))
    edit_state.decide_candidates([1], accept=False)
    assert format_label_map(edit_state, 0.25) == "00000000010"


def test_split_candidates_inherit_and_can_override_decision():
    edit_state = create_edit_state(0.25)
    edit_state.decide_candidates([0], accept=False)
    assert format_label_map(edit_state, 0.5) == "00000000010"
    edit_state.decide_candidates([1], accept=True)
    assert format_label_map(edit_state, 0.25) == "00000110010"
    edit_state.undo_decision()
    assert format_label_map(edit_state) == "00000000010"


def test_accepted_candidate_persists_at_higher_threshold():
    edit_state = create_edit_state(0.5)
    edit_state.decide_candidates([2], accept=True)
    assert format_label_map(edit_state, 0.75) == "00100010010"
    assert format_label_map(edit_state, 0.95) == "00000000010"
    assert format_label_map(edit_state, 0.5) == "00110110010"
    assert len(edit_state.decisions) == 3


def test_rejection_clears_relabelled_voxel_and_undo_restores_it():
    edit_state = create_edit_state(0.5)
    edit_state.apply_edits(np.array([2, 0, 3, 0, 0, 1, 1, 0, 0, 1, 0], np.uint8))
    edit_state.decide_candidates([0], accept=False)
    assert format_label_map(edit_state) == "20000110010"
    edit_state.undo_decision()
    assert format_label_map(edit_state) == "20300110010"


@given(st.integers(0, 10**6))
def test_random_actions_preserve_edits_and_state_round_trips(seed):
    rng = np.random.default_rng(seed)
    probabilities = rng.random(40)
    edit_state = LabelEditState(40)
    edits = {}
    scene_copy = np.zeros((2, 40), np.uint8)  # It receives only the voxels that are reported.
    for action in rng.integers(4, size=25):
        changed = []
        if action == 0:
            changed = edit_state.set_candidates(
                find_candidates(rng.uniform(0.1, 0.9), probabilities)
            )
        elif action == 1 and edit_state.decisions:
            index, accepted = rng.integers(len(edit_state.decisions)), rng.random() < 0.5
            changed = edit_state.decide_candidates([index], accept=accepted)
            candidate_voxels = edit_state.candidate_set.get_voxel_indices([index])
            assert edit_state.decisions[index] == (accepted, "reviewer")
            assert accepted or not edit_state.label_map[candidate_voxels].any()
            edits = {
                voxel: value
                for voxel, value in edits.items()
                if accepted or voxel not in candidate_voxels
            }
        elif action == 2:
            labels = edit_state.label_map.copy()
            changed = rng.integers(40)
            labels[changed] = edits[changed] = rng.integers(2, 4)
            edit_state.apply_edits(labels)
        elif edit_state.can_undo:
            changed = edit_state.undo_decision()
        scene_copy[:, changed] = edit_state.label_map[changed], edit_state.rejected_mask[changed]
        assert np.array_equal(scene_copy, [edit_state.label_map, edit_state.rejected_mask])
        assert all(edit_state.label_map[voxel] == value for voxel, value in edits.items())
    metadata, arrays = edit_state.export_state()
    resumed = LabelEditState(40)
    resumed.import_state(json.loads(json.dumps(metadata)), arrays)
    assert np.array_equal(resumed.label_map, edit_state.label_map)
    assert resumed.decisions == edit_state.decisions
