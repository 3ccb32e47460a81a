"""Heuristic quality checks, which a user who has inspected the scans may overrule."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import product

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.preprocessing_record import PreprocessingRecord
from neuroseg.core.remedies import OverruleCheck
from neuroseg.preprocessing.check_names import Check as Check

_OVERRULED_PREFIX = "The {} check failed and was overruled:"


class QualityCheckError(NeuroSegError):
    """A check failed that the user may overrule."""


@dataclass
class ValidationContext:
    """The checks to skip for one study, and its recorded warnings and preprocessing steps."""

    skipped_checks: Collection[str] = ()
    warnings: list[str] = field(default_factory=list)
    preprocessing: PreprocessingRecord = field(default_factory=PreprocessingRecord)

    def report_failure(self, check: Check, cause: str, remedy: str) -> None:
        """Raise `QualityCheckError`, or only record a warning if `check` is in `skipped_checks`."""
        if check not in self.skipped_checks:
            raise QualityCheckError(f"{cause}.", OverruleCheck(check, remedy))
        self.warnings.append(f"{_OVERRULED_PREFIX.format(check)} {cause}.")


def find_overruled_checks(warnings: Iterable[str]) -> dict[Check, str]:
    """Return the checks that a prediction's `warnings` report as overruled, with their texts."""
    return {
        check: warning
        for warning, check in product(warnings, Check)
        if warning.startswith(_OVERRULED_PREFIX.format(check))
    }
