"""Skipping cases, and reviewing the version that is selected in History."""

import numpy as np
import pytest

from NeuroSegLib.client.api import ApiClient
from NeuroSegLib.images import Geometry, Image
from panel_fixtures import FIRST_BOX
from servers import AFFINE, SHAPE, create_label
from user_files import run_neuroseg

PASSWORD = "long enough"


@pytest.fixture
def lead(start_slicer, start_server, studies):
    """A reviewer at case `a`, for which "first" and then "second" have submitted a label."""
    for name, role in ("first", "annotator"), ("second", "annotator"), ("lead", "reviewer"):
        run_neuroseg(
            "users", "add", name, "--role", role, "--studies", studies, input=f"{PASSWORD}\n"
        )
    url = start_server(studies).url
    submit_label(url, "first", base=0)
    submit_label(url, "second", base=1)
    lead = start_slicer()
    lead.connect_to_server(url, user="lead", password=PASSWORD)
    lead.open_case("a")
    return lead


def submit_label(url, name, base):
    """Submit `label(base + 1)`, so that each version's seed is its number."""
    client = ApiClient(url)
    client.log_in(name, PASSWORD)
    image = Image(create_label(base + 1).ravel("F"), Geometry(SHAPE, AFFINE))
    client.save_label("a", image, {"scheme": "glioma", "base": base, "status": "submitted"}, {})


def download_approved_label(reviewer):
    client = reviewer.controller.connection.client
    number = client.get_case("a")["labels"]["glioma"]["approved"]
    if number is None:
        return None
    return client.download_label("a", number).voxels.reshape(SHAPE, order="F")


def test_approve_acts_on_the_selected_version_and_names_it(lead):
    lead.select_version(1)
    assert lead.main.review_panel.ui.approveButton.text == "Approve #1"
    lead.click_button("review", "approveButton")
    assert lead.message.startswith("Version 1 of a by first is approved")
    assert np.array_equal(download_approved_label(lead), create_label(1))
    assert np.array_equal(lead.export_label(), create_label(1))


def test_send_back_acts_on_the_selected_version_while_another_is_shown(lead):
    lead.select_version(1)
    lead.click_button("review", "showVersionButton")
    lead.select_version(2)
    lead.main.review_panel.ui.commentLineEdit.text = "Too wide"
    lead.click_button("review", "sendBackButton")
    assert lead.message == "Version 2 of a by second is sent back, as version 3."
    versions = lead.controller.connection.client.list_label_versions("a")
    assert [(version["status"], version["base"]) for version in versions[2:]] == [("rejected", 2)]


def test_unsaved_edits_are_neither_approved_nor_dropped_silently(lead):
    lead.editor.paint_box("oedema", FIRST_BOX)
    edited_label = lead.export_label()
    lead.select_version(2)
    lead.click_button("review", "approveButton", "Cancel")
    assert download_approved_label(lead) is None
    lead.click_button("review", "approveButton", "Approve version 2 by second")
    assert np.array_equal(download_approved_label(lead), create_label(2))
    assert np.array_equal(lead.export_label(), edited_label)
    lead.select_version(2)
    lead.click_button("review", "approveButton", "Approve my edited label")
    assert np.array_equal(download_approved_label(lead), edited_label)


def test_a_newer_submission_is_listed_before_an_older_one_is_approved(lead):
    submit_label(lead.controller.connection.address, "second", base=2)
    lead.select_version(1)
    lead.click_button("review", "approveButton", fails=True)
    assert download_approved_label(lead) is None
    assert [row[0] for row in lead.get_rows(lead.main.review_panel.ui.historyTable)] == [
        "3",
        "2",
        "1",
    ]
    lead.click_button("review", "approveButton")
    assert np.array_equal(download_approved_label(lead), create_label(1))


def test_skipping_the_last_case_closes_it(start_slicer, server):
    server.save_label("a", create_label(), 0)
    reviewer = start_slicer()
    reviewer.connect_to_server(server.url)
    reviewer.click_button("cases", "nextButton")
    reviewer.click_button("cases", "skipButton", fails=True)
    assert reviewer.message.startswith("b is skipped and closed. Every case")
    assert reviewer.controller.case is None
    assert reviewer.host.scene.GetFirstNodeByClass("vtkMRMLVolumeNode") is None


def test_a_skipped_case_closes_when_the_next_cannot_be_read(editing_reviewer, server, studies):
    editing_reviewer.click_button("cases", "skipButton", "Cancel")
    assert np.count_nonzero(editing_reviewer.export_label()) == 18
    (studies / "b" / "t2.nii.gz").write_bytes(b"no")
    editing_reviewer.click_button("cases", "skipButton", "Keep", fails=True)
    assert editing_reviewer.controller.case is None
    assert editing_reviewer.controller.draft_store.has_draft(server.url, "a")
