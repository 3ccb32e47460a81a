"""Random forests that separate tumours from false positive candidates, one per body region."""

import io
import math
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal
from zipfile import BadZipFile

import numpy as np

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.prediction import Candidate
from neuroseg.core.sequences import MRSequence
from neuroseg.core.volume import SYNTHETIC_TAG, Volume
from neuroseg.io.atomic_writes import write_atomically
from neuroseg.lesions.components import Candidates
from neuroseg.lesions.forest import Forest, read_skops_forests
from neuroseg.lesions.radiomics import compute_candidate_features, list_feature_names
from neuroseg.models.directory import CLASSIFIER, ModelDirectory
from neuroseg.models.manifest import Record

POOLED = "pooled"  # The name of the forest for regions with too few examples.
_METADATA_FILE = f"{CLASSIFIER}.json"
_FORESTS_FILE = f"{CLASSIFIER}.npz"
_SKOPS_FILE = f"{CLASSIFIER}.skops"


class SizeLimits(Record):
    """The volumes beyond which a candidate is rejected or accepted without a forest."""

    reject_up_to_ml: float = 0
    accept_from_ml: float | None = None

    def decide_by_size(self, candidate: Candidate) -> bool | None:
        """Return whether `candidate` is accepted, or None if a forest must decide."""
        if candidate.volume_ml <= self.reject_up_to_ml:
            return False
        return True if candidate.volume_ml >= (self.accept_from_ml or math.inf) else None


class ClassifierMetadata(Record):
    """The content of classifier.json."""

    format_version: Literal[1, 2] = 2
    sequence: MRSequence | None  # None selects the scan that defines the output geometry.
    trained_on: Literal["scans", "phantoms"]
    limits: SizeLimits
    features: dict[str, list[str]]  # The feature names of each forest.
    examples: dict[str, tuple[int, int]]  # Each forest's negative and positive example counts.


@dataclass(frozen=True)
class ClassifierModel:
    """The trained forests by body region, and their metadata."""

    metadata: ClassifierMetadata
    forests: dict[str, Forest]

    @classmethod
    def load(cls, model_directory: ModelDirectory) -> ClassifierModel:
        if not model_directory.has_file(_METADATA_FILE):
            raise NeuroSegError(
                f"{model_directory.model_id} has no candidate classifier. "
                "Train one with: neuroseg train candidates"
            )
        try:
            metadata = ClassifierMetadata.model_validate_json(
                model_directory.get_verified_path(_METADATA_FILE).read_bytes()
            )
            if metadata.format_version == 1:
                forests = read_skops_forests(model_directory.get_verified_path(_SKOPS_FILE))
            else:
                with np.load(model_directory.get_verified_path(_FORESTS_FILE)) as tables:
                    forests = {name: Forest(table) for name, table in tables.items()}
            for region in {POOLED, *metadata.features}:
                features = metadata.features[region]
                unknown_features = set(features) - set(list_feature_names())
                if unknown_features or not forests[region].is_valid(len(features)):
                    raise ValueError
        except (BadZipFile, EOFError, TypeError, LookupError, ValueError, AttributeError) as error:
            raise NeuroSegError(
                f'The classifier in "{model_directory.path}" cannot be used '
                f"({type(error).__name__}). "
                "Train it again with this version."
            ) from error
        return cls(metadata, forests)

    def save(self, directory: Path) -> None:
        metadata = self.metadata.model_copy(update={"format_version": 2})
        write_atomically(directory / _METADATA_FILE, metadata.model_dump_json(indent=2).encode())
        tables = {name: forest.nodes for name, forest in self.forests.items()}
        content = io.BytesIO()
        np.savez(content, allow_pickle=False, **tables)
        write_atomically(directory / _FORESTS_FILE, content.getvalue())
        # A copy of a format 1 model still has it.
        (directory / _SKOPS_FILE).unlink(missing_ok=True)

    def bind_scan(self, scan: Volume) -> CandidateClassifier:
        """Return a classifier for the candidates in `scan`."""
        if self.metadata.trained_on == "phantoms" and SYNTHETIC_TAG not in scan.tags:
            raise NeuroSegError("this classifier was trained on phantoms, not for real scans.")
        return CandidateClassifier(self, scan, scan.compute_nonzero_statistics())


@dataclass(frozen=True)
class CandidateClassifier:
    """Applies a `ClassifierModel` to the candidates of one scan."""

    model: ClassifierModel
    scan: Volume
    intensity_statistics: tuple[float, float]
    # A cache of the scores, shared by all thresholds.
    _scores: dict[Candidate, float] = field(default_factory=dict)

    def classify(self, candidates: Candidates) -> Candidates:
        """Return `candidates` with each one accepted or rejected."""
        metadata = self.model.metadata
        # Ids depend on the threshold, so the cache is keyed by candidates without them.
        unscored = [
            candidate
            for candidate in candidates.table
            if metadata.limits.decide_by_size(candidate) is None
            and replace(candidate, id=0) not in self._scores
        ]
        forest_names = {
            candidate.id: candidate.region if candidate.region in metadata.features else POOLED
            for candidate in unscored
        }
        feature_names_by_id = {
            candidate_id: metadata.features[name] for candidate_id, name in forest_names.items()
        }
        features_by_id = compute_candidate_features(
            self.scan, candidates, feature_names_by_id, self.intensity_statistics
        )
        for name in set(forest_names.values()):
            group = [candidate for candidate in unscored if forest_names[candidate.id] == name]
            features = np.array([features_by_id[candidate.id] for candidate in group])
            scores = self.model.forests[name].predict_probabilities(sanitise_features(features))
            for candidate, score in zip(group, scores.round(3).tolist(), strict=True):
                self._scores[replace(candidate, id=0)] = score
        return replace(candidates, table=list(map(self._apply_decision, candidates.table)))

    def _apply_decision(self, candidate: Candidate) -> Candidate:
        if (accepted := self.model.metadata.limits.decide_by_size(candidate)) is not None:
            return replace(candidate, accepted=accepted)
        score = self._scores[replace(candidate, id=0)]
        return replace(candidate, score=score, accepted=score >= 0.5)


def sanitise_features(features: np.ndarray) -> np.ndarray:
    """Return `features` as finite values within the range of a forest's single precision."""
    return np.nan_to_num(features).clip(-1e30, 1e30)
