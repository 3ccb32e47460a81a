"""Compare the GGMM with scikit-learn's GaussianMixture, on the brain voxels of real T1c scans."""

from pathlib import Path

import numpy as np
from scipy.special import logsumexp
from sklearn.mixture import GaussianMixture

from measuring import measure_median_seconds, measure_seconds, print_result
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.study_reader import read_case
from neuroseg.preprocessing.representations.mixture import fit_mixture
from real_cases import find_validation_cases

CLASS_COUNT = 4


def compare_fits(values: np.ndarray) -> tuple[float, float, float]:
    """Return the GGMM's fitting time, its speed-up, and its gain in mean log-likelihood."""
    baseline = GaussianMixture(CLASS_COUNT, random_state=0)
    baseline_seconds = measure_seconds(lambda: baseline.fit(values[:, None]))
    neuroseg_seconds = measure_median_seconds(lambda: fit_mixture(values, CLASS_COUNT))
    log_likelihood = logsumexp(
        fit_mixture(values, CLASS_COUNT).compute_log_densities(values), 0
    ).mean()
    return (
        neuroseg_seconds,
        baseline_seconds / neuroseg_seconds,
        log_likelihood - baseline.score(values[:, None]),
    )


def run(data_directory: Path, _: Path) -> None:
    scans = (
        read_case(case).volumes[MRSequence.T1C].array
        for case in find_validation_cases(data_directory)
    )
    intensities = [scan[scan > 0].astype(np.float32) for scan in scans]
    # Quantised intensities give a short histogram, so dithered copies are fitted too.
    rng = np.random.default_rng(0)
    dithered = [
        values + np.diff(np.unique(values)).min() * rng.random(len(values), np.float32)
        for values in intensities[:3]
    ]
    for name, samples in ("as stored", intensities), ("made continuous", dithered):
        seconds, ratios, gains = np.transpose(list(map(compare_fits, samples)))
        print_result(
            f"{len(samples)} scans {name}: the slowest fit", seconds.max(), "s", maximum=0.1
        )
        print_result(
            f"{name}, scikit-learn / NeuroSeg: lowest (median {np.median(ratios):.0f})",
            ratios.min(),
            "x",
            minimum=100,
        )
        print_result(f"{name}, least gain in mean log-likelihood", gains.min(), "", minimum=1e-9)
