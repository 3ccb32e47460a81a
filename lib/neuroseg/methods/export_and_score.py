"""Export of trained networks for the CPU, and scoring of the exported model."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from neuroseg.core.errors import pluralise
from neuroseg.inference.export import export_network
from neuroseg.methods.int8_acceptance import is_int8_acceptable
from neuroseg.methods.loading import load_model
from neuroseg.methods.scoring import MetricAccumulator
from neuroseg.models.directory import ModelDirectory, write_manifest
from neuroseg.training.dataset import TrainingCase, read_labelled_study

_MAX_SCORED_TRAINING_CASES = 5  # These are scored if a fold has no validation cases.
_MAX_COMPARED_CASES = 10  # The limit applies to each fold, because fp32 is slow.


@dataclass(frozen=True)
class Fold:
    """The networks and the cases of one cross-validation fold."""

    network_names: dict[str, str]  # The network's name in the model directory, by stage.
    training_cases: list[TrainingCase]
    validation_cases: list[TrainingCase]

    @property
    def scoring_cases(self) -> list[TrainingCase]:
        return self.validation_cases or self.training_cases[:_MAX_SCORED_TRAINING_CASES]


def export_and_score(
    directory: ModelDirectory,
    folds: list[Fold],
    calibration_tiles: dict[str, list[np.ndarray]],
    device: str,
    log: Callable[[str], None],
) -> tuple[ModelDirectory, MetricAccumulator, dict[str, float]]:
    """Export every network, and score each fold separately on its `scoring_cases`.

    A stage in `calibration_tiles` is also exported in int8, which is kept if it is acceptable.
    Return the updated directory, the metrics, and the Dice between int8 and fp32 by region.
    """
    log("Exporting for the CPU.")
    for fold in folds:
        for stage, name in fold.network_names.items():
            directory = export_network(directory, name, calibration_tiles.get(stage, ()))
    comparison = MetricAccumulator()
    if calibration_tiles:
        for fold_index, fold in enumerate(folds):
            load_fold = partial(load_model, directory.with_folds([fold_index]), "cpu")
            compared_cases = fold.scoring_cases[:_MAX_COMPARED_CASES]
            cases = (read_labelled_study(case.files) for case in compared_cases)
            comparison.compare_precisions(load_fold(), load_fold(precision="fp32"), cases)
        if not is_int8_acceptable(comparison, directory.manifest.label_scheme):
            log(f"int8 does not agree with fp32 (Dice {comparison.agreement}), so it is omitted.")
            for path in list(directory.path.glob("*.int8.*")):
                path.unlink()
            directory = write_manifest(directory.path, directory.manifest)
    log(f"Scoring {pluralise(sum(len(fold.scoring_cases) for fold in folds), 'case')}.")
    metrics = MetricAccumulator()
    for fold_index, fold in enumerate(folds):
        metrics.score_model(
            load_model(directory.with_folds([fold_index]), device),
            (read_labelled_study(case.files) for case in fold.scoring_cases),
        )
    return directory, metrics, comparison.agreement
