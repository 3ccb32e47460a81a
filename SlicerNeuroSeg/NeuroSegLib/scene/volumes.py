"""Conversions between images and volume nodes."""

from typing import Any

import numpy as np
import slicer
from vtkmodules.util.numpy_support import numpy_to_vtk, vtk_to_numpy
from vtkmodules.vtkCommonDataModel import vtkImageData
from vtkmodules.vtkCommonMath import vtkMatrix4x4

from NeuroSegLib.client.inference_records import LabelDefinition
from NeuroSegLib.errors import UserError
from NeuroSegLib.images import Geometry, Image

_SCALAR_VOLUME_CLASS = "vtkMRMLScalarVolumeNode"
_WINDOW_SAMPLE_COUNT = 200_000
_WINDOW_WIDTH_FACTOR = 1.15


def exclude_from_saving(node: Any) -> None:
    """Keep `node` and its display node out of saved scenes and Slicer's Save dialog."""
    node.SetSaveWithScene(False)
    node.GetDisplayNode().SetSaveWithScene(False)


def set_affine(node: Any, affine: np.ndarray) -> None:
    node.SetIJKToRASMatrix(slicer.util.vtkMatrixFromArray(affine))


def add_scan_node(scene: Any, name: str, image: Image) -> Any:
    """Add a scan whose window covers its tissue, with a margin above for bright lesions."""
    node = _add_volume_node(scene, _SCALAR_VOLUME_CLASS, name, image)
    odd_stride = (image.geometry.voxel_count // _WINDOW_SAMPLE_COUNT) | 1
    sample = image.voxels[::odd_stride]
    tissue = sample[sample > sample.mean()]
    lower_bound = float(np.percentile(sample, 1))
    upper_bound = float(np.percentile(tissue, 99.7) if len(tissue) else sample.max() + 1)
    window_width = _WINDOW_WIDTH_FACTOR * (upper_bound - lower_bound)
    node.GetDisplayNode().SetWindowLevelMinMax(lower_bound, lower_bound + window_width)
    return node


def add_scalar_map_node(
    scene: Any, name: str, image: Image, *, colour_table: str, min_visible_value: float
) -> Any:
    """Add an `image` whose values range from 0 to 1."""
    node = _add_volume_node(scene, _SCALAR_VOLUME_CLASS, name, image)
    display_node = node.GetDisplayNode()
    display_node.SetWindowLevelMinMax(0, 1)
    display_node.SetAndObserveColorNodeID(f"vtkMRMLColorTableNode{colour_table}")
    display_node.SetThreshold(min_visible_value, 2)
    display_node.SetApplyThreshold(True)
    return node


def add_label_map_nodes(
    scene: Any, name: str, image: Image, label_definitions: list[LabelDefinition]
) -> list[Any]:
    """Add a label map, and return its volume node and its colour table node."""
    colour_table = scene.AddNewNodeByClass("vtkMRMLColorTableNode", name)
    colour_table.SetSaveWithScene(False)
    colour_table.SetTypeToUser()
    colour_table.SetNumberOfColors(1 + max(label["value"] for label in label_definitions))
    colour_table.SetColor(0, "background", 0, 0, 0, 0)
    for label in label_definitions:
        red, green, blue = (channel / 255 for channel in label["colour"])
        colour_table.SetColor(label["value"], label["name"], red, green, blue, 1)
    node = _add_volume_node(scene, "vtkMRMLLabelMapVolumeNode", name, image)
    node.GetDisplayNode().SetAndObserveColorNodeID(colour_table.GetID())
    return [node, colour_table]


def list_scan_nodes(scene: Any) -> list[Any]:
    """Return the scalar volumes in `scene` that have voxels, without subclasses such as labels."""
    nodes = slicer.util.getNodesByClass(_SCALAR_VOLUME_CLASS, scene)
    return [
        node
        for node in nodes
        if node.GetClassName() == _SCALAR_VOLUME_CLASS and node.GetImageData()
    ]


def read_transformed_image(scene: Any, node: Any) -> Image:
    """Return a copy of the volume `node` with its parent transforms applied."""
    if node.GetImageData().GetNumberOfScalarComponents() != 1:
        raise UserError(f'"{node.GetName()}" has several values in each voxel. Choose a scan.')
    clone = slicer.vtkSlicerVolumesLogic.CloneVolume(scene, node, "NeuroSeg copy")
    try:
        clone.SetAndObserveTransformNodeID(node.GetTransformNodeID())
        if not clone.HardenTransform():
            raise UserError(f'The transform of "{node.GetName()}" cannot be applied.')
        image_data = clone.GetImageData()
        ijk_to_ras = vtkMatrix4x4()
        clone.GetIJKToRASMatrix(ijk_to_ras)
        affine = slicer.util.arrayFromVTKMatrix(ijk_to_ras)
        affine[:, 3] = affine @ [*image_data.GetExtent()[::2], 1]
        voxels = get_voxel_view(image_data).copy()
        return Image(voxels, Geometry(image_data.GetDimensions(), affine))
    finally:
        scene.RemoveNode(clone)


def get_voxel_view(image_data: Any) -> np.ndarray:
    """Return a flat array that shares its memory with the vtkImageData `image_data`."""
    return vtk_to_numpy(image_data.GetPointData().GetScalars())


def _add_volume_node(scene: Any, class_name: str, name: str, image: Image) -> Any:
    image_data = vtkImageData()
    image_data.SetDimensions(image.geometry.shape)
    image_data.GetPointData().SetScalars(numpy_to_vtk(image.voxels, deep=True))
    node = scene.AddNewNodeByClass(class_name, name)
    set_affine(node, image.geometry.affine)
    node.CreateDefaultDisplayNodes()
    exclude_from_saving(node)
    if class_name == _SCALAR_VOLUME_CLASS:
        node.GetDisplayNode().SetAutoWindowLevel(False)  # It would read every voxel.
    node.SetAndObserveImageData(image_data)
    return node
