"""Skull stripping of a T1 or T1c head scan with deepbet's two networks."""

from pathlib import Path

import cc3d
import numpy as np

from neuroseg.core.bounding_box import (
    create_box,
    expand_box,
    find_bounding_box,
    get_box_start,
    get_box_stop,
)
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry
from neuroseg.core.openvino_import import CPU_CONFIG, openvino
from neuroseg.core.resampling import resample, resample_mask
from neuroseg.core.volume import Volume
from neuroseg.preprocessing.foreground import MAX_BRAIN_ML, Foreground

NETWORK_DIRECTORY = Path(__file__).with_name("deepbet")
_COARSE_SIZE = 128
_FINE_SIZE = 192  # deepbet's size of 256 takes twice as long for the same mask.
_MARGIN_FRACTION = 0.1  # This fraction of the brain's size is added on each side.
# The networks were trained on input with these statistics.
_INPUT_MEAN = 0.449
_INPUT_STD = 0.226
_MIN_AGREEMENT = 0.9  # Heads score above 0.96, and limbs and trunks below 0.81.


def extract_brain(head: Foreground) -> Volume:
    """Return the brain mask of `head`, along the axes of its scan.

    The coarse network finds the bounding box that the fine network segments.
    """
    field_of_view = head.field_of_view.reorder_axes(*head.field_of_view.match_axes(np.eye(4)))
    coarse_geometry = _to_cubic_shape(field_of_view, _COARSE_SIZE)
    image = resample(head.volume, coarse_geometry)
    intensity_limits = np.percentile(image[::2, ::2, ::2], [0.5, 99.5])
    coarse = Volume(_predict_brain_mask(image, intensity_limits, "coarse"), coarse_geometry)
    if (box := find_bounding_box(coarse.array)) is None:
        raise _create_no_brain_error(head)
    margin = np.rint(_MARGIN_FRACTION * (get_box_stop(box) - get_box_start(box)))
    box = expand_box(
        create_box(get_box_start(box) - margin, get_box_stop(box) + margin),
        0,
        coarse_geometry.shape,
    )
    fine_geometry = _to_cubic_shape(coarse_geometry.crop(box), _FINE_SIZE)
    mask = _predict_brain_mask(resample(head.volume, fine_geometry), intensity_limits, "fine")
    # Both networks return a mask for any scan, but the masks agree only for a head.
    coarse_mask = coarse.array[box]
    fine_mask = resample_mask(Volume(mask, fine_geometry), coarse_geometry.crop(box))
    agreement = (
        2 * np.count_nonzero(coarse_mask & fine_mask) / (coarse_mask.sum() + fine_mask.sum())
    )
    if agreement < _MIN_AGREEMENT or np.count_nonzero(mask) * fine_geometry.voxel_ml > MAX_BRAIN_ML:
        raise _create_no_brain_error(head)
    return Volume(mask, fine_geometry, head.volume.source)


def _to_cubic_shape(geometry: Geometry, size: int) -> Geometry:
    return geometry.with_spacing(geometry.extent / size)


def _predict_brain_mask(
    image: np.ndarray, intensity_limits: np.ndarray, network_name: str
) -> np.ndarray:
    """Return the largest connected component of the network's mask, with its holes filled.

    `image` is overwritten.
    """
    image.clip(float(intensity_limits[0]), float(intensity_limits[1]), out=image)
    image -= image.mean()
    image *= _INPUT_STD / max(float(image.std()), 1e-12)
    image += _INPUT_MEAN
    core = openvino.Core()
    model = core.read_model(NETWORK_DIRECTORY / f"{network_name}.xml")
    model.reshape([1, 1, *image.shape])
    compiled_model = core.compile_model(model, "CPU", CPU_CONFIG)
    mask = compiled_model(image[None, None], share_outputs=True)[0][0, 1] > 0.5
    del compiled_model
    if not mask.any():
        return mask
    background = np.pad(~_keep_largest_component(mask), 1, constant_values=True)
    return ~_keep_largest_component(background)[1:-1, 1:-1, 1:-1]


def _keep_largest_component(mask: np.ndarray) -> np.ndarray:
    return cc3d.largest_k(mask, 1, connectivity=6, binary_image=True) > 0


def _create_no_brain_error(head: Foreground) -> NeuroSegError:
    return NeuroSegError(
        f"no brain was found in {head.volume.source}. If it is a T1 of a head, check the "
        "orientation in its header, or strip the skull first, as with HD-BET or SynthStrip."
    )
