"""Strategies that rank scored cases for labelling."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.stats import rankdata

from neuroseg.active_learning.strategy_names import Strategy
from neuroseg.active_learning.uncertainty import UncertaintyScores

RANDOM_REASON = "Selected at random."
_MAX_Z_SCORE = 3  # Features are clipped, so that one outlier cannot dominate a distance.


class RankedCase(NamedTuple):
    """A case id, and the explanation of its rank that users see."""

    case: str
    reason: str


def rank_cases(
    strategy: Strategy,
    pool: Mapping[str, UncertaintyScores],
    labelled: Sequence[UncertaintyScores],
    count: int,
) -> list[RankedCase]:
    """Return the `count` cases of `pool` to label first.

    Ties, and all cases under `Strategy.RANDOM`, keep the order of `pool`.
    """
    cases = list(pool)
    pool_scores = list(pool.values())
    count = min(count, len(pool))
    if strategy is Strategy.RANDOM or not count:
        return [RankedCase(case, RANDOM_REASON) for case in cases[:count]]
    entropies = [scores.entropy for scores in pool_scores]
    disagreements = [scores.disagreement for scores in pool_scores]
    ranks = rankdata([entropies, disagreements], axis=1) / len(pool)
    # An empty prediction has no contour, so its entropy of 0 must not lower its rank.
    uncertainty = np.where(np.equal(disagreements, 1), 1, ranks.mean(0))
    if strategy is Strategy.UNCERTAINTY:
        order = np.argsort(-uncertainty, kind="stable")[:count]
        return [
            RankedCase(cases[index], _describe_uncertainty(pool_scores[index])) for index in order
        ]
    is_mixed = strategy is Strategy.MIXED
    weights = uncertainty if is_mixed else np.ones(len(pool))
    ranked_cases = []
    for index, quantile in _select_k_centres(pool_scores, labelled, weights, count):
        reason = f"Further from the labelled cases than {quantile:.0%} of the others."
        if is_mixed:
            reason = f"{_describe_uncertainty(pool_scores[index])} {reason}"
        ranked_cases.append(RankedCase(cases[index], reason))
    return ranked_cases


def _describe_uncertainty(scores: UncertaintyScores) -> str:
    if scores.disagreement == 1:
        return "The model finds nothing, or its predictions do not overlap."
    return (
        f"Its looks agree at Dice {1 - scores.disagreement:.2f}, and its contour is blurred "
        f"over {scores.entropy:.1f} mm."
    )


def _select_k_centres(
    pool: list[UncertaintyScores],
    labelled: Sequence[UncertaintyScores],
    weights: np.ndarray,
    count: int,
) -> list[tuple[int, float]]:
    """Greedily select the cases furthest from the `labelled` cases and from earlier selections.

    Return each one's index in `pool`, and the quantile of its distance from the `labelled` cases.
    """
    all_scores = [*pool, *labelled]
    points = np.zeros(
        (len(all_scores), max(len(scores.features) for scores in all_scores)), np.float32
    )
    for row, scores in zip(points, all_scores, strict=True):
        row[: len(scores.features)] = scores.features  # Empty if the scan was all air.
    points = ((points - points.mean(0)) / (points.std(0) + 1e-6)).clip(-_MAX_Z_SCORE, _MAX_Z_SCORE)
    points, labelled_points = points[: len(pool)], points[len(pool) :]
    squared_norms = (points**2).sum(1)

    def compute_min_distances(targets: np.ndarray) -> np.ndarray:
        return np.sqrt(
            (squared_norms + ((targets**2).sum(1) - 2 * points @ targets.T).min(1)).clip(0)
        )

    if len(labelled_points):
        initial_distances = compute_min_distances(labelled_points)
    else:
        initial_distances = np.sqrt(squared_norms)
    min_distances = initial_distances
    is_available = np.ones(len(pool), bool)
    selected = []
    for _ in range(count):
        index = int(np.where(is_available, min_distances * weights, -1).argmax())
        closer_count = int(np.count_nonzero(initial_distances < initial_distances[index]))
        selected.append((index, closer_count / max(1, len(pool) - 1)))
        is_available[index] = False
        min_distances = np.minimum(min_distances, compute_min_distances(points[index : index + 1]))
    return selected
