"""The real cases that the benchmarks run on."""

from pathlib import Path

from neuroseg.datasets.case import Case
from neuroseg.datasets.discovery import find_cases


def find_validation_cases(data_directory: Path) -> list[Case]:
    """Return the BraTS cases that the bundled models were not trained on."""
    return find_cases([data_directory / "brats" / "val"])
