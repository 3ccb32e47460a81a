"""Parsing and caching of the DICOM header attributes that the library uses."""

import math
from collections.abc import MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pydicom

from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError
from neuroseg.io.dicom.attributes import FrameAttributes, convert_parse_errors, read_dataset
from neuroseg.io.dicom.privacy import Patient
from neuroseg.io.directory_tree import DirectoryNode

LABEL_MODALITIES = ("SEG", "RTSTRUCT")
_PHILIPS_FRAME_TAG = 0x2005140F
_PHILIPS_SCALE_TAG = 0x2005100E


@dataclass(frozen=True)
class SeriesHeader:
    """The attributes that all files of a series share."""

    patient: Patient
    study_uid: str
    uid: str
    frame_of_reference: str
    number: int
    modality: str
    description: str  # For display: without the words that name the patient.
    contrast_agent: str
    scanning_sequence: tuple[str, ...]  # such as SE, IR, GR and EP
    image_count: int  # ImagesInAcquisition, or 0 if it is absent
    study_date: date | None = None
    unredacted_description: str = field(default="", repr=False)  # Only for classification.

    @property
    def study_code(self) -> str:
        return f"study-{compute_json_digest([self.study_uid, self.patient.id])[:8]}"

    @property
    def display_name(self) -> str:
        if self.description:
            return f'series {self.number} ("{self.description}")'
        return f"series {self.number}"


@dataclass(frozen=True)
class ImagePlane:
    """The size, spacing and orientation of a slice, in DICOM's LPS coordinates."""

    shape: tuple[int, int]  # columns, then rows
    spacing: tuple[float, ...]  # in that order
    directions: tuple[float, ...]  # of a row, then of a column
    thickness: float
    slice_spacing: float  # SpacingBetweenSlices, or 0 if it is absent

    @property
    def axes(self) -> np.ndarray:
        """Unit vectors along a row, along a column and out of the plane, as columns."""
        directions = np.reshape(self.directions, (2, 3))
        axes = np.column_stack([*directions, np.cross(*directions)])
        return axes / np.linalg.norm(axes, axis=0)

    def compute_affine(self, origin: Any, slice_step: np.ndarray) -> np.ndarray:
        """Return the LPS affine of slices that start at `origin` and are `slice_step` apart."""
        affine = np.eye(4)
        affine[:3] = np.column_stack([self.axes[:, :2] * self.spacing, slice_step, origin])
        return affine


@dataclass(frozen=True)
class AcquisitionParameters:
    """The image type and the timing that determine an image's contrast."""

    image_type: tuple[str, ...]  # such as ORIGINAL, PRIMARY and M
    repetition_ms: float  # Each time is 0 if it is absent.
    echo_ms: float
    inversion_ms: float


@dataclass(frozen=True, eq=False, slots=True)
class DicomFile:
    """The parsed header of one file."""

    path: Path
    file_signature: tuple[int, int]  # the size, and the modification time in nanoseconds
    series: SeriesHeader
    sop_class: str
    uid: str
    instance_number: int
    frames: list[Frame]  # empty unless the file is an image with a patient position


@dataclass(frozen=True, eq=False, slots=True)
class Frame:
    """One slice of a file. `index` is its zero-based index in the file."""

    file: DicomFile
    index: int
    position: tuple[float, ...]
    plane: ImagePlane
    acquisition: AcquisitionParameters
    station_keys: tuple[str, str]  # StackID and AcquisitionNumber, which distinguish stations
    rescale: tuple[float, float]  # slope and intercept

    @property
    def number(self) -> int:
        """The image number that a viewer displays."""
        return self.index + 1 if len(self.file.frames) > 1 else self.file.instance_number


def read_tree_headers(
    tree: DirectoryNode, cache: MutableMapping[DirectoryNode, list[DicomFile]] | None = None
) -> list[DicomFile]:
    """Return the readable DICOM files in `tree`. Directories in `cache` are not read again."""
    cache = {} if cache is None else cache
    directories = [directory for directory in tree.walk() if directory.dicom_paths]
    for directory in directories:
        if directory not in cache:
            cache[directory] = [
                file for path in directory.dicom_paths if (file := read_header(path))
            ]
    return [file for directory in directories for file in cache[directory]]


def read_header(path: Path) -> DicomFile | None:
    """Return the header of `path`, or None if it is not a readable DICOM file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return _read_cached_header(path, (status.st_size, status.st_mtime_ns))


def read_image_plane(attributes: FrameAttributes) -> ImagePlane | None:
    """Return the plane of a frame, or None if its attributes are missing or invalid."""
    group = "PixelMeasuresSequence"
    plane = ImagePlane(
        shape=(int(attributes.get_number("Columns")), int(attributes.get_number("Rows"))),
        spacing=attributes.get_numbers("PixelSpacing", group)[::-1],
        directions=attributes.get_numbers("ImageOrientationPatient", "PlaneOrientationSequence"),
        thickness=attributes.get_number("SliceThickness", group),
        slice_spacing=abs(attributes.get_number("SpacingBetweenSlices", group)),
    )
    return _validate_plane(plane)


def read_image_position(attributes: FrameAttributes) -> tuple[float, ...] | None:
    """Return the LPS position of a frame, or None if it is missing or invalid."""
    position = attributes.get_numbers("ImagePositionPatient", "PlanePositionSequence")
    return position if len(position) == 3 and math.hypot(*position) < 1e6 else None


@lru_cache(maxsize=2**10)
def _validate_plane(plane: ImagePlane) -> ImagePlane | None:
    if len(plane.spacing) != 2 or len(plane.directions) != 6 or min(plane.shape) < 1:
        return None
    directions = np.reshape(plane.directions, (2, 3))
    is_orthonormal = np.abs(directions).max() < 2 and np.allclose(
        directions @ directions.T, np.eye(2), atol=0.01
    )
    return plane if is_orthonormal and all(1e-4 < step < 1e4 for step in plane.spacing) else None


@lru_cache(maxsize=2**17)
def _read_cached_header(path: Path, file_signature: tuple[int, int]) -> DicomFile | None:
    try:
        with convert_parse_errors(""):
            dataset = read_dataset(path, with_pixels=False)
            attributes = FrameAttributes(dataset)
            if not attributes.get_text("SeriesInstanceUID"):
                return None
            series = _intern_value(_parse_series_header(attributes))
            file = DicomFile(
                path=path,
                file_signature=file_signature,
                series=series,
                sop_class=attributes.get_text("SOPClassUID"),
                uid=attributes.get_text("SOPInstanceUID"),
                instance_number=int(attributes.get_number("InstanceNumber")),
                frames=[],
            )
            if (
                series.modality not in LABEL_MODALITIES
                and attributes.get_number("SamplesPerPixel") < 2
            ):
                frame_count = len(dataset.get("PerFrameFunctionalGroupsSequence") or [None])
                frames = (_parse_frame(file, dataset, index) for index in range(frame_count))
                file.frames.extend(filter(None, frames))
            return file
    except NeuroSegError:
        return None


def _parse_series_header(attributes: FrameAttributes) -> SeriesHeader:
    keywords = "PatientID", "PatientName", "PatientBirthDate", "IssuerOfPatientID"
    patient = _intern_value(Patient(*map(attributes.get_text, keywords)))
    description = (attributes.get_text("SeriesDescription") or attributes.get_text("ProtocolName"))[
        :200
    ]
    agents = attributes.get_value("ContrastBolusAgentSequence")
    agent = attributes.get_text("ContrastBolusAgent") or (
        str(agents[0].get("CodeMeaning")) if agents else ""
    )
    if attributes.get_text("ContrastBolusAgentAdministered", "ContrastBolusUsageSequence") == "NO":
        agent = "none"
    enhanced_mr_flags = {
        "GR": attributes.get_text("EchoPulseSequence") == "GRADIENT",
        "EP": attributes.get_text("EchoPlanarPulseSequence") == "YES",
    }
    return SeriesHeader(
        patient,
        study_uid=attributes.get_text("StudyInstanceUID"),
        uid=attributes.get_text("SeriesInstanceUID"),
        frame_of_reference=attributes.get_text("FrameOfReferenceUID"),
        number=abs(int(attributes.get_number("SeriesNumber"))),
        modality=attributes.get_text("Modality"),
        description=_redact_description(patient, description),
        contrast_agent=agent,
        scanning_sequence=(
            *attributes.get_values("ScanningSequence"),
            *filter(enhanced_mr_flags.get, enhanced_mr_flags),
        ),
        image_count=int(attributes.get_number("ImagesInAcquisition")),
        study_date=_parse_date(attributes.get_text("StudyDate")),
        unredacted_description=description,
    )


def _parse_date(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text.replace(".", ""))  # ACR-NEMA wrote YYYY.MM.DD.
    return None


@lru_cache(maxsize=2**10)
def _redact_description(patient: Patient, description: str) -> str:
    words = [word for word in description.split() if not patient.is_named_in(word)]
    return " ".join(word for word in words if not patient.has_id_in(word))


def _parse_frame(file: DicomFile, dataset: pydicom.Dataset, index: int) -> Frame | None:
    attributes = FrameAttributes(dataset, index)
    plane = read_image_plane(attributes)
    position = read_image_position(attributes)
    if not plane or not position:
        return None
    get_text = attributes.get_text
    get_number = attributes.get_number
    image_type = get_text("FrameType", "MRImageFrameTypeSequence") or get_text("ImageType")
    component = get_text("ComplexImageComponent", "MRImageFrameTypeSequence")
    acquisition = AcquisitionParameters(
        image_type=tuple(f"{image_type} {component}".upper().split()),
        repetition_ms=get_number("RepetitionTime", "MRTimingAndRelatedParametersSequence"),
        echo_ms=get_number("EffectiveEchoTime", "MREchoSequence") or get_number("EchoTime"),
        inversion_ms=get_number("InversionTimes", "MRModifierSequence")
        or get_number("InversionTime"),
    )
    station_keys = get_text("StackID", "FrameContentSequence"), get_text("AcquisitionNumber")
    return Frame(
        file=file,
        index=index,
        position=position,
        plane=plane,
        acquisition=_intern_value(acquisition),
        station_keys=_intern_value(station_keys),
        rescale=_intern_value(_parse_rescale(attributes, dataset)),
    )


def _parse_rescale(attributes: FrameAttributes, dataset: pydicom.Dataset) -> tuple[float, float]:
    group = "PixelValueTransformationSequence"
    slope = attributes.get_number("RescaleSlope", group) or 1.0
    intercept = attributes.get_number("RescaleIntercept", group)
    # Philips' values are comparable between images only after its own factor, as in dcm2niix.
    private_sequences = [
        groups[_PHILIPS_FRAME_TAG].value
        for groups in attributes.functional_groups
        if _PHILIPS_FRAME_TAG in groups
    ]
    scale_dataset = (
        private_sequences[0][0]
        if private_sequences and isinstance(private_sequences[0], pydicom.Sequence)
        else dataset
    )
    factor = (
        scale_dataset[_PHILIPS_SCALE_TAG].value if _PHILIPS_SCALE_TAG in scale_dataset else None
    )
    if isinstance(factor, float) and 1e-12 < factor < 1e12:
        return 1 / factor, intercept / (slope * factor)
    return slope, intercept


@lru_cache(maxsize=2**12, typed=True)
def _intern_value[Value](value: Value) -> Value:
    """Return one shared object for equal values, because a server keeps all headers in memory."""
    return value
