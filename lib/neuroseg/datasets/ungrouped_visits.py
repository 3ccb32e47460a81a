"""Warnings about cases that look like one patient's visits, but cannot be grouped for certain."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from neuroseg.core.errors import format_list, pluralise
from neuroseg.datasets.case import Case
from neuroseg.datasets.visit_names import (
    VISIT_PATTERN,
    find_patient_directory,
    get_location,
    is_visit_name,
)
from neuroseg.io.dicom.privacy import Patient as DicomPatient

_MAX_NAME_COUNT = 4
_REMEDY = "To keep a patient's visits together, list the cases in a manifest with a patient column."
_VISIT_AFFIX = re.compile(
    rf"^{VISIT_PATTERN}[\s_.-]+|(?:[\s_.-]+|(?<=\d)(?=[a-z])){VISIT_PATTERN}$"
    r"|(?<=\d)[\s_.-]*(?:v|t|scan|study|exam|mri?)[\s_.-]?\d{1,2}$|(?<=\d)[\s_.-]*[a-d]$",
    re.IGNORECASE,
)
_PATIENT_DIRECTORY = re.compile(r"(?:p|pt|pat|patient|sub|subj|subject)[\s_.-]*\d+", re.IGNORECASE)


@dataclass(frozen=True, repr=False)
class Visit:
    """A case with the patient information that is known about it."""

    case: Case
    patient: Hashable
    is_identified: bool  # False if only the case's name stands for the patient.
    header: DicomPatient | None


def describe_ungrouped_visits(visits: Sequence[Visit]) -> list[str]:
    """Return one warning for each kind of evidence that `visits` share patients."""
    groups: dict[tuple[str, Hashable], list[Visit]] = defaultdict(list)
    for visit in visits:
        for evidence in _list_evidence(visit):
            groups[evidence].append(visit)
    names_by_reason: dict[str, list[str]] = defaultdict(list)
    reported: set[str] = set()
    for (reason, _), group in groups.items():
        names = [visit.case.name for visit in group]
        if len({visit.patient for visit in group}) > 1 and not reported.issuperset(names):
            names_by_reason[reason] += names
            reported.update(names)
    return [
        f"Cases {_format_names(names)} count as different patients, but {reason}. {_REMEDY}"
        for reason, names in names_by_reason.items()
    ]


def _list_evidence(visit: Visit) -> Iterator[tuple[str, Hashable]]:
    """Yield reasons, each with a value that the visits of one patient would share."""
    case, header = visit.case, visit.header
    if header and visit.is_identified:
        if header.name.strip("^ ") and header.birth_date and not header.birth_date.endswith("0101"):
            yield "they share a patient name and a birth date", (header.name, header.birth_date)
        if directory := find_patient_directory(case):
            yield "their directories name one patient", (case.directory.parent.parent, directory)
    if visit.is_identified:
        return
    if header:
        yield "their DICOM headers have no PatientID", None
        return
    parent, name = get_location(case)
    if is_visit_name(name) or _PATIENT_DIRECTORY.fullmatch(parent):
        yield "they lie in one directory like visits", parent
    stem = _VISIT_AFFIX.sub("", case.name).casefold()
    yield "their names differ only in a visit", stem.lstrip("0")


def _format_names(names: list[str]) -> str:
    hidden_count = len(names) - _MAX_NAME_COUNT
    if hidden_count > 0:
        return format_list([*names[:_MAX_NAME_COUNT], pluralise(hidden_count, "other")])
    return format_list(names)
