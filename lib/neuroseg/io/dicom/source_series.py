"""Finding the series that a DICOM SEG or RTSTRUCT was drawn on."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pydicom import Dataset

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry
from neuroseg.io.dicom.headers import DicomFile, read_tree_headers
from neuroseg.io.dicom.image_source import DicomSeries
from neuroseg.io.dicom.series import Scan, assemble_scans
from neuroseg.io.directory_tree import scan_directory
from neuroseg.io.filenames import FileRole
from neuroseg.io.image_source import ImageSource


class SourceSeries:
    """The series that the label `file` refers to, among `case_sources` or near the file."""

    def __init__(
        self, file: DicomFile, dataset: Dataset, case_sources: Iterable[ImageSource]
    ) -> None:
        self._file = file
        self._uids = _read_referenced_series_uids(dataset)
        self._case_scans = list(_find_case_scans(case_sources))

    def check_case(self, display_name: str) -> None:
        """Raise if the label, called `display_name` in messages, is of another patient or study."""
        if not self._case_scans:
            return
        label_series = self._file.series
        patient_ids = {scan.series.patient.id for scan in self._case_scans} - {""}
        if patient_ids and label_series.patient.id not in {"", *patient_ids}:
            raise NeuroSegError(
                f"{display_name} was drawn on other scans: its patient ID is not this case's."
            )
        study_uids = {scan.series.study_uid for scan in self._case_scans}
        if label_series.study_uid not in study_uids and not self._select_scans(self._case_scans):
            raise NeuroSegError(
                f"{display_name} was drawn on other scans: its study is not this case's."
            )

    @cached_property
    def geometries(self) -> list[Geometry]:
        """The geometry of each volume in the series. The list is empty if it is not found."""
        scans = self._select_scans(self._case_scans) or self._find_nearby_scans()
        scans.sort(key=lambda scan: scan.classification.role is FileRole.OTHER)
        return [scan.geometry for scan in scans]

    def _select_scans(self, scans: list[Scan]) -> list[Scan]:
        return [
            scan for scan in scans if any(stack.series.uid in self._uids for stack in scan.stacks)
        ]

    def _find_nearby_scans(self) -> list[Scan]:
        """Search the label's directory and its parent one level deep, then the former two deep."""
        directory = self._file.path.absolute().parent
        searches = [(directory, 1), (directory.parent, 1), (directory, 2)] if self._uids else []
        for root, depth in searches:
            files = [file for file in _list_files(root, depth) if file.series.uid in self._uids]
            if scans := assemble_scans(files):
                return scans
        return []


def _read_referenced_series_uids(dataset: Dataset) -> set[str]:
    references = [*(dataset.get("ReferencedSeriesSequence") or [])]
    for study in dataset.get("StudiesContainingOtherReferencedInstancesSequence") or []:
        references += study.get("ReferencedSeriesSequence") or []
    for frame_of_reference in dataset.get("ReferencedFrameOfReferenceSequence") or []:
        for study in frame_of_reference.get("RTReferencedStudySequence") or []:
            references += study.get("RTReferencedSeriesSequence") or []
    return {uid for reference in references if (uid := reference.get("SeriesInstanceUID"))}


def _find_case_scans(sources: Iterable[ImageSource]) -> Iterator[Scan]:
    for source in sources:
        if isinstance(source, DicomSeries):
            with suppress(NeuroSegError):  # a damaged series is reported when it is read
                yield source.get_scan()


def _list_files(directory: Path, depth: int) -> Iterator[DicomFile]:
    with suppress(PermissionError):
        yield from read_tree_headers(scan_directory(directory, recursive=False))
        for subdirectory in filter(Path.is_dir, sorted(directory.iterdir()) if depth else []):
            yield from _list_files(subdirectory, depth - 1)
