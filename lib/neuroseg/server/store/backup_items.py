"""The immutable files that a workspace's database refers to, and the integrity check of each."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from neuroseg.core.errors import NeuroSegError
from neuroseg.io.atomic_writes import compute_file_digest, has_digest
from neuroseg.io.image_source import open_image_source
from neuroseg.models.directory import ModelDirectory
from neuroseg.server.store.database import Database


@dataclass(frozen=True)
class BackupItem:
    """A file, or a directory of files."""

    name: str  # its POSIX path in the workspace
    is_intact: Callable[[Path], bool]  # may also raise for a damaged item
    is_report: bool = False  # a training run need not have one, and rewrites it while it runs

    def compute_digests(self, root: Path) -> dict[str, str]:
        """Return the digest of each file of the item in `root`, or none if the item is damaged."""
        path = root / self.name
        try:
            if not path.exists() or not self.is_intact(path):
                return {}
            return {
                file.relative_to(root).as_posix(): compute_file_digest(file)
                for file in (sorted(path.iterdir()) if path.is_dir() else [path])
                if file.is_file() and file.suffix != ".partial"
            }
        except NeuroSegError, OSError, EOFError, ValueError, zlib.error:
            return {}


def list_backup_items(database: Database) -> Iterator[BackupItem]:
    """Yield each label file, uploaded scan, trained model and report that `database` lists."""
    for (digest,) in database.query("SELECT DISTINCT digest FROM versions"):
        yield BackupItem(f"labels/{digest}.nii.gz", partial(has_digest, digest=digest))
    for files, sizes in database.query("SELECT files, sizes FROM cases WHERE uploaded"):
        for _, name, *_ in json.loads(files):
            yield BackupItem(name, partial(_is_scan_intact, recorded_sizes=json.loads(sizes)))
    for (number,) in database.query("SELECT training FROM model_versions"):
        yield BackupItem(f"models/{number}", _is_model_intact)
    for (number,) in database.query("SELECT number FROM trainings WHERE state != 'running'"):
        yield BackupItem(f"training/{number}/report.json", _is_report_intact, is_report=True)


def _is_scan_intact(path: Path, recorded_sizes: list[int]) -> bool:
    if path.suffix.lower() == ".gz":
        with gzip.open(path) as stream:  # raises at the end if the CRC does not match
            while stream.read(2**20):
                pass
    return (
        sum(file.stat().st_size for file in open_image_source(path).list_files()) in recorded_sizes
    )


def _is_model_intact(path: Path) -> bool:
    digests = ModelDirectory.open(path).manifest.files
    return all(has_digest(path / name, digest) for name, digest in digests.items())


def _is_report_intact(path: Path) -> bool:
    return isinstance(json.loads(path.read_bytes()), dict)
