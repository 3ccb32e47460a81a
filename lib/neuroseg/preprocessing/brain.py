"""Resampling, validating and normalising the sequences of a brain study in one geometry."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from neuroseg.core.bounding_box import (
    BoundingBox,
    compute_enclosing_box,
    create_box,
    get_box_start,
    get_box_stop,
)
from neuroseg.core.concurrency import thread_map
from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.geometry import Geometry, apply_affine
from neuroseg.core.preprocessing_record import PreprocessingRecord
from neuroseg.core.resampling import resample, resample_mask
from neuroseg.core.sequences import REFERENCE_ORDER, MRSequence
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume
from neuroseg.preprocessing.alignment_check import check_and_correct_alignment
from neuroseg.preprocessing.brain_registration import (
    ForegroundBySequence,
    compute_rigid_transforms,
    find_brain,
    find_unregistered_sequences,
    register_mirror_image,
)
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.preprocessing.contrast_check import check_swaps, reject_duplicate_images
from neuroseg.preprocessing.coverage_check import check_coverage, check_whole_brain
from neuroseg.preprocessing.foreground import find_foreground

SPACING_MM = 1.0
_SPACING_TOLERANCE = 0.02
_MAX_EXTENT_MM = 360
_MAX_SCAN_EXTENT_MM = 600
_MIN_MEASURABLE_ML = 50
_THICK_SLICE_MM = 2


@dataclass(frozen=True)
class PreprocessedBrain:
    """The sequences in `MRSequence` order, at 1 mm, with axes that run right, anterior, superior.

    Each image is divided by its 99.9th percentile in the brain. A missing sequence is zero.
    """

    geometry: Geometry
    images: np.ndarray
    mask: np.ndarray
    mean: np.ndarray
    std: np.ndarray
    sequences: list[MRSequence]

    def crop(self, box: BoundingBox) -> PreprocessedBrain:
        images = self.images[(slice(None), *box)]
        return replace(self, geometry=self.geometry.crop(box), images=images, mask=self.mask[box])

    def downsample(self) -> PreprocessedBrain:
        """Return a copy at twice the spacing, in which each voxel is the mean of eight."""
        return replace(
            self,
            geometry=self.geometry.with_spacing(self.geometry.spacing * 2),
            images=sum_pool(self.images) / 8,
            mask=sum_pool(self.mask * np.uint8(1)) > 4,
        )


def sum_pool(array: np.ndarray) -> np.ndarray:
    """Return the sums over blocks of two along each of the last three axes of `array`."""
    for axis in (-3, -2, -1):
        array = array.swapaxes(0, axis)
        total = array[::2] + 0  # Adding 0 makes a copy in both NumPy and PyTorch.
        total[: len(array) // 2] += array[1::2]
        array = total.swapaxes(0, axis)
    return array


def preprocess_brain(study: Study, context: ValidationContext) -> PreprocessedBrain:
    """Skull-strip and register `study` as necessary, and return its normalised images.

    Input on which the networks would be confidently wrong is rejected. The reference scan is not
    transformed. The applied steps are recorded in `context.preprocessing`.
    """
    sequences = [sequence for sequence in MRSequence if sequence in study.volumes]
    sources = {sequence: study.volumes[sequence].source for sequence in sequences}
    if not study.reference.geometry.is_oriented:
        context.warnings.append(
            f"{study.reference.source} has no orientation in its header. Its slices were taken "
            "as axial, and left and right in the preview may be exchanged."
        )
    foregrounds = _map_sequences(
        find_foreground, {sequence: study.volumes[sequence] for sequence in sequences}
    )
    _check_sizes(foregrounds)
    unstripped = [sequence for sequence in sequences if foregrounds[sequence].has_skull]
    fixed_sequence, brain_mask = find_brain(foregrounds, unstripped)
    if unstripped:
        check_whole_brain(brain_mask, foregrounds[fixed_sequence].field_of_view, context)
        unregistered = [sequence for sequence in foregrounds if sequence is not fixed_sequence]
    else:
        unregistered = find_unregistered_sequences(foregrounds, fixed_sequence)
    record = context.preprocessing = PreprocessingRecord(
        rigid_transforms=compute_rigid_transforms(
            foregrounds, unregistered, fixed_sequence, brain_mask
        )
    )
    foregrounds |= {
        sequence: foregrounds[sequence].apply_transform(transform)
        for sequence, transform in record.rigid_transforms.items()
    }
    brain_mask = brain_mask.apply_transform(record.rigid_transforms.get(fixed_sequence, np.eye(4)))
    mask_volumes = (
        [brain_mask]
        if unstripped
        else [foreground.mask_volume for foreground in foregrounds.values()]
    )
    geometry = record.geometry = _compute_common_geometry(study, mask_volumes)
    images = _map_sequences(lambda foreground: resample(foreground.volume, geometry), foregrounds)
    masks = _map_sequences(
        lambda foreground: resample_mask(foreground.mask_volume, geometry), foregrounds
    )
    if unstripped:
        record.brain_mask = Volume(resample_mask(brain_mask, geometry), geometry)
        record.brain_mask_sequence = fixed_sequence
        record.bias_field_spreads = _strip_and_correct_bias(
            {sequence: images[sequence] for sequence in unstripped}, masks, record.brain_mask
        )
    check_and_correct_alignment(
        images,
        masks,
        sources,
        registered=sequences if unstripped else unregistered,
        geometry=geometry,
        context=context,
        register_mirror=partial(register_mirror_image, foregrounds, brain_mask, geometry),
    )
    mask = np.logical_or.reduce(list(masks.values()))
    check_coverage(mask, masks, sources, geometry, context)
    shared_indices = np.flatnonzero(np.logical_and.reduce(list(masks.values())))[::23]
    samples = {sequence: image.ravel()[shared_indices] for sequence, image in images.items()}
    reject_duplicate_images(samples, sources)
    slice_spacings_mm = {
        sequence: round(foregrounds[sequence].field_of_view.spacing.max(), 1)
        for sequence in foregrounds
    }
    has_thick_slices = max(slice_spacings_mm.values()) > _THICK_SLICE_MM
    check_swaps(samples, sources, has_thick_slices, context)
    if unregistered and not unstripped:
        sharpest_sequence = min(
            REFERENCE_ORDER, key=lambda sequence: slice_spacings_mm.get(sequence, np.inf)
        )
        mask = _remove_blurred_boundary(
            images, mask, masks[sharpest_sequence], images[sharpest_sequence]
        )
    return _normalise_intensities(geometry, images, mask)


def _map_sequences[Input, Output](
    function: Callable[[Input], Output], inputs: Mapping[MRSequence, Input]
) -> dict[MRSequence, Output]:
    return dict(zip(inputs, thread_map(function, inputs.values()), strict=True))


def _check_sizes(foregrounds: ForegroundBySequence) -> None:
    for foreground in foregrounds.values():
        if foreground.volume_ml < _MIN_MEASURABLE_ML:
            size = f"only {foreground.volume_ml:.3g} mL, a small part of a brain"
        elif max(foreground.volume.geometry.extent) > _MAX_SCAN_EXTENT_MM:
            size = f"{foreground.volume_ml:,.0f} mL, far more than a head"
        else:
            continue
        raise NeuroSegError(
            f"{foreground.volume.source} covers {size}. "
            f"Check the scan and the voxel size in its header: {foreground.volume.geometry}."
        )


def _compute_common_geometry(study: Study, masks: list[Volume]) -> Geometry:
    """Return a geometry along the axes of the reference scan that contains all `masks`."""
    reference = study.reference.to_canonical().geometry
    is_spacing_kept = np.abs(reference.spacing / SPACING_MM - 1) < _SPACING_TOLERANCE
    geometry = reference.with_spacing(np.where(is_spacing_kept, reference.spacing, SPACING_MM))
    geometry = geometry.crop(
        compute_enclosing_box([_compute_mask_box(mask, geometry) for mask in masks])
    )
    if max(geometry.shape) * SPACING_MM > _MAX_EXTENT_MM:
        source_names = format_list(mask.source for mask in masks)
        raise NeuroSegError(
            f"{source_names} together span {max(geometry.shape)} mm, "
            "more than one head does. Check that all of them show it."
        )
    return geometry


def _compute_mask_box(mask: Volume, geometry: Geometry) -> BoundingBox:
    """Return the bounding box of `mask` in `geometry`.

    An oblique mask is measured by its voxels, because its corners would enlarge the box by half.
    """
    box = mask.geometry.compute_covering_box(geometry)
    matrix = mask.geometry.compute_index_transform(geometry)
    steps = np.abs(matrix[:3, :3])
    if np.count_nonzero(steps > 1e-4) == 3:
        return box
    indices = apply_affine(matrix, np.array(np.nonzero(mask.array[::2, ::2, ::2])) * 2)
    margin = 1 + 2 * steps.sum(axis=1)
    return create_box(
        np.maximum(get_box_start(box), np.floor(indices.min(axis=1) - margin)),
        np.minimum(get_box_stop(box), np.ceil(indices.max(axis=1) + margin) + 1),
    )


def _strip_and_correct_bias(
    images: Mapping[MRSequence, np.ndarray],
    masks: Mapping[MRSequence, np.ndarray],
    brain_mask: Volume,
) -> dict[MRSequence, float]:
    """Apply `brain_mask` to `images` and `masks`, and correct the bias fields, all in place.

    Return the spread of each bias field that was removed.
    """
    from neuroseg.preprocessing.bias_field import correct_bias  # slow to import

    spreads = {}
    for sequence, image in images.items():
        image *= brain_mask.array
        np.logical_and(masks[sequence], brain_mask.array, out=masks[sequence])
        if spread := correct_bias(Volume(image, brain_mask.geometry), masks[sequence]):
            spreads[sequence] = spread
    return spreads


def _remove_blurred_boundary(
    images: Mapping[MRSequence, np.ndarray],
    union_mask: np.ndarray,
    sharpest_mask: np.ndarray,
    sharpest_image: np.ndarray,
) -> np.ndarray:
    """Restrict `images` in place to the brain of `sharpest_image`, and return that mask.

    Thick slices and interpolation blur the boundary of a stripped brain, which costs 0.02 Dice.
    """
    if np.count_nonzero(union_mask) < 1.01 * np.count_nonzero(sharpest_mask):
        return union_mask
    from scipy.ndimage import minimum_filter  # slow to import

    is_bright = sharpest_image > 0.25 * np.median(sharpest_image[sharpest_mask][::7])
    mask = sharpest_mask & (is_bright | minimum_filter(sharpest_mask, 5))
    # Keep the interior where the sharpest scan lacks slices.
    mask |= minimum_filter(union_mask, 15, mode="constant")
    for image in images.values():
        image *= mask
    return mask


def _normalise_intensities(
    geometry: Geometry, images: Mapping[MRSequence, np.ndarray], mask: np.ndarray
) -> PreprocessedBrain:
    channels = np.empty((len(MRSequence), *geometry.shape), np.float32)
    sample_indices = np.flatnonzero(mask)[::7]

    def normalise_channel(channel: int) -> tuple[float, float]:
        if (image := images.get(list(MRSequence)[channel])) is None:
            channels[channel] = 0
            return 0, 1
        values = image.ravel()[sample_indices]
        upper_percentile = np.float32(np.percentile(values, 99.9))
        np.divide(image, upper_percentile, out=channels[channel])
        return values.mean() / upper_percentile, values.std() / upper_percentile

    mean, std = np.array(thread_map(normalise_channel, range(len(channels))), np.float32).T
    return PreprocessedBrain(
        geometry=geometry, images=channels, mask=mask, mean=mean, std=std, sequences=list(images)
    )
