"""List the cases in some input, with the classification of each scan.

The fields of these dataclasses are the keys of `neuroseg inspect --json`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case
from neuroseg.datasets.dicom_cases import list_dicom_files
from neuroseg.datasets.discovery import NoCasesError, find_cases
from neuroseg.datasets.label_files import describe_label_file
from neuroseg.datasets.patients import (
    Patient,
    PatientSource,
    compute_patient_pseudonym,
    find_ungrouped_visits,
    get_dicom_patient,
    identify_dicom_patient,
    identify_patient,
)
from neuroseg.datasets.pseudonym_key import load_pseudonym_key
from neuroseg.io.atomic_writes import to_absolute_path
from neuroseg.io.dicom.headers import LABEL_MODALITIES, DicomFile, read_header
from neuroseg.io.dicom.image_source import DicomSeries
from neuroseg.io.dicom.paths import is_dicom_file
from neuroseg.io.dicom.series import (
    Scan,
    assemble_study_scans,
    get_common_directory,
    group_by_study,
)
from neuroseg.io.dicom.stacks import group_by
from neuroseg.io.directory_tree import scan_directory
from neuroseg.io.filenames import FileRole

_IGNORED = "passed over"
_UNRECOGNISED = "not recognised"
_FILE_NAME_REASON = "its name or listing"


@dataclass(frozen=True)
class FileEntry:
    """A file or a DICOM series, with its classification and the reason for it."""

    name: str  # a file name, or a series name that --t1 and the other sequence options accept
    description: str
    taken_as: str
    reason: str
    grid: str = ""


@dataclass
class CaseSummary:
    """The files and series of one case or DICOM study."""

    case: str | None  # None for a DICOM study that is not a case
    patient: str | None
    entries: list[FileEntry] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # errors that prevent segmentation
    remarks: list[str] = field(default_factory=list)  # warnings
    identifiers: dict[str, str] = field(default_factory=dict)  # of a DICOM study, if requested


@dataclass(frozen=True)
class Inventory:
    """All cases and DICOM studies in the input."""

    cases: list[CaseSummary]
    unreadable_files: int
    warnings: list[str] = field(default_factory=list)


def inspect_inputs(
    inputs: list[Path], *, directory_names: bool = False, identify: bool = False
) -> Inventory:
    """List `inputs` from their headers. `identify` adds details that identify DICOM patients."""
    paths = [to_absolute_path(path) for path in inputs]
    try:
        cases = find_cases(paths, directory_names=directory_names)
    except NoCasesError:
        cases = []
    roots = (path.parent if path.name.upper() == "DICOMDIR" else path for path in paths)
    trees = [scan_directory(path) for path in roots if path.is_dir()]
    studies = group_by_study(list_dicom_files(trees, list(filter(is_dicom_file, paths))))
    load_key = cache(load_pseudonym_key)
    summaries = [_summarise_case(case, load_key) for case in cases if not case.series_titles]
    cases_by_study_code = {case.identity: case for case in cases if case.series_titles}
    for study_files in studies:
        study_case = cases_by_study_code.pop(study_files[0].series.study_code, None)
        summary = _summarise_dicom_study(study_files, study_case, load_key)
        if identify:
            summary.identifiers = _get_identifiers(study_files, study_case)
        summaries.append(summary)
    # The remaining DICOM cases come from a case manifest.
    summaries += [_summarise_case(case, load_key) for case in cases_by_study_code.values()]
    dicom_paths = (path for tree in trees for node in tree.walk() for path in node.dicom_paths)
    unreadable_count = sum(read_header(path) is None for path in dicom_paths)
    return Inventory(summaries, unreadable_count, find_ungrouped_visits(cases))


def _get_pseudonym(patient: Patient | None, load_key: Callable[[], bytes]) -> str | None:
    if patient is None or patient.source is PatientSource.CASE_NAME:
        return None
    return compute_patient_pseudonym(patient, load_key())


def _get_identifiers(files: list[DicomFile], case: Case | None) -> dict[str, str]:
    series = files[0].series
    return {
        "directory": str(case.directory if case else get_common_directory(files)),
        "patient_id": series.patient.id,
        "study_date": str(series.study_date or ""),
    }


def _summarise_case(case: Case, load_key: Callable[[], bytes]) -> CaseSummary:
    pseudonym = _get_pseudonym(identify_patient(case), load_key)
    summary = CaseSummary(case.name, pseudonym, problems=_list_sequence_errors(case))
    classified_sources = [
        (sequence.display_name, source)
        for sequence, sources in case.files_by_sequence.items()
        for source in sources
    ]
    classified_sources += [(_UNRECOGNISED, source) for source in case.unrecognised]
    for role, source in classified_sources:
        try:
            size = _format_size(source.read_geometry())
        except NeuroSegError as error:
            size = ""
            summary.problems.append(str(error))
        summary.entries.append(FileEntry(source.name, "", role, _FILE_NAME_REASON, size))
    summary.entries += _list_mask_entries(case, excluded_paths=set())
    return summary


def _summarise_dicom_study(
    files: list[DicomFile], case: Case | None, load_key: Callable[[], bytes]
) -> CaseSummary:
    patient = identify_patient(case) if case else identify_dicom_patient(files[0].series.patient)
    summary = CaseSummary(case.name if case else None, _get_pseudonym(patient, load_key))
    selected_sources = [*case.sources, *case.get_channel_sources()] if case else []
    for scan in assemble_study_scans(files):
        summary.entries.append(_create_scan_entry(scan, case))
        if DicomSeries.from_scan(scan) in selected_sources:
            if scan.validation_error:
                summary.problems.append(scan.validation_error)
            summary.remarks += scan.warnings
    non_image_files = (file for file in files if not file.frames)
    for first_file, *_ in group_by(non_image_files, lambda file: file.series.uid):
        series = first_file.series
        if series.modality in LABEL_MODALITIES:
            role, reason = "label", series.modality
        else:
            role, reason = _IGNORED, "no greyscale slices with a position"
        summary.entries.append(
            FileEntry(f"series-{series.number}", series.description, role, reason)
        )
    summary.entries = list(dict.fromkeys(summary.entries))
    if case:
        summary.entries += _list_mask_entries(case, excluded_paths={file.path for file in files})
        summary.problems += _list_sequence_errors(case)
        summary.remarks += case.series_warnings.values()
    else:
        summary.remarks.append("It has no MR images, or is in the directory of a converted case.")
    return summary


def _create_scan_entry(scan: Scan, case: Case | None) -> FileEntry:
    role, reason = scan.classification.role, scan.classification.reason
    role_name = _UNRECOGNISED if role is FileRole.UNKNOWN else _IGNORED
    if isinstance(role, MRSequence):
        if case and DicomSeries.from_scan(scan) in case.sources:
            role_name = role.display_name
        else:
            reason = f"{role.display_name} by {reason}"
            if case:
                reason += "; another was preferred"
    # A localiser may have many single-frame scans. Their entries are equal, and are deduplicated.
    if len(scan.frames) == 1:
        return FileEntry(f"series-{scan.series.number}", scan.series.description, role_name, reason)
    size = _format_size(scan.geometry)
    return FileEntry(scan.location.name, scan.series.description, role_name, reason, size)


def _list_mask_entries(case: Case, excluded_paths: set[Path]) -> list[FileEntry]:
    is_dicom = get_dicom_patient(case) is not None
    paths_by_role = {"label": case.labels, "anatomy": case.anatomy}
    return [
        FileEntry(
            describe_label_file(case, path) if is_dicom else path.name, "", role, _FILE_NAME_REASON
        )
        for role, paths in paths_by_role.items()
        for path in paths
        if path not in excluded_paths
    ]


def _list_sequence_errors(case: Case) -> list[str]:
    try:
        case.get_sequence_sources()
    except NeuroSegError as error:
        return [str(error)]
    return []


def _format_size(geometry: Geometry) -> str:
    return str(geometry).partition(",")[0]
