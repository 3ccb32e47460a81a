"""The cases in a directory whose file names identify no sequence."""

from typing import TYPE_CHECKING

from neuroseg.datasets.case import Case
from neuroseg.datasets.layouts import with_distinct_names

if TYPE_CHECKING:
    from neuroseg.methods.model import Model


def split_unnamed_cases(model: Model, cases: list[Case]) -> list[Case]:
    """Return one case for each unnamed scan if `model` accepts such files, or else `cases`."""
    if not model.accepts_unnamed_channels:
        return cases
    return with_distinct_names([part for case in cases for part in case.split_by_image()])
