"""The server's JSON for accounts, cases and label versions. Only the fields in use are listed."""

from typing import Any, Literal, NotRequired, TypedDict

type SaveStatus = Literal["draft", "submitted", "approved"]
type ReviewOutcome = Literal["approved", "rejected"]
type DecisionSource = Literal["reviewer", "size", "classifier", "default"]
type Matrix = list[list[float]]


class User(TypedDict):
    username: str
    role: Literal["reader", "annotator", "reviewer", "admin"]


class LabelState(TypedDict):
    """The state of a case in one label scheme. The integers are version numbers."""

    status: str | None
    approved: int | None
    stale: int | None


class Case(TypedDict):
    id: str
    name: str  # differs from `id` after the case's directory is renamed
    scan_set: str | None  # identifies the scans; None in a `CasePage`
    skipped_checks: list[str]
    sequences: list[str]
    reference: str | None  # the sequence whose geometry the labels have
    labels: dict[str, LabelState]  # by label scheme
    problem: str | None  # a validation error
    reason: str | None  # why the case is in the worklist
    leased: bool


class CasePage(TypedDict):
    total: int
    cases: list[Case]


class WorklistEntry(TypedDict):
    id: str
    reason: str


class LabelVersion(TypedDict):
    number: int
    scheme: str
    status: str
    action: str
    author: str
    time: str
    model: str | None
    base: int | None
    comment: str
    origin: str
    warnings: list[str]
    scan_set: str | None
    is_stale: bool  # whether it was drawn on other scans than the case has now


class SaveRequest(TypedDict):
    """The form fields that accompany an uploaded label."""

    scheme: str
    base: int
    status: SaveStatus
    comment: NotRequired[str]
    scan_set: NotRequired[str | None]
    source: NotRequired[int | None]
    model: NotRequired[str | None]
    origin: NotRequired[Literal["manual"]]


class DecisionRecord(TypedDict):
    id: int
    centroid: list[float]
    volume_ml: float
    accepted: bool
    by: DecisionSource


class ReviewMetadata(TypedDict, total=False):
    """The review time and decisions that are stored with a version. The API calls it `effort`."""

    seconds: float | None
    threshold: float | None
    decisions: list[DecisionRecord]
    review_state: dict[str, Any] | None  # as `encode_review_state` returns it
