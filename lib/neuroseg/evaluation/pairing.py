"""Finding the labelled cases on each side of an evaluation, and pairing them by name."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from neuroseg.core.errors import NeuroSegError
from neuroseg.datasets.case import Case
from neuroseg.datasets.discovery import CASE_MANIFEST_SUFFIXES, find_cases
from neuroseg.datasets.label_files import find_label_cases, name_label_case
from neuroseg.datasets.layouts import find_cases_in_tree, list_aliases
from neuroseg.io.directory_tree import scan_directory
from neuroseg.io.formats import get_image_stem

_MAX_STUDY_DIRECTORY_COUNT = 100


@dataclass(frozen=True, repr=False)
class LabelledCase:
    """A case that has label files, and the names by which it can be paired."""

    case: Case
    names: list[str]  # As from `list_aliases`. Only the first may be shown by default.

    @property
    def stem(self) -> str:
        return get_image_stem(self.case.labels[0].name)

    def choose_name(self, directory_names: bool, listed_names: Collection[str]) -> str:
        """Return the name that a manifest lists, else the one that `directory_names` selects."""
        default = self.names[1] if directory_names and self.case.dicom_patient else self.names[0]
        return next((name for name in self.names if name in listed_names), default)


def find_labelled_cases(path: Path) -> dict[str, LabelledCase]:
    """Return the cases with labels in a directory, a manifest or one file, by default name."""
    if not path.exists():
        raise NeuroSegError(f'"{path}" does not exist.')
    if path.suffix.lower() in CASE_MANIFEST_SUFFIXES:
        cases = find_cases([path])
        aliases = [[case.name, case.name, case.identity or case.name] for case in cases]
    else:
        cases = find_label_cases(path) if path.is_dir() else [_create_file_case(path)]
        aliases = list_aliases(cases)
    pairs = zip(cases, aliases, strict=True)
    return {names[0]: LabelledCase(case, names) for case, names in pairs if case.labels}


def pair_names(
    predictions: Mapping[str, Collection[str]], references: Mapping[str, Collection[str]]
) -> dict[str, str]:
    """Return the name of the prediction for each reference that has one.

    Both arguments map default names to aliases. Equal default names pair first, then a default
    name with an alias. Two aliases never pair: "baseline" may be an alias of any patient's case.
    """
    paired = {name: name for name in references if name in predictions}
    unpaired = predictions.keys() - paired.keys()
    by_alias = {alias: name for name in sorted(unpaired) for alias in predictions[name]}
    for name, aliases in references.items():
        matches = (match for match in (by_alias.get(name), *aliases) if match in unpaired)
        if name not in paired and (match := next(matches, None)):
            paired[name] = match
            unpaired.remove(match)
    return paired


def _create_file_case(path: Path) -> Case:
    """Return a case for one label file. Inside a DICOM study, it takes the study's id."""
    case = name_label_case(Case(get_image_stem(path.name), path.parent, labels=(path,)))
    directories = islice(path.parent.walk(), _MAX_STUDY_DIRECTORY_COUNT, None)
    if case.dicom_patient or next(directories, None):  # The parent is too large for one study.
        return case
    for study in find_cases_in_tree(scan_directory(path.parent)):
        if study.series_titles and path in study.labels:
            return replace(study, labels=(path,))
    return case
