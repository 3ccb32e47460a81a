"""What a workspace stores about each case: its files, its scans, its patient and its date."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Row
from typing import Any

from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case
from neuroseg.io.image_source import open_image_source
from neuroseg.server.store.database import Database
from neuroseg.server.store.scan_files import list_scans
from neuroseg.server.store.scan_sets import ScanSetRegistry

FileEntry = tuple[str | None, str, int | None]  # sequence, path and channel


@dataclass(frozen=True, slots=True)
class CaseRecord:
    """A row of the `cases` table."""

    id: str
    is_uploaded: bool
    files: list[FileEntry]  # empty once its scans have gone to another id
    sizes: list[int]
    signature: str | None = None
    changed_ns: int = 0  # when `files` or `signature` was last seen to change
    scan_set: str | None = None  # None until the files with this signature are hashed
    patient: str | None = None  # a pseudonym; None if nothing identifies the patient
    patient_source: str | None = None
    study_date: str | None = None

    def to_case(self, root: Path) -> Case:
        return Case(self.id, root).with_scans(
            (MRSequence(sequence) if sequence else None, open_image_source(root / path, channel))
            for sequence, path, channel in self.files
        )


def list_file_entries(case: Case, root: Path) -> list[FileEntry]:
    prefix = root.as_posix() + "/"  # A manifest may name files elsewhere, which stay absolute.
    return [
        (sequence, file.location.as_posix().removeprefix(prefix), file.channel)
        for sequence, file in list_scans(case)
    ]


def parse_file_entries(text: str) -> list[FileEntry]:
    return [(sequence, path, channel) for sequence, path, channel in json.loads(text)]


class CaseRecords:
    """The table of cases, mirrored in memory. The caller serialises changes."""

    def __init__(self, database: Database, scan_sets: ScanSetRegistry) -> None:
        self._database = database
        self._scan_sets = scan_sets
        rows = database.query(
            "SELECT cases.*, source FROM cases LEFT JOIN patients ON patient = patients.id"
        )
        self.by_id = {row["id"]: _parse_record(row) for row in rows}
        self._unwritten_ids: set[str] = set()
        ((self.patient_key,),) = database.query(
            "SELECT value FROM secrets WHERE name = 'patient_key'"
        )

    def find_record(self, case_id: str) -> CaseRecord | None:
        """Return the record whose id is `case_id` in any letter case."""
        rows = self._database.query("SELECT id FROM cases WHERE id = ?", case_id)
        return self.by_id.get(rows[0][0]) if rows else None

    def write(self, records: Collection[CaseRecord], deleted_ids: Collection[str] = ()) -> None:
        """Apply the changes in one transaction, and in memory only if that succeeds."""
        if not records and not deleted_ids:
            return
        with self._database.transaction():
            for case_id in deleted_ids:
                self._database.query("DELETE FROM cases WHERE id = ?", case_id)
            for record in records:
                self._write_row(record)
        for case_id in deleted_ids:
            del self.by_id[case_id]
        self.by_id |= {record.id: record for record in records}
        self._unwritten_ids -= {*deleted_ids, *(record.id for record in records)}

    def update_lazily(self, record: CaseRecord) -> None:
        """Apply a change that can be computed again, and leave the write to `flush`."""
        self.by_id[record.id] = record
        self._unwritten_ids.add(record.id)

    def flush(self) -> None:
        self.write([self.by_id[case_id] for case_id in self._unwritten_ids])

    def read_client_metadata(self, case_id: str) -> dict[str, Any]:
        """Return the metadata that clients have stored for a case."""
        ((metadata,),) = self._database.query("SELECT info FROM cases WHERE id = ?", case_id)
        return json.loads(metadata)

    def update_client_metadata(self, case_id: str, metadata: Mapping[str, Any]) -> None:
        with self._database.transaction():
            merged = json.dumps({**self.read_client_metadata(case_id), **metadata})
            self._database.query("UPDATE cases SET info = ? WHERE id = ?", merged, case_id)

    def _write_row(self, record: CaseRecord) -> None:
        if record.scan_set:
            self._scan_sets.write(record.scan_set)
        if record.patient:
            sql = "INSERT OR IGNORE INTO patients VALUES (?, ?)"
            self._database.query(sql, record.patient, record.patient_source)
        self._database.query(
            "INSERT INTO cases "
            "(id, uploaded, files, sizes, signature, changed_ns, scan_set, patient, study_date) "
            "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (id) DO UPDATE SET "
            "(files, sizes, signature, changed_ns, scan_set, patient, study_date) = "
            "(?3, ?4, ?5, ?6, ?7, ?8, ?9)",
            record.id,
            record.is_uploaded,
            json.dumps(record.files),
            json.dumps(record.sizes),
            record.signature,
            record.changed_ns,
            record.scan_set,
            record.patient,
            record.study_date,
        )


def _parse_record(row: Row) -> CaseRecord:
    return CaseRecord(
        id=row["id"],
        is_uploaded=bool(row["uploaded"]),
        files=parse_file_entries(row["files"]),
        sizes=json.loads(row["sizes"]),
        signature=row["signature"],
        changed_ns=row["changed_ns"],
        scan_set=row["scan_set"],
        patient=row["patient"],
        patient_source=row["source"],
        study_date=row["study_date"],
    )
