"""The Candidates tab, against a real server."""

import shutil

import numpy as np
import pytest
import slicer

from panel_helpers import (
    get_decisions,
)
from servers import Server, decode_nifti_response


def test_whole_body_candidate_review(start_slicer, body_demo_directory, tmp_path):
    studies = shutil.copytree(body_demo_directory / "studies", tmp_path / "studies")
    with Server(tmp_path, studies, "--model", body_demo_directory / "synthetic-pipeline") as server:
        reviewer = start_slicer()
        reviewer.connect_to_server(server.url)
        reviewer.open_case("synthetic-body-100")
        assert reviewer.main.segment_panel.ui.modelComboBox.currentText == "synthetic-pipeline"
        reviewer.click_button("segment", "segmentButton")
        ui = reviewer.main.candidates_panel.ui
        session = reviewer.controller.session
        predicted = decode_nifti_response(
            server.http.get(f"/api/v1/results/{session.origin.result['key']}/segmentation")
        )
        assert np.array_equal(reviewer.export_label(), predicted)
        assert (
            f"Tumour burden {predicted.sum() * session.geometry.voxel_volume_ml:.1f} mL: abdomen"
            in ui.burdenLabel.text
        )

        row = get_decisions(reviewer).index("filtered out")
        reviewer.click_row(ui.candidateTable, row)
        centre = reviewer.controller.case.views.slice_nodes[0].GetSliceToRAS()
        voxel = np.linalg.solve(
            session.geometry.affine, [*(centre.GetElement(i, 3) for i in range(3)), 1]
        )
        voxel = tuple(np.rint(voxel[:3]).astype(int))
        reviewer.press_key("a")
        assert (predicted[voxel], reviewer.export_label()[voxel]) == (0, 1)
        reviewer.press_key("u")
        assert np.array_equal(reviewer.export_label(), predicted)
        reviewer.press_key("n")
        assert get_decisions(reviewer)[ui.candidateTable.currentRow()] == "undecided"

        reviewer.click_button("candidates", "classifierCheckBox")
        ui.minimumVolumeSpinBox.value = 4.95  # from which the table shows 5.0
        rows = reviewer.get_rows(ui.candidateTable)
        assert {(float(row[1]) < 5, row[-1]) for row in rows} == {
            (True, "too small"),
            (False, "undecided"),
        }
        ui.candidateTable.horizontalHeader().qt_object.sectionClicked.emit(1)
        volumes = [float(row[1]) for row in reviewer.get_rows(ui.candidateTable)]
        assert volumes == sorted(volumes)
        reviewer.click_button("candidates", "highThresholdButton")
        assert any(row[4] for row in reviewer.get_rows(ui.candidateTable))
        reviewer.click_button("candidates", "rejectUndecidedButton")
        assert not reviewer.export_label().any()

        overlay_box = reviewer.main.segment_panel.ui.overlayComboBox
        for name, expected_maximum in ("Anatomy", 12), ("Tumour probability", 1):
            overlay_box.currentText = name
            overlay_box.qt_object.activated.emit(overlay_box.currentIndex)
            reviewer.wait_for_tasks()
            node = slicer.util.getNode(f"synthetic-body-100 {name}", scene=reviewer.host.scene)
            overlay_voxels = slicer.util.arrayFromVolume(node).T
            assert overlay_voxels.max() == pytest.approx(expected_maximum, abs=0.02)
        reviewer.click_button("review", "uncertainSliceButton")
        voxel = np.linalg.solve(
            session.geometry.affine, [*(centre.GetElement(i, 3) for i in range(3)), 1]
        )
        uncertainty = np.where(
            (overlay_voxels > 0.05) & (overlay_voxels < 0.95),
            overlay_voxels * (1 - overlay_voxels),
            0,
        )
        assert round(voxel[0]) == uncertainty.sum((1, 2)).argmax()
