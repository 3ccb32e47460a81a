"""Receiving a study that is uploaded as DICOM files, or as a zip archive of them."""

import os
import shutil
import zipfile
import zlib
from pathlib import Path
from typing import IO

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import ClassifiedScan
from neuroseg.datasets.layouts import find_cases_in_tree
from neuroseg.io.dicom.paths import DICOM_PREFIX_BYTES, SERIES_WARNINGS_FILE, has_dicom_prefix
from neuroseg.io.directory_tree import scan_directory
from neuroseg.io.image_source import ImageSource, open_image_source

MAX_FILES = 20_000
MAX_BYTES = 4 * 2**30
_ZIP_SIGNATURE = b"PK\x03\x04"


def extract_dicom_files(content: IO[bytes], output_directory: Path) -> bool:
    """Write the DICOM files in `content` to `output_directory`, with random names.

    Return whether there were any.
    """
    if not _peek_prefix(content).startswith(_ZIP_SIGNATURE):
        return _write_if_dicom(content, output_directory)
    try:
        with zipfile.ZipFile(content) as archive:
            members = archive.infolist()
            existing_sizes = [path.stat().st_size for path in output_directory.parent.glob("*/*")]
            # `zipfile` never reads beyond a member's declared size.
            sizes = existing_sizes + [member.file_size for member in members]
            if len(sizes) > MAX_FILES or sum(sizes) > MAX_BYTES:
                raise NeuroSegError(
                    f"the archive unpacks to more than {MAX_FILES:,} files or "
                    f"{MAX_BYTES // 2**30} GiB. Send one study."
                )
            if any(member.compress_type > zipfile.ZIP_DEFLATED for member in members):
                raise NotImplementedError  # Other methods decompress with unbounded memory.
            return (
                sum(_write_if_dicom(archive.open(member), output_directory) for member in members)
                > 0
            )
    except zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError:
        raise NeuroSegError(
            "the archive is damaged, has a password, or is not a plain zip. Pack it again."
        ) from None


def copy_study_series(
    extracted_directory: Path, sequence: MRSequence | None, directory: Path
) -> list[ClassifiedScan]:
    """Copy each usable series into its own subdirectory of `directory`, and return the copies."""
    studies = find_cases_in_tree(scan_directory(extracted_directory))
    if len(studies) != 1:
        raise NeuroSegError(f"the DICOM files hold {len(studies)} MR studies. Send one for a case.")
    study = studies[0]
    if sequence:
        usable_sources = [*study.sources, *study.unrecognised] or list(study.series_titles)
        if len(usable_sources) > 1:
            raise NeuroSegError(
                f"{len(usable_sources)} series were sent as {sequence.display_name}. Send one."
            )
        sequence_by_source: dict[ImageSource, MRSequence | None] = {usable_sources[0]: sequence}
    else:
        sequence_by_source = {
            source: source_sequence
            for source_sequence, source in study.get_sequence_sources().items()
        }
        sequence_by_source = sequence_by_source or dict.fromkeys(study.get_channel_sources())
    scans = []
    for source, source_sequence in sequence_by_source.items():
        series_directory = directory / os.urandom(8).hex() / source.name
        series_directory.mkdir(parents=True)
        for file in source.list_files():
            shutil.copyfile(file, series_directory / file.name)  # Two sequences may share a file.
        if source in study.series_warnings:
            warnings_path = series_directory / SERIES_WARNINGS_FILE
            warnings_path.write_text(study.series_warnings[source], "utf-8")
        scans.append((source_sequence, open_image_source(series_directory)))
    return scans


def is_dicom(content: IO[bytes]) -> bool:
    return has_dicom_prefix(_peek_prefix(content))


def _peek_prefix(content: IO[bytes]) -> bytes:
    prefix = content.read(DICOM_PREFIX_BYTES)
    content.seek(0)
    return prefix


def _write_if_dicom(content: IO[bytes], output_directory: Path) -> bool:
    if not is_dicom(content):
        return False
    output_directory.mkdir(parents=True, exist_ok=True)
    with (output_directory / f"{os.urandom(8).hex()}.dcm").open("wb") as file:
        shutil.copyfileobj(content, file, 2**20)
    return True
