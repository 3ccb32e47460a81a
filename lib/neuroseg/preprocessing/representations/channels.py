"""The input channels of the cascade: a colour, its edge density (D), and z-scored sequences."""

from typing import Any, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, model_validator

from neuroseg.core.concurrency import thread_map
from neuroseg.core.sequences import MRSequence
from neuroseg.preprocessing.brain import PreprocessedBrain
from neuroseg.preprocessing.representations.colour_spaces import (
    COLOUR_SPACES,
    Array,
    compute_edge_density,
)

_GAINS = (4, 20)  # These scale the colour and D to the standard deviation of a z-score.
# This many sagittal slices are processed at a time, so that temporaries stay in the CPU cache.
_SLAB_THICKNESS = 8
_SEQUENCE_INDICES = {sequence: index for index, sequence in enumerate(MRSequence)}


class Channels(BaseModel):
    """The selection of input channels. `order` lists the red, green and blue sequences."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    colour: Literal["cmy", "rgb", "hsv", "lab", "none"] = "cmy"
    order: tuple[MRSequence, MRSequence, MRSequence] = (
        MRSequence.T1C,
        MRSequence.T2,
        MRSequence.FLAIR,
    )
    density: bool = True
    sequences: tuple[MRSequence, ...] = tuple(MRSequence)

    @model_validator(mode="after")
    def _check_not_empty(self) -> Self:
        if not self.channel_count:
            raise ValueError("there is no channel")
        return self

    @property
    def channel_count(self) -> int:
        colour_count = 0 if self.colour == "none" else 3
        density_count = 1 if self.density else 0
        return colour_count + density_count + len(self.sequences)

    @property
    def required_sequences(self) -> list[MRSequence]:
        used = set(self.sequences)
        if self.channel_count > len(self.sequences):
            used.update(self.order)
        return [sequence for sequence in MRSequence if sequence in used]

    @property
    def channel_names(self) -> list[str]:
        names = [] if self.colour == "none" else list(self.colour.upper())
        if self.density:
            names.append("D")
        return names + [sequence.display_name for sequence in self.sequences]

    def compute_display_channels(self, brain: PreprocessedBrain) -> np.ndarray:
        """Return the channels of `brain` without the networks' gains, channels first."""
        channels = np.empty((self.channel_count, *brain.geometry.shape), np.float32)
        self.write_channels(brain, channels, for_network=False)
        return channels

    def compute_channels(
        self, xp: Any, images: Array, mask: Array, mean: Array, std: Array, for_network: bool = True
    ) -> list[Array]:
        """Return each channel, computed with `xp`, which is NumPy or PyTorch.

        The first axis of `images`, `mean` and `std` indexes the sequences.
        """
        colour_gain, density_gain = _GAINS if for_network else (1, 1)
        r, g, b = (images[_SEQUENCE_INDICES[sequence]].clip(0, 1) * mask for sequence in self.order)
        channels = []
        if self.colour != "none":
            channels += [
                colour_gain * channel for channel in COLOUR_SPACES[self.colour](xp, r, g, b)
            ]
        if self.density:
            channels.append(density_gain / 3 * compute_edge_density(xp, r + g + b))
        indices = map(_SEQUENCE_INDICES.__getitem__, self.sequences)
        return channels + [(images[index] - mean[index]) / std[index] * mask for index in indices]

    def write_channels(
        self, brain: PreprocessedBrain, output: Array, for_network: bool = True, xp: Any = np
    ) -> None:
        """Write the channels of `brain` into `output`, channels first."""
        slice_count = len(brain.mask)
        thickness = (
            _SLAB_THICKNESS if xp is np else slice_count
        )  # PyTorch parallelises the computation itself.

        def write_slab(start: int) -> None:
            padding = min(start, 1)  # D needs one extra slice on each side.
            padded_slab = slice(start - padding, start + thickness + 1)
            mask = xp.asarray(brain.mask[padded_slab], dtype=xp.float32)
            channels = self.compute_channels(
                xp, brain.images[:, padded_slab], mask, brain.mean, brain.std, for_network
            )
            for target, channel in zip(output, channels, strict=True):
                target[start : start + thickness] = channel[padding : padding + thickness]

        thread_map(write_slab, range(0, slice_count, thickness))
