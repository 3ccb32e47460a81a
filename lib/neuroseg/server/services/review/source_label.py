"""Deciding whether a label beside the scans is imported as approved, submitted or predicted."""

from dataclasses import dataclass

from neuroseg.core.label_map import LabelMap
from neuroseg.core.volume import PREDICTED_TAG
from neuroseg.datasets.case import Case
from neuroseg.datasets.source_labels import read_case_label
from neuroseg.io.atomic_writes import compute_file_digest
from neuroseg.io.label_conventions import LabelConvention


@dataclass(frozen=True)
class SourceLabel:
    """A label that was read from the studies directory."""

    labels: LabelMap  # in the geometry of the case's reference scan
    file_digest: str  # SHA-256
    is_prediction: bool
    review_reasons: tuple[str, ...]  # why it must not be approved without a reviewer


def read_source_label(case: Case, convention: LabelConvention | None = None) -> SourceLabel | None:
    """Return the tumour label among `case.labels`, or None if no file is one.

    `convention` applies to files that do not state their own. Raise `NeuroSegError` if
    the label cannot be imported.
    """
    if not case.labels or not (selected := read_case_label(case, convention)):
        return None
    path, labels = selected
    review_reasons = [*labels.assumptions, *labels.warnings]
    if labels.modality == "RTSTRUCT":
        review_reasons.append(
            "The label is from an RTSTRUCT, and a radiotherapy target need not be the whole tumour."
        )
    return SourceLabel(
        labels,
        compute_file_digest(path),
        is_prediction=PREDICTED_TAG in labels.volume.tags,
        review_reasons=tuple(text[0].upper() + text[1:] for text in review_reasons),
    )
