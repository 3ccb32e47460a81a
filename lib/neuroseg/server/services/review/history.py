"""Label history: the rules by which versions are added, and each case's label state."""

import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from operator import attrgetter
from pathlib import Path

from neuroseg.core.errors import ConflictError, NotFoundError
from neuroseg.core.label_map import LabelMap
from neuroseg.io.label_writer import encode_label_map
from neuroseg.server.label_versions import Action, LabelState, Lineage, Status, Target, Version
from neuroseg.server.notifier import Notifier
from neuroseg.server.review_metadata import ReviewMetadata
from neuroseg.server.store.database import get_utc_timestamp
from neuroseg.server.store.scan_sets import ScanSetRegistry
from neuroseg.server.store.versions import NewVersion, VersionStore, find_copied_version

LabelStates = Mapping[str, LabelState]  # by scheme


class SaveConflictError(ConflictError):
    """A save was based on an outdated version or scans. Its label is stored as `draft`."""

    def __init__(self, message: str, draft: Version, head: Version | None) -> None:
        super().__init__(message)
        self.draft = draft
        self.head = head


class StaleLabelError(ConflictError):
    """A version was drawn on other scans than its case has now."""

    def __init__(self, version: Version) -> None:
        super().__init__(
            f"Version {version.number} of case {version.case_id} was drawn on other scans than "
            "the case has now. A reviewer can confirm it for the present scans."
        )


class LabelHistory:
    """The append-only label versions of all cases, mirrored in memory."""

    def __init__(self, store: VersionStore, scan_sets: ScanSetRegistry) -> None:
        self._store = store
        self._scan_sets = scan_sets
        self._lock = threading.RLock()
        self._present_scan_sets: dict[str, str] = {}
        # The values of both are replaced, never mutated, so that readers need no lock.
        self._versions: dict[str, list[Version]] = {}
        self._states: dict[str, LabelStates] = {}
        self._stale_case_ids: set[str] = set()
        self.changed = Notifier()
        for case_id, versions in store.read_versions().items():
            self._publish_versions(case_id, versions)

    @property
    def revision(self) -> int:
        """A counter that increases whenever a label state changes."""
        return self.changed.revision

    def list_case_ids(self) -> list[str]:
        """Return the cases that have versions, even if their scans are gone."""
        return list(self._versions)

    def list_stale_case_ids(self) -> set[str]:
        """Return the cases that have a stale version."""
        with self._lock:
            return set(self._stale_case_ids)

    def get_states(self, case_id: str) -> LabelStates:
        return self._states.get(case_id, {})

    def get_state(self, case_id: str, scheme: str) -> LabelState:
        return self.get_states(case_id).get(scheme, LabelState())

    def get_versions(self, case_id: str) -> list[Version]:
        return self._versions.get(case_id, [])

    def get_version(self, case_id: str, number: int) -> Version:
        versions = self.get_versions(case_id)
        if not 0 < number <= len(versions):
            raise NotFoundError(f"Case {case_id} has no version {number}.")
        return versions[number - 1]

    def get_valid_version(self, case_id: str, number: int) -> Version:
        """Return a version for use with the case's scans, or raise StaleLabelError."""
        version = self.get_version(case_id, number)
        if version.is_stale:
            raise StaleLabelError(version)
        return version

    def get_file(self, version: Version) -> Path:
        return self._store.get_file(version)

    def get_review_metadata(self, version: Version) -> ReviewMetadata:
        """Return the metadata of `version`. A copy has its source's, without the duration."""
        if review_metadata := self._store.read_review_metadata(version):
            return review_metadata
        if source := find_copied_version(version, self.get_versions(version.case_id)):
            return self.get_review_metadata(source).model_copy(update={"seconds": None})
        return ReviewMetadata()

    def set_present_scans(self, case_id: str, scan_set: str) -> None:
        """Mark each version of the case as stale or valid, given that it now has `scan_set`."""
        with self._lock:
            self._present_scan_sets[case_id] = scan_set
            versions = self.get_versions(case_id)
            if any(version.is_stale != self._is_stale(version) for version in versions):
                self._publish_versions(case_id, versions)

    def bind_migrated_versions(self, target: Target, is_match: Callable[[Version], bool]) -> None:
        """Record `target`'s scans on the versions without any for which `is_match` holds."""
        with self._lock:
            versions = self.get_versions(target.case_id)
            bound = {
                version.number: replace(version, scan_set=target.scan_set)
                for version in versions
                if not version.scan_set and is_match(version)
            }
            if bound:
                self._store.insert_bindings(bound.values())
                self._publish_versions(
                    target.case_id, [bound.get(version.number, version) for version in versions]
                )

    def save_label(
        self,
        target: Target,
        labels: LabelMap,
        status: Status,
        author: str,
        *,
        base: int | None,
        lineage: Lineage,
        comment: str = "",
        tag: str | None = None,
        action: Action = Action.SAVE,
        review_metadata: ReviewMetadata | None = None,
    ) -> Version:
        """Append `labels` as a new version, or raise `SaveConflictError`.

        `base` is the head that the author started from, or 0 if there was none. None skips that
        check.
        """
        digest = self._store.write_file(encode_label_map(labels.mark_reviewed()))
        version = _create_version(target, labels.scheme.name, digest, author, lineage)
        version = replace(
            version, status=status, action=action, base=base or None, comment=comment, tag=tag
        )
        return self._append_on_base(version, base, review_metadata)

    def add_prediction(
        self, target: Target, scheme: str, content: bytes, author: str, lineage: Lineage
    ) -> Version:
        """Append a prediction, unless it is identical to the case's latest one."""
        version = _create_version(target, scheme, self._store.write_file(content), author, lineage)
        with self._lock:
            last_prediction = self.get_state(target.case_id, scheme).prediction
            key = attrgetter("digest", "model", "warnings")
            if last_prediction and key(last_prediction) == key(version):
                return last_prediction
            return self._append_version(version)

    def restore_version(
        self, target: Target, number: int, status: Status, author: str, base: int | None
    ) -> Version:
        """Make an earlier version the newest again."""
        source = self.get_valid_version(target.case_id, number)
        return self._append_on_base(
            self._copy_version(source, target, status, Action.RESTORE, author), base
        )

    def review_version(
        self, target: Target, number: int, verdict: Status, author: str, comment: str = ""
    ) -> Version:
        """Approve or reject version `number`. Raise `ConflictError` if it has been superseded."""
        with self._lock:
            source = self.get_valid_version(target.case_id, number)
            state = self.get_state(target.case_id, source.scheme)
            reviewable = [state.head or state.prediction, state.submitted]
            if verdict is Status.REJECTED:
                reviewable.append(state.approved)
            if source not in reviewable:
                raise ConflictError(
                    f"Version {number} is not the one to review any more. Open the newest, "
                    "or restore this one first."
                )
            copy = self._copy_version(source, target, verdict, Action.REVIEW, author)
            return self._append_version(replace(copy, comment=comment))

    def confirm_version(
        self, target: Target, source: Version, labels: LabelMap, author: str, comment: str
    ) -> Version:
        """Add `labels`, the voxels of the stale version `source` on the present scans."""
        copy = self._copy_version(source, target, source.status, Action.CONFIRM, author)
        digest = self._store.write_file(encode_label_map(labels))
        return self._append_on_base(replace(copy, digest=digest, comment=comment), None)

    def copy_versions(self, sources: Iterable[Version], case_id: str) -> None:
        """Append versions of another case, whose scans `case_id` now has."""
        with self._lock:
            versions = self.get_versions(case_id)
            new_numbers: dict[int, int] = {}
            copies = []
            for number, source in enumerate(sources, len(versions) + 1):
                new_numbers[source.number] = number
                base = new_numbers.get(source.base or 0)
                copy = replace(source, case_id=case_id, number=number, base=base)
                copies.append(NewVersion(copy, self._store.read_review_metadata(source)))
            self._store.insert(copies)
            self._publish_versions(case_id, [*versions, *(copy.version for copy in copies)])

    def _copy_version(
        self, source: Version, target: Target, status: Status, action: Action, author: str
    ) -> Version:
        self.get_file(source)  # A damaged file is never given a new status.
        return replace(
            source,
            status=status,
            action=action,
            author=author,
            base=source.number,
            comment="",
            tag=None,
            scan_set=target.scan_set,
        )

    def _append_on_base(
        self, version: Version, base: int | None, review_metadata: ReviewMetadata | None = None
    ) -> Version:
        with self._lock:
            head = self.get_state(version.case_id, version.scheme).head
            if self._is_stale(version):
                draft = self._append_version(replace(version, status=Status.DRAFT), review_metadata)
                raise SaveConflictError(
                    f"The scans of case {version.case_id} have changed since you opened it. Your "
                    f"label is kept as draft {draft.number}, with the scans that it was drawn on. "
                    "Open the case again.",
                    draft,
                    head,
                )
            if head and base is not None and base != head.number:
                conflict = replace(version, status=Status.DRAFT, action=Action.CONFLICT)
                draft = self._append_version(conflict, review_metadata)
                raise SaveConflictError(
                    f"{head.author} has saved version {head.number} meanwhile. Your label is kept "
                    f"as draft {draft.number}: compare the two, then save on top of version "
                    f"{head.number}.",
                    draft,
                    head,
                )
            return self._append_version(version, review_metadata)

    def _append_version(
        self, version: Version, review_metadata: ReviewMetadata | None = None
    ) -> Version:
        versions = self.get_versions(version.case_id)
        version = replace(version, number=len(versions) + 1, time=get_utc_timestamp())
        self._store.insert([NewVersion(version, review_metadata)])
        self._publish_versions(version.case_id, [*versions, version])
        return self._versions[version.case_id][-1]

    def _is_stale(self, version: Version) -> bool:
        """Versions count as valid until the scans of their case have been verified."""
        present = self._present_scan_sets.get(version.case_id)
        if present is None:
            return False
        return not (
            version.scan_set and self._scan_sets.are_interchangeable(version.scan_set, present)
        )

    def _publish_versions(self, case_id: str, versions: list[Version]) -> None:
        versions = [
            replace(version, is_stale=not version.is_stale)
            if version.is_stale != self._is_stale(version)
            else version
            for version in versions
        ]
        self._stale_case_ids.discard(case_id)
        if any(version.is_stale for version in versions):
            self._stale_case_ids.add(case_id)
        self._versions[case_id] = versions
        self._states[case_id] = {
            scheme: LabelState.from_versions(
                version for version in versions if version.scheme == scheme
            )
            for scheme in dict.fromkeys(version.scheme for version in versions)
        }
        self.changed.notify()


def _create_version(
    target: Target, scheme: str, digest: str, author: str, lineage: Lineage
) -> Version:
    """Return a prediction that has no number or time yet."""
    return Version(
        case_id=target.case_id,
        number=0,
        scheme=scheme,
        status=Status.PREDICTION,
        action=Action.PREDICT,
        digest=digest,
        author=author,
        time="",
        model=lineage.model,
        origin=lineage.origin,
        warnings=lineage.warnings,
        scan_set=target.scan_set,
    )
