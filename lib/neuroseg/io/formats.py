"""The supported image formats, the content of an image file, and the limits on its header."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry

NIFTI_SUFFIXES = (".nii.gz", ".nii")
ITK_READERS = {
    ".nrrd": "NrrdImageIO",
    ".nhdr": "NrrdImageIO",
    ".mha": "MetaImageIO",
    ".mhd": "MetaImageIO",
}
IMAGE_SUFFIXES = (*NIFTI_SUFFIXES, *ITK_READERS)
MAX_VOXELS = 1_000_000_000
_MIN_SPACING_MM = 1e-4
_MAX_EXTENT_MM = 4000
# How much of a file to read: "check" detects any corruption, but may omit the voxel values.
ReadMode = Literal["header", "check", "values"]


@dataclass(frozen=True)
class Segment:
    """The voxels that equal `label_value` in channel `layer` of a `StoredImage`."""

    name: str
    layer: int
    label_value: int


@dataclass(frozen=True)
class DicomSeriesMetadata:
    """The metadata of an image that was read from a DICOM series."""

    display_name: str  # identifies the series in messages, without patient details
    patient_code: str | None  # a pseudonym, or None if the series has no patient ID
    study_code: str
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class DicomLabelMetadata:
    """The metadata of an image that was read from a DICOM SEG or RTSTRUCT."""

    display_name: str  # identifies the object in messages, without patient details
    modality: str  # "SEG" or "RTSTRUCT"
    assumptions: tuple[str, ...] = ()  # as in `LabelMap.assumptions`


@dataclass(frozen=True)
class StoredImage:
    """The content of an image file. The last axis of `array` is the channel axis."""

    array: np.ndarray
    geometry: Geometry
    tags: frozenset[str] = frozenset()  # as in `Volume.tags`
    segments: list[Segment] = field(default_factory=list)  # of a .seg.nrrd, SEG or RTSTRUCT
    dicom: DicomSeriesMetadata | DicomLabelMetadata | None = None


def get_image_suffix(name: str) -> str | None:
    """Return the member of `IMAGE_SUFFIXES` that `name` ends with in any letter case, or None."""
    return next((suffix for suffix in IMAGE_SUFFIXES if name.lower().endswith(suffix)), None)


def get_image_stem(name: str) -> str:
    return name[: len(name) - len(get_image_suffix(name) or "")]


def check_header(path: Path, shape: tuple[int, ...], affine: np.ndarray, max_voxels: int) -> None:
    """Raise if `shape` or `affine` is invalid or too large. Call this before allocating memory."""
    shape_text = " x ".join(map(str, shape))
    if len(shape) < 3 or min(shape) < 1:
        raise NeuroSegError(f'"{path.name}" is not a 3D image: its size is {shape_text}.')
    if math.prod(shape) > max_voxels:
        raise NeuroSegError(
            f'"{path.name}" claims {shape_text} voxels, more than the limit of {max_voxels:,}. '
            "If its header is right, crop or downsample it."
        )
    if not np.isfinite(affine).all() or np.linalg.matrix_rank(affine[:3, :3]) < 3:
        raise NeuroSegError(
            f'"{path.name}" has no valid voxel size or orientation in its header. Export it again.'
        )
    spacing = np.linalg.norm(affine[:3, :3], axis=0)
    if spacing.min() < _MIN_SPACING_MM or (spacing * shape[:3]).max() > _MAX_EXTENT_MM:
        spacing_text = " x ".join(f"{step:.3g}" for step in spacing)
        raise NeuroSegError(
            f'"{path.name}" claims {shape_text} voxels of {spacing_text} mm, '
            "which no patient's scan has. Check the voxel size and its unit in the header."
        )


def create_damaged_file_error(path: Path, detail: str) -> NeuroSegError:
    return NeuroSegError(
        f'"{path.name}" is truncated or damaged ({detail}). Copy or export it again.'
    )
