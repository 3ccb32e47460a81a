"""A server's training runs: one at a time, resumed after a restart."""

import shutil
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from neuroseg.active_learning.promotion_check import ValidationResult, is_in_holdout_set
from neuroseg.core.errors import ConflictError, NeuroSegError
from neuroseg.core.extras import require_extra
from neuroseg.methods.candidate_review import CandidateReview
from neuroseg.methods.method_table import list_trainable_methods
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.versioning import is_trained_on_scans
from neuroseg.server.jobs import JobState, log_failure
from neuroseg.server.label_versions import Version
from neuroseg.server.notifier import Notifier
from neuroseg.server.services.error_messages import format_error
from neuroseg.server.services.inference.active_models import ActiveModels
from neuroseg.server.services.retraining.job_spec import (
    SCRATCH_DIRECTORY_NAME,
    RetrainingRequest,
    TrainingJobSpec,
    TrainingReport,
)
from neuroseg.server.services.retraining.process import ProcessRunner
from neuroseg.server.services.retraining.training_cases import (
    create_initial_report,
    list_training_cases,
    verify_labels,
)
from neuroseg.server.services.workspace import Workspace
from neuroseg.server.store.training_runs import TrainingRunStore
from neuroseg.training.exclusions import ExcludedCase

_MAX_ATTEMPTS = 3  # A run that is killed this often may itself be the cause.
_PROMOTION_AUTHOR = "(gate)"  # the stored author of an automatic promotion


@dataclass(frozen=True)
class TrainingRun:
    """A training run as the HTTP API returns it."""

    number: int
    request: RetrainingRequest
    state: JobState
    author: str
    started: str
    ended: str | None
    round: int | None
    labels: int  # the count of approved labels, including the hold-out set
    progress: float
    messages: list[str]
    curves: list[list[dict[str, float]]]
    error: str | None
    version: str | None
    verdict: ValidationResult | None
    excluded_cases: list[ExcludedCase]
    warnings: list[str]


class TrainingRunManager:
    """Starts, resumes and cancels training runs, and promotes the versions that pass."""

    def __init__(self, workspace: Workspace, models: ActiveModels, device: str) -> None:
        self._workspace = workspace
        self._store = TrainingRunStore(workspace.database, RetrainingRequest)
        self._models = models
        self._device = device
        self._lock = threading.RLock()
        self._runner = ProcessRunner()
        self._is_closing = False
        self.changed = Notifier()  # when a run ends
        self._thread: threading.Thread | None = None

    def resume_runs(self) -> None:
        for number in self._store.list_numbers(state=JobState.RUNNING):
            self._start_thread(number)

    def close(self) -> None:
        """Stop the training process. An unfinished run resumes when the server starts again."""
        self._is_closing = True
        self._runner.stop()
        self.wait_until_finished()

    def wait_until_finished(self) -> None:
        if self._thread:
            self._thread.join()

    @property
    def is_running(self) -> bool:
        return bool(self._store.list_numbers(state=JobState.RUNNING))

    def list_runs(
        self,
        *,
        model: str | None = None,
        state: JobState | None = None,
        round_number: int | None = None,
    ) -> list[TrainingRun]:
        """Return the runs that match every filter that is set, oldest first."""
        numbers = self._store.list_numbers(model=model, state=state, round_number=round_number)
        return [self.get_run(number) for number in numbers]

    def get_latest_run(self, *, model: str | None = None) -> TrainingRun | None:
        numbers = self._store.list_numbers(model=model)
        return self.get_run(numbers[-1]) if numbers else None

    def get_run(self, number: int) -> TrainingRun:
        run = self._store.read_run(number)
        report = TrainingReport.read(self._get_run_directory(number))
        trained = self._models.storage.find_trained_version(number)
        return TrainingRun(
            number=number,
            request=run.request,
            state=run.state,
            author=run.author,
            started=run.started,
            ended=run.ended,
            round=run.round_number,
            labels=len(run.label_versions),
            progress=report.progress,
            messages=report.messages,
            curves=report.curves,
            error=run.error,
            version=trained.version if trained else None,
            verdict=trained.verdict if trained else None,
            excluded_cases=report.excluded_cases,
            warnings=report.warnings,
        )

    def get_approved_labels(self, request: RetrainingRequest) -> dict[str, int]:
        """Return each case's approved version number in the scheme of `request.model`."""
        scheme = self._get_scheme_name(request)
        history = self._workspace.history
        case_ids = self._workspace.cases.present
        states = {case_id: history.get_state(case_id, scheme) for case_id in case_ids}
        return {
            case_id: state.approved.number for case_id, state in states.items() if state.approved
        }

    def _get_scheme_name(self, request: RetrainingRequest) -> str:
        active_model = self._models.by_name.get(request.model)
        scheme = active_model.scheme.name if active_model else request.settings.get("scheme")
        if not isinstance(scheme, str):
            raise NeuroSegError(
                f"There is no model {request.model!r}. To make one, give a method, and its scheme "
                "among the settings."
            )
        return scheme

    def count_new_approvals(self, request: RetrainingRequest) -> int:
        """Return the count of approved labels that the model's last run did not have."""
        numbers = self._store.list_numbers(model=request.model)
        previous_labels = self._store.read_run(numbers[-1]).label_versions if numbers else {}
        return len(self.get_approved_labels(request).items() - previous_labels.items())

    def validate_request(self, request: RetrainingRequest) -> None:
        """Raise `NeuroSegError` if `request` could never be trained."""
        require_extra("train")
        from neuroseg.methods.training_request import configure_method
        from neuroseg.server.services.retraining.job import create_training_request

        spec = self._create_job_spec(
            0, request, self.get_approved_labels(request), self._get_active_model_id(request)
        )
        if request.parts == "classifier":
            if not (spec.active_model and spec.active_model.manifest.has_candidates):
                raise NeuroSegError(f"{request.model} has no candidates to classify.")
            return
        training_request = create_training_request(spec, [*spec.cases[:20]])
        if training_request.method not in list_trainable_methods() and not request.method:
            raise NeuroSegError(f"{request.model} was not made by a method that NeuroSeg trains.")
        scheme = configure_method(training_request, [*spec.cases[:20]], "cpu").config.scheme
        if spec.active_model and scheme not in (None, spec.active_model.manifest.scheme):
            raise NeuroSegError(
                f"{request.model} has the scheme {spec.active_model.manifest.scheme}, not {scheme}."
            )

    def start_run(
        self, request: RetrainingRequest, author: str, round_number: int | None
    ) -> TrainingRun:
        with self._lock:
            if self.is_running:
                raise ConflictError("A training run is in progress. Wait for it, or cancel it.")
            self.validate_request(request)
            labels = self.get_approved_labels(request)
            if all(map(is_in_holdout_set, list_training_cases(self._workspace, labels))):
                raise NeuroSegError(
                    f"There is nothing to train on: {request.model} learns from approved "
                    f"{self._get_scheme_name(request)} labels, and {len(labels)} cases have one"
                    + (", all of them in the hold-out set." if labels else ".")
                )
            report = create_initial_report(self._workspace, labels, self._get_scheme_name(request))
            self.wait_until_finished()
            with self._store.insert_run(
                request.model,
                request,
                labels,
                baseline_model_id=self._get_active_model_id(request),
                round_number=round_number,
                author=author,
            ) as number:
                report.write(self._get_run_directory(number))
            self._start_thread(number)
        return self.get_run(number)

    def cancel_run(self, number: int) -> TrainingRun:
        with self._lock:
            if self._store.read_run(number).state is JobState.RUNNING:
                self._runner.stop()
                self.wait_until_finished()
        return self.get_run(number)

    def _start_thread(self, number: int) -> None:
        self._runner = ProcessRunner()
        self._thread = threading.Thread(target=self._execute_run, args=(number,), daemon=True)
        self._thread.start()

    def _execute_run(self, number: int) -> None:
        try:
            report = self._run_attempts(number)
            if report.verdict:
                self._register_version(number, ValidationResult.model_validate(report.verdict))
                self._finish_run(number, JobState.DONE)
            elif not self._runner.is_stopped:
                kill_message = (
                    f"Its process was killed {_MAX_ATTEMPTS} times. Memory may have run out."
                )
                self._finish_run(number, JobState.FAILED, report.error or kill_message)
            elif not self._is_closing:
                self._finish_run(number, JobState.CANCELLED)
        except NeuroSegError as error:
            self._finish_run(number, JobState.FAILED, format_error(error))
        except Exception as error:
            log_failure(error)
            self._finish_run(
                number, JobState.FAILED, f"The server failed with {type(error).__name__}."
            )

    def _run_attempts(self, number: int) -> TrainingReport:
        """Run the training process until it reports, is stopped, or has no attempt left."""
        while True:
            run = self._store.read_run(number)
            report = TrainingReport.read(self._get_run_directory(number))
            if report.verdict or report.error or self._runner.is_stopped:
                return report
            if run.attempt_count >= _MAX_ATTEMPTS:
                return report
            digests, excluded = verify_labels(self._workspace, run.label_versions)
            if excluded:
                report.with_excluded_cases(excluded).write(self._get_run_directory(number))
            spec = self._create_job_spec(
                number, run.request, run.label_versions, run.baseline_model_id
            )
            cases = [
                replace(case, labelled_digest=digests[case.name])
                for case in spec.cases
                if case.name in digests
            ]
            self._store.set_attempt_count(number, run.attempt_count + 1)
            self._runner.run(replace(spec, cases=cases))
            if self._is_closing:  # A shutdown does not count as an attempt.
                self._store.set_attempt_count(number, run.attempt_count)

    def _register_version(self, number: int, verdict: ValidationResult) -> None:
        """Record the run's model version, and promote it if it passed. This is idempotent."""
        models = self._models
        with models.lock:
            trained_model = ModelDirectory.open(models.storage.get_directory(number))
            active_model = models.by_name.get(trained_model.manifest.name)
            blocking_reason = None
            if not active_model or active_model.directory.model_id not in (
                verdict.against,
                trained_model.model_id,
            ):
                blocking_reason = "Another version has gone live meanwhile."
            elif is_trained_on_scans(active_model.directory) and not is_trained_on_scans(
                trained_model
            ):
                blocking_reason = (
                    "It was trained on phantoms, and the live version is for real scans."
                )
            if verdict.outcome == "passed" and blocking_reason:
                reason = f"{verdict.reason} {blocking_reason}"
                verdict = verdict.model_copy(update={"outcome": "undecided", "reason": reason})
            models.storage.insert_trained_version(number, verdict)
            if verdict.outcome == "passed" and not models.storage.was_promoted(trained_model):
                models.promote(
                    trained_model.manifest.name, trained_model.manifest.version, _PROMOTION_AUTHOR
                )

    def _finish_run(self, number: int, state: JobState, error: str | None = None) -> None:
        shutil.rmtree(self._get_run_directory(number) / SCRATCH_DIRECTORY_NAME, ignore_errors=True)
        if not self._models.storage.find_trained_version(number):
            shutil.rmtree(self._models.storage.get_directory(number), ignore_errors=True)
        self._store.finish_run(number, state, error)
        self.changed.notify()

    def _create_job_spec(
        self,
        number: int,
        request: RetrainingRequest,
        labels: dict[str, int],
        baseline_model_id: str | None,
    ) -> TrainingJobSpec:
        cases = list_training_cases(self._workspace, labels)
        reviews = {}
        for case in cases:
            version = self._workspace.history.get_version(case.name, labels[case.name])
            with suppress(NeuroSegError):  # The label's model may have been removed.
                if (version.model or "").startswith(f"{request.model}@"):
                    reviews[case.name] = self._create_candidate_review(version)
        baseline = self._models.find_version(baseline_model_id) if baseline_model_id else None
        return TrainingJobSpec(
            request=request,
            cases=cases,
            reviews=reviews,
            active_model=baseline,
            device=self._device,
            work_directory=self._get_run_directory(number),
            output_directory=self._models.storage.get_directory(number),
        )

    def _create_candidate_review(self, approved: Version) -> CandidateReview:
        """Return the candidate decisions from which the version `approved` was made."""
        history = self._workspace.history
        model = self._models.find_version(approved.model or "")
        for version in reversed(history.get_versions(approved.case_id)[: approved.number]):
            metadata = history.get_review_metadata(version)
            if metadata.decisions and version.model == approved.model:
                rejected_centroids = [
                    decision.centroid
                    for decision in metadata.decisions
                    if decision.by == "reviewer" and not decision.accepted
                ]
                return CandidateReview(model, metadata.threshold, rejected_centroids)
        return CandidateReview(model)

    def _get_active_model_id(self, request: RetrainingRequest) -> str | None:
        active_model = self._models.by_name.get(request.model)
        return active_model.directory.model_id if active_model else None

    def _get_run_directory(self, number: int) -> Path:
        return self._workspace.directory / "training" / str(number)
