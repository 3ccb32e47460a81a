"""The files that hold a case's scans, and their metadata in the file system."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from neuroseg.core.digests import compute_json_digest
from neuroseg.datasets.case import Case, ClassifiedScan
from neuroseg.io.formats import get_image_suffix


@dataclass(frozen=True)
class FileStatus:
    """The file system metadata of a case's scans."""

    signature: str  # changes with any write to a scan, but not when a directory is renamed
    sizes: list[int]  # of each scan in bytes, without detached data, in ascending order
    file_count: int


def list_scans(case: Case) -> Iterator[ClassifiedScan]:
    """Yield the scans of `case` that a label can be drawn on, each with its sequence."""
    yield from (
        (sequence, file) for sequence, files in case.files_by_sequence.items() for file in files
    )
    if not case.files_by_sequence:
        yield from ((None, source) for source in case.unrecognised)


def read_file_status(case: Case) -> FileStatus:
    """Return the status of the scan files of `case` that exist, without opening them."""
    entries = []
    sizes = []
    for sequence, scan in list_scans(case):
        with suppress(OSError):
            if not (statuses := list(map(Path.stat, scan.list_files()))):
                continue
            entries += [(sequence, scan.channel, *_get_change_key(status)) for status in statuses]
            counted_statuses = statuses[:1] if get_image_suffix(scan.name) else statuses
            sizes.append(sum(status.st_size for status in counted_statuses))
    return FileStatus(compute_json_digest(entries), sorted(sizes), len(entries))


def compute_file_signature(paths: Iterable[Path]) -> str:
    """Return a text that changes whenever one of `paths` is written or replaced."""
    return compute_json_digest([_get_change_key(path.stat()) for path in paths])


def _get_change_key(status: os.stat_result) -> tuple[int, ...]:
    """Include the change time and inode, since archives and `cp -p` preserve size and mtime."""
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
