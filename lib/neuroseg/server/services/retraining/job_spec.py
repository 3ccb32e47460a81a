"""The request, the job specification and the report of a training run."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from neuroseg.datasets.reviewed_case import ReviewedCase
from neuroseg.io.atomic_writes import write_atomically
from neuroseg.methods.candidate_review import CandidateReview
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.manifest import Identifier, Record
from neuroseg.training.exclusions import ExcludedCase

DEFAULT_MINUTES = 30
# Both are in the directory of a training run.
SCRATCH_DIRECTORY_NAME = "scratch"
_REPORT_FILENAME = "report.json"


class RetrainingRequest(Record):
    """A client's request for a training run. It names models and settings, never a path."""

    model: Annotated[Identifier, Field(max_length=100)]
    method: str | None = Field(None, description="To train from scratch, or a model of a new name.")
    parts: Literal["networks", "classifier", "both"] | None = Field(
        None, description="By default the networks, and the candidate classifier if there is one."
    )
    minutes: float | None = Field(None, gt=0, allow_inf_nan=False)
    epochs: int | None = Field(None, gt=0)
    preset: str = "default"
    settings: dict[str, Any] = Field({}, description="As `neuroseg train` takes them with --set.")

    @field_validator("settings")
    @classmethod
    def _reject_weights_path(cls, settings: dict[str, Any]) -> dict[str, Any]:
        if settings.get("weights", "none") not in ("imagenet", "none"):
            raise ValueError('weights takes "imagenet" or "none" here')
        return settings

    @property
    def all_settings(self) -> dict[str, Any]:
        """`settings` with the training budget, which defaults to `DEFAULT_MINUTES`."""
        settings = self.settings | self.model_dump(include={"minutes", "epochs"}, exclude_none=True)
        has_budget = "minutes" in settings or "epochs" in settings
        return settings if has_budget else settings | {"minutes": DEFAULT_MINUTES}


@dataclass(frozen=True)
class TrainingJobSpec:
    """The input of the training process."""

    request: RetrainingRequest
    cases: list[ReviewedCase]  # each with its approved label
    reviews: dict[str, CandidateReview]
    active_model: ModelDirectory | None
    device: str
    work_directory: Path
    output_directory: Path


class TrainingReport(Record):
    """The progress and the result that the training process writes for the server."""

    format_version: Literal[1] = 1
    progress: float = 0
    messages: list[str] = []
    curves: list[list[dict[str, float]]] = []  # the metrics of each epoch of each fold
    error: str | None = None
    verdict: dict[str, Any] | None = None
    excluded_cases: list[ExcludedCase] = []
    warnings: list[str] = []

    def with_excluded_cases(self, cases: Iterable[ExcludedCase]) -> TrainingReport:
        """Return a copy that lists `cases` too. A resumed run repeats them."""
        unique_cases = {(case.case, case.reason): case for case in (*self.excluded_cases, *cases)}
        return self.model_copy(update={"excluded_cases": list(unique_cases.values())})

    @classmethod
    def read(cls, work_directory: Path) -> TrainingReport:
        path = work_directory / _REPORT_FILENAME
        return cls.model_validate_json(path.read_bytes()) if path.exists() else cls()

    def write(self, work_directory: Path) -> None:
        write_atomically(work_directory / _REPORT_FILENAME, self.model_dump_json().encode())
