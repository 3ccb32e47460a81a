"""Decoding of the voxels of a DICOM scan."""

from pathlib import Path

import numpy as np

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.stitching import stitch_stations
from neuroseg.core.volume import Volume
from neuroseg.io.dicom.attributes import convert_parse_errors, decode_frame, read_dataset
from neuroseg.io.dicom.headers import Frame
from neuroseg.io.dicom.paths import SERIES_WARNINGS_FILE
from neuroseg.io.dicom.series import Scan
from neuroseg.io.dicom.stacks import SliceStack, group_by
from neuroseg.io.formats import DicomSeriesMetadata, ReadMode, StoredImage, check_header


def read_scan(scan: Scan, path: Path, max_voxels: int, mode: ReadMode) -> StoredImage:
    """Read `scan`, stitching its stations. `path` may contain a `SERIES_WARNINGS_FILE`."""
    if scan.validation_error:
        raise NeuroSegError(f"{scan.validation_error}. Export it again, or leave it out.")
    check_header(scan.location, scan.geometry.shape, scan.geometry.affine, max_voxels)
    if mode == "header":
        return StoredImage(np.empty(0), scan.geometry)
    stations = [Volume(_read_stack_voxels(stack), stack.geometry) for stack in scan.stacks]
    array = (stitch_stations(stations) if len(stations) > 1 else stations[0]).array
    warnings_path = path / SERIES_WARNINGS_FILE
    upload_warnings = (
        warnings_path.read_text("utf-8").splitlines() if warnings_path.is_file() else []
    )
    metadata = DicomSeriesMetadata(
        display_name=scan.display_name,
        patient_code=scan.series.patient.code,
        study_code=scan.series.study_code,
        warnings=(*scan.warnings, *upload_warnings),
    )
    return StoredImage(array[..., None], scan.geometry, dicom=metadata)


def _read_stack_voxels(stack: SliceStack) -> np.ndarray:
    slices = _decode_frames(stack.frames)
    for frame, duplicate in stack.duplicates:
        if not np.array_equal(slices[frame], _decode_frames([duplicate])[duplicate]):
            raise NeuroSegError(
                f"{stack.series.display_name} has duplicate slices: two different files claim to "
                f"be image {frame.number}. Export it again."
            )
    is_rescaled = any(frame.rescale != (1, 0) for frame in stack.frames)
    array = np.stack([slices[frame] for frame in stack.frames], dtype="f4" if is_rescaled else None)
    if is_rescaled:
        rescales = np.array([frame.rescale for frame in stack.frames], "f4")
        slopes, intercepts = rescales.T[..., None, None]
        array *= slopes
        array += intercepts
    return array.T


def _decode_frames(frames: list[Frame]) -> dict[Frame, np.ndarray]:
    slices = {}
    for file_frames in group_by(frames, lambda frame: frame.file):
        first = file_frames[0]
        with convert_parse_errors(
            f"image {first.file.instance_number} of {first.file.series.display_name}"
        ):
            dataset = read_dataset(first.file.path)
            for frame in file_frames:
                slices[frame] = decode_frame(dataset, frame.index).reshape(frame.plane.shape[::-1])
    return slices
