"""A workspace's approved labels with their scans, as a directory that `train` takes anywhere."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from neuroseg.core.errors import ConflictError, NeuroSegError, prefix_errors_with_case
from neuroseg.core.label_schemes import SCHEMES
from neuroseg.datasets.case import Case
from neuroseg.datasets.patients import (
    PatientSource,
    compute_patient_pseudonym,
    find_ungrouped_visits,
    get_dicom_patient,
    get_split_key,
    get_study_date,
    identify_patient,
)
from neuroseg.io.atomic_writes import to_absolute_path, write_atomically, write_directory
from neuroseg.io.image_source import ImageFile, ImageSource, encode_source_as_nifti
from neuroseg.io.label_reader import read_labels
from neuroseg.io.label_writer import encode_label_map
from neuroseg.reporting.tables import encode_spreadsheet_csv
from neuroseg.server.label_versions import Status, Version
from neuroseg.server.services.cases.patients import list_patient_evidence
from neuroseg.server.services.cases.studies_directory import StudiesSettings
from neuroseg.server.services.labelled_cases import LabelledCases
from neuroseg.server.store.database import Database

MANIFEST_FILENAME = "cases.csv"
_HEADER = ("case", "patient", "version", "approved by", "approved at", "date")
_TUMOUR_SCHEMES = {name for name, scheme in SCHEMES.items() if scheme.is_nested}
_MAX_CASES_IN_MEMORY = 4


@dataclass(frozen=True)
class DatasetSummary:
    """The result of `write_dataset`."""

    scheme: str
    case_count: int
    errors: list[str]  # one for each case that was excluded
    warnings: list[str]
    counts_in_other_schemes: Counter[str]


def write_dataset(
    studies: StudiesSettings, workspace: Path, scheme: str | None, output_directory: Path
) -> DatasetSummary:
    """Write the labels in `scheme`, by default the most common. The server may be running."""
    if output_directory.exists() and any(output_directory.iterdir()):
        raise NeuroSegError(f'"{output_directory}" is not empty. Choose another -o.')
    with (
        TemporaryDirectory() as scratch_directory,
        closing(Database.create_snapshot(workspace, Path(scratch_directory))) as database,
    ):
        store = LabelledCases(database, studies, to_absolute_path(workspace))
        store.verifier.refresh()
        store.verifier.process_backlog()
        approved = _list_approved_versions(store)
        counts = Counter(version.scheme for version in approved)
        scheme = scheme or max(counts, key=counts.__getitem__, default="")
        if not counts.pop(scheme, 0):
            other_counts = "".join(f" {count} are in {name}." for name, count in counts.items())
            raise NeuroSegError(
                f"No approved label is in {scheme or 'a tumour scheme'}.{other_counts}"
            )
        versions = [version for version in approved if version.scheme == scheme]
        evidence = list_patient_evidence(store.cases)
        with ThreadPoolExecutor(_MAX_CASES_IN_MEMORY) as pool:
            errors = list(pool.map(partial(_try_write_case, store, output_directory), versions))
    written = [version for version, error in zip(versions, errors, strict=True) if not error]
    key = store.cases.records.patient_key
    rows = [_describe_case(version, evidence[version.case_id], key) for version in written]
    write_atomically(output_directory / MANIFEST_FILENAME, encode_spreadsheet_csv([_HEADER, *rows]))
    warnings = find_ungrouped_visits([evidence[version.case_id] for version in written])
    return DatasetSummary(scheme, len(written), list(filter(None, errors)), warnings, counts)


def _list_approved_versions(store: LabelledCases) -> list[Version]:
    """Return the approved versions, including stale and orphaned ones, which are reported."""
    versions = (
        state.approved or state.stale
        for case_id in store.history.list_case_ids()
        for scheme, state in store.history.get_states(case_id).items()
        if scheme in _TUMOUR_SCHEMES
    )
    return [version for version in versions if version and version.status is Status.APPROVED]


def _try_write_case(store: LabelledCases, output_directory: Path, version: Version) -> str | None:
    """Return why the case could not be written, or None."""
    try:
        with prefix_errors_with_case(version.case_id):
            case, target = store.verifier.verify_case(version.case_id)
            store.history.get_valid_version(version.case_id, version.number)
            files = {
                f"{name}.nii.gz": encode_source_as_nifti(file)
                for name, file in _get_scans_by_name(case).items()
            }
            labels = read_labels(store.history.get_file(version))
            files["seg.nii.gz"] = encode_label_map(labels.mark_reviewed())
            if store.verifier.verify_case(version.case_id) != (case, target):
                raise ConflictError("its scans changed while they were read.")
    except NeuroSegError as error:
        return str(error)
    write_directory(output_directory / case.name, files)
    return None


def _get_scans_by_name(case: Case) -> dict[str, ImageSource]:
    scans = {str(sequence): file for sequence, file in case.get_sequence_sources().items()}
    if not scans:
        scans = {
            f"scan_{index:04}": source for index, source in enumerate(case.get_channel_sources())
        }
    return scans | {f"anatomy_{index}": ImageFile(path) for index, path in enumerate(case.anatomy)}


def _describe_case(version: Version, case: Case, key: bytes) -> tuple[object, ...]:
    """Return the case's row of the manifest."""
    study_date = get_study_date(case)
    return (
        version.case_id,
        _get_patient_id(case, key),
        version.number,
        version.author,
        version.time,
        study_date.isoformat() if study_date else "",
    )


def _get_patient_id(case: Case, key: bytes) -> str:
    """Return the exported patient id. One from DICOM headers or directories is pseudonymised."""
    patient = identify_patient(case)
    if patient.source is not PatientSource.MANIFEST and get_dicom_patient(case):
        return compute_patient_pseudonym(patient, key)
    return patient.id if patient.source is PatientSource.DIRECTORY else get_split_key(case)
