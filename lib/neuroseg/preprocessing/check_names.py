"""The names of the quality checks. The command line imports this module for --help."""

from enum import StrEnum


class Check(StrEnum):
    """A quality check that the user may skip."""

    SWAP = "swap"
    COVERAGE = "coverage"
    ALIGNMENT = "alignment"
