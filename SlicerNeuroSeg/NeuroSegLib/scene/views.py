"""The slice views of an open case."""

from typing import Any, NamedTuple

import numpy as np
from vtkmodules.vtkCommonMath import vtkMatrix4x4

from NeuroSegLib.images import Geometry
from NeuroSegLib.scene.layout import CaseLayout

_PLANE_NAMES = ("Sagittal", "Coronal", "Axial")
_VIEW_GROUP = 73
_CLOSE_UP_MM = 220


class _ViewPose(NamedTuple):
    slice_to_ras: Any
    origin: tuple[float, ...]
    height_mm: float


class SliceViews:
    """Linked views of each sequence in the acquisition plane, or three planes of a single scan."""

    def __init__(
        self, scene: Any, application_logic: Any, scan_nodes: list[Any], geometry: Geometry
    ) -> None:
        """`scan_nodes` lists the reference scan first, and `geometry` is that scan's."""
        self._application_logic = application_logic
        self._scan_nodes = scan_nodes
        acquisition_plane = int(np.argmax(np.abs(geometry.affine[:3, geometry.slice_axis])))
        self._background_nodes = scan_nodes
        planes = [acquisition_plane] * len(scan_nodes)
        if len(scan_nodes) == 1:
            self._background_nodes = scan_nodes * 3
            planes += [plane for plane in (2, 1, 0) if plane != acquisition_plane]
        self._layout = CaseLayout(scene, len(planes))
        self._overlay_node: Any = None
        self._hidden_poses: list[_ViewPose] = []
        self._fitted_sizes: list[tuple[int, ...]] = []
        self._fitted_heights_mm: list[float] = []
        self._attach_views()
        for node, plane in zip(self.slice_nodes, planes, strict=True):
            node.SetOrientation(_PLANE_NAMES[plane])
            node.RotateToVolumePlane(scan_nodes[0])  # Painting on oblique slices leaves stripes.
        self._fit_views()
        centre_voxel = [length // 2 for length in geometry.shape]
        self._centre_views(geometry.affine[:3] @ [*centre_voxel, 1])
        self._set_linked(True)

    @property
    def last_modified_time(self) -> int:
        return max(node.GetMTime() for node in self.slice_nodes)

    def set_visible(self, is_visible: bool) -> None:
        """Show these views as they were left, or restore the user's layout and settings."""
        if is_visible == self._layout.is_active:
            return
        if is_visible:
            self._attach_views()
            for node, pose in zip(self.slice_nodes, self._hidden_poses, strict=True):
                _set_pose(node, pose)
            self._set_linked(True)
            return
        self._hidden_poses = [_get_pose(node) for node in self.slice_nodes]
        self._set_linked(False)
        for composite_node in self._composite_nodes:
            composite_node.SetBackgroundVolumeID(None)
            composite_node.SetForegroundVolumeID(None)
            composite_node.SetLabelVolumeID(None)
            composite_node.SetDoPropagateVolumeSelection(True)
        self._layout.restore_user_layout()

    def refit_if_resized(self) -> None:
        """Fit the scans again after Qt has resized a view, unless the user has zoomed.

        Qt sizes views after a layout change has returned. Slicer then keeps the height of the
        field of view, and crops its width.
        """
        if not self._layout.is_active or self._get_sizes() == self._fitted_sizes:
            return
        if np.allclose(self._get_heights_mm(), self._fitted_heights_mm):
            self._fit_views()
        self._fitted_sizes = self._get_sizes()

    def set_overlay(self, node: Any) -> None:
        self._overlay_node = node
        if not self._layout.is_active:
            return
        is_label_map = bool(node and node.IsA("vtkMRMLLabelMapVolumeNode"))
        for composite_node in self._composite_nodes:
            composite_node.SetLabelVolumeID(node.GetID() if is_label_map else None)
            composite_node.SetForegroundVolumeID(
                node.GetID() if node and not is_label_map else None
            )
            composite_node.SetLabelOpacity(0.35)
            composite_node.SetForegroundOpacity(0.5)

    def jump_to_position(self, position: np.ndarray) -> None:
        """Centre the views on the RAS `position`, zoom in, and show the crosshair there."""
        self._centre_views(position)
        for node in self.slice_nodes:
            if min(node.GetFieldOfView()[:2]) > _CLOSE_UP_MM:
                _zoom_view(node, _CLOSE_UP_MM)
        self._layout.show_crosshair(position.tolist())

    def _centre_views(self, position: np.ndarray) -> None:
        for node in self.slice_nodes:
            node.JumpSliceByCentering(*position.tolist())

    def _attach_views(self) -> None:
        self.slice_nodes = self._layout.activate_layout()
        logics = map(self._application_logic.GetSliceLogic, self.slice_nodes)
        self._composite_nodes = [logic.GetSliceCompositeNode() for logic in logics]
        self._set_linked(False)
        for node, composite_node, scan_node in zip(
            self.slice_nodes, self._composite_nodes, self._background_nodes, strict=True
        ):
            node.SetViewGroup(_VIEW_GROUP)
            composite_node.SetBackgroundVolumeID(scan_node.GetID())
            # Loading a volume must not replace the scan, and a saved scene must not keep this.
            composite_node.SetDoPropagateVolumeSelection(False)
            composite_node.SetSaveWithScene(False)
        self.set_overlay(self._overlay_node)

    def _set_linked(self, is_linked: bool) -> None:
        for composite_node in self._composite_nodes:
            composite_node.SetLinkedControl(is_linked)
            composite_node.SetHotLinkedControl(is_linked)

    def _fit_views(self) -> None:
        """Fit each field of view to the reference scan, without moving the slice."""
        for node in self.slice_nodes:
            pose = _get_pose(node)
            logic = self._application_logic.GetSliceLogic(node)
            logic.FitSliceToVolume(self._scan_nodes[0], *node.GetDimensions()[:2])
            _set_pose(node, pose._replace(origin=(0, 0, 0), height_mm=node.GetFieldOfView()[1]))
        if len(self._scan_nodes) > 1:  # All sequences get the same scale.
            widest_mm = max(min(node.GetFieldOfView()[:2]) for node in self.slice_nodes)
            for node in self.slice_nodes:
                _zoom_view(node, widest_mm)
        self._fitted_sizes = self._get_sizes()
        self._fitted_heights_mm = self._get_heights_mm()

    def _get_sizes(self) -> list[tuple[int, ...]]:
        return [node.GetDimensions() for node in self.slice_nodes]

    def _get_heights_mm(self) -> list[float]:
        return [node.GetFieldOfView()[1] for node in self.slice_nodes]


def _get_pose(node: Any) -> _ViewPose:
    slice_to_ras = vtkMatrix4x4()
    slice_to_ras.DeepCopy(node.GetSliceToRAS())
    return _ViewPose(slice_to_ras, node.GetXYZOrigin(), node.GetFieldOfView()[1])


def _set_pose(node: Any, pose: _ViewPose) -> None:
    width, height, depth = node.GetFieldOfView()
    node.SetFieldOfView(pose.height_mm * width / height, pose.height_mm, depth)
    node.GetSliceToRAS().DeepCopy(pose.slice_to_ras)
    node.SetXYZOrigin(*pose.origin)
    node.UpdateMatrices()


def _zoom_view(node: Any, field_of_view_mm: float) -> None:
    """Set the field of view to `field_of_view_mm` along the view's shorter side."""
    width, height, depth = node.GetFieldOfView()
    scale = field_of_view_mm / min(width, height)
    node.SetFieldOfView(width * scale, height * scale, depth)
