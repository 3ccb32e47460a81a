"""The checksums of a backup, and the verification of a restored copy.

A backup's database carries `BACKUP_APPLICATION_ID` in its header. A workspace is verified only
while that flag is set, and a copy that lacks its manifest is recognised by it.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

from filelock import FileLock
from pydantic import BaseModel, StringConstraints, ValidationError

from neuroseg.core.errors import NeuroSegError
from neuroseg.io.atomic_writes import has_digest, write_atomically

BACKUP_MANIFEST = "backup-manifest.json"
INCOMPLETE_BACKUP_MARKER = "INCOMPLETE-BACKUP"
BACKUP_APPLICATION_ID = int.from_bytes(b"NSBK")
_CONTENT_DIRECTORIES = "labels", "scans", "models", "training"
_LAST_FORMAT_WITHOUT_MANIFEST = 3
_Digest = Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]


class BackupManifest(BaseModel):
    """The SHA-256 digests of a backup's database and files."""

    format_version: Literal[1] = 1
    # While an update replaces the database, both the old and the new one are valid.
    database_digests: list[_Digest] = []
    file_digests: dict[str, _Digest] = {}  # by relative POSIX path

    @classmethod
    def read(cls, directory: Path) -> BackupManifest:
        path = directory / BACKUP_MANIFEST
        try:
            return cls.model_validate_json(path.read_bytes())
        except ValidationError as error:
            if error.errors()[0]["loc"] == ("format_version",):
                raise NeuroSegError(f'"{path}" needs a newer NeuroSeg. Upgrade it.') from error
            raise NeuroSegError(
                f'"{path}" is damaged. Copy the backup again, or use another one.'
            ) from error

    def write(self, directory: Path) -> None:
        content = json.dumps(self.model_dump(), indent=1, sort_keys=True)
        write_atomically(directory / BACKUP_MANIFEST, content.encode())

    def matches_database(self, database_path: Path) -> bool:
        return any(has_digest(database_path, digest) for digest in self.database_digests)


def verify_restored_backup(database_path: Path) -> None:
    """Raise if the workspace of `database_path` is a partial or damaged copy of a backup.

    Nothing is written. A workspace that is already in use is not verified.
    """
    workspace = database_path.parent
    if (workspace / INCOMPLETE_BACKUP_MARKER).exists():
        return  # `Database` refuses it, with its own remedy
    has_manifest = (workspace / BACKUP_MANIFEST).exists()
    if not database_path.is_file() or not database_path.stat().st_size:
        if has_manifest or any((workspace / name).is_dir() for name in _CONTENT_DIRECTORIES):
            raise _create_copy_error(workspace, [database_path.name])
        return
    application_id = _read_integer(database_path, "PRAGMA application_id")
    if application_id == 0:
        if _is_interrupted_legacy_backup(database_path):
            raise _create_copy_error(workspace, [database_path.name])
    elif has_manifest:
        manifest = BackupManifest.read(workspace)
        invalid_names = [] if manifest.matches_database(database_path) else [database_path.name]
        invalid_names += (
            name
            for name, digest in manifest.file_digests.items()
            if not has_digest(workspace / name, digest)
        )
        if invalid_names:
            raise _create_copy_error(workspace, invalid_names)
    elif application_id == BACKUP_APPLICATION_ID:
        raise _create_copy_error(workspace, [BACKUP_MANIFEST])


def accept_restored_backup(database_path: Path) -> None:
    """Verify a restored backup once, before anything writes to it, and make it a workspace."""
    if database_path.with_name(INCOMPLETE_BACKUP_MARKER).exists():
        return
    if not has_backup_flag(database_path):
        verify_restored_backup(database_path)
        if _is_legacy_backup(database_path):
            with closing(sqlite3.connect(database_path, autocommit=True)) as connection:
                connection.execute("DELETE FROM tokens")
        return
    # Without the lock, another process could change the database while its digest is computed.
    with FileLock(database_path.with_name("restore.lock"), mode=0o600):
        verify_restored_backup(database_path)
        clear_backup_flag(database_path)


def has_backup_flag(database_path: Path) -> bool:
    return _read_integer(database_path, "PRAGMA application_id") == BACKUP_APPLICATION_ID


def clear_backup_flag(database_path: Path) -> None:
    with closing(sqlite3.connect(database_path, autocommit=True)) as connection:
        connection.execute("PRAGMA application_id = 0")


def find_legacy_snapshots(directory: Path) -> list[Path]:
    """Return the temporary directories that a killed backup without a manifest left behind."""
    return [path.parent for path in directory.glob(".????????/*.sqlite")]


def _is_legacy_backup(database_path: Path) -> bool:
    """Return whether this is a backup without a flag: it has tokens and no scratch directory."""
    return (
        not database_path.with_name("scratch").exists()
        and 0
        < (_read_integer(database_path, "PRAGMA user_version") or 0)
        <= _LAST_FORMAT_WITHOUT_MANIFEST
        and bool(_read_integer(database_path, "SELECT count(*) FROM tokens"))
    )


def _is_interrupted_legacy_backup(database_path: Path) -> bool:
    query = "SELECT (SELECT count(*) FROM cases) + (SELECT count(*) FROM users)"
    return bool(find_legacy_snapshots(database_path.parent)) and not _read_integer(
        database_path, query
    )


def _read_integer(database_path: Path, query: str) -> int | None:
    """Return the value of `query`, or None if the database is missing or unreadable."""
    if not database_path.is_file():
        return None
    try:
        with closing(sqlite3.connect(database_path)) as connection:
            return int(connection.execute(query).fetchone()[0])
    except sqlite3.DatabaseError, UnicodeDecodeError:
        return None


def _create_copy_error(workspace: Path, names: list[str]) -> NeuroSegError:
    other_files = f", as are {len(names) - 1} other files" if names[1:] else ""
    return NeuroSegError(
        f'"{workspace}" is incomplete: "{names[0]}" is missing or damaged{other_files}. '
        "Move it aside, and restore a backup in full."
    )
