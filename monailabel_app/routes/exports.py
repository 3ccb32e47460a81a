"""The route that exports label versions for other programs."""

from urllib.parse import quote

from fastapi import APIRouter, Response

from monailabel_app.roles import Role
from monailabel_app.routes.common import (
    FILE_RESPONSE_OPTIONS,
    InjectedServices,
    Reader,
    require_role,
)
from neuroseg.workflows.export_formats import ExportFormat

router = APIRouter(prefix="/cases/{case_id}/labels", tags=["Labels"])


@router.get("/{number}/export", **FILE_RESPONSE_OPTIONS)
def export_version(
    services: InjectedServices, user: Reader, case_id: str, number: int, format: ExportFormat
) -> Response:
    """Export a version as DICOM SEG, RTSTRUCT or .seg.nrrd.

    The DICOM formats identify the patient, so they require the annotator role.
    """
    if format is not ExportFormat.NRRD:
        require_role(user, Role.ANNOTATOR)
    content = services.review.export_version(case_id, number, format)
    filename = quote(f"{case_id}_{number}{format.suffix}")
    headers = {"Content-Disposition": f"attachment; filename*=utf-8''{filename}"}
    return Response(content, headers=headers, media_type="application/octet-stream")
