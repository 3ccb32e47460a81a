"""A 3D U-Net whose inputs are the sequences and a mixture model's pre-segmentation of one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from neuroseg.core.bounding_box import BoundingBox
from neuroseg.core.prediction import Prediction
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.inference.engine import Engine, sigmoid
from neuroseg.methods.brain_model import BrainModel, BrainProbabilityMaps, preprocess_sequences
from neuroseg.methods.model import ProgressCallback
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.manifest import Record
from neuroseg.preprocessing.brain import PreprocessedBrain
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.preprocessing.representations.colour_spaces import Array
from neuroseg.preprocessing.representations.prior import Prior

STAGE_NAME = "unet"


class GgmmSettings(Record):
    """The inference settings of the GGMM U-Net."""

    sequences: tuple[MRSequence, ...] = Field(
        (MRSequence.FLAIR, MRSequence.T1C, MRSequence.T2), min_length=1
    )
    prior: Literal["ggmm", "gmm", "none"] = "ggmm"
    prior_sequence: MRSequence = MRSequence.T1C
    classes: int = Field(default=4, ge=2, le=16)
    min_component_ml: Annotated[float, Field(ge=0, alias="speck_ml")] = 0.1

    @property
    def required_sequences(self) -> list[MRSequence]:
        required = set(self.sequences)
        if self.prior != "none":
            required.add(self.prior_sequence)
        return [sequence for sequence in MRSequence if sequence in required]

    def compute_class_maps(self, brain: PreprocessedBrain) -> np.ndarray:
        """Return a stack of one mixture class map, or an empty stack if `prior` is "none"."""
        if self.prior == "none":
            return np.zeros((0, *brain.geometry.shape), np.uint8)
        prior = Prior(mixture=self.prior, sequence=self.prior_sequence, classes=self.classes)
        return prior.compute_display_channels(brain)

    def compute_channels(self, images: Array, mask: Array, class_maps: Array) -> list[Array]:
        """Return the input channels in [0, 1], in NumPy or PyTorch.

        `images` are in the order of `MRSequence`.
        """
        scans = [images[list(MRSequence).index(sequence)].clip(0, 1) for sequence in self.sequences]
        return [channel * mask for channel in (*scans, *(class_maps / self.classes))]


@dataclass(frozen=True)
class _Inputs:
    brain: PreprocessedBrain
    class_maps: np.ndarray


class GgmmModel(BrainModel[_Inputs, BrainProbabilityMaps]):
    """An ensemble of GGMM U-Nets, whose logits are averaged."""

    def __init__(self, directory: ModelDirectory, engines: Mapping[str, Engine]) -> None:
        super().__init__(directory, engines)
        self.settings = GgmmSettings.model_validate(self.manifest.settings)
        self._stage_engines = self.get_stage_engines(STAGE_NAME)

    def _preprocess(
        self, study: Study, context: ValidationContext, progress: ProgressCallback
    ) -> _Inputs:
        brain = preprocess_sequences(study, self.manifest.sequences, context)
        return _Inputs(brain, self.settings.compute_class_maps(brain))

    def _infer(self, inputs: _Inputs, progress: ProgressCallback) -> BrainProbabilityMaps:
        brain, class_maps = inputs.brain, inputs.class_maps

        def write_input(box: BoundingBox, destination: np.ndarray) -> None:
            crop = brain.crop(box)
            channels = self.settings.compute_channels(crop.images, crop.mask, class_maps[:, *box])
            for target, channel in zip(destination, channels, strict=True):
                target[...] = channel

        engines = self._stage_engines
        logits = np.zeros((engines[0].spec.outputs, *brain.geometry.shape), np.float32)
        for engine_index, engine in enumerate(engines):
            progress(0.2 + 0.8 * engine_index / len(engines))
            logits += engine.compute_logits(brain.geometry.shape, write_input) / len(engines)
        return self._collect_maps(brain, sigmoid(logits))

    def _postprocess(
        self, study: Study, outputs: BrainProbabilityMaps, context: ValidationContext
    ) -> Prediction:
        return self._build_prediction(study, outputs, self.settings.min_component_ml, context)
