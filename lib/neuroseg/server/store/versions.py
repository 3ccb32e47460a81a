"""The rows and files of label versions, which are only ever added."""

import hashlib
import json
import time
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from sqlite3 import Row

from neuroseg.core.errors import NeuroSegError
from neuroseg.io.atomic_writes import compute_file_digest, write_atomically
from neuroseg.server.label_versions import Action, Origin, Status, Version
from neuroseg.server.review_metadata import ReviewMetadata
from neuroseg.server.store.database import Database
from neuroseg.server.store.scan_sets import ScanSetRegistry

_COPYING_ACTIONS = (Action.REVIEW, Action.RESTORE, Action.CONFIRM)
_COLUMNS = (
    "case_id",
    "number",
    "scheme",
    "status",
    "action",
    "digest",
    "author",
    "time",
    "model",
    "base",
    "comment",
    "tag",
    "origin",
)


@dataclass(frozen=True)
class NewVersion:
    """A version to insert, with its review metadata."""

    version: Version
    review_metadata: ReviewMetadata | None = None


class VersionStore:
    """Stores versions durably: first the file, then the row, before a save returns."""

    def __init__(self, database: Database, directory: Path, scan_sets: ScanSetRegistry) -> None:
        self._database = database
        self._directory = directory
        self._scan_sets = scan_sets
        # When each version was bound to its scans, by case id and version number.
        self.binding_times_ns: dict[tuple[str, int], int] = {}
        self._latest_time_ns = 0

    def read_versions(self) -> dict[str, list[Version]]:
        """Return the versions of each case, oldest first."""
        versions_by_case: dict[str, list[Version]] = {}
        for row in self._database.query(
            "SELECT * FROM versions LEFT JOIN version_scans USING (case_id, number) "
            "ORDER BY case_id, number"
        ):
            versions = versions_by_case.setdefault(row["case_id"], [])
            versions.append(_parse_version(row, versions))
            if row["scan_set"]:
                self.binding_times_ns[row["case_id"], row["number"]] = row["bound_ns"]
        self._latest_time_ns = max(self.binding_times_ns.values(), default=0)
        return versions_by_case

    def create_timestamp_ns(self) -> int:
        """Return the time, later than every binding even if the clock has been set back."""
        self._latest_time_ns = max(time.time_ns(), self._latest_time_ns + 1)
        return self._latest_time_ns

    def insert(self, new_versions: Iterable[NewVersion]) -> None:
        """Insert all of `new_versions`, or none."""
        sql = (
            f"INSERT INTO versions ({', '.join(_COLUMNS)}, warnings) "
            f"VALUES ({'?, ' * len(_COLUMNS)}?)"
        )
        with self._database.transaction():
            for new_version in new_versions:
                version = new_version.version
                values = (getattr(version, column) for column in _COLUMNS)
                self._database.query(sql, *values, json.dumps(version.warnings))
                self._insert_binding(version)
                if new_version.review_metadata:
                    row = (
                        version.case_id,
                        version.number,
                        new_version.review_metadata.model_dump_json(),
                    )
                    self._database.query("INSERT INTO efforts VALUES (?, ?, ?)", *row)

    def insert_bindings(self, versions: Iterable[Version]) -> None:
        """Store the `scan_set` of versions from a workspace before format 4."""
        with self._database.transaction():
            for version in versions:
                self._insert_binding(version)

    def read_review_metadata(self, version: Version) -> ReviewMetadata | None:
        """Return the metadata that was saved with `version` itself, not with its source."""
        sql = "SELECT content FROM efforts WHERE case_id = ? AND number = ?"
        rows = self._database.query(sql, version.case_id, version.number)
        return ReviewMetadata.model_validate_json(rows[0][0]) if rows else None

    def write_file(self, content: bytes) -> str:
        """Store a label file, and return its digest."""
        digest = hashlib.sha256(content).hexdigest()
        if not self._is_intact(digest):
            write_atomically(self._get_path(digest), content)
        return digest

    def get_file(self, version: Version) -> Path:
        """Return the path of the version's file, after verifying its checksum."""
        if not self._is_intact(version.digest):
            raise NeuroSegError(
                f"The file of version {version.number} of case {version.case_id} is missing or "
                f'damaged. Restore "labels/{version.digest}.nii.gz" of the workspace from a backup.'
            )
        return self._get_path(version.digest)

    def _insert_binding(self, version: Version) -> None:
        assert version.scan_set
        key = (version.case_id, version.number)
        time_ns = self.create_timestamp_ns()
        self._scan_sets.write(version.scan_set)
        sql = "INSERT INTO version_scans VALUES (?, ?, ?, ?)"
        self._database.query(sql, *key, version.scan_set, time_ns)
        self.binding_times_ns[key] = time_ns

    def _get_path(self, digest: str) -> Path:
        return self._directory / f"{digest}.nii.gz"

    def _is_intact(self, digest: str) -> bool:
        path = self._get_path(digest)
        return path.is_file() and compute_file_digest(path) == digest


def find_copied_version(version: Version, versions: list[Version]) -> Version | None:
    """Return the one of the case's `versions` whose voxels `version` repeats, if any."""
    if version.action in _COPYING_ACTIONS and version.base:
        return versions[version.base - 1]
    return None


def _parse_version(row: Row, earlier_versions: list[Version]) -> Version:
    fields = {column: row[column] for column in (*_COLUMNS, "scan_set")}
    fields["status"] = Status(row["status"])
    fields["action"] = Action(row["action"])
    fields["origin"] = Origin(row["origin"] or Origin.UNKNOWN)
    version = Version(**fields, warnings=tuple(json.loads(row["warnings"])))
    if row["origin"]:
        return version
    # Formats before 4 named the case's last model on every label, imported ones included.
    if source := find_copied_version(version, earlier_versions):
        return replace(version, origin=source.origin, model=source.model)
    if version.action is Action.IMPORT:
        return replace(version, origin=Origin.IMPORTED, model=None)
    if version.action is Action.PREDICT:
        return replace(version, origin=Origin.MODEL)
    return version
