"""The Cases tab, against a real server."""

import numpy as np
import slicer
from scipy.spatial.transform import Rotation

from NeuroSegLib.client import transport
from servers import AFFINE, create_label


def test_next_case_and_search(start_slicer, server):
    reviewer = start_slicer()
    reviewer.connect_to_server("nowhere voxel all://", fails=True)
    reviewer.connect_to_server(server.url.removeprefix("http://") + "/")
    ui = reviewer.main.cases_panel.ui
    server.save_label("a", create_label(), 0)
    reviewer.click_button("cases", "nextButton")
    assert reviewer.main.ui.headingLabel.text == "b"
    layers = [
        reviewer.host.application_logic.GetSliceLogic(view).GetSliceCompositeNode()
        for view in reviewer.controller.case.views.slice_nodes
    ]
    names = [
        reviewer.host.scene.GetNodeByID(node.GetBackgroundVolumeID()).GetName() for node in layers
    ]
    assert names == ["b T1c", "b T1", "b T2", "b FLAIR"]
    assert all(node.GetLinkedControl() for node in layers)
    ui.searchLineEdit.text = "A"
    reviewer.wait_for_tasks()
    assert reviewer.get_rows(ui.caseTable) == [["a", "T1 T1c T2 FLAIR", "submitted"]]


def test_scene_volumes_are_sent_as_shown_and_only_with_consent(start_slicer, server, monkeypatch):
    monkeypatch.setattr(transport, "is_loopback_host", lambda _: False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    reviewer = start_slicer()
    transform_matrix = np.eye(4)
    scene = reviewer.host.scene
    ui = reviewer.main.cases_panel.ui
    transform_matrix[:3, :3], transform_matrix[:3, 3] = (
        Rotation.from_euler("y", 30, degrees=True).as_matrix(),
        (5, 6, 7),
    )
    volume = slicer.util.addVolumeFromArray(create_label().T.astype("i2"), AFFINE, "mine")
    transform = scene.AddNewNodeByClass("vtkMRMLLinearTransformNode")
    slicer.util.updateTransformMatrixFromArray(transform, transform_matrix)
    volume.SetAndObserveTransformNodeID(transform.GetID())
    reviewer.connect_to_server(server.url, "Connect anyway")
    ui.caseNameLineEdit.text, ui.t2ComboBox.currentText = "new #1 50%", "mine"
    reviewer.click_button("cases", "uploadVolumesButton", "Cancel")
    assert server.list_case_ids() == ["a", "b"]
    reviewer.click_button("cases", "uploadVolumesButton", "Send them")
    case = reviewer.controller.case
    assert (case.id, list(case.scan_nodes), len(case.views.slice_nodes)) == (
        "new #1 50%",
        ["t2"],
        3,
    )
    assert np.allclose(case.geometry.affine, transform_matrix @ AFFINE)
    assert np.array_equal(slicer.util.arrayFromVolume(case.reference_node).T, create_label())
    assert volume.GetTransformNodeID() == transform.GetID()
    reviewer.click_button("segment", "emptyLabelButton")
    reviewer.click_button("review", "saveDraftButton")  # without asking again
