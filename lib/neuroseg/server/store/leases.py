"""Leasing cases, so that no two annotators are assigned the same one."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from neuroseg.server.store.database import Database

LEASE_SECONDS = 3600


class LeaseStore:
    """The leases and the skipped cases of each assignee, mirrored in memory."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        rows = database.query("SELECT case_id, holder, until FROM leases ORDER BY until")
        self._leases: dict[str, tuple[str | None, float]] = {
            row[0]: (row[1], row[2]) for row in rows
        }
        self._skipped = {tuple(row) for row in database.query("SELECT case_id, holder FROM skips")}

    def is_leased(self, case_id: str) -> bool:
        return self._leases.get(case_id, (None, 0))[1] > time.time()

    def is_available(self, case_id: str, assignee: str | None) -> bool:
        return not self.is_leased(case_id) and (case_id, assignee) not in self._skipped

    def acquire_lease(
        self, preferred_ids: Iterable[str], assignee: str | None, is_usable: Callable[[str], bool]
    ) -> str | None:
        """Lease the first usable and available case of `preferred_ids`, and return its id.

        If there is none, renew the oldest usable lease of `assignee`, or else return None.
        """
        with self._lock:
            available_ids = (
                case_id for case_id in preferred_ids if self.is_available(case_id, assignee)
            )
            assigned_ids = (
                case_id
                for case_id, lease in self._leases.items()
                if assignee and lease[0] == assignee
            )
            case_id = next(filter(is_usable, available_ids), None)
            if not case_id:
                case_id = next(filter(is_usable, assigned_ids), None)
            if case_id is not None:
                self._leases.pop(case_id, None)
                self._leases[case_id] = lease = assignee, time.time() + LEASE_SECONDS
                with suppress(sqlite3.OperationalError):  # A full disk must not stop reading.
                    self._database.query("REPLACE INTO leases VALUES (?, ?, ?)", case_id, *lease)
            return case_id

    def skip_case(self, case_id: str, assignee: str | None) -> None:
        """Release the lease of `assignee` on the case, and never assign it to them again."""
        with self._lock, self._database.transaction():
            if assignee:
                self._database.query("REPLACE INTO skips VALUES (?, ?)", case_id, assignee)
                self._skipped.add((case_id, assignee))
            if case_id in self._leases and self._leases[case_id][0] == assignee:
                self._database.query("DELETE FROM leases WHERE case_id = ?", case_id)
                del self._leases[case_id]
