"""Versions of a case's label, and the state that follows from them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum


class Status(StrEnum):
    """The review status of a label version."""

    PREDICTION = "prediction"
    DRAFT = "draft"
    SUBMITTED = "submitted"
    APPROVED = "approved"
    REJECTED = "rejected"


class Action(StrEnum):
    """The operation that added a version."""

    PREDICT = "predict"
    IMPORT = "adopt"
    SAVE = "save"
    CONFLICT = "conflict"  # A save on an outdated base is kept, but changes no state.
    REVIEW = "review"
    RESTORE = "restore"
    CONFIRM = "confirm"  # A reviewer has accepted a stale version for the present scans.


class Origin(StrEnum):
    """The source of a version's voxels."""

    MODEL = "model"  # a prediction that nobody has edited
    CORRECTED = "corrected"  # a prediction that a person has saved
    MANUAL = "manual"  # drawn from empty
    IMPORTED = "imported"  # a label file
    UNKNOWN = "unknown"  # The client did not say, or an earlier release did not record it.


@dataclass(frozen=True)
class Target:
    """The case that a new version is added to, with the scans that the version describes."""

    case_id: str
    scan_set: str


@dataclass(frozen=True)
class Lineage:
    """What a version inherits from the one that it was made from."""

    origin: Origin = Origin.UNKNOWN
    model: str | None = None
    warnings: tuple[str, ...] = ()

    def with_warnings(self, warnings: Iterable[str]) -> Lineage:
        return replace(self, warnings=tuple(dict.fromkeys([*self.warnings, *warnings])))


@dataclass(frozen=True, kw_only=True, slots=True)
class Version:
    """One immutable entry in a case's label history."""

    case_id: str
    number: int  # counts the case's versions from 1, over all schemes
    scheme: str
    status: Status
    action: Action
    digest: str  # the SHA-256 of its file
    author: str
    time: str
    model: str | None = None  # the model that made it, or whose prediction it started from
    base: int | None = None  # the version that it was made from
    comment: str = ""
    tag: str | None = None  # the tag that a MONAI Label client saved it with
    origin: Origin = Origin.UNKNOWN
    warnings: tuple[str, ...] = ()
    scan_set: str | None = None  # None if a workspace before format 4 left its scans uncertain
    is_stale: bool = False  # It was drawn on other scans than the case has now.

    @property
    def is_by_person(self) -> bool:
        return self.action not in (Action.PREDICT, Action.IMPORT)

    def get_edit_lineage(self) -> Lineage:
        """Return the lineage of a label that a person made from this version."""
        origin = Origin.CORRECTED if self.origin is Origin.MODEL else self.origin
        return Lineage(origin, self.model, self.warnings)


@dataclass(frozen=True)
class LabelState:
    """The state of a case in one label scheme. Only `stale` can be a stale version."""

    head: Version | None = None  # the newest by a person, on which a save must be based
    approvals: tuple[Version, ...] = ()  # that have not been withdrawn, oldest first
    submitted: Version | None = None  # waiting for review
    prediction: Version | None = None
    stale: Version | None = None  # waiting for a reviewer's confirmation

    @classmethod
    def from_versions(cls, versions: Iterable[Version]) -> LabelState:
        """Return the state after `versions` of one scheme, oldest first."""
        state = stale_state = cls()
        for version in versions:
            if version.is_stale:
                stale_state = stale_state._apply_version(version)
                continue
            state = state._apply_version(version)
            if version.action is Action.CONFIRM or version in (state.approved, state.submitted):
                stale_state = cls()  # It supersedes what was drawn on other scans.
        draft = stale_state.head if stale_state.status is Status.DRAFT else None
        stale = stale_state.approved or stale_state.submitted or draft
        return replace(state, stale=stale) if stale else state

    @property
    def approved(self) -> Version | None:
        return self.approvals[-1] if self.approvals else None

    @property
    def status(self) -> Status | None:
        """The case's status. A later draft or rejection does not hide a submission or approval."""
        version = self.submitted or self.approved or self.head or self.prediction
        return version.status if version else None

    def has_status(self, status: Status) -> bool:
        """Return whether the case belongs in the list of `status`. It can be in several."""
        versions = self.submitted, self.approved, self.head or self.prediction
        return any(version.status is status for version in versions if version)

    def _apply_version(self, version: Version) -> LabelState:
        if version.action is Action.CONFLICT:
            return self
        if version.status is Status.PREDICTION:
            return replace(self, prediction=version)
        state = replace(self, head=version)
        if version.status is Status.SUBMITTED:
            return replace(state, submitted=version)
        if version.status is Status.APPROVED:
            return replace(state, approvals=(*self.approvals, version), submitted=None)
        if version.status is Status.REJECTED:
            if self.approved and self.approved.number == version.base:
                # Earlier approvals of the same voxels are withdrawn with it.
                approvals = (other for other in self.approvals if other.digest != version.digest)
                return replace(state, approvals=tuple(approvals))
            return replace(state, submitted=None)
        return state
