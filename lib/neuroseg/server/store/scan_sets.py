"""The identity of a case's scans, which follows from their content and never from their paths.

A scan has two digests. That of its files takes milliseconds, and settles nearly every comparison.
That of its voxels and geometry requires decoding; it recognises a scan that was compressed,
converted or given another header.
"""

import hashlib
import json
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from neuroseg.core.concurrency import thread_map
from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry
from neuroseg.datasets.case import Case
from neuroseg.io.image_source import ImageSource
from neuroseg.server.store.database import Database
from neuroseg.server.store.scan_files import list_scans, read_file_status

# Affines are hashed in steps of 1 µm. The offset keeps round values, such as 0.9375 mm, away from
# the boundary between two steps, where a converter's rounding error would change the digest.
_STEPS_PER_MM = 1000
_STEP_OFFSET = 0.37


@dataclass(frozen=True, eq=False)
class ScanSet:
    """The scans of a case at one time."""

    scans: list[tuple[str | None, str]]  # sequence and file digest, as `list_scans` orders them
    geometry: Geometry | None  # of the reference scan, unless that is ambiguous or unreadable

    @cached_property
    def id(self) -> str:
        return compute_json_digest(sorted(self.scans, key=str))

    @classmethod
    def read(cls, case: Case) -> Self:
        """Hash the scan files of `case`."""
        scans = list(list_scans(case))
        digests = thread_map(_compute_file_digest, (file for _, file in scans))
        geometry = None
        with suppress(NeuroSegError):
            geometry = case.get_reference_source().read_geometry()
        sequences = (sequence.value if sequence else None for sequence, _ in scans)
        return cls(list(zip(sequences, digests, strict=True)), geometry)

    @classmethod
    def from_json(cls, text: str) -> Self:
        content = json.loads(text)
        geometry = None
        if "shape" in content:
            geometry = Geometry(tuple(content["shape"]), np.array(content["affine"]))
        return cls([(sequence, digest) for sequence, digest in content["scans"]], geometry)

    def to_json(self) -> str:
        content: dict[str, Any] = {"scans": self.scans}
        if self.geometry:
            content["shape"] = list(map(int, self.geometry.shape))
            content["affine"] = self.geometry.affine.tolist()
        return json.dumps(content)


class ScanSetRegistry:
    """Stores scan sets, and compares them by id."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._serialised: dict[str, str] = dict(
            map(tuple, database.query("SELECT * FROM scan_sets"))
        )
        self._parsed: dict[str, ScanSet] = {}
        self._voxel_digests: dict[str, str] = dict(
            map(tuple, database.query("SELECT * FROM scans"))
        )

    def __contains__(self, scan_set_id: str) -> bool:
        return scan_set_id in self._serialised

    def get(self, scan_set_id: str) -> ScanSet:
        if scan_set_id not in self._parsed:
            self._parsed[scan_set_id] = ScanSet.from_json(self._serialised[scan_set_id])
        return self._parsed[scan_set_id]

    def add(self, scan_set: ScanSet) -> str:
        """Keep `scan_set` in memory, and return its id."""
        self._parsed[scan_set.id] = scan_set
        self._serialised[scan_set.id] = scan_set.to_json()
        return scan_set.id

    def write(self, scan_set_id: str) -> None:
        """Store a scan set, in the transaction of a row that refers to it."""
        sql = "INSERT OR IGNORE INTO scan_sets VALUES (?, ?)"
        self._database.query(sql, scan_set_id, self._serialised[scan_set_id])

    def get_digests(self, scan_set_id: str) -> set[str]:
        """Return each scan's voxel digest, or its file digest if it has not been decoded."""
        scans = self.get(scan_set_id).scans
        return {self._voxel_digests.get(digest, digest) for _, digest in scans if digest}

    def is_same_study(self, first_id: str, second_id: str) -> bool:
        """Return whether two sets differ at most by added or removed scans, not replaced ones."""
        if first_id == second_id:
            return True
        first = self.get_digests(first_id)
        second = self.get_digests(second_id)
        return bool(first and second) and (first <= second or second <= first)

    def are_interchangeable(self, first_id: str, second_id: str) -> bool:
        """Return whether a label that was drawn on one set is valid on the other."""
        if first_id == second_id:
            return True
        first = self.get(first_id).geometry
        second = self.get(second_id).geometry
        has_same_geometry = first is None or second is None or first == second
        return has_same_geometry and self.is_same_study(first_id, second_id)

    def is_decoded(self, scan_set_id: str) -> bool:
        return all(digest in self._voxel_digests for _, digest in self.get(scan_set_id).scans)

    def compute_voxel_digests(self, scan_set_id: str, case: Case, signature: str) -> None:
        """Compute the voxel digests of a set, from files of `case` that still have `signature`."""
        files = (file for _, file in list_scans(case))
        digests = {
            file_digest: _compute_voxel_digest(file)
            for (_, file_digest), file in zip(self.get(scan_set_id).scans, files, strict=False)
            if file_digest not in self._voxel_digests
        }
        if not digests or read_file_status(case).signature != signature:
            return
        # A scan that cannot be decoded is known by its files, until the next start.
        self._voxel_digests |= {key: digest or key for key, digest in digests.items()}
        with suppress(sqlite3.OperationalError), self._database.transaction():  # a full disk
            for row in filter(all, digests.items()):
                self._database.query("INSERT OR IGNORE INTO scans VALUES (?, ?)", *row)


def _compute_file_digest(file: ImageSource) -> str:
    """Return an empty string for a scan that is missing."""
    digest = file.compute_digest()
    if digest and file.channel is not None:
        return f"{digest}:{file.channel}"
    return digest or ""


def _compute_voxel_digest(file: ImageSource) -> str | None:
    try:
        image = file.read_image()
    except NeuroSegError:
        return None
    array = image.array if file.channel is None else image.array[..., file.channel, None]
    affine = np.floor(image.geometry.affine * _STEPS_PER_MM + _STEP_OFFSET).astype(int)
    digest = hashlib.sha256(json.dumps([array.shape, affine.tolist()]).encode())
    for channel in array.T:
        for plane in channel:  # One plane at a time bounds the memory.
            digest.update(np.ascontiguousarray(plane, "<f4"))
    return digest.hexdigest()
