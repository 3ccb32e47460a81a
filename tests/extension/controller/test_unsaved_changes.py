"""Unsaved changes, when cases close and when the server or a file fails."""

import shutil
import sqlite3
from contextlib import closing

import numpy as np
import slicer

from NeuroSegLib.client.api import ApiClient
from panel_fixtures import FIRST_BOX, SECOND_BOX
from panel_helpers import (
    create_oedema_label,
    edit_prediction,
    find_free_port,
    get_decisions,
)
from servers import create_label
from user_files import run_neuroseg


def test_edits_survive_server_crash_expired_login_and_conflict(
    start_slicer, start_server, heads, tmp_path
):
    studies = shutil.copytree(heads / "coronal", tmp_path / "studies" / "c").parent
    for name in "first", "second":
        run_neuroseg("users", "add", name, "--studies", studies, input="long enough\n")
    port, login = str(find_free_port()), {"user": "first", "password": "long enough"}
    server = start_server(studies, "--port", port)
    reviewer = start_slicer()
    reviewer.connect_to_server(server.url, **login)
    expected = edit_prediction(reviewer, "c")

    server.kill()
    reviewer.set_threshold(0.5, fails=True)
    reviewer.click_button("review", "submitButton", fails=True)
    assert "does not respond. Your changes are kept" in reviewer.message
    assert np.array_equal(reviewer.export_label(), expected)
    reviewer.simulate_crash()
    server = start_server(studies, "--port", port)
    reviewer = start_slicer()
    assert (
        reviewer.main.connect_panel.ui.usernameLineEdit.text,
        reviewer.main.connect_panel.ui.passwordLineEdit.text,
    ) == (
        "first",
        "",
    )
    reviewer.connect_to_server(server.url, **login)
    assert "Open c." in reviewer.message
    reviewer.open_case("c", "Resume")
    assert np.array_equal(reviewer.export_label(), expected)
    reviewer.set_threshold(0.5)  # the new server has to be asked for the result again
    assert (reviewer.export_label() > 0).sum() < (expected > 0).sum()
    reviewer.set_threshold(0.25)
    assert get_decisions(reviewer)[1] == "rejected"

    file = studies / ".neuroseg" / "workspace.sqlite"
    with closing(sqlite3.connect(file, autocommit=True)) as database:
        database.execute("UPDATE tokens SET expires = 0")
    reviewer.click_button("review", "submitButton", fails=True)
    assert "Log in" in reviewer.message
    assert reviewer.main.connect_panel.ui.connectionStatusLabel.text == "Not connected."
    reviewer.connect_to_server(server.url, **login)

    other_client = ApiClient(server.url)
    other_client.log_in("second", "long enough")
    other_label = other_client.download_label("c", 1)
    other_client.save_label(
        "c", other_label, {"scheme": "glioma", "base": 0, "status": "submitted"}, {}
    )
    reviewer.click_button("review", "submitButton", fails=True)
    assert "second has saved version 2" in reviewer.message
    reviewer.click_button("review", "submitButton", "Cancel")
    reviewer.click_button("review", "submitButton", "Save mine")
    assert not reviewer.main.review_panel.ui.approveButton.enabled
    stored = [other_client.download_label("c", number).voxels for number in (2, 3, 4)]
    assert np.array_equal(stored[0], other_label.voxels)
    assert all(np.array_equal(stored_voxels, expected.ravel("F")) for stored_voxels in stored[1:])
    assert np.array_equal(reviewer.export_label(), expected)


def test_autosave_preserves_edits_and_custom_segments(editing_reviewer, start_slicer, server):
    editing_reviewer.editor.logic.GetSegmentation().AddEmptySegment("", "<b>cyst</b>")
    editing_reviewer.editor.paint_box("<b>cyst</b>", SECOND_BOX)
    editing_reviewer.wait_for_tasks(
        until=lambda: editing_reviewer.controller.draft_store.has_draft(server.url, "a")
    )
    editing_reviewer.simulate_crash()
    reviewer = start_slicer()
    reviewer.connect_to_server(server.url)
    assert (
        reviewer.get_rows(reviewer.main.cases_panel.ui.caseTable)[0][2]
        == "unsaved changes on this computer; unlabelled"
    )
    reviewer.open_case("a", "Resume")
    reviewer.click_button("review", "submitButton", fails=True)
    assert '"<b>cyst</b>" is none of' in reviewer.message
    segmentation = reviewer.editor.logic.GetSegmentation()
    segmentation.GetSegment(segmentation.GetSegmentIdBySegmentName("<b>cyst</b>")).SetName(
        "Oedema "
    )
    reviewer.click_button("review", "submitButton")
    assert np.array_equal(server.get_final_label("a"), create_oedema_label(FIRST_BOX, SECOND_BOX))


def test_unsaved_changes_prompt_before_case_or_scene_closes(editing_reviewer, server, tmp_path):
    editing_reviewer.open_case("b", "Cancel")
    editing_reviewer.click_button("segment", "emptyLabelButton", "Cancel")
    assert editing_reviewer.controller.case.id == "a"
    editing_reviewer.open_case("b", "Keep")
    assert len(slicer.util.getNodesByClass("vtkMRMLVolumeNode", editing_reviewer.host.scene)) == 4
    editing_reviewer.open_case("a", "Resume")
    assert np.array_equal(editing_reviewer.export_label(), create_oedema_label(FIRST_BOX))
    editing_reviewer.host.answers.append("Save a draft")
    editing_reviewer.host.scene.Clear()
    editing_reviewer.wait_for_tasks()
    assert np.array_equal(server.get_label_version("a", 1), create_oedema_label(FIRST_BOX))
    editing_reviewer.open_case("a")
    editing_reviewer.editor.paint_box("oedema", SECOND_BOX)
    editing_reviewer.click_button("cases", "closeButton", "Discard")
    assert [path.parent.name for path in (tmp_path / "slicer").rglob("*.npz")] == ["discarded"]
    editing_reviewer.open_case("a")
    assert np.array_equal(editing_reviewer.export_label(), create_oedema_label(FIRST_BOX))


def test_label_is_saved_before_it_is_replaced(editing_reviewer, server):
    editing_reviewer.click_button("segment", "emptyLabelButton", "Save a draft")
    assert not editing_reviewer.export_label().any()
    assert np.array_equal(server.get_label_version("a", 1), create_oedema_label(FIRST_BOX))
    editing_reviewer.editor.paint_box("oedema", SECOND_BOX)
    server.kill()
    editing_reviewer.click_button("segment", "emptyLabelButton", "Save a draft", fails=True)
    assert np.array_equal(editing_reviewer.export_label(), create_oedema_label(SECOND_BOX))


def test_corrupt_case_or_draft_leaves_panels_usable(editing_reviewer, server, studies, tmp_path):
    (studies / "b" / "t2.nii.gz").write_bytes(b"no")
    editing_reviewer.open_case("b", "Keep", fails=True)
    assert '"t2.nii.gz" is truncated or damaged' in editing_reviewer.message
    assert np.array_equal(editing_reviewer.export_label(), create_oedema_label(FIRST_BOX))
    editing_reviewer.click_button("cases", "closeButton", "Keep")
    next((tmp_path / "slicer").rglob("*.npz")).write_bytes(b"no")
    assert server.save_label("a", create_label(), 0).status_code == 201
    editing_reviewer.open_case("a", "OK")
    assert np.array_equal(editing_reviewer.export_label(), create_label())
    editing_reviewer.click_button("segment", "segmentButton", fails=True)
    assert "Case a:" in editing_reviewer.message
    assert np.array_equal(editing_reviewer.export_label(), create_label())
