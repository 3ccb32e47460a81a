"""One label under review: its edit state, and the segmentation nodes that display it."""

from itertools import count
from typing import Any

import numpy as np

from NeuroSegLib.client.case_records import DecisionRecord, ReviewMetadata
from NeuroSegLib.client.inference_records import LabelDefinition
from NeuroSegLib.errors import UserError
from NeuroSegLib.images import Geometry, Image
from NeuroSegLib.review.candidates import CandidateFilters, CandidateSet
from NeuroSegLib.review.drafts import Draft
from NeuroSegLib.review.edit_state import LabelEditState
from NeuroSegLib.review.label_origin import LabelOrigin
from NeuroSegLib.review.review_state import ReviewState, encode_review_state
from NeuroSegLib.scene.segmentation import LabelSegmentation

_REJECTED_LABEL: LabelDefinition = {"value": 1, "name": "rejected", "colour": [150, 150, 255]}
_REVISION_COUNTER = count(1)  # All sessions share it, so their revisions are comparable.


class LabelEditSession:
    def __init__(self, scene: Any, case_name: str, geometry: Geometry, origin: LabelOrigin) -> None:
        self.geometry = geometry
        self.origin = origin
        self.edit_state = LabelEditState(geometry.voxel_count)
        self.segmentation = LabelSegmentation(
            scene, f"{case_name} {origin.scheme}", geometry, origin.label_definitions
        )
        self.rejected_segmentation = LabelSegmentation(
            scene, f"{case_name} rejected candidates", geometry, [_REJECTED_LABEL]
        )
        self.rejected_segmentation.node.SetHideFromEditors(True)
        self.revision = next(_REVISION_COUNTER)
        self.saved_revision = self.revision
        self.discarded_revision = self.revision
        self.scene_write_revision = 0  # Each write invalidates the Segment Editor's undo history.
        self.requested_threshold: float | None = None  # in the last request for candidates

    @property
    def has_candidates(self) -> bool:
        """Whether the label has a threshold, even one at which no candidate remains."""
        return self.edit_state.candidate_set.threshold is not None

    @property
    def is_modified(self) -> bool:
        """Whether the label has changed since it was loaded or saved."""
        self.collect_manual_edits()
        return self.revision > self.saved_revision

    @property
    def has_unsaved_changes(self) -> bool:
        """Whether the label has changes that are neither saved nor discarded."""
        return self.is_modified and self.revision > self.discarded_revision

    def load_label(self, initial_label: CandidateSet | Image) -> None:
        """Display `initial_label`, which does not count as a modification."""
        if isinstance(initial_label, CandidateSet):
            self.edit_state.set_candidates(initial_label)
        else:
            self.edit_state.apply_edits(initial_label.voxels)
        self._write_to_scene(changed_indices=None)

    def collect_manual_edits(self) -> None:
        """Copy the Segment Editor's changes from the scene to `edit_state`."""
        if self.segmentation.was_edited:
            self.edit_state.apply_edits(self.segmentation.read_label_map())
            self.revision = next(_REVISION_COUNTER)

    def set_candidates(self, candidate_set: CandidateSet) -> None:
        self.collect_manual_edits()
        self._commit_change(self.edit_state.set_candidates(candidate_set))

    def set_filters(self, filters: CandidateFilters) -> None:
        self.collect_manual_edits()
        self._commit_change(self.edit_state.set_filters(filters))

    def decide_candidates(self, candidate_indices: list[int], *, accept: bool) -> None:
        self.collect_manual_edits()
        self._commit_change(self.edit_state.decide_candidates(candidate_indices, accept=accept))

    def undo_decision(self) -> None:
        self.collect_manual_edits()
        self._commit_change(self.edit_state.undo_decision())

    def export_label(self) -> Image:
        """Return a copy of the displayed label. Raise UserError if it cannot be saved."""
        self.collect_manual_edits()
        if custom_segments := self.segmentation.read_custom_segments():
            names = ", ".join(f'"{label["name"]}"' for label in self.origin.label_definitions)
            raise UserError(
                f'The segment "{min(custom_segments)}" is none of {names}. Give it one of those '
                "names, or delete it."
            )
        if self.segmentation.node.GetParentTransformNode():
            raise UserError("The segmentation is under a transform. Harden or remove that first.")
        return Image(self.edit_state.label_map.copy(), self.geometry)

    def export_review_metadata(self) -> ReviewMetadata:
        """Return the review time, the threshold and the decision on each candidate."""
        candidate_set = self.edit_state.candidate_set
        decision_records = [
            DecisionRecord(
                id=candidate["id"],
                centroid=candidate["centroid"],
                volume_ml=candidate["volume_ml"],
                accepted=decision.is_kept,
                by=decision.source,
            )
            for candidate, decision in zip(
                candidate_set.candidates, self.edit_state.decisions, strict=True
            )
        ]
        return ReviewMetadata(
            seconds=round(self.origin.review_seconds, 1),
            threshold=candidate_set.threshold,
            decisions=decision_records,
        )

    def export_review_state(self) -> dict[str, Any] | None:
        """Return the encoded candidate review, or None if the label has no candidates."""
        if not (self.has_candidates and self.origin.inference_run):
            return None
        state = ReviewState(self.origin.inference_run, self.edit_state)
        return encode_review_state(state, self.origin.scan_set)

    def compute_burden_ml(self) -> dict[str, float]:
        """Return the labelled volume by body region, with that outside all candidates apart."""
        candidate_set = self.edit_state.candidate_set
        label_map = self.edit_state.label_map
        voxel_volume_ml = self.geometry.voxel_volume_ml
        is_labelled = label_map[candidate_set.voxel_indices] != 0
        cumulative_counts = np.concatenate([[0], is_labelled.cumsum()])
        labelled_counts = np.diff(cumulative_counts[candidate_set.voxel_counts.cumsum()], prepend=0)
        burden_ml: dict[str, float] = {}
        for candidate, voxel_count in zip(candidate_set.candidates, labelled_counts, strict=True):
            region = candidate["region"]
            burden_ml[region] = burden_ml.get(region, 0) + float(voxel_count) * voxel_volume_ml
        if manual_count := np.count_nonzero(label_map) - cumulative_counts[-1]:
            burden_ml["drawn by hand"] = float(manual_count) * voxel_volume_ml
        return burden_ml

    def create_draft(self) -> Draft:
        self.collect_manual_edits()
        state_metadata, arrays = self.edit_state.export_state()
        custom_segments = self.segmentation.read_custom_segments()
        for index, voxel_indices in enumerate(custom_segments.values()):
            arrays[f"other-{index}"] = voxel_indices
        metadata = {
            "ledger": state_metadata,
            "origin": self.origin.to_json(),
            "others": list(custom_segments),
            **self.geometry.to_json(),
        }
        return Draft(metadata, arrays, self.revision)

    def load_draft(self, draft: Draft) -> None:
        self.edit_state.import_state(draft.metadata["ledger"], draft.arrays)
        for index, name in enumerate(draft.metadata["others"]):
            self.segmentation.add_custom_segment(name, draft.arrays[f"other-{index}"])
        self._commit_change(changed_indices=None)

    def remove_nodes(self) -> None:
        self.segmentation.remove_node()
        self.rejected_segmentation.remove_node()

    def _commit_change(self, changed_indices: np.ndarray | None) -> None:
        self.revision = next(_REVISION_COUNTER)
        self._write_to_scene(changed_indices)

    def _write_to_scene(self, changed_indices: np.ndarray | None) -> None:
        self.segmentation.write_label_map(self.edit_state.label_map, changed_indices)
        self.rejected_segmentation.write_label_map(self.edit_state.rejected_mask, changed_indices)
        self.scene_write_revision = next(_REVISION_COUNTER)
