"""Running models on stored cases, on sessions and in batches."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from neuroseg.core.errors import NeuroSegError
from neuroseg.io.image_source import encode_source_as_nifti
from neuroseg.methods.model import ProgressCallback
from neuroseg.server.jobs import CancelledError, Job
from neuroseg.server.services.cases.service import CaseService
from neuroseg.server.services.cases.sessions import Session
from neuroseg.server.services.cases.uploads import Upload
from neuroseg.server.services.error_messages import format_error
from neuroseg.server.services.inference.catalogue import InferenceTask, ModelCatalogue
from neuroseg.server.services.review.label_service import LabelService
from neuroseg.server.services.workspace import Workspace

ResultDocument = dict[str, Any]  # a cached result.json, with "version" if it was recorded


@dataclass(frozen=True)
class InferenceRequest:
    """The task to run, the requesting user, and the input checks to skip."""

    task_name: str
    author: str
    skip_checks: Collection[str] = ()
    may_overrule: bool = False  # whether skipped checks that fail stay overruled for the case


@dataclass(frozen=True)
class BatchOutcome:
    """The recorded version number, or the error message, of one case in a batch."""

    version: int | None = None
    error: str | None = None


class InferenceService:
    """Runs inference directly, as a queued job, or as a batch."""

    def __init__(
        self,
        workspace: Workspace,
        catalogue: ModelCatalogue,
        cases: CaseService,
        labels: LabelService,
    ) -> None:
        self._workspace = workspace
        self._catalogue = catalogue
        self._cases = cases
        self._labels = labels

    def predict_case(
        self, request: InferenceRequest, case_id: str, progress: ProgressCallback = lambda _: None
    ) -> ResultDocument:
        """Run in the caller's thread. A segmentation is recorded as a version of the case."""
        return self._predict(
            self._catalogue.get_task(request.task_name), request, case_id, progress
        )

    def start_job(self, request: InferenceRequest, source: str | Session) -> Job:
        """Queue inference on a case id or a session. A cached result bypasses the queue."""
        workspace = self._workspace
        skip_checks = set(request.skip_checks)
        if isinstance(source, str):
            case = workspace.get_case(source)
            skip_checks.update(workspace.get_skipped_checks(source))
        else:
            case = source.case

        def run_job(job: Job) -> ResultDocument:
            task = self._catalogue.get_task(request.task_name)
            return self._predict(task, request, source, job.report_progress)

        model = self._catalogue.get_task(request.task_name).model
        is_cached = workspace.predictions.has_entry(
            workspace.predictions.compute_key(case, model, skip_checks)
        )
        return workspace.jobs.submit(request.author, run_job, run_inline=is_cached)

    def list_jobs(self, owner: str | None = None) -> list[Job]:
        return [job for job in self._workspace.jobs.jobs if owner in (None, job.owner)]

    def get_job(self, job_id: str) -> Job:
        return self._workspace.jobs.get_job(job_id)

    def start_batch(
        self, request: InferenceRequest, *, is_labelled: bool | None, max_case_count: int | None
    ) -> Job:
        """Queue a job whose result maps each case id to a `BatchOutcome`."""
        task = self._catalogue.get_task(request.task_name)

        def run_batch(job: Job) -> dict[str, BatchOutcome]:
            self._cases.refresh()
            case_ids = sorted(self._cases.list_case_ids(is_labelled=is_labelled))[:max_case_count]
            outcomes: dict[str, BatchOutcome] = {}
            job.result = outcomes
            for index, case_id in enumerate(case_ids):
                job.report_progress(index / len(case_ids))
                try:
                    result = self._predict(
                        task, request, case_id, lambda _: job.report_progress(job.progress)
                    )
                except CancelledError:
                    raise
                except NeuroSegError as error:
                    outcomes[case_id] = BatchOutcome(error=format_error(error))
                else:
                    outcomes[case_id] = BatchOutcome(version=result.get("version"))
            return outcomes

        return self._workspace.batches.submit(request.author, run_batch)

    def list_batches(self, *, unfinished_only: bool = False) -> list[Job]:
        jobs = self._workspace.batches.jobs
        return [job for job in jobs if not (unfinished_only and job.finished.done())]

    def cancel_batches(self) -> Job | None:
        """Cancel every batch, and return the latest."""
        jobs = self.list_batches()
        for job in jobs:
            job.cancel()
        return jobs[-1] if jobs else None

    def create_session(self, owner: str, uploads: list[Upload], expiry: int = 0) -> Session:
        return self._workspace.sessions.create_session(owner, uploads, expiry)

    def get_session(self, session_id: str, owner: str, *, renew: bool = True) -> Session:
        return self._workspace.sessions.get_session(session_id, owner, renew=renew)

    def remove_session(self, session: Session) -> None:
        self._workspace.sessions.remove_session(session)

    def get_session_reference(self, session: Session) -> Path | bytes:
        """Return the file of the reference scan, or NIfTI content if it is a DICOM series."""
        reference = session.case.get_reference_source()
        return (
            reference.location
            if reference.location.is_file()
            else encode_source_as_nifti(reference)
        )

    def _predict(
        self,
        task: InferenceTask,
        request: InferenceRequest,
        source: str | Session,
        progress: ProgressCallback,
    ) -> ResultDocument:
        if isinstance(source, Session):
            cache = self._workspace.predictions
            return cache.predict(source.case, task.model, request.skip_checks, progress)
        return self._labels.predict(
            source,
            task.model,
            request.skip_checks,
            request.author,
            progress,
            may_overrule=request.may_overrule,
            is_recorded=not task.is_classification,
        )
