"""The anatomy mask: MRSegmentator's organs merged into eleven, and the high-risk zone."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

import numpy as np

from neuroseg.core.bounding_box import expand_box, find_bounding_box
from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.geometry import Geometry
from neuroseg.core.label_map import find_label_values, get_scheme_tag, remap_labels
from neuroseg.core.label_schemes import ANATOMY
from neuroseg.core.resampling import resample_labels
from neuroseg.core.volume import Volume
from neuroseg.io.image_reader import extract_volume, read_image
from neuroseg.io.label_reader import has_segments, merge_segments

MRSEGMENTATOR_LABEL_COUNT = 40
_FROM_MRSEGMENTATOR = {
    "bladder": [24],
    "kidneys": [2, 3],
    "stomach and spleen": [1, 6],
    "liver": [5],
    "heart": [12],
    "hips": [27, 28],
    "femurs": [29, 30],
    "muscles": list(range(31, 41)),
    "sacrum": [26],
    "lungs": [10, 11],
    "spine": [25],
}
_LUNGS, _SPINE, _HIGH_RISK_ZONE = (
    ANATOMY.values[name] for name in ("lungs", "spine", "high-risk zone")
)
# The zones are drawn in this order, and all other organs take precedence over them.
_ZONE_WIDTHS_MM = {_SPINE: 7.5, _LUNGS: 10.5}


def convert_mrsegmentator_labels(labels: np.ndarray, spacing: np.ndarray) -> np.ndarray:
    """Return MRSegmentator's `labels` in the `ANATOMY` scheme, with the high-risk zone added."""
    lookup_table = np.zeros(256, np.uint8)
    for name, values in _FROM_MRSEGMENTATOR.items():
        lookup_table[values] = ANATOMY.values[name]
    return add_high_risk_zone(lookup_table[labels], spacing)


def add_high_risk_zone(organs: np.ndarray, spacing: np.ndarray) -> np.ndarray:
    """Return a copy of `organs` with the high-risk zone around the spine and the lungs.

    The zone consists of the voxels that an organ gains when it is dilated with a cube.
    """
    from scipy import ndimage

    result = organs.copy(order="K")
    for organ, width_mm in _ZONE_WIDTHS_MM.items():
        if box := find_bounding_box(organs == organ):
            radii = np.floor(width_mm / spacing + 0.5).astype(int)
            box = expand_box(box, radii.max(), organs.shape)
            dilated = ndimage.maximum_filter(organs[box] == organ, 2 * radii + 1, mode="constant")
            is_overwritable = (organs[box] == 0) | (organs[box] > organ)
            result[box][dilated & is_overwritable] = _HIGH_RISK_ZONE
    return result


def load_anatomy_mask(geometry: Geometry, masks: Collection[Path | Volume]) -> Volume:
    """Return the only one of `masks` in `geometry` and in the `ANATOMY` scheme.

    The mask may have NeuroSeg's labels or MRSegmentator's.
    """
    if len(masks) > 1:
        names = format_list(f'"{getattr(mask, "name", "")}"' for mask in masks)
        raise NeuroSegError(f"{names} each look like its anatomy. Move all but one away.")
    (mask,) = masks
    volume = _read_anatomy_file(mask) if isinstance(mask, Path) else mask
    if volume.array.max() > _HIGH_RISK_ZONE:
        volume = replace(
            volume, array=convert_mrsegmentator_labels(volume.array, volume.geometry.spacing)
        )
    elif volume.array.max() < _HIGH_RISK_ZONE:
        volume = replace(volume, array=add_high_risk_zone(volume.array, volume.geometry.spacing))
    array = resample_labels(volume, geometry)
    if not array.any() and volume.array.any():
        raise NeuroSegError(
            f"{volume.source} lies outside the scan: it has {volume.geometry}, not {geometry}."
        )
    return replace(volume, array=array, geometry=geometry)


def _read_anatomy_file(path: Path) -> Volume:
    image = read_image(path)
    if has_segments(image):
        volume = merge_segments(image, path.name, [ANATOMY]).volume
    else:
        volume = extract_volume(image, path.name)
    values = find_label_values(volume)
    tag = get_scheme_tag(volume)
    max_value = max(values, default=0)
    if max_value > MRSEGMENTATOR_LABEL_COUNT or (
        tag != ANATOMY.name and not has_segments(image) and max_value <= 4
    ):
        raise NeuroSegError(
            f"{volume.source} is not an anatomy mask. One has NeuroSeg's 12 labels or "
            f"MRSegmentator's 40, but this file's highest value is {max_value}."
        )
    identity_map = {value: value for value in range(1, MRSEGMENTATOR_LABEL_COUNT + 1)}
    return remap_labels(volume, values, ANATOMY, identity_map).volume
