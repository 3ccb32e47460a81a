"""Listing, uploading and downloading cases."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Any, Literal

from neuroseg.active_learning.strategy_names import Strategy
from neuroseg.core.errors import NeuroSegError, NotFoundError, prefix_errors_with_case
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case
from neuroseg.io.atomic_writes import compute_file_digest
from neuroseg.io.filenames import parse_filename
from neuroseg.io.formats import get_image_stem
from neuroseg.server.label_versions import Status
from neuroseg.server.services.cases.descriptions import CaseDescription, CasePage, describe_case
from neuroseg.server.services.cases.downloads import (
    get_download_file,
    get_reference_suffix,
    get_representation_file,
)
from neuroseg.server.services.cases.uploads import Upload
from neuroseg.server.services.worklist.case_selection import Worklist
from neuroseg.server.services.workspace import Workspace

StatusFilter = Status | Literal["unlabelled", "stale", "next"]


@dataclass(frozen=True)
class ReferenceInfo:
    """The download of a case's reference scan."""

    suffix: str
    digest: str  # SHA-256
    sequences: list[MRSequence]  # of the case
    client_metadata: dict[str, Any]


class CaseService:
    """The operations on cases and their scans."""

    def __init__(self, workspace: Workspace, worklist: Worklist) -> None:
        self._workspace = workspace
        self._worklist = worklist

    def refresh(self) -> None:
        """Detect changes in the studies directory without waiting for the watcher."""
        self._workspace.synchronise(timeout=1)

    def get_refresh_error(self) -> str | None:
        return self._workspace.refresh_error

    def list_case_ids(self, *, is_labelled: bool | None = None) -> list[str]:
        cases = self._workspace.cases.present
        if is_labelled is None:
            return list(cases)
        return [
            case.name for case in cases.values() if self._workspace.is_labelled(case) == is_labelled
        ]

    def list_cases(
        self,
        *,
        search: str,
        status: StatusFilter | None,
        strategy: Strategy,
        model: str | None,
        offset: int,
        limit: int,
    ) -> CasePage:
        """Return a page in order of id, or in the order of `strategy` if `status` is "next"."""
        workspace = self._workspace
        search = search.casefold()
        self.refresh()
        with workspace.cases.lock:
            present = workspace.cases.present
            discovered = workspace.cases.discovered
        reasons = dict(self._worklist.iterate_cases(strategy, model)) if status == "next" else {}
        case_ids = reasons if status == "next" else sorted(present)
        cases = [present[case_id] for case_id in case_ids if case_id in present]
        if search:
            cases = [
                case
                for case in cases
                if search in case.name.casefold() or search in discovered[case.name].name.casefold()
            ]
        if status and status != "next":
            cases = [case for case in cases if self._has_status(case, status)]
        page = cases[offset : offset + limit]
        descriptions = [describe_case(workspace, case, reasons.get(case.name)) for case in page]
        return CasePage(total=len(cases), cases=descriptions)

    def open_case(self, case_id: str) -> CaseDescription:
        case, target = self._workspace.open_case(case_id)
        return describe_case(self._workspace, case).model_copy(update={"scan_set": target.scan_set})

    def upload_case(self, case_id: str, uploads: list[Upload]) -> CaseDescription:
        if not uploads:
            raise NeuroSegError("Send at least one scan.")
        return describe_case(self._workspace, self._workspace.add_scans(case_id, uploads))

    def upload_scan(self, case_id: str, upload: Upload) -> str:
        """Add one scan, and return the id of its case, which defaults to the file's stem.

        Its sequence defaults to the one in the file name, then to the one in `case_id`: clients
        may send a temporary file with the volume's name as the id.
        """
        stem = get_image_stem(PureWindowsPath(upload.name).name)
        roles = upload.sequence, parse_filename(stem).role, parse_filename(case_id[:200]).role
        sequence = next((role for role in roles if isinstance(role, MRSequence)), None)
        return self._workspace.add_scans(case_id or stem, [replace(upload, sequence=sequence)]).name

    def withdraw_skipped_checks(self, case_id: str) -> None:
        self._workspace.overruled_checks.withdraw(self._workspace.get_case(case_id).name)

    def update_client_metadata(self, case_id: str, metadata: Mapping[str, Any]) -> None:
        self._workspace.cases.records.update_client_metadata(
            self._workspace.get_case(case_id).name, metadata
        )

    def get_sequence_file(self, case_id: str, sequence: MRSequence) -> Path:
        case = self._workspace.get_case(case_id)
        with prefix_errors_with_case(case_id):
            if sequence not in case.files_by_sequence:
                raise NotFoundError(f"it has no {sequence.display_name}.")
            return get_download_file(case.get_sequence_sources()[sequence], self._workspace)

    def get_reference_file(self, case_id: str) -> Path:
        return self._get_reference_file(self._workspace.get_case(case_id))

    def _get_reference_file(self, case: Case) -> Path:
        with prefix_errors_with_case(case.name):
            return get_download_file(case.get_reference_source(), self._workspace)

    def get_reference_info(self, case_id: str) -> ReferenceInfo:
        case = self._workspace.get_listed_case(case_id)
        digest = compute_file_digest(self._get_reference_file(case))
        metadata = self._workspace.cases.records.read_client_metadata(case_id)
        return ReferenceInfo(
            get_reference_suffix(case), digest, list(case.files_by_sequence), metadata
        )

    def get_representation_file(self, case_id: str, name: str, channel: int) -> Path:
        return get_representation_file(
            self._workspace.get_case(case_id), name, channel, self._workspace
        )

    def _has_status(self, case: Case, status: StatusFilter) -> bool:
        if status == "unlabelled":
            return not self._workspace.is_labelled(case)
        states = self._workspace.history.get_states(case.name).values()
        if status == "stale":
            return any(state.stale for state in states)
        return any(state.has_status(Status(status)) for state in states)
