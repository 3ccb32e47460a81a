"""Background inference that runs while no reviewer's job is queued."""

import threading
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from neuroseg.active_learning.uncertainty import UncertaintyScores, estimate_uncertainty
from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError
from neuroseg.datasets.case import Case
from neuroseg.datasets.study_reader import read_case
from neuroseg.io.image_source import open_image_source
from neuroseg.methods.model import Model
from neuroseg.preprocessing.checks import Check
from neuroseg.server.jobs import CancelledError, log_failure
from neuroseg.server.notifier import Notifier
from neuroseg.server.services.inference.active_models import ActiveModels
from neuroseg.server.services.workspace import Workspace
from neuroseg.server.store.scan_files import read_file_status
from neuroseg.server.store.scores import ScoreKey, ScoreStore

_PREFETCH_DELAY_SECONDS = 0.05  # The request that queued a prefetch is answered before it starts.
_MAX_PREFETCH_COUNT = 16
_MAX_LABELLED_CASES = 200  # They are scored as the reference for diversity.
ScoresByCase = dict[str, UncertaintyScores | None]  # None for a case that the model rejects
_RETRY_SECONDS = (1, 4, 15, 60, 300)  # after each failure that may be transient
_RECHECK_SECONDS = 30  # for a rejected case, whose files or overruled checks may have changed


@dataclass(frozen=True)
class _Failure:
    inputs: tuple[str, list[Check]]  # the files' signature, and the overruled checks
    attempt_count: int
    is_transient: bool
    due: float  # on the monotonic clock


class UncertaintyScorer:
    """Prefetches predictions of cases about to be opened, and scores the other cases."""

    def __init__(self, workspace: Workspace, models: ActiveModels) -> None:
        self._workspace = workspace
        self._models = models
        self._store = ScoreStore(workspace.database)
        self._model_name: str | None = None
        self.changed = Notifier()  # at every score, and when `model_name` changes
        self._inputs_changed = Notifier(workspace.changed, models.changed)
        self._scores: dict[str, ScoresByCase] = {}  # by model key
        self._scored_cases: dict[tuple[str, str], Case] = {}  # as they were when they were scored
        self._failures: dict[tuple[str, str], _Failure] = {}  # with the same keys
        self._prefetch_queue: deque[tuple[str, str]] = deque(maxlen=_MAX_PREFETCH_COUNT)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run_loop, daemon=True)

    @property
    def model_name(self) -> str | None:
        """The name of the model that cases are scored for."""
        return self._model_name

    @model_name.setter
    def model_name(self, name: str | None) -> None:
        if name != self._model_name:
            self._model_name = name
            self._inputs_changed.notify()
            self.changed.notify()

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._inputs_changed.notify()
        self._workspace.jobs.changed.notify()
        if self._thread.is_alive():
            self._thread.join()

    def prefetch_prediction(self, case_id: str, model_name: str) -> None:
        """Queue a prediction, so that it is cached before a reviewer requests it."""
        if (case_id, model_name) not in list(self._prefetch_queue):
            self._prefetch_queue.append((case_id, model_name))
            self._inputs_changed.notify()

    def get_scores(self, model: Model) -> ScoresByCase:
        return dict(self._scores.get(get_model_key(model), {}))

    def list_cases_to_score(self) -> tuple[list[str], list[str]]:
        """Return the ids of the labelled cases to score, and those of the unlabelled cases."""
        cases = self._workspace.list_shuffled_cases()
        labelled_ids = {case.name for case in cases if self._workspace.is_labelled(case)}
        labelled = [case.name for case in cases if case.name in labelled_ids][:_MAX_LABELLED_CASES]
        return labelled, [case.name for case in cases if case.name not in labelled_ids]

    def _run_loop(self) -> None:
        state: object = None
        pending_ids: Iterator[str] = iter(())
        while not self._closing.is_set():
            revision = self._inputs_changed.revision
            workspace = self._workspace
            model = self._models.by_name.get(self.model_name or "")
            try:
                current_state = model, workspace.changed.revision
                if current_state != state:
                    pending_ids = chain(*self.list_cases_to_score()) if model else iter(())
                    state = current_state
                if self._prefetch_queue:
                    self._predict_case(*self._prefetch_queue.popleft())
                elif model and (
                    case := workspace.cases.present.get(next(pending_ids, ""))
                    or self._pop_due_retry(model)
                ):
                    self._score_case(model, case)
                else:
                    timeout = self._get_retry_timeout(model) if model else None
                    self._inputs_changed.wait_for_change(revision, self._closing, timeout)
            except Exception as error:
                # A `NeuroSegError` is reported when a reviewer requests the prediction.
                if not isinstance(error, NeuroSegError):
                    log_failure(error)

    def _wait_until_idle(self, _: float = 0) -> None:
        self._workspace.jobs.wait_until_idle(self._closing)
        if self._closing.is_set():
            raise CancelledError

    def _predict_case(self, case_id: str, model_name: str) -> None:
        self._closing.wait(_PREFETCH_DELAY_SECONDS)
        self._wait_until_idle()
        workspace = self._workspace
        model = self._models.get_model(model_name)
        case = workspace.get_case(case_id)
        skipped_checks = workspace.get_skipped_checks(case_id)
        workspace.predictions.predict(case, model, skipped_checks, self._stop_if_closing)

    def _stop_if_closing(self, _: float) -> None:
        """Abort at shutdown. This does not wait for jobs, since one may need the same result."""
        if self._closing.is_set():
            raise CancelledError

    def _score_case(self, model: Model, case: Case) -> None:
        key = get_model_key(model), case.name
        if self._scored_cases.get(key) is case:
            return
        score = None
        inputs = self._get_inputs(case)
        previous_failure = self._failures.pop(key, None)
        try:
            score = self._read_or_compute_score(model, case)
        except Exception as error:
            attempt_count = (
                previous_failure.attempt_count + 1
                if previous_failure and previous_failure.inputs == inputs
                else 1
            )
            is_rejection = isinstance(error, NeuroSegError) and not isinstance(
                error.__cause__, OSError | MemoryError | RuntimeError
            )
            is_transient = not is_rejection and attempt_count <= len(_RETRY_SECONDS)
            delay = _RETRY_SECONDS[min(attempt_count, len(_RETRY_SECONDS)) - 1]
            due = time.monotonic() + delay
            self._failures[key] = _Failure(inputs, attempt_count, is_transient, due)
            raise
        finally:
            self._scores.setdefault(key[0], {})[case.name] = score
            self._scored_cases[key] = case
            self.changed.notify()

    def _read_or_compute_score(self, model: Model, case: Case) -> UncertaintyScores:
        key = ScoreKey(get_model_key(model), case.name, compute_scan_signature(case))
        if stored_score := self._store.find_score(key):
            return stored_score
        self._wait_until_idle()
        skipped_checks = self._workspace.get_skipped_checks(case.name)
        score = estimate_uncertainty(
            model, read_case(case), self._wait_until_idle, skip_checks=skipped_checks
        )
        self._store.write_score(key, score)
        return score

    def _get_inputs(self, case: Case) -> tuple[str, list[Check]]:
        return read_file_status(case).signature, self._workspace.get_skipped_checks(case.name)

    def _list_failures(self, model: Model) -> list[tuple[Case, _Failure]]:
        """Return the present cases that `model` has failed to score."""
        model_key = get_model_key(model)
        present = self._workspace.cases.present
        return [
            (present[case_id], failure)
            for (failed_model_key, case_id), failure in self._failures.items()
            if failed_model_key == model_key and case_id in present
        ]

    def _get_retry_timeout(self, model: Model) -> float | None:
        """Return the seconds until the next retry is due, or None if there is none."""
        now = time.monotonic()
        return min((failure.due - now for _, failure in self._list_failures(model)), default=None)

    def _pop_due_retry(self, model: Model) -> Case | None:
        """Return a case whose scoring failed, and may succeed now."""
        model_key = get_model_key(model)
        now = time.monotonic()
        for case, failure in self._list_failures(model):
            if failure.due > now:
                continue
            if failure.is_transient or self._get_inputs(case) != failure.inputs:
                del self._scored_cases[model_key, case.name]
                return case
            self._failures[model_key, case.name] = replace(failure, due=now + _RECHECK_SECONDS)
        return None


def get_model_key(model: Model) -> str:
    """Return the key under which the scores of `model` are stored."""
    return f"{model.directory.model_id} {model.directory.fingerprint}"


def compute_scan_signature(case: Case) -> str:
    """Return a digest of the sizes and modification times of the case's input files."""
    scans = *case.sources, *case.get_channel_sources(), *map(open_image_source, case.anatomy)
    statuses = (file.stat() for scan in scans for file in scan.list_files())
    return compute_json_digest([(status.st_size, status.st_mtime_ns) for status in statuses])
