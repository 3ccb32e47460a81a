"""RGB fusion: T1, T2 and their mean as the three colours of an image."""

from dataclasses import replace
from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict

from neuroseg.core.sequences import MRSequence
from neuroseg.preprocessing.brain import PreprocessedBrain
from neuroseg.preprocessing.representations.colour_spaces import Array

Channel = Literal["t1", "t2", "mean"]
_Z_RANGE = -3.5, 4.5


class Fusion(BaseModel):
    """The assignment of images to the three colours, and their intensity scaling."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    channels: tuple[Channel, Channel, Channel] = ("mean", "t2", "t1")
    # The range that maps to [0, 1] is 0 to the 99.9th percentile, or a fixed range of z-scores.
    scaling: Literal["percentile", "z-score"] = "percentile"

    @property
    def required_sequences(self) -> list[MRSequence]:
        return [
            sequence
            for sequence in (MRSequence.T1, MRSequence.T2)
            if {sequence, "mean"} & set(self.channels)
        ]

    @property
    def channel_names(self) -> list[str]:
        return list(self.channels)

    def select_required_sequences(self, brain: PreprocessedBrain) -> PreprocessedBrain:
        """Return a copy of `brain` with only the images of `required_sequences`."""
        indices = [list(MRSequence).index(sequence) for sequence in self.required_sequences]
        return replace(
            brain, images=brain.images[indices], mean=brain.mean[indices], std=brain.std[indices]
        )

    def compute_display_channels(self, brain: PreprocessedBrain) -> np.ndarray:
        brain = self.select_required_sequences(brain)
        return np.stack(self.compute_channels(brain.images, brain.mask, brain.mean, brain.std))

    def compute_channels(self, images: Array, mask: Array, mean: Array, std: Array) -> list[Array]:
        """Return each colour as a NumPy array or a PyTorch tensor.

        The first axis of `images`, `mean` and `std` indexes `required_sequences`.
        """
        low, high = _Z_RANGE
        colours: dict[str, Array] = {}
        for index, sequence in enumerate(self.required_sequences):
            image = images[index]
            if self.scaling == "z-score":
                image = ((image - mean[index]) / std[index] - low) / (high - low)
            colours[sequence] = image.clip(0, 1) * mask
        colours["mean"] = sum(colours.values()) / len(colours)
        return [colours[name] for name in self.channels]
