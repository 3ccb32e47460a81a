"""The candidates at one probability threshold, and the filters and decisions that apply to them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

import numpy as np

from NeuroSegLib.client.case_records import DecisionSource
from NeuroSegLib.client.inference_records import Candidate, CandidateList


class CandidateDecision(NamedTuple):
    is_kept: bool
    source: DecisionSource


@dataclass(frozen=True)
class CandidateFilters:
    min_volume_ml: float = 0
    use_classifier: bool = True


@dataclass(frozen=True)
class CandidateSet:
    """Candidates whose voxels are concatenated in `voxel_indices` and `voxel_labels`."""

    threshold: float | None = None  # None for a label that has no candidates
    candidates: list[Candidate] = field(default_factory=list)
    voxel_counts: np.ndarray = field(default_factory=lambda: np.zeros(0, int))
    voxel_indices: np.ndarray = field(default_factory=lambda: np.zeros(0, int))
    voxel_labels: np.ndarray = field(default_factory=lambda: np.zeros(0, np.uint8))

    @classmethod
    def from_response(cls, response: CandidateList) -> Self:
        """Decode the run-length encoded candidates in the server's `response`."""
        candidates: list[Candidate] = [
            {**candidate, "peak": peak}
            for candidate, peak in zip(response["candidates"], response["peaks"], strict=True)
        ]
        runs = response["runs"]
        run_lengths = np.array(runs["length"], int)
        run_offsets = run_lengths.cumsum() - run_lengths
        offsets_in_run = np.arange(run_lengths.sum()) - run_offsets.repeat(run_lengths)
        stride = int(np.prod(response["shape"][: runs["axis"]]))
        counts_by_id = np.bincount(
            np.array(runs["candidate"], int), weights=run_lengths, minlength=len(candidates) + 1
        )
        return cls(
            threshold=response["threshold"],
            candidates=candidates,
            voxel_counts=counts_by_id[1:].astype(int),
            voxel_indices=np.array(runs["start"], int).repeat(run_lengths)
            + offsets_in_run * stride,
            voxel_labels=np.array(runs["label"], np.uint8).repeat(run_lengths),
        )

    @property
    def peak_indices(self) -> np.ndarray:
        return np.array([candidate["peak"] for candidate in self.candidates], int)

    def get_voxel_indices(self, candidate_indices: Sequence[int]) -> np.ndarray:
        return self.voxel_indices[self._select_voxels(candidate_indices)]

    def with_candidates_from(self, source: "CandidateSet", candidate_indices: list[int]) -> Self:
        """Return a copy with the candidates of `source` at `candidate_indices` under new ids."""
        is_selected = source._select_voxels(candidate_indices)
        appended_candidates: list[Candidate] = [
            {**source.candidates[index], "id": new_id}
            for new_id, index in enumerate(candidate_indices, len(self.candidates) + 1)
        ]
        return replace(
            self,
            candidates=self.candidates + appended_candidates,
            voxel_counts=np.concatenate(
                [self.voxel_counts, source.voxel_counts[candidate_indices]]
            ),
            voxel_indices=np.concatenate([self.voxel_indices, source.voxel_indices[is_selected]]),
            voxel_labels=np.concatenate([self.voxel_labels, source.voxel_labels[is_selected]]),
        )

    def _select_voxels(self, candidate_indices: Sequence[int]) -> np.ndarray:
        """Return a mask over `voxel_indices` that selects the candidates at `candidate_indices`."""
        is_selected = np.isin(np.arange(len(self.candidates)), candidate_indices)
        return is_selected.repeat(self.voxel_counts)
