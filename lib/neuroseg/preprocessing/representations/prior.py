"""A pre-segmentation of one sequence by intensity alone."""

from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from neuroseg.core.sequences import MRSequence
from neuroseg.preprocessing.brain import PreprocessedBrain

# This is a multiple of the 99.9th percentile. One outlier voxel would stretch the histogram.
_MAX_INTENSITY = 2


class Prior(BaseModel):
    """The mixture model and the sequence of the pre-segmentation."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    mixture: Literal["ggmm", "gmm"] = "ggmm"
    sequence: MRSequence = MRSequence.T1C
    classes: int = Field(default=4, ge=2, le=16)

    @property
    def required_sequences(self) -> list[MRSequence]:
        return [self.sequence]

    @property
    def channel_names(self) -> list[str]:
        return ["class"]

    def compute_display_channels(self, brain: PreprocessedBrain) -> np.ndarray:
        """Return one channel: 0 outside the brain, and classes from 1 in order of their means."""
        from neuroseg.preprocessing.representations.mixture import (
            fit_mixture,  # SciPy is slow to import
        )

        values = brain.images[list(MRSequence).index(self.sequence)][brain.mask].clip(
            0, _MAX_INTENSITY
        )
        # A value is zero where only the brain mask of another sequence covers the voxel.
        mixture = fit_mixture(values[values > 0], self.classes, gaussian=self.mixture == "gmm")
        result = np.zeros((1, *brain.geometry.shape), np.uint8)
        result[0][brain.mask] = mixture.predict_classes(values) + 1
        return result
