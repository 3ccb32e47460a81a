"""Encoding of the images of a prediction as compressed NIfTI."""

from collections.abc import Callable
from functools import partial

import numpy as np

from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import ANATOMY
from neuroseg.core.prediction import ANATOMY_MASK_FILE, GRAD_CAM_FILE, SEGMENTATION_FILE, Prediction
from neuroseg.core.resampling import resample_mask
from neuroseg.io.label_writer import encode_label_map
from neuroseg.io.nifti import encode_nifti

# The float32 nearest to 1 / 255 would scale 255 to just above 1.
_UINT8_SLOPE = float(np.nextafter(np.float32(1 / 255), np.float32(0)))


def get_image_encoders(prediction: Prediction) -> dict[str, Callable[[], bytes]]:
    """Return an encoder by file name for the segmentation, anatomy and Grad-CAM, where present."""
    encoders: dict[str, Callable[[], bytes]] = {}
    if prediction.probability_maps:
        encoders[SEGMENTATION_FILE] = partial(encode_label_map, prediction.labels)
    if prediction.anatomy:
        encoders[ANATOMY_MASK_FILE] = partial(
            encode_label_map, LabelMap(prediction.anatomy, ANATOMY)
        )
    if prediction.class_activation_map is not None:
        encoders[GRAD_CAM_FILE] = partial(
            _encode_as_uint8, prediction, prediction.class_activation_map
        )
    return encoders


def encode_confidence(prediction: Prediction, region: str | None = None) -> bytes:
    """Encode the probability map of `region`, by default the outermost one."""
    return _encode_as_uint8(prediction, prediction.get_cropped_probabilities(region))


def encode_brain_mask(prediction: Prediction) -> bytes:
    """Encode the mask from skull stripping, which `prediction` must have, on its geometry."""
    assert prediction.preprocessing.brain_mask
    mask = resample_mask(prediction.preprocessing.brain_mask, prediction.geometry)
    return encode_nifti(mask.view(np.uint8), prediction.geometry)


def _encode_as_uint8(prediction: Prediction, cropped: np.ndarray) -> bytes:
    """Quantise values in [0, 1] to uint8. The slope in the header restores their range."""
    scaled = cropped * 255
    scaled -= 0.5  # Round half down, so that exactly 0.5 stays below the threshold.
    volume = prediction.pad_to_geometry(np.ceil(scaled, out=scaled).astype(np.uint8))
    return encode_nifti(volume.array, volume.geometry, tags=prediction.tags, slope=_UINT8_SLOPE)
