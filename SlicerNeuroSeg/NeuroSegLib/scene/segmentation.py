"""A segmentation node that displays a label map, and returns it after the reviewer's edits."""

from typing import Any

import numpy as np
import slicer
from vtkmodules.vtkCommonCore import VTK_UNSIGNED_CHAR, reference

from NeuroSegLib.client.inference_records import LabelDefinition
from NeuroSegLib.errors import UserError
from NeuroSegLib.images import Geometry
from NeuroSegLib.scene.volumes import exclude_from_saving, get_voxel_view

_LABELMAP = "Binary labelmap"
_SURFACE = "Closed surface"
_LABEL_VALUE_TAG = "NeuroSeg.value"
_TERMINOLOGY_TEMPLATE = (
    "Segmentation category and type - DICOM master list"
    "~SCT^49755003^Morphologically Altered Structure~{}~^^"
    "~Anatomic codes - DICOM master list~^^~^^"
)


class LabelSegmentation:
    """Its segments share one labelmap of the whole image, so single voxels change quickly.

    A segment that the reviewer adds under a name outside the label scheme is a custom segment.
    """

    def __init__(
        self, scene: Any, name: str, geometry: Geometry, label_definitions: list[LabelDefinition]
    ) -> None:
        """`label_definitions` lists the outermost label first."""
        self._scene = scene
        self._geometry = geometry
        self._label_definitions = label_definitions
        self.node = scene.AddNewNodeByClass("vtkMRMLSegmentationNode", name)
        self.node.CreateDefaultDisplayNodes()
        exclude_from_saving(self.node)
        self._segmentation = self.node.GetSegmentation()
        converter = slicer.vtkSegmentationConverter
        self._segmentation.SetConversionParameter(
            converter.GetReferenceImageGeometryParameterName(),
            converter.SerializeImageGeometry(self._create_reference_image()),
        )
        self._shared_image: Any = None  # None once the Segment Editor may have replaced it
        self._synchronised_signature: list[object] = []
        self._applied_style: object = None

    @property
    def was_edited(self) -> bool:
        """Whether the segments have changed since the label map was last written or read."""
        return self._compute_signature() != self._synchronised_signature

    def get_outermost_segment_id(self) -> str:
        """Return the id of the first label's segment, or "" if the user has deleted it."""
        segments = self._group_segments_by_value().get(self._label_definitions[0]["value"])
        return self._get_segment_id(segments[0]) if segments else ""

    def write_label_map(
        self, label_map: np.ndarray, changed_indices: np.ndarray | None = None
    ) -> None:
        """Display `label_map`. If `changed_indices` is given, only those voxels have changed."""
        had_surface = self._segmentation.ContainsRepresentation(_SURFACE)
        if self.node.GetScene() is None:  # The user deleted the node in another module.
            self._scene.AddNode(self.node).CreateDefaultDisplayNodes()
            exclude_from_saving(self.node)
        if changed_indices is None or self._shared_image is None or self.was_edited:
            self._replace_label_map(label_map)
        elif len(changed_indices):
            get_voxel_view(self._shared_image)[changed_indices] = label_map[changed_indices]
            self._shared_image.GetPointData().GetScalars().Modified()
            self._shared_image.Modified()
        if had_surface:
            self.node.CreateClosedSurfaceRepresentation()
        self._synchronised_signature = self._compute_signature()

    def read_label_map(self) -> np.ndarray:
        """Return the label map. Where segments overlap, the inner label takes precedence."""
        if self._segmentation.GetSourceRepresentationName() != _LABELMAP:
            raise UserError("The segmentation is no longer a binary labelmap. Convert it back.")
        label_map = np.zeros(self._geometry.voxel_count, np.uint8)
        segments_by_value = self._group_segments_by_value()
        for label in self._label_definitions:
            for segment in segments_by_value.get(label["value"], []):
                label_map[self._find_voxel_indices(segment)] = label["value"]
        self._synchronised_signature = self._compute_signature()
        self._shared_image = None
        return label_map

    def read_custom_segments(self) -> dict[str, np.ndarray]:
        """Return the voxel indices of each non-empty custom segment, by its name."""
        indices_by_name: dict[str, np.ndarray] = {}
        for segment in self._group_segments_by_value().get(None, []):
            name = segment.GetName()
            indices = self._find_voxel_indices(segment)
            if len(indices):
                indices_by_name[name] = np.union1d(indices_by_name.get(name, indices), indices)
        return indices_by_name

    def add_custom_segment(self, name: str, voxel_indices: np.ndarray) -> None:
        image = self._allocate_image()
        get_voxel_view(image)[:] = 0
        get_voxel_view(image)[voxel_indices] = 1
        segment = slicer.vtkSegment()
        segment.SetName(name)
        segment.AddRepresentation(_LABELMAP, image)
        self._segmentation.AddSegment(segment)

    def set_style(
        self, *, is_visible: bool = True, fill_opacity: float = 0, contour_width: int = 2
    ) -> None:
        """Apply a style. Repeating one preserves what the user has set in other modules."""
        display_node = self.node.GetDisplayNode()
        style = (display_node, is_visible, fill_opacity, contour_width)
        if display_node and style != self._applied_style:
            self._applied_style = style
            display_node.SetVisibility(is_visible)
            display_node.SetVisibility2DFill(fill_opacity > 0)
            display_node.SetOpacity2DFill(fill_opacity)
            display_node.SetSliceIntersectionThickness(contour_width)

    def remove_node(self) -> None:
        if self.node.GetScene():
            self._scene.RemoveNode(self.node)

    def _replace_label_map(self, label_map: np.ndarray) -> None:
        self._shared_image = self._allocate_image()
        get_voxel_view(self._shared_image)[:] = label_map
        segments_by_value = self._group_segments_by_value()
        # A custom segment that shared the previous image would keep a copy of its voxels.
        for segment in segments_by_value.get(None, []):
            self._segmentation.SeparateSegmentLabelmap(self._get_segment_id(segment))
        for label in self._label_definitions:
            segment, *duplicates = segments_by_value.get(label["value"]) or [_create_segment(label)]
            for duplicate in duplicates:
                self._segmentation.RemoveSegment(self._get_segment_id(duplicate))
            segment.SetLabelValue(label["value"])
            segment.AddRepresentation(_LABELMAP, self._shared_image)
            if label["value"] not in segments_by_value:
                self._segmentation.AddSegment(segment)
        self._shared_image.Modified()

    def _group_segments_by_value(self) -> dict[int | None, list[Any]]:
        """Group the segments by label value, and the custom segments under None.

        A segment has the value of the label with its name, or else the value it was created with.
        """
        value_by_name = {
            label["name"].casefold(): label["value"] for label in self._label_definitions
        }
        segments_by_value: dict[int | None, list[Any]] = {}
        for segment in self._list_segments():
            tag = reference("")
            tagged_value = int(str(tag)) if segment.GetTag(_LABEL_VALUE_TAG, tag) else None
            value = value_by_name.get(segment.GetName().strip().casefold(), tagged_value)
            if value not in value_by_name.values():
                value = None
            segments_by_value.setdefault(value, []).append(segment)
        return segments_by_value

    def _find_voxel_indices(self, segment: Any) -> np.ndarray:
        """Return the flat indices of the voxels of `segment` that lie inside the geometry."""
        image = segment.GetRepresentation(_LABELMAP)
        if image is None or image.IsEmpty():
            return np.zeros(0, int)
        resampler = slicer.vtkOrientedImageDataResample
        reference_image = self._create_reference_image()
        if not resampler.DoGeometriesMatch(image, reference_image):
            resampled_image = slicer.vtkOrientedImageData()
            resampler.ResampleOrientedImageToReferenceOrientedImage(
                image, reference_image, resampled_image
            )
            image = resampled_image
        extent_indices = np.flatnonzero(get_voxel_view(image) == segment.GetLabelValue())
        coordinates = np.array(np.unravel_index(extent_indices, image.GetDimensions(), order="F"))
        coordinates += np.array(image.GetExtent()[::2])[:, None]
        shape = np.array(self._geometry.shape)[:, None]
        is_inside = ((coordinates >= 0) & (coordinates < shape)).all(axis=0)
        strides = np.cumprod([1, *self._geometry.shape[:2]])[:, None]
        return (strides * coordinates).sum(axis=0)[is_inside]

    def _list_segments(self) -> list[Any]:
        segment_count = self._segmentation.GetNumberOfSegments()
        return [self._segmentation.GetNthSegment(index) for index in range(segment_count)]

    def _get_segment_id(self, segment: Any) -> str:
        return self._segmentation.GetSegmentIdBySegment(segment)

    def _compute_signature(self) -> list[object]:
        signature: list[object] = []
        for segment in self._list_segments():
            image = segment.GetRepresentation(_LABELMAP)
            modified_time = image.GetMTime() if image else None
            signature.append((segment.GetName(), segment.GetLabelValue(), modified_time))
        return signature

    def _create_reference_image(self) -> Any:
        """Return a vtkOrientedImageData that has the geometry, but no voxels."""
        image = slicer.vtkOrientedImageData()
        image.SetDimensions(self._geometry.shape)
        image.SetImageToWorldMatrix(slicer.util.vtkMatrixFromArray(self._geometry.affine))
        return image

    def _allocate_image(self) -> Any:
        image = self._create_reference_image()
        image.AllocateScalars(VTK_UNSIGNED_CHAR, 1)
        return image


def _create_segment(label: LabelDefinition) -> Any:
    segment = slicer.vtkSegment()
    segment.SetName(label["name"])
    segment.SetColor([channel / 255 for channel in label["colour"]])
    segment.SetTag(_LABEL_VALUE_TAG, str(label["value"]))
    if code := label.get("code"):
        terminology_entry = _TERMINOLOGY_TEMPLATE.format("^".join(code))
        segment.SetTag(segment.GetTerminologyEntryTagName(), terminology_entry)
    return segment
