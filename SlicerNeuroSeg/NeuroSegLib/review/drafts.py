"""Local drafts, which keep unsaved changes on this computer until the server has them."""

import hashlib
import json
import os
import threading
import time
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from NeuroSegLib.errors import UserError

FORMAT_VERSION = 2  # Format 1 lacks the origin's `scan_set`.
_METADATA_KEY = "facts"
_MAX_DISCARDED_DRAFTS = 20


class Draft(NamedTuple):
    metadata: dict[str, Any]
    arrays: dict[str, np.ndarray]
    revision: int  # orders the drafts of a case, which threads may write in any order


class DraftStore:
    """Stores at most one draft for each case of each server."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self.trash_directory = directory / "discarded"
        self._lock = threading.Lock()
        self._min_revision_by_path: dict[Path, int] = {}

    def has_draft(self, server_address: str, case_id: str) -> bool:
        return self._get_draft_path(server_address, case_id).exists()

    def list_case_ids(self, server_address: str) -> list[str]:
        """Return the ids of the server's cases that have a draft."""
        id_paths = (self._directory / _hash_name(server_address)).glob("*.case")
        return sorted(
            path.read_text("utf-8") for path in id_paths if path.with_suffix(".npz").exists()
        )

    def write_draft(self, server_address: str, case_id: str, draft: Draft) -> None:
        """Write `draft` atomically, unless a later revision was written, saved or discarded."""
        path = self._get_draft_path(server_address, case_id)
        metadata_json = json.dumps({"format_version": FORMAT_VERSION, **draft.metadata})
        arrays: dict[str, Any] = {
            _METADATA_KEY: np.frombuffer(metadata_json.encode(), np.uint8),
            **draft.arrays,
        }
        with self._lock:
            if draft.revision < self._min_revision_by_path.get(path, 0):
                return
            self._directory.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.parent.mkdir(exist_ok=True)
            path.with_suffix(".case").write_text(case_id, "utf-8")
            temporary_path = path.with_suffix(".partial")
            with temporary_path.open("wb") as file:
                np.savez(file, **arrays)
                file.flush()
                os.fsync(file.fileno())
            temporary_path.replace(path)
            self._min_revision_by_path[path] = draft.revision

    def read_draft(self, server_address: str, case_id: str) -> Draft:
        try:
            with np.load(self._get_draft_path(server_address, case_id)) as archive:
                arrays = dict(archive)
            metadata = json.loads(arrays.pop(_METADATA_KEY).tobytes())
        except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
            raise UserError("The local draft of this case is damaged.") from error
        if metadata["format_version"] > FORMAT_VERSION:
            raise UserError("The local draft of this case requires a newer NeuroSeg extension.")
        return Draft(metadata, arrays, revision=0)

    def delete_draft(self, server_address: str, case_id: str, saved_revision: int) -> None:
        """Delete the draft, unless it is later than the `saved_revision` on the server."""
        path = self._get_draft_path(server_address, case_id)
        with self._lock:
            if self._min_revision_by_path.get(path, 0) <= saved_revision:
                path.unlink(missing_ok=True)
                path.with_suffix(".case").unlink(missing_ok=True)
                self._min_revision_by_path[path] = saved_revision + 1

    def discard_draft(self, server_address: str, case_id: str) -> None:
        """Move the draft to `trash_directory`, from which a mistaken discard can be recovered."""
        path = self._get_draft_path(server_address, case_id)
        with self._lock:
            if path.exists():
                self._min_revision_by_path[path] = self._min_revision_by_path.get(path, 0) + 1
                self.trash_directory.mkdir(exist_ok=True)
                trash_name = f"{time.time_ns()}-{path.parent.name}-{path.name}"
                path.replace(self.trash_directory / trash_name)
                path.with_suffix(".case").unlink(missing_ok=True)
            discarded_paths = sorted(self.trash_directory.glob("*.npz"))
            for expired_path in discarded_paths[:-_MAX_DISCARDED_DRAFTS]:
                expired_path.unlink()

    def _get_draft_path(self, server_address: str, case_id: str) -> Path:
        return self._directory / _hash_name(server_address) / f"{_hash_name(case_id)}.npz"


def _hash_name(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:20]
