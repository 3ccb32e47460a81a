"""The meaning of the columns of a case manifest, from their titles."""

import re
from unicodedata import normalize

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.sequences import MRSequence
from neuroseg.io.filenames import FileRole, parse_filename

CASE, PATIENT, DATE, LABEL, ANATOMY = "case", "patient", "date", "label", "anatomy"
_CASE_TITLE = "case(id|name|file|path|filename)?"
_PATIENT_TITLE = "(patient|subject)(id)?"
_NUMBER = "(id|no|nr|num|number|code|identifier)"
_EXAM = "(study|scan|exam|examination|acquisition|imaging|visit|session|mri?)"
# Matched against a title's letters and digits. Of several columns, the earliest pattern is used.
_TITLE_PATTERNS = (
    (CASE, _CASE_TITLE),
    (CASE, f"case{_NUMBER}"),
    (PATIENT, _PATIENT_TITLE),
    (PATIENT, f"mrn{_NUMBER}?|(medicalrecord|hospital|nhs)(no|nr|num|number)"),
    (PATIENT, f"(patient|subject|participant|pat|pt|subj){_NUMBER}|participant|pid|patientmrn"),
    (PATIENT, "(patient|subject|participant)s?name"),
    (DATE, "studydate(time)?"),
    (DATE, f"{_EXAM}date(time)?|dateof{_EXAM}|acqtime"),
    (DATE, "date"),
)
_MAX_TITLE_LENGTH = 60


def classify_title(title: str) -> tuple[str, str] | None:
    """Return the field that a column holds and the pattern that matched, or None if unknown."""
    title = normalize("NFKC", title[:_MAX_TITLE_LENGTH])
    without_brackets = re.sub(r"\(.*\)|\[.*\]", "", title)
    for field, pattern in _TITLE_PATTERNS:
        text = without_brackets if field == DATE else title  # "Date (YYYY-MM-DD)"
        if re.fullmatch(pattern, re.sub(r"[\W_]", "", text).casefold()):
            return field, pattern
    file_field, is_certain = classify_file_title(title)
    return (file_field, "") if file_field and is_certain else None


def classify_file_title(title: str) -> tuple[str | None, bool]:
    """Return the sequence or mask that `title` mentions, and whether it says nothing else."""
    title = re.sub(r"(?i)\bw/o\b", "without ", normalize("NFKC", title[:_MAX_TITLE_LENGTH]))
    title = re.sub(r"(?i)\bw/", "with ", title)
    title = " ".join(re.sub(r"[()\[\]{},/:\ufeff]", " ", title).split())
    name = parse_filename(re.sub(r"(?i)[\W_]*(id|name|file|path|filename)?[\s*]*$", "", title))
    if isinstance(name.role, MRSequence):
        return name.role.value, not name.identity
    return {FileRole.LABEL: LABEL, FileRole.ANATOMY: ANATOMY}.get(name.role), not name.identity


def find_columns(header: list[str], file_name: str) -> dict[str, int]:
    """Return the column index of each field, or nothing if `header` has no case column."""
    # An asterisk marks required columns only if several titles have one. Otherwise "T2*" is the T2*
    # sequence, not T2.
    starred_titles = [title for title in header if title.strip().endswith("*")]
    is_t2_star = len(starred_titles) == 1 and re.fullmatch(r"(?i)t2w?\*", starred_titles[0].strip())
    matches = [
        None if is_t2_star and title in starred_titles else classify_title(title)
        for title in header
    ]
    if not any(match and match[0] == CASE for match in matches):
        return {}
    ranks = {pattern: rank for rank, (_, pattern) in enumerate(_TITLE_PATTERNS)}
    columns: dict[str, int] = {}
    for _, index, (field, pattern) in sorted(
        (ranks.get(match[1], 0), index, match) for index, match in enumerate(matches) if match
    ):
        must_be_unique = pattern in ("", _CASE_TITLE, _PATIENT_TITLE)
        if columns.setdefault(field, index) != index and must_be_unique:
            raise NeuroSegError(
                f'"{file_name}" has two columns for {field}: "{header[columns[field]].strip()}" '
                f'and "{header[index].strip()}". Rename one.'
            )
    return columns
