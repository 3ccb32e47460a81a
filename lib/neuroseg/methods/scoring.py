"""Scoring of a trained model on labelled cases."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from statistics import fmean

import numpy as np

from neuroseg.core.bounding_box import create_full_box
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.label_map import LabelMap
from neuroseg.core.prediction import PROBABILITY_THRESHOLD, Prediction
from neuroseg.core.study import Study
from neuroseg.evaluation.classification import ConfusionMatrix
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.methods.model import Model
from neuroseg.models.manifest import SLICES
from neuroseg.preprocessing.checks import Check, QualityCheckError

# The flat indices of each region's voxels, and under `SLICES` the indices of positive slices.
PositiveIndices = dict[str, np.ndarray]


class MetricAccumulator:
    """Accumulates Dice scores, slice classifications, and the agreement of int8 with fp32.

    Scores are grouped by variant: "all", "without-<sequence>", "int8" or "fp32".
    """

    def __init__(self) -> None:
        self._dice: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        # The numerator and the denominator of the Dice between int8 and fp32, by region.
        self._agreement_terms: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(2))
        self._slice_matrices: dict[str, ConfusionMatrix] = defaultdict(ConfusionMatrix)

    def score_model(self, model: Model, cases: Iterable[tuple[Study, LabelMap]]) -> None:
        """Score `model` on `cases`, also with each sequence removed if the model allows that."""
        for study, reference in cases:
            for variant, variant_study in _generate_input_variants(model, study):
                self.add_prediction(variant, predict_or_empty(model, variant_study), reference)

    def compare_precisions(
        self, int8_model: Model, fp32_model: Model, cases: Iterable[tuple[Study, LabelMap]]
    ) -> None:
        """Score both models on `cases`, and accumulate their agreement."""
        for study, reference in cases:
            int8_prediction = predict_or_empty(int8_model, study)
            fp32_prediction = predict_or_empty(fp32_model, study)
            self.add_prediction("int8", int8_prediction, reference)
            self.add_prediction("fp32", fp32_prediction, reference)
            self.add_agreement(
                find_positive_indices(int8_prediction), find_positive_indices(fp32_prediction)
            )

    def add_agreement(
        self, int8_positives: PositiveIndices, fp32_positives: PositiveIndices
    ) -> None:
        """Accumulate the overlap of one case's int8 and fp32 predictions."""
        for region, fp32_indices in fp32_positives.items():
            int8_indices = int8_positives.get(region, fp32_indices[:0])
            common_count = len(np.intersect1d(int8_indices, fp32_indices, assume_unique=True))
            self._agreement_terms[region] += 2 * common_count, len(int8_indices) + len(fp32_indices)

    def get_summary_scores(self, variant: str) -> dict[str, float]:
        """Return the mean Dice of `variant` by region, and its slice accuracy under `SLICES`."""
        scores = {region: fmean(values) for region, values in self._dice.get(variant, {}).items()}
        if variant in self._slice_matrices:
            scores[SLICES] = self._slice_matrices[variant].metrics["accuracy"] or 0
        return scores

    @property
    def scores(self) -> dict[str, dict[str, float]]:
        """The rounded scores, in the format of `Manifest.scores`."""
        scores = {
            variant: {
                region: round(float(np.mean(values)), 3) for region, values in regions.items()
            }
            for variant, regions in self._dice.items()
        }
        if "all" in self._slice_matrices:
            metrics = self._slice_matrices["all"].metrics.items()
            scores[SLICES] = {name: round(value, 3) for name, value in metrics if value is not None}
        return scores

    @property
    def agreement(self) -> dict[str, float]:
        """The Dice between int8 and fp32 by region, pooled over the cases."""
        return {
            region: round(numerator / denominator, 4) if denominator else 1.0
            for region, (numerator, denominator) in self._agreement_terms.items()
        }

    @property
    def non_empty_regions(self) -> set[str]:
        """The regions that are not empty in int8 or in fp32."""
        return {region for region, (_, denominator) in self._agreement_terms.items() if denominator}

    def add_prediction(self, variant: str, prediction: Prediction, reference: LabelMap) -> None:
        """Score `prediction` against `reference`, and store the scores under `variant`."""
        if prediction.probability_maps:
            for region in prediction.scheme.regions:
                dice = compute_dice(
                    prediction.labels.get_region_mask(region), reference.get_region_mask(region)
                )
                self._dice[variant][region].append(dice)
        if prediction.slices:
            matrix = ConfusionMatrix.from_slice_scores(prediction.slices, reference)
            self._slice_matrices[variant] += matrix


def find_positive_indices(prediction: Prediction) -> PositiveIndices:
    """Return the indices of the voxels and the slices that `prediction` classifies as positive."""
    regions = prediction.scheme.regions if prediction.probability_maps else []
    positives = {
        region: np.flatnonzero(prediction.labels.get_region_mask(region).T) for region in regions
    }
    if prediction.slices:
        positives[SLICES] = np.array(
            [
                score.index
                for score in prediction.slices
                if score.probability > PROBABILITY_THRESHOLD
            ]
        )
    return positives


def _generate_input_variants(model: Model, study: Study) -> Iterator[tuple[str, Study]]:
    """Yield `study`, then `study` without each sequence whose removal keeps its geometry."""
    yield "all", study
    required = model.manifest.sequences
    if not (model.max_missing_sequences and set(required) <= study.volumes.keys()):
        return
    for missing in required:
        volumes = {
            sequence: volume for sequence, volume in study.volumes.items() if sequence != missing
        }
        reduced_study = replace(study, volumes=volumes)
        if reduced_study.reference.geometry == study.reference.geometry:
            yield f"without-{missing}", reduced_study


def predict_or_empty(
    model: Model, study: Study, skip_checks: Collection[str] = tuple(Check)
) -> Prediction:
    """Return the prediction for `study`, or an empty one if the result is implausible.

    By default every quality check is skipped, because the cases were checked before training.
    """
    try:
        return model.predict(study, skip_checks)
    except QualityCheckError:
        raise
    except NeuroSegError:
        scheme = model.get_output_scheme(study.volumes.keys())
        empty_maps = dict.fromkeys(scheme.regions, np.zeros((1, 1, 1), np.float32))
        box = create_full_box((1, 1, 1))
        return Prediction(scheme, study.reference.geometry, box, empty_maps, [])
