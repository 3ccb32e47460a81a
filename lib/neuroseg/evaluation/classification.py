"""Scores of binary decisions, such as whether a slice shows tumour."""

from dataclasses import dataclass

import numpy as np

from neuroseg.core.label_map import LabelMap
from neuroseg.core.prediction import PROBABILITY_THRESHOLD
from neuroseg.core.slice_scores import SliceScore, get_reference_slice_labels


@dataclass(frozen=True)
class ConfusionMatrix:
    """The counts of a binary classification. Reports store these fields by name."""

    true_positives: int = 0
    false_positives: int = 0
    false_negatives: int = 0
    true_negatives: int = 0

    @classmethod
    def from_masks(cls, prediction: np.ndarray, reference: np.ndarray) -> ConfusionMatrix:
        cells = (
            prediction & reference,
            prediction & ~reference,
            ~prediction & reference,
            ~prediction & ~reference,
        )
        return cls(*(int(np.count_nonzero(cell)) for cell in cells))

    @classmethod
    def from_slice_scores(cls, scores: list[SliceScore], reference: LabelMap) -> ConfusionMatrix:
        """Count slices. One labelled voxel in `reference` makes a slice positive."""
        is_positive = get_reference_slice_labels(scores, reference)
        return cls.from_masks(
            np.array([score.probability for score in scores]) > PROBABILITY_THRESHOLD, is_positive
        )

    def __add__(self, other: ConfusionMatrix) -> ConfusionMatrix:
        return ConfusionMatrix(
            *(count + getattr(other, cell) for cell, count in vars(self).items())
        )

    @property
    def metrics(self) -> dict[str, float | None]:
        """The classification metrics by name. A metric is None if its denominator is zero."""
        tp, fp, fn, tn = vars(self).values()
        ratios = {
            "accuracy": (tp + tn, tp + fp + fn + tn),
            "sensitivity": (tp, tp + fn),
            "specificity": (tn, tn + fp),
            "ppv": (tp, tp + fp),
            "npv": (tn, tn + fn),
            "kappa": (2 * (tp * tn - fn * fp), (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn)),
        }
        return {
            name: numerator / denominator if denominator else None
            for name, (numerator, denominator) in ratios.items()
        }
