"""The Segment tab, against a real server."""

import shutil

import nibabel as nib
import numpy as np
import slicer
import vtk

from panel_fixtures import SHIFT_MM
from pythonqt import unwrap
from user_files import read_voxels, run_neuroseg


def test_cancelling_stops_the_job_and_representations_overlay(
    start_slicer, start_server, heads, tmp_path
):
    server = start_server(shutil.copytree(heads / "oblique", tmp_path / "studies" / "o").parent)
    reviewer = start_slicer()
    reviewer.connect_to_server(server.url)
    reviewer.open_case("o")
    reviewer.click_button("segment", "segmentButton", until=lambda: server.get_json("/api/v1/jobs"))
    reviewer.click_button("segment", "cancelButton")
    reviewer.wait_for_tasks(
        until=lambda: server.get_json("/api/v1/jobs")[0]["state"] == "cancelled"
    )
    assert reviewer.controller.case.session is None
    overlay_box = reviewer.main.segment_panel.ui.overlayComboBox
    overlay_box.currentText = "cmyd: D"
    overlay_box.qt_object.activated.emit(overlay_box.currentIndex)
    reviewer.wait_for_tasks()
    run_neuroseg("represent", "cmyd", heads / "oblique", "-o", tmp_path / "cmyd.nii")
    overlay_voxels = slicer.util.arrayFromVolume(
        slicer.util.getNode("o cmyd: D", scene=reviewer.host.scene)
    )
    assert np.array_equal(overlay_voxels.T, read_voxels(tmp_path / "cmyd.nii")[..., 3])


def test_slice_scores_locate_tumour_without_changing_label(
    start_slicer, start_server, brats_directory, tmp_path
):
    ignored_files = shutil.ignore_patterns("*t1c*", "*flair*", "*seg*")
    shutil.copytree(brats_directory, tmp_path / "studies" / "plain", ignore=ignored_files)
    server = start_server(tmp_path / "studies")
    reviewer = start_slicer()
    assert (
        server.get_json("/info/")["models"]["glioma-noncontrast-slices"]["type"] == "classification"
    )
    reviewer.connect_to_server(server.url)
    reviewer.open_case("plain")
    ui = reviewer.main.segment_panel.ui
    case = reviewer.controller.case
    assert ui.modelComboBox.currentText == "glioma-noncontrast"
    reviewer.click_button("segment", "scoreSlicesButton")
    assert (case.session, server.get_label_history("plain")) == (None, [])
    assert unwrap(ui.sliceProfileLabel).pixmap().width() > 100
    reviewer.click_button("segment", "nextSuspiciousSliceButton")
    assert ui.overlayComboBox.currentText == "Slice classifier heat map"
    truth = nib.load(next(brats_directory.glob("*seg*")))
    position = [case.views.slice_nodes[0].GetSliceToRAS().GetElement(row, 3) for row in range(4)]
    assert truth.dataobj[tuple(np.linalg.solve(truth.affine, position)[:3].round().astype(int))]
    ui.sliceSlider.value = 0
    assert reviewer.message.startswith(f"Slice {case.slice_profile.scores[0]['index']}: ")
    reviewer.click_button("segment", "segmentButton")
    assert [definition["name"] for definition in case.session.origin.label_definitions] == [
        "whole tumour"
    ]
    assert reviewer.export_label().sum() > 0.8 * np.count_nonzero(truth.dataobj)


def test_displaced_sequence_is_shown_registered(start_slicer, start_server, studies, heads):
    def get_flair_offset_mm():
        matrices = {name: vtk.vtkMatrix4x4() for name in ("flair", "t1c")}
        for name, matrix in matrices.items():
            reviewer.controller.case.scan_nodes[name].GetIJKToRASMatrix(matrix)
        return round(matrices["flair"].GetElement(0, 3) - matrices["t1c"].GetElement(0, 3), 1)

    shutil.copytree(heads / "moved", studies / "moved")
    reviewer = start_slicer()
    reviewer.connect_to_server(start_server(studies).url)
    reviewer.open_case("moved")
    assert get_flair_offset_mm() == SHIFT_MM
    reviewer.click_button("segment", "segmentButton")
    assert get_flair_offset_mm() == 0
    answers = ["Discard"] if reviewer.controller.session.is_modified else []
    reviewer.open_case("a", *answers)
    reviewer.open_case("moved")
    assert get_flair_offset_mm() == 0
