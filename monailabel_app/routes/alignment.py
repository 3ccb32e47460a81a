"""The route for the rigid transforms that inference estimated for a case's sequences."""

from fastapi import APIRouter

from monailabel_app.routes.common import InjectedServices, Reader
from neuroseg.core.sequences import MRSequence

router = APIRouter(prefix="/cases/{case_id}", tags=["Cases"])


@router.get("/alignment")
def get_alignment(
    services: InjectedServices, _: Reader, case_id: str
) -> dict[MRSequence, list[list[float]]]:
    """Return a matrix for each sequence that a cached prediction registered.

    Each matrix maps the sequence onto the reference scan, in RAS millimetres.
    """
    return services.results.get_alignment(case_id)
