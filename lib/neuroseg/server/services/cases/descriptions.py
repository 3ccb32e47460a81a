"""The descriptions of cases that listings return."""

from datetime import date

from pydantic import BaseModel, Field

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.sequences import REFERENCE_ORDER, MRSequence
from neuroseg.datasets.case import Case
from neuroseg.preprocessing.checks import Check
from neuroseg.server.label_versions import Status
from neuroseg.server.services.error_messages import format_error
from neuroseg.server.services.workspace import Workspace


class LabelStateDescription(BaseModel):
    """The label state of a case in one scheme. The integers are version numbers."""

    status: Status | None
    head: int = Field(description="The base that a save must give; 0 if nobody has saved.")
    approved: int | None
    submitted: int | None
    prediction: int | None
    stale: int | None = Field(description="Drawn on other scans; a reviewer may confirm it.")


class CaseDescription(BaseModel):
    """A case as the HTTP API returns it."""

    id: str
    name: str = Field(description="In the studies directory now. The id survives a rename.")
    patient: str | None = Field(description="A pseudonym, if anything identifies the patient.")
    study_date: date | None
    scan_set: str | None = Field(
        default=None, description="Identifies its scans. Listings omit it."
    )
    skipped_checks: list[Check] = Field(description="Overruled for these scans.")
    sequences: list[MRSequence]
    reference: MRSequence | None = Field(description="The sequence whose geometry labels use.")
    labels: dict[str, LabelStateDescription] = Field(description="By label scheme.")
    problem: str | None
    reason: str | None = Field(None, description="In the worklist: why it is to be labelled.")
    leased: bool = Field(description="Whether it is leased to an annotator.")


class CasePage(BaseModel):
    """One page of a case listing. `total` counts the cases on all pages."""

    total: int
    cases: list[CaseDescription]


def describe_case(workspace: Workspace, case: Case, reason: str | None = None) -> CaseDescription:
    error_message = workspace.label_importer.errors.get(case.name)
    try:
        case.get_sequence_sources()
    except NeuroSegError as error:
        error_message = format_error(error)
    record = workspace.cases.records.by_id.get(case.name)
    return CaseDescription(
        id=case.name,
        name=workspace.cases.discovered.get(case.name, case).name,
        patient=record.patient if record else None,
        study_date=date.fromisoformat(record.study_date) if record and record.study_date else None,
        skipped_checks=workspace.get_skipped_checks(case.name),
        sequences=[sequence for sequence in MRSequence if sequence in case.files_by_sequence],
        reference=next(
            (sequence for sequence in REFERENCE_ORDER if sequence in case.files_by_sequence), None
        ),
        labels={
            scheme: LabelStateDescription(
                status=state.status,
                head=state.head.number if state.head else 0,
                approved=state.approved.number if state.approved else None,
                submitted=state.submitted.number if state.submitted else None,
                prediction=state.prediction.number if state.prediction else None,
                stale=state.stale.number if state.stale else None,
            )
            for scheme, state in workspace.history.get_states(case.name).items()
        },
        problem=error_message,
        reason=reason,
        leased=workspace.leases.is_leased(case.name),
    )
