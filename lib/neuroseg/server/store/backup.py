"""A verified, private copy of a workspace, taken while its server runs.

A first backup holds `INCOMPLETE_BACKUP_MARKER` until its last step. An update only adds and repairs
files before it replaces the database, so the earlier backup stays restorable throughout.
"""

import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from neuroseg.core.errors import NeuroSegError
from neuroseg.io.atomic_writes import (
    compute_file_digest,
    copy_atomically,
    has_digest,
    make_private,
    sync_directory,
    write_directory,
)
from neuroseg.server.store.backup_items import BackupItem, list_backup_items
from neuroseg.server.store.backup_manifest import (
    BACKUP_APPLICATION_ID,
    BACKUP_MANIFEST,
    INCOMPLETE_BACKUP_MARKER,
    BackupManifest,
    find_legacy_snapshots,
    has_backup_flag,
)
from neuroseg.server.store.database import DATABASE_FILENAME, Database, lock_workspace
from neuroseg.server.store.schema import FORMAT_VERSION

_VERSIONS_QUERY = "SELECT case_id, number, digest, time FROM versions"
_MAX_LISTED_ERRORS = 20
_Version = tuple[str, int, str, str]


def create_backup(workspace: Path, output_directory: Path) -> int:
    """Create or update a backup of `workspace`, and return its count of label versions.

    Files that are damaged in `workspace` raise NeuroSegError, after all others are backed up.
    """
    if output_directory.resolve().is_relative_to(workspace.resolve()):
        raise NeuroSegError("A backup must lie outside its workspace. Choose another -o.")
    # The snapshot holds tokens at first, so it is not written to the backup's disk.
    with TemporaryDirectory(prefix="neuroseg-backup-") as temporary_directory:
        # The rows come first: the files of each row were on the disk before it.
        with closing(Database.create_snapshot(workspace, Path(temporary_directory))) as snapshot:
            versions = set(map(tuple, snapshot.query(_VERSIONS_QUERY)))
            items = {item.name: item for item in list_backup_items(snapshot)}
            snapshot.query("DELETE FROM tokens")
            snapshot.query(f"PRAGMA application_id = {BACKUP_APPLICATION_ID}")
            snapshot.query("VACUUM")  # drops the free pages that held them
        _mark_if_new(output_directory)
        with lock_workspace(output_directory):
            manifest = BackupManifest()
            if (output_directory / BACKUP_MANIFEST).exists():
                manifest = BackupManifest.read(output_directory)
            recorded_digests = _group_by_item(manifest, items)
            _check_nothing_is_lost(
                output_directory, manifest, versions, sorted(recorded_digests.keys() - items.keys())
            )
            make_private(output_directory)
            _remove_temporary_files(output_directory)
            errors = []
            for name, item in items.items():
                digests = recorded_digests[name] or _choose_digests(
                    item, workspace, output_directory
                )
                manifest.file_digests |= digests
                errors += _copy_item(item, digests, workspace, output_directory)
            _commit_backup(Path(temporary_directory, DATABASE_FILENAME), manifest, output_directory)
    if errors:
        raise NeuroSegError(
            f'Files are missing or damaged in "{workspace}" ({len(errors)} in all). '
            "Everything else was backed up.\n" + "\n".join(errors[:_MAX_LISTED_ERRORS])
        )
    return len(versions)


def _mark_if_new(directory: Path) -> None:
    if not directory.exists():
        write_directory(directory, {INCOMPLETE_BACKUP_MARKER: b""})  # never visible without it
    elif not any(directory.iterdir()):
        (directory / INCOMPLETE_BACKUP_MARKER).touch()
        sync_directory(directory)
    elif not any(
        (directory / name).exists()
        for name in (DATABASE_FILENAME, BACKUP_MANIFEST, INCOMPLETE_BACKUP_MARKER)
    ):
        raise NeuroSegError(
            f'"{directory}" holds something other than a backup. Choose another -o.'
        )


def _group_by_item(
    manifest: BackupManifest, items: dict[str, BackupItem]
) -> dict[str, dict[str, str]]:
    """Return the manifest's digests by item name. A file of no item is a group by itself."""
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    for name, digest in manifest.file_digests.items():
        parent_name = str(PurePosixPath(name).parent)
        groups[parent_name if parent_name in items else name][name] = digest
    return groups


def _check_nothing_is_lost(
    directory: Path, manifest: BackupManifest, versions: set[_Version], unreferenced: list[str]
) -> None:
    remedy = "and they would be lost. Restore from it, or choose another -o."
    if lost_versions := _read_versions(directory / DATABASE_FILENAME, manifest) - versions:
        raise NeuroSegError(
            f'"{directory}" has {len(lost_versions)} versions that the workspace lacks, {remedy}'
        )
    if unreferenced:
        raise NeuroSegError(
            f'"{directory}" has files that the workspace does not list, such as '
            f'"{unreferenced[0]}", {remedy}'
        )


def _read_versions(database_path: Path, manifest: BackupManifest) -> set[_Version]:
    """Return the versions in an earlier backup; none if only its manifest can be trusted."""
    if not database_path.exists() or (
        has_backup_flag(database_path)
        and manifest.database_digests
        and not manifest.matches_database(database_path)
    ):
        return set()
    try:
        with closing(sqlite3.connect(database_path)) as connection:
            if connection.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
                raise NeuroSegError(f'"{database_path}" needs a newer NeuroSeg. Upgrade it.')
            return set(connection.execute(_VERSIONS_QUERY))
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if manifest.database_digests:
            return set()
        raise NeuroSegError(
            f'"{database_path}" cannot be read: {error}. Choose another -o.'
        ) from error


def _remove_temporary_files(directory: Path) -> None:
    for path in find_legacy_snapshots(directory):
        shutil.rmtree(path, ignore_errors=True)
    for path in list(directory.rglob(".*.partial")):
        if path.is_file():
            path.unlink()


def _choose_digests(item: BackupItem, workspace: Path, backup: Path) -> dict[str, str]:
    """Return the expected digests of an item that the manifest does not list yet."""
    source_digests = item.compute_digests(workspace)
    backup_digests = item.compute_digests(backup)
    if item.is_report:
        return source_digests or backup_digests
    return source_digests | backup_digests


def _copy_item(
    item: BackupItem, digests: dict[str, str], workspace: Path, backup: Path
) -> list[str]:
    """Copy or repair the files of `item`, and describe each that is damaged in `workspace`."""
    if not digests:
        is_absent_report = item.is_report and not (workspace / item.name).exists()
        return [] if is_absent_report else [f'"{item.name}": the backup has no good copy.']
    errors = []
    for name, digest in digests.items():
        has_good_copy = has_digest(backup / name, digest)
        if not has_digest(workspace / name, digest):
            state = "keeps its good copy; copy that back" if has_good_copy else "has no good copy"
            errors.append(f'"{name}": the backup {state}.')
        elif not has_good_copy:
            copy_atomically(workspace / name, backup / name, digest)
    return errors


def _commit_backup(snapshot_path: Path, manifest: BackupManifest, directory: Path) -> None:
    """Replace the backup's database. The manifest matches the directory after every step."""
    digest = compute_file_digest(snapshot_path)
    manifest.database_digests.append(digest)
    manifest.write(directory)
    (directory / f"{DATABASE_FILENAME}-journal").unlink(missing_ok=True)  # may hold tokens
    copy_atomically(snapshot_path, directory / DATABASE_FILENAME, digest)
    manifest.database_digests = [digest]
    manifest.write(directory)
    make_private(directory)
    (directory / INCOMPLETE_BACKUP_MARKER).unlink(missing_ok=True)
    sync_directory(directory)
