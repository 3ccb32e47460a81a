"""Routes for models and inference jobs."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from monailabel_app.error_middleware import to_http_error
from monailabel_app.roles import Role
from monailabel_app.routes.common import (
    InjectedServices,
    Reader,
    create_inference_request,
    require_role,
)
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.sequences import MRSequence
from neuroseg.methods.model_choice import DEFAULT_MODEL
from neuroseg.preprocessing.checks import Check
from neuroseg.server.jobs import Job, JobState
from neuroseg.server.services.api import (
    LabelDescription,
    ModelDescription,
    RepresentationDescription,
)

router = APIRouter(tags=["Inference"])


class JobRequest(BaseModel):
    """An inference request. Exactly one of `case` and `session` must be set."""

    case: str | None = None
    session: str | None = None
    model: str = DEFAULT_MODEL
    skip_checks: list[Check] = []


class CandidateSummary(BaseModel):
    """The counts of a result's lesion candidates, and its tumour burden."""

    found: int
    rejected: int
    classifier_ran: bool
    burden_ml: dict[str, float] = Field(description="Accepted candidates' volume by body region.")


class SliceSummary(BaseModel):
    """The counts of slices that contain brain, and of those classified as suspicious."""

    with_brain: int
    suspicious: int


class ResultResponse(BaseModel):
    """The result of a finished inference job."""

    key: str = Field(description="Identifies the result's files under /results.")
    version: int | None = Field(None, description="The version number in the case's label history.")
    cached: bool
    synthetic: bool
    model: dict[str, str]
    sequences: list[MRSequence]
    scheme: str | None = Field(None, description="Null if the model only classifies.")
    labels: dict[str, int] = {}
    volumes_ml: dict[str, float] = {}
    anatomy: bool = Field(False, description="Whether the result has an anatomy mask.")
    candidates: CandidateSummary | None = None
    slices: SliceSummary | None = None
    preparation: dict[str, Any] | None = None
    warnings: list[str]


class JobResponse(BaseModel):
    """The state of an inference job."""

    id: str
    owner: str
    state: JobState
    progress: float
    result: ResultResponse | None
    error: str | None


@router.get("/models")
def list_models(services: InjectedServices, _: Reader) -> list[ModelDescription]:
    return services.catalogue.describe_models()


@router.get("/models/missing")
def list_missing_models(services: InjectedServices, _: Reader) -> dict[str, str]:
    """List the published models that are not installed, with installation instructions."""
    return services.catalogue.describe_missing_models()


@router.get("/representations")
def list_representations(
    services: InjectedServices, _: Reader
) -> dict[str, RepresentationDescription]:
    return services.catalogue.describe_representations()


@router.get("/schemes")
def list_schemes(services: InjectedServices, _: Reader) -> dict[str, list[LabelDescription]]:
    return services.catalogue.describe_schemes()


@router.post("/jobs", status_code=202, responses={429: {"description": "The queue is full."}})
def start_job(services: InjectedServices, user: Reader, request: JobRequest) -> JobResponse:
    if bool(request.case) == bool(request.session):
        raise NeuroSegError("Specify either a case or a session.")
    source = request.case or services.inference.get_session(request.session or "", user.name)
    inference_request = create_inference_request(user, request.model, request.skip_checks)
    return _to_job_response(services.inference.start_job(inference_request, source))


@router.get("/jobs")
def list_jobs(services: InjectedServices, user: Reader) -> list[JobResponse]:
    """List the caller's recent jobs, or all users' jobs for an admin."""
    jobs = services.inference.list_jobs(None if user.has_role(Role.ADMIN) else user.name)
    return list(map(_to_job_response, jobs))


@router.get("/jobs/{job_id}")
def get_job(services: InjectedServices, _: Reader, job_id: str) -> JobResponse:
    return _to_job_response(services.inference.get_job(job_id))


@router.delete("/jobs/{job_id}")
def cancel_job(services: InjectedServices, user: Reader, job_id: str) -> JobResponse:
    """Cancel a job. A running job stops at its next step."""
    job = services.inference.get_job(job_id)
    if job.owner != user.name:
        require_role(user, Role.ADMIN)
    job.cancel()
    return _to_job_response(job)


def _to_job_response(job: Job) -> JobResponse:
    return JobResponse(
        id=job.id,
        owner=job.owner,
        state=job.state,
        progress=job.progress,
        result=ResultResponse(**job.result) if job.result else None,
        error=to_http_error(job.error)[1] if job.error else None,
    )
