"""Finding the brain mask, and registering the sequences that are not already aligned."""

from collections.abc import Mapping

import numpy as np

from neuroseg.core.bounding_box import get_box_start
from neuroseg.core.concurrency import thread_map
from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.geometry import Geometry
from neuroseg.core.preprocessing_record import measure_rigid_transform
from neuroseg.core.resampling import crop_or_pad, resample
from neuroseg.core.sequences import REFERENCE_ORDER, MRSequence
from neuroseg.core.volume import Volume
from neuroseg.preprocessing.foreground import Foreground

ForegroundBySequence = Mapping[MRSequence, Foreground]
# The training cases share 0.69 or more. A rotation of one degree reduces that to 0.3.
_MIN_SHARED_EDGE_FRACTION = 0.55
_NEGLIGIBLE_MM = 0.3
_NEGLIGIBLE_DEGREES = 0.3
_MAX_MASK_MISMATCH_FRACTION = 0.005
_WHOLE_BRAIN_MM = 150


def find_brain(
    foregrounds: ForegroundBySequence, unstripped: list[MRSequence]
) -> tuple[MRSequence, Volume]:
    """Return the sequence that defines the brain mask, and that mask.

    The sequences in `unstripped` still include the skull.
    """
    if stripped := [
        sequence
        for sequence in REFERENCE_ORDER
        if sequence in foregrounds and sequence not in unstripped
    ]:
        return stripped[0], foregrounds[stripped[0]].mask_volume
    # T1 is preferred, because an enhancing tumour at the surface can be mistaken for scalp.
    if not (
        t1_sequences := [
            sequence for sequence in (MRSequence.T1, MRSequence.T1C) if sequence in foregrounds
        ]
    ):
        source_names = format_list(foreground.volume.source for foreground in foregrounds.values())
        raise NeuroSegError(
            f"the skull of {source_names} can be "
            "removed only with a T1 or T1c. Add one, or strip the skull first, as with SynthStrip."
        )
    from neuroseg.preprocessing.skull_stripping import extract_brain  # slow to import

    best_sequence = max(
        t1_sequences,
        key=lambda sequence: min(*foregrounds[sequence].field_of_view.extent, _WHOLE_BRAIN_MM),
    )
    return best_sequence, extract_brain(foregrounds[best_sequence])


def find_unregistered_sequences(
    foregrounds: ForegroundBySequence, fixed_sequence: MRSequence
) -> list[MRSequence]:
    """Return the stripped sequences whose brain mask differs from that of `fixed_sequence`."""
    moving_sequences = [sequence for sequence in foregrounds if sequence is not fixed_sequence]
    mask_matches = thread_map(
        lambda sequence: _has_same_mask(foregrounds[fixed_sequence], foregrounds[sequence]),
        moving_sequences,
    )
    return [
        sequence
        for sequence, has_same_mask in zip(moving_sequences, mask_matches, strict=True)
        if not has_same_mask
    ]


def compute_rigid_transforms(
    foregrounds: ForegroundBySequence,
    unregistered: list[MRSequence],
    fixed_sequence: MRSequence,
    brain_mask: Volume,
) -> dict[MRSequence, np.ndarray]:
    """Register the `unregistered` sequences, and return each transform to the reference scan.

    Negligible transforms are omitted.
    """
    if not unregistered:
        return {}
    shifts = {
        sequence: _find_exact_translation(foregrounds[fixed_sequence], foregrounds[sequence])
        for sequence in unregistered
    }
    to_fixed = dict.fromkeys(foregrounds, np.eye(4))
    to_fixed |= {sequence: shift for sequence, shift in shifts.items() if shift is not None}
    if remaining := [sequence for sequence in unregistered if shifts[sequence] is None]:
        from neuroseg.preprocessing.rigid_registration import RegistrationTarget  # slow to import

        target = RegistrationTarget(foregrounds[fixed_sequence], brain_mask)
        estimates = thread_map(
            target.estimate_transform, [foregrounds[sequence] for sequence in remaining]
        )
        to_fixed |= dict(zip(remaining, estimates, strict=True))
    fixed_to_reference = np.linalg.inv(
        next(to_fixed[sequence] for sequence in REFERENCE_ORDER if sequence in foregrounds)
    )
    transforms = {
        sequence: fixed_to_reference @ transform for sequence, transform in to_fixed.items()
    }
    return {
        sequence: transform
        for sequence, transform in transforms.items()
        if np.greater(
            measure_rigid_transform(transform, brain_mask.geometry),
            (_NEGLIGIBLE_MM, _NEGLIGIBLE_DEGREES),
        ).any()
    }


def register_mirror_image(
    foregrounds: ForegroundBySequence,
    brain_mask: Volume,
    geometry: Geometry,
    moving: MRSequence,
    fixed: MRSequence,
) -> np.ndarray:
    """Return `moving` with left and right exchanged, registered to `fixed`, in `geometry`."""
    from neuroseg.preprocessing.rigid_registration import RegistrationTarget  # slow to import

    mirror = np.diag([-1.0, 1, 1, 1])
    mirror[0, 3] = 2 * geometry.centre[0]
    mirrored = foregrounds[moving].apply_transform(mirror)
    transform = RegistrationTarget(foregrounds[fixed], brain_mask).estimate_transform(mirrored)
    return resample(mirrored.volume.apply_transform(transform), geometry)


def _find_exact_translation(fixed: Foreground, moving: Foreground) -> np.ndarray | None:
    """Return the translation from `moving` to `fixed` if their masks differ only by it, or None."""
    fixed_geometry, moving_geometry = fixed.volume.geometry, moving.volume.geometry
    if fixed.has_skull or not np.allclose(
        fixed_geometry.affine[:3, :3], moving_geometry.affine[:3, :3], atol=1e-4
    ):
        return None
    offset = np.rint(_compute_centroid(moving.mask) - _compute_centroid(fixed.mask)).astype(int)
    mismatch_count = np.count_nonzero(
        fixed.mask != crop_or_pad(moving.mask, offset, fixed_geometry.shape, bool)
    )
    if mismatch_count > _MAX_MASK_MISMATCH_FRACTION * np.count_nonzero(fixed.mask):
        return None
    shift = np.eye(4)
    shift[:3, 3] = fixed_geometry.affine[:3, 3] - moving_geometry.affine[:3] @ [*offset, 1]
    return shift


def _compute_centroid(mask: np.ndarray) -> np.ndarray:
    profiles = (mask.sum(axes, np.int32) for axes in ((1, 2), (0, 2), (0, 1)))
    return np.array([np.average(np.arange(len(profile)), weights=profile) for profile in profiles])


def _has_same_mask(first: Foreground, second: Foreground) -> bool:
    """Return whether `first` and `second` were skull-stripped with one mask in one position."""
    geometry = second.volume.geometry
    box = geometry.compute_covering_box(first.volume.geometry)
    if first.volume.geometry.crop(box) != geometry:
        return False
    masks = crop_or_pad(first.mask, get_box_start(box), geometry.shape, bool), second.mask
    for axis in range(3):
        first_edges, second_edges = (
            np.diff(np.moveaxis(mask, axis, 0)[:, ::5, ::5], axis=0) for mask in masks
        )
        min_edge_count = min(np.count_nonzero(first_edges), np.count_nonzero(second_edges))
        if (
            np.count_nonzero(first_edges & second_edges)
            <= _MIN_SHARED_EDGE_FRACTION * min_edge_count
        ):
            return _are_concentric(first, second, int(np.count_nonzero(masks[0] & masks[1])))
    return True


def _are_concentric(first: Foreground, second: Foreground, overlap_count: int) -> bool:
    """Return whether one mask is the other with a thin margin, which excludes a shift of 1 mm."""
    smaller_count, larger_count = sorted(
        np.count_nonzero(foreground.mask) for foreground in (first, second)
    )
    if overlap_count < 0.997 * smaller_count or larger_count > 1.05 * smaller_count:
        return False
    first_centroid, second_centroid = (
        foreground.volume.geometry.affine @ [*_compute_centroid(foreground.mask), 1]
        for foreground in (first, second)
    )
    return bool(np.linalg.norm(first_centroid - second_centroid) < 0.7)
