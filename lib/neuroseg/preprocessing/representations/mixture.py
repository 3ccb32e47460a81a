"""Mixtures of generalised Gaussians in one dimension, fitted by EM on a histogram.

A class has the density  shape / (2 scale Gamma(1 / shape)) exp(-(|x - mean| / scale)^shape).
With shape 2 it is a Gaussian of variance scale^2 / 2.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import digamma, gammaln, zeta

from neuroseg.core.errors import NeuroSegError

_BIN_COUNT = 2048
# This many values are binned at a time, so that temporaries stay in the CPU cache.
_CHUNK_SIZE = 2**16
_SHAPE_RANGE = 1, 10  # Below 1, a class would collapse onto one value of a quantised scan.
# These fractions of a Newton step are tried. With 0 among them, the likelihood cannot decrease.
_STEP_FRACTIONS = np.array([1, 0.25, 0])[:, None]
_MAX_K_MEANS_ITERATIONS = 50
_MAX_ITERATIONS = 500
_RANGE_QUANTILES = 0.001, 0.999
_EPSILON = 1e-12


@dataclass(frozen=True)
class Mixture:
    """A fitted mixture, whose classes are sorted by their means."""

    weights: np.ndarray
    means: np.ndarray
    scales: np.ndarray
    shapes: np.ndarray
    history: tuple[float, ...] = ()  # This is the mean log-likelihood after each iteration.

    def compute_log_densities(self, values: np.ndarray) -> np.ndarray:
        """Return the weighted log-density of `values`, with one row for each class."""
        distances = np.abs(values - self.means[:, None]) / self.scales[:, None]
        log_peaks = np.log(self.weights) + _compute_log_peak(self.scales, self.shapes)
        return log_peaks[:, None] - distances ** self.shapes[:, None]

    def predict_classes(self, values: np.ndarray) -> np.ndarray:
        """Return the index of the most probable class of each of `values`."""
        bins = _Bins.from_values(values)
        return (
            self.compute_log_densities(bins.centres)
            .argmax(0)
            .astype(np.uint8)[bins.to_indices(values)]
        )


@dataclass(frozen=True)
class _Bins:
    low: float
    width: float

    @classmethod
    def from_values(cls, values: np.ndarray) -> _Bins:
        low, high = (float(values.min()), float(values.max())) if values.size else (0, 0)
        if not np.isfinite(high - low):
            raise NeuroSegError("a mixture cannot be fitted to values that are not finite.")
        return cls(low, (high - low) / (_BIN_COUNT - 1) or 1)

    @property
    def centres(self) -> np.ndarray:
        return self.low + self.width * np.arange(_BIN_COUNT)

    def to_indices(self, values: np.ndarray) -> np.ndarray:
        return ((values - self.low) * (1 / self.width) + 0.5).astype(np.int32)


def fit_mixture(
    values: np.ndarray,
    class_count: int,
    *,
    gaussian: bool = False,
    tolerance: float = 1e-4,
) -> Mixture:
    """Fit a mixture of `class_count` classes to `values`, with shape 2 if `gaussian` is set.

    EM starts from k-means, and stops when the mean log-likelihood gains less than `tolerance`.
    """
    points, frequencies = _compute_histogram(values.ravel())
    if len(points) <= class_count:
        raise NeuroSegError(
            f"{len(points)} different values are too few for {class_count} classes."
        )
    quantiles = (np.arange(class_count) + 0.5) / class_count
    low, high = points[np.searchsorted(frequencies.cumsum(), _RANGE_QUANTILES)]
    # Either initialisation may converge to a local optimum, so both are run: classes of equal
    # counts, and classes of equal widths.
    initialisations = (
        np.searchsorted(frequencies.cumsum(), quantiles),
        points.searchsorted(low + (high - low) * quantiles),
    )
    mixtures = (
        _run_em(
            points,
            frequencies,
            _run_k_means(points, frequencies, initial_indices),
            gaussian,
            tolerance,
        )
        for initial_indices in initialisations
    )
    return max(mixtures, key=lambda mixture: mixture.history[-1])


def _run_em(
    points: np.ndarray,
    frequencies: np.ndarray,
    memberships: np.ndarray,
    gaussian: bool,
    tolerance: float,
) -> Mixture:
    # No class may be narrower than the quantisation step of the values.
    min_scale = float(np.median(np.diff(points)))
    mass = memberships * frequencies + _EPSILON
    class_count = len(memberships)
    means = mass @ points / mass.sum(1)
    shapes = np.full(class_count, 2.0)
    history: list[float] = []
    while len(history) < _MAX_ITERATIONS:
        weights = mass.sum(1)
        point_weights = mass / weights[:, None]
        mean_steps, shape_steps = _compute_newton_steps(
            points, point_weights, means, shapes, update_shapes=bool(history) and not gaussian
        )
        trial_means = means + _STEP_FRACTIONS * mean_steps
        trial_shapes = (shapes + _STEP_FRACTIONS * shape_steps).clip(*_SHAPE_RANGE)
        scores, scales = _compute_optimal_scales(
            points, point_weights, trial_means, trial_shapes, min_scale
        )
        best = scores.argmax(0), np.arange(class_count)
        means, shapes, scales = trial_means[best], trial_shapes[best], scales[best]
        updated = Mixture(weights, means, scales, shapes)
        log_densities = updated.compute_log_densities(points)
        max_log_density = log_densities.max(0)
        densities = np.exp(log_densities - max_log_density)
        total = densities.sum(0)
        mass = densities * (frequencies / total) + _EPSILON * frequencies
        log_likelihood = float(frequencies @ (max_log_density + np.log(total)))
        # The `_EPSILON` in `mass` can lower the likelihood of a class with a large shape.
        if len(history) > 1 and log_likelihood < history[-1]:
            break
        mixture = updated
        history.append(log_likelihood)
        if len(history) > 1 and history[-1] - history[-2] < tolerance:
            break
    order = mixture.means.argsort()
    return Mixture(
        weights=mixture.weights[order],
        means=mixture.means[order],
        scales=mixture.scales[order],
        shapes=mixture.shapes[order],
        history=tuple(history),
    )


def _compute_histogram(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    bins = _Bins.from_values(values)
    counts = np.zeros(_BIN_COUNT, int)
    for start in range(0, len(values), _CHUNK_SIZE):
        counts += np.bincount(
            bins.to_indices(values[start : start + _CHUNK_SIZE]), minlength=_BIN_COUNT
        )
    return bins.centres[counts > 0], counts[counts > 0] / max(1, len(values))


def _run_k_means(
    points: np.ndarray, frequencies: np.ndarray, initial_indices: np.ndarray
) -> np.ndarray:
    """Return a boolean matrix of which `points` belong to each class.

    `initial_indices` selects the points that are the initial centres.
    """
    class_count = len(initial_indices)
    ranks = np.arange(class_count)
    offsets = initial_indices - ranks  # This keeps the initial centres distinct.
    centres = points[np.maximum.accumulate(offsets.clip(0, len(points) - class_count)) + ranks]
    for _ in range(_MAX_K_MEANS_ITERATIONS):
        nearest = np.searchsorted((centres[1:] + centres[:-1]) / 2, points)
        sizes, sums = (
            np.bincount(nearest, weights, class_count)
            for weights in (frequencies, frequencies * points)
        )
        new_centres = np.divide(sums, sizes, out=centres.copy(), where=sizes > 0)
        if np.array_equal(new_centres, centres):
            break
        centres = new_centres
    return nearest == ranks[:, None]


def _compute_log_peak(scales: np.ndarray, shapes: np.ndarray) -> np.ndarray:
    return np.log(shapes / (2 * scales)) - gammaln(1 / shapes)


def _compute_optimal_scales(
    points: np.ndarray,
    point_weights: np.ndarray,
    means: np.ndarray,
    shapes: np.ndarray,
    min_scale: float,
) -> tuple[np.ndarray, np.ndarray]:
    """Return each class's expected log-density at its optimal scale, and that scale."""
    moments = (point_weights * np.abs(points - means[..., None]) ** shapes[..., None]).sum(-1)
    scales = np.maximum((shapes * moments) ** (1 / shapes), min_scale)
    return _compute_log_peak(scales, shapes) - moments / scales**shapes, scales


def _compute_newton_steps(
    points: np.ndarray,
    point_weights: np.ndarray,
    means: np.ndarray,
    shapes: np.ndarray,
    update_shapes: bool,
) -> tuple[np.ndarray, np.ndarray]:
    """Return the Newton steps of `means` and `shapes`, with each scale kept at its optimum."""
    offsets = points - means[:, None]
    distances = np.maximum(np.abs(offsets), 1e-6 * (points[-1] - points[0]))
    log_distances = np.log(distances)
    powers = point_weights * np.exp(log_distances * shapes[:, None])
    reweighted = powers / distances**2
    mean_steps = (reweighted * offsets).sum(1) / (reweighted.sum(1) * np.maximum(1, shapes - 1))
    if not update_shapes:
        return mean_steps, np.zeros_like(shapes)
    inverse = 1 / shapes
    moment = powers.sum(1)
    first_moment, second_moment = (
        (powers * term).sum(1) / moment for term in (log_distances, log_distances**2)
    )
    level = digamma(inverse) + np.log(shapes * moment)
    slope = inverse * (1 - first_moment + inverse * level)
    curvature = inverse**2 * (
        2 * first_moment - 1 + inverse * (1 - 2 * level - inverse * zeta(2, inverse))
    ) - inverse * (second_moment - first_moment**2)
    return mean_steps, (slope / (np.abs(curvature) + _EPSILON)).clip(-0.5, 0.5)
