"""The route that renders a label version as a printable HTML report."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from monailabel_app.routes.common import InjectedServices, Reader

router = APIRouter(prefix="/cases/{case_id}/labels", tags=["Labels"])


@router.get("/{number}/report", response_class=HTMLResponse)
def get_report(services: InjectedServices, _: Reader, case_id: str, number: int) -> HTMLResponse:
    """Report a version's key slices, volumes, lesion diameters and approver."""
    return HTMLResponse(services.review.render_report(case_id, number))
