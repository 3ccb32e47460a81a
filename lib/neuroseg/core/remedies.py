"""Remedies for errors, as values that each interface formats for its users."""

from dataclasses import dataclass

from neuroseg.core.sequences import MRSequence


@dataclass(frozen=True)
class OverruleCheck:
    """The user can correct the input as `correction` says, or overrule the failed `check`."""

    check: str
    correction: str


@dataclass(frozen=True)
class AssignSequences:
    """The user can state which files, or which DICOM series, are `sequences`."""

    sequences: tuple[MRSequence, ...]
    is_ambiguous: bool = False  # Several scans match the sequence, rather than none.
    is_dicom: bool = False


@dataclass(frozen=True)
class ProvideAnatomy:
    """The user can supply an anatomy mask, or install the model named `model_name`."""

    model_name: str


@dataclass(frozen=True)
class ChangeSetting:
    """The user can train again with `assignment`, such as "folds=3", to achieve `purpose`."""

    assignment: str
    purpose: str


@dataclass(frozen=True)
class FreeGpuMemory:
    """The user can free GPU memory or select another device."""

    is_training: bool = False


Remedy = OverruleCheck | AssignSequences | ProvideAnatomy | ChangeSetting | FreeGpuMemory
