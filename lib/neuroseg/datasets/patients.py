"""The patient and the date of a case, so that a patient's visits stay together."""

import hmac
import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from neuroseg.datasets.case import Case
from neuroseg.datasets.ungrouped_visits import Visit, describe_ungrouped_visits
from neuroseg.datasets.visit_names import (
    find_patient_directory,
    get_location,
    is_visit_name,
    parse_date,
)
from neuroseg.io.dicom.paths import is_dicom_file
from neuroseg.io.dicom.privacy import Patient as DicomPatient

if TYPE_CHECKING:
    from neuroseg.io.dicom.headers import SeriesHeader

_PATIENT_IN_NAME = (
    r"(sub-[a-z\d]+)",
    r"brats-([a-z]+-\d{5})-\d{3}",
    r"brats_?2021_(\d{5})",
    r"brats\d\d_(\w+_\w+)_\d+$",  # BraTS 2017 to 2020 share these ids.
    r"brats_(\w+_pat\d+)_\d+$",
    r"(upenn-gbm-\d+)_\d\d",
)
# Anonymisers give these IDs to every patient.
_PLACEHOLDER_ID = re.compile(r"|anon(?:ymous|ymi[sz]ed)?|unknown|none|n/?a|removed|no_?id|[-x*]+")


class PatientSource(StrEnum):
    """The origin of a patient id, in order of precedence."""

    MANIFEST = auto()
    DICOM = auto()
    NAME_PATTERN = auto()  # BraTS or BIDS
    DIRECTORY = auto()
    CASE_NAME = auto()  # Nothing is known, so the case counts as a patient of its own.


@dataclass(frozen=True)
class Patient:
    """Equal for the visits of one patient. `id` may identify a person: never show or store it."""

    id: str = field(repr=False)
    source: PatientSource = field(compare=False)
    issuer: str = field(default="", repr=False)


def identify_patient(case: Case) -> Patient:
    """Return the patient of `case`, from the first `PatientSource` that names one."""
    return _resolve_patient(case)[0]


def get_split_key(case: Case) -> str:
    """Return the text whose hash assigns `case` to a side of a split. Never show or store it.

    The keys are frozen, since a changed key moves a patient to another side. They therefore ignore
    the issuer and keep leading zeros; `get_split_keys` joins "007" and "7" within a cohort.
    """
    return _resolve_patient(case)[1]


def get_split_keys(cases: Sequence[Case]) -> list[str]:
    """Return the split key of each of `cases`, with one key for all spellings of a patient."""
    resolved = [_resolve_patient(case) for case in cases]
    key_by_id: dict[str, str] = {}
    for patient, key in resolved:
        key_by_id[patient.id] = min(key, key_by_id.get(patient.id, key))
    return [key_by_id[patient.id] for patient, _ in resolved]


def number_patients(cases: Sequence[Case]) -> list[str]:
    """Return a label for each of `cases` that is equal for the visits of one patient."""
    labels: dict[Patient, str] = {}
    return [labels.setdefault(identify_patient(case), str(len(labels))) for case in cases]


def compute_patient_pseudonym(patient: Patient, key: bytes) -> str:
    """Return a code for `patient` that cannot be computed or reversed without `key`."""
    message = json.dumps([patient.issuer, patient.id]).encode()
    return f"patient-{hmac.digest(key, message, 'sha256').hex()[:16]}"


def get_study_date(case: Case) -> date | None:
    """Return the date from the manifest, the DICOM headers or the visit directory's name."""
    if case.study_date:
        return case.study_date
    if not case.dicom_patient and (series := _read_series(case)) and series.study_date:
        return series.study_date
    name = get_location(case)[1]
    return parse_date(name) if is_visit_name(name) else None


def get_dicom_patient(case: Case) -> DicomPatient | None:
    """Return the patient attributes of the DICOM scans of `case`, or None for other formats."""
    if case.dicom_patient:
        return case.dicom_patient
    series = _read_series(case)
    return series.patient if series else None


def identify_dicom_patient(header: DicomPatient) -> Patient | None:
    """Return the patient that `header` names, unless its PatientID is empty or a placeholder."""
    if _PLACEHOLDER_ID.fullmatch(_normalise_text(header.id)):
        return None
    return _create_patient(header.id, PatientSource.DICOM, header.issuer)


def find_ungrouped_visits(cases: Sequence[Case]) -> list[str]:
    """Return warnings about cases that may be one patient's, but count as several patients."""
    visits = []
    for case in cases:
        patient = identify_patient(case)
        is_certain = patient.source is not PatientSource.CASE_NAME
        if patient.source is not PatientSource.MANIFEST:
            visits.append(Visit(case, patient, is_certain, get_dicom_patient(case)))
    return describe_ungrouped_visits(visits)


def _resolve_patient(case: Case) -> tuple[Patient, str]:
    """Return the patient of `case` and its split key."""
    if case.patient:
        return _create_patient(case.patient, PatientSource.MANIFEST), _normalise_text(case.patient)
    header = get_dicom_patient(case)
    if header and header.code and (patient := identify_dicom_patient(header)):
        return patient, header.code
    name = case.directory_name or case.name
    directory = find_patient_directory(case)
    if matched := _match_name_pattern(name) or _match_name_pattern(directory or ""):
        return _create_patient(matched, PatientSource.NAME_PATTERN), matched
    if directory:
        # All visits take the key that the patient's baseline has as a case of its own.
        suffix = "_baseline" if is_visit_name(get_location(case)[1]) else ""
        return _create_patient(directory, PatientSource.DIRECTORY), directory.casefold() + suffix
    return _create_patient(name, PatientSource.CASE_NAME), name.casefold()


def _create_patient(patient_id: str, source: PatientSource, issuer: str = "") -> Patient:
    # Spreadsheets drop the leading zeros of a number.
    unpadded = re.sub(r"^0+(?=\d+$)", "", _normalise_text(patient_id))
    return Patient(unpadded, source, _normalise_text(issuer))


def _normalise_text(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip(". ")


def _match_name_pattern(name: str) -> str | None:
    matches = (re.search(pattern, name.casefold()) for pattern in _PATIENT_IN_NAME)
    if not (match := next(filter(None, matches), None)):
        return None
    patient = re.sub(r"^tcia\d+", "tcia", match[1])  # BraTS 2018 added the site number.
    # BraTS 2023 kept the numbers of 2021.
    return f"gli-{patient}" if patient.isdigit() else patient


def _read_series(case: Case) -> SeriesHeader | None:
    """Read one header of the DICOM scans of `case`."""
    for source in (*case.sources, *case.unrecognised):
        if not source.is_dicom:
            continue
        from neuroseg.io.dicom.headers import read_header  # slow to import

        path = source.location
        is_uploaded = path.is_dir() and any(map(is_dicom_file, path.iterdir()))
        files = sorted(path.iterdir()) if is_uploaded else source.list_files()
        if header := next(filter(None, map(read_header, filter(is_dicom_file, files))), None):
            return header.series
    return None
