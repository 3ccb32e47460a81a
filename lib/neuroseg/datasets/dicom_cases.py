"""Creating a case from each DICOM study: its name, and the scan for each sequence."""

import re
from collections import Counter
from collections.abc import Callable, MutableMapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from neuroseg.core.errors import format_list
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case
from neuroseg.io.dicom.headers import LABEL_MODALITIES, DicomFile, read_header, read_tree_headers
from neuroseg.io.dicom.image_source import DicomSeries
from neuroseg.io.dicom.series import (
    Scan,
    assemble_study_scans,
    get_common_directory,
    group_by_study,
)
from neuroseg.io.dicom.stacks import compute_height_range
from neuroseg.io.directory_tree import DirectoryNode, scan_directory
from neuroseg.io.filenames import FileRole, parse_filename
from neuroseg.io.formats import get_image_stem
from neuroseg.io.image_source import ImageSource

# Export tools generate these directory names, which do not distinguish cases.
_GENERIC_DIRECTORY_PATTERN = re.compile(
    r"(?i)dicom\w{0,3}|dcm|images?|scans?|mri?|(pa|st|se)_?0\d{3,}|\d+(\.\d+){4,}|"
)
_MAX_SLAB_THICKNESS_MM = 100


type _HeaderCache = MutableMapping[DirectoryNode, list[DicomFile]]


def list_dicom_files(
    trees: list[DirectoryNode], selected_files: list[Path], cache: _HeaderCache | None = None
) -> list[DicomFile]:
    """Return the DICOM files in `trees`, and all files of each series in `selected_files`."""
    files = [file for tree in trees for file in read_tree_headers(tree, cache)]
    selected_series_uids = {file.series.uid for file in map(read_header, selected_files) if file}
    for directory in dict.fromkeys(path.parent for path in selected_files):
        sibling_files = read_tree_headers(scan_directory(directory, recursive=False))
        files += [file for file in sibling_files if file.series.uid in selected_series_uids]
    return list({file.path: file for file in files}.values())


def find_dicom_cases(
    trees: list[DirectoryNode],
    selected_files: list[Path],
    converted_directories: set[Path],
    cache: _HeaderCache | None = None,
) -> list[Case]:
    """Return a case for each study that has MR images.

    A study is skipped if it is the only one under any of the `converted_directories`.
    """
    studies = group_by_study(list_dicom_files(trees, selected_files, cache))
    studies = [
        study
        for study in studies
        if any(file.frames and file.series.modality == "MR" for file in study)
    ]
    study_directories = [
        get_common_directory([file for file in study if file.frames]) for study in studies
    ]
    study_counts = Counter(
        directory
        for study_directory in study_directories
        for directory in (study_directory, *study_directory.parents)
    )
    nodes_by_path = {node.path: node for tree in trees for node in tree.walk()}
    cases = []
    for study, study_directory in zip(studies, study_directories, strict=True):
        scanned_ancestors = [path for path in study_directory.parents if path in nodes_by_path]
        exclusive_directories = [
            path for path in (study_directory, *scanned_ancestors) if study_counts[path] == 1
        ]
        if converted_directories.isdisjoint(exclusive_directories):
            case = _create_case(
                study,
                exclusive_directories or [study_directory],
                is_only_study=bool(exclusive_directories),
            )
            case = _with_series(case, assemble_study_scans(study))
            if exclusive_directories and case.directory in nodes_by_path:
                case = _with_masks(case, nodes_by_path[case.directory])
            cases.append(case)
    return cases


def _create_case(study: list[DicomFile], directories: list[Path], is_only_study: bool) -> Case:
    """Return a case with a generated id, since any of `directories` may name the patient."""
    series = study[0].series
    specific_directories = [
        path for path in directories if not _GENERIC_DIRECTORY_PATTERN.fullmatch(path.name)
    ]
    case_directories = (path for path in specific_directories if _is_case_directory_name(path.name))
    directory = next(
        case_directories, specific_directories[0] if specific_directories else directories[-1]
    )
    patients = {file.series.patient for file in study}
    has_patient_name = any(patient.is_named_in(directory.name) for patient in patients)
    return Case(
        series.study_code,
        directory,
        labels=tuple(file.path for file in study if file.series.modality in LABEL_MODALITIES),
        identity=series.study_code,
        private_directory_names=frozenset(directory.parts),
        study_date=next(filter(None, (file.series.study_date for file in study)), None),
        dicom_patient=series.patient,
        directory_name=directory.name
        if is_only_study and specific_directories and not has_patient_name
        else None,
    )


def _is_case_directory_name(name: str) -> bool:
    """Return whether the directory `name` is neither generic nor the name of a series."""
    parsed = parse_filename(name)
    is_series_name = isinstance(parsed.role, MRSequence) and not re.search(r"\d\d", parsed.identity)
    return not (is_series_name or _GENERIC_DIRECTORY_PATTERN.fullmatch(name))


def _with_series(case: Case, scans: list[Scan]) -> Case:
    sources: dict[Scan, ImageSource] = {scan: DicomSeries.from_scan(scan) for scan in scans}
    files_by_sequence = {}
    series_warnings = {}
    for sequence in MRSequence:
        matches = [scan for scan in scans if scan.classification.role is sequence]
        best_scans, reasons = _select_best_scans(matches)
        if best_scans:
            files_by_sequence[sequence] = tuple(sources[scan] for scan in best_scans)
        if len(best_scans) == 1 and reasons:
            other_titles = format_list(
                scan.display_name for scan in matches if scan not in best_scans
            )
            series_warnings[sources[best_scans[0]]] = (
                f"As {sequence.display_name}, {best_scans[0].display_name} was preferred to "
                f"{other_titles}: it {format_list(reasons)}."
            )
    return replace(
        case,
        files_by_sequence=files_by_sequence,
        unrecognised=tuple(
            sources[scan] for scan in scans if scan.classification.role is FileRole.UNKNOWN
        ),
        series_titles={source: scan.display_name for scan, source in sources.items()},
        series_warnings=series_warnings,
    )


def _with_masks(case: Case, directory: DirectoryNode) -> Case:
    roles = {path: parse_filename(get_image_stem(path.name)).role for path in directory.image_paths}
    return replace(
        case,
        labels=(*case.labels, *(path for path in roles if roles[path] is FileRole.LABEL)),
        anatomy=tuple(path for path in roles if roles[path] is FileRole.ANATOMY),
    )


def _select_best_scans(alternatives: list[Scan]) -> tuple[list[Scan], list[str]]:
    """Return the `alternatives` that no other is clearly better than, and the reasons.

    Repeated acquisitions of one scan all remain.
    """
    reasons = []
    for reason, is_preferred in _PREFERENCES.items():
        preferred_scans = [scan for scan in alternatives if is_preferred(scan, alternatives)]
        if 0 < len(preferred_scans) < len(alternatives):
            alternatives = preferred_scans
            reasons.append(reason)
    return alternatives, reasons


def _has_sufficient_coverage(scan: Scan, alternatives: list[Scan]) -> bool:
    heights = [np.ptp(compute_height_range(other.geometry)) for other in (scan, *alternatives)]
    depths = [other.geometry.extent.min() for other in (scan, *alternatives)]
    return bool(
        heights[0] > 0.4 * max(heights)
        and depths[0] > min(_MAX_SLAB_THICKNESS_MM, 0.7 * max(depths))
    )


_PREFERENCES: dict[str, Callable[[Scan, list[Scan]], bool]] = {
    "covers more": _has_sufficient_coverage,
    "has thinner slices": lambda scan, alternatives: all(
        scan.geometry.spacing.max() < 1.5 * other.geometry.spacing.max() for other in alternatives
    ),
    "is axial": lambda scan, _: abs(scan.stacks[0].plane.axes[2, 2]) > 0.75,
}
