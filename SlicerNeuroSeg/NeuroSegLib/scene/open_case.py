"""A case in the scene: its scans, views and overlays, and the label under review."""

from typing import Any

import numpy as np

from NeuroSegLib.client.case_records import LabelVersion, Matrix
from NeuroSegLib.client.inference_records import InferenceResult, LabelDefinition
from NeuroSegLib.errors import UserError
from NeuroSegLib.host import Host
from NeuroSegLib.images import Geometry, Image
from NeuroSegLib.review.case_download import SEQUENCE_NAMES, CaseDownload, format_case_title
from NeuroSegLib.review.comparison import DIFFERENCE_LABELS, VersionComparison, compare_labels
from NeuroSegLib.review.label_origin import LabelOrigin
from NeuroSegLib.review.slice_profile import SliceProfile
from NeuroSegLib.scene import volumes
from NeuroSegLib.scene.edit_session import LabelEditSession
from NeuroSegLib.scene.segmentation import LabelSegmentation
from NeuroSegLib.scene.views import SliceViews

PROBABILITY_OVERLAY = "Tumour probability"
ANATOMY_OVERLAY = "Anatomy"
GRAD_CAM_OVERLAY = "Slice classifier heat map"


class OpenCase:
    def __init__(self, host: Host, server_address: str, download: CaseDownload) -> None:
        self._scene = host.scene
        self.server_address = server_address
        self.id = download.case_id
        self.name = download.name or download.case_id
        self.title = format_case_title(self.id, self.name)
        self.history = download.history
        self.scan_set = download.scan_set
        self.stale_version_numbers = download.stale_version_numbers
        self.skipped_checks = download.skipped_checks
        self.scan_nodes: dict[str, Any] = {}
        self._original_affines: dict[str, np.ndarray] = {}
        for sequence, scan in download.scans.items():
            node_name = f"{self.name} {SEQUENCE_NAMES.get(sequence, sequence)}"
            self.scan_nodes[sequence] = volumes.add_scan_node(host.scene, node_name, scan)
            self._original_affines[sequence] = scan.geometry.affine
        reference_sequence = next(iter(download.scans))
        self.reference_node = self.scan_nodes[reference_sequence]
        self.geometry = download.scans[reference_sequence].geometry
        self.views = SliceViews(
            host.scene, host.application_logic, list(self.scan_nodes.values()), self.geometry
        )
        self.session: LabelEditSession | None = None
        self.overlay_name: str | None = None
        self.comparison: VersionComparison | None = None
        self.uncertain_voxel_indices: list[int] = []  # in the order of the next visits
        self.slice_profile: SliceProfile | None = None
        self._overlay_nodes: list[Any] = []  # a volume node, and any colour table of its own
        self._difference_segmentation: LabelSegmentation | None = None
        self.align_sequences(download.registration_matrices)

    @property
    def shows_stale_label(self) -> bool:
        return self.session is not None and self.session.origin.scan_set != self.scan_set

    @property
    def result(self) -> InferenceResult | None:
        """The inference result that the label under review started from."""
        return self.session.origin.result if self.session else None

    def align_sequences(self, registration_matrices: dict[str, Matrix]) -> None:
        """Transform each sequence by its matrix, so that it is displayed as the model saw it."""
        for sequence in registration_matrices.keys() & self.scan_nodes.keys():
            affine = np.array(registration_matrices[sequence]) @ self._original_affines[sequence]
            volumes.set_affine(self.scan_nodes[sequence], affine)

    def get_version(self, number: int | None) -> LabelVersion | None:
        return next((version for version in self.history if version["number"] == number), None)

    def get_head_version(self, scheme: str) -> LabelVersion | None:
        """Return the newest version in `scheme` that a person made on the current scans."""
        for version in reversed(self.history):
            is_saved_label = version["action"] != "conflict" and version["status"] != "prediction"
            if version["scheme"] == scheme and is_saved_label and not version["is_stale"]:
                return version
        return None

    def create_session(self, origin: LabelOrigin) -> LabelEditSession:
        """Replace the label under review with an empty one."""
        self.hide_difference()
        if self.session:
            self.session.remove_nodes()
        self.uncertain_voxel_indices = []
        self.session = LabelEditSession(self._scene, self.name, self.geometry, origin)
        segmentation_node = self.session.segmentation.node
        segmentation_node.SetReferenceImageGeometryParameterFromVolumeNode(self.reference_node)
        return self.session

    def validate_label_geometry(self, geometry: Geometry) -> None:
        if not geometry.is_close_to(self.geometry):
            raise UserError(
                "That label does not have the size and position of the open scans. "
                "Open the case again."
            )

    def show_overlay(
        self, name: str, image: Image, label_definitions: list[LabelDefinition] | None = None
    ) -> None:
        """Display `image` over the scans, as a label map if `label_definitions` is given."""
        self.hide_overlay()
        node_name = f"{self.name} {name}"
        if label_definitions:
            nodes = volumes.add_label_map_nodes(self._scene, node_name, image, label_definitions)
        else:
            if image.voxels.dtype.kind == "u":  # Class indices are displayed as grey levels.
                grey_levels = image.voxels.astype(np.float32) / max(1, image.voxels.max())
                image = Image(grey_levels, image.geometry)
            is_heat_map = name in (PROBABILITY_OVERLAY, GRAD_CAM_OVERLAY)
            node = volumes.add_scalar_map_node(
                self._scene,
                node_name,
                image,
                colour_table="Iron" if is_heat_map else "Grey",
                min_visible_value=0.05 if is_heat_map else 1e-6,
            )
            nodes = [node]
        self.overlay_name = name
        self._overlay_nodes = nodes
        self.views.set_overlay(nodes[0])

    def hide_overlay(self) -> None:
        self.views.set_overlay(None)
        self._remove_from_scene(self._overlay_nodes)
        self.overlay_name = None
        self._overlay_nodes = []

    def show_difference(self, version_number: int, previous_label: Image) -> None:
        """Display how the label under review differs from `previous_label`."""
        assert self.session
        self.validate_label_geometry(previous_label.geometry)
        self.hide_difference()
        self.session.collect_manual_edits()
        difference_map, region_changes = compare_labels(
            self.session.edit_state.label_map, previous_label, self.session.origin.label_definitions
        )
        segmentation = LabelSegmentation(
            self._scene, f"{self.name} difference", self.geometry, DIFFERENCE_LABELS
        )
        segmentation.node.SetHideFromEditors(True)
        segmentation.write_label_map(difference_map)
        self._difference_segmentation = segmentation
        self._style_difference(is_visible=True)
        self.comparison = VersionComparison(version_number, region_changes)

    def hide_difference(self) -> None:
        if self._difference_segmentation:
            self._difference_segmentation.remove_node()
        self._difference_segmentation = None
        self.comparison = None

    def set_listed(self, is_listed: bool) -> None:
        """Set whether Slicer lists the case's nodes in selectors, and counts them as modified."""
        nodes = [*self.scan_nodes.values(), *self._overlay_nodes[:1]]
        if self.session:
            nodes.append(self.session.segmentation.node)
        for node in nodes:
            node.SetHideFromEditors(not is_listed)

    def set_visible(self, is_visible: bool) -> None:
        """Show the case's views, or restore the user's."""
        self.views.set_visible(is_visible)
        self._style_difference(is_visible)

    def remove_nodes(self) -> None:
        self.views.set_visible(False)
        self.hide_difference()
        if self.session:
            self.session.remove_nodes()
        self._remove_from_scene([*self._overlay_nodes, *self.scan_nodes.values()])

    def _style_difference(self, is_visible: bool) -> None:
        if self._difference_segmentation:
            self._difference_segmentation.set_style(
                is_visible=is_visible, fill_opacity=0.6, contour_width=1
            )

    def _remove_from_scene(self, nodes: list[Any]) -> None:
        for node in nodes:
            if node.GetScene():
                self._scene.RemoveNode(node)
