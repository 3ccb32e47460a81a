"""Checking and correcting the alignment of sequences that share one 1 mm geometry."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

import numpy as np

from neuroseg.core.concurrency import thread_map
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry
from neuroseg.core.preprocessing_record import measure_rigid_transform
from neuroseg.core.resampling import crop_or_pad
from neuroseg.core.sequences import REFERENCE_ORDER, MRSequence
from neuroseg.preprocessing.checks import Check, ValidationContext
from neuroseg.preprocessing.coverage_check import SAMPLING_STRIDE, compute_interior_mask

_MIN_SHIFT_MM = 3  # Registered scans are often 2 mm apart.
_MAX_SHIFT_MM = 15
_WARNING_SCATTER_MM = 3
_MAX_SCATTER_MM = 5.5
_MIN_MUTUAL_INFORMATION = 0.03
_WARNING_ROTATION_DEGREES = 3
# In the training cases, scans of one head score above this, and scans of two heads below 1.05.
_MIN_EDGE_MATCH = 1.07
_MIRROR_TEST_THRESHOLD = (
    1.15  # A head is so symmetric that its mirror image can score 1.07 or more.
)
_MIRROR_MATCH_MARGIN = 0.05
_BIN_COUNT = 16
_SEARCH_STEPS = np.concatenate(
    [length * np.eye(3, dtype=int) for length in (1, -1, 3, -3)]
).tolist()
_REGISTRATION_REMEDY = "Check that both show the same head and register them"
# A shift leads from a point in the fixed image to the same point in the moving image.
Shift = tuple[int, ...]


@dataclass(frozen=True)
class Offset:
    """The estimated translation between two images, with measures of its reliability."""

    shift: Shift
    # This is the median distance of the octants' shifts from `shift`. A rotation increases it.
    scatter: float
    mutual_information: float  # It is in nats, after the shift, and near 0 for different heads.

    @property
    def is_plausible(self) -> bool:
        is_in_range = bool(np.linalg.norm(self.shift) <= _MAX_SHIFT_MM)
        return (
            is_in_range
            and self.scatter <= _MAX_SCATTER_MM
            and self.mutual_information >= _MIN_MUTUAL_INFORMATION
        )


def check_and_correct_alignment(
    images: dict[MRSequence, np.ndarray],
    masks: dict[MRSequence, np.ndarray],
    sources: Mapping[MRSequence, str],
    registered: Collection[MRSequence],
    geometry: Geometry,
    context: ValidationContext,
    register_mirror: Callable[[MRSequence, MRSequence], np.ndarray],
) -> None:
    """Verify the alignment of the `registered` sequences, and correct the others.

    A translation of an unregistered sequence is corrected in `images` and `masks` in place. Any
    other misalignment fails the check. `register_mirror(moving, fixed)` returns the mirror image of
    `moving`, registered to `fixed`.
    """
    reference, *moving_sequences = (sequence for sequence in REFERENCE_ORDER if sequence in images)
    record = context.preprocessing

    def compare_to_reference(sequence: MRSequence) -> tuple[np.ndarray, Offset | None]:
        # Exclude the boundary of a shared mask, which would match best at zero shift.
        interior_points = (
            SAMPLING_STRIDE
            * np.argwhere(compute_interior_mask(masks[reference] & masks[sequence])).T
        )
        if interior_points.shape[1] < 1000:
            raise NeuroSegError(
                f"{sources[sequence]} and {sources[reference]} hardly overlap. "
                f"{_REGISTRATION_REMEDY}."
            )
        if sequence in registered:
            return interior_points, None
        return interior_points, find_offset(images[reference], images[sequence], interior_points)

    points = {}
    for sequence, (interior_points, offset) in zip(
        moving_sequences, thread_map(compare_to_reference, moving_sequences), strict=True
    ):
        points[sequence] = interior_points
        if not offset:
            continue
        shift = np.array(offset.shift)
        if not offset.is_plausible:
            cause = f"{sources[sequence]} and {sources[reference]} are not aligned"
            context.report_failure(Check.ALIGNMENT, cause, _REGISTRATION_REMEDY)
            continue
        if offset.scatter > _WARNING_SCATTER_MM:
            context.warnings.append(
                f"{sequence.display_name} seems slightly rotated relative to "
                f"{reference.display_name}: parts of the brain lie about "
                f"{offset.scatter:.0f} mm apart."
            )
        if np.linalg.norm(shift) >= _MIN_SHIFT_MM:
            images[sequence] = _shift_array(images[sequence], shift)
            masks[sequence] = _shift_array(masks[sequence], shift)
            record.rigid_transforms[sequence] = np.eye(4)
            record.rigid_transforms[sequence][:3, 3] = -geometry.affine[:3, :3] @ shift
    registered_points = {
        sequence: points[sequence] for sequence in moving_sequences if sequence in registered
    }
    record.edge_matches = _compute_best_edge_matches(images, registered_points)
    for sequence in moving_sequences:
        edge_match = record.edge_matches.get(sequence, np.inf)
        is_mirrored = False
        if edge_match < _MIRROR_TEST_THRESHOLD:
            mirror_match = compute_edge_match(
                images[reference], register_mirror(sequence, reference), points[sequence]
            )
            is_mirrored = mirror_match > max(edge_match + _MIRROR_MATCH_MARGIN, _MIN_EDGE_MATCH)
        if is_mirrored:
            context.report_failure(
                Check.ALIGNMENT,
                f"{sources[sequence]} is a mirror image of {sources[reference]}: one of their "
                "headers has left and right exchanged",
                "Convert both again from DICOM",
            )
        elif edge_match < _MIN_EDGE_MATCH:
            context.report_failure(
                Check.ALIGNMENT,
                f"{sources[sequence]} and {sources[reference]} are not aligned by any rigid "
                "transform, as if they showed two heads",
                "Check that both are this patient's and not spoilt by motion",
            )
        transform = record.rigid_transforms.get(sequence, np.eye(4))
        distance_mm, degrees = map(round, measure_rigid_transform(transform, geometry))
        if distance_mm >= _MIN_SHIFT_MM or degrees >= _WARNING_ROTATION_DEGREES:
            rotation = f" and {degrees} degrees" if degrees else ""
            context.warnings.append(
                f"{sequence.display_name} lay {distance_mm} mm{rotation} from "
                f"{reference.display_name} and was moved onto it."
            )


def _compute_best_edge_matches(
    images: Mapping[MRSequence, np.ndarray], points: Mapping[MRSequence, np.ndarray]
) -> dict[MRSequence, float]:
    """Return the best edge match of each sequence in `points` with an aligned sequence.

    Every aligned sequence is tried, because a blurred T2 may match only FLAIR.
    """
    best_matches = dict.fromkeys(points, 0.0)
    aligned_sequences = [sequence for sequence in images if sequence not in points]
    for fixed_sequence in aligned_sequences:  # The list grows during the iteration.
        for sequence in [sequence for sequence in points if sequence not in aligned_sequences]:
            best_matches[sequence] = max(
                best_matches[sequence],
                compute_edge_match(images[fixed_sequence], images[sequence], points[sequence]),
            )
            if best_matches[sequence] >= _MIN_EDGE_MATCH:
                aligned_sequences.append(sequence)
    return best_matches


def compute_edge_match(fixed: np.ndarray, moving: np.ndarray, points: np.ndarray) -> float:
    """Return the agreement of gradient directions at `points`, relative to that at a 3 mm shift.

    The ventricles of any two brains overlap, but the cortical folds match only within one brain.
    """
    flat_indices = np.ravel_multi_index(tuple(points), fixed.shape)
    strides = _get_voxel_strides(fixed)[:, None]

    def compute_unit_gradients(image: np.ndarray, flat_indices: np.ndarray) -> np.ndarray:
        forward, backward = (
            image.ravel().take(flat_indices + sign * strides, mode="clip") for sign in (1, -1)
        )
        squared_magnitude = np.sum((forward - backward) ** 2, axis=0)
        return (forward - backward) / np.sqrt(
            squared_magnitude + 4 * np.median(squared_magnitude) + 1e-30
        )

    fixed_gradients = compute_unit_gradients(fixed, flat_indices)
    steps = [0, *(3 * strides.ravel()), *(-3 * strides.ravel())]
    unshifted_score, *shifted_scores = (
        np.mean(
            np.sum(fixed_gradients * compute_unit_gradients(moving, flat_indices + step), axis=0)
            ** 2
        )
        for step in steps
    )
    return float(unshifted_score / max(np.mean(shifted_scores), 1e-30))


def _get_voxel_strides(image: np.ndarray) -> np.ndarray:
    return np.array([image.shape[1] * image.shape[2], image.shape[2], 1])


def _shift_array(array: np.ndarray, shift: np.ndarray) -> np.ndarray:
    return crop_or_pad(array, shift, array.shape, array.dtype.type)


def find_offset(fixed: np.ndarray, moving: np.ndarray, points: np.ndarray) -> Offset:
    """Estimate the offset of `moving` from `fixed` at `points`, whose columns are voxel indices."""
    octants = (points > points.mean(axis=1, keepdims=True)).T @ [1, 2, 4]
    shift, mutual_information = _optimise_shift(fixed, moving, points[:, ::2], (0, 0, 0))
    octant_shifts = [
        _optimise_shift(fixed, moving, points[:, octants == octant], shift)[0]
        for octant in np.unique(octants)
    ]
    scatter = np.median(np.linalg.norm(np.subtract(octant_shifts, shift), axis=1))
    return Offset(shift, float(scatter), mutual_information)


def _optimise_shift(
    fixed: np.ndarray, moving: np.ndarray, points: np.ndarray, start: Shift
) -> tuple[Shift, float]:
    """Hill-climb from `start`, and return the best whole-voxel shift and its mutual information."""
    flat_indices = np.ravel_multi_index(tuple(points), fixed.shape)
    strides = _get_voxel_strides(fixed)
    fixed_values = fixed.ravel()[flat_indices]
    row_offsets = _to_bin_indices(fixed_values, np.percentile(fixed_values, 99)) * _BIN_COUNT
    upper_limit = np.percentile(moving.ravel()[flat_indices], 99)

    scores: dict[Shift, float] = {}

    def compute_mutual_information(shifts: list[Shift]) -> np.ndarray:
        values = moving.ravel().take(flat_indices + (shifts @ strides)[:, None], mode="clip")
        joint_indices = np.add(
            row_offsets, _BIN_COUNT**2 * np.arange(len(shifts), dtype=np.uint16)[:, None]
        )
        joint_indices += _to_bin_indices(values, upper_limit)
        # Exclude the background, which would favour shifts out of the brain.
        counts = np.bincount(joint_indices[values > 0], minlength=len(shifts) * _BIN_COUNT**2)
        joint = counts.reshape(-1, _BIN_COUNT, _BIN_COUNT)
        joint = joint / joint.sum((1, 2), keepdims=True).clip(1)
        return (
            _compute_entropy(joint.sum(1))
            + _compute_entropy(joint.sum(2))
            - _compute_entropy(joint)
        )

    while max(map(abs, start)) <= _MAX_SHIFT_MM:
        neighbours = [start, *map(tuple, np.add(start, _SEARCH_STEPS).tolist())]
        if unscored := [shift for shift in neighbours if shift not in scores]:
            scores |= zip(unscored, compute_mutual_information(unscored).tolist(), strict=True)
        best_shift = max(neighbours, key=scores.__getitem__)
        if best_shift == start:
            break
        start = best_shift
    return start, scores[start]


def _to_bin_indices(values: np.ndarray, upper_limit: float) -> np.ndarray:
    return np.minimum(values * float(_BIN_COUNT / max(upper_limit, 1e-6)), _BIN_COUNT - 1).astype(
        np.uint16
    )


def _compute_entropy(probabilities: np.ndarray) -> np.ndarray:
    """Return the entropy of each distribution along the first axis of `probabilities`."""
    return (
        -(probabilities * np.log(probabilities.clip(1e-30))).reshape(len(probabilities), -1).sum(1)
    )
