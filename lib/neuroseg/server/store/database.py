"""A workspace's SQLite database."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from neuroseg.core.errors import NeuroSegError
from neuroseg.server.store.backup_manifest import (
    INCOMPLETE_BACKUP_MARKER,
    accept_restored_backup,
    clear_backup_flag,
    verify_restored_backup,
)
from neuroseg.server.store.schema import FORMAT_VERSION, MIGRATIONS

DATABASE_FILENAME = "workspace.sqlite"


def get_utc_timestamp() -> str:
    """Return the current UTC time in ISO 8601, to the second."""
    return datetime.now(UTC).isoformat(timespec="seconds")


def lock_workspace(workspace: Path) -> AbstractContextManager[object]:
    """Acquire the lock that allows one process to write the files of `workspace`."""
    try:
        workspace.mkdir(mode=0o700, parents=True, exist_ok=True)
        return FileLock(workspace / "server.lock").acquire(timeout=0)
    except Timeout as error:
        raise NeuroSegError(f'Another server is using "{workspace}".') from error
    except OSError as error:
        raise NeuroSegError(
            f'"{workspace}" cannot be written: {error.strerror}. Choose a --workspace.'
        ) from error


class Database:
    """One SQLite connection, shared between threads under a lock."""

    def __init__(self, workspace: Path) -> None:
        """Open the database of `workspace`, and migrate it to the current format."""
        workspace.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock = threading.RLock()
        with _translate_database_errors(workspace):
            accept_restored_backup(workspace / DATABASE_FILENAME)
            self._connection, format_version = _connect(workspace)
            if format_version < FORMAT_VERSION:
                self._migrate_schema()

    @classmethod
    def create_snapshot(cls, workspace: Path, directory: Path) -> Database:
        """Copy the database of `workspace` into `directory`, and open the copy.

        The copy is consistent even while a server writes. Only the copy is migrated.
        """
        verify_restored_backup(workspace / DATABASE_FILENAME)
        if not any(
            (workspace / name).is_file() for name in (DATABASE_FILENAME, INCOMPLETE_BACKUP_MARKER)
        ):
            raise NeuroSegError(f'"{workspace}" is no workspace: no server has run with it.')
        with _translate_database_errors(workspace), closing(_connect(workspace)[0]) as source:
            source.execute(
                "VACUUM INTO CAST(? AS TEXT)", [os.fsencode(directory / DATABASE_FILENAME)]
            )
        clear_backup_flag(directory / DATABASE_FILENAME)
        return cls(directory)

    def _migrate_schema(self) -> None:
        with self.transaction():
            # Read again under the write lock, since another process may have migrated it.
            ((format_version,),) = self.query("PRAGMA user_version")
            for script in MIGRATIONS[format_version:]:
                self._connection.executescript(script)
            self.query(f"PRAGMA user_version = {FORMAT_VERSION}")

    def query(self, sql: str, *parameters: Any) -> list[sqlite3.Row]:
        with self._lock:
            return self._connection.execute(sql, parameters).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit the queries in the block atomically, or roll them back on an exception."""
        with self._lock:
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._connection.execute("COMMIT")
            finally:
                if self._connection.in_transaction:
                    self._connection.execute("ROLLBACK")

    def close(self) -> None:
        with self._lock:
            self._connection.close()


def _connect(workspace: Path) -> tuple[sqlite3.Connection, int]:
    """Return a connection to an intact database, and its format version."""
    if (workspace / INCOMPLETE_BACKUP_MARKER).exists():
        raise NeuroSegError(
            f'"{workspace}" is an incomplete backup: the command that wrote it did not finish. '
            'Restore a complete backup, or run "neuroseg backup" again to complete this one.'
        )
    connection = sqlite3.connect(
        workspace / DATABASE_FILENAME, autocommit=True, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    # Not WAL: with a journal, a full disk still opens, and so does a network share.
    connection.executescript(
        "PRAGMA journal_mode = PERSIST; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
    )
    (format_version,) = connection.execute("PRAGMA user_version").fetchone()
    # A new database would hide the labels, and admit anyone without a login.
    if not format_version and any(workspace.glob("labels/*")):
        raise sqlite3.DatabaseError("it is empty or gone, though there are labels")
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("it is damaged")
    if format_version > FORMAT_VERSION:
        raise NeuroSegError(f'The workspace "{workspace}" needs a newer NeuroSeg. Upgrade it.')
    return connection, format_version


@contextmanager
def _translate_database_errors(workspace: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise NeuroSegError(
            f'"{workspace / DATABASE_FILENAME}" cannot be opened: {error}. '
            "Check the disk, or restore a backup."
        ) from error
