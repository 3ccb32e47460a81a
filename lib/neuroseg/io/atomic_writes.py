"""Atomic file writes, content digests, and path helpers."""

import errno
import hashlib
import os
import shutil
import stat
from collections.abc import Mapping
from pathlib import Path


def to_absolute_path(path: Path) -> Path:
    """Make `path` absolute without resolving symbolic links, whose names identify the files."""
    return Path(os.path.abspath(path.expanduser()))


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path` atomically, and return only after `content` is synchronised to disk."""
    _create_directory(path.parent)
    partial_path = _create_partial_path(path)
    try:
        partial_path.write_bytes(content)
        move_durably(partial_path, path)
    finally:
        partial_path.unlink(missing_ok=True)


def copy_atomically(source: Path, target: Path, expected_digest: str) -> None:
    """Stream `source` to `target`, which is replaced only by a copy with `expected_digest`."""
    _create_directory(target.parent)
    partial_path = _create_partial_path(target)
    try:
        shutil.copyfile(source, partial_path)
        if compute_file_digest(partial_path) != expected_digest:
            raise OSError(errno.EIO, "The copy does not match its checksum", os.fspath(target))
        move_durably(partial_path, target)
    finally:
        partial_path.unlink(missing_ok=True)


def move_durably(source: Path, target: Path) -> Path:
    """Rename `source` to `target`, and synchronise the content and the new name to disk."""
    _create_directory(target.parent)
    with source.open("rb+") as file:
        os.fsync(file.fileno())
    source.replace(target)
    sync_directory(target.parent)
    return target


def write_directory(directory: Path, files: Mapping[str, bytes]) -> None:
    """Write `files` into `directory`, atomically if it is new. Other files in it are preserved."""
    partial_path = _create_partial_path(directory)
    try:
        for name, content in files.items():
            write_atomically(partial_path / name, content)
        if directory.exists():
            for name in files:
                (partial_path / name).replace(directory / name)
        else:
            partial_path.rename(directory)
        sync_directory(directory.parent)
    finally:
        shutil.rmtree(partial_path, ignore_errors=True)


def compute_file_digest(path: Path) -> str:
    """Return the hexadecimal SHA-256 of the content of `path`."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def has_digest(path: Path, digest: str) -> bool:
    """Return whether `path` is a readable file whose SHA-256 is `digest`."""
    try:
        return path.is_file() and compute_file_digest(path) == digest
    except OSError:
        return False


def make_private(directory: Path) -> None:
    """Give `directory` and its subdirectories mode 700, and its files mode 600."""
    for path in (directory.resolve(), *directory.rglob("*")):
        current_mode = path.lstat().st_mode
        private_mode = 0o700 if stat.S_ISDIR(current_mode) else 0o600
        if not stat.S_ISLNK(current_mode) and stat.S_IMODE(current_mode) != private_mode:
            path.chmod(private_mode)


def remove_partial_writes(directory: Path) -> None:
    """Remove a killed process's temporary files. No other process may be writing to `directory`."""
    for path in directory.glob(".*.partial"):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def _create_partial_path(path: Path) -> Path:
    return path.with_name(f".{os.urandom(8).hex()}.partial")


def _create_directory(directory: Path) -> None:
    if not directory.is_dir():
        directory.mkdir(parents=True, exist_ok=True)
        sync_directory(directory.parent)


def sync_directory(directory: Path) -> None:
    """Synchronise the entries of `directory` to disk."""
    if os.name == "posix":  # Windows cannot open a directory
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
