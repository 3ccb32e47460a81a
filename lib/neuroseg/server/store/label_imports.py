"""Which label files of each case have been read, and why they were not imported."""

from typing import NamedTuple

from neuroseg.server.store.database import Database


class LabelImportRecord(NamedTuple):
    """The signature of a case's label files when they were last read, and any import error."""

    case_id: str
    file_signature: str
    error: str | None


class LabelImportStore:
    """Reads and writes the import columns of the `cases` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def read_imports(self) -> list[LabelImportRecord]:
        rows = self._database.query("SELECT id, adopted, problem FROM cases WHERE adopted != ''")
        return [LabelImportRecord(*row) for row in rows]

    def write_import(self, record: LabelImportRecord) -> None:
        sql = "UPDATE cases SET adopted = ?2, problem = ?3 WHERE id = ?1"
        self._database.query(sql, *record)
