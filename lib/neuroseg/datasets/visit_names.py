"""Parsing a case's visit, date and patient from its directory names."""

import os
import re
from contextlib import suppress
from datetime import date
from pathlib import Path

from neuroseg.datasets.case import Case

_SEPARATOR = r"[\s_.-]*"
_YEAR = r"19[89]\d|20[0-4]\d"
# Only the year-first order is unambiguous.
_DATE = re.compile(rf"(?<!\d)({_YEAR})([_.-]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?!\d)")
_ANY_DATE = rf"(?:{_YEAR})(?:[_.-]?[01]\d[_.-]?[0-3]\d|[_.-][01]\d)|\d\d[_.-]\d\d[_.-](?:{_YEAR})"
_TREATMENT = r"op|operative|surgery|treatment|therapy|rt|tx|chemo"
_VISIT_WORD = (
    rf"(?:baseline|follow{_SEPARATOR}up|fu|screening|recurrence|progression|before|after"
    rf"|(?:pre|post|intra)(?:{_SEPARATOR}(?:{_TREATMENT}))?)(?:{_SEPARATOR}\d{{1,2}})?"
    rf"|(?:visit|session|ses|time{_SEPARATOR}point|tp|day|week|month|year){_SEPARATOR}\d{{1,3}}(?:-\d)?"
    rf"|\d{{1,3}}{_SEPARATOR}(?:days?|weeks?|months?|mo|years?)|ses-[a-z\d]+"
)
VISIT_PATTERN = (
    rf"(?:{_VISIT_WORD}|{_ANY_DATE})(?:[\s_.-]+(?:{_VISIT_WORD}|{_ANY_DATE}|mri?)){{0,2}}"
)
_VISIT_NAME = re.compile(
    rf"(?:(?:mri?|scan|study|exam){_SEPARATOR})?{VISIT_PATTERN}", re.IGNORECASE
)
# Directories inside a visit that only hold its files.
_CONTAINER = re.compile(r"anat|nifti|nii|dicom|dcm|mri?|images?|scans?", re.IGNORECASE)
# Directories that group the cases of several patients.
_GROUP = re.compile(
    r"|(?:.*[\s_.-])?(?:train(?:ing)?|test(?:ing)?|val(?:id(?:ation)?)?|data(?:sets?)?|studies"
    r"|cases|patients|subjects|cohort|site|cent(?:re|er)|hospital|clinic|batch|fold|group|exports?"
    r"|results|labels|predictions|raw|inputs?|downloads|desktop|documents|tmp|[hl]gg|scans|images)"
    r"(?:[\s_.-].*|\d*|[a-z])",
    re.IGNORECASE,
)


def is_visit_name(name: str) -> bool:
    """Return whether `name` names only a visit, as "baseline", "ses-1" and "2021-03-04" do."""
    return bool(_VISIT_NAME.fullmatch(name))


def parse_date(name: str) -> date | None:
    """Return the year-first date in `name`, if it has exactly one."""
    matches = _DATE.findall(name)
    if len(matches) == 1:
        year, _, month, day = matches[0]
        with suppress(ValueError):
            return date(int(year), int(month), int(day))
    return None


def get_location(case: Case) -> tuple[str, str]:
    """Return the name that the file system gives `case`, after the name of its parent."""
    path = case.directory
    if case.identity and not case.series_titles:  # A flat list, or a manifest that names the scans.
        scans = case.sources or case.unrecognised
        with suppress(ValueError):  # No scans, or scans on several drives.
            path = Path(os.path.commonpath([scan.location.parent for scan in scans]))
        if not scans or case.identity.casefold() in scans[0].name.casefold():
            return _strip_containers(path).name, case.identity
    path = _strip_containers(path)
    return path.parent.name, path.name


def find_patient_directory(case: Case) -> str | None:
    """Return the patient's name in a patient/visit or a visit/patient layout."""
    parent, name = get_location(case)
    if is_visit_name(name):
        return None if is_visit_name(parent) or _GROUP.fullmatch(parent) else parent
    # A date above a case is more often the day of an export than a visit.
    is_under_visit = re.fullmatch(_VISIT_WORD, parent, re.IGNORECASE)
    return name if is_under_visit and not _GROUP.fullmatch(name) else None


def _strip_containers(path: Path) -> Path:
    while _CONTAINER.fullmatch(path.name):
        path = path.parent
    return path
