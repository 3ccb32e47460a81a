"""The patients and grouping columns that a case manifest gives for an evaluation."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from neuroseg.core.errors import NeuroSegError
from neuroseg.datasets.discovery import CASE_MANIFEST_SUFFIXES
from neuroseg.evaluation.cohort import CasePair


def read_strata(
    case_manifest: Path | None, references: Path, columns: list[str]
) -> tuple[dict[str, str], dict[str, dict[str, str]]]:
    """Return each listed case's patient (or ""), and its value in each of `columns`.

    If `case_manifest` is None, `references` may be the manifest.
    """
    if case_manifest is None and references.suffix.lower() in CASE_MANIFEST_SUFFIXES:
        case_manifest = references
    if case_manifest is None:
        if columns:
            raise NeuroSegError("--by needs a --sheet that has that column.")
        return {}, {}
    from neuroseg.datasets.manifest import read_columns  # It is slow to import.

    patients, values = read_columns(case_manifest, columns)
    return patients, {column: _normalise_spelling(cells) for column, cells in values.items()}


def assign_patients(pairs: list[CasePair], patients: Mapping[str, str]) -> list[CasePair]:
    """Return `pairs` with the `patients` that a manifest gives for their names."""
    return [
        replace(pair, case=replace(pair.case, patient=patient))
        if (patient := patients.get(pair.name))
        else pair
        for pair in pairs
    ]


def _normalise_spelling(cells: dict[str, str]) -> dict[str, str]:
    """Unify values that differ only in case, spacing or a final period, to their first spelling."""
    normalised = {case: " ".join(normalize("NFKC", text).split()) for case, text in cells.items()}
    first_spellings: dict[str, str] = {}
    return {
        case: first_spellings.setdefault(text.casefold().rstrip("."), text)
        for case, text in normalised.items()
    }
