"""What the module changes in the user's scene, and restores."""

import numpy as np
import pytest
import slicer
import vtk
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from NeuroSegLib import self_test
from NeuroSegLib.images import Geometry, Image
from NeuroSegLib.review.candidates import CandidateSet
from NeuroSegLib.review.case_download import CaseDownload
from NeuroSegLib.review.label_origin import LabelOrigin
from NeuroSegLib.scene.open_case import PROBABILITY_OVERLAY, OpenCase
from panel_fixtures import FIRST_BOX
from servers import AFFINE, SHAPE

USER_LAYOUT = slicer.vtkMRMLLayoutNode.SlicerLayoutOneUpYellowSliceView
LABELS = [
    {"value": 2, "name": "oedema", "colour": (255, 205, 60)},
    {"value": 1, "name": "necrotic", "colour": (90, 90, 255)},
]


@pytest.fixture
def reviewer(start_slicer):
    reviewer = start_slicer()
    get_layout_node(reviewer.host).SetViewArrangement(USER_LAYOUT)
    return reviewer


def get_layout_node(host):
    return host.scene.GetFirstNodeByClass("vtkMRMLLayoutNode")


def open_offline_case(reviewer, sequences=("t1", "t2"), geometry=None):
    """Open a case with an empty label, without a server."""
    geometry = geometry or Geometry(SHAPE, AFFINE)
    scans = {
        name: Image(np.arange(geometry.voxel_count, dtype=np.int16), geometry) for name in sequences
    }
    case = reviewer.controller.case = OpenCase(reviewer.host, "", CaseDownload("a", scans))
    case.create_session(LabelOrigin("glioma", LABELS, 0)).load_label(CandidateSet())
    reviewer.main.refresh_widgets()
    return case


def load_user_volume(host):
    """Add and select a volume, as Slicer's volume reader does."""
    volume = slicer.util.addVolumeFromArray(np.ones((5, 6, 7), np.int16), np.eye(4), "user")
    host.application_logic.GetSelectionNode().SetActiveVolumeID(volume.GetID())
    host.application_logic.PropagateVolumeSelection()
    return volume


def get_background_ids(host, views):
    logics = map(host.application_logic.GetSliceLogic, views)
    return [logic.GetSliceCompositeNode().GetBackgroundVolumeID() for logic in logics]


def get_poses(views):
    return [
        [*slicer.util.arrayFromVTKMatrix(view.GetSliceToRAS()).flat, *view.GetFieldOfView()[:2]]
        for view in views
    ]


def assert_user_volume_is_shown(host, expected_layout=USER_LAYOUT):
    volume = load_user_volume(host)
    assert get_layout_node(host).GetViewArrangement() == expected_layout
    views = slicer.util.getNodesByClass("vtkMRMLSliceNode", host.scene)
    assert set(get_background_ids(host, views)) == {volume.GetID()}
    assert host.scene.GetFirstNodeByClass("vtkMRMLCrosshairNode").GetCrosshairMode() == 0


def test_a_loaded_volume_is_shown_after_the_self_test(reviewer):
    self_test.run_self_test(reviewer.host)
    assert_user_volume_is_shown(reviewer.host)


@pytest.mark.parametrize("action", ["close_case", "close_scene", "leave_module", "shut_down"])
def test_a_loaded_volume_is_shown_after_a_case(reviewer, action):
    open_offline_case(reviewer).views.jump_to_position(np.zeros(3))
    assert get_layout_node(reviewer.host).GetViewArrangement() != USER_LAYOUT
    {
        "close_case": reviewer.controller.close_case,
        "close_scene": reviewer.host.scene.Clear,
        "leave_module": lambda: reviewer.main.set_entered(False),
        "shut_down": reviewer.main.shut_down,
    }[action]()
    reviewer.wait_for_tasks()
    assert_user_volume_is_shown(reviewer.host)


def test_a_layout_that_the_user_selects_during_a_case_is_kept(reviewer):
    open_offline_case(reviewer)
    four_up = slicer.vtkMRMLLayoutNode.SlicerLayoutFourUpView
    get_layout_node(reviewer.host).SetViewArrangement(four_up)
    reviewer.controller.close_case()
    assert_user_volume_is_shown(reviewer.host, four_up)


def test_returning_to_the_module_restores_the_views_of_the_case(reviewer):
    case = open_offline_case(reviewer)
    host = reviewer.host
    case.views.jump_to_position(case.geometry.map_index_to_ras(100))
    expected_poses = get_poses(case.views.slice_nodes)
    display = case.session.segmentation.node.GetDisplayNode()
    reviewer.main.set_entered(False)
    assert not display.GetVisibility()
    load_user_volume(host)
    self_test.run_self_test(host)
    reviewer.main.set_entered(True)
    load_user_volume(host)
    assert display.GetVisibility()
    assert get_background_ids(host, case.views.slice_nodes) == [
        node.GetID() for node in case.scan_nodes.values()
    ]
    assert np.allclose(get_poses(case.views.slice_nodes), expected_poses)


def test_a_saved_scene_holds_nothing_of_the_case(reviewer):
    case = open_offline_case(reviewer)
    scene = reviewer.host.scene
    case.show_overlay(
        "anatomy", Image(np.ones(case.geometry.voxel_count, np.uint8), case.geometry), LABELS
    )
    load_user_volume(reviewer.host)
    scene.SetSaveToXMLString(True)
    scene.Commit()
    assert 'name="user"' in scene.GetSceneXMLString()
    assert 'name="a ' not in scene.GetSceneXMLString()
    assert "<SegmentationDisplay" not in scene.GetSceneXMLString()


def test_exit_counts_only_the_users_nodes_as_modified_and_can_be_cancelled(reviewer):
    case = open_offline_case(reviewer)
    scene = reviewer.host.scene
    case.show_overlay(
        PROBABILITY_OVERLAY, Image(np.ones(case.geometry.voxel_count, np.float32), case.geometry)
    )
    reviewer.editor.paint_box("oedema", FIRST_BOX)
    reviewer.main.prepare_exit()
    assert not scene.GetStorableNodesModifiedSinceRead()
    assert not scene.GetModifiedSinceRead()
    volume = load_user_volume(reviewer.host)
    modified_nodes = vtk.vtkCollection()
    scene.GetStorableNodesModifiedSinceRead(modified_nodes)
    assert list(modified_nodes) == [volume]

    dialog = QDialog(reviewer.window, modal=True)
    dialog.show()
    QTest.qWait(60)
    assert get_layout_node(reviewer.host).GetViewArrangement() == USER_LAYOUT
    dialog.reject()
    reviewer.window.activateWindow()
    reviewer.wait_for_tasks(until=lambda: not case.reference_node.GetHideFromEditors())
    assert get_layout_node(reviewer.host).GetViewArrangement() != USER_LAYOUT
    assert np.count_nonzero(reviewer.export_label()) == 18


def test_the_outermost_segment_is_selected_for_each_new_label(reviewer):
    case = open_offline_case(reviewer)
    logic = reviewer.editor.logic
    assert logic.GetSegmentation().GetSegment(logic.GetCurrentSegmentID()).GetName() == "oedema"
    case.create_session(LabelOrigin("glioma", LABELS[::-1], 0)).load_label(CandidateSet())
    reviewer.main.refresh_widgets()
    assert logic.GetSegmentation().GetSegment(logic.GetCurrentSegmentID()).GetName() == "necrotic"


@pytest.mark.parametrize("sequences", [("t2",), ("t1", "t2")])
def test_views_are_fitted_after_a_resize_unless_the_user_has_zoomed(reviewer, sequences):
    def resize_views(width, height):
        for view in views:
            reviewer.host.application_logic.GetSliceLogic(view).ResizeSliceNode(width, height)
        reviewer.controller.process_background_work()

    views = open_offline_case(
        reviewer, sequences, Geometry((30, 30, 30), np.eye(4))
    ).views.slice_nodes
    expected_positions = [pose[:16] for pose in get_poses(views)]
    resize_views(200, 800)
    assert np.allclose([view.GetFieldOfView()[:2] for view in views], (30, 120))
    assert [pose[:16] for pose in get_poses(views)] == expected_positions
    views[0].SetFieldOfView(5, 20, 1)
    resize_views(400, 800)
    assert views[0].GetFieldOfView()[:2] == (10, 20)
