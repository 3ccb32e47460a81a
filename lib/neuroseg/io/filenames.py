"""Parsing of a file name into its role (a sequence or a mask) and its case identity."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from neuroseg.core.sequences import MRSequence


class FileRole(Enum):
    """The role of a file that is not an MR sequence."""

    LABEL = auto()
    ANATOMY = auto()  # a mask of organs
    OTHER = auto()  # known to be neither a sequence nor a tumour label
    UNKNOWN = auto()


@dataclass(frozen=True)
class ParsedFilename:
    """The role and the case identity that a file name encodes."""

    role: MRSequence | FileRole
    identity: str  # the name without the keywords that describe the image


_SEP = r"[\s_.-]*"
_NOT_A_VISIT = rf"(?!{_SEP}(?:op|surg|treat|rt|rad|therapy|tx|chemo|proc))"
# "CM" is contrast medium, except after a length, as in "24 cm".
_CM = r"(?<![^a-z]\d)(?<![\s_]\d[\s_])(?<![\s_]\d\d[\s_])(?<!^\d\d[\s_])cm"
_AGENT = (
    rf"contraste?|kontrast|con(?!tra\b)|cont|gadolinium|gado|gad|gd|km|{_CM}|mdc|ce|enhanced|enh"
    r"|gad[a-z]++|dotarem|dotagraf|clariscan|magnevist|multihance|prohance|omniscan|optimark"
    r"|primovist|eovist|vueway|elucirem"
)
# A "C" that is neither the cervical spine ("C-spine", "C/T/L", "C 3-7") nor a negation ("C-").
_C = rf"c(?![a-z\d]|{_SEP}(?:sp(?:ine?)?(?![a-z])|\d-c?\d)|[/&-][tl](?![a-z\d])|-(?![a-z\d]))"
_KEYWORD_PATTERNS = {
    "other": rf"t[12]w?{_SEP}(?:map|star|rho|\*)|subtraction|subtr|adc|dwi|bold|swi|confidence"
    rf"|(?:field|b[01]){_SEP}map(?:ping)?"
    rf"|grad{_SEP}cam|probability|probseg|locali[sz]er|scout|(?:brain|bet|head|skull){_SEP}(?:mask|seg\w*)",
    "t1c": rf"(?:ce|c)t1(?!\d)w?|t1(?:wi|w)?(?:ce|c|p|(?!\s-c){_SEP}{_C})",
    "t1": rf"[se]?t1(?!\d)(?:wi|w|n)?|mp{_SEP}rage|f?spgr|bravo",
    "flair": rf"[se]?flair|t2w?f|dark{_SEP}fluid",
    "t2": r"[se]?t2(?!\d)(?:wi|w)?",
    "plain": rf"(?:pre{_NOT_A_VISIT}|non?|un|without|wo|ohne){_SEP}(?:{_AGENT}|c)"
    rf"|(?:sans|sin|sem|senza|zonder)[\s_.-]+(?:{_AGENT})|(?<=\s-)c|c-(?![a-z\d])"
    rf"|pre{_NOT_A_VISIT}|nativ|native|plain|wo",
    "contrast": rf"post{_NOT_A_VISIT}|(?:with{_SEP})?(?:{_AGENT})|\+{_SEP}c|c\+",
    "label": r"segmentations?|segm|d?seg|masks?|labels?|labelmap|annotations?",
    "anatomy": r"anatomy",
    "finding": rf"ground{_SEP}truth|truth|gt|roi|tumou?r|lesions?|prediction|pred|ot",
    "detail": r"axial|axi?|tra|sagittal|sag|coronal|cor|[23]d|mri?|t?se|fse|tfe|ffe|tirm|space"
    r"|spc|cube|fs|iso|weighted|brain|image|img",
}
# Consecutive keywords, with or without separators. It matches "T1post" but not "patient1".
_KEYWORD_RUN = re.compile(
    r"(?:(?<![a-z])|(?=\+))(?:{}){{1,6}}(?![a-z])".format(
        "|".join(f"(?P<{category}>{pattern})" for category, pattern in _KEYWORD_PATTERNS.items())
    ),
    re.IGNORECASE,
)
# Only in series descriptions: in a file name, these may be part of the case's name.
_CONTRAST_IN_DESCRIPTION = re.compile(rf"(?<![a-z\d/&])(?<!spine.){_C}|gad(?![a-z])", re.IGNORECASE)
_WEIGHTINGS = {"t1c", "t1", "flair", "t2"}
_BIDS_IDENTITY = re.compile(r"sub-[a-z\d]+(?:_ses-[a-z\d]+)?(?=_)", re.IGNORECASE)
_BIDS_CONTRAST = re.compile(r"_ce-(?!no|pre|off|false)[a-z\d]+_", re.IGNORECASE)
_BRATS_2015 = re.compile(r"VSD\.Brain.*\.(MR_\w+|OT)\.\d+", re.IGNORECASE)
_SEPARATORS = " _.-+"


@lru_cache(maxsize=2**16)
def parse_filename(stem: str) -> ParsedFilename:
    """Parse `stem`, a file name without its suffix."""
    if match := _BRATS_2015.fullmatch(stem):  # Its numbers identify files, not patients.
        return ParsedFilename(parse_filename(match[1]).role, "")
    if match := _BIDS_IDENTITY.match(stem):
        agent = "_ce" if _BIDS_CONTRAST.search(stem) else ""
        return ParsedFilename(parse_filename(stem[match.end() :] + agent).role, match[0])
    runs = _find_descriptive_runs(stem)
    identity = stem
    for run in reversed(runs):
        identity = identity[: run.start()].rstrip(_SEPARATORS) + identity[run.end() :]
    return ParsedFilename(
        _classify_runs([_get_categories(run) for run in runs]), identity.strip(_SEPARATORS)
    )


def detect_contrast_keywords(text: str) -> bool | None:
    """Return True for keywords like "post", False for "native", and None for neither or both."""
    categories = set().union(*map(_get_categories, _KEYWORD_RUN.finditer(text)))
    is_enhanced = bool(categories & {"t1c", "contrast"})
    if not is_enhanced and "plain" not in categories and _CONTRAST_IN_DESCRIPTION.search(text):
        return not re.search(r"(?i)(?:pre|non?|wo)gad", text)
    return None if is_enhanced == ("plain" in categories) else is_enhanced


def _get_categories(run: re.Match[str]) -> set[str]:
    return {category for category, text in run.groupdict().items() if text}


def _find_descriptive_runs(stem: str) -> list[re.Match[str]]:
    """Return the keyword runs that describe the image.

    Earlier runs are part of the case identity, such as the "GD" of "GD_01_t1".
    """
    runs = list(_KEYWORD_RUN.finditer(stem))
    for anchor_categories in (_WEIGHTINGS, {"label", "other", "anatomy"}, {"finding"}):
        if anchor_indices := [
            index for index, run in enumerate(runs) if _get_categories(run) & anchor_categories
        ]:
            break
    else:
        return []
    # Keywords such as "MPRAGE" only confirm a weighting that is named earlier.
    weighting_indices = [
        index for index in anchor_indices if re.search("t1|t2|flair", runs[index][0], re.IGNORECASE)
    ]
    first_index = (weighting_indices or anchor_indices)[-1]
    # "tumour" describes the mask in "007_tumour_mask", but would make a label of "tumour_t1".
    is_label = "label" in _get_categories(runs[first_index])
    while (
        first_index
        and not stem[runs[first_index - 1].end() : runs[first_index].start()].strip(_SEPARATORS)
        and (is_label or "finding" not in _get_categories(runs[first_index - 1]))
    ):
        first_index -= 1
    leading_label = [
        run for run in runs[:first_index] if run.start() == 0 and "label" in _get_categories(run)
    ]
    return [*leading_label, *runs[first_index:]]


def _classify_runs(run_categories: list[set[str]]) -> MRSequence | FileRole:
    categories = set().union(*run_categories)
    weightings = [run & _WEIGHTINGS for run in run_categories if run & _WEIGHTINGS]
    if "other" in categories:
        return FileRole.OTHER
    if (
        "anatomy" in categories
        and "finding" not in categories
        and ("label" in categories or not weightings)
    ):
        return FileRole.ANATOMY
    if categories & {"label", "finding"}:
        return FileRole.LABEL
    if not weightings:
        return FileRole.UNKNOWN
    last_weighting = weightings[-1]
    if last_weighting == {"flair"} and len(weightings) > 1:  # "T1 FLAIR" is T1-weighted.
        last_weighting = last_weighting | weightings[-2]
    if not last_weighting & {"t1", "t1c"}:
        return MRSequence.FLAIR if "flair" in categories else MRSequence.T2
    if categories & {"t1c", "contrast"} and "plain" not in categories:
        return MRSequence.T1C
    return MRSequence.T1
