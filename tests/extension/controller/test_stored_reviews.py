"""Local drafts and review states that an earlier extension wrote, and the limit on their size."""

import json
import shutil

import numpy as np
import pytest

from NeuroSegLib.controller.loading import load_initial_label
from NeuroSegLib.images import Geometry, Image
from NeuroSegLib.review import review_state
from NeuroSegLib.review.case_download import CaseDownload
from NeuroSegLib.scene.open_case import OpenCase
from pythons import ROOT

FIXTURE_DIRECTORY = ROOT / "tests" / "extension" / "fixtures"
DRAFT_PATH = "drafts/63767aa5615dabadd32b/ca978112ca1bbdcafac2.npz"
EXPECTED_INDICES = [10, 20, 21, 22, 30, 31]


@pytest.fixture
def reviewer(start_slicer):
    """A reviewer who has resumed the stored draft of format 2, without a server."""
    reviewer = start_slicer()
    draft_path = reviewer.host.data_directory / DRAFT_PATH
    draft_path.parent.mkdir(parents=True)
    shutil.copy(FIXTURE_DIRECTORY / "draft-2.npz", draft_path)
    scan = Image(np.arange(40, dtype=np.int16), Geometry((10, 2, 2), np.eye(4)))
    download = CaseDownload("a", {"t2": scan}, scan_set="scans")
    reviewer.simulate_crash()  # The stored candidates lack the columns that a refresh displays.
    reviewer.controller.case = OpenCase(reviewer.host, "http://127.0.0.1:8000", download)
    reviewer.host.answers.append("Resume")
    load_initial_label(reviewer.controller)
    return reviewer


def test_stored_draft_opens_and_is_written_under_the_same_keys(reviewer):
    session = reviewer.controller.session
    assert np.flatnonzero(session.edit_state.label_map).tolist() == EXPECTED_INDICES
    reviewer.controller.write_local_draft()
    with (
        np.load(FIXTURE_DIRECTORY / "draft-2.npz") as expected,
        np.load(reviewer.host.data_directory / DRAFT_PATH) as written,
    ):
        assert json.loads(written["facts"].tobytes()) == json.loads(expected["facts"].tobytes())
        assert written.files == expected.files
        for name in set(expected.files) - {"facts"}:
            assert np.array_equal(written[name], expected[name]), name


def test_stored_review_state_opens_and_is_written_under_the_same_keys(reviewer):
    expected_metadata = json.loads((FIXTURE_DIRECTORY / "effort-1.json").read_text())
    expected_state = expected_metadata.pop("review_state")
    models = [{"name": "model", "version": "1"}]
    state = review_state.decode_review_state(expected_state, 40, "scans", models)
    assert np.flatnonzero(state.edit_state.label_map).tolist() == EXPECTED_INDICES
    written_state = review_state.encode_review_state(state, "scans")
    assert written_state.pop("arrays").keys() == expected_state.pop("arrays").keys()
    assert written_state == expected_state
    assert reviewer.controller.session.export_review_metadata() == expected_metadata
