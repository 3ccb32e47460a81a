"""Matching labels to the cases that now hold their scans."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from neuroseg.server.label_versions import Version
from neuroseg.server.store.case_records import CaseRecord
from neuroseg.server.store.scan_sets import ScanSetRegistry


@dataclass(frozen=True)
class Claim:
    """The work that was done on one study under one case id."""

    case_id: str
    scan_set: str
    is_by_person: bool  # False if the study was only opened, segmented or given a label file
    first_ns: int
    last_ns: int

    @property
    def priority(self) -> tuple[bool, int]:
        return self.is_by_person, self.last_ns

    def can_follow(self, record: CaseRecord) -> bool:
        """Return whether the claim's scans may have moved to `record`.

        Files that existed before the claim's first version are a duplicate, not a moved study.
        """
        return not record.is_uploaded and record.changed_ns > self.first_ns


@dataclass(frozen=True)
class Match:
    """A displaced claim, and the case that now has its scans."""

    claim: Claim
    current_id: str  # the id under which the claim's scans are listed now


def list_claims(
    versions: Iterable[Version],
    binding_times_ns: Mapping[tuple[str, int], int],
    scan_sets: ScanSetRegistry,
) -> list[Claim]:
    """Return a claim for each study on which some of a case's `versions` were made."""
    claims: list[Claim] = []
    for version in versions:
        if not version.scan_set:
            continue
        time_ns = first_ns = binding_times_ns[version.case_id, version.number]
        is_by_person = version.is_by_person
        for earlier_claim in list(claims):
            if scan_sets.is_same_study(earlier_claim.scan_set, version.scan_set):
                claims.remove(earlier_claim)
                first_ns = min(first_ns, earlier_claim.first_ns)
                is_by_person |= earlier_claim.is_by_person
        claims.append(Claim(version.case_id, version.scan_set, is_by_person, first_ns, time_ns))
    return claims


def find_matches(
    displaced_claims: Iterable[Claim],
    hashed_cases: Iterable[tuple[CaseRecord, Claim | None]],
    scan_sets: ScanSetRegistry,
) -> Iterator[Match]:
    """Pair claims whose case lacks their scans with cases that have them, best claim first.

    Each item of `hashed_cases` is a record, with that case's claim on its present scans, if any.
    """
    cases_by_digest = defaultdict(list)
    for record, current_claim in hashed_cases:
        assert record.scan_set
        # A person's work on the current files is never displaced.
        if not (
            current_claim
            and current_claim.is_by_person
            and current_claim.last_ns > record.changed_ns
        ):
            for digest in scan_sets.get_digests(record.scan_set):
                cases_by_digest[digest].append((record, current_claim))
    matched_ids = set()
    for claim in sorted(displaced_claims, key=lambda claim: claim.priority, reverse=True):
        digests = sorted(scan_sets.get_digests(claim.scan_set))
        for record, current_claim in (
            pair for digest in digests for pair in cases_by_digest[digest]
        ):
            assert record.scan_set
            if (
                record.id not in matched_ids
                and claim.can_follow(record)
                and (current_claim is None or current_claim.priority < claim.priority)
                and scan_sets.is_same_study(claim.scan_set, record.scan_set)
            ):
                matched_ids.add(record.id)
                yield Match(claim, record.id)
                break
