"""Label schemes, which define the meaning of the values in a label map."""

import re
from collections.abc import Mapping
from colorsys import hsv_to_rgb
from dataclasses import dataclass

import numpy as np

from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError

FOREGROUND = "foreground"  # the region of all labels, in a scheme whose labels do not nest


@dataclass(frozen=True)
class Label:
    """A label value, and the region that consists of it and of the labels that it encloses."""

    value: int
    name: str
    colour: tuple[int, int, int]
    region: str
    region_name: str
    aliases: str  # a regular expression for other names of the label or its region, in lower case
    code: tuple[str, str, str] | None = None  # the DICOM coding scheme, value and meaning


@dataclass(frozen=True)
class LabelScheme:
    """A named, ordered set of labels."""

    name: str
    labels: tuple[Label, ...]
    is_nested: bool = True  # Each region encloses the later ones. Otherwise regions are disjoint.

    @property
    def confidence_regions(self) -> list[str]:
        """The regions for which a prediction has a probability map, outermost first."""
        return self.regions if self.is_nested else [FOREGROUND]

    @property
    def regions(self) -> list[str]:
        return [label.region for label in self.labels]

    @property
    def values(self) -> dict[str, int]:
        """The label values by label name, in ascending order."""
        return {
            label.name: label.value for label in sorted(self.labels, key=lambda label: label.value)
        }

    def get_region_mask(self, region: str, array: np.ndarray) -> np.ndarray:
        """Return a boolean mask of the elements of `array` whose labels belong to `region`."""
        mask = np.zeros_like(array, bool)
        index = self.regions.index(region)
        for label in self.labels[index : None if self.is_nested else index + 1]:
            mask |= array == label.value
        return mask

    def find_label(self, name: str) -> Label | None:
        """Return the label whose name or aliases match `name`, or None."""
        words = " ".join(re.findall("[a-z]+", name.lower().replace("tumor", "tumour")))
        for label in self.labels:
            if label.name == name or (label.aliases and re.fullmatch(label.aliases, words)):
                return label
        return None


_OEDEMA_ALIASES = (
    r"((peritumou?ral|surrounding) )?(o?edema(tous)?( invaded)?( tissue)?( ed)?|ed|snfh)"
)
_WHOLE_TUMOUR_ALIASES = r"(whole ?)?tumour( wt)?|wt|neurofibromas?"
_NECROSIS_ALIASES = (
    r"(necrosis|necrotic|non ?enhancing|ncr|netc?|core|tumour ?core|tc)"
    r"( (and|or|non ?enhancing|necrotic|necrosis|tumour|core|ncr|netc?|tc))*"
)
_ENHANCING_ALIASES = r"((gd|contrast) )?enhancing( ?tumour| tissue)?( et)?|et"

GLIOMA = LabelScheme(
    "glioma",
    (
        Label(
            value=2,
            name="oedema",
            colour=(80, 200, 120),
            region="WT",
            region_name="whole tumour",
            aliases=_OEDEMA_ALIASES,
            code=("SCT", "79654002", "Edema"),
        ),
        Label(
            value=1,
            name="necrotic",
            colour=(90, 160, 255),
            region="TC",
            region_name="tumour core",
            aliases=_NECROSIS_ALIASES,
            code=("SCT", "6574001", "Necrosis"),
        ),
        Label(
            value=3,
            name="enhancing",
            colour=(255, 90, 70),
            region="ET",
            region_name="enhancing tumour",
            aliases=_ENHANCING_ALIASES,
            code=("NCIt", "C113842", "Enhancing Lesion"),
        ),
    ),
)
WHOLE_TUMOUR = LabelScheme(
    "whole-tumour",
    (
        Label(
            value=1,
            name="whole tumour",
            colour=(255, 205, 60),
            region="WT",
            region_name="whole tumour",
            aliases=_WHOLE_TUMOUR_ALIASES,
            code=("SCT", "108369006", "Neoplasm"),
        ),
    ),
)
ANATOMY = LabelScheme(
    "anatomy",
    tuple(
        Label(value, name, colour, region=name, region_name=name, aliases=name.replace("-", " "))
        for value, (name, colour) in enumerate(
            {
                "bladder": (222, 200, 90),
                "kidneys": (185, 102, 83),
                "stomach and spleen": (200, 120, 170),
                "liver": (221, 130, 101),
                "heart": (206, 70, 84),
                "hips": (241, 214, 145),
                "femurs": (230, 225, 190),
                "muscles": (160, 84, 76),
                "sacrum": (205, 180, 120),
                "lungs": (120, 170, 220),
                "spine": (226, 202, 134),
                "high-risk zone": (90, 200, 190),
            }.items(),
            1,
        )
    ),
    is_nested=False,
)
SCHEMES = {scheme.name: scheme for scheme in (GLIOMA, WHOLE_TUMOUR, ANATOMY)}
CUSTOM_SCHEME_PATTERN = re.compile(r"labels-[0-9a-f]{8}")


def create_custom_scheme(values: Mapping[str, int], name: str = "") -> LabelScheme:
    """Return a scheme for an imported model's label `values`, by default named by their digest."""
    labels = []
    for label_name, value in values.items():
        red, green, blue = (
            round(255 * channel) for channel in hsv_to_rgb(value * 0.382 % 1, 0.6, 0.95)
        )
        region = label_name if len(values) > 1 else FOREGROUND
        labels.append(
            Label(value, label_name, (red, green, blue), region, region_name=label_name, aliases="")
        )
    name = name or f"labels-{compute_json_digest(sorted(values.items()))[:8]}"
    return LabelScheme(name, tuple(labels), is_nested=len(labels) == 1)


def get_scheme(name: str) -> LabelScheme:
    """Return the scheme called `name`.

    Only its model stores the label names of a custom scheme, so those labels are named by value.
    """
    if CUSTOM_SCHEME_PATTERN.fullmatch(name):
        return create_custom_scheme({f"label {value}": value for value in range(1, 256)}, name)
    if name not in SCHEMES:
        raise NeuroSegError(f'"{name}" is not a label scheme. There are: {", ".join(SCHEMES)}.')
    return SCHEMES[name]
