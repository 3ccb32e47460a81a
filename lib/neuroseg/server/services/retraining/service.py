"""Training runs, retraining triggers and model versions."""

from statistics import fmean

from neuroseg.core.errors import NotFoundError
from neuroseg.core.label_schemes import SCHEMES
from neuroseg.methods.method_table import list_trainable_methods
from neuroseg.server.jobs import JobState
from neuroseg.server.services.cases.service import CaseService
from neuroseg.server.services.inference.active_models import ModelVersion
from neuroseg.server.services.retraining.job_spec import RetrainingRequest
from neuroseg.server.services.retraining.learning_loop import ActiveLearningLoop, RetrainingTrigger
from neuroseg.server.services.retraining.training_runs import TrainingRun


class RetrainingService:
    """The operations on training runs, retraining triggers and model versions."""

    def __init__(self, loop: ActiveLearningLoop, cases: CaseService) -> None:
        self._loop = loop
        self._cases = cases
        self._runs = loop.training_runs
        self._models = loop.models

    def list_trainable_models(self) -> list[str]:
        models = self._models.by_name.items()
        return [name for name, model in models if model.manifest.method in list_trainable_methods()]

    def start_run(self, request: RetrainingRequest, author: str) -> TrainingRun:
        self._cases.refresh()
        return self._loop.start_training(request, author)

    def retrain_model(
        self,
        name: str,
        author: str,
        *,
        from_scratch: bool,
        minutes: float | None,
        epochs: int | None,
    ) -> TrainingRun:
        """Start a run of the active model `name`, with its own method."""
        if name not in (names := self.list_trainable_models()):
            raise NotFoundError(
                f"There is no trainable model {name!r}. There are: {', '.join(names)}."
            )
        method = self._models.get_model(name).manifest.method if from_scratch else None
        fields = {"model": name, "method": method, "minutes": minutes, "epochs": epochs}
        return self._loop.start_training(RetrainingRequest.model_validate(fields), author)

    def list_runs(self, state: JobState | None = None) -> list[TrainingRun]:
        return self._runs.list_runs(state=state)

    def get_run(self, number: int) -> TrainingRun:
        return self._runs.get_run(number)

    def get_latest_run(self, model: str | None = None) -> TrainingRun | None:
        return self._runs.get_latest_run(model=model)

    def wait_for_run(self, number: int) -> TrainingRun:
        self._runs.wait_until_finished()
        return self._runs.get_run(number)

    def cancel_run(self, number: int) -> TrainingRun:
        return self._runs.cancel_run(number)

    def compute_best_dice(self, run: TrainingRun) -> float:
        """Return the highest mean validation Dice of any epoch of `run`, or 0 if it has none."""
        regions = self._models.get_model(run.request.model).scheme.regions
        epochs = [epoch for fold in run.curves for epoch in fold if regions[0] in epoch]
        return max(
            (fmean(epoch.get(region, 0) for region in regions) for epoch in epochs), default=0
        )

    def plot_curves(self, number: int, width_pixels: int) -> bytes:
        """Return the training curves of a run as a PNG image."""
        if not (curves := self._runs.get_run(number).curves):
            raise NotFoundError("This training run has not finished an epoch.")
        from neuroseg.training.curves import plot_curves  # Matplotlib is slow to import

        scheme = max(
            SCHEMES.values(),
            key=lambda scheme: (set(scheme.regions) <= curves[0][0].keys(), len(scheme.labels)),
        )
        return plot_curves(curves, scheme, width_pixels / 100)

    def list_triggers(self) -> list[RetrainingTrigger]:
        return self._loop.list_triggers()

    def set_trigger(self, trigger: RetrainingTrigger) -> list[RetrainingTrigger]:
        self._loop.set_trigger(trigger)
        return self.list_triggers()

    def list_versions(self, model: str) -> list[ModelVersion]:
        return self._models.list_versions(model)

    def get_versions_by_model(self) -> dict[str, list[ModelVersion]]:
        return {name: self._models.list_versions(name) for name in self._models.list_names()}

    def promote_version(self, model: str, version: str, author: str) -> list[ModelVersion]:
        self._models.promote(model, version, author)
        return self.list_versions(model)

    def roll_back(self, model: str, author: str) -> list[ModelVersion]:
        self._models.roll_back(model, author)
        return self.list_versions(model)
