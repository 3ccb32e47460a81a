"""What workspace formats before 4 recorded about the scans of labelled cases."""

import json
from typing import NamedTuple

from neuroseg.server.store.case_records import FileEntry, parse_file_entries
from neuroseg.server.store.database import Database


class MigratedCase(NamedTuple):
    """The scan files and their sizes that a case had before the migration."""

    files: list[FileEntry]
    sizes: list[int]


class MigratedCaseStore:
    """Reads the `migrated_cases` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def find_case(self, case_id: str) -> MigratedCase | None:
        rows = self._database.query("SELECT files, sizes FROM migrated_cases WHERE id = ?", case_id)
        if not rows:
            return None
        return MigratedCase(parse_file_entries(rows[0]["files"]), json.loads(rows[0]["sizes"]))
