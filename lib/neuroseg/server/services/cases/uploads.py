"""Validating and storing the files that clients upload."""

import mmap
import os
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from neuroseg.core.errors import NeuroSegError, prefix_errors_with_case
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case, ClassifiedScan
from neuroseg.io.atomic_writes import move_durably
from neuroseg.io.filenames import FileRole, parse_filename
from neuroseg.io.formats import get_image_stem, get_image_suffix
from neuroseg.io.image_reader import extract_volume, read_image
from neuroseg.io.image_source import ImageFile
from neuroseg.server.services.cases.dicom_uploads import (
    copy_study_series,
    extract_dicom_files,
    is_dicom,
)

MAX_VOXELS = 300_000_000
_SELF_CONTAINED_SUFFIXES = (".nii", ".nii.gz", ".nrrd", ".mha")


@dataclass(frozen=True)
class Upload:
    """One uploaded file."""

    name: str  # the client's file name
    content: BinaryIO
    sequence: MRSequence | None = None  # if the client specified it


def receive_file(upload: Upload, directory: Path) -> Path:
    """Write `upload` to a new subdirectory of `directory`, with a sanitised file name."""
    name = PureWindowsPath(upload.name).name  # It splits at slashes and backslashes.
    suffix = get_image_suffix(name)
    if is_dicom(upload.content):  # Its file name may be the patient's name.
        name = "label"
        suffix = ".dcm"
    elif suffix not in _SELF_CONTAINED_SUFFIXES:
        raise NeuroSegError(
            f"{name[:80]!r} is not one of {', '.join(_SELF_CONTAINED_SUFFIXES)} or DICOM."
        )
    stem = re.sub(r"[^\w .+()-]", "_", get_image_stem(name), flags=re.ASCII).lstrip(".")[-120:]
    path = directory / os.urandom(8).hex() / f"{stem or 'image'}{suffix}"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        shutil.copyfileobj(upload.content, file, 2**20)
    if suffix in (".nrrd", ".mha") and path.stat().st_size and _has_detached_data(path, suffix):
        raise NeuroSegError(f'"{path.name}" keeps its voxels in another file. Save it as one file.')
    return path


def _has_detached_data(path: Path, suffix: str) -> bool:
    """Return whether the header refers to another file, which could be any on the server."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        if suffix == ".nrrd":
            return bool(re.search(rb"(?i)[\r\n]data ?file *:", content))
        targets = re.findall(rb"ElementDataFile([^\n]*)", content)
        return any(not re.fullmatch(rb" *= *LOCAL\r?", target) for target in targets)


def receive_case(name: str, uploads: Iterable[Upload], directory: Path) -> Case:
    """Write `uploads` to `directory`, verify that each is readable, and return them as a case."""
    scans: list[ClassifiedScan] = []
    dicom_directory = directory / "dicom"
    with prefix_errors_with_case(name):
        image_uploads = [
            upload
            for upload in uploads
            if not extract_dicom_files(upload.content, dicom_directory / str(upload.sequence))
        ]
        for sequence in (None, *MRSequence):
            if (extracted_directory := dicom_directory / str(sequence)).exists():
                for series_sequence, series in copy_study_series(
                    extracted_directory, sequence, directory
                ):
                    series.read_image(MAX_VOXELS)
                    scans.append((series_sequence, series))
        if dicom_directory.exists():  # A PACS export also contains viewers and reports.
            shutil.rmtree(dicom_directory)
            image_uploads = [
                upload
                for upload in image_uploads
                if upload.sequence or get_image_suffix(upload.name)
            ]
        for upload in image_uploads:
            path = receive_file(upload, directory)
            extract_volume(read_image(path, MAX_VOXELS, "check"), path.name)
            role = upload.sequence or parse_filename(get_image_stem(path.name)).role
            if isinstance(role, MRSequence):
                scans.append((role, ImageFile(path)))
            elif role is FileRole.UNKNOWN:
                scans.append((None, ImageFile(path)))
            else:
                raise NeuroSegError(
                    f'"{path.name}" is named like a mask or a map. Send scans only.'
                )
        case = Case(name, directory).with_scans(scans)
        if case.files_by_sequence and case.unrecognised:
            raise NeuroSegError(
                f"specify which sequence each file is{case.describe_unrecognised_files()}."
            )
        case.get_reference_source()
    return case


def move_to_store(path: Path, scans_directory: Path) -> Path:
    """Move the scan at `path` into `scans_directory` durably, and return its new path."""
    if path.is_file():
        return move_durably(path, scans_directory / f"{path.parent.name}-{path.name}")
    target = scans_directory / path.parent.name / path.name
    for file in list(path.iterdir()):
        move_durably(file, target / file.name)
    return target
