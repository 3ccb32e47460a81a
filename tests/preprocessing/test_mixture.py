"""The GGMM and the GMM, with SciPy and scikit-learn as oracles."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import gennorm
from sklearn.mixture import GaussianMixture

from neuroseg import NeuroSegError
from neuroseg.core.sequences import MRSequence
from neuroseg.preprocessing.representations.catalogue import compute_representation
from neuroseg.preprocessing.representations.mixture import fit_mixture
from user_files import read_voxels, run_neuroseg


def sample_mixture(weights, means, scales, shapes, sample_count=300_000, seed=0):
    rng = np.random.default_rng(seed)
    components = zip(weights, means, scales, shapes, strict=True)
    return np.concatenate(
        [
            gennorm.rvs(shape, mean, scale, int(weight * sample_count), random_state=rng)
            for weight, mean, scale, shape in components
        ]
    )


def compute_log_likelihood(mixture, values):
    components = zip(mixture.weights, mixture.means, mixture.scales, mixture.shapes, strict=True)
    return np.log(
        sum(
            weight * gennorm.pdf(values, shape, mean, scale)
            for weight, mean, scale, shape in components
        )
    ).mean()


@pytest.mark.parametrize(
    "parameters",
    [
        ([0.3, 0.5, 0.2], [10, 25, 42], [2, 4, 6], [1.3, 2, 5]),
        # These classes overlap, and their scales are small.
        ([0.65, 0.35], [-0.004, 0.001], [0.002, 0.0015], [3, 1.5]),
    ],
)
def test_fit_recovers_known_parameters(parameters):
    values = sample_mixture(*parameters)
    fitted = fit_mixture(values, len(parameters[0]), tolerance=1e-9)
    assert fitted.weights == pytest.approx(parameters[0], abs=0.01)
    assert fitted.means == pytest.approx(parameters[1], abs=0.02 * min(parameters[2]))
    assert fitted.scales == pytest.approx(parameters[2], rel=0.03)
    assert fitted.shapes == pytest.approx(parameters[3], rel=0.05)
    assert fitted.history[-1] == pytest.approx(compute_log_likelihood(fitted, values), abs=1e-3)


@given(st.integers(0, 2**32), st.integers(2, 6), st.booleans(), st.booleans())
def test_likelihood_never_decreases_and_classes_are_sorted(seed, class_count, gaussian, quantised):
    rng = np.random.default_rng(seed)
    parameters = rng.dirichlet([2] * 3), *rng.uniform((0, 2, 0.6), (60, 15, 6), (3, 3)).T
    values = sample_mixture(*parameters, 2000, seed)
    values = values.round() if quantised else values
    fitted = fit_mixture(values, class_count, gaussian=gaussian)
    assert np.diff(fitted.history).min() > -1e-9
    assert np.diff(fitted.means).min() >= 0
    assert fitted.weights.sum() == pytest.approx(1)
    assert fit_mixture(values[::-1], class_count, gaussian=gaussian).history == fitted.history


def test_gaussian_fit_matches_scikit_learn():
    values = sample_mixture([0.2, 0.5, 0.3], [0, 6, 13], [2, 3, 4], [2, 2, 2], 30_000)
    fitted = fit_mixture(values, 3, gaussian=True, tolerance=1e-10)
    reference = GaussianMixture(3, tol=1e-10, max_iter=999, random_state=0).fit(values[:, None])
    order = reference.means_.ravel().argsort()
    assert fitted.shapes.tolist() == [2, 2, 2]
    assert fitted.weights == pytest.approx(reference.weights_[order], abs=1e-3)
    assert fitted.means == pytest.approx(reference.means_.ravel()[order], abs=0.01)
    assert fitted.scales**2 / 2 == pytest.approx(reference.covariances_.ravel()[order], rel=0.005)
    assert (
        np.mean(order[fitted.predict_classes(values)] == reference.predict(values[:, None])) > 0.999
    )


def test_likelihood_on_a_real_scan_is_at_least_that_of_scikit_learn(brats_study):
    scan = brats_study.volumes[MRSequence.T1C].array
    values = scan[scan > 0][::11].astype(float)
    reference = GaussianMixture(4, random_state=0).fit(values[:, None])
    assert compute_log_likelihood(fit_mixture(values, 4), values) >= reference.score(
        values[:, None]
    )


@pytest.mark.parametrize("values", [[1, 1, 1, 1], [0, 1, 2, 2], [0, 1, 2, 3, np.nan], []])
def test_values_that_cannot_be_fitted_are_rejected(values):
    with pytest.raises(NeuroSegError, match=r"too few|not finite"):
        fit_mixture(np.array(values, float), 3)


def test_represent_writes_classes_that_follow_any_sequence(phantom, phantom_directory, tmp_path):
    options = "--set", "sequence=flair", "--set", "classes=3"
    run_neuroseg("represent", "ggmm", phantom_directory, "-o", tmp_path / "map.nii.gz", *options)
    classes = read_voxels(tmp_path / "map.nii.gz")
    flair = phantom.study.volumes[MRSequence.FLAIR].array
    assert np.mean((classes > 0) == (flair > 0)) > 0.999
    assert np.diff([np.median(flair[classes == label]) for label in range(4)]).min() > 0
    with pytest.raises(NeuroSegError, match="classes"):
        compute_representation("ggmm", phantom.study, settings={"classes": 1})
