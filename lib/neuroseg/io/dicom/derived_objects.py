"""The attributes that a SEG and an RTSTRUCT share: patient, source series and provenance."""

import io
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import numpy as np
from pydicom import Dataset, config, dcmwrite
from pydicom.datadict import dictionary_VR
from pydicom.dataset import FileMetaDataset
from pydicom.uid import generate_uid
from pydicom.valuerep import validate_value

from neuroseg import __version__
from neuroseg.core.geometry import RAS_TO_LPS, apply_affine
from neuroseg.core.label_schemes import Label
from neuroseg.io.dicom.attributes import FrameAttributes, convert_parse_errors, read_dataset
from neuroseg.io.dicom.headers import Frame
from neuroseg.io.dicom.series import Scan

PROGRAM_NAME = "NeuroSeg"
_INHERITED_KEYWORDS = (
    "PatientName",
    "PatientID",
    "PatientBirthDate",
    "PatientSex",
    "ReferringPhysicianName",
    "StudyDate",
    "StudyTime",
    "StudyID",
    "AccessionNumber",
    "PositionReferenceIndicator",
)
_OPTIONAL_KEYWORDS = ("IssuerOfPatientID", "StudyDescription")
_TISSUE_CODE = ("SCT", "85756007", "Tissue")
_ABNORMAL_STRUCTURE_CODE = ("SCT", "49755003", "Morphologically Abnormal Structure")
_MAX_SLICE_OFFSET = 0.1  # as a fraction of the slice spacing


@dataclass(frozen=True)
class LabelProvenance:
    """How an exported label was produced."""

    model_id: str | None  # the model that produced the label, or its initial prediction
    is_automatic: bool  # No user has edited or accepted the label.

    @property
    def algorithm_type(self) -> str:
        if self.is_automatic:
            return "AUTOMATIC"
        return "SEMIAUTOMATIC" if self.model_id else "MANUAL"

    @property
    def algorithm_name(self) -> str:
        return to_long_string(f"{PROGRAM_NAME} {self.model_id or ''}")


def create_item(**values: Any) -> Dataset:
    """Return a data set that has `values`, whose keys are DICOM keywords."""
    dataset = Dataset()
    dataset.update(values)  # type: ignore[arg-type]
    return dataset


def create_code_sequence(scheme: str, value: str, meaning: str) -> list[Dataset]:
    return [create_item(CodingSchemeDesignator=scheme, CodeValue=value, CodeMeaning=meaning)]


def get_coded_terms(label: Label) -> tuple[list[Dataset], list[Dataset]]:
    """Return the code sequences of the segmented property category and type of `label`."""
    return create_code_sequence(
        *(_ABNORMAL_STRUCTURE_CODE if label.code else _TISSUE_CODE)
    ), create_code_sequence(*(label.code or _TISSUE_CODE))


def to_long_string(text: str) -> str:
    """Convert `text` to a DICOM long string (LO): at most 64 bytes, without backslashes."""
    return text.replace("\\", "/").encode()[:64].decode(errors="ignore").strip()


def to_decimal_strings(values: Any) -> list[str]:
    """Convert `values` to a flat list of DICOM decimal strings (DS)."""
    return [f"{value:.9g}" for value in np.ravel(values).round(8).tolist()]


def create_uid() -> str:
    return generate_uid(prefix=None)  # from a random UUID, which needs no registered root


def create_reference(frame: Frame, whole_file: bool = False) -> Dataset:
    """Return an item that references `frame`, or its entire file if `whole_file` is true."""
    file = frame.file
    reference = create_item(ReferencedSOPClassUID=file.sop_class, ReferencedSOPInstanceUID=file.uid)
    if len(file.frames) > 1 and not whole_file:
        reference.ReferencedFrameNumber = frame.index + 1
    return reference


def create_series_references(scan: Scan) -> dict[str, list[Dataset]]:
    """Return a reference to each file of `scan`, grouped by series UID."""
    references: dict[str, list[Dataset]] = {}
    for file, frame in {frame.file: frame for frame in scan.frames}.items():
        references.setdefault(file.series.uid, []).append(create_reference(frame, whole_file=True))
    return references


def group_frames_by_slice(scan: Scan) -> dict[int, list[Frame]]:
    """Return the frames of `scan` by slice index. A stitched slice may have several or none."""
    positions = np.array([frame.position for frame in scan.frames]).T
    depths = apply_affine(np.linalg.solve(scan.geometry.affine, RAS_TO_LPS), positions)[2]
    frames: dict[int, list[Frame]] = {}
    for frame, depth in zip(scan.frames, depths.tolist(), strict=True):
        if abs(depth - round(depth)) < _MAX_SLICE_OFFSET:
            frames.setdefault(round(depth), []).append(frame)
    return frames


def create_derived_dataset(scan: Scan, sop_class: str, modality: str) -> Dataset:
    """Return a new series in the study of `scan`. Missing or malformed attributes are empty."""
    with convert_parse_errors(scan.display_name):
        source = FrameAttributes(read_dataset(scan.files[0].path, with_pixels=False))
        inherited = {keyword: _get_valid_text(keyword, source) for keyword in _INHERITED_KEYWORDS}
        inherited |= {
            key: value for key in _OPTIONAL_KEYWORDS if (value := _get_valid_text(key, source))
        }
    now = datetime.now()
    return create_item(
        SpecificCharacterSet="ISO_IR 192",
        **inherited,
        StudyInstanceUID=scan.series.study_uid or create_uid(),
        FrameOfReferenceUID=scan.series.frame_of_reference or create_uid(),
        SOPClassUID=sop_class,
        SOPInstanceUID=create_uid(),
        SeriesInstanceUID=create_uid(),
        Modality=modality,
        SeriesNumber=9000 + scan.series.number % 1000,
        SeriesDescription=f"{PROGRAM_NAME}, for research only",
        SeriesDate=f"{now:%Y%m%d}",
        SeriesTime=f"{now:%H%M%S}",
        InstanceNumber=1,
        Manufacturer=PROGRAM_NAME,
        ManufacturerModelName=PROGRAM_NAME,
        DeviceSerialNumber="0",
        SoftwareVersions=__version__,
    )


def _get_valid_text(keyword: str, source: FrameAttributes) -> str:
    value = source.get_text(keyword)
    try:
        validate_value(dictionary_VR(keyword), value, config.RAISE)
    except ValueError:
        return ""
    return "" if keyword == "PatientSex" and value not in ("M", "F", "O") else value


def encode_dataset(dataset: Dataset, transfer_syntax: str) -> bytes:
    dataset.file_meta = FileMetaDataset(create_item(TransferSyntaxUID=transfer_syntax))
    content = io.BytesIO()
    dcmwrite(content, dataset, enforce_file_format=True)
    return content.getvalue()
