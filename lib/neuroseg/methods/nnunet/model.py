"""Imported nnU-Net v2 models, and MRSegmentator as the source of the anatomy mask."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
from pydantic import Field
from scipy import ndimage

from neuroseg.core.bounding_box import BoundingBox, Shape, create_full_box, find_bounding_box
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry, create_orientation_affine
from neuroseg.core.prediction import Prediction
from neuroseg.core.resampling import apply_weights_along_axis, resample, resample_labels
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume
from neuroseg.inference.engine import Engine, sigmoid
from neuroseg.inference.windows import SlidingWindowConfig, infer_slabs
from neuroseg.methods.model import Model, ProgressCallback
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.manifest import Record
from neuroseg.preprocessing.body import check_scan, check_size
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.preprocessing.nnunet import (
    Normalisation,
    Resampling,
    resample_isotropically,
    to_network_axis_order,
)
from neuroseg.preprocessing.representations.anatomy import convert_mrsegmentator_labels

_ANATOMY_SPACING_MM = 1.5
# With more classes than this, negligible classes are dropped before the logits are resampled.
_MAX_UNPRUNED_CLASSES = 8
# A class this far below the highest logit has under 1% of that class's probability.
_NEGLIGIBLE_LOGIT_MARGIN = 5
_MAX_CHUNK_VALUES = 30_000_000  # The number of logits that are resampled to the scan at once.
_Axis = Literal[0, 1, 2]


class NnUnetSettings(Record):
    """The inference settings of an imported nnU-Net model."""

    channels: list[str]
    axes: Literal["LPS", "RAS"] | None  # None keeps the file's storage order.
    transpose: tuple[_Axis, _Axis, _Axis]
    # A 2D network has two values. None keeps the scan's spacing along that axis.
    spacing: list[Annotated[float, Field(gt=0)] | None] = Field(min_length=2, max_length=3)
    normalisation: list[Normalisation]
    resampling: Resampling
    resampling_back: Resampling
    windows: SlidingWindowConfig
    values: list[Annotated[int, Field(ge=0, le=255)]]  # The label value of each output channel.
    # If true, each positive output overwrites the earlier ones. Otherwise the label is the argmax.
    regions: bool


@dataclass(frozen=True)
class _Inputs:
    images: list[np.ndarray]  # One normalised image for each channel.
    spacing: np.ndarray  # The spacing of `images`.
    crop_geometry: Geometry  # The extent of `images` at the spacing of the scans.
    target_geometry: Geometry  # The geometry of the prediction.


@dataclass(frozen=True)
class _Outputs:
    labels: Volume
    probability_maps: dict[str, Volume]
    target_geometry: Geometry


class NnUnetModel(Model[_Inputs, _Outputs]):
    """An ensemble of nnU-Net folds, with nnU-Net's preprocessing and sliding-window inference."""

    reads_numbered_files = True

    def __init__(self, directory: ModelDirectory, engines: Mapping[str, Engine]) -> None:
        super().__init__(directory, engines)
        self.settings = NnUnetSettings.model_validate(self.manifest.settings)

    def _preprocess(
        self, study: Study, context: ValidationContext, progress: ProgressCallback
    ) -> _Inputs:
        return self._preprocess_scans(self._select_scans(study), study.reference.geometry)

    def _preprocess_scans(self, scans: list[Volume], target_geometry: Geometry) -> _Inputs:
        """Normalise and resample `scans`, one for each input channel."""
        geometry, images = self._crop_and_normalise(scans)
        settings = self.settings
        planned_spacing = [None, *settings.spacing][-3:]
        spacing = np.array(
            [
                spacing_mm or geometry.spacing[axis]
                for axis, spacing_mm in enumerate(planned_spacing)
            ]
        )
        shape = tuple(
            max(1, round(length)) for length in geometry.spacing / spacing * geometry.shape
        )
        check_size(shape, scans[0])
        anisotropic_axis = settings.resampling.find_anisotropic_axis(geometry.spacing, spacing)
        for index, image in enumerate(images):
            images[index] = settings.resampling.apply(image, shape, anisotropic_axis)
        return _Inputs(images, spacing, geometry, target_geometry)

    def _infer(self, inputs: _Inputs, progress: ProgressCallback) -> _Outputs:
        """Reduce the logits slab by slab, because those of a whole body do not fit in memory."""
        settings = self.settings
        geometry = inputs.crop_geometry
        network_shape = inputs.images[0].shape

        def write_input(box: BoundingBox, destination: np.ndarray) -> None:
            for channel, image in zip(destination, inputs.images, strict=True):
                channel[:] = image[box]

        resampling = settings.resampling_back
        anisotropic_axis = resampling.find_anisotropic_axis(inputs.spacing, geometry.spacing)
        weights = resampling.compute_weights(network_shape, geometry.shape, anisotropic_axis)
        engines = self.get_stage_engines("fold")
        slabs = infer_slabs(engines, settings.windows, network_shape, write_input, progress)
        labels = np.zeros(geometry.shape, np.uint8)
        maps = {
            region: np.zeros(geometry.shape, np.float32)
            for region in self.scheme.confidence_regions
        }
        streaming_axis = settings.windows.get_streaming_axis(network_shape)
        # Axes are downsampled first and upsampled last, which minimises the amount of data.
        downsampling_weights = {
            axis: weights.pop(axis)
            for axis in {*weights} - {streaming_axis}
            if geometry.shape[axis] < network_shape[axis]
        }
        slabs = ((box, _downsample_slab(slab, downsampling_weights)) for box, slab in slabs)
        streaming_weights = weights.pop(streaming_axis, None)
        for box, logits in _resample_in_chunks(
            slabs, streaming_axis, streaming_weights, geometry.shape
        ):
            chunk_maps = {region: array[box] for region, array in maps.items()}
            self._decode_logits(logits, weights, labels[box], chunk_maps)
        volumes = {region: Volume(array, geometry) for region, array in maps.items()}
        return _Outputs(Volume(labels, geometry), volumes, inputs.target_geometry)

    def _postprocess(
        self, study: Study, outputs: _Outputs, context: ValidationContext
    ) -> Prediction:
        geometry = outputs.target_geometry
        labels = resample_labels(outputs.labels, geometry)
        if not labels.any():
            context.warnings.append("Nothing was found. That does not rule anything out.")
        maps = {
            region: resample(volume, geometry)
            for region, volume in outputs.probability_maps.items()
        }
        return Prediction(
            self.scheme,
            geometry,
            create_full_box(geometry.shape),
            maps,
            self.manifest.sequences,
            cropped_labels=labels,
        )

    def _select_scans(self, study: Study) -> list[Volume]:
        """Return the scan of `study` for each input channel."""
        channels = self.settings.channels
        if self.manifest.sequences:
            return [study.volumes[sequence] for sequence in self.manifest.sequences]
        if len(channels) == 1 and len(study.channels) < 2:
            return [study.reference]
        if len(channels) != len(study.channels):
            files = ", ".join(f"NAME_{index:04} ({name})" for index, name in enumerate(channels))
            raise NeuroSegError(f'the model "{self.manifest.name}" requires files named {files}.')
        return list(study.channels)

    def _crop_and_normalise(self, scans: list[Volume]) -> tuple[Geometry, list[np.ndarray]]:
        """Return the non-zero box of `scans` in the network's axis order, and its images."""
        settings = self.settings
        for scan in scans:
            check_scan(scan, require_orientation=bool(settings.axes))
        reference = scans[0]
        if settings.axes:
            reference = reference.reorient_to(create_orientation_affine(settings.axes))
        geometry = to_network_axis_order(reference, settings.transpose).geometry
        images = [resample(scan, geometry) for scan in scans]
        for scan, image in zip(scans, images, strict=True):
            if not image.any():
                raise NeuroSegError(
                    f"{scan.source} lies outside {reference.source}. Register them."
                )
        nonzero_mask = np.logical_or.reduce([image != 0 for image in images])
        box = find_bounding_box(nonzero_mask) or create_full_box(geometry.shape)
        requires_mask = any(normalisation.masked for normalisation in settings.normalisation)
        foreground_mask = ndimage.binary_fill_holes(nonzero_mask[box]) if requires_mask else None
        images = [image[box] for image in images]
        for image, normalisation in zip(images, settings.normalisation, strict=True):
            normalisation.apply(image, foreground_mask)
        return geometry.crop(box), images

    def _decode_logits(
        self,
        logits: np.ndarray,
        weights: dict[int, np.ndarray],
        labels: np.ndarray,
        maps: dict[str, np.ndarray],
    ) -> None:
        """Resample one chunk of `logits` by `weights`, and fill `labels` and `maps` in place."""
        label_values = np.array(self.settings.values, np.uint8)
        if len(label_values) > _MAX_UNPRUNED_CLASSES and not self.settings.regions:
            min_logits = logits.max(0) - _NEGLIGIBLE_LOGIT_MARGIN
            class_indices = [
                index
                for index, channel in enumerate(logits)
                if index == 0 or (channel > min_logits).any()
            ]
            logits = logits[class_indices]
            label_values = label_values[class_indices]
        for axis, matrix in weights.items():
            logits = apply_weights_along_axis(logits, matrix, axis + 1)
        if self.settings.regions:
            for value, channel in zip(label_values, logits, strict=True):
                labels[channel > 0] = value
            probabilities = sigmoid(logits.copy())
        else:
            max_logits = logits.max(0)
            for value, channel in zip(label_values[::-1], logits[::-1], strict=True):
                np.copyto(labels, value, where=channel == max_logits)
            probabilities = np.exp(np.maximum(logits - max_logits, -60))
            probabilities /= probabilities.sum(0)
        for region, probability_map in maps.items():
            if self.scheme.is_nested:
                in_region = self.scheme.get_region_mask(region, label_values)
            else:
                in_region = label_values > 0
            if self.settings.regions:
                probability_map[:] = probabilities[in_region].max(axis=0, initial=0).clip(0, 1)
            else:
                probability_map[:] = probabilities[in_region].sum(axis=0, initial=0).clip(0, 1)


class AnatomyModel(NnUnetModel):
    """MRSegmentator, with its 40 labels converted to the anatomy label scheme."""

    def _preprocess(
        self, study: Study, context: ValidationContext, progress: ProgressCallback
    ) -> _Inputs:
        """Follow the published neurofibroma pipeline, which works at a spacing of 1.5 mm."""
        (scan,) = self._select_scans(study)
        check_scan(scan)
        scan = resample_isotropically(
            scan.reorient_to(create_orientation_affine("LPS")), _ANATOMY_SPACING_MM
        )
        return self._preprocess_scans([scan], scan.geometry)

    def _postprocess(
        self, study: Study, outputs: _Outputs, context: ValidationContext
    ) -> Prediction:
        geometry = outputs.target_geometry
        reference = study.reference.geometry
        prediction = super()._postprocess(study, outputs, context)
        assert prediction.cropped_labels is not None
        labels = convert_mrsegmentator_labels(prediction.cropped_labels, geometry.spacing)
        maps = {
            region: resample(prediction.confidence(region), reference)
            for region in self.scheme.confidence_regions
        }
        return Prediction(
            self.scheme,
            reference,
            create_full_box(reference.shape),
            maps,
            self.manifest.sequences,
            cropped_labels=resample_labels(Volume(labels, geometry), reference),
        )


def _downsample_slab(slab: np.ndarray, weights: dict[int, np.ndarray]) -> np.ndarray:
    for axis, matrix in weights.items():
        # Resampling one class at a time avoids a copy of the whole slab.
        slab = np.stack([apply_weights_along_axis(logits, matrix, axis) for logits in slab])
    return slab


def _resample_in_chunks(
    slabs: Iterable[tuple[BoundingBox, np.ndarray]],
    axis: int,
    weights: np.ndarray | None,
    shape: Shape,
) -> Iterator[tuple[BoundingBox, np.ndarray]]:
    """Resample consecutive `slabs` along their streaming `axis`, a few output rows at a time.

    `weights` has a row for each position of the output `shape` along `axis`. None is the identity.
    """
    weights = np.eye(shape[axis], dtype=np.float32) if weights is None else weights
    is_nonzero = weights != 0
    # The first and the last input row that each output row depends on.
    first_inputs = is_nonzero.argmax(1)
    last_inputs = is_nonzero.shape[1] - 1 - is_nonzero[:, ::-1].argmax(1)
    chunk_start = 0
    previous_row = None
    for box, slab in slabs:
        rows = slab.swapaxes(1, axis + 1)
        slab_start = box[axis].start
        computable_count = int(np.searchsorted(last_inputs, box[axis].stop))
        values_per_row = len(slab) * max(rows[0, 0].size, math.prod(shape) // shape[axis])
        max_chunk_rows = max(1, _MAX_CHUNK_VALUES // values_per_row)
        while chunk_start < computable_count:
            chunk_stop = min(computable_count, chunk_start + max_chunk_rows)
            input_start = first_inputs[chunk_start]
            input_stop = last_inputs[chunk_stop - 1] + 1
            input_rows = rows[:, max(0, input_start - slab_start) : input_stop - slab_start]
            if input_start < slab_start:  # Linear weights need at most one row of the last slab.
                input_rows = np.concatenate([previous_row, input_rows], 1)
            chunk_weights = weights[chunk_start:chunk_stop, input_start:input_stop]
            chunk = apply_weights_along_axis(input_rows, chunk_weights, 1).swapaxes(1, axis + 1)
            chunk_box = tuple(
                slice(chunk_start, chunk_stop) if index == axis else slice(None)
                for index in range(3)
            )
            yield chunk_box, chunk
            chunk_start = chunk_stop
        previous_row = rows[:, -1:].copy()
