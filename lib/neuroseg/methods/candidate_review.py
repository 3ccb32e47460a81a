"""A reviewer's decisions on the candidates of one case."""

import math
from dataclasses import dataclass, field

from neuroseg.core.prediction import Candidate
from neuroseg.models.directory import ModelDirectory

_MAX_CENTROID_DISTANCE_MM = 1


@dataclass(frozen=True)
class CandidateReview:
    """The model and threshold of the reviewed candidates, and the centroids of rejected ones."""

    model: ModelDirectory
    threshold: float | None = None
    rejected_centroids: list[tuple[float, float, float]] = field(default_factory=list)

    def is_rejected(self, candidate: Candidate) -> bool:
        return any(
            math.dist(candidate.centroid, centroid) < _MAX_CENTROID_DISTANCE_MM
            for centroid in self.rejected_centroids
        )
