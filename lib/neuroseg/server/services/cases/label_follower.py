"""Moving a case's id, and with it its labels, to the new location of its scans."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress

from neuroseg.server.label_versions import Target
from neuroseg.server.services.cases.case_index import CaseIndex
from neuroseg.server.services.cases.case_matching import Claim, Match, find_matches, list_claims
from neuroseg.server.services.review.history import LabelHistory
from neuroseg.server.store.scan_sets import ScanSetRegistry
from neuroseg.server.store.versions import VersionStore


class LabelFollower:
    """Relocates displaced claims: those whose case is missing, or now has another study."""

    def __init__(
        self,
        cases: CaseIndex,
        history: LabelHistory,
        versions: VersionStore,
        scan_sets: ScanSetRegistry,
    ) -> None:
        self._cases = cases
        self._history = history
        self._versions = versions
        self._scan_sets = scan_sets
        self._open_claims: dict[str, Claim] = {}

    def mark_opened(self, target: Target) -> None:
        """Keep the id with these scans until the server stops, since someone may be drawing."""
        with self._cases.lock:
            claim = self._open_claims.get(target.case_id)
            if not claim or claim.scan_set != target.scan_set:
                time_ns = self._versions.create_timestamp_ns()
                claim = Claim(
                    target.case_id,
                    target.scan_set,
                    is_by_person=False,
                    first_ns=time_ns,
                    last_ns=time_ns,
                )
                self._open_claims[target.case_id] = claim

    def is_used(self, case_id: str) -> bool:
        return case_id in self._open_claims or bool(self._history.get_versions(case_id))

    def is_displaced(self, case_id: str) -> bool:
        """Return whether the case is in use, and has none of the scans that it was used with."""
        with self._cases.lock:
            return self.is_used(case_id) and not self._split_claims(case_id)[0]

    def list_candidates(self, case_ids: Iterable[str]) -> list[str]:
        """Return those of `case_ids` that may hold the scans of a displaced claim."""
        with self._cases.lock:
            if not (claims := self._list_displaced_claims()):
                return []
            oldest = min(claims, key=lambda claim: claim.first_ns)
            records = self._cases.records.by_id
            present = self._cases.present
            return [key for key in case_ids if key in present and oldest.can_follow(records[key])]

    def relocate_labels(self) -> None:
        """Match displaced claims to their scans, among the cases that have been hashed."""
        # On a full disk the labels stay where they are, and stale.
        with self._cases.lock, suppress(sqlite3.OperationalError):
            records = self._cases.records.by_id
            hashed_cases = [
                (records[case_id], self._split_claims(case_id)[0])
                for case_id in self.list_candidates(self._cases.present)
                if records[case_id].scan_set
            ]
            current_id_by_id: dict[str, str] = {}
            for match in list(
                find_matches(self._list_displaced_claims(), hashed_cases, self._scan_sets)
            ):
                claim = match.claim
                current_claim = self._split_claims(claim.case_id)[0]
                has_priority = not current_claim or claim.is_by_person > current_claim.is_by_person
                if has_priority and claim.case_id not in current_id_by_id:
                    current_id_by_id[claim.case_id] = match.current_id
                elif claim.is_by_person:
                    self._copy_versions(match)
            if current_id_by_id:
                self._reassign_ids(current_id_by_id)

    def _reassign_ids(self, current_id_by_id: dict[str, str]) -> None:
        previous_cases = self._cases.discovered
        self._cases.reassign_ids(current_id_by_id, set(self._history.list_case_ids()))
        for case_id, case in self._cases.discovered.items():
            scan_set = self._cases.records.by_id[case_id].scan_set
            if scan_set and previous_cases.get(case_id) is not case:
                self._history.set_present_scans(case_id, scan_set)

    def _copy_versions(self, match: Match) -> None:
        """Copy the claim's versions to the matched case, since its id has labels of two studies."""
        versions = [
            version
            for version in self._history.get_versions(match.claim.case_id)
            if version.scan_set
            and self._scan_sets.is_same_study(version.scan_set, match.claim.scan_set)
        ]
        self._history.copy_versions(versions, match.current_id)

    def _list_displaced_claims(self) -> list[Claim]:
        records = self._cases.records.by_id
        present = self._cases.present
        used_ids = {*self._history.list_case_ids(), *self._open_claims}
        suspect_ids = (used_ids - present.keys()) | self._history.list_stale_case_ids()
        suspect_ids |= {
            case_id
            for case_id, claim in self._open_claims.items()
            if case_id in present and records[case_id].scan_set != claim.scan_set
        }
        return [claim for key in sorted(suspect_ids) for claim in self._split_claims(key)[1]]

    def _split_claims(self, case_id: str) -> tuple[Claim | None, list[Claim]]:
        """Return the case's claim on the study that it holds, and its displaced claims."""
        versions = self._history.get_versions(case_id)
        claims = list_claims(versions, self._versions.binding_times_ns, self._scan_sets)
        if (open_claim := self._open_claims.get(case_id)) and not any(
            self._scan_sets.is_same_study(claim.scan_set, open_claim.scan_set) for claim in claims
        ):
            claims.append(open_claim)
        if case_id not in self._cases.present:
            return None, claims if case_id in self._cases.records.by_id else []
        if not (scan_set := self._cases.records.by_id[case_id].scan_set):
            return None, []  # Nothing is known until it has been hashed.
        matching_claims = [
            claim for claim in claims if self._scan_sets.is_same_study(claim.scan_set, scan_set)
        ]
        current_claim = max(matching_claims, key=lambda claim: claim.priority, default=None)
        return current_claim, [claim for claim in claims if claim not in matching_claims]
