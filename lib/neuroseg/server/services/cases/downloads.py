"""A case's scans as single files that a viewer can open."""

import threading
from pathlib import Path

import numpy as np

from neuroseg import __version__
from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError, NotFoundError, prefix_errors_with_case
from neuroseg.datasets.case import Case
from neuroseg.datasets.study_reader import read_case
from neuroseg.io.formats import get_image_suffix
from neuroseg.io.image_reader import read_volume
from neuroseg.io.image_source import ImageSource, encode_source_as_nifti
from neuroseg.io.nifti import encode_nifti
from neuroseg.io.nrrd import encode_nrrd
from neuroseg.preprocessing.representations.catalogue import compute_representation
from neuroseg.server.services.workspace import Workspace
from neuroseg.server.store.scan_files import compute_file_signature

_REPRESENTATION_LOCK = threading.Lock()  # Computing a representation takes about 0.5 GB.


def get_download_suffix(file: ImageSource) -> str:
    suffix = get_image_suffix(file.name)
    return suffix if suffix and _is_self_contained(file) else ".nii.gz"


def get_reference_suffix(case: Case) -> str:
    """Return the suffix of the reference scan's download, or "" if `case` has no reference."""
    try:
        return get_download_suffix(case.get_reference_source())
    except NeuroSegError:
        return ""


def convert_to_nrrd(path: Path) -> bytes:
    return encode_nrrd(read_volume(path))


def get_download_file(file: ImageSource, workspace: Workspace) -> Path:
    """Return the scan's file, or a cached NIfTI copy if it shares its file or has several."""
    if not (files := file.list_files()):
        raise NotFoundError(f'"{file.name}" is no longer in the studies directory.')
    if _is_self_contained(file):
        return file.location
    key = compute_json_digest([__version__, file.name, file.channel, compute_file_signature(files)])
    if not workspace.predictions.has_entry(key):
        workspace.predictions.write_entry(key, {"scan.nii.gz": encode_source_as_nifti(file)})
    return workspace.predictions.get_file(key, "scan.nii.gz")


def get_representation_file(case: Case, name: str, channel: int, workspace: Workspace) -> Path:
    """Return a cached NIfTI file of one `channel` of the representation `name` of `case`."""
    with prefix_errors_with_case(case.name):
        key = compute_json_digest([__version__, name, case.compute_content_digest()])
    with _REPRESENTATION_LOCK:
        if not workspace.predictions.has_entry(key):
            study = read_case(case)
            channels = np.moveaxis(compute_representation(name, study), -1, 0)
            files = (encode_nifti(array, study.reference.geometry) for array in channels)
            workspace.predictions.write_entry(
                key, {f"{index}.nii.gz": content for index, content in enumerate(files)}
            )
    return workspace.predictions.get_file(key, f"{channel}.nii.gz")


def _is_self_contained(file: ImageSource) -> bool:
    return file.channel is None and get_image_suffix(file.name) not in (None, ".nhdr", ".mhd")
