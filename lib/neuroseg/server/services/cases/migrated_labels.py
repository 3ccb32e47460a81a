"""Finding the scans of label versions that were saved before workspace format 4."""

from datetime import datetime
from pathlib import Path

from neuroseg.core.errors import NeuroSegError
from neuroseg.datasets.case import Case
from neuroseg.io.image_reader import read_geometry
from neuroseg.server.label_versions import Target, Version
from neuroseg.server.services.review.history import LabelHistory
from neuroseg.server.store.case_records import CaseRecord
from neuroseg.server.store.migrated_cases import MigratedCaseStore
from neuroseg.server.store.scan_files import list_scans
from neuroseg.server.store.scan_sets import ScanSet


def bind_migrated_versions(
    store: MigratedCaseStore,
    history: LabelHistory,
    record: CaseRecord,
    case: Case,
    scan_set: ScanSet,
    root: Path,
) -> None:
    """Bind such versions of `case` to `scan_set` where the evidence allows. The rest are stale.

    Those formats recorded only the paths and sizes of a case's scans, when they were first listed.
    """
    migrated_case = store.find_case(record.id)
    if migrated_case is None:
        return
    has_same_paths = _get_paths(migrated_case.files) == _get_paths(record.files)
    # Only a compressed file's size depends on its voxels.
    is_compressed = all(path.lower().endswith(".gz") for path in _get_paths(record.files))
    has_same_sizes = migrated_case.sizes == record.sizes

    def is_match(version: Version) -> bool:
        if has_same_sizes:
            has_same_scans = has_same_paths or is_compressed
        else:  # The sizes may be those of files that were still being copied.
            saved_at = datetime.fromisoformat(version.time).timestamp()
            has_same_scans = has_same_paths and _read_last_change_time(case, root) < saved_at
        return has_same_scans and _has_same_geometry(history, version, scan_set)

    history.bind_migrated_versions(Target(record.id, scan_set.id), is_match)


def _get_paths(entries: list[tuple[str | None, str, int | None]]) -> set[str]:
    return {path for _, path, _ in entries}


def _read_last_change_time(case: Case, root: Path) -> float:
    """Return when a scan file, or a directory between `root` and one, was last written or moved."""
    files = {path for _, scan in list_scans(case) for path in scan.list_files()}
    directories = {parent for path in files for parent in path.parents} - {root, *root.parents}
    statuses = [path.stat() for path in files | directories]
    return max((max(status.st_ctime, status.st_mtime) for status in statuses), default=float("inf"))


def _has_same_geometry(history: LabelHistory, version: Version, scan_set: ScanSet) -> bool:
    try:
        return scan_set.geometry in (None, read_geometry(history.get_file(version)))
    except NeuroSegError:  # The damaged file is reported when it is requested.
        return True
