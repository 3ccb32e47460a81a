"""Incremental listing of the image files in a directory tree."""

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from neuroseg.io.dicom.paths import is_dicom_file
from neuroseg.io.formats import get_image_suffix

_IGNORED_NAMES = {"__MACOSX", "@eaDir", "$RECYCLE.BIN"}
_IGNORED_BIDS_DIRECTORIES = {"derivatives", "sourcedata"}
_MTIME_RESOLUTION_S = 2  # Two changes within this interval may have one modification time.


@dataclass(frozen=True, eq=False)
class DirectoryNode:
    """A snapshot of one directory and its subdirectories."""

    path: Path
    image_paths: list[Path]
    children: list[DirectoryNode]
    has_dataset_json: bool
    modification_time: float | None  # None if it is too recent to be reliable
    dicom_paths: list[Path] = field(default_factory=list)

    def walk(self) -> Iterator[DirectoryNode]:
        """Yield this node and its descendants in depth-first order."""
        yield self
        for child in self.children:
            yield from child.walk()


def scan_directory(
    path: Path,
    previous: DirectoryNode | None = None,
    *,
    recursive: bool = True,
    ancestor_inodes: tuple[tuple[int, int], ...] = (),
) -> DirectoryNode:
    """List the images under `path`, except hidden ones, following symbolic links but not cycles.

    Any subtree that has not changed since `previous` is returned as the same object.
    """
    if previous and _is_unchanged(previous):
        return previous
    status = os.stat(path)
    inode = (status.st_dev, status.st_ino)
    if status.st_ino and inode in ancestor_inodes:
        return _create_empty_node(path, status.st_mtime)
    is_mtime_reliable = abs(time.time() - status.st_mtime) > _MTIME_RESOLUTION_S
    node, subdirectory_names = _list_directory(path, status.st_mtime if is_mtime_reliable else None)
    previous_children = {child.path.name: child for child in previous.children} if previous else {}
    ancestor_inodes = (*ancestor_inodes, inode)
    for name in subdirectory_names if recursive else []:
        child = previous_children.get(name)
        child_path = child.path if child else path / name
        try:
            node.children.append(scan_directory(child_path, child, ancestor_inodes=ancestor_inodes))
        except FileNotFoundError:  # It was removed after it was listed.
            continue
        except PermissionError:  # For example, lost+found is unreadable.
            node.children.append(_create_empty_node(path / name, (path / name).stat().st_mtime))
    return node


def _create_empty_node(path: Path, modification_time: float) -> DirectoryNode:
    return DirectoryNode(
        path,
        image_paths=[],
        children=[],
        has_dataset_json=False,
        modification_time=modification_time,
    )


def _is_unchanged(node: DirectoryNode) -> bool:
    try:
        has_same_mtime = os.stat(node.path).st_mtime == node.modification_time
    except OSError:
        return False
    return has_same_mtime and all(map(_is_unchanged, node.children))


def _list_directory(path: Path, modification_time: float | None) -> tuple[DirectoryNode, list[str]]:
    """Return a node for `path` without children, and the names of its subdirectories."""
    with os.scandir(path) as iterator:
        is_directory = {
            entry.name: entry.is_dir() for entry in iterator if not entry.name.startswith(".")
        }
    ignored_names = _IGNORED_NAMES | (
        _IGNORED_BIDS_DIRECTORIES if "dataset_description.json" in is_directory else set()
    )
    names = sorted(is_directory.keys() - ignored_names)
    image_paths = [
        path / name for name in names if not is_directory[name] and get_image_suffix(name)
    ]
    subdirectory_names = [name for name in names if is_directory[name]]
    other_paths = (
        path / name for name in names if not is_directory[name] and not get_image_suffix(name)
    )
    dicom_paths = list(filter(is_dicom_file, other_paths))
    node = DirectoryNode(
        path,
        image_paths=image_paths,
        children=[],
        has_dataset_json="dataset.json" in is_directory,
        modification_time=modification_time,
        dicom_paths=dicom_paths,
    )
    return node, subdirectory_names
