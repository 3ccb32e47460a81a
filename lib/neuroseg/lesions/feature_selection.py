"""Feature selection and forest fitting, as in the neurofibroma paper."""

import numpy as np
from scipy.stats import rankdata
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_selection import RFE

from neuroseg.core.errors import NeuroSegError
from neuroseg.lesions.classifier import POOLED, sanitise_features
from neuroseg.lesions.forest import Forest

MAX_SELECTED_FEATURES = 10
_MAX_CORRELATION = 0.9
_MAX_EQUAL_FRACTION = 0.95  # A feature with this fraction of equal values counts as constant.
# The minimum numbers of examples of each class.
_MIN_POOLED_EXAMPLES = 5
_MIN_REGION_EXAMPLES = 30


class TooFewExamplesError(NeuroSegError):
    """There are too few positive or negative candidates to fit a forest."""


def fit_forests(
    features: np.ndarray, targets: np.ndarray, regions: np.ndarray
) -> dict[str, tuple[np.ndarray, Forest, np.ndarray]]:
    """Return each forest's feature columns, the forest, and its example counts by class."""
    negative_count, positive_count = np.bincount(targets, minlength=2)
    if min(negative_count, positive_count) < _MIN_POOLED_EXAMPLES:
        raise TooFewExamplesError(
            f"The model found {positive_count} true and {negative_count} false "
            "candidates in these cases. "
            f"A classifier needs {_MIN_POOLED_EXAMPLES} of each: add cases."
        )
    groups = {POOLED: np.ones(len(targets), bool)}
    for region in sorted(set(regions)):
        in_group = regions == region
        if (
            not in_group.all()
            and np.bincount(targets[in_group], minlength=2).min() >= _MIN_REGION_EXAMPLES
        ):
            groups[str(region)] = in_group
    fitted = {}
    for name, in_group in groups.items():
        group_features = sanitise_features(features[in_group])
        columns = select_features(group_features, targets[in_group])
        forest = Forest.from_estimator(
            _create_estimator().fit(group_features[:, columns], targets[in_group])
        )
        fitted[name] = columns, forest, np.bincount(targets[in_group])
    return fitted


def select_features(features: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Return the indices of the best `MAX_SELECTED_FEATURES` columns of `features`.

    Near-constant and correlated columns are removed before recursive feature elimination.
    """
    medians = np.median(features, axis=0)
    varying_columns = np.flatnonzero(
        np.isclose(features, medians, 1e-6, 1e-9).mean(0) < _MAX_EQUAL_FRACTION
    )
    spearman = np.abs(
        np.atleast_2d(np.corrcoef(rankdata(features[:, varying_columns], axis=0), rowvar=False))
    )
    uncorrelated: list[int] = []
    for index in range(len(varying_columns)):
        if not (spearman[index, uncorrelated] > _MAX_CORRELATION).any():
            uncorrelated.append(index)
    columns = varying_columns[uncorrelated]
    while len(columns) > MAX_SELECTED_FEATURES:  # Each round eliminates a third of the columns.
        target_count = max(MAX_SELECTED_FEATURES, len(columns) * 2 // 3)
        elimination = RFE(
            _create_estimator(), n_features_to_select=target_count, step=len(columns) - target_count
        )
        columns = columns[elimination.fit(features[:, columns], targets).support_]
    return columns


def _create_estimator() -> RandomForestClassifier:
    return RandomForestClassifier(min_samples_leaf=2, class_weight="balanced", random_state=0)
