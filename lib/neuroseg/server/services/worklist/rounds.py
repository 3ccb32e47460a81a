"""Annotation rounds and their statistics."""

import threading
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from statistics import fmean

import numpy as np

from neuroseg.active_learning.strategies import RankedCase
from neuroseg.active_learning.strategy_names import Strategy
from neuroseg.core.errors import ConflictError, NotFoundError
from neuroseg.core.label_schemes import get_scheme
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.io.image_reader import read_volume
from neuroseg.server.label_versions import Action, Origin, Status, Version
from neuroseg.server.notifier import Notifier
from neuroseg.server.services.review.history import LabelHistory
from neuroseg.server.store.database import Database, get_utc_timestamp
from neuroseg.server.store.rounds import RoundStore


@dataclass(frozen=True)
class CorrectionMetrics:
    """The difference between a reviewer's label and the prediction that it started from."""

    dice: float  # the mean over the regions
    added_ml: float
    removed_ml: float


@dataclass(frozen=True)
class RoundCase:
    """A case of a round, with the reason for its selection and its review statistics."""

    id: str
    reason: str
    status: Status | None = None
    reviewers: tuple[str, ...] = ()
    seconds: float = 0
    correction: CorrectionMetrics | None = None
    is_approved: bool = False  # also while a later submission waits for review


@dataclass(frozen=True)
class Round:
    """A batch of cases selected for annotation. It is stored as JSON under these field names."""

    number: int
    model: str
    chosen_by: str  # NAME@VERSION
    scheme: str
    strategy: Strategy
    size: int
    opened: str
    opened_by: str
    cases: list[RoundCase] | None = None  # None while they are being chosen
    closed: str | None = None
    closed_by: str | None = None


class RoundManager:
    """Keeps at most one round open. A round's statistics are frozen when it is closed."""

    def __init__(self, database: Database, history: LabelHistory) -> None:
        self._store = RoundStore(database, Round)
        self._history = history
        self._lock = threading.RLock()
        self.changed = Notifier()
        self._rounds = self._store.read_rounds()

    @property
    def current_round(self) -> Round | None:
        """The open round, if there is one."""
        rounds = self._rounds
        return rounds[-1] if rounds and not rounds[-1].closed else None

    def list_rounds(self) -> list[Round]:
        return [record if record.closed else self._measure_round(record) for record in self._rounds]

    def get_round(self, number: int) -> Round:
        if not 0 < number <= len(self._rounds):
            raise NotFoundError(f"There is no round {number}.")
        record = self._rounds[number - 1]
        return record if record.closed else self._measure_round(record)

    def get_latest_number(self, model: str | None = None) -> int | None:
        return max(
            (record.number for record in self._rounds if model in (None, record.model)),
            default=None,
        )

    def open_round(
        self, model_id: str, scheme: str, strategy: Strategy, size: int, author: str
    ) -> Round:
        with self._lock:
            if self.current_round:
                raise ConflictError(f"Round {self.current_round.number} is open. Close it first.")
            record = Round(
                number=len(self._rounds) + 1,
                model=model_id.partition("@")[0],
                chosen_by=model_id,
                scheme=scheme,
                strategy=strategy,
                size=size,
                opened=get_utc_timestamp(),
                opened_by=author,
            )
            return self._store_round(record)

    def assign_cases(self, number: int, model_id: str, choices: list[RankedCase]) -> None:
        """Set the cases of round `number`, unless it is closed or already has cases."""
        with self._lock:
            current = self.current_round
            if current and current.number == number and current.cases is None:
                cases = [RoundCase(id=choice.case, reason=choice.reason) for choice in choices]
                self._store_round(replace(current, chosen_by=model_id, cases=cases))

    def close_round(self, number: int, author: str) -> Round:
        with self._lock:
            if (record := self.get_round(number)).closed:
                raise ConflictError(f"Round {number} is closed already.")
            return self._store_round(
                replace(
                    record, cases=record.cases or [], closed=get_utc_timestamp(), closed_by=author
                )
            )

    def _store_round(self, record: Round) -> Round:
        self._store.write_round(record.number, record)
        self._rounds = [*self._rounds[: record.number - 1], record]
        self.changed.notify()
        return record

    def _measure_round(self, record: Round) -> Round:
        if not record.cases:
            return record
        return replace(
            record, cases=[self._measure_case(case, record.scheme) for case in record.cases]
        )

    def _measure_case(self, case: RoundCase, scheme: str) -> RoundCase:
        history = self._history
        state = self._history.get_state(case.id, scheme)
        versions = [
            version
            for version in history.get_versions(case.id)
            if version.scheme == scheme and not version.is_stale
        ]
        saved_versions = [version for version in versions if version.action is not Action.PREDICT]
        label = state.approved or state.submitted
        correction = None
        if label and (prediction := _find_starting_prediction(label, saved_versions[0], versions)):
            correction = _measure_correction(
                history.get_file(prediction), history.get_file(label), scheme
            )
        return replace(
            case,
            status=state.status,
            reviewers=tuple(dict.fromkeys(version.author for version in saved_versions)),
            seconds=round(
                sum(
                    history.get_review_metadata(version).seconds or 0 for version in saved_versions
                ),
                1,
            ),
            correction=correction,
            is_approved=state.approved is not None,
        )


def _find_starting_prediction(
    label: Version, first_saved: Version, versions: list[Version]
) -> Version | None:
    """Return the last prediction before the first save, unless `label` came from elsewhere."""
    if label.origin in (Origin.MANUAL, Origin.IMPORTED):
        return None
    earlier_versions = (
        version for version in reversed(versions) if version.number < first_saved.number
    )
    return next(
        (version for version in earlier_versions if version.status is Status.PREDICTION), None
    )


@lru_cache(maxsize=4096)
def _measure_correction(
    prediction_path: Path, label_path: Path, scheme_name: str
) -> CorrectionMetrics:
    prediction = read_volume(prediction_path)
    scheme = get_scheme(scheme_name)
    label_array = read_volume(label_path).array
    foreground = np.logical_or(prediction.array, label_array)
    predicted_values = prediction.array[foreground]
    label_values = label_array[foreground]
    dice_scores = []
    for region in scheme.regions:
        predicted_mask = scheme.get_region_mask(region, predicted_values)
        label_mask = scheme.get_region_mask(region, label_values)
        if predicted_mask.any() or label_mask.any():
            dice_scores.append(compute_dice(predicted_mask, label_mask))
    voxel_ml = prediction.geometry.voxel_ml
    return CorrectionMetrics(
        dice=round(fmean(dice_scores or [1]), 4),
        added_ml=round(np.count_nonzero(predicted_values == 0) * voxel_ml, 3),
        removed_ml=round(np.count_nonzero(label_values == 0) * voxel_ml, 3),
    )
