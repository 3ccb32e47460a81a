"""MONAI Label's datastore routes, except those that delete or overwrite data."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, HTTPException, Request, Response, UploadFile
from fastapi.responses import JSONResponse
from pydantic import BaseModel, RootModel

from monailabel_app.protocol.datastore import (
    describe_image,
    describe_label,
    get_status,
    list_training_data,
)
from monailabel_app.roles import LOCAL_USER
from monailabel_app.routes.common import (
    FILE_RESPONSE_OPTIONS,
    Annotator,
    InjectedServices,
    Reader,
    create_file_response,
    parse_json_field,
    to_upload,
)
from neuroseg.core.errors import NotFoundError
from neuroseg.core.sequences import MRSequence
from neuroseg.server.label_versions import Status
from neuroseg.server.services.api import FINAL_TAG, LabelInfo

router = APIRouter(prefix="/datastore", tags=["MONAI Label"])
_JsonFormField = Annotated[str, Form(max_length=2**16)]


class UploadParams(BaseModel):
    """The `params` field of a scan upload."""

    sequence: MRSequence | None = None


class SaveParams(BaseModel):
    """The `params` field of a label upload."""

    label_info: list[LabelInfo] = []


class ClientMetadata(RootModel[dict[str, Any]]):
    """An arbitrary JSON object that a client stores with a case."""


@router.get("/")
def list_cases(
    request: Request,
    services: InjectedServices,
    _: Reader,
    output: Literal["stats", "all", "train"] = "stats",
) -> Response:
    services.cases.refresh()
    if output == "all":
        return Response(request.state.listing_encoder.encode(), media_type="application/json")
    return JSONResponse(list_training_data(services) if output == "train" else get_status(services))


@router.put("/", include_in_schema=False)
@router.put("/image")
def add_image(
    services: InjectedServices,
    _: Annotator,
    file: UploadFile,
    image: str = "",
    params: _JsonFormField = "",
) -> dict[str, str]:
    """Upload a scan. A different sequence with an existing id is added to that case."""
    upload = to_upload(file, parse_json_field(UploadParams, params).sequence)
    return {"image": services.cases.upload_scan(image, upload)}


@router.get("/image", **FILE_RESPONSE_OPTIONS)
def get_image(services: InjectedServices, user: Reader, image: str) -> Response:
    """Return the case's reference sequence."""
    services.tagged_labels.record_download(user.name, image)
    return create_file_response(services.cases.get_reference_file(image), image)


@router.head("/image")
def check_image(services: InjectedServices, _: Reader, image: str, check_sum: str = "") -> None:
    if not describe_image(services, image)["checksum"].endswith(check_sum):
        raise NotFoundError("The image has a different checksum.")


@router.get("/image/info")
def get_image_info(services: InjectedServices, _: Reader, image: str) -> dict[str, Any]:
    return describe_image(services, image)


@router.put("/image/info")
def update_image_info(
    services: InjectedServices, _: Annotator, image: str, info: _JsonFormField = ""
) -> None:
    metadata = parse_json_field(ClientMetadata, info).model_dump(mode="json")
    services.cases.update_client_metadata(image, metadata)


@router.put("/label")
def save_label(
    request: Request,
    services: InjectedServices,
    user: Annotator,
    image: str,
    label: UploadFile,
    tag: str = FINAL_TAG,
    params: _JsonFormField = "",
) -> dict[str, str]:
    """Submit a label for review."""
    is_approved = request.state.approve_saves and user is LOCAL_USER
    status = Status.APPROVED if is_approved else Status.SUBMITTED
    label_info = parse_json_field(SaveParams, params).label_info
    label_id = services.tagged_labels.save_label(
        image,
        to_upload(label),
        tag=tag or FINAL_TAG,
        names=label_info,
        status=status,
        author=user.name,
    )
    return {"image": image, "label": label_id, "status": status}


@router.get("/label", **FILE_RESPONSE_OPTIONS)
def get_label(services: InjectedServices, _: Reader, label: str, tag: str = FINAL_TAG) -> Response:
    path = services.tagged_labels.get_label_file(label, tag or FINAL_TAG)
    return create_file_response(path, label)


@router.head("/label")
def check_label(services: InjectedServices, _: Reader, image: str, tag: str = FINAL_TAG) -> None:
    services.tagged_labels.get_version(image, tag)


@router.get("/label/info")
def get_label_info(
    services: InjectedServices, _: Reader, label: str, tag: str = FINAL_TAG
) -> dict[str, Any]:
    return describe_label(services, label, tag)


@router.delete("/", include_in_schema=False)
@router.delete("/image", include_in_schema=False)
@router.delete("/label", include_in_schema=False)
def reject_deletion(_: Reader) -> None:
    raise HTTPException(405, "Scans and labels are never deleted. A reviewer can reject a label.")
