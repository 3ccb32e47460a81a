"""A case that a reviewer has approved for training, with the conditions of that approval."""

from dataclasses import dataclass

from neuroseg.core.errors import NeuroSegError
from neuroseg.datasets.case import Case


@dataclass(frozen=True)
class ReviewedCase(Case):
    """A `Case` with the conditions under which a reviewer approved it."""

    skipped_checks: tuple[str, ...] = ()  # A reviewer has overruled these checks for these scans.
    # This is the content digest that the label was verified with.
    labelled_digest: str | None = None

    @classmethod
    def from_case(cls, case: Case) -> ReviewedCase:
        return cls(**vars(case))


def get_skipped_checks(case: Case) -> tuple[str, ...]:
    """Return the quality checks that a reviewer has overruled for `case`, if it was reviewed."""
    return case.skipped_checks if isinstance(case, ReviewedCase) else ()


def check_scans_unchanged(case: Case) -> None:
    """Raise if `case` was reviewed, and its scans no longer have the `labelled_digest`."""
    expected_digest = case.labelled_digest if isinstance(case, ReviewedCase) else None
    if expected_digest and expected_digest != case.compute_content_digest():
        raise NeuroSegError("its scans have changed since the training began.")
