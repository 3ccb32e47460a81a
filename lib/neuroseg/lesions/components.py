"""Candidates at any threshold, from a sparse map of the voxels above a minimum probability.

Voxels are stored as runs along the axis with the finest spacing, so the cost depends on the size of
the tumours and not of the scan. Components are 6-connected, as `core.lesion.CONNECTIVITY` requires.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.bounding_box import (
    BoundingBox,
    create_box,
    create_full_box,
    get_box_shape,
    get_box_start,
)
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry
from neuroseg.core.label_schemes import LabelScheme
from neuroseg.core.prediction import PROBABILITY_THRESHOLD, Candidate
from neuroseg.core.volume import Volume
from neuroseg.lesions.shapes import compute_max_diameter, label_connected_components

THRESHOLD_PRESETS = (0.25, PROBABILITY_THRESHOLD, 0.75)
MAX_CANDIDATES = 100_000


class VoxelRuns(NamedTuple):
    """Run-length encoded voxels along `axis`, sorted by candidate id."""

    axis: int
    starts: np.ndarray  # The index of each run's first voxel.
    lengths: np.ndarray
    candidate_ids: np.ndarray
    labels: np.ndarray

    def to_voxel_indices(self) -> np.ndarray:
        voxels = self.starts.repeat(self.lengths, 0)
        voxels[:, self.axis] += _concatenate_ranges(self.lengths)
        return voxels

    def select_runs(self, selection: np.ndarray | slice) -> VoxelRuns:
        return VoxelRuns(self.axis, *(column[selection] for column in self[1:]))


@dataclass(frozen=True)
class Candidates:
    """The connected components at one threshold, with their measurements in `table`."""

    geometry: Geometry
    runs: VoxelRuns
    table: list[Candidate]
    peaks: np.ndarray  # Each candidate's most probable voxel, which it has at any threshold.

    def create_mask(self, candidate_id: int) -> Volume:
        """Return the binary mask of `candidate_id`, cropped to its bounding box."""
        run_slice = slice(
            *np.searchsorted(self.runs.candidate_ids, [candidate_id, candidate_id + 1])
        )
        voxels = self.runs.select_runs(run_slice).to_voxel_indices()
        box = create_box(voxels.min(0), voxels.max(0) + 1)
        array = np.zeros(get_box_shape(box), np.uint8)
        array[*(voxels - get_box_start(box)).T] = 1
        return Volume(array, self.geometry.crop(box))

    def labels(self, box: BoundingBox | None = None, accepted: bool = True) -> np.ndarray:
        """Return the label map of the accepted or rejected candidates, which `box` must contain."""
        box = box or create_full_box(self.geometry.shape)
        ids = [candidate.id for candidate in self.table if candidate.accepted == accepted]
        runs = self.runs.select_runs(np.isin(self.runs.candidate_ids, ids))
        array = np.zeros(get_box_shape(box), np.uint8, order="F")
        array[*(runs.to_voxel_indices() - get_box_start(box)).T] = runs.labels.repeat(runs.lengths)
        return array

    def find_overlapping_ids(self, mask: np.ndarray) -> set[int]:
        """Return the ids of the candidates that have a voxel in `mask`."""
        is_overlapping = mask[*self.runs.to_voxel_indices().T] != 0
        return set(
            np.unique(self.runs.candidate_ids.repeat(self.runs.lengths)[is_overlapping]).tolist()
        )

    def decided(self, ids: Collection[int], accepted: bool) -> Candidates:
        """Return a copy in which the candidates in `ids` have the decision `accepted`."""
        if unknown := set(ids) - {candidate.id for candidate in self.table}:
            raise NeuroSegError(f"There is no candidate {min(unknown)} at this threshold.")
        table = [
            replace(candidate, accepted=accepted) if candidate.id in ids else candidate
            for candidate in self.table
        ]
        return replace(self, table=table)


class SparseProbabilityMap:
    """The voxels above `min_threshold`, each with its probability and its label value."""

    def __init__(
        self,
        maps: Sequence[np.ndarray],
        scheme: LabelScheme,
        geometry: Geometry,
        body_regions: BodyRegions,
        min_threshold: float,
        box: BoundingBox | None = None,
    ) -> None:
        """`maps` has a probability map for each region of `scheme`, cropped to `box`."""
        check_threshold(min_threshold)
        self.geometry = geometry
        self.body_regions = body_regions
        self.min_threshold = min_threshold
        is_above = maps[0] > np.float32(min_threshold)
        order: Literal["C", "F"] = "F" if is_above.flags.f_contiguous else "C"
        indices = np.unravel_index(np.flatnonzero(is_above.ravel(order)), is_above.shape, order)
        self._axes = np.argsort(-geometry.spacing.round(3), kind="stable")
        # Each axis is padded by one, so that the keys of different rows are never adjacent.
        self._padded_shape = np.array(geometry.shape)[self._axes] + 1
        box_start = get_box_start(box or create_full_box(geometry.shape))
        keys = np.ravel_multi_index(
            [indices[axis] + box_start[axis] for axis in self._axes], tuple(self._padded_shape)
        )
        key_order = np.argsort(keys, kind="stable")
        labels = np.full(len(keys), scheme.labels[0].value, np.uint8)
        for label, probabilities in zip(scheme.labels[1:], maps[1:], strict=True):
            labels[probabilities[indices] > PROBABILITY_THRESHOLD] = label.value
        self._keys = keys[key_order]
        self._labels = labels[key_order]
        self._probabilities = maps[0][indices][key_order].astype(np.float32)
        self._continues_run = (np.diff(self._keys) == 1) & (self._labels[1:] == self._labels[:-1])

    def find_candidates(self, threshold: float) -> Candidates:
        """Return the components above `threshold`, which must be at least `min_threshold`."""
        check_threshold(threshold, self.min_threshold)
        is_above = self._probabilities > np.float32(threshold)
        is_run_boundary = np.ones(len(is_above) + 1, bool)
        is_run_boundary[1:-1] = ~(is_above[1:] & is_above[:-1] & self._continues_run)
        run_offsets = np.flatnonzero(is_above & is_run_boundary[:-1])
        lengths = np.flatnonzero(is_above & is_run_boundary[1:]) + 1 - run_offsets
        keys = self._keys[run_offsets]
        component_indices = self._label_runs(keys, keys + lengths)
        starts = np.empty((len(run_offsets), 3), int)
        starts[:, self._axes] = np.transpose(np.unravel_index(keys, tuple(self._padded_shape)))
        runs = VoxelRuns(
            int(self._axes[2]), starts, lengths, component_indices, self._labels[run_offsets]
        )
        if not len(run_offsets):
            return Candidates(self.geometry, runs, [], starts)
        if component_indices.max() >= MAX_CANDIDATES:
            raise NeuroSegError(
                f"a threshold of {threshold:g} gives more than {MAX_CANDIDATES:,} candidates. "
                "Raise it."
            )
        return self._measure_candidates(runs, self._probabilities[is_above])

    def _label_runs(self, start_keys: np.ndarray, stop_keys: np.ndarray) -> np.ndarray:
        """Return the connected component index of each run."""
        adjacent_runs = np.flatnonzero(start_keys[1:] == stop_keys[:-1])
        edge_sources, edge_targets = [adjacent_runs], [adjacent_runs + 1]
        for stride in self._padded_shape[2], self._padded_shape[2] * self._padded_shape[1]:
            first_neighbours = np.searchsorted(stop_keys, start_keys + stride, "right")
            neighbour_counts = np.searchsorted(start_keys, stop_keys + stride) - first_neighbours
            edge_sources.append(np.arange(len(start_keys)).repeat(neighbour_counts))
            edge_targets.append(
                first_neighbours.repeat(neighbour_counts) + _concatenate_ranges(neighbour_counts)
            )
        return label_connected_components(
            len(start_keys), np.concatenate(edge_sources), np.concatenate(edge_targets)
        )

    def _measure_candidates(self, runs: VoxelRuns, probabilities: np.ndarray) -> Candidates:
        """Measure and number the components, given the `probabilities` of the voxels of `runs`."""
        affine = self.geometry.affine
        component_indices = runs.candidate_ids
        run_offsets = runs.lengths.cumsum() - runs.lengths
        probability_sums = np.add.reduceat(probabilities, run_offsets, dtype=float)
        endpoints = np.stack([runs.starts @ affine[:3, :3].T + affine[:3, 3]] * 2, 1)
        endpoints[:, 1] += np.outer(runs.lengths - 1, affine[:3, runs.axis])
        voxel_counts = np.bincount(component_indices, runs.lengths)
        position_sums = [
            np.bincount(component_indices, midpoints * runs.lengths)
            for midpoints in endpoints.mean(1).T
        ]
        centroids = np.round(np.transpose(position_sums) / voxel_counts[:, None], 2)
        mean_probabilities = np.round(
            np.bincount(component_indices, probability_sums) / voxel_counts, 4
        )
        # Sort by size and then by RAS position, so that ids do not depend on storage order.
        component_order = np.lexsort([*centroids.T, -voxel_counts])
        ids = np.argsort(component_order)[component_indices] + 1
        order = np.argsort(ids, kind="stable")
        points = np.split(endpoints[order], np.flatnonzero(np.diff(ids[order])) + 1)
        voxel_mm = self.geometry.spacing.min()
        rows = zip(
            np.round(voxel_counts[component_order] * self.geometry.voxel_ml, 6).tolist(),
            (
                round(compute_max_diameter(component_points.reshape(-1, 3)) + float(voxel_mm), 2)
                for component_points in points
            ),
            map(tuple, centroids[component_order].tolist()),
            self.body_regions.get_region_names(centroids[component_order, 2]),
            mean_probabilities[component_order].tolist(),
            strict=True,
        )
        table = [Candidate(candidate_id, *row) for candidate_id, row in enumerate(rows, 1)]
        peak_runs = np.lexsort([-np.maximum.reduceat(probabilities, run_offsets), ids])
        peak_runs = peak_runs[np.searchsorted(ids[peak_runs], np.arange(len(table)) + 1)]
        peaks = runs.starts[peak_runs]
        peaks[:, runs.axis] += [
            probabilities[run_offsets[run] :][: runs.lengths[run]].argmax() for run in peak_runs
        ]
        return Candidates(
            self.geometry, runs._replace(candidate_ids=ids).select_runs(order), table, peaks
        )


def check_threshold(threshold: float, min_threshold: float = 0) -> None:
    if not (0 < threshold < 1 and threshold >= min_threshold):
        raise NeuroSegError(
            f"The threshold must lie between {min_threshold:g} and 1, not {threshold:g}."
        )


def _concatenate_ranges(lengths: np.ndarray) -> np.ndarray:
    """Return the concatenation of `range(length)` for each of `lengths`."""
    return np.arange(lengths.sum()) - (lengths.cumsum() - lengths).repeat(lengths)
