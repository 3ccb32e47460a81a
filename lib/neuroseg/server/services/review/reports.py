"""Rendering a label version as an HTML report."""

import threading
from collections.abc import Collection

from neuroseg.core.errors import prefix_errors_with_case
from neuroseg.core.label_map import create_label_map
from neuroseg.core.label_schemes import ANATOMY, LabelScheme
from neuroseg.datasets.case import Case
from neuroseg.datasets.study_reader import read_case
from neuroseg.evaluation.cohort import compute_body_regions
from neuroseg.io.image_reader import read_volume
from neuroseg.methods.model import Model
from neuroseg.reporting.case_report import render_case_report
from neuroseg.server.label_versions import Origin, Status, Version
from neuroseg.server.services.workspace import Workspace

_RENDER_LOCK = threading.Lock()  # Each report holds a case's scans in memory.
_ORIGIN_TEXTS = {
    Origin.MODEL: "A model's prediction, unedited",
    Origin.CORRECTED: "A model's prediction, saved by a person",
    Origin.MANUAL: "Drawn by hand",
    Origin.IMPORTED: "Imported from a file",
    Origin.UNKNOWN: "Not recorded",
}


def render_report(
    workspace: Workspace,
    case: Case,
    version: Version,
    scheme: LabelScheme,
    models: Collection[Model],
) -> bytes:
    """Render `version`, with the anatomy and the alignment that `models` have cached."""
    history = workspace.history
    metadata = {
        "Label": f"Version {version.number}, {version.status}, by {_format_authorship(version)}",
        "Origin": _ORIGIN_TEXTS[version.origin],
        "Model": version.model or "None",
        "Review": _describe_review(version, history.get_state(case.name, version.scheme).approved),
    }
    anatomy_state = history.get_state(case.name, ANATOMY.name)
    mask = anatomy_state.approved or anatomy_state.prediction
    masks = case.anatomy or (
        [history.get_file(mask)] if mask else workspace.find_cached_anatomy(case, models)
    )
    with _RENDER_LOCK, prefix_errors_with_case(case.name):
        study = read_case(case)
        labels = create_label_map(read_volume(history.get_file(version)), scheme)
        study = workspace.find_cached_alignment(case, models).align_study(study)
        body_regions = compute_body_regions(masks, labels.volume.geometry)
        return render_case_report(study, labels, metadata, body_regions, version.warnings)


def _describe_review(version: Version, approved: Version | None) -> str:
    """Describe the approval of `version`. An approval is a separate version with its digest."""
    if approved and approved.digest == version.digest:
        return f"Approved by {_format_authorship(approved)}"
    if version.status is Status.APPROVED:
        return "It was approved, and has been withdrawn or replaced since"
    if approved is None:
        return "Not approved"
    return f"Not approved. The approved version is {approved.number}."


def _format_authorship(version: Version) -> str:
    return f"{version.author} on {version.time[:10]} at {version.time[11:16]} UTC"
