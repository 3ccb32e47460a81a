"""The scans and the label history of a case, as they are downloaded when it opens."""

from dataclasses import dataclass, field

from NeuroSegLib.client.api import ApiClient
from NeuroSegLib.client.case_records import LabelVersion, Matrix
from NeuroSegLib.images import Image

SEQUENCE_NAMES = {"t1": "T1", "t1c": "T1c", "t2": "T2", "flair": "FLAIR"}


@dataclass(frozen=True)
class CaseDownload:
    case_id: str
    scans: dict[str, Image]  # by sequence, with the reference scan first
    history: list[LabelVersion] = field(default_factory=list)
    registration_matrices: dict[str, Matrix] = field(default_factory=dict)  # by sequence
    name: str = ""  # in the studies directory; `case_id` by default
    scan_set: str | None = None
    skipped_checks: list[str] = field(default_factory=list)
    stale_version_numbers: list[int] = field(default_factory=list)  # awaiting confirmation


def download_case(client: ApiClient, case_id: str) -> CaseDownload:
    case = client.get_case(case_id)
    scans = {case["reference"] or "scan": client.download_reference_scan(case_id)}
    for sequence in case["sequences"]:
        if sequence not in scans:
            scans[sequence] = client.download_sequence(case_id, sequence)
    history = client.list_label_versions(case_id)
    has_prediction = any(
        version["status"] == "prediction" and not version["is_stale"] for version in history
    )
    registration_matrices = {}
    if has_prediction and len(scans) > 1:
        registration_matrices = client.get_alignment(case_id)
    return CaseDownload(
        case_id=case_id,
        scans=scans,
        history=history,
        registration_matrices=registration_matrices,
        name=case["name"],
        scan_set=case["scan_set"],
        skipped_checks=case["skipped_checks"],
        stale_version_numbers=[
            state["stale"] for state in case["labels"].values() if state["stale"]
        ],
    )


def format_case_title(case_id: str, name: str) -> str:
    """Return `name`, with `case_id` if they differ because the case's directory was renamed."""
    return name if name == case_id else f"{name} (formerly {case_id})"
