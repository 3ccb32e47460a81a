"""Selecting the cases that a server's training run may use."""

from collections.abc import Mapping
from dataclasses import replace

from neuroseg.core.errors import NeuroSegError
from neuroseg.datasets.patients import find_ungrouped_visits, get_split_keys
from neuroseg.datasets.reviewed_case import ReviewedCase
from neuroseg.server.label_versions import Status
from neuroseg.server.services.cases.patients import list_patient_evidence
from neuroseg.server.services.error_messages import format_exclusion
from neuroseg.server.services.retraining.job_spec import TrainingReport
from neuroseg.server.services.review.label_service import ScansChangedError
from neuroseg.server.services.workspace import Workspace
from neuroseg.training.exclusions import ExcludedCase

VersionNumbers = Mapping[str, int]  # by case id


def list_training_cases(workspace: Workspace, labels: VersionNumbers) -> list[ReviewedCase]:
    """Return the cases of `labels`, each with that label, its patient and its overruled checks."""
    with workspace.cases.lock:
        evidence = list_patient_evidence(workspace.cases)
        present = workspace.cases.present
    # Keys come from all cases, so that labelling another visit never changes the hold-out set.
    split_keys = dict(zip(evidence, get_split_keys(list(evidence.values())), strict=True))
    history = workspace.history
    return [
        replace(
            ReviewedCase.from_case(present[case_id]),
            labels=(history.get_file(history.get_version(case_id, labels[case_id])),),
            patient=split_keys[case_id],
            skipped_checks=tuple(workspace.get_skipped_checks(case_id)),
        )
        for case_id in sorted(labels.keys() & present.keys())
    ]


def verify_labels(
    workspace: Workspace, labels: VersionNumbers
) -> tuple[dict[str, str], list[ExcludedCase]]:
    """Return the content digest of each case whose label is valid, and why the others' are not."""
    digests = {}
    excluded = []
    for case_id, number in labels.items():
        try:
            case, target = workspace.verify_case(case_id)
            workspace.history.get_valid_version(case_id, number)
            digest = case.compute_content_digest()
            if workspace.verify_case(case_id)[1] != target:
                raise ScansChangedError(case_id)
            digests[case_id] = digest
        except NeuroSegError as error:
            excluded.append(format_exclusion(ExcludedCase.from_error(case_id, error)))
    return digests, excluded


def create_initial_report(
    workspace: Workspace, labels: VersionNumbers, scheme: str
) -> TrainingReport:
    """Return a report with all that is known before the patients are split."""
    unusable = {}
    for case_id in workspace.history.list_case_ids():
        state = workspace.history.get_state(case_id, scheme)
        version = state.approved or state.stale
        if version and version.status is Status.APPROVED and case_id not in labels:
            unusable[case_id] = version.number
    evidence = list_patient_evidence(workspace.cases)
    return TrainingReport(
        excluded_cases=verify_labels(workspace, unusable)[1],
        warnings=find_ungrouped_visits([evidence[key] for key in labels if key in evidence]),
    )
