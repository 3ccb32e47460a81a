"""The metadata of a review: its duration, and the decisions on candidates."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field


class _ClientModel(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class ReviewDecision(_ClientModel):
    """The acceptance or rejection of one candidate."""

    id: int = Field(gt=0, description="The candidate's id at the review's threshold.")
    centroid: tuple[float, float, float]
    volume_ml: float = Field(ge=0)
    accepted: bool
    by: Annotated[str, Field(pattern="^(reviewer|size|classifier|default)$")]


class ReviewState(_ClientModel):
    """What the Slicer extension needs to resume a candidate review. The server only stores it."""

    format_version: int = Field(ge=1)
    scan_set: str | None = Field(description="The id of the scans that were reviewed.")
    job: dict[str, Any] = Field(description="The request that gives `result` again.")
    result: dict[str, Any]
    metadata: dict[str, Any] = Field(description="The threshold, filters and candidate table.")
    arrays: dict[str, str] = Field(description="Encoded voxels of candidates, decisions and edits.")


class ReviewMetadata(_ClientModel):
    """The metadata that a client sends with a label version."""

    seconds: float | None = Field(default=None, ge=0, description="Time since the last save.")
    threshold: float | None = Field(default=None, gt=0, lt=1)
    decisions: list[ReviewDecision] = []
    review_state: ReviewState | None = None
