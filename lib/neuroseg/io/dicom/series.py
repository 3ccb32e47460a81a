"""Assembly of a study's files into scans: single stacks, or the stations of a whole body."""

import os
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.geometry import Geometry
from neuroseg.core.stitching import compute_stitched_geometry
from neuroseg.io.dicom.classification import SeriesClassification, classify_stack, is_derived
from neuroseg.io.dicom.headers import DicomFile, Frame, SeriesHeader, read_header, read_tree_headers
from neuroseg.io.dicom.paths import SERIES_NAME_PATTERN
from neuroseg.io.dicom.stacks import (
    SliceStack,
    are_consecutive_stations,
    group_by,
    split_into_stacks,
)
from neuroseg.io.directory_tree import scan_directory
from neuroseg.io.filenames import FileRole

_MAX_GAP_MM = 0.25


@dataclass(frozen=True, eq=False)
class Scan:
    """One volume of a study, and its classification."""

    stacks: list[SliceStack]  # from superior to inferior
    classification: SeriesClassification

    @property
    def series(self) -> SeriesHeader:
        return self.stacks[0].series

    @property
    def frames(self) -> list[Frame]:
        return [frame for stack in self.stacks for frame in stack.frames]

    @cached_property
    def files(self) -> list[DicomFile]:
        duplicates = [duplicate for stack in self.stacks for _, duplicate in stack.duplicates]
        return list(dict.fromkeys(frame.file for frame in self.frames + duplicates))

    @cached_property
    def location(self) -> Path:
        """The stable key of the scan: its files' directory, and a name like "series-5-1a2b3c4d".

        No file has that name. It is made of the series' number and a digest of its UID, so it does
        not identify the patient.
        """
        first = self.stacks[0]
        directions = (np.round(first.plane.directions, 1) + 0).tolist()
        key = [
            self.series.uid,
            first.acquisition.image_type,
            round(first.acquisition.echo_ms),
            directions,
            first.plane.shape,
        ]
        return (
            get_common_directory(self.files)
            / f"series-{self.series.number}-{compute_json_digest(key)[:8]}"
        )

    @property
    def display_name(self) -> str:
        numbers = sorted({stack.series.number for stack in self.stacks})
        return (
            f"series {format_list(map(str, numbers))}"
            if len(numbers) > 1
            else self.series.display_name
        )

    @cached_property
    def geometry(self) -> Geometry:
        return compute_stitched_geometry([stack.geometry for stack in self.stacks])

    @property
    def validation_error(self) -> str:
        """The reason why the stacks do not form a volume, or an empty string."""
        for stack in self.stacks:
            if stack.validation_error:
                return f"{stack.series.display_name} {stack.validation_error}"
        for upper, lower in pairwise(self.stacks):
            if (gap := _compute_station_gap(upper.geometry, lower.geometry)) > _MAX_GAP_MM:
                return (
                    f"{gap:.1f} mm are missing between the stations in "
                    f"{upper.series.display_name} and {lower.series.display_name}"
                )
        return ""

    @property
    def warnings(self) -> list[str]:
        messages = [
            f"{stack.series.display_name} {warning}"
            for stack in self.stacks
            for warning in stack.warnings
        ]
        if len(self.stacks) > 1:
            messages.append(f"{len(self.stacks)} stations, in {self.display_name}, were stitched")
        if is_derived(self.stacks[0]):
            messages.append(f"{self.display_name} is a derived image, not the scanner's original")
        return [f"{message[0].upper()}{message[1:]}." for message in messages]

    def is_current(self) -> bool:
        """Return whether every file still has the size and modification time that were read."""
        return all(map(_is_unchanged, self.files))


def get_common_directory(files: list[DicomFile]) -> Path:
    return Path(os.path.commonpath({file.path.parent for file in files}))


def group_by_study(files: list[DicomFile]) -> list[list[DicomFile]]:
    """Group `files` by study UID and patient ID, because an anonymiser may duplicate UIDs."""
    return group_by(files, lambda file: (file.series.study_uid, file.series.patient.id))


def assemble_study_scans(study_files: list[DicomFile]) -> list[Scan]:
    """Return the scans in `study_files`, which belong to one study, by series number."""
    return _assemble_cached_scans(tuple(study_files))


def assemble_scans(files: list[DicomFile]) -> list[Scan]:
    """Return the scans of all studies in `files`."""
    return [
        scan for study_files in group_by_study(files) for scan in assemble_study_scans(study_files)
    ]


def find_scan(path: Path) -> Scan:
    """Return the scan at `path`: its `Scan.location`, one of its files, or its own directory."""
    directory = path if path.is_dir() else path.parent
    tree = scan_directory(directory, recursive=not path.is_file()) if directory.is_dir() else None
    scans = assemble_scans(read_tree_headers(tree)) if tree else []
    if path.is_file():
        scans = [scan for scan in scans if any(file.path == path for file in scan.files)]
    elif name_match := SERIES_NAME_PATTERN.search(path.name):
        scans = [scan for scan in scans if scan.location.name == name_match[0]]
    scans = [scan for scan in scans if scan.classification.role is not FileRole.OTHER] or scans
    if len(scans) == 1:
        return scans[0]
    if scans:
        raise NeuroSegError(
            "one sequence was given as several volumes: "
            f"{format_list(scan.location.name for scan in scans[:8])}. "
            "Give the whole study as the input, and one of these names for the sequence."
        )
    raise NeuroSegError("the DICOM files are gone, truncated, or hold no slices with a position.")


def _compute_station_gap(upper: Geometry, lower: Geometry) -> float:
    """Return the gap between two stations along their long axis, in millimetres."""
    axis = upper.match_axes(np.eye(4))[0][2]
    direction = upper.affine[:3, axis] / upper.spacing[axis]
    lengths = [
        np.abs(direction @ geometry.affine[:3, :3]) @ geometry.shape for geometry in (upper, lower)
    ]
    return float(abs(direction @ (upper.centre - lower.centre)) - sum(lengths) / 2)


def _is_unchanged(file: DicomFile) -> bool:
    current_header = read_header(file.path)
    return bool(current_header and current_header.file_signature == file.file_signature)


@lru_cache(maxsize=2**12)
def _assemble_cached_scans(study_files: tuple[DicomFile, ...]) -> list[Scan]:
    frames = (frame for file in study_files for frame in file.frames)
    classifications = {
        stack: classify_stack(stack)
        for series_frames in group_by(frames, lambda frame: frame.file.series.uid)
        for stack in split_into_stacks(series_frames)
    }
    # Archives mark entire studies as derived, so a derived stack is ignored only if the study
    # also has an original.
    usable_stacks = [
        stack
        for stack, classification in classifications.items()
        if classification.role is not FileRole.OTHER
    ]
    if not all(map(is_derived, usable_stacks)):
        ignored = SeriesClassification(FileRole.OTHER, "derived from another series")
        classifications |= dict.fromkeys(filter(is_derived, usable_stacks), ignored)
    scans = []
    for stacks in group_by(
        classifications, lambda stack: (classifications[stack].role, _get_protocol_key(stack))
    ):
        stacks.sort(key=lambda stack: -stack.geometry.centre[2])
        classification = classifications[stacks[0]]
        if classification.role is not FileRole.OTHER and are_consecutive_stations(stacks):
            scans.append(Scan(stacks, classification))
        else:
            scans += [Scan([stack], classifications[stack]) for stack in stacks]
    return sorted(scans, key=lambda scan: (scan.series.number, scan.location.name))


def _get_protocol_key(stack: SliceStack) -> tuple[object, ...]:
    """Return the parameters that all stations of one scan share."""
    normal_axis = int(np.abs(stack.plane.axes[:, 2]).argmax())
    timing = round(stack.acquisition.echo_ms), round(stack.acquisition.inversion_ms)
    spacing = tuple(stack.geometry.spacing.round(1))
    return (
        stack.series.frame_of_reference,
        stack.acquisition.image_type,
        normal_axis,
        timing,
        spacing,
    )
