"""The label under review, as candidates, decisions on them, and manual edits.

Decisions and edits are recorded per voxel, because the contours and ids of candidates change
with the threshold. A voxel shows its manual edit if it has one, and otherwise the label of its
candidate if that candidate is kept.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from NeuroSegLib.client.inference_records import Candidate
from NeuroSegLib.images import find_differing_indices, find_nonzero_indices
from NeuroSegLib.review.candidates import CandidateDecision, CandidateFilters, CandidateSet

# These are the bit flags of a voxel. `_PEAK` marks a voxel that was a candidate's peak at the time
# of any decision. When candidates merge at a lower threshold, the peaks identify the originals.
_ACCEPTED = 1
_REJECTED = 2
_PEAK = 4
_MAX_UNDO_STEPS = 200


class _UndoStep(NamedTuple):
    flagged_indices: np.ndarray
    previous_flags: np.ndarray
    cleared_edit_indices: np.ndarray  # the manual edits that a rejection removed
    cleared_edit_labels: np.ndarray


class LabelEditState:
    """Each method that changes the label returns the indices of the voxels that may differ."""

    def __init__(self, voxel_count: int) -> None:
        self.candidate_set = CandidateSet()
        self.filters = CandidateFilters()
        self.decisions: list[CandidateDecision] = []
        # These arrays cover the whole image, but only the pages that are written use memory.
        self.label_map = np.zeros(voxel_count, np.uint8)
        self.rejected_mask = np.zeros(voxel_count, np.uint8)
        self._unedited_label_map = np.zeros(voxel_count, np.uint8)
        self._flags = np.zeros(voxel_count, np.uint8)
        self._is_edited = np.zeros(voxel_count, bool)
        self._undo_steps: list[_UndoStep] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_steps)

    def set_candidates(self, candidate_set: CandidateSet) -> np.ndarray:
        """Replace the candidates. An accepted one that `candidate_set` lacks keeps its contour."""
        previous_set = self.candidate_set
        accepted_indices = [
            index
            for index, decision in enumerate(self.decisions)
            if decision.is_kept and decision.source == "reviewer"
        ]
        if accepted_indices:
            peaks = previous_set.peak_indices
            is_peak = np.isin(candidate_set.voxel_indices, peaks[accepted_indices], kind="table")
            retained_peaks = candidate_set.voxel_indices[is_peak]
            lost_indices = [
                index for index in accepted_indices if peaks[index] not in retained_peaks
            ]
            candidate_set = candidate_set.with_candidates_from(previous_set, lost_indices)
        previous_voxels = previous_set.voxel_indices
        self._unedited_label_map[previous_voxels] = 0
        self.rejected_mask[previous_voxels] = 0
        self.label_map[previous_voxels[~self._is_edited[previous_voxels]]] = 0
        self.candidate_set = candidate_set
        self._update_label_map()
        return np.concatenate([previous_voxels, candidate_set.voxel_indices])

    def set_filters(self, filters: CandidateFilters) -> np.ndarray:
        self.filters = filters
        return self._update_label_map()

    def decide_candidates(self, candidate_indices: Sequence[int], *, accept: bool) -> np.ndarray:
        """Accept or reject candidates. A rejection also removes what was painted inside them."""
        voxels = self.candidate_set.get_voxel_indices(candidate_indices)
        peaks = self.candidate_set.peak_indices
        flagged_indices = np.concatenate([voxels, peaks])
        cleared_indices = np.zeros(0, int)
        if not accept:
            cleared_indices = voxels[self._is_edited[voxels] & (self.label_map[voxels] != 0)]
        undo_step = _UndoStep(
            flagged_indices=flagged_indices,
            previous_flags=self._flags[flagged_indices],
            cleared_edit_indices=cleared_indices,
            cleared_edit_labels=self.label_map[cleared_indices],
        )
        self._undo_steps.append(undo_step)
        del self._undo_steps[:-_MAX_UNDO_STEPS]
        self._is_edited[cleared_indices] = False
        self.label_map[cleared_indices] = self._unedited_label_map[cleared_indices]
        self._flags[voxels] = (self._flags[voxels] & _PEAK) | (_ACCEPTED if accept else _REJECTED)
        self._flags[peaks] |= _PEAK
        return np.concatenate([cleared_indices, self._update_label_map()])

    def undo_decision(self) -> np.ndarray:
        """Undo the last decision, and keep the manual edits that were made after it."""
        step = self._undo_steps.pop()
        self._flags[step.flagged_indices] = step.previous_flags
        is_unedited = ~self._is_edited[step.cleared_edit_indices]
        self._is_edited[step.cleared_edit_indices] = True
        self.label_map[step.cleared_edit_indices[is_unedited]] = step.cleared_edit_labels[
            is_unedited
        ]
        return np.concatenate([step.cleared_edit_indices, self._update_label_map()])

    def apply_edits(self, edited_label_map: np.ndarray) -> np.ndarray:
        """Record each voxel where `edited_label_map` differs from `label_map` as a manual edit."""
        indices = find_differing_indices(
            np.ascontiguousarray(edited_label_map, np.uint8), self.label_map
        )
        self.label_map[indices] = edited_label_map[indices]
        self._is_edited[indices] = edited_label_map[indices] != self._unedited_label_map[indices]
        return indices

    def export_state(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        """Return the state without its undo steps, as JSON and as arrays that never change.

        The keys are part of the stored formats of local drafts and review states.
        """
        flagged_indices = find_nonzero_indices(self._flags)
        edited_indices = np.flatnonzero(self._is_edited)
        metadata = {
            "threshold": self.candidate_set.threshold,
            "rows": self.candidate_set.candidates,
            "filters": {
                "least_ml": self.filters.min_volume_ml,
                "classifier": self.filters.use_classifier,
            },
        }
        arrays = {
            "sizes": self.candidate_set.voxel_counts,
            "voxels": self.candidate_set.voxel_indices,
            "labels": self.candidate_set.voxel_labels,
            "marked": flagged_indices,
            "marks": self._flags[flagged_indices],
            "edited": edited_indices,
            "edits": self.label_map[edited_indices],
        }
        return metadata, arrays

    def import_state(self, metadata: dict[str, Any], arrays: dict[str, np.ndarray]) -> None:
        """Load the values that `export_state` returned into this empty state."""
        filters = metadata["filters"]
        self.filters = CandidateFilters(
            min_volume_ml=filters["least_ml"], use_classifier=filters["classifier"]
        )
        self._flags[arrays["marked"]] = arrays["marks"]
        self._is_edited[arrays["edited"]] = True
        self.label_map[arrays["edited"]] = arrays["edits"]
        candidate_set = CandidateSet(
            threshold=metadata["threshold"],
            candidates=metadata["rows"],
            voxel_counts=arrays["sizes"],
            voxel_indices=arrays["voxels"],
            voxel_labels=arrays["labels"],
        )
        self.set_candidates(candidate_set)

    def _update_label_map(self) -> np.ndarray:
        """Recompute `decisions`, and rewrite the voxels whose candidate label has changed."""
        voxels = self.candidate_set.voxel_indices
        flags = self._flags[voxels]
        self.decisions = self._compute_decisions(flags)
        is_candidate_kept = np.array([decision.is_kept for decision in self.decisions], bool)
        is_kept = is_candidate_kept.repeat(self.candidate_set.voxel_counts)
        is_kept &= (flags & _REJECTED) == 0
        labels = np.where(is_kept, self.candidate_set.voxel_labels, 0)
        is_outdated = labels != self._unedited_label_map[voxels]
        is_outdated |= (labels == 0) != self.rejected_mask[voxels]
        voxels = voxels[is_outdated]
        labels = labels[is_outdated]
        self._unedited_label_map[voxels] = labels
        self.rejected_mask[voxels] = labels == 0
        self.label_map[voxels] = np.where(self._is_edited[voxels], self.label_map[voxels], labels)
        return voxels

    def _compute_decisions(self, voxel_flags: np.ndarray) -> list[CandidateDecision]:
        """Decide each candidate from the flags at its own peak and at earlier peaks inside it."""
        candidate_set = self.candidate_set
        own_peak_flags = self._flags[candidate_set.peak_indices].tolist()
        flags_by_candidate = [{flags & ~_PEAK} for flags in own_peak_flags]
        peak_offsets = find_nonzero_indices(voxel_flags & _PEAK)
        owner_indices = np.searchsorted(
            candidate_set.voxel_counts.cumsum(), peak_offsets, side="right"
        )
        for index, flags in zip(
            owner_indices.tolist(), voxel_flags[peak_offsets].tolist(), strict=True
        ):
            flags_by_candidate[index].add(flags & ~_PEAK)
        return list(map(self._compute_decision, candidate_set.candidates, flags_by_candidate))

    def _compute_decision(self, candidate: Candidate, peak_flags: set[int]) -> CandidateDecision:
        if _ACCEPTED in peak_flags:
            return CandidateDecision(is_kept=True, source="reviewer")
        if peak_flags == {_REJECTED}:
            return CandidateDecision(is_kept=False, source="reviewer")
        if candidate["volume_ml"] < self.filters.min_volume_ml:
            return CandidateDecision(is_kept=False, source="size")
        if self.filters.use_classifier and not candidate["accepted"]:
            return CandidateDecision(is_kept=False, source="classifier")
        return CandidateDecision(is_kept=True, source="default")
