"""Routes for cases and their sequences."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Response, UploadFile

from monailabel_app.routes.common import (
    FILE_RESPONSE_OPTIONS,
    Annotator,
    ClientParams,
    FormatQuery,
    InjectedServices,
    Reader,
    create_file_response,
    get_assignee,
    to_upload,
)
from neuroseg.active_learning.strategy_names import DEFAULT_STRATEGY, Strategy
from neuroseg.core.sequences import MRSequence
from neuroseg.server.services.api import CaseDescription, CasePage, StatusFilter

router = APIRouter(prefix="/cases", tags=["Cases"])


@router.get("")
def list_cases(
    services: InjectedServices,
    _: Reader,
    search: str = "",
    status: StatusFilter | None = None,
    strategy: Strategy = DEFAULT_STRATEGY,
    model: str | None = None,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=10_000)] = 1000,
) -> CasePage:
    """List cases. With the status `next`, list the worklist in the order of `strategy`."""
    return services.cases.list_cases(
        search=search, status=status, strategy=strategy, model=model, offset=offset, limit=limit
    )


@router.post("", status_code=201)
def upload_case(
    services: InjectedServices,
    _: Annotator,
    id: Annotated[str, Form()],
    files: list[UploadFile] | None = None,
    t1: UploadFile | None = None,
    t1c: UploadFile | None = None,
    t2: UploadFile | None = None,
    flair: UploadFile | None = None,
) -> CaseDescription:
    """Upload a case's scans.

    Send them in `files` if their names identify the sequences, or else each in its sequence's
    field.
    """
    sequence_files = zip(MRSequence, (t1, t1c, t2, flair), strict=True)
    uploads = [to_upload(file, sequence) for sequence, file in sequence_files if file]
    return services.cases.upload_case(id, [*uploads, *map(to_upload, files or [])])


@router.get("/{case_id}")
def get_case(services: InjectedServices, _: Reader, case_id: str) -> CaseDescription:
    return services.cases.open_case(case_id)


@router.delete("/{case_id}/skipped-checks", status_code=204)
def withdraw_skipped_checks(services: InjectedServices, _: Annotator, case_id: str) -> None:
    """Apply every check to the case again."""
    services.cases.withdraw_skipped_checks(case_id)


@router.post("/{case_id}/skip", status_code=204)
def skip_case(
    services: InjectedServices, user: Annotator, case_id: str, client: ClientParams | None = None
) -> None:
    """Release the case for other users. It is not assigned to the caller again."""
    services.worklist.skip_case(case_id, get_assignee(user, client.client_id if client else None))


@router.get("/{case_id}/sequences/{sequence}", **FILE_RESPONSE_OPTIONS)
def get_sequence(
    services: InjectedServices,
    _: Reader,
    case_id: str,
    sequence: MRSequence,
    format: FormatQuery = "stored",
) -> Response:
    path = services.cases.get_sequence_file(case_id, sequence)
    return create_file_response(path, f"{case_id}_{sequence}", format)


@router.get("/{case_id}/reference", **FILE_RESPONSE_OPTIONS)
def get_reference(
    services: InjectedServices, _: Reader, case_id: str, format: FormatQuery = "stored"
) -> Response:
    """Return the scan that defines the labels' geometry, even if its sequence is unknown."""
    return create_file_response(services.cases.get_reference_file(case_id), case_id, format)


@router.get("/{case_id}/representations/{name}", **FILE_RESPONSE_OPTIONS)
def get_representation(
    services: InjectedServices,
    _: Reader,
    case_id: str,
    name: str,
    channel: Annotated[int, Query(ge=0)] = 0,
    format: FormatQuery = "stored",
) -> Response:
    """Return one channel of the representation `name`, as `neuroseg represent` writes it."""
    path = services.cases.get_representation_file(case_id, name, channel)
    return create_file_response(path, name, format)
