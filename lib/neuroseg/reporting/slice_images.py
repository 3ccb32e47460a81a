"""Render single slices of a scan, with the contours of masks."""

from collections.abc import Iterable

import numpy as np
from PIL import Image

from neuroseg.core.label_schemes import LabelScheme
from neuroseg.core.resampling import resample
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume

Colour = tuple[int, int, int]
# One sequence of each group is displayed: the first that the study has.
_SEQUENCE_GROUPS = ((MRSequence.T1C, MRSequence.T1), (MRSequence.FLAIR, MRSequence.T2))


def select_display_scans(study: Study) -> dict[str, Volume]:
    """Return at most two scans of `study` by display name, or else its reference scan."""
    scans = {}
    for group in _SEQUENCE_GROUPS:
        for sequence in group:
            if sequence in study.volumes:
                scans[sequence.display_name] = study.volumes[sequence]
                break
    return scans or {"Scan": study.reference}


def extract_slice(volume: Volume, axis: int, index: int) -> Volume:
    """Return slice `index` along `axis`, as a volume that is one voxel thick."""
    box = [slice(0, length) for length in volume.array.shape]
    box[axis] = slice(index, index + 1)
    return volume.crop(tuple(box))


def find_largest_slice(array: np.ndarray, axis: int) -> int:
    """Return the index of the slice with the most non-zero voxels, or else of the middle one."""
    in_plane_axes = tuple(other_axis for other_axis in range(3) if other_axis != axis)
    areas = np.count_nonzero(array, axis=in_plane_axes)
    return int(areas.argmax()) if areas.any() else len(areas) // 2


def build_contour_masks(scheme: LabelScheme, labels: np.ndarray) -> list[tuple[np.ndarray, Colour]]:
    """Return the mask and the colour of each region of `scheme`."""
    return [(scheme.get_region_mask(label.region, labels), label.colour) for label in scheme.labels]


def render_slice(
    scan: Volume | None,
    plane: Volume,
    axis: int,
    size: tuple[int, ...],
    masks: Iterable[tuple[np.ndarray, Colour]],
) -> Image.Image:
    """Render `scan` and the contours of `masks` at `size` pixels, in radiological convention.

    `plane` is one slice along `axis` in the canonical orientation. The masks have its geometry.
    """

    def to_pixels(array: np.ndarray) -> np.ndarray:
        image = Image.fromarray(array.squeeze(axis).T[::-1, ::-1].astype(np.uint8))
        return np.asarray(image.resize((size[0], size[1]), Image.Resampling.BILINEAR))

    values = resample(scan, plane.geometry) if scan else np.zeros(plane.array.shape)
    background_value = scan.array[0, 0, 0] if scan else 0  # the fill of a skull-stripped scan
    is_tissue = ~np.isclose(values, background_value)
    low, high = np.percentile(values[is_tissue], [0.5, 99.8]) if is_tissue.any() else (0, 1)
    grey = ((values - low) / ((high - low) or 1)).clip(0, 1) * is_tissue
    rgb = np.repeat(to_pixels(grey * 255)[..., None], 3, axis=2)
    for mask, colour in masks:
        inside = np.pad(to_pixels(mask * 255) > 127, 1)
        interior = inside[2:, 1:-1] & inside[:-2, 1:-1] & inside[1:-1, 2:] & inside[1:-1, :-2]
        rgb[inside[1:-1, 1:-1] & ~interior] = colour
    return Image.fromarray(rgb)


def compute_image_size(plane: Volume, axis: int, max_pixels: int) -> tuple[int, ...]:
    """Return the image size for `plane`, with square pixels and a long side of `max_pixels`."""
    extent_mm = np.delete(plane.geometry.spacing * plane.array.shape, axis)
    return tuple(max(1, round(mm * max_pixels / extent_mm.max())) for mm in extent_mm)
