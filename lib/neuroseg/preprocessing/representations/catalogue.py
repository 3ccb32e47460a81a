"""The representations that can be written out, by name."""

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
from pydantic import ValidationError

from neuroseg.core.bounding_box import expand_box
from neuroseg.core.errors import (
    NeuroSegError,
    create_invalid_settings_error,
    format_list,
    prefix_errors_with_case,
)
from neuroseg.core.resampling import copy_into, resample, resample_labels
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume
from neuroseg.preprocessing.brain import preprocess_brain
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.preprocessing.representations.channels import Channels
from neuroseg.preprocessing.representations.colour_spaces import COLOUR_SPACES
from neuroseg.preprocessing.representations.fusion import Fusion
from neuroseg.preprocessing.representations.prior import Prior

REPRESENTATIONS: dict[str, Channels | Fusion | Prior] = {
    "cmyd": Channels(sequences=()),
    **{
        colour: Channels.model_validate({"colour": colour, "density": False, "sequences": ()})
        for colour in COLOUR_SPACES
    },
    "fusion": Fusion(),
    "ggmm": Prior(),
    "gmm": Prior(mixture="gmm"),
}


def compute_representation(
    name: str,
    study: Study,
    skip_checks: Collection[str] = (),
    settings: Mapping[str, Any] | None = None,
) -> np.ndarray:
    """Return the representation `name` of `study` in its reference geometry, channels last."""
    if name not in REPRESENTATIONS:
        raise NeuroSegError(
            f'"{name}" is not a representation. There are: {", ".join(REPRESENTATIONS)}.'
        )
    defaults = REPRESENTATIONS[name]
    try:
        representation = defaults.model_validate({**defaults.model_dump(), **(settings or {})})
    except ValidationError as error:
        raise create_invalid_settings_error(error.errors()) from error
    with prefix_errors_with_case(study.name):
        if missing_names := [
            sequence.display_name
            for sequence in representation.required_sequences
            if sequence not in study.volumes
        ]:
            raise NeuroSegError(
                f"{name} needs {format_list(missing_names)} too{study.unrecognised_files_message}."
            )
        brain = preprocess_brain(study, ValidationContext(skip_checks))
        channels = representation.compute_display_channels(brain)
    geometry = study.reference.geometry
    resample_channel = resample_labels if channels.dtype == "u1" else resample
    box = expand_box(brain.geometry.compute_covering_box(geometry), 0, geometry.shape)
    result = np.zeros((*geometry.shape, len(channels)), channels.dtype, order="F")
    for index, channel in enumerate(channels):
        copy_into(
            result[..., index][box],
            resample_channel(Volume(channel, brain.geometry), geometry.crop(box)),
        )
    return result
