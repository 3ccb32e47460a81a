"""The cases of a workspace by id: those in the studies directory, and uploaded ones."""

import sqlite3
import threading
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

from neuroseg.core.errors import NotFoundError
from neuroseg.datasets.case import Case
from neuroseg.server.notifier import Notifier
from neuroseg.server.services.cases.case_ids import generate_ids
from neuroseg.server.services.cases.studies_directory import StudiesDirectory
from neuroseg.server.store.case_records import CaseRecord, CaseRecords, FileEntry, list_file_entries
from neuroseg.server.store.scan_files import FileStatus, read_file_status
from neuroseg.server.store.versions import VersionStore


class CaseIndex:
    """Assigns ids by path, without opening a file. `ScanVerifier` corrects them by content."""

    def __init__(
        self,
        records: CaseRecords,
        studies: StudiesDirectory,
        versions: VersionStore,
        workspace_directory: Path,
    ) -> None:
        self.records = records
        self._studies = studies
        self._versions = versions
        self._workspace_directory = workspace_directory
        self.lock = threading.RLock()
        self.changed = Notifier()  # when `present` is replaced
        self._listed_cases: list[Case] | None = None
        self._previous_signatures: dict[str, str | None] = {}
        # Both are replaced, never mutated, so that readers need no lock. A case in `discovered`
        # has the name that its files give it; in `present` its name is its id.
        self.discovered: Mapping[str, Case] = {
            record.id: record.to_case(workspace_directory)
            for record in records.by_id.values()
            if record.is_uploaded
        }
        self.present: Mapping[str, Case] = self.discovered

    def get_case(self, case_id: str) -> Case:
        """Return a case as it was last listed. Its scans may have changed since."""
        if case := self.present.get(case_id):
            return case
        if case_id in self.records.by_id:
            raise NotFoundError(
                f"The scans of case {case_id} are no longer in the studies directory. "
                "Its labels are kept."
            )
        raise NotFoundError(f"There is no case {case_id!r}.")

    def get_root(self, record: CaseRecord) -> Path:
        """Return the directory that the record's paths are relative to."""
        return self._workspace_directory if record.is_uploaded else self._studies.path

    def put_upload(self, case: Case) -> None:
        """Add or update the uploaded `case`."""
        with self.lock:
            record = CaseRecord(case.name, is_uploaded=True, files=[], sizes=[])
            entries = list_file_entries(case, self._workspace_directory)
            self.records.write([self._with_files(record, entries, read_file_status(case))])
            self._publish_cases({**self.discovered, case.name: case})

    def update_status(self, case_id: str, status: FileStatus) -> None:
        """Record that the scan files of a case have changed in place."""
        record = self.records.by_id[case_id]
        if record.signature is None and record.sizes == status.sizes:  # from before format 4
            self.records.update_lazily(replace(record, signature=status.signature))
        else:
            updated = self._with_files(record, record.files, status)
            if record.is_uploaded and record.signature:  # a backup detects damage by these sizes
                updated = replace(updated, sizes=record.sizes)
            self.records.update_lazily(updated)

    def refresh(self) -> list[str] | None:
        """List the studies directory again, which costs little where nothing has changed.

        Return the ids of the cases that were listed anew, or None if the list is unchanged.
        """
        with self.lock:
            cases = self._studies.list_cases()
            if cases is self._listed_cases:
                return None
            records = self.records.by_id
            listed_objects = set(map(id, cases))
            unchanged = {
                case_id: case
                for case_id, case in self.discovered.items()
                if id(case) in listed_objects or records[case_id].is_uploaded
            }
            known_objects = set(map(id, unchanged.values()))
            added = [case for case in cases if id(case) not in known_objects]
            located, changed_records = self._assign_ids(added, unchanged.keys())
            try:
                self.records.write(changed_records)
            except sqlite3.OperationalError:  # On a full disk, only new cases have to wait.
                located = {key: case for key, case in located.items() if key in records}
            else:
                self._listed_cases = cases
            if located or len(unchanged) < len(self.discovered):
                self._publish_cases(unchanged | located)
            return list(located)

    def reassign_ids(self, current_id_by_id: Mapping[str, str], used_ids: Collection[str]) -> None:
        """Give each key of `current_id_by_id` to the case that is now listed under its value.

        A case that loses its id gets another. An id that loses its case is deleted, unless it is
        one of `used_ids`.
        """
        records = self.records.by_id
        current_id_by_id = dict(current_id_by_id)
        vacated_ids = set(current_id_by_id.values()) - current_id_by_id.keys()
        evicted_ids = (current_id_by_id.keys() & self.discovered.keys()) - set(
            current_id_by_id.values()
        )
        reserved_ids = {case_id.lower() for case_id in records}
        # A swap of two directories also returns the id of the one without labels.
        id_by_signature = {self._previous_signatures.get(key): key for key in vacated_ids}
        for current_id in sorted(evicted_ids):
            candidates = generate_ids(self.discovered[current_id], self._studies.path)
            case_id = id_by_signature.pop(records[current_id].signature, None)
            case_id = case_id or next(
                name for name in candidates if name.lower() not in reserved_ids
            )
            current_id_by_id[case_id] = current_id
            reserved_ids.add(case_id.lower())
            vacated_ids.discard(case_id)
        moved = [
            replace(records[current_id], id=key) for key, current_id in current_id_by_id.items()
        ]
        emptied = [replace(records[key], files=[]) for key in vacated_ids if key in used_ids]
        self.records.write(moved + emptied, [key for key in vacated_ids if key not in used_ids])
        remaining = {key: case for key, case in self.discovered.items() if key not in vacated_ids}
        self._publish_cases(
            remaining
            | {key: self.discovered[current_id] for key, current_id in current_id_by_id.items()}
        )

    def _assign_ids(
        self, cases: list[Case], used_ids: Collection[str]
    ) -> tuple[dict[str, Case], list[CaseRecord]]:
        """Return `cases` by id, and the records that have to be written for them."""
        free_records = {
            record.id: record
            for record in sorted(self.records.by_id.values(), key=lambda record: record.changed_ns)
            if record.id not in used_ids
        }
        id_by_path = {
            path: record.id for record in free_records.values() for _, path, _ in record.files
        }
        located = {}
        changed_records = []
        unlocated = []
        for case in cases:
            entries = list_file_entries(case, self._studies.path)
            earlier_ids = (id_by_path.get(path) for _, path, _ in entries)
            if case_id := next((key for key in earlier_ids if key in free_records), None):
                located[case_id] = case
                record = free_records.pop(case_id)
                if record.files != entries:
                    status = read_file_status(case)
                    changed_records.append(self._with_files(record, entries, status))
            else:
                unlocated.append((case, entries))
        id_by_key = {key.lower(): key for key in self.records.by_id} if unlocated else {}
        for case, entries in unlocated:
            status = read_file_status(case)
            for name in generate_ids(case, self._studies.path):
                if name.lower() not in id_by_key:
                    id_by_key[name.lower()] = name
                    record = CaseRecord(name, is_uploaded=False, files=[], sizes=[])
                    break
                free_record = free_records.get(id_by_key[name.lower()])
                if free_record and _can_reuse_id(free_record, entries, status):
                    record = free_records.pop(free_record.id)
                    break
            located[record.id] = case
            changed_records.append(self._with_files(record, entries, status))
        return located, changed_records

    def _with_files(
        self, record: CaseRecord, entries: list[FileEntry], status: FileStatus
    ) -> CaseRecord:
        self._previous_signatures[record.id] = record.signature
        return replace(
            record,
            files=entries,
            sizes=status.sizes,
            signature=status.signature,
            changed_ns=self._versions.create_timestamp_ns(),
            scan_set=None,
        )

    def _publish_cases(self, discovered: dict[str, Case]) -> None:
        self.present = {
            case_id: self.present[case_id]
            if self.discovered.get(case_id) is case
            else replace(case, name=case_id)
            for case_id, case in discovered.items()
        }
        self.discovered = discovered
        self.changed.notify()


def _can_reuse_id(record: CaseRecord, entries: list[FileEntry], status: FileStatus) -> bool:
    """Return whether a new case takes the id of a missing one that has the same name."""
    if record.scan_set is None and record.sizes == status.sizes:
        return True  # It was never hashed, so its sizes are all that is known of it.
    return _get_directories(record.files) == _get_directories(entries)


def _get_directories(entries: list[FileEntry]) -> set[PurePosixPath]:
    return {PurePosixPath(path).parent for _, path, _ in entries}
