"""MONAI Label's session routes. A session stores scans temporarily, for inference."""

from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response, UploadFile

from monailabel_app.routes.common import InjectedServices, Reader, create_file_response, to_upload
from neuroseg.server.services.api import Session

router = APIRouter(prefix="/session", tags=["MONAI Label"])


@router.put("/")
def create_session(
    services: InjectedServices,
    user: Reader,
    files: list[UploadFile],
    expiry: Annotated[int, Query(ge=0)] = 0,
) -> dict[str, Any]:
    """Upload a case's sequences, identified by filename, or a DICOM study, which may be zipped."""
    session = services.inference.create_session(user.name, list(map(to_upload, files)), expiry)
    return {"session_id": session.id, "session_info": _describe_session(session)}


@router.get("/{session_id}")
def get_session(
    services: InjectedServices,
    user: Reader,
    session_id: str,
    update_ts: bool = False,
    image: bool = False,
) -> Any:
    session = services.inference.get_session(session_id, user.name, renew=update_ts)
    if not image:
        return _describe_session(session)
    reference = services.inference.get_session_reference(session)
    if isinstance(reference, Path):
        return create_file_response(reference, session.id)
    headers = {"Content-Disposition": f'attachment; filename="{session.id}.nii.gz"'}
    return Response(reference, headers=headers, media_type="application/octet-stream")


@router.delete("/{session_id}")
def remove_session(services: InjectedServices, user: Reader, session_id: str) -> dict[str, Any]:
    session = services.inference.get_session(session_id, user.name)
    services.inference.remove_session(session)
    return _describe_session(session)


def _describe_session(session: Session) -> dict[str, Any]:
    return {
        "name": session.id,
        "sequences": list(session.case.files_by_sequence),
        "create_ts": int(session.created),
        "last_access_ts": int(session.last_used),
        "expiry": session.expiry,
    }
