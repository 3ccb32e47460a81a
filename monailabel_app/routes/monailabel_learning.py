"""MONAI Label's routes for case selection, scoring and training."""

from typing import Any

from fastapi import APIRouter

from monailabel_app.protocol.tasks import TrainParams, lease_next_sample, start_training_task
from monailabel_app.routes.common import (
    MONAILABEL_STATUS_BY_JOB_STATE,
    Admin,
    Annotator,
    ClientParams,
    InjectedServices,
    Reader,
    get_assignee,
)
from neuroseg.core.errors import NeuroSegError, NotFoundError
from neuroseg.server.jobs import JobState
from neuroseg.server.services.api import TrainingRun

router = APIRouter(tags=["MONAI Label"])


class SampleParams(ClientParams):
    """The body of a request for the next case."""

    model: str | None = None


@router.post("/activelearning/{strategy}")
def lease_next_case(
    services: InjectedServices, user: Annotator, strategy: str, params: SampleParams | None = None
) -> dict[str, Any]:
    """Lease the next case. While a round is open, its cases are used, regardless of `strategy`."""
    params = params or SampleParams()
    return lease_next_sample(services, strategy, params.model, get_assignee(user, params.client_id))


@router.post("/scoring/{model}")
def start_scoring(services: InjectedServices, _: Annotator, model: str) -> dict[str, str]:
    services.worklist.start_scoring(model)
    return {"status": "RUNNING"}


@router.get("/scoring/")
def get_scoring_status(
    services: InjectedServices, _: Reader, check_if_running: bool = False
) -> dict[str, Any]:
    progress = services.worklist.get_scoring_progress()
    if not progress or (check_if_running and progress.scored == progress.total):
        raise NotFoundError("No cases are being scored.")
    return {"status": "RUNNING" if progress.scored < progress.total else "DONE", **vars(progress)}


@router.delete("/scoring/")
def stop_scoring(services: InjectedServices, _: Annotator) -> None:
    services.worklist.stop_scoring()


@router.post("/train/{model}")
def start_training(
    services: InjectedServices,
    user: Admin,
    model: str,
    params: TrainParams | None = None,
    run_sync: bool = False,
) -> dict[str, Any]:
    run = start_training_task(services, model, user.name, params or TrainParams())
    return _describe_run(services.retraining.wait_for_run(run.number) if run_sync else run)


@router.post("/train/", include_in_schema=False)
def reject_training_all_models(_: Admin) -> None:
    raise NeuroSegError("Only one model can be trained at a time. Specify its name.")


@router.get("/train/")
def get_training_status(
    services: InjectedServices, _: Reader, all: bool = False, check_if_running: bool = False
) -> Any:
    if all or check_if_running:
        runs = services.retraining.list_runs(JobState.RUNNING if check_if_running else None)
    else:
        latest_run = services.retraining.get_latest_run()
        runs = [latest_run] if latest_run else []
    if not runs:
        raise NotFoundError(
            "No training is running." if check_if_running else "No training has run."
        )
    return list(map(_describe_run, runs)) if all else _describe_run(runs[-1])


@router.delete("/train/")
def stop_training(services: InjectedServices, _: Admin) -> dict[str, Any] | None:
    run = services.retraining.get_latest_run()
    return _describe_run(services.retraining.cancel_run(run.number)) if run else None


def _describe_run(run: TrainingRun) -> dict[str, Any]:
    return {
        "id": str(run.number),
        "status": MONAILABEL_STATUS_BY_JOB_STATE[run.state],
        "start_ts": run.started,
        "end_ts": run.ended,
        "progress": run.progress,
        "result": {"version": run.version, **run.verdict.model_dump()} if run.verdict else {},
        "details": [*run.messages, run.error] if run.error else list(run.messages),
    }
