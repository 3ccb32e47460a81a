"""Backups that are interrupted, corrupted, updated and restored."""

import hashlib
import json
import os
import shutil
import signal
import sqlite3
import stat
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from dicom_files import create_noise_volume, write_study
from neuroseg import NeuroSegError
from neuroseg.server.store.backup import create_backup
from neuroseg.server.store.backup_manifest import (
    BACKUP_MANIFEST,
    INCOMPLETE_BACKUP_MARKER,
    accept_restored_backup,
)
from neuroseg.server.store.database import DATABASE_FILENAME, Database
from servers import PROCESS_CONTEXT, create_label
from user_files import run_neuroseg

FIXTURES = Path(__file__).parents[1] / "fixtures"
TOKEN_DIGEST = hashlib.sha256(b"token").hexdigest()
CONTENT_PATTERNS = ["scans/*", "labels/*", "models/1/unet.safetensors", "training/1/report.json"]


def execute_sql(workspace, statement):
    with closing(sqlite3.connect(workspace / DATABASE_FILENAME, autocommit=True)) as connection:
        return connection.execute(statement).fetchall()


def read_files(directory):
    paths = (path for path in directory.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}


def find_relative_path(directory, pattern):
    return min(directory.glob(pattern)).relative_to(directory).as_posix()


def flip_byte(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 0xFF
    path.write_bytes(content)


def truncate_file(path):
    os.truncate(path, path.stat().st_size // 2)


def restore_backup(backup):
    """Copy `backup`, open the copy as a server does, and return its count of versions."""
    restored_directory = backup.with_name("restored")
    shutil.rmtree(restored_directory, ignore_errors=True)
    shutil.copytree(backup, restored_directory)
    with closing(Database(restored_directory)) as database:
        digests = [digest for (digest,) in database.query("SELECT digest FROM versions")]
        assert not database.query("SELECT * FROM tokens")
        assert database.query("SELECT * FROM users")
    for digest in digests:
        content = (restored_directory / "labels" / f"{digest}.nii.gz").read_bytes()
        assert hashlib.sha256(content).hexdigest() == digest
    return len(digests)


def add_version(workspace):
    digest = hashlib.sha256(b"new label").hexdigest()
    (workspace / "labels" / f"{digest}.nii.gz").write_bytes(b"new label")
    execute_sql(
        workspace,
        "INSERT INTO versions (case_id, number, scheme, status, action, digest, author, time, "
        f"comment) VALUES ('a', 99, 'glioma', 'draft', 'save', '{digest}', 'reviewer', '', '')",
    )


def back_up_until_killed(workspace, backup, kill_step):
    """Send this process SIGKILL before its `kill_step`-th change to the backup."""
    steps = count()

    def kill_at_step(event, arguments):
        events = "os.mkdir", "os.rename", "os.remove", "shutil.copyfile"
        is_change = event in events and str(backup) in str(arguments)
        if is_change and next(steps) == kill_step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(kill_at_step)
    create_backup(workspace, backup)


def run_killed_backup(workspace, backup, kill_step):
    """Return whether the backup was killed before it finished."""
    process = PROCESS_CONTEXT.Process(
        target=back_up_until_killed, args=(workspace, backup, kill_step)
    )
    process.start()
    process.join()
    assert process.exitcode in (0, -signal.SIGKILL)
    return bool(process.exitcode)


@pytest.fixture
def workspace(tmp_path):
    """Return a workspace of format 3 with labels, an upload, a trained model and a token."""
    shutil.unpack_archive(FIXTURES / "workspace-3.zip", tmp_path / "cases")
    directory = tmp_path / "cases" / ".neuroseg"
    execute_sql(directory, f"INSERT INTO tokens VALUES ('{TOKEN_DIGEST}', 'reviewer', 9e9)")
    return directory


@pytest.fixture
def backup(workspace, tmp_path):
    create_backup(workspace, tmp_path / "backup")
    return tmp_path / "backup"


@pytest.fixture
def legacy_backup(workspace, tmp_path):
    """Return a backup in the format of release 0.1: with tokens, and without a manifest."""
    return shutil.copytree(workspace, tmp_path / "legacy", ignore=shutil.ignore_patterns("scratch"))


def test_manifest_lists_every_file_and_source_is_unchanged(workspace, tmp_path):
    source_files = read_files(workspace)
    create_backup(workspace, tmp_path / "backup")
    assert read_files(workspace) == source_files
    files = read_files(tmp_path / "backup")
    manifest = json.loads(files.pop(BACKUP_MANIFEST))
    assert manifest["database_digests"] == [
        hashlib.sha256(files.pop(DATABASE_FILENAME)).hexdigest()
    ]
    assert files == {name: content for name, content in source_files.items() if "/" in name}
    assert manifest["file_digests"] == {
        name: hashlib.sha256(content).hexdigest() for name, content in files.items()
    }


def test_killed_first_backup_is_rejected_until_completed(workspace, tmp_path):
    rejection_count = 0
    for kill_step in count(0, 5):
        backup = tmp_path / f"backup-{kill_step}"
        if not run_killed_backup(workspace, backup, kill_step):
            break
        if backup.exists():
            with pytest.raises(NeuroSegError, match="incomplete"):
                restore_backup(backup)
            rejection_count += 1
        assert create_backup(workspace, backup) == restore_backup(backup) > 0
        assert not list(backup.rglob("*.partial"))
    assert rejection_count >= 8


@pytest.mark.parametrize("fixture_name", ["backup", "legacy_backup"])
def test_killed_update_leaves_restorable_backup(request, workspace, tmp_path, fixture_name):
    earlier_backup = request.getfixturevalue(fixture_name)
    earlier_count = restore_backup(earlier_backup)
    restored_counts = set()
    add_version(workspace)
    for kill_step in count():
        backup = shutil.copytree(earlier_backup, tmp_path / f"update-{kill_step}")
        if not run_killed_backup(workspace, backup, kill_step):
            break
        restored_counts.add(restore_backup(backup))
    assert restored_counts == {earlier_count, earlier_count + 1}


def test_commands_reject_killed_first_backup(workspace, tmp_path):
    assert run_killed_backup(workspace, tmp_path / "backup", 10)
    shutil.rmtree(workspace)
    shutil.copytree(tmp_path / "backup", workspace)
    for command in ["serve", "--port", "0"], ["users", "list"], ["dataset", "-o", tmp_path / "out"]:
        stderr = run_neuroseg(*command, "--studies", workspace.parent, expect_success=False).stderr
        assert "is an incomplete backup" in stderr


@pytest.mark.parametrize("damage", [Path.unlink, truncate_file, flip_byte])
@pytest.mark.parametrize("pattern", [*CONTENT_PATTERNS, DATABASE_FILENAME])
def test_damaged_backup_file_is_reported_and_repaired(workspace, backup, pattern, damage):
    name = find_relative_path(backup, pattern)
    damage(backup / name)
    with pytest.raises(NeuroSegError, match=f'"{name}" is missing or damaged'):
        restore_backup(backup)
    assert create_backup(workspace, backup) == restore_backup(backup)


@pytest.mark.parametrize("copied_name", [DATABASE_FILENAME, BACKUP_MANIFEST, "scans", "models"])
def test_interrupted_copy_is_rejected(backup, tmp_path, copied_name):
    partial_copy = tmp_path / "partial"
    partial_copy.mkdir()
    (backup / copied_name).copy_into(partial_copy)
    with pytest.raises(NeuroSegError, match="is incomplete"):
        restore_backup(partial_copy)


def test_commands_reject_damaged_backup_and_accept_intact_backup(workspace, backup, tmp_path):
    backup_files = read_files(backup)
    assert create_backup(backup, tmp_path / "second") == restore_backup(backup)
    assert read_files(backup) == backup_files
    name = find_relative_path(backup, "labels/*")
    flip_byte(backup / name)
    options = "--studies", workspace.parent, "--workspace", backup
    for command in ["serve", "--port", "0"], ["users", "list"], ["dataset", "-o", tmp_path / "out"]:
        assert name in run_neuroseg(*command, *options, expect_success=False).stderr


def test_restored_workspace_is_verified_only_once(backup):
    accept_restored_backup(backup / DATABASE_FILENAME)
    add_version(backup)
    (backup / "training" / "1" / "report.json").unlink()
    accept_restored_backup(backup / DATABASE_FILENAME)
    assert execute_sql(backup, "SELECT max(number) FROM versions") == [(99,)]


@pytest.mark.parametrize("damage", [Path.unlink, truncate_file, flip_byte])
@pytest.mark.parametrize("pattern", CONTENT_PATTERNS[:3])
def test_damaged_source_fails_without_overwriting_intact_copy(
    workspace, backup, legacy_backup, tmp_path, pattern, damage
):
    name = find_relative_path(workspace, pattern)
    version_count = restore_backup(backup)
    expected_content = (workspace / name).read_bytes()
    damage(workspace / name)
    add_version(workspace)
    for earlier_backup in backup, legacy_backup:
        with pytest.raises(NeuroSegError, match=f'"{name}": the backup keeps its good copy'):
            create_backup(workspace, earlier_backup)
        assert (earlier_backup / name).read_bytes() == expected_content
        assert restore_backup(earlier_backup) == version_count + 1
    item_name = name.removesuffix("/unet.safetensors")
    with pytest.raises(NeuroSegError, match=f'"{item_name}": the backup has no good copy'):
        create_backup(workspace, tmp_path / "first")
    assert not (tmp_path / "first" / name).exists()
    assert b"new label" in read_files(tmp_path / "first").values()
    accept_restored_backup(tmp_path / "first" / DATABASE_FILENAME)


def test_uploaded_dicom_series_with_missing_slice_is_reported(server, studies, tmp_path):
    write_study(tmp_path / "dicom", {"t2": create_noise_volume()})
    archive = Path(shutil.make_archive(tmp_path / "study", "zip", tmp_path / "dicom"))
    files = {"file": ("study.zip", archive.read_bytes())}
    server.http.put("/datastore/", params={"image": "sent"}, files=files).raise_for_status()
    workspace = studies / ".neuroseg"
    create_backup(workspace, tmp_path / "backup")
    assert read_files(tmp_path / "backup" / "scans") == read_files(workspace / "scans")
    name = find_relative_path(workspace, "scans/*/*/*.dcm")
    (workspace / name).unlink()
    server.http.get("/api/v1/cases/sent/labels")  # the server detects the change
    server.save_label(
        "a", create_label(), 0
    ).raise_for_status()  # and stores it with its next transaction
    for directory, expected_name in ("backup", name), ("first", Path(name).parent):
        with pytest.raises(NeuroSegError, match=f'"{expected_name}"'):
            create_backup(workspace, tmp_path / directory)


@pytest.mark.parametrize("fixture_name", ["backup", "legacy_backup"])
def test_backup_has_private_permissions_and_no_tokens(request, workspace, fixture_name):
    backup = request.getfixturevalue(fixture_name)
    if fixture_name == "legacy_backup":
        (backup / ".a1b2c3d4").mkdir()  # left by a killed update
        for name in f"{DATABASE_FILENAME}-journal", f".a1b2c3d4/{DATABASE_FILENAME}":
            (backup / name).write_bytes(bytes(512) + TOKEN_DIGEST.encode())
    for path in backup, *backup.rglob("*"):
        path.chmod(0o755)
    create_backup(workspace, backup)
    assert not any(TOKEN_DIGEST.encode() in content for content in read_files(backup).values())
    for path in backup, *backup.rglob("*"):
        assert stat.S_IMODE(path.stat().st_mode) == (0o700 if path.is_dir() else 0o600), path
    assert execute_sql(workspace, "SELECT digest FROM tokens") == [(TOKEN_DIGEST,)]


def test_existing_empty_directory_gets_private_permissions(workspace, tmp_path):
    backup = tmp_path / "backup"
    backup.mkdir(mode=0o755)
    create_backup(workspace, backup)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o700
    assert stat.S_IMODE((backup / DATABASE_FILENAME).stat().st_mode) == 0o600
    assert not (backup / INCOMPLETE_BACKUP_MARKER).exists()


def test_killed_legacy_backup_is_rejected(workspace, tmp_path):
    backup = tmp_path / "backup"
    Database(backup).close()
    (backup / ".a1b2c3d4").mkdir()
    (workspace / DATABASE_FILENAME).copy_into(backup / ".a1b2c3d4")
    with pytest.raises(NeuroSegError, match="is incomplete"):
        restore_backup(backup)
    assert create_backup(workspace, backup) == restore_backup(backup)


@pytest.mark.parametrize("fixture_name", ["backup", "legacy_backup"])
def test_token_is_invalid_after_restore(request, start_server, workspace, fixture_name):
    backup = request.getfixturevalue(fixture_name)
    shutil.rmtree(workspace)
    shutil.copytree(backup, workspace)
    server = start_server(workspace.parent)
    assert server.http.get("/info/", headers={"Authorization": "Bearer token"}).status_code == 401
    credentials = {"username": "reviewer", "password": "fixture password"}
    token = server.http.post("/auth/token", data=credentials).json()["access_token"]
    server.http.headers["Authorization"] = f"Bearer {token}"
    assert (server.get_label_version("a", 1) == create_label(1)).all()
