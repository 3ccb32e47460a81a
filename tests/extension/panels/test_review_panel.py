"""The Review tab, against a real server."""

import shutil

import nibabel as nib
import numpy as np
import pytest
import slicer
import vtk

from panel_fixtures import FIRST_BOX, SECOND_BOX
from panel_helpers import (
    call_library_helper,
    create_oedema_label,
    edit_prediction,
)
from servers import AFFINE
from user_files import read_voxels


@pytest.mark.parametrize("case", ["brats", "coronal", "oblique"])
def test_stored_label_equals_scene_label(
    request, start_slicer, start_server, tmp_path, heads, case
):
    source = heads / case
    if case == "brats":
        source = (
            request.getfixturevalue("real_data_directory")
            / "brats"
            / "train"
            / "Brats18_CBICA_ASG_1"
        )
    unlabelled = shutil.ignore_patterns("*seg*")
    scans = shutil.copytree(source, tmp_path / "studies" / case, ignore=unlabelled)
    server = start_server(scans.parent)
    reviewer = start_slicer()
    reviewer.connect_to_server(server.url)
    expected = edit_prediction(reviewer, case)
    reviewer.click_button("review", "submitButton")
    assert np.array_equal(server.get_final_label(case), expected)
    (t1c,) = scans.glob("*t1c*")
    reference = reviewer.controller.case.reference_node
    assert np.allclose(slicer.util.arrayFromVolume(reference).T, read_voxels(t1c))
    assert np.allclose(reviewer.controller.case.geometry.affine, nib.load(t1c).affine, atol=1e-4)
    entry, segment = vtk.reference(""), reviewer.editor.logic.GetSegmentation().GetNthSegment(0)
    segment.GetTag("TerminologyEntry", entry)
    assert (segment.GetName(), str(entry).split("~")[2]) == ("oedema", "SCT^79654002^Edema")
    metadata = server.get_json(f"/api/v1/cases/{case}/labels/2/effort")
    assert metadata["threshold"] == 0.25
    assert metadata["seconds"] > 0
    assert [(decision["accepted"], decision["by"]) for decision in metadata["decisions"][:2]] == [
        (True, "default"),
        (False, "reviewer"),
    ]
    assert not list((tmp_path / "slicer").rglob("*.npz"))


def test_comparing_approving_sending_back_and_restoring(editing_reviewer, server):
    ui = editing_reviewer.main.review_panel.ui
    editing_reviewer.click_button("review", "submitButton")
    editing_reviewer.editor.paint_box("oedema", SECOND_BOX)
    editing_reviewer.editor.paint_box("oedema", np.s_[2:3, 3:6, 2:4], erase=True)
    editing_reviewer.click_row(ui.historyTable, 0)
    editing_reviewer.click_button("review", "compareButton")
    assert f"whole tumour: 0.1 → 0.2 mL, Dice {2 * 12 / (18 + 36):.3f}" in ui.differenceLabel.text
    editing_reviewer.click_button("review", "sendBackButton", fails=True)
    ui.commentLineEdit.text = "Too wide"
    editing_reviewer.click_button("review", "sendBackButton", "Send back my edited")
    editing_reviewer.click_row(ui.historyTable, 2)
    editing_reviewer.click_button("review", "restoreButton")
    editing_reviewer.click_button("review", "approveButton")
    statuses = [
        (version["status"], version["comment"]) for version in server.get_label_history("a")
    ]
    assert statuses[:3] == [("submitted", ""), ("draft", ""), ("rejected", "Too wide")]
    assert [status for status, _ in statuses[3:]] == ["draft", "approved"]
    assert np.array_equal(server.get_final_label("a"), create_oedema_label(FIRST_BOX))
    assert np.array_equal(editing_reviewer.export_label(), create_oedema_label(FIRST_BOX))


def test_dicom_upload_and_export_of_displayed_label(start_slicer, server, tmp_path):
    reviewer = start_slicer()
    reviewer.connect_to_server(server.url)
    reviewer.host.selected_directory = call_library_helper("write_dicom_study", tmp_path / "study")
    reviewer.main.cases_panel.ui.caseNameLineEdit.text = "panel"
    reviewer.click_button("cases", "uploadDicomButton")
    assert sorted(reviewer.controller.case.scan_nodes) == ["flair", "t1", "t1c", "t2"]
    reviewer.click_button("segment", "emptyLabelButton")
    reviewer.editor.paint_box("enhancing", FIRST_BOX)
    reviewer.host.selected_directory = tmp_path
    files = [tmp_path / f"panel_1{suffix}" for suffix in (".seg.dcm", ".rtstruct.dcm", ".seg.nrrd")]
    for format_index in range(len(files)):
        answers = ["Save a draft"] if format_index == 0 else []
        reviewer.main.review_panel.ui.exportFormatComboBox.currentIndex = format_index
        reviewer.click_button("review", "exportButton", *answers)
    for labels in call_library_helper("read_dicom_study_labels", files):
        assert np.array_equal(labels, reviewer.export_label())
        assert np.count_nonzero(labels == 3) == 18
    reviewer.main.review_panel.ui.exportFormatComboBox.currentText = "Printable report (HTML)"
    reviewer.click_button("review", "exportButton")
    ml = 18 * abs(np.linalg.det(AFFINE)) / 1000
    assert f"<td>{ml:.3f}</td>" in (tmp_path / "panel_1.html").read_text()
    logic = slicer.vtkSlicerSegmentationsModuleLogic()
    logic.SetMRMLScene(reviewer.host.scene)
    segment = logic.LoadSegmentationFromFile(str(files[2])).GetSegmentation().GetNthSegment(0)
    assert segment.GetName() == "enhancing"
    assert np.allclose(np.multiply(segment.GetColor(), 255), (255, 90, 70), atol=0.5)
