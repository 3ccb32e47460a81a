"""The input checks that a reviewer has overruled for the scans of a case."""

import threading
from collections.abc import Mapping
from typing import NamedTuple

from neuroseg.preprocessing.check_names import Check
from neuroseg.server.label_versions import Target
from neuroseg.server.store.database import Database, get_utc_timestamp
from neuroseg.server.store.scan_sets import ScanSetRegistry


class _Overrule(NamedTuple):
    scan_set: str
    check: Check
    warning: str


class OverruledChecks:
    """Stores overrules. Each applies to one exact set of scans, so an added scan is checked."""

    def __init__(self, database: Database, scan_sets: ScanSetRegistry) -> None:
        self._database = database
        self._scan_sets = scan_sets
        self._lock = threading.Lock()
        self._overrules: dict[str, list[_Overrule]] = {}
        for row in database.query("SELECT * FROM overruled_checks ORDER BY name"):
            overrule = _Overrule(row["scan_set"], Check(row["name"]), row["warning"])
            self._overrules.setdefault(row["case_id"], []).append(overrule)

    def get_warnings(self, target: Target) -> dict[Check, str]:
        """Return the warning of each check that is overruled for `target`."""
        return {
            overrule.check: overrule.warning
            for overrule in self._overrules.get(target.case_id, [])
            if self._scan_sets.get_digests(overrule.scan_set)
            == self._scan_sets.get_digests(target.scan_set)
        }

    def add(self, target: Target, warnings: Mapping[Check, str], author: str) -> None:
        with self._lock:
            existing_warnings = self.get_warnings(target)
            added = [
                _Overrule(target.scan_set, check, warning)
                for check, warning in warnings.items()
                if check not in existing_warnings
            ]
            if not added:
                return
            with self._database.transaction():
                self._scan_sets.write(target.scan_set)
                for overrule in added:
                    row = target.case_id, *overrule, author, get_utc_timestamp()
                    self._database.query(
                        "INSERT INTO overruled_checks VALUES (?, ?, ?, ?, ?, ?)", *row
                    )
            self._overrules[target.case_id] = [*self._overrules.get(target.case_id, []), *added]

    def withdraw(self, case_id: str) -> None:
        with self._lock:
            self._database.query("DELETE FROM overruled_checks WHERE case_id = ?", case_id)
            self._overrules.pop(case_id, None)
