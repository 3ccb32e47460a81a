"""The server's JSON for rounds, training runs and model versions, with the fields in use."""

from typing import Literal, TypedDict

type TrainedComponents = Literal["both", "classifier"]


class ScoringProgress(TypedDict):
    scored: int
    total: int


class Round(TypedDict):
    number: int
    model: str
    strategy: str
    cases: list[object] | None  # None while the cases are being selected
    closed: str | None  # a timestamp
    submitted: int
    approved: int
    reviewers: list[str]
    seconds: float
    correction_dice: float | None
    version: str | None  # of the model that was trained on the round


class PromotionCheck(TypedDict):
    """The comparison of a new model version with the version that was active."""

    outcome: Literal["passed", "failed", "undecided"]
    reason: str
    scores: dict[str, float]
    against: str | None  # the version that was active
    live_scores: dict[str, float]  # of that version


class TrainingRequest(TypedDict):
    model: str
    minutes: float | None
    parts: TrainedComponents | None  # None trains every component that the model has


class ExcludedCase(TypedDict):
    case: str
    reason: str


class TrainingRun(TypedDict):
    number: int
    request: TrainingRequest
    state: str
    progress: float
    messages: list[str]
    curves: list[list[dict[str, float]]]
    error: str | None
    verdict: PromotionCheck | None
    excluded_cases: list[ExcludedCase]
    warnings: list[str]


class RetrainingTrigger(TypedDict):
    every: int  # newly approved labels; 0 disables the trigger
    request: TrainingRequest


class ModelVersion(TypedDict):
    version: str
    live: bool  # whether it is the active version
    verdict: PromotionCheck | None


class LearningOverview(TypedDict):
    scoring: ScoringProgress | None
    round: Round | None  # the newest
    training: TrainingRun | None  # the newest
    automatic: list[RetrainingTrigger]
    versions: dict[str, list[ModelVersion]]  # by model name, oldest first
