"""A fitted random forest as a table, since scikit-learn cannot load its earlier releases' trees."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

# Children are row indices, or -1 in a leaf. The score is the fraction of positive examples.
_NODE_DTYPE = np.dtype(
    [("left", "<i8"), ("right", "<i8"), ("feature", "<i8"), ("threshold", "<f8"), ("score", "<f8")]
)


@dataclass(frozen=True)
class Forest:
    """A binary random forest that needs only NumPy to predict."""

    nodes: np.ndarray  # The nodes of all trees, concatenated.

    @classmethod
    def from_trees(cls, states: Iterable[tuple[np.ndarray, np.ndarray]]) -> Self:
        """Create a forest from each tree's `nodes` and `values` arrays in scikit-learn's format."""
        tables = []
        start = 0
        for nodes, values in states:
            table = np.empty(len(nodes), _NODE_DTYPE)
            for side in "left", "right":
                children = nodes[f"{side}_child"]
                table[side] = np.where(children < 0, -1, children + start)
            table["feature"], table["threshold"] = nodes["feature"], nodes["threshold"]
            table["score"] = values[:, 0, 1] / values.sum((1, 2))
            tables.append(table)
            start += len(table)
        return cls(np.concatenate(tables))

    @classmethod
    def from_estimator(cls, estimator: Any) -> Self:
        states = (tree.tree_.__getstate__() for tree in estimator.estimators_)
        return cls.from_trees((state["nodes"], state["values"]) for state in states)

    def is_valid(self, feature_count: int) -> bool:
        """Return whether every path through the trees ends at a leaf with a valid score."""
        nodes = self.nodes
        if nodes.dtype != _NODE_DTYPE or nodes.ndim != 1 or not len(nodes):
            return False
        internal_nodes = np.flatnonzero(nodes["left"] >= 0)
        children = np.stack([nodes["left"][internal_nodes], nodes["right"][internal_nodes]])
        return bool(
            ((children > internal_nodes) & (children < len(nodes))).all()
            and np.isin(nodes["feature"][internal_nodes], range(feature_count)).all()
            and ((nodes["score"] >= 0) & (nodes["score"] <= 1)).all()
        )

    def predict_probabilities(self, features: np.ndarray) -> np.ndarray:
        """Return the mean score of the trees for each row of `features`."""
        left, right, feature, threshold, score = (
            self.nodes[name] for name in _NODE_DTYPE.fields or ()
        )
        features = features.astype(np.float32)  # Training also compares in single precision.
        roots = np.setdiff1d(np.arange(len(left)), [left, right])
        current_nodes = np.tile(roots, (len(features), 1))
        while (is_internal := left[current_nodes] >= 0).any():
            node = current_nodes[is_internal]
            goes_left = features[is_internal.nonzero()[0], feature[node]] <= threshold[node]
            current_nodes[is_internal] = np.where(goes_left, left[node], right[node])
        return score[current_nodes].mean(1)


def read_skops_forests(path: Path) -> dict[str, Forest]:
    """Read classifier format 1: a zip archive of arrays, and a schema that names them."""

    def get_state(entry: Any) -> Any:
        return entry["content"]["content"]

    with np.load(path) as archive:

        def read_tree_arrays(estimator: Any) -> tuple[np.ndarray, np.ndarray]:
            tree = get_state(get_state(estimator)["tree_"])
            return archive[tree["nodes"]["file"]], archive[tree["values"]["file"]]

        return {
            name: Forest.from_trees(
                map(read_tree_arrays, get_state(forest)["estimators_"]["content"])
            )
            for name, forest in json.loads(archive["schema.json"])["content"].items()
        }
