"""The redundancy between the channels of a representation."""

from itertools import combinations

import numpy as np

_BIN_COUNT = 64


def compute_channel_dependence(channels: np.ndarray) -> dict[str, float]:
    """Return the mean covariance and normalised mutual information over pairs of `channels`.

    Each row is a channel. The covariance is the absolute value for standardised channels.
    """
    std = channels.std(1, keepdims=True)
    z_scores = (channels - channels.mean(1, keepdims=True)) / np.where(std, std, 1)
    minimum, value_range = channels.min(1, keepdims=True), np.ptp(channels, axis=1, keepdims=True)
    bins = (
        ((channels - minimum) / np.where(value_range, value_range, 1) * _BIN_COUNT)
        .astype(int)
        .clip(max=_BIN_COUNT - 1)
    )
    pairs = list(combinations(range(len(channels)), 2))
    return {
        "covariance": float(
            np.mean([abs(np.mean(z_scores[first] * z_scores[second])) for first, second in pairs])
        ),
        "nmi": float(np.mean([_compute_nmi(bins[first], bins[second]) for first, second in pairs])),
    }


def _compute_nmi(first: np.ndarray, second: np.ndarray) -> float:
    """Return the mutual information divided by the mean of the two entropies."""
    entropy_sum = _compute_entropy(first) + _compute_entropy(second)
    return (
        2 * (1 - _compute_entropy(first * _BIN_COUNT + second) / entropy_sum) if entropy_sum else 1
    )


def _compute_entropy(bins: np.ndarray) -> float:
    counts = np.bincount(bins)
    probabilities = counts[counts > 0] / len(bins)
    return float(-probabilities @ np.log(probabilities))
