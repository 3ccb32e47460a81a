"""Parsing of a label file's name for its content and its author."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from neuroseg.io.filenames import FileRole, parse_filename
from neuroseg.io.formats import get_image_stem, get_image_suffix

_TUMOUR = (
    r"(whole)?tumou?rs?|lesions?|wt|gtv|neoplasm|cancer|gbm|[hl]gg|mets?|metastas[ie]s"
    r"|glioma|glioblastoma|meningioma|schwannoma|sarcoma|lymphoma|neurofibromas?"
)
_OTHER_STRUCTURE = (
    r"ventricles?|ventricular|vent|cavity|resection|rc|wm|gm|csf|wmh|matter|tissues?|aseg|aparc"
    r"|atlas|parcellation|cortex|cortical|cerebellum|brainstem|hippocamp\w+|thalamus|skull|scalp"
    r"|eyes?|optic|chiasm|cord|vessels?|arter\w+|veins?|stroke|infarct|ha?emorrhage|liver|spleen"
    r"|kidneys?|lungs?|heart|bladder|prostate|pancreas|bones?|spine|muscles?|fat|body|organs?"
    r"|oars?|deface\w*|face|foreground|background|healthy|air"
)
_PROGRAM = (
    r"pred(s|ict|icted|ictions?)?|auto(matic|mated)?|outputs?|inference|infer|model|ai|cnn"
    r"|\w*unetr?|segresnet|deepmedic|hdglio|glio|monai|ensemble|pseudo|synthseg|samseg"
    r"|totalseg\w*|raidionics|neuroseg"
)
_REVIEW = r"manual(ly)?|corrected|edited|reviewed|revised|approved|expert"
_LABEL = r"segmentations?|segm|d?segs?|masks?|labels?|labelmap|annotations?|roi"
_NEUTRAL = (
    r"[a-z]|ground|(ground)?truth|gt|ot|final|consensus|ref|reference|rater|reader|annotator"
    r"|version|whole|binary|bin|full|brain|mri?|image|img|flair|ce|gd|gad|post|pre|contrast|wi"
    r"|ax|axial|tra|sag|cor|sub|ses|run|desc|space|orig|native|case|patient|subject|nii"
)
_VOCABULARY = "|".join([_TUMOUR, _PROGRAM, _REVIEW, _LABEL, _NEUTRAL])


@dataclass(frozen=True)
class ParsedLabelName:
    """The categories of keywords in the name of a label file."""

    has_tumour_keyword: bool
    is_other_structure: bool  # it names another structure, and no tumour
    has_program_keyword: bool
    has_review_keyword: bool
    has_unknown_words: bool


def parse_label_name(
    path: Path, case_names: Collection[str] = (), scan_names: Collection[str] = ()
) -> ParsedLabelName:
    """Classify the words in the name of `path` that are not in `case_names` or `scan_names`.

    Without `case_names`, the name of the file's directory is used as the case name.
    """
    stem, scan_stems = get_image_stem(path.name), list(map(get_image_stem, scan_names))
    identifiers = {
        *(case_names or [path.parent.name]),
        *(parse_filename(scan_stem).identity for scan_stem in scan_stems),
    }
    description = stem
    for identifier in sorted(filter(None, identifiers), key=len, reverse=True):
        description = re.sub(rf"(?i)(?<![a-z]){re.escape(identifier)}(?![a-z])", " ", description)
    scan_words = {word for scan_stem in scan_stems for word in _split_words(scan_stem)}
    words = [word for word in _split_words(description) if word not in scan_words]

    def has_keyword(pattern: str) -> bool:
        return any(_is_keyword_match(pattern, word) for word in words)

    # Without a word such as "seg", a case manifest or a dataset.json declared it the label.
    is_found_by_name = parse_filename(stem).role is FileRole.LABEL and not stem.startswith("VSD.")
    # The segments of a DICOM file or a .seg.nrrd have names of their own, which decide.
    is_label_map = bool(get_image_suffix(path.name)) and not path.name.lower().endswith(".seg.nrrd")
    return ParsedLabelName(
        has_tumour_keyword=has_keyword(_TUMOUR),
        is_other_structure=is_found_by_name
        and is_label_map
        and has_keyword(_OTHER_STRUCTURE)
        and not has_keyword(_TUMOUR),
        has_program_keyword=has_keyword(_PROGRAM),
        has_review_keyword=has_keyword(_REVIEW),
        has_unknown_words=is_found_by_name
        and not all(_is_keyword_match(_VOCABULARY, word) for word in words),
    )


def _split_words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def _is_keyword_match(pattern: str, word: str) -> bool:
    """Return whether `word` matches `pattern`, alone or joined to a word such as "seg"."""
    return bool(re.fullmatch(f"(?:{pattern})(?:{_LABEL})?", word))
