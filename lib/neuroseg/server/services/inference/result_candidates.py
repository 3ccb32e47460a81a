"""The candidates of cached predictions, at any threshold and without new inference."""

import threading
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from scipy.spatial import KDTree

from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.errors import ConflictError, NeuroSegError, prefix_errors_with_case
from neuroseg.core.prediction import PROBABILITY_THRESHOLD, Candidate
from neuroseg.core.preprocessing_record import PreprocessingRecord
from neuroseg.datasets.study_reader import read_case
from neuroseg.io.image_reader import read_volume
from neuroseg.lesions.components import Candidates, SparseProbabilityMap, check_threshold
from neuroseg.server.store.prediction_cache import PredictionCache, get_probability_filename

if TYPE_CHECKING:
    from neuroseg.lesions.classifier import CandidateClassifier

_DEFAULT_MIN_THRESHOLD = 0.1  # A lower threshold reads the probability maps again.
_MAX_LOADED_RESULTS = 4


@dataclass
class _LoadedResult:
    probability_map: SparseProbabilityMap
    default_candidates: list[Candidate]  # at the default threshold
    classifier: CandidateClassifier | None = None


class ResultCandidates:
    """Finds candidates in cached results, and keeps the most recently used results in memory."""

    def __init__(self, predictions: PredictionCache) -> None:
        self._predictions = predictions
        self._loaded_results: dict[str, _LoadedResult] = {}
        self._load_lock = threading.Lock()
        self._classifier_lock = threading.Lock()

    def find_candidates(
        self, key: str, threshold: float, classify: bool
    ) -> tuple[Candidates, bool]:
        """Return the candidates of result `key`, and whether a classifier has scored them."""
        check_threshold(threshold)
        entry = self._get_loaded_result(key, min(threshold, _DEFAULT_MIN_THRESHOLD))
        candidates = entry.probability_map.find_candidates(threshold)
        if not (classify and self._predictions.read_result(key)["candidates"]["classifier_ran"]):
            return candidates, False
        if threshold == PROBABILITY_THRESHOLD:
            table = _copy_decisions(candidates.table, entry.default_candidates)
            return replace(candidates, table=table), True
        with self._classifier_lock:
            entry.classifier = entry.classifier or self._create_classifier(key)
            return entry.classifier.classify(candidates), True

    def _get_loaded_result(self, key: str, min_threshold: float) -> _LoadedResult:
        with self._load_lock:
            entry = self._loaded_results.pop(key, None)
            if entry is None or entry.probability_map.min_threshold > min_threshold:
                entry = self._load_result(key, min_threshold)
            self._loaded_results = dict(
                [*self._loaded_results.items(), (key, entry)][-_MAX_LOADED_RESULTS:]
            )
            return entry

    def _load_result(self, key: str, min_threshold: float) -> _LoadedResult:
        result = self._predictions.read_result(key)
        model = self._predictions.get_request(key).model
        if not result.get("candidates"):
            raise NeuroSegError("This result marks no single tumour, so it has no candidates.")
        scheme = next(scheme for scheme in model.schemes if scheme.name == result["scheme"])
        volumes = [
            read_volume(self._predictions.get_file(key, get_probability_filename(region)))
            for region in scheme.regions
        ]
        details = self._predictions.read_details(key)
        regions = BodyRegions(*map(tuple, details["body_regions"]))
        arrays = [volume.array for volume in volumes]
        probability_map = SparseProbabilityMap(
            arrays, scheme, volumes[0].geometry, regions, min_threshold
        )
        return _LoadedResult(
            probability_map, [Candidate(*fields) for fields in details["candidates"]]
        )

    def _create_classifier(self, key: str) -> CandidateClassifier:
        request = self._predictions.get_request(key)
        case = request.case
        model = request.model
        if request.compute_key().digest != key:
            raise ConflictError("The scans have changed since this result. Run the model again.")
        record = PreprocessingRecord.from_result_transforms(self._predictions.read_result(key))
        study = record.align_study(read_case(case))
        with prefix_errors_with_case(case.name):
            classifier = model.judge(study)
        assert classifier
        return classifier


def _copy_decisions(table: list[Candidate], classified: list[Candidate]) -> list[Candidate]:
    """Return `table` with the score and the decision of each candidate's match in `classified`.

    Candidates are matched by centroid and volume, because the rounded affine in a file's header
    can change the ids of candidates of equal size.
    """
    if not table:
        return table
    _, match_indices = KDTree(_get_match_features(classified)).query(_get_match_features(table))
    matches = (classified[index] for index in match_indices)
    return [
        replace(candidate, score=match.score, accepted=match.accepted)
        for candidate, match in zip(table, matches, strict=True)
    ]


def _get_match_features(candidates: list[Candidate]) -> list[tuple[float, ...]]:
    return [(*candidate.centroid, 1000 * candidate.volume_ml) for candidate in candidates]
