"""The active learning loop: case selection, labelling, retraining and promotion."""

import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from pydantic import Field

from neuroseg.active_learning.strategy_names import Strategy
from neuroseg.core.errors import NeuroSegError
from neuroseg.methods.model import Model
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.manifest import Record
from neuroseg.server.jobs import log_failure
from neuroseg.server.notifier import Notifier
from neuroseg.server.services.inference.active_models import ActiveModels
from neuroseg.server.services.retraining.job_spec import RetrainingRequest
from neuroseg.server.services.retraining.training_runs import TrainingRun, TrainingRunManager
from neuroseg.server.services.worklist.case_selection import Worklist
from neuroseg.server.services.worklist.rounds import Round, RoundManager
from neuroseg.server.services.worklist.scorer import UncertaintyScorer
from neuroseg.server.services.workspace import Workspace
from neuroseg.server.store.training_runs import RetrainingTriggerStore

# The interval between two updates is a multiple of an update's duration, within these limits.
# With thousands of cases, ranking would otherwise occupy a CPU core.
_MIN_INTERVAL_SECONDS = 0.25
_MAX_INTERVAL_SECONDS = 10
_IDLE_TO_BUSY_RATIO = 10
_TRIGGER_AUTHOR = "(automatic)"


class RetrainingTrigger(Record):
    """Starts `request` automatically after `every` newly approved labels."""

    every: int = Field(ge=0, description="The count of newly approved labels; 0 disables it.")
    request: RetrainingRequest


class ActiveLearningLoop:
    """Owns the active models, the rounds, the scorer, the worklist and the training runs."""

    def __init__(
        self,
        workspace: Workspace,
        base_models: Iterable[ModelDirectory],
        load: Callable[[ModelDirectory], Model],
        device: str,
    ) -> None:
        self._workspace = workspace
        self._trigger_store = RetrainingTriggerStore(workspace.database, RetrainingTrigger)
        self.models = ActiveModels(
            workspace.database, workspace.directory / "models", base_models, load
        )
        self.rounds = RoundManager(workspace.database, workspace.history)
        self.scorer = UncertaintyScorer(workspace, self.models)
        self.worklist = Worklist(workspace, self.models, self.scorer, self.rounds)
        self.training_runs = TrainingRunManager(workspace, self.models, device)
        self._changed = Notifier(
            workspace.changed,
            self.models.changed,
            self.rounds.changed,
            self.scorer.changed,
            self.training_runs.changed,
        )
        self._last_checked_state: object = None
        self._closing = threading.Event()
        self._update_thread = threading.Thread(target=self._run_update_loop, daemon=True)

    def start(self) -> None:
        self.scorer.start()
        self.training_runs.resume_runs()
        self._update_thread.start()

    def close(self) -> None:
        self._closing.set()
        self._changed.notify()
        if self._update_thread.is_alive():
            self._update_thread.join()
        self.training_runs.close()
        self.scorer.close()

    def open_round(self, model: str, strategy: Strategy, size: int, author: str) -> Round:
        active_model = self.models.get_model(model)
        if not self.scorer.list_cases_to_score()[1]:
            raise NeuroSegError("Every case has a label. Add cases first.")
        number = self.rounds.open_round(
            active_model.directory.model_id, active_model.scheme.name, strategy, size, author
        ).number
        if strategy is Strategy.RANDOM:
            self.worklist.update_rankings()
        return self.rounds.get_round(number)

    def start_training(self, request: RetrainingRequest, author: str) -> TrainingRun:
        """Start a training run, which is attributed to the model's latest round."""
        return self.training_runs.start_run(
            request, author, self.rounds.get_latest_number(request.model)
        )

    def list_triggers(self) -> list[RetrainingTrigger]:
        return self._trigger_store.read_triggers()

    def set_trigger(self, trigger: RetrainingTrigger) -> None:
        """Store `trigger`, or delete its model's trigger if `trigger.every` is 0."""
        if trigger.every:
            self.training_runs.validate_request(trigger.request)
            self._trigger_store.write_trigger(trigger.request.model, trigger)
        else:
            self._trigger_store.delete_trigger(trigger.request.model)
        self._changed.notify()

    def _run_update_loop(self) -> None:
        """Update after each change, at a limited rate. A failed update is retried."""
        failure_count = 0
        while not self._closing.is_set():
            revision = self._changed.revision
            start_time = time.monotonic()
            try:
                self.worklist.update_rankings()
                self._train_if_due()
                failure_count = 0
            except Exception as error:  # such as a full disk
                if not failure_count:
                    log_failure(error)
                failure_count += 1
            backoff = _MIN_INTERVAL_SECONDS * (1 + failure_count)
            interval = max(backoff, _IDLE_TO_BUSY_RATIO * (time.monotonic() - start_time))
            self._closing.wait(min(interval, _MAX_INTERVAL_SECONDS))
            if not failure_count:
                self._changed.wait_for_change(revision, self._closing)

    def _train_if_due(self) -> None:
        triggers = self.list_triggers()
        state = self._workspace.history.revision, triggers
        if not triggers or state == self._last_checked_state or self.training_runs.is_running:
            return
        for trigger in triggers:
            with suppress(NeuroSegError):  # With too few labels, it is retried at the next label.
                if self.training_runs.count_new_approvals(trigger.request) >= trigger.every:
                    self.start_training(trigger.request, _TRIGGER_AUTHOR)
                    return
        self._last_checked_state = state
