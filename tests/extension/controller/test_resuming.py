"""Resuming a candidate review from a saved version."""

import json
import shutil

import numpy as np

from NeuroSegLib.review import review_state
from panel_fixtures import FIRST_BOX
from pythons import ROOT

GLIOMA = ROOT / "lib" / "neuroseg" / "models" / "bundled" / "glioma"


def get_candidates_tab(reviewer):
    ui = reviewer.main.candidates_panel.ui
    return {
        "enabled": reviewer.main.candidates_panel.widget.enabled,
        "threshold": ui.thresholdSlider.value,
        "smallest_ml": ui.minimumVolumeSpinBox.value,
        "rows": reviewer.get_rows(ui.candidateTable),
        "burden": ui.burdenLabel.text,
    }


def test_a_review_resumes_on_any_computer_until_the_model_changes(
    start_slicer, start_server, heads, tmp_path, monkeypatch
):
    def open_on_new_computer(server, computer):
        reviewer = start_slicer(computer)
        reviewer.connect_to_server(server.url)
        reviewer.open_case("c")
        assert np.array_equal(reviewer.export_label(), expected_label)
        assert not reviewer.controller.session.is_modified
        return reviewer

    studies = shutil.copytree(heads / "coronal", tmp_path / "studies" / "c").parent
    server = start_server(studies)
    reviewer = start_slicer()
    reviewer.connect_to_server(server.url)
    reviewer.open_case("c")
    reviewer.main.segment_panel.ui.coverageCheckBox.checked = (
        True  # passes, so the server does not store it
    )
    reviewer.click_button("segment", "segmentButton")
    reviewer.click_row(reviewer.main.candidates_panel.ui.candidateTable, 1)
    reviewer.press_key("r")
    reviewer.editor.paint_box("oedema", FIRST_BOX)
    reviewer.main.candidates_panel.ui.minimumVolumeSpinBox.value = 0.5
    reviewer.set_threshold(0.75)
    expected_label_at_75 = reviewer.export_label()
    reviewer.set_threshold(0.25)
    expected_label = reviewer.export_label()
    expected_tab = get_candidates_tab(reviewer)
    assert expected_tab["enabled"]
    assert expected_tab["rows"][1][-1] == "rejected"
    reviewer.click_button("review", "saveDraftButton")
    assert np.array_equal(server.get_label_version("c", 2), expected_label)
    reviewer.click_button("cases", "closeButton")
    reviewer.open_case("c")
    assert get_candidates_tab(reviewer) == expected_tab

    reviewer.click_button("review", "approveButton")
    server.kill()
    reviewer = open_on_new_computer(server := start_server(studies), "second")
    assert get_candidates_tab(reviewer) == expected_tab
    reviewer.set_threshold(0.75)
    assert np.array_equal(reviewer.export_label(), expected_label_at_75)
    assert [version["origin"] for version in server.get_label_history("c")] == [
        "model",
        "corrected",
        "corrected",
    ]

    saved_count = len(server.get_label_history("c"))
    with monkeypatch.context() as patch:
        patch.setattr(review_state, "_MAX_STATE_BYTES", 100)
        reviewer.click_button("review", "saveDraftButton", "Cancel")
        assert "the server stores at most" in reviewer.host.questions[-1]
        assert len(server.get_label_history("c")) == saved_count
        reviewer.click_button("review", "saveDraftButton", "Save without candidates")
    assert np.array_equal(server.get_label_version("c", saved_count + 1), expected_label_at_75)
    assert (
        server.get_json(f"/api/v1/cases/c/labels/{saved_count + 1}/effort")["review_state"] is None
    )
    reviewer.set_threshold(0.25)
    reviewer.click_button("review", "saveDraftButton")

    server.kill()
    manifest_path = shutil.copytree(GLIOMA, tmp_path / "glioma") / "model.json"
    manifest_path.write_text(json.dumps(json.loads(manifest_path.read_text()) | {"version": "99"}))
    reviewer = open_on_new_computer(start_server(studies, "--model", manifest_path.parent), "third")
    assert "candidates are unavailable, because the server no longer runs" in reviewer.message
    assert not get_candidates_tab(reviewer)["enabled"]
