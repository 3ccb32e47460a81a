"""A test of the scene logic that users can run inside Slicer, without a server."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import slicer
from vtkmodules.vtkCommonCore import VTK_UNSIGNED_CHAR

from NeuroSegLib.client.inference_records import Candidate, LabelDefinition
from NeuroSegLib.host import Host
from NeuroSegLib.images import Geometry, Image
from NeuroSegLib.review.candidates import CandidateSet
from NeuroSegLib.review.case_download import CaseDownload
from NeuroSegLib.review.drafts import DraftStore
from NeuroSegLib.review.label_origin import LabelOrigin
from NeuroSegLib.scene.open_case import OpenCase

_OBLIQUE_AFFINE = np.array([[0, -1.6, 0.6, 10], [0, 1.2, 0.8, -20], [3, 0, 0, 30], [0, 0, 0, 1]])
_LABEL: LabelDefinition = {"value": 1, "name": "whole tumour", "colour": [255, 205, 60]}
_PEAK_INDICES = (600, 3000)


def run_self_test(host: Host) -> None:
    """Raise AssertionError on a failure. The user's nodes in the scene are not changed."""
    geometry = Geometry((12, 30, 20), _OBLIQUE_AFFINE)
    voxels = np.arange(geometry.voxel_count, dtype=np.int16)
    scan = Image.from_nrrd(Image(voxels, geometry).to_nrrd())
    assert scan.geometry.is_close_to(geometry), "The NRRD round trip changed the geometry."
    case = OpenCase(host, "self-test", CaseDownload("Self-test", {"t2": scan}))
    try:
        _check_editing(case)
        _check_navigation(case)
    finally:
        case.remove_nodes()


def _check_editing(case: OpenCase) -> None:
    session = case.create_session(LabelOrigin("whole-tumour", [_LABEL]))
    node = session.segmentation.node
    session.load_label(_create_candidates(voxel_count=2))
    session.decide_candidates([0], accept=False)
    assert _export_voxel_indices(node, case) == [3000, 3001], "A rejected candidate is displayed."

    painted_voxel = (5, 5, 5)
    _paint_voxel(node, case.geometry, painted_voxel)
    session.set_candidates(_create_candidates(voxel_count=3))
    painted_index = int(np.ravel_multi_index(painted_voxel, case.geometry.shape, order="F"))
    expected_indices = [painted_index, 3000, 3001, 3002]
    assert _export_voxel_indices(node, case) == expected_indices, "A new threshold lost edits."

    with TemporaryDirectory() as directory:
        draft_store = DraftStore(Path(directory))
        draft_store.write_draft(case.server_address, case.id, session.create_draft())
        session = case.create_session(session.origin)
        session.load_draft(draft_store.read_draft(case.server_address, case.id))
    resumed_indices = np.flatnonzero(session.export_label().voxels).tolist()
    assert resumed_indices == expected_indices, "A local draft lost edits."


def _check_navigation(case: OpenCase) -> None:
    position = case.geometry.map_index_to_ras(3000)
    case.views.jump_to_position(position)
    for slice_node in case.views.slice_nodes:
        centre = [slice_node.GetSliceToRAS().GetElement(row, 3) for row in range(3)]
        assert np.allclose(centre, position), "A view did not jump to the requested position."


def _create_candidates(voxel_count: int) -> CandidateSet:
    """Return a candidate of `voxel_count` consecutive voxels at each of `_PEAK_INDICES`."""
    candidates = [
        Candidate(
            id=candidate_id,
            volume_ml=1,
            centroid=[0, 0, 0],
            region="head",
            confidence=1,
            score=None,
            accepted=True,
            peak=peak_index,
        )
        for candidate_id, peak_index in enumerate(_PEAK_INDICES, 1)
    ]
    voxel_indices = np.add.outer(_PEAK_INDICES, np.arange(voxel_count)).ravel()
    return CandidateSet(
        threshold=1 / voxel_count,
        candidates=candidates,
        voxel_counts=np.full(len(candidates), voxel_count),
        voxel_indices=voxel_indices,
        voxel_labels=np.ones(len(voxel_indices), np.uint8),
    )


def _export_voxel_indices(segmentation_node: Any, case: OpenCase) -> list[int]:
    """Return the indices of the labelled voxels, as Slicer's own export computes them."""
    scene = segmentation_node.GetScene()
    label_map_node = scene.AddNewNodeByClass("vtkMRMLLabelMapVolumeNode")
    logic = slicer.vtkSlicerSegmentationsModuleLogic
    logic.ExportVisibleSegmentsToLabelmapNode(
        segmentation_node, label_map_node, case.reference_node
    )
    voxel_indices = np.flatnonzero(slicer.util.arrayFromVolume(label_map_node)).tolist()
    scene.RemoveNode(label_map_node)
    return voxel_indices


def _paint_voxel(segmentation_node: Any, geometry: Geometry, voxel: tuple[int, int, int]) -> None:
    brush = slicer.vtkOrientedImageData()
    brush.SetImageToWorldMatrix(slicer.util.vtkMatrixFromArray(geometry.affine))
    brush.SetExtent(np.repeat(voxel, 2).tolist())
    brush.AllocateScalars(VTK_UNSIGNED_CHAR, 1)
    brush.SetScalarComponentFromFloat(*voxel, 0, 1)
    segment_id = segmentation_node.GetSegmentation().GetNthSegmentID(0)
    logic = slicer.vtkSlicerSegmentationsModuleLogic
    logic.SetBinaryLabelmapToSegment(brush, segmentation_node, segment_id, logic.MODE_MERGE_MAX)
