"""A DICOM series as an `ImageSource`."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry
from neuroseg.io.dicom.paths import SERIES_NAME_PATTERN
from neuroseg.io.dicom.series import Scan, find_scan
from neuroseg.io.formats import MAX_VOXELS, ReadMode, StoredImage
from neuroseg.io.image_reader import check_finite, convert_os_errors, create_missing_file_error
from neuroseg.io.image_source import ImageSource


@dataclass(unsafe_hash=True)  # `_scan` is a cache, and no part of the hash.
class DicomSeries(ImageSource):
    """The series at a `Scan.location`, in its own directory, or that contains a given file."""

    _location: Path
    _scan: Scan | None = field(default=None, compare=False, repr=False)

    @classmethod
    def from_scan(cls, scan: Scan) -> Self:
        return cls(scan.location, scan)

    @property
    def location(self) -> Path:
        return self._location

    @property
    def is_dicom(self) -> bool:
        return True

    def get_scan(self) -> Scan:
        """Return the series' headers. They are listed again if one of its files has changed."""
        if self._scan and self._scan.is_current():
            return self._scan
        if not SERIES_NAME_PATTERN.fullmatch(self.name) and not self.location.exists():
            raise create_missing_file_error(self.location)
        scan = find_scan(self.location)
        if scan.location == self.location:  # A directory or a file may come to hold another series.
            self._scan = scan
        return scan

    def list_files(self) -> list[Path]:
        try:
            return [file.path for file in self.get_scan().files]
        except NeuroSegError:  # A DICOM file without slices, such as a SEG, is its only file.
            return [self.location] if self.location.is_file() else []

    def read_geometry(self) -> Geometry:
        return self.read_image(mode="header").geometry

    def read_image(self, max_voxels: int = MAX_VOXELS, mode: ReadMode = "values") -> StoredImage:
        from neuroseg.io.dicom.pixels import read_scan  # slow to import

        with convert_os_errors(self.name):
            image = read_scan(self.get_scan(), self.location, max_voxels, mode)
        check_finite(image, self.name)
        return image

    def __reduce__(self) -> tuple[type[Self], tuple[Path]]:
        """Pickle only the location: the headers are large, and identify the patient."""
        return type(self), (self.location,)
