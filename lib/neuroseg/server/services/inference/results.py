"""Reading cached inference results."""

from pathlib import Path

import numpy as np
from pydantic import BaseModel, Field, TypeAdapter

from neuroseg.core.prediction import ANATOMY_MASK_FILE, GRAD_CAM_FILE, SEGMENTATION_FILE, Candidate
from neuroseg.core.sequences import MRSequence
from neuroseg.core.slice_scores import SliceScore
from neuroseg.server.services.inference.active_models import ActiveModels
from neuroseg.server.services.workspace import Workspace
from neuroseg.server.store.prediction_cache import get_probability_filename

_SLICE_SCORES = TypeAdapter(list[SliceScore])


class VoxelRuns(BaseModel):
    """The candidates' voxels, run-length encoded along `axis` and sorted by candidate."""

    axis: int
    start: list[int] = Field(description="i + I * (j + J * k), on a grid of I x J x K.")
    length: list[int]
    candidate: list[int]
    label: list[int]


class CandidateList(BaseModel):
    """The candidates of a result at one threshold, as the HTTP API returns them."""

    threshold: float
    classified: bool
    shape: list[int]
    affine: list[list[float]] = Field(description="From voxel indices to RAS millimetres.")
    candidates: list[Candidate]
    peaks: list[int] = Field(description="Each candidate's most probable voxel, indexed as `runs`.")
    runs: VoxelRuns


class ResultService:
    """Provides the files and candidates of a cached result, by its key."""

    def __init__(self, workspace: Workspace, models: ActiveModels) -> None:
        self._workspace = workspace
        self._cache = workspace.predictions
        self._models = models

    def get_segmentation_file(self, key: str) -> Path:
        return self._cache.get_file(key, SEGMENTATION_FILE)

    def get_anatomy_file(self, key: str) -> Path:
        return self._cache.get_file(key, ANATOMY_MASK_FILE)

    def get_grad_cam_file(self, key: str) -> Path:
        return self._cache.get_file(key, GRAD_CAM_FILE)

    def get_probability_file(self, key: str, region: str | None) -> Path:
        """Return the probability map of `region`, by default of the outermost region."""
        region = region or next(iter(self._cache.read_details(key)["regions"]), "")
        return self._cache.get_file(key, get_probability_filename(region))

    def get_slice_scores(self, key: str) -> list[SliceScore]:
        return _SLICE_SCORES.validate_python(self._cache.read_details(key).get("slices", []))

    def get_alignment(self, case_id: str) -> dict[MRSequence, list[list[float]]]:
        """Return the rigid transform of each sequence that a cached prediction registered."""
        case = self._workspace.get_case(case_id)
        record = self._workspace.find_cached_alignment(case, self._models.by_name.values())
        transforms = record.rigid_transforms
        return {sequence: transform.tolist() for sequence, transform in transforms.items()}

    def find_candidates(self, key: str, threshold: float, *, classify: bool) -> CandidateList:
        candidates, is_classified = self._workspace.candidates.find_candidates(
            key, threshold, classify
        )
        runs = candidates.runs
        geometry = candidates.geometry

        def flatten_indices(voxels: np.ndarray) -> list[int]:
            return np.ravel_multi_index(tuple(voxels.T), geometry.shape, order="F").tolist()

        # Validating every number would take longer than finding the candidates.
        return CandidateList.model_construct(
            threshold=threshold,
            classified=is_classified,
            shape=list(geometry.shape),
            affine=geometry.affine.tolist(),
            candidates=candidates.table,
            peaks=flatten_indices(candidates.peaks),
            runs=VoxelRuns.model_construct(
                axis=runs.axis,
                start=flatten_indices(runs.starts),
                length=runs.lengths.tolist(),
                candidate=runs.candidate_ids.tolist(),
                label=runs.labels.tolist(),
            ),
        )
