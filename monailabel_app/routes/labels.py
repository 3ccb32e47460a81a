"""Label history."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, File, Form, Response, UploadFile
from pydantic import BaseModel, Field

from monailabel_app.main import NeuroSegApp
from monailabel_app.roles import Role, User
from monailabel_app.routes.common import (
    FILE_REPLY,
    Annotator,
    App,
    Format,
    Reader,
    Reviewer,
    download,
    parse,
    require,
    upload_of,
)
from monailabel_app.sent_labels import read_labels_in
from neuroseg.annotation.effort import Effort
from neuroseg.annotation.label_service import ScansChangedError
from neuroseg.annotation.uploads import receive
from neuroseg.annotation.versions import Origin, Status, Version
from neuroseg.errors import NotFoundError, naming_case
from neuroseg.imaging.schemes import scheme_named

router = APIRouter(prefix="/cases/{case_id}/labels", tags=["Labels"])
_SavedAs = Literal["draft", "submitted", "approved"]
_MAX_NUMBER, _MAX_COMMENT = 2**31, 4000
_MAX_EFFORT_BYTES = 2**24


class Conflict(BaseModel):
    detail: str
    kept: Version
    head: Version | None


class Restore(BaseModel):
    base: int = Field(ge=0, le=_MAX_NUMBER)
    status: _SavedAs = "draft"


class Confirmation(BaseModel):
    comment: str = Field("", max_length=_MAX_COMMENT)
    scan_set: str | None = Field(None, description="Of the scans that the reviewer looked at.")


class Review(BaseModel):
    verdict: Literal["approved", "rejected"]
    comment: str = Field("", max_length=_MAX_COMMENT)


_STALE: dict[int | str, dict[str, Any]] = {
    409: {"model": Conflict, "description": "The base or the scans are outdated."}
}


@router.get("")
def history(app: App, _: Reader, case_id: str, scheme: str | None = None) -> list[Version]:
    """Every version, oldest first, even if the case's scans are gone."""
    versions = _versions(app, case_id)
    return [each for each in versions if scheme in (None, each.scheme)]


@router.post("", status_code=201, responses=_STALE)
def save(
    app: App,
    user: Annotator,
    case_id: str,
    file: UploadFile,
    scheme: Annotated[str, Form()],
    base: Annotated[
        int, Form(ge=0, le=_MAX_NUMBER, description="The scheme's head when you began.")
    ],
    status: Annotated[_SavedAs, Form()] = "draft",
    model: Annotated[str | None, Form(max_length=200)] = None,
    comment: Annotated[str, Form(max_length=_MAX_COMMENT)] = "",
    effort: Annotated[
        UploadFile | None, File(description="JSON, as GET …/labels/{number}/effort gives it.")
    ] = None,
    scan_set: Annotated[
        str | None, Form(max_length=200, description="The case's, when you fetched its scans.")
    ] = None,
    source: Annotated[
        int | None, Form(ge=1, le=_MAX_NUMBER, description="The version that you began from.")
    ] = None,
    origin: Annotated[
        Literal["manual", "imported"] | None, Form(description="If you began from no version.")
    ] = None,
) -> Version:
    """Save a label map in the scheme's values, or a .seg.nrrd, SEG or RTSTRUCT with its names."""
    allowed, workspace = _allowed(user, status), app.workspace
    target, grid = app.label_service.find_target(case_id, scan_set, base)
    spent = parse(Effort, effort.file.read(_MAX_EFFORT_BYTES), "effort") if effort else None
    with workspace.scratch() as scratch, naming_case(case_id):
        path = receive(upload_of(file), scratch)
        label_scheme = app.schemes.get(scheme) or scheme_named(scheme)
        labels = read_labels_in(label_scheme, path, grid, workspace.get_case(case_id))
    lineage = app.label_service.trace_lineage(
        target,
        labels.scheme.name,
        source=source,
        origin=Origin(origin) if origin else None,
        model=model,
        effort=spent,
    ).with_warnings(labels.warnings)
    return workspace.history.save(
        target,
        labels,
        allowed,
        user.name,
        base=base,
        lineage=lineage,
        comment=comment,
        effort=spent,
    )


@router.get("/{number}", **FILE_REPLY)
def get_version(
    app: App, _: Reader, case_id: str, number: int, format: Format = "stored"
) -> Response:
    _versions(app, case_id)
    version = app.workspace.history.get_version(case_id, number)
    return download(
        app.workspace.history.get_file(version), f"{case_id}_{version.scheme}_{number}", format
    )


@router.get("/{number}/effort")
def get_effort(app: App, _: Reader, case_id: str, number: int) -> Effort:
    """The time and the decisions that were saved with a version."""
    _versions(app, case_id)
    return app.workspace.history.get_effort(app.workspace.history.get_version(case_id, number))


@router.post("/{number}/restore", status_code=201, responses=_STALE)
def restore(app: App, user: Annotator, case_id: str, number: int, options: Restore) -> Version:
    """Save an earlier version again as the newest."""
    status = _allowed(user, options.status)
    _, target = app.workspace.verify_case(case_id)
    return app.workspace.history.restore(target, number, status, user.name, options.base)


@router.post("/{number}/review", status_code=201)
def review(app: App, user: Reviewer, case_id: str, number: int, options: Review) -> Version:
    _, target = app.workspace.verify_case(case_id)
    verdict = Status(options.verdict)
    return app.workspace.history.review(target, number, verdict, user.name, options.comment)


@router.post("/{number}/confirm", status_code=201)
def confirm(app: App, user: Reviewer, case_id: str, number: int, options: Confirmation) -> Version:
    """State that a stale version is right for the scans that the case has now."""
    _, target = app.workspace.verify_case(case_id)
    if options.scan_set not in (None, target.scan_set):
        raise ScansChangedError(case_id)
    scheme = app.workspace.history.get_version(case_id, number).scheme
    return app.label_service.confirm(
        target, number, app.schemes.get(scheme) or scheme_named(scheme), user.name, options.comment
    )


def _allowed(user: User, status: str) -> Status:
    if status == Status.APPROVED:
        require(user, Role.REVIEWER)
    return Status(status)


def _versions(app: NeuroSegApp, case_id: str) -> list[Version]:
    try:
        app.workspace.verify_case(case_id)
    except NotFoundError:
        if not app.workspace.history.get_states(case_id):
            raise
    return app.workspace.history.get_versions(case_id)
