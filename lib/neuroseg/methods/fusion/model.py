"""Non-contrast RGB fusion: a 2D network segments and classifies the axial slices of T1 and T2."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

import numpy as np
from pydantic import ConfigDict, Field

from neuroseg.core.bounding_box import get_box_start
from neuroseg.core.prediction import Prediction
from neuroseg.core.resampling import resample
from neuroseg.core.slice_scores import SliceScore, get_axial_axis
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume
from neuroseg.inference.engine import Engine, require_finite, sigmoid
from neuroseg.methods.brain_model import BrainModel, BrainProbabilityMaps, preprocess_sequences
from neuroseg.methods.model import ProgressCallback
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.manifest import SliceNetworkSpec
from neuroseg.preprocessing.brain import PreprocessedBrain
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.preprocessing.representations.fusion import Fusion

STAGE_NAME = "slices"
_MAX_BATCH_PIXELS = 120_000  # A batch of this size stays in the processor's cache.
_PIXELS_PER_FEATURE = 256  # The input pixels per position in the encoder's last feature map.
_MAX_ACTIVATION = 60  # Up to this value, a sum of exponentials does not overflow float32.
_SUPPRESSED_LOGIT = -0.04  # This is a probability of 0.49.
_SLICE_SCORE_WARNING = (
    "Slice scores indicate which slices to review. The model was not trained on healthy brains, "
    "so they are not a diagnosis."
)


class FusionSettings(Fusion):
    """The inference settings of RGB fusion."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    pixel_mm: float = Field(default=1.5, ge=0.5, le=4)
    slice_mm: float = Field(default=1.5, ge=0.5, le=8)
    # The slice size in pixels, centred on the brain. It grows for a brain that does not fit.
    canvas: tuple[int, int] = (112, 128)
    # The probability that at least one slice in a run of positive slices must reach.
    hysteresis_threshold: Annotated[float, Field(ge=0.5, lt=1, alias="sure")] = 0.95
    min_component_ml: Annotated[float, Field(ge=0, alias="speck_ml")] = 0.1

    def resample_brain(self, brain: PreprocessedBrain) -> PreprocessedBrain:
        """Return `brain` at the network's spacing, with only the `required_sequences`."""
        spacing = np.array([self.pixel_mm, self.pixel_mm, self.slice_mm])
        geometry = brain.geometry.with_spacing(spacing)
        brain = self.select_required_sequences(brain)
        images = np.stack(
            [resample(Volume(image, brain.geometry), geometry) for image in brain.images]
        )
        mask = resample(Volume(brain.mask.view(np.uint8), brain.geometry), geometry) > 0.5
        return replace(brain, geometry=geometry, images=images, mask=mask)


def pool_slice_logits(xp: Any, activation_map: Any, pooling: str | None) -> Any:
    """Pool `activation_map` to one logit for each slice, with `xp` as NumPy or PyTorch.

    The last three axes are spatial, and the last of them indexes the slices.
    """
    if pooling == "mean":
        return activation_map.mean((-3, -2))
    odds = xp.exp(activation_map.clip(-_MAX_ACTIVATION, _MAX_ACTIVATION)).sum((-3, -2))
    return xp.log(odds) - math.log(_PIXELS_PER_FEATURE)


@dataclass(frozen=True)
class _Inputs:
    brain: PreprocessedBrain
    resampled_brain: PreprocessedBrain  # This has the network's spacing.


@dataclass(frozen=True)
class _Outputs:
    brain: PreprocessedBrain
    probability_maps: BrainProbabilityMaps  # These have the network's spacing.
    activation_map: np.ndarray  # This is meaningful only if the network classifies slices.
    slice_logits: np.ndarray


class FusionModel(BrainModel[_Inputs, _Outputs]):
    """An ensemble of 2D networks that segments slices, classifies them, or does both."""

    def __init__(self, directory: ModelDirectory, engines: Mapping[str, Engine]) -> None:
        super().__init__(directory, engines)
        self.settings = FusionSettings.model_validate(self.manifest.settings)
        self._spec = SliceNetworkSpec.model_validate(self.get_stage_engines(STAGE_NAME)[0].spec)

    def _preprocess(
        self, study: Study, context: ValidationContext, progress: ProgressCallback
    ) -> _Inputs:
        brain = preprocess_sequences(study, self.manifest.sequences, context)
        return _Inputs(brain, self.settings.resample_brain(brain))

    def _infer(self, inputs: _Inputs, progress: ProgressCallback) -> _Outputs:
        channels, slice_logits = self._run_networks(inputs.resampled_brain, progress)
        region_count = 1 if self._spec.decoder else 0
        maps = self._collect_maps(inputs.resampled_brain, sigmoid(channels[:region_count]))
        return _Outputs(inputs.brain, maps, activation_map=channels[-1], slice_logits=slice_logits)

    def _postprocess(
        self, study: Study, outputs: _Outputs, context: ValidationContext
    ) -> Prediction:
        settings = self.settings
        prediction = self._build_prediction(
            study, outputs.probability_maps, settings.min_component_ml, context
        )
        if not self._spec.pooling:
            return prediction
        context.warnings.append(_SLICE_SCORE_WARNING)
        resampled_brain = outputs.probability_maps.brain
        activation_map = Volume(
            np.where(resampled_brain.mask, outputs.activation_map, outputs.activation_map.min()),
            resampled_brain.geometry,
        )
        logits = _apply_hysteresis(outputs.slice_logits, settings.hysteresis_threshold)
        return _add_slice_scores(prediction, outputs.brain, activation_map, logits)

    def _run_networks(
        self, brain: PreprocessedBrain, progress: ProgressCallback
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the networks' mean output on `brain.geometry`, and the logit of each slice."""
        settings = self.settings
        shape = brain.geometry.shape
        slice_shape = np.maximum(settings.canvas, np.add(shape[:2], np.negative(shape[:2]) % 16))
        offsets = (slice_shape - shape[:2]) // 2
        brain_box = tuple(
            slice(offset, offset + length) for offset, length in zip(offsets, shape, strict=False)
        )
        rgb = np.zeros((3, *slice_shape, shape[2]), np.float32)
        rgb[:, *brain_box] = settings.compute_channels(
            brain.images, brain.mask, brain.mean, brain.std
        )
        output = np.zeros((self._spec.outputs, *rgb.shape[1:]), np.float32)
        engines = self.get_stage_engines(STAGE_NAME)
        batch_size = max(1, _MAX_BATCH_PIXELS // math.prod(slice_shape))
        for batch_start in range(0, shape[2], batch_size):
            progress(0.3 + 0.7 * batch_start / shape[2])
            batch = np.s_[..., batch_start : batch_start + batch_size]
            tile = np.ascontiguousarray(rgb[batch])
            for engine in engines:
                with engine.lock:
                    output[batch] += engine.runtime.compute_logits(tile)
        output /= len(engines)
        slice_logits = pool_slice_logits(np, require_finite(output)[-1], self._spec.pooling)
        return np.ascontiguousarray(output[:, *brain_box]), slice_logits


def _apply_hysteresis(logits: np.ndarray, threshold: float) -> np.ndarray:
    """Suppress each run of positive slices whose highest probability is below `threshold`.

    The run with the highest logit is always kept.
    """
    run_ids = np.cumsum(logits <= 0)
    run_maxima = np.full(run_ids[-1] + 1, -np.inf)
    np.maximum.at(run_maxima, run_ids, logits)
    is_suppressed = run_maxima[run_ids] < min(math.log(threshold / (1 - threshold)), logits.max())
    return np.where(is_suppressed, np.minimum(logits, _SUPPRESSED_LOGIT), logits)


def _add_slice_scores(
    prediction: Prediction, brain: PreprocessedBrain, activation_map: Volume, logits: np.ndarray
) -> Prediction:
    """Return `prediction` with the Grad-CAM and a score for each scan slice that contains brain.

    `logits` has one value for each slice of `activation_map`.
    """
    geometry = prediction.geometry.crop(prediction.box)
    axis = get_axial_axis(geometry)
    min_activation = activation_map.array.min()
    shifted_activation = resample(
        replace(activation_map, array=activation_map.array - min_activation), geometry
    )
    brain_mask = resample(Volume(brain.mask.view(np.uint8), brain.geometry), geometry) > 0.5
    planes = np.moveaxis(np.where(brain_mask, shifted_activation, -1), axis, 0)
    peak_indices = planes.reshape(len(planes), -1).argmax(1)
    peak_voxels = np.insert(
        np.unravel_index(peak_indices, planes.shape[1:]), axis, range(len(planes)), 0
    )
    peak_voxels = np.vstack([peak_voxels, np.ones(len(planes))])
    to_network_indices = geometry.compute_index_transform(activation_map.geometry)
    network_positions = (to_network_indices @ peak_voxels)[2]
    thickness = abs(to_network_indices[2, axis])
    # A thick slice of the scan takes the highest logit of the network's slices within it.
    offsets = max(0, thickness - 1) / 2 * np.linspace(-1, 1, 5)[:, None]
    probabilities = sigmoid(
        np.interp(network_positions + offsets, np.arange(len(logits)), logits).max(0)
    )
    first_index = get_box_start(prediction.box)[axis]
    positions = (geometry.affine @ peak_voxels)[:3].T.round(3).tolist()
    slice_scores = [
        SliceScore(
            index=int(first_index + index),
            position=tuple(positions[index]),
            probability=round(float(probabilities[index]), 4),
        )
        for index in np.flatnonzero(planes.max((1, 2)) >= 0)
    ]
    # All slices share one scale, or a weak activation in a normal slice would look like a tumour.
    grad_cam = (shifted_activation + min_activation).clip(0) * brain_mask
    return replace(
        prediction, slices=slice_scores, class_activation_map=grad_cam / (grad_cam.max() or 1)
    )
