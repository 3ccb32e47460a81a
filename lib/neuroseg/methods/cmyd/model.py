"""The CMYD cascade for glioma.

The `locate` stage detects tumours at 2 mm. The `refine` stage segments the whole brain at 1 mm,
so that a tumour which `locate` misses is still found, and applies test-time flips in a box around
each detection. The optional `zoom` stage adds a prediction of the largest tumour's inner regions.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import reduce
from itertools import product
from operator import iadd
from typing import Annotated, Literal

import cc3d
import numpy as np
from pydantic import Field

from neuroseg.core.bounding_box import (
    BoundingBox,
    create_box,
    create_full_box,
    expand_box,
    get_box_start,
    get_box_stop,
    merge_overlapping_boxes,
)
from neuroseg.core.label_schemes import WHOLE_TUMOUR, LabelScheme
from neuroseg.core.prediction import PROBABILITY_THRESHOLD, Prediction
from neuroseg.core.resampling import compute_linear_weights
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.inference.arrays import NUMPY_BACKEND, ArrayBackend
from neuroseg.inference.engine import Engine, sigmoid
from neuroseg.methods.brain_model import BrainModel, BrainProbabilityMaps
from neuroseg.methods.cmyd.zoom import predict_tumour_crop
from neuroseg.methods.model import ProgressCallback
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.manifest import Record
from neuroseg.preprocessing.brain import PreprocessedBrain, preprocess_brain
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.preprocessing.representations.channels import Channels
from neuroseg.preprocessing.representations.colour_spaces import Array


class CascadeSettings(Record):
    """The inference settings of the cascade."""

    channels: Channels = Channels()
    stages: Literal[1, 2] = 2  # With one stage, only `refine` runs.
    locate_mm: Literal[1, 2] = 2
    locate_threshold: float = Field(default=0.25, gt=0, lt=1)
    # The weight of `locate` in the final probabilities.
    locate_ensemble_weight: Annotated[float, Field(ge=0, le=0.5, alias="locate_share")] = 0
    # The weight of `locate` in the tumour core's probability, where `locate` detects a tumour.
    locate_core_ensemble_weight: Annotated[
        float, Field(ge=0, le=0.5, alias="locate_core_share")
    ] = 0
    # The weight of `zoom` in the tumour core's probability.
    zoom_ensemble_weight: Annotated[float, Field(ge=0, le=0.5, alias="zoom_share")] = 0
    margin_mm: int = Field(default=8, ge=0)
    # If this is false, `locate` gives the result outside its boxes, as in the paper.
    whole_brain: bool = True
    # The flipped axes of each test-time augmentation.
    tta_flip_axes: Annotated[tuple[tuple[Literal[0, 1, 2], ...], ...], Field(alias="mirrors")] = (
        (0, 1, 2),
    )
    min_component_ml: Annotated[float, Field(ge=0, alias="speck_ml")] = 0.1


class CascadeModel(BrainModel[PreprocessedBrain, BrainProbabilityMaps]):
    """A cascade of the `locate`, `refine` and `zoom` stages."""

    def __init__(self, directory: ModelDirectory, engines: Mapping[str, Engine]) -> None:
        super().__init__(directory, engines)
        self.settings = CascadeSettings.model_validate(self.manifest.settings)
        for stage in ("refine", "locate")[: self.settings.stages]:
            self.get_stage_engines(stage)  # This raises KeyError if the stage is missing.
        self._zoom_engines = (
            self.get_stage_engines("zoom") if self.settings.zoom_ensemble_weight else []
        )

    def get_output_scheme(self, sequences: Collection[MRSequence]) -> LabelScheme:
        # Without T1c, networks that were trained with it predict spurious enhancement.
        if MRSequence.T1C in self.manifest.sequences and MRSequence.T1C not in sequences:
            return WHOLE_TUMOUR
        return self.scheme

    @property
    def array_backend(self) -> ArrayBackend:
        backends = {engine.runtime.array_backend for engine in self.engines.values()}
        return backends.pop() if len(backends) == 1 else NUMPY_BACKEND

    def _preprocess(
        self, study: Study, context: ValidationContext, progress: ProgressCallback
    ) -> PreprocessedBrain:
        return preprocess_brain(study, context)

    def _infer(self, brain: PreprocessedBrain, progress: ProgressCallback) -> BrainProbabilityMaps:
        progress(0.2)
        to_device = self.array_backend.to_device
        device_brain = replace(brain, images=to_device(brain.images), mask=to_device(brain.mask))
        maps, locate_maps = self._compute_probabilities(device_brain, progress)
        self._blend_stages(maps, locate_maps, device_brain)
        return self._collect_maps(brain, maps)

    def _postprocess(
        self, study: Study, outputs: BrainProbabilityMaps, context: ValidationContext
    ) -> Prediction:
        return self._build_prediction(study, outputs, self.settings.min_component_ml, context)

    def _blend_stages(
        self, maps: Array, locate_maps: dict[str, Array], brain: PreprocessedBrain
    ) -> None:
        """Blend `locate_maps` and the `zoom` stage into `maps` (WT, TC, ET) in place."""
        locate_weight = self.settings.locate_ensemble_weight
        if "TC" in locate_maps:
            # `locate` has the larger receptive field, so it has more weight in a tumour's core.
            extra_weight = max(0, self.settings.locate_core_ensemble_weight - locate_weight)
            core_weight = (
                locate_weight + extra_weight * locate_maps["WT"] if extra_weight else locate_weight
            )
            _blend_in_place(maps[1], locate_maps["TC"], core_weight)
        if locate_maps:
            _blend_in_place(maps[0], locate_maps["WT"], locate_weight)
        if self._zoom_engines and self.get_output_scheme(brain.sequences) is not WHOLE_TUMOUR:
            self._apply_zoom_stage(maps, locate_maps, brain)
        if "ET" in locate_maps:
            _blend_in_place(maps[2], locate_maps["ET"], locate_weight)

    def _compute_probabilities(
        self, brain: PreprocessedBrain, progress: ProgressCallback
    ) -> tuple[Array, dict[str, Array]]:
        """Return the probability maps, and those of `locate` by region if they are blended in."""
        settings = self.settings
        xp = self.array_backend.xp
        flips = settings.tta_flip_axes
        if settings.stages == 1:
            return sigmoid(self._compute_mean_logits("refine", brain, [(), *flips]), xp), {}
        coarse_brain = brain.downsample() if settings.locate_mm == 2 else brain
        coarse_maps = sigmoid(self._compute_mean_logits("locate", coarse_brain, [()]), xp)
        detection_mask = self.array_backend.to_host(
            (coarse_maps[0] > settings.locate_threshold) & coarse_brain.mask
        )
        boxes = self._find_detection_boxes(detection_mask, brain)
        progress(0.3)
        if not settings.whole_brain:
            maps = xp.stack(self._upsample_maps(coarse_maps, brain))
            for box in boxes or [create_full_box(brain.geometry.shape)]:
                maps[:, *box] = sigmoid(
                    self._compute_mean_logits("refine", brain.crop(box), [(), *flips]), xp
                )
            return maps, {}
        logits = self._compute_mean_logits("refine", brain, [()])
        if flips:
            flipped_weight = 1 - 1 / (1 + len(flips))
            for box_index, box in enumerate(boxes):
                progress(0.8 + 0.2 * box_index / len(boxes))
                flipped_logits = self._compute_mean_logits("refine", brain.crop(box), flips)
                logits[:, *box] += (flipped_logits - logits[:, *box]) * flipped_weight
        maps = sigmoid(logits, xp)
        if not (settings.locate_ensemble_weight or settings.locate_core_ensemble_weight):
            return maps, {}
        locate_maps = self._upsample_maps(coarse_maps, brain)
        return maps, dict(zip(self.scheme.regions, locate_maps, strict=True))

    def _apply_zoom_stage(
        self, maps: Array, locate_maps: dict[str, Array], brain: PreprocessedBrain
    ) -> None:
        """Blend the `zoom` stage into TC of `maps` and ET of `locate_maps`, inside the tumour."""
        tumour_mask = (maps[0] > PROBABILITY_THRESHOLD) & brain.mask
        result = predict_tumour_crop(self._zoom_engines, brain, tumour_mask, self.array_backend)
        if result is None:
            return
        box, (core_map, enhancing_map) = result
        _blend_in_place(
            maps[1][box], core_map, tumour_mask[box] * self.settings.zoom_ensemble_weight
        )
        if locate_maps:
            # Thin enhancement is lost at 2 mm, so `zoom` replaces `locate` for this region.
            _blend_in_place(locate_maps["ET"][box], enhancing_map, tumour_mask[box])

    def _upsample_maps(self, coarse_maps: Array, brain: PreprocessedBrain) -> list[Array]:
        """Resample the maps of `locate` linearly to `brain.geometry`."""
        if self.settings.locate_mm == 1:
            return list(coarse_maps)
        lengths = zip(brain.geometry.shape, coarse_maps.shape[1:], strict=True)
        weights = [
            compute_linear_weights(np.arange(fine_length) / 2 - 0.25, 0.5, coarse_length)
            for fine_length, coarse_length in lengths
        ]
        return self.array_backend.resample_volumes(coarse_maps, weights)

    def _compute_mean_logits(
        self, stage: str, brain: PreprocessedBrain, flips: Collection[tuple[int, ...]]
    ) -> Array:
        """Return the mean logits over the networks of `stage` and the axis sets in `flips`."""
        array_backend = self.array_backend

        def write_input(box: BoundingBox, destination: Array) -> None:
            self.settings.channels.write_channels(brain.crop(box), destination, xp=array_backend.xp)

        passes = list(product(self.get_stage_engines(stage), flips))
        logits_by_pass = (
            engine.compute_logits(brain.geometry.shape, write_input, flip_axes, array_backend)
            for engine, flip_axes in passes
        )
        logit_sum = reduce(iadd, logits_by_pass)
        return logit_sum if len(passes) == 1 else logit_sum / len(passes)

    def _find_detection_boxes(
        self, detection_mask: np.ndarray, brain: PreprocessedBrain
    ) -> list[BoundingBox]:
        """Return disjoint boxes on `brain.geometry` around the components of `detection_mask`."""
        scale = self.settings.locate_mm
        statistics = cc3d.statistics(cc3d.connected_components(detection_mask))
        boxes = (
            create_box(scale * get_box_start(coarse_box), scale * get_box_stop(coarse_box))
            for coarse_box in statistics["bounding_boxes"][1:]
        )
        return merge_overlapping_boxes(
            expand_box(box, self.settings.margin_mm, brain.geometry.shape) for box in boxes
        )


def _blend_in_place(target: Array, source: Array, weight: Array | float) -> None:
    """Set `target` to `(1 - weight) * target + weight * source`.

    `source` is overwritten, because allocating a temporary array costs more than the arithmetic.
    """
    source -= target
    source *= weight
    target += source
