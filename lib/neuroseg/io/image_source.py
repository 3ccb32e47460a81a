"""One interface to an image, whether it is stored as a file or as a DICOM series."""

from abc import abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from neuroseg.core.digests import compute_json_digest
from neuroseg.core.geometry import Geometry
from neuroseg.core.volume import Volume
from neuroseg.io.atomic_writes import compute_file_digest
from neuroseg.io.detached_data import DETACHED_SUFFIXES, list_data_files
from neuroseg.io.dicom.paths import is_dicom_file
from neuroseg.io.formats import MAX_VOXELS, ReadMode, StoredImage, get_image_suffix
from neuroseg.io.image_reader import extract_volume, read_geometry, read_image
from neuroseg.io.nifti import encode_nifti


class ImageSource(Protocol):
    """A stored image. Sources can be pickled, and are equal if `location` and `channel` are."""

    @property
    @abstractmethod
    def location(self) -> Path:
        """The stable key that `open_image_source` takes. It need not exist in the file system."""

    @property
    def channel(self) -> int | None:
        """The index of the selected volume, or None if the source is the whole image."""
        return None

    @property
    def name(self) -> str:
        return self.location.name

    @property
    @abstractmethod
    def is_dicom(self) -> bool: ...

    @abstractmethod
    def list_files(self) -> list[Path]:
        """Return the files that hold the image now. The list is empty if the image is missing."""

    @abstractmethod
    def read_geometry(self) -> Geometry:
        """Return the geometry from the headers, without decoding voxels."""

    @abstractmethod
    def read_image(self, max_voxels: int = MAX_VOXELS, mode: ReadMode = "values") -> StoredImage:
        """Read all channels. Raise if the image exceeds `max_voxels` or has a non-finite voxel."""

    def read_volume(self) -> Volume:
        """Read the volume at `channel`, or the only volume."""
        return extract_volume(self.read_image(), self.name, self.channel)

    def compute_digest(self) -> str | None:
        """Return the digest of the files' content, or None if the image is missing."""
        digests = list(map(compute_file_digest, self.list_files()))
        return compute_json_digest(digests) if len(digests) > 1 else next(iter(digests), None)

    def drop_channel(self) -> ImageSource:
        """Return the source of the whole image."""
        return self


@dataclass(frozen=True)
class ImageFile(ImageSource):
    """A NIfTI, NRRD or MetaImage file, or one channel of it."""

    path: Path
    channel: int | None = None

    @property
    def location(self) -> Path:
        return self.path

    @property
    def is_dicom(self) -> bool:
        return False

    def list_files(self) -> list[Path]:
        if not self.path.is_file():
            return []
        is_detached = get_image_suffix(self.name) in DETACHED_SUFFIXES
        return [self.path, *list_data_files(self.path)] if is_detached else [self.path]

    def read_geometry(self) -> Geometry:
        return read_geometry(self.path)

    def read_image(self, max_voxels: int = MAX_VOXELS, mode: ReadMode = "values") -> StoredImage:
        return read_image(self.path, max_voxels, mode)

    def drop_channel(self) -> ImageSource:
        return self if self.channel is None else ImageFile(self.path)


def open_image_source(location: Path, channel: int | None = None) -> ImageSource:
    """Return the source at `location`. A missing or damaged image is reported when it is read."""
    if get_image_suffix(location.name) or (location.is_file() and not is_dicom_file(location)):
        return ImageFile(location, channel)
    from neuroseg.io.dicom.image_source import DicomSeries  # slow to import

    return DicomSeries(location)


def resolve_image_source(path: Path) -> ImageSource:
    """Return the source for a user's `path`, whose name may identify a DICOM patient.

    A DICOM file or directory is replaced by its series, which has a generated name. Raise if it
    holds no series, or several.
    """
    if get_image_suffix(path.name) or not (path.is_dir() or is_dicom_file(path)):
        return open_image_source(path)
    from neuroseg.io.dicom.image_source import DicomSeries  # slow to import

    return DicomSeries.from_scan(DicomSeries(path).get_scan())


def encode_source_as_nifti(source: ImageSource) -> bytes:
    """Return the volume of `source` as the bytes of a compressed NIfTI file."""
    volume = source.read_volume()
    return encode_nifti(volume.array, volume.geometry, tags=volume.tags)
