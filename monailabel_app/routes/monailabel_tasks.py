"""MONAI Label's routes for app information, inference and batch inference."""

import json
import os
from datetime import datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Response, UploadFile
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from urllib3 import encode_multipart_formdata

from monailabel_app.error_middleware import to_http_error
from monailabel_app.protocol.tasks import describe_app, describe_result
from monailabel_app.routes.common import (
    MONAILABEL_STATUS_BY_JOB_STATE,
    Admin,
    InjectedServices,
    Reader,
    create_file_response,
    create_inference_request,
    parse_json_field,
    to_upload,
    wait_for_result,
)
from neuroseg.core.errors import NeuroSegError, NotFoundError
from neuroseg.preprocessing.checks import Check
from neuroseg.server.jobs import Job
from neuroseg.server.services.api import ORIGINAL_TAG, BatchOutcome, InferenceRequest, Session

router = APIRouter(tags=["MONAI Label"])


class InferParams(BaseModel):
    """The inference parameters that a client may set. Other fields are ignored."""

    skip_swap_check: bool = False
    skip_coverage_check: bool = False
    skip_alignment_check: bool = False

    @property
    def skip_checks(self) -> list[Check]:
        return [check for check in Check if getattr(self, f"skip_{check}_check")]


class BatchParams(InferParams):
    """The parameters of batch inference. A `max_batch_size` of 0 means no limit."""

    max_batch_size: int = Field(default=0, ge=0)


@router.get("/info/")
def get_app_info(services: InjectedServices, _: Reader) -> dict[str, Any]:
    return describe_app(services)


@router.post("/infer/{model}")
async def run_inference(
    services: InjectedServices,
    user: Reader,
    model: str,
    image: str = "",
    session_id: str = "",
    output: Literal["all", "image", "json"] = "all",
    params: Annotated[str, Form()] = "",
    file: UploadFile | None = None,
) -> Response:
    """Segment a case from all its sequences, or a session's scans, or one uploaded scan."""
    inference = services.inference
    skip_checks = parse_json_field(InferParams, params).skip_checks
    request = create_inference_request(user, model, skip_checks)
    source: str | Session = image
    temporary_session = None
    if session_id:
        source = await run_in_threadpool(inference.get_session, session_id, user.name)
    elif file:
        source = temporary_session = await run_in_threadpool(
            inference.create_session, user.name, [to_upload(file)]
        )
    elif not image:
        raise NeuroSegError("Specify an image, a session_id or a file.")
    try:
        job = await run_in_threadpool(inference.start_job, request, source)
        result = await wait_for_result(job)
    finally:
        if temporary_session:
            await run_in_threadpool(inference.remove_session, temporary_session)
    if isinstance(source, str) and result.get("version"):
        services.tagged_labels.record_prediction(user.name, source, result["version"])
    path, result = describe_result(services, model, result)
    if output == "json" or path is None:
        return Response(json.dumps(result), media_type="application/json")
    if output == "image":
        return create_file_response(path, "segmentation")
    # The name is random because MONAI Label's client writes it to a directory that may be shared.
    filename = f"{os.urandom(8).hex()}.nii.gz"
    body, content_type = encode_multipart_formdata(
        {
            "params": json.dumps(result),
            "image": (filename, path.read_bytes(), "application/octet-stream"),
        }
    )
    return Response(body, media_type=content_type)


@router.post("/batch/infer/{model}")
async def start_batch(
    services: InjectedServices,
    user: Admin,
    model: str,
    images: Literal["all", "labeled", "unlabeled"] = "all",
    run_sync: bool = False,
    params: BatchParams | None = None,
) -> dict[str, Any]:
    """Run inference on many cases, continuing after cases that fail."""
    params = params or BatchParams()
    job = services.inference.start_batch(
        InferenceRequest(model, user.name, params.skip_checks),
        is_labelled=None if images == "all" else images == "labeled",
        max_case_count=params.max_batch_size or None,
    )
    if not run_sync:
        return _describe_batch(job)
    await wait_for_result(job)
    return _describe_outcomes(job)


@router.get("/batch/infer")
def get_batch_status(
    services: InjectedServices, _: Reader, all: bool = False, check_if_running: bool = False
) -> Any:
    if not (jobs := services.inference.list_batches(unfinished_only=check_if_running)):
        raise NotFoundError("No batch is running." if check_if_running else "No batch has run.")
    return [_describe_batch(job) for job in jobs] if all else _describe_batch(jobs[-1])


@router.delete("/batch/infer")
def stop_batch(services: InjectedServices, _: Admin) -> dict[str, Any] | None:
    job = services.inference.cancel_batches()
    return _describe_batch(job) if job else None


def _describe_batch(job: Job) -> dict[str, Any]:
    return {
        "id": job.id,
        "status": MONAILABEL_STATUS_BY_JOB_STATE[job.state],
        "start_ts": f"{datetime.fromtimestamp(job.created):%Y-%m-%d %H:%M:%S}",
        "progress": job.progress,
        "result": _describe_outcomes(job),
        "details": [to_http_error(job.error)[1]] if job.error else [],
    }


def _describe_outcomes(job: Job) -> dict[str, Any]:
    outcomes: dict[str, BatchOutcome] = dict(job.result or {})  # A running job adds to its result.
    return {
        case_id: {"label": case_id, "tag": ORIGINAL_TAG, "version": outcome.version}
        if outcome.error is None
        else {"error": outcome.error}
        for case_id, outcome in outcomes.items()
    }
