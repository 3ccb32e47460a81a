"""The names and descriptions of the case selection strategies."""

from enum import StrEnum


class Strategy(StrEnum):
    """A rule for choosing which case to label next."""

    RANDOM = "random"
    UNCERTAINTY = "uncertainty"
    DIVERSITY = "diversity"
    MIXED = "mixed"


DEFAULT_STRATEGY = Strategy.UNCERTAINTY  # It has the best mean over all simulated rounds.
STRATEGY_DESCRIPTIONS = {
    Strategy.RANDOM: "A random unlabelled case",
    Strategy.UNCERTAINTY: "The case with the highest model uncertainty",
    Strategy.DIVERSITY: "The case least similar to the labelled cases",
    Strategy.MIXED: "A case that is both uncertain and dissimilar to the labelled cases",
}
