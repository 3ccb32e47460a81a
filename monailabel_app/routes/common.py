"""Dependencies and helper functions that the routes share."""

import asyncio
import json
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import Depends, HTTPException, Query, Request, Response, UploadFile
from fastapi.responses import FileResponse
from fastapi.security import OAuth2PasswordBearer
from pydantic import BaseModel, Field, ValidationError

from monailabel_app.roles import LOCAL_USER, Role, User
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.sequences import MRSequence
from neuroseg.io.formats import get_image_suffix
from neuroseg.server.jobs import Job, JobState
from neuroseg.server.services.api import InferenceRequest, Services, Upload, convert_to_nrrd

# This only documents the scheme in OpenAPI. AuthMiddleware has already checked the token.
_BEARER_SCHEME = OAuth2PasswordBearer("auth/token", auto_error=False)
MONAILABEL_STATUS_BY_JOB_STATE = {
    JobState.QUEUED: "SUBMITTED",
    JobState.RUNNING: "RUNNING",
    JobState.DONE: "DONE",
    JobState.FAILED: "ERROR",
    JobState.CANCELLED: "STOPPED",
}
FILE_RESPONSE_OPTIONS: dict[str, Any] = {
    "response_class": FileResponse,
    "responses": {200: {"content": {"application/octet-stream": {}}}},
}


async def _get_services(request: Request) -> Services:
    return request.state.services


def require_role(user: User, role: Role) -> User:
    """Return `user` if the user has `role` or a higher one. Otherwise raise HTTP 403."""
    if not user.has_role(role):
        raise HTTPException(403, f"This requires the role {role}, and {user.name} is {user.role}.")
    return user


def _create_role_dependency(role: Role) -> Any:
    async def check_role(
        request: Request, _: Annotated[str | None, Depends(_BEARER_SCHEME)]
    ) -> User:
        return require_role(request.state.user, role)

    return Depends(check_role)


InjectedServices = Annotated[Services, Depends(_get_services)]
Reader = Annotated[User, _create_role_dependency(Role.READER)]
Annotator = Annotated[User, _create_role_dependency(Role.ANNOTATOR)]
Reviewer = Annotated[User, _create_role_dependency(Role.REVIEWER)]
Admin = Annotated[User, _create_role_dependency(Role.ADMIN)]
FormatQuery = Annotated[
    Literal["stored", "nrrd"],
    Query(description="NRRD has the geometry as the server interprets it."),
]


def parse_json_field[Params: BaseModel](
    model_type: type[Params], text: str | bytes, field_name: str = "params"
) -> Params:
    """Parse the JSON `text` of the form field `field_name`. Blank or null text counts as {}."""
    try:
        return model_type.model_validate_json(text if text.strip() not in ("", "null") else "{}")
    except ValidationError as error:
        first_error = error.errors()[0]
        location = ".".join(map(str, (field_name, *first_error["loc"])))
        raise NeuroSegError(f"{location}: {first_error['msg']}.") from error


class ClientParams(BaseModel):
    """Identifies a client of a server without accounts."""

    client_id: str | None = Field(default=None, max_length=200)


def get_assignee(user: User, client_id: str | None) -> str | None:
    """Return the key under which cases are leased to `user`.

    On a server without accounts, only `client_id` distinguishes users.
    """
    if user is not LOCAL_USER:
        return json.dumps([user.name, None])
    return json.dumps([user.name, client_id]) if client_id else None


def to_upload(file: UploadFile, sequence: MRSequence | None = None) -> Upload:
    return Upload(file.filename or "", file.file, sequence)


def create_file_response(path: Path, stem: str, format: str = "stored") -> Response:
    """Return the image at `path` as a download named `stem`, or as NRRD if `format` is "nrrd"."""
    media_type = "application/octet-stream"
    if format == "nrrd":
        return Response(convert_to_nrrd(path), media_type=media_type)
    return FileResponse(
        path, media_type=media_type, filename=f"{stem}{get_image_suffix(path.name)}"
    )


def create_inference_request(
    user: User, task_name: str, skip_checks: Collection[str]
) -> InferenceRequest:
    return InferenceRequest(task_name, user.name, skip_checks, user.has_role(Role.ANNOTATOR))


async def wait_for_result(job: Job) -> dict[str, Any]:
    """Wait for `job` without blocking a thread, and return its result or raise its error."""
    await asyncio.wrap_future(job.finished)
    if job.error:
        raise job.error
    return job.result or {}
