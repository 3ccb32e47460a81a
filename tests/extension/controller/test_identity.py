"""Labels whose scans have changed, renamed cases, origins, and overruled checks."""

import json
import shutil

import numpy as np
import pytest

from panel_fixtures import FIRST_BOX, SECOND_BOX
from servers import AFFINE, create_label, wait_until, write_small_case
from user_files import save_nifti


def change_scans(server, change):
    """Call `change`, and wait until the server has another `scan_set` for case `a`."""
    scan_set = server.get_json("/api/v1/cases/a")["scan_set"]
    change()
    wait_until(lambda: server.get_json("/api/v1/cases/a")["scan_set"] != scan_set)


@pytest.fixture
def replace_scans(server, studies):
    return lambda: change_scans(server, lambda: write_small_case(studies / "a", seed=5))


@pytest.fixture
def reviewer(start_slicer, server):
    """Connected to a server on which version 1 of case `a` is approved."""
    assert server.save_label("a", create_label(), 0, "approved").status_code == 201
    reviewer = start_slicer()
    reviewer.connect_to_server(server.url)
    return reviewer


def test_a_stale_label_is_used_only_after_a_reviewer_confirms_it(reviewer, server, replace_scans):
    cases_ui = reviewer.main.cases_panel.ui
    ui = reviewer.main.review_panel.ui
    replace_scans()
    cases_ui.statusComboBox.currentText = "Stale label"
    reviewer.open_case("a")
    assert reviewer.get_rows(cases_ui.caseTable) == [
        ["a", "T1 T1c T2 FLAIR", "stale label: the scans have changed"]
    ]
    assert reviewer.controller.case.session is None
    assert "Version 1 was drawn on other scans" in reviewer.message
    reviewer.select_version(1)
    assert reviewer.get_rows(ui.historyTable)[0][1] == "approved, stale"
    reviewer.click_button("review", "approveButton", fails=True)
    reviewer.click_button("review", "confirmButton", fails=True)
    assert "Press Show" in reviewer.message
    reviewer.click_button("review", "showVersionButton")
    assert reviewer.main.ui.headingLabel.text == "a: label from other scans"
    assert np.array_equal(reviewer.export_label(), create_label())
    reviewer.click_button("review", "submitButton", "Cancel")
    assert server.get_label_state("a")["approved"] is None
    reviewer.click_button("review", "confirmButton")
    assert (reviewer.main.ui.headingLabel.text, ui.confirmButton.visible) == ("a", False)
    assert server.get_label_state("a")["approved"] == 2
    assert np.array_equal(server.get_final_label("a"), create_label())


def test_a_stale_label_can_be_corrected_and_saved(reviewer, server, replace_scans):
    replace_scans()
    reviewer.open_case("a")
    reviewer.select_version(1)
    reviewer.click_button("review", "showVersionButton")
    reviewer.editor.paint_box("oedema", FIRST_BOX)
    reviewer.click_button("review", "submitButton", "It fits")
    assert np.array_equal(server.get_final_label("a"), reviewer.export_label())
    assert reviewer.main.ui.headingLabel.text == "a"


def test_stale_label_with_different_geometry_is_not_shown(reviewer, server, studies):
    def write_larger_scans():
        for path in list((studies / "a").iterdir()):
            save_nifti(
                path, np.random.default_rng(0).integers(1, 900, (24, 24, 24), np.int16), AFFINE
            )

    change_scans(server, write_larger_scans)
    reviewer.open_case("a")
    reviewer.select_version(1)
    reviewer.click_button("review", "showVersionButton", fails=True)
    assert "another size or position" in reviewer.message
    assert reviewer.controller.case.session is None


def test_a_renamed_case_is_shown_under_its_present_name(reviewer, server, studies):
    (studies / "a").rename(studies / "z")
    wait_until(lambda: "z" in [case["name"] for case in server.get_json("/api/v1/cases")["cases"]])
    reviewer.open_case("z (formerly a)")
    assert reviewer.main.ui.headingLabel.text == "z (formerly a)"
    assert reviewer.controller.case.reference_node.GetName() == "z T1c"
    assert np.array_equal(reviewer.export_label(), create_label())


def test_a_save_after_the_scans_changed_is_kept_as_a_stale_draft(
    editing_reviewer, server, replace_scans
):
    replace_scans()
    editing_reviewer.click_button("review", "approveButton", fails=True)
    assert [
        (version["status"], version["is_stale"]) for version in server.get_label_history("a")
    ] == [("draft", True)]
    assert np.count_nonzero(editing_reviewer.export_label()) == 18


@pytest.mark.parametrize("answer", ["Discard", "Resume"])
def test_a_local_draft_is_not_resumed_silently_on_other_scans(
    editing_reviewer, replace_scans, answer
):
    editing_reviewer.click_button("cases", "closeButton", "Keep")
    replace_scans()
    editing_reviewer.open_case("a", answer)
    assert "drawn on other scans" in editing_reviewer.host.questions[-1]
    expected_heading = "a: label from other scans (not saved)" if answer == "Resume" else "a"
    assert editing_reviewer.main.ui.headingLabel.text == expected_heading


def test_a_local_draft_of_format_1_opens(editing_reviewer, server, tmp_path):
    expected_label = editing_reviewer.export_label()
    editing_reviewer.click_button("cases", "closeButton", "Keep")
    (path,) = (tmp_path / "slicer").rglob("*.npz")
    with np.load(path) as content:
        arrays = dict(content)
    metadata = json.loads(arrays["facts"].tobytes()) | {"format_version": 1}
    del metadata["origin"]["scan_set"]
    np.savez(path, **arrays | {"facts": np.frombuffer(json.dumps(metadata).encode(), np.uint8)})
    editing_reviewer.open_case("a", "Resume")
    assert "does not record its scans" in editing_reviewer.host.questions[-1]
    editing_reviewer.click_button("review", "submitButton")
    assert np.array_equal(server.get_final_label("a"), expected_label)


def test_a_draft_over_a_submission_stays_listed_as_submitted_and_hand_drawn(editing_reviewer):
    editing_reviewer.click_button("review", "submitButton")
    editing_reviewer.editor.paint_box("oedema", SECOND_BOX)
    editing_reviewer.click_button("review", "saveDraftButton")
    assert [
        row[3]
        for row in editing_reviewer.get_rows(editing_reviewer.main.review_panel.ui.historyTable)
    ] == ["drawn by hand"] * 2
    editing_reviewer.main.cases_panel.ui.statusComboBox.currentText = "Submitted"
    editing_reviewer.click_button("cases", "refreshButton")
    assert editing_reviewer.get_rows(editing_reviewer.main.cases_panel.ui.caseTable) == [
        ["a", "T1 T1c T2 FLAIR", "submitted"]
    ]


def test_learning_tab_lists_excluded_cases(reviewer, server, replace_scans):
    assert server.save_label("b", create_label(), 0, "approved").status_code == 201
    replace_scans()
    ui = reviewer.main.learning_panel.ui
    reviewer.main.activate_tab(reviewer.main.learning_panel)
    reviewer.wait_for_tasks()
    ui.modelComboBox.currentText = "glioma"
    reviewer.click_button("learning", "trainButton")
    server.http.delete("/api/v1/trainings/1")
    assert ui.trainingWarningsTextEdit.visible
    assert "Excluded case a: " in ui.trainingWarningsTextEdit.plainText
    assert "drawn on other scans" in ui.trainingWarningsTextEdit.plainText


def test_overruled_check_persists_and_can_be_withdrawn(start_slicer, start_server, heads, tmp_path):
    studies = shutil.copytree(heads / "coronal", tmp_path / "studies" / "c").parent
    (t1c_path,), (flair_path,) = (studies.glob(f"c/*{name}*") for name in ("t1c", "flair"))
    shutil.copy(heads / "coronal" / t1c_path.name, flair_path)
    shutil.copy(heads / "coronal" / flair_path.name, t1c_path)
    server = start_server(studies)
    reviewer = start_slicer()
    reviewer.connect_to_server(server.url)
    reviewer.open_case("c")
    reviewer.main.segment_panel.ui.swapCheckBox.checked = True
    reviewer.click_button("segment", "segmentButton")
    reviewer.click_button("review", "submitButton")

    reviewer = start_slicer("second")
    reviewer.connect_to_server(server.url)
    reviewer.open_case("c")
    ui = reviewer.main.segment_panel.ui
    review_ui = reviewer.main.review_panel.ui
    assert (ui.swapCheckBox.checked, ui.swapCheckBox.enabled, ui.coverageCheckBox.checked) == (
        True,
        False,
        False,
    )
    assert reviewer.get_rows(review_ui.historyTable)[0][1:4:2] == [
        "submitted (!)",
        "corrected prediction",
    ]
    (warning,) = (text for text in server.get_label_history("c")[-1]["warnings"] if "swap" in text)
    assert warning in review_ui.versionDetailsLabel.text
    reviewer.click_button("segment", "withdrawButton")
    assert (ui.swapCheckBox.checked, ui.swapCheckBox.enabled) == (False, True)
    assert server.get_json("/api/v1/cases/c")["skipped_checks"] == []
