"""Splitting by patient. Each assignment is a hash, so it is stable as cases are added."""

import hashlib
from collections.abc import Callable, Collection, Sequence

from neuroseg.core.errors import NeuroSegError, pluralise
from neuroseg.datasets.case import Case
from neuroseg.datasets.patients import find_ungrouped_visits


def hash_to_unit_interval(key: str) -> float:
    """Return a deterministic, uniformly distributed value in [0, 1) for `key`."""
    return int.from_bytes(hashlib.sha256(key.encode(errors="replace")).digest()[:6]) / 2**48


def report_ungrouped_visits(cases: Sequence[Case], log: Callable[[str], None]) -> None:
    """Pass `log` a warning for `cases` that a split may separate although they share a patient."""
    for warning in find_ungrouped_visits(cases):
        log(f"Warning: {warning}")


def select_validation_patients(
    patients: Collection[str], fold_count: int, validation_fraction: float
) -> list[set[str]]:
    """Return each fold's validation patients. `validation_fraction` applies to a single fold."""
    if fold_count > 1:
        folds = [
            {
                patient
                for patient in patients
                if int(hash_to_unit_interval(patient) * fold_count) == fold
            }
            for fold in range(fold_count)
        ]
        if not all(folds):
            raise NeuroSegError(
                f"With {pluralise(len(set(patients)), 'patient')}, "
                f"one of {fold_count} folds is empty. "
                "Use fewer folds."
            )
        return folds
    ordered = sorted(set(patients), key=hash_to_unit_interval)
    if not validation_fraction or len(ordered) < 2:
        return [set()]
    # The first patient always validates and the last always trains, so neither set is empty.
    return [
        {
            ordered[0],
            *(
                patient
                for patient in ordered[:-1]
                if hash_to_unit_interval(patient) < validation_fraction
            ),
        }
    ]
