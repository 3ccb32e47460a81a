"""Reading of any supported image format."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry
from neuroseg.core.volume import Volume
from neuroseg.io.dicom.paths import SERIES_NAME_PATTERN, is_dicom_file
from neuroseg.io.formats import ITK_READERS, MAX_VOXELS, ReadMode, StoredImage, get_image_suffix
from neuroseg.io.nifti import read_nifti

if TYPE_CHECKING:
    from neuroseg.io.image_source import ImageSource

UNSUPPORTED_FORMAT_MESSAGE = "is not a DICOM, NIfTI, NRRD or MetaImage file"


def _read_any_format(
    path: Path,
    max_voxels: int,
    mode: ReadMode,
    geometry: Geometry | None = None,
    case_sources: Iterable[ImageSource] = (),
) -> StoredImage:
    suffix = get_image_suffix(path.name)
    with convert_os_errors(path.name):
        if not suffix and (
            SERIES_NAME_PATTERN.fullmatch(path.name) or path.is_dir() or is_dicom_file(path)
        ):
            return _read_dicom(path, max_voxels, mode, geometry, case_sources)
        if not path.is_file():
            raise create_missing_file_error(path)
        if suffix is None:
            raise NeuroSegError(f'"{path.name}" {UNSUPPORTED_FORMAT_MESSAGE}.')
        if suffix in ITK_READERS:
            from neuroseg.io.itk import read_with_itk  # slow to import

            return read_with_itk(path, ITK_READERS[suffix], max_voxels, mode)
        return read_nifti(path, max_voxels, mode)


def _read_dicom(
    path: Path,
    max_voxels: int,
    mode: ReadMode,
    geometry: Geometry | None,
    case_sources: Iterable[ImageSource],
) -> StoredImage:
    from neuroseg.io.dicom import headers, pixels, segment_reader, series  # slow to import

    file = headers.read_header(path)
    if file and file.series.modality in headers.LABEL_MODALITIES:
        return segment_reader.read_segments(file, max_voxels, geometry, case_sources)
    return pixels.read_scan(series.find_scan(path), path, max_voxels, mode)


@contextmanager
def convert_os_errors(image_name: str) -> Iterator[None]:
    """Convert an `OSError` to a `NeuroSegError` that names the image."""
    try:
        yield
    except OSError as error:
        raise NeuroSegError(f'"{image_name}" cannot be read: {error.strerror}.') from error


def create_missing_file_error(path: Path) -> NeuroSegError:
    return NeuroSegError(f'there is no file "{path.name}" in "{path.parent.name}".')


def read_geometry(path: Path) -> Geometry:
    """Return the geometry of the image at `path`, reading only its header."""
    return _read_any_format(path, MAX_VOXELS, "header").geometry


def read_image(
    path: Path,
    max_voxels: int = MAX_VOXELS,
    mode: ReadMode = "values",
    geometry: Geometry | None = None,
    case_sources: Iterable[ImageSource] = (),
) -> StoredImage:
    """Read a file or a DICOM series of at most `max_voxels` voxels, all of them finite.

    For a DICOM SEG or RTSTRUCT, `case_sources` are the scans of the case that it must belong to and
    `geometry` is that of the case's reference scan, if they are known.
    """
    image = _read_any_format(path, max_voxels, mode, geometry, case_sources)
    check_finite(image, path.name)
    return image


def check_finite(image: StoredImage, name: str) -> None:
    """Raise if `image`, which messages call `name`, has a NaN or infinite voxel."""
    if image.array.dtype.kind != "f":
        return
    is_finite = np.isfinite(image.array)
    if not is_finite.all():
        raise NeuroSegError(
            f'"{name}" has {is_finite.size - np.count_nonzero(is_finite):,} voxels that are NaN '
            "or infinite. Replace them with the background value, or export it again."
        )


def get_source_name(image: StoredImage, name: str) -> str:
    """Return the name of `image` for messages. A DICOM file's `name` may identify its patient."""
    return image.dicom.display_name if image.dicom else f'"{name}"'


def extract_volume(image: StoredImage, name: str, channel: int | None = None) -> Volume:
    """Return the volume at `channel` of `image`, or its only volume. `name` is the file name."""
    channel_count = image.array.shape[3]
    if channel is None and channel_count > 1:
        raise NeuroSegError(
            f'"{name}" holds {channel_count} volumes. Save each in a file of its own, '
            "or describe them in a dataset.json."
        )
    if channel is not None and channel >= channel_count:
        raise NeuroSegError(
            f'"{name}" holds {channel_count} volumes, fewer than its dataset.json lists.'
        )
    return Volume(
        image.array[..., channel or 0],
        image.geometry,
        get_source_name(image, name) if channel is None else f'volume {channel} of "{name}"',
        image.tags,
    )


def read_volume(path: Path) -> Volume:
    return extract_volume(read_image(path), path.name)
