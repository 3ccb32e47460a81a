"""The label conventions of glioma data sets, and how a file's name and values identify one."""

import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from neuroseg.core.errors import NeuroSegError


class LabelConvention(StrEnum):
    """A data set's assignment of integer values to tumour labels."""

    GLIOMA = "glioma"
    BRATS_2015 = "brats2015"
    BRATS_2021 = "brats2021"
    BRATS_2024 = "brats2024"
    BRATS_PED_2024 = "brats-ped2024"
    DECATHLON = "decathlon"
    WHOLE_TUMOUR = "whole-tumour"


# Each convention's values in the glioma scheme: 1 necrotic, 2 oedema, 3 enhancing.
GLIOMA_VALUE_MAPS = {
    LabelConvention.GLIOMA: {1: 1, 2: 2, 3: 3},
    LabelConvention.BRATS_2015: {1: 1, 2: 2, 3: 1, 4: 3},
    LabelConvention.BRATS_2021: {1: 1, 2: 2, 4: 3},
    LabelConvention.BRATS_2024: {1: 1, 2: 2, 3: 3, 4: 0},  # a resection cavity is not tumour
    LabelConvention.BRATS_PED_2024: {1: 3, 2: 1, 3: 1, 4: 2},  # 2 is non-enhancing, 3 is cystic
    LabelConvention.DECATHLON: {1: 2, 2: 1, 3: 3},
}

CONVENTION_FILE = "label-numbering.txt"
_MAX_DIRECTORY_LEVELS = 4
DECATHLON_NAME_PATTERN = re.compile(r"BRATS_\d{3}\.")
_BRATS_CASE_ID = re.compile(r"(?i)BraTS-(?P<challenge>[A-Z]+)-\d{5}-(?P<visit>\d{3})")
_BRATS_2021_NAME = re.compile(
    r"(?i)BraTS(?:[_ -]?20(?:1[7-9]|2[01])|1[7-9]|2[01])(?!\d)|UCSF-PDGM-\d|UPENN-GBM-\d"
)


@dataclass(frozen=True)
class DetectedConvention:
    """A detected convention. `warning` continues a sentence that starts with the file name."""

    convention: LabelConvention
    warning: str = ""
    is_ambiguous: bool = False


def detect_convention(
    path: Path, values: set[int], default: LabelConvention | None = None
) -> DetectedConvention | None:
    """Return the convention of the label file `path`, whose nonzero values are `values`.

    A `CONVENTION_FILE`, or else `default`, decides unless the file's name states another.
    """
    if values in ({1}, {255}):
        return DetectedConvention(LabelConvention.WHOLE_TUMOUR)
    from_name = _detect_by_name(path, values)
    declared = read_convention_file(path) or default
    if declared and (not from_name or from_name.is_ambiguous or from_name.convention is declared):
        return DetectedConvention(declared)
    if from_name or DECATHLON_NAME_PATTERN.match(path.name):  # the latter needs its dataset.json
        return from_name
    if values <= GLIOMA_VALUE_MAPS[LabelConvention.GLIOMA].keys():
        return DetectedConvention(LabelConvention.GLIOMA)
    if not values <= GLIOMA_VALUE_MAPS[LabelConvention.BRATS_2021].keys():
        return None
    return DetectedConvention(
        LabelConvention.BRATS_2021,
        "holds the value 4, which is enhancing tumour in brats2021 and the resection cavity in "
        "brats2024. It was read as enhancing tumour",
        is_ambiguous=True,
    )


def read_convention_file(label_path: Path) -> LabelConvention | None:
    """Return the convention in the nearest `CONVENTION_FILE` beside or above `label_path`."""
    for directory in label_path.absolute().parents[:_MAX_DIRECTORY_LEVELS]:
        if (path := directory / CONVENTION_FILE).is_file():
            try:
                return LabelConvention(path.read_text("utf-8-sig").strip())
            except (OSError, ValueError) as error:
                raise NeuroSegError(
                    f'"{CONVENTION_FILE}" must be a readable UTF-8 file that holds one of: '
                    f"{', '.join(LabelConvention)}."
                ) from error
    return None


def _detect_by_name(path: Path, values: set[int]) -> DetectedConvention | None:
    if re.match(r"(?i)VSD\.Brain", path.name):
        return DetectedConvention(LabelConvention.BRATS_2015)
    names = path.name, path.absolute().parent.name
    if case_id := next(filter(None, map(_BRATS_CASE_ID.search, names)), None):
        return _detect_challenge_convention(case_id["challenge"].upper(), case_id["visit"], values)
    if any(map(_BRATS_2021_NAME.search, names)) and values <= {1, 2, 4}:
        return DetectedConvention(LabelConvention.BRATS_2021)
    return None


def _detect_challenge_convention(
    challenge: str, visit: str, values: set[int]
) -> DetectedConvention:
    """Return the convention of a case that is named as in BraTS 2023 and later."""
    if challenge == "PED" and 4 in values:
        return DetectedConvention(
            LabelConvention.BRATS_PED_2024,
            "was read as brats-ped2024: 1 is enhancing, 4 is oedema, and both 2 (non-enhancing) "
            "and 3 (cystic) became necrotic",
        )
    if challenge == "PED" and values:
        return DetectedConvention(
            LabelConvention.BRATS_2024,
            "is a BraTS-PED label, in which enhancing tumour is 3 in 2023 (glioma) and 1 from "
            "2024 (brats-ped2024). It was read as in 2023",
            is_ambiguous=True,
        )
    if 4 not in values:
        return DetectedConvention(LabelConvention.BRATS_2024)
    # Visits from 100 are after treatment. Earlier ones were also published with 4 as enhancing.
    return DetectedConvention(
        LabelConvention.BRATS_2024,
        "holds the value 4, which was read as the resection cavity (brats2024) and is not part "
        "of the tumour label",
        is_ambiguous=3 not in values and int(visit) < 100,
    )
