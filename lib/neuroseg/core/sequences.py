"""The MRI sequences that models identify by name."""

from enum import StrEnum


class MRSequence(StrEnum):
    """An MRI weighting. T1C is T1 after a contrast agent."""

    T1 = "t1"
    T1C = "t1c"
    T2 = "t2"
    FLAIR = "flair"

    @property
    def display_name(self) -> str:
        return "T1c" if self is MRSequence.T1C else self.name


# Results have the geometry of the first of these sequences that a study contains.
REFERENCE_ORDER = (MRSequence.T1C, MRSequence.T1, MRSequence.T2, MRSequence.FLAIR)
