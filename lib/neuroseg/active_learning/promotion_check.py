"""The check that decides whether a retrained model may replace the live version."""

from collections.abc import Iterable
from typing import Literal

from neuroseg.core.errors import NeuroSegError, pluralise
from neuroseg.core.study import Study
from neuroseg.datasets.case import Case
from neuroseg.datasets.patients import get_split_key
from neuroseg.datasets.reviewed_case import get_skipped_checks
from neuroseg.methods.model import Model
from neuroseg.methods.scoring import MetricAccumulator, predict_or_empty
from neuroseg.models.manifest import Record
from neuroseg.training.dataset import compute_scan_fingerprints, read_labelled_study
from neuroseg.training.exclusions import ExcludedCase, ExclusionHandler
from neuroseg.training.splits import hash_to_unit_interval

_HOLDOUT_FRACTION = 0.2
MIN_PATIENT_COUNT = 5
_MAX_SCORE_LOSS = 0.02  # The limit applies to each region separately.


class ValidationResult(Record):
    """The outcome of a promotion check. The server stores and returns these fields by name."""

    outcome: Literal["passed", "failed", "undecided"]
    reason: str
    patients: int = 0
    scores: dict[str, float] = {}  # The mean Dice by region, and the slice accuracy.
    against: str | None = None  # The model id of the version that was live.
    live_scores: dict[str, float] = {}


def is_in_holdout_set(case: Case) -> bool:
    """Return whether `case` is held out. This depends only on its patient, so it never changes."""
    return hash_to_unit_interval(f"gate {get_split_key(case)}") < _HOLDOUT_FRACTION


def run_promotion_check(
    new_model: Model,
    live_model: Model | None,
    cases: Iterable[Case],
    on_exclusion: ExclusionHandler = lambda _: None,
) -> ValidationResult:
    """Compare the models on those `cases` whose patients are in neither model's training data.

    Each patient has equal weight, regardless of their number of cases.
    """
    models = [new_model, live_model] if live_model else [new_model]
    training_fingerprints = {
        fingerprint
        for model in models
        for fold in (model.manifest.training.scan_fingerprints if model.manifest.training else [])
        for fingerprint in fold
    }
    accumulators_by_patient: dict[str, list[MetricAccumulator]] = {}
    training_patients = set()
    for case in cases:
        try:
            study, reference = read_labelled_study(case)
            if not training_fingerprints.isdisjoint(compute_scan_fingerprints(study)):
                training_patients.add(get_split_key(case))
            elif any(_can_predict(model, study) for model in models):
                predictions = [
                    predict_or_empty(model, study, get_skipped_checks(case)) for model in models
                ]
                accumulators = accumulators_by_patient.setdefault(
                    get_split_key(case), [MetricAccumulator() for _ in models]
                )
                for accumulator, prediction in zip(accumulators, predictions, strict=True):
                    accumulator.add_prediction("all", prediction, reference)
        except NeuroSegError as error:  # The case is unreadable, or fails an input check.
            on_exclusion(ExcludedCase.from_error(case.name, error))
    unseen_accumulators = [
        accumulators
        for patient, accumulators in accumulators_by_patient.items()
        if patient not in training_patients
    ]
    mean_scores = [
        _compute_mean_scores(
            [accumulators[index].get_summary_scores("all") for accumulators in unseen_accumulators]
        )
        for index in range(len(models))
    ]
    new_scores = mean_scores[0]
    live_scores = mean_scores[1] if live_model else None
    outcome, reason = decide_promotion(new_scores, live_scores, len(unseen_accumulators))
    return ValidationResult(
        outcome=outcome,
        reason=reason,
        patients=len(unseen_accumulators),
        scores=new_scores,
        against=live_model.directory.model_id if live_model else None,
        live_scores=live_scores or {},
    )


def decide_promotion(
    new_scores: dict[str, float], live_scores: dict[str, float] | None, patient_count: int
) -> tuple[Literal["passed", "failed", "undecided"], str]:
    """Return the outcome of comparing `new_scores` with `live_scores`, and its reason."""
    if live_scores is None:
        return "undecided", "There is no live version to compare it with."
    if patient_count < MIN_PATIENT_COUNT:
        return "undecided", (
            f"The check needs {MIN_PATIENT_COUNT} withheld patients unseen by both versions, "
            f"and there are {patient_count}."
        )
    new_mean = sum(new_scores.get(key, 0) for key in live_scores) / len(live_scores)
    live_mean = sum(live_scores.values()) / len(live_scores)
    comparison = f"{new_mean:.3f} against {live_mean:.3f} on {pluralise(patient_count, 'patient')}"
    if new_mean < live_mean or not new_mean:
        return "failed", f"It scores {comparison}."
    for key, live_score in live_scores.items():
        if new_scores.get(key, 0) < live_score - _MAX_SCORE_LOSS:
            return (
                "failed",
                f"It scores {comparison}, but loses more than {_MAX_SCORE_LOSS} in {key}.",
            )
    return "passed", f"It scores {comparison}."


def _can_predict(model: Model, study: Study) -> bool:
    missing = set(model.manifest.sequences) - study.volumes.keys()
    return len(missing) <= model.max_missing_sequences or (
        model.accepts_unnamed_channels and not study.volumes
    )


def _compute_mean_scores(rows: list[dict[str, float]]) -> dict[str, float]:
    columns = {key: [row[key] for row in rows if key in row] for row in rows for key in row}
    return {key: round(sum(values) / len(values), 4) for key, values in columns.items()}
