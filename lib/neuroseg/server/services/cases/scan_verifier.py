"""Checking which scans each case has now, so that its labels are used with no others."""

import math
import queue
import time
from contextlib import suppress
from dataclasses import replace

from neuroseg.core.errors import ConflictError, NeuroSegError
from neuroseg.datasets.case import Case
from neuroseg.server.label_versions import Target
from neuroseg.server.services.cases.case_index import CaseIndex
from neuroseg.server.services.cases.label_follower import LabelFollower
from neuroseg.server.services.cases.migrated_labels import bind_migrated_versions
from neuroseg.server.services.cases.patients import with_patient
from neuroseg.server.services.review.history import LabelHistory
from neuroseg.server.store.database import Database
from neuroseg.server.store.migrated_cases import MigratedCaseStore
from neuroseg.server.store.scan_files import read_file_status
from neuroseg.server.store.scan_sets import ScanSet, ScanSetRegistry
from neuroseg.server.store.versions import VersionStore

_MAX_ATTEMPTS = 4
# A request does this much work on other cases. The rest is left to the background.
_MAX_INLINE_CASES = 100
_INLINE_SECONDS = 2
# Files that are overwritten in place leave no trace on their directory, so a periodic sweep reads
# the status of all files: at every refresh where they are few, else about once a minute for 20,000.
_MAX_FILES_PER_REFRESH = 256
_SWEEP_SECONDS_PER_FILE = 0.003


class ScanVerifier:
    """Hashes a case at its first use, and again whenever its file signature changes."""

    def __init__(
        self,
        database: Database,
        cases: CaseIndex,
        history: LabelHistory,
        versions: VersionStore,
        scan_sets: ScanSetRegistry,
    ) -> None:
        self._cases = cases
        self._history = history
        self._migrated_cases = MigratedCaseStore(database)
        self._scan_sets = scan_sets
        self._records = cases.records
        self.follower = LabelFollower(cases, history, versions, scan_sets)
        self._pending_ids = dict.fromkeys(cases.present)  # an ordered set
        self._needs_relocation = False
        self._file_counts: dict[str, int] = {}
        self._last_sweep = time.monotonic()
        self.undecoded_ids: queue.LifoQueue[str] = queue.LifoQueue()
        for case_id in history.list_case_ids():
            record = self._records.by_id[case_id]
            if record.scan_set:
                history.set_present_scans(case_id, record.scan_set)
                if not all(version.scan_set for version in history.get_versions(case_id)):
                    self._records.by_id[case_id] = replace(record, scan_set=None)  # to bind again

    @property
    def has_backlog(self) -> bool:
        return bool(self._pending_ids) or self._needs_relocation

    def verify_case(self, case_id: str) -> tuple[Case, Target]:
        """Return a case with the scans that it has now. Its label states are then up to date."""
        for _ in range(_MAX_ATTEMPTS):
            if case_id not in self._cases.present:
                self.refresh()
            with self._cases.lock:
                case = self._cases.get_case(case_id)
                record = self._records.by_id[case_id]
            signature = read_file_status(case).signature
            if record.signature == signature and record.scan_set:
                return case, Target(case_id, record.scan_set)
            if record.signature not in (signature, None):
                self._discover_cases()  # Its directory may have been renamed.
            try:
                self.update_record(case_id, is_required=True)
            except OSError as error:
                message = f"The scans of case {case_id} cannot be read: {error.strerror}."
                raise NeuroSegError(message) from error
            if self.follower.is_displaced(case_id):
                self._queue_all_cases()  # Its scans may have gone to any other case.
                self.process_backlog(_INLINE_SECONDS)
            else:
                self._relocate_labels([case_id], math.inf)
        raise ConflictError(f"The scans of case {case_id} are being changed. Try again shortly.")

    def refresh(self) -> None:
        """List the studies directory again, and verify the changed cases if they are few."""
        self._discover_cases()
        file_count = sum(self._file_counts.copy().values())
        interval = 0 if file_count <= _MAX_FILES_PER_REFRESH else file_count
        if time.monotonic() - self._last_sweep >= interval * _SWEEP_SECONDS_PER_FILE:
            self._queue_all_cases()
        if 0 < len(self._pending_ids) <= _MAX_INLINE_CASES:
            self.process_backlog(_INLINE_SECONDS)

    def process_backlog(self, timeout: float = math.inf) -> None:
        """Work on the backlog for about `timeout` seconds at most."""
        deadline = time.monotonic() + timeout
        for case_id in list(self._pending_ids):
            if time.monotonic() > deadline:
                break
            try:
                with suppress(OSError):  # It is reported when the case is requested.
                    self.update_record(case_id)
            finally:
                self._pending_ids.pop(case_id, None)
        if self._needs_relocation:
            self._needs_relocation = False
            if not self._relocate_labels(list(self._cases.present), deadline):
                self._needs_relocation = True

    def decode_scans(self, case_id: str) -> None:
        """Compute the voxel digests of a hashed case, so that its files may be converted later."""
        with self._cases.lock:
            case = self._cases.present.get(case_id)
            record = self._records.by_id.get(case_id)
        if case and record and record.scan_set and record.signature:
            self._scan_sets.compute_voxel_digests(record.scan_set, case, record.signature)

    def _discover_cases(self) -> None:
        with self._cases.lock:
            case_ids = self._cases.refresh()
            if case_ids is not None:
                self._pending_ids |= dict.fromkeys(case_ids)
                self._needs_relocation = True

    def _queue_all_cases(self) -> None:
        with self._cases.lock:
            self._pending_ids |= dict.fromkeys(self._cases.present)
            self._last_sweep = time.monotonic()

    def update_record(self, case_id: str, *, is_required: bool = False) -> None:
        """Update the record of a case, and hash its scans if `is_required` or if it is in use."""
        if not (case := self._cases.discovered.get(case_id)):
            return
        status = read_file_status(case)
        with self._cases.lock:
            if self._cases.discovered.get(case_id) is not case:
                return
            self._file_counts[case_id] = status.file_count
            if self._records.by_id[case_id].signature != status.signature:
                self._cases.update_status(case_id, status)
                self._needs_relocation = True
            record = with_patient(self._records.by_id[case_id], case, self._records.patient_key)
            if record != self._records.by_id[case_id]:
                self._records.update_lazily(record)
        if not record.scan_set and (is_required or self.follower.is_used(case_id)):
            self._hash_scans(case_id, case, status.signature)
        elif record.scan_set and self._history.get_versions(case_id):
            self._queue_decoding(case_id, record.scan_set)

    def _hash_scans(self, case_id: str, case: Case, signature: str) -> None:
        """Hash the scans of `case`. The result is discarded if `signature` changes meanwhile."""
        scan_set = ScanSet.read(case)
        self._scan_sets.add(scan_set)
        labelled_scan_sets = {version.scan_set for version in self._history.get_versions(case_id)}
        if not all(
            self._scan_sets.is_same_study(key, scan_set.id) for key in labelled_scan_sets if key
        ):
            self._scan_sets.compute_voxel_digests(scan_set.id, case, signature)
        if read_file_status(case).signature != signature:
            return
        with self._cases.lock:
            record = self._records.by_id.get(case_id)
            is_same_case = self._cases.discovered.get(case_id) is case
            if not (record and is_same_case and record.signature == signature):
                return
            if None in labelled_scan_sets:
                root = self._cases.get_root(record)
                bind_migrated_versions(
                    self._migrated_cases, self._history, record, case, scan_set, root
                )
            self._history.set_present_scans(case_id, scan_set.id)
            self._records.update_lazily(replace(record, scan_set=scan_set.id))
        self._queue_decoding(case_id, scan_set.id)

    def _queue_decoding(self, case_id: str, scan_set_id: str) -> None:
        if not self._scan_sets.is_decoded(scan_set_id):
            with suppress(queue.ShutDown):
                self.undecoded_ids.put(case_id)

    def _relocate_labels(self, case_ids: list[str], deadline: float) -> bool:
        """Look among `case_ids` for the scans of displaced labels. Return whether it finished."""
        for is_decoding in (False, True):
            candidate_ids = self.follower.list_candidates(case_ids)
            for case_id in candidate_ids:
                if time.monotonic() > deadline:
                    self.follower.relocate_labels()
                    return False
                with suppress(OSError):
                    if is_decoding:
                        self.decode_scans(case_id)
                    elif (record := self._records.by_id.get(case_id)) and not record.scan_set:
                        self.update_record(case_id, is_required=True)
            if candidate_ids:
                self.follower.relocate_labels()
        return True
