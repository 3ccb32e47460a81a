"""The rule that decides whether a model's int8 networks are kept."""

from statistics import fmean

from neuroseg.core.label_schemes import LabelScheme
from neuroseg.methods.scoring import MetricAccumulator

MIN_AGREEMENT = 0.97
MAX_DICE_LOSS = 0.005


def compute_agreement(comparison: MetricAccumulator, scheme: LabelScheme) -> float:
    """Return the Dice between int8 and fp32, over the regions that either of them segments.

    It is the minimum over nested regions, and the mean over labels that do not nest.
    """
    scores = [
        dice
        for region, dice in comparison.agreement.items()
        if region in comparison.non_empty_regions
    ]
    if not scores:  # Empty masks agree, but an empty comparison does not.
        return 1.0 if comparison.agreement else 0.0
    return min(scores) if scheme.is_nested else fmean(scores)


def is_int8_acceptable(comparison: MetricAccumulator, scheme: LabelScheme) -> bool:
    """Require `MIN_AGREEMENT`, and on labelled cases a loss of at most `MAX_DICE_LOSS`."""
    int8_scores = comparison.get_summary_scores("int8")
    fp32_scores = comparison.get_summary_scores("fp32")
    dice_loss = fmean(fp32_scores.values()) - fmean(int8_scores.values()) if fp32_scores else 0
    return compute_agreement(comparison, scheme) >= MIN_AGREEMENT and dice_loss <= MAX_DICE_LOSS
