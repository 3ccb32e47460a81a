"""Label maps, their alignment with a scan, and the remapping of their values."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from neuroseg.core.bounding_box import get_box_start
from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.geometry import Geometry, apply_affine
from neuroseg.core.label_schemes import CUSTOM_SCHEME_PATTERN, SCHEMES, Label, LabelScheme
from neuroseg.core.resampling import crop_or_pad, resample_labels
from neuroseg.core.volume import PREDICTED_TAG, Volume

logger = logging.getLogger(__name__)

_MAX_FRACTION_OUTSIDE = 0.1
_MAX_VOLUME_CHANGE = 0.25


@dataclass(frozen=True)
class LabelMap:
    """A volume of integer labels, with the scheme that defines their meaning."""

    volume: Volume
    scheme: LabelScheme
    is_cropped: bool = False  # It may omit empty margins of its scan, as Slicer's files do.
    modality: str | None = None  # "SEG" or "RTSTRUCT", if it was read from DICOM
    assumptions: tuple[str, ...] = ()  # inferences about its meaning that a user must confirm
    warnings: tuple[str, ...] = ()  # descriptions of file content that is missing from `volume`

    def get_region_mask(self, region: str) -> np.ndarray:
        return self.scheme.get_region_mask(region, self.volume.array)

    def list_present_labels(self) -> list[Label]:
        """Return the labels that occur in the volume, sorted by value.

        For an empty volume, return the first label of the scheme, so that an export identifies it.
        """
        labels_by_value = {label.value: label for label in self.scheme.labels}
        present = [labels_by_value[value] for value in sorted(find_label_values(self.volume))]
        return present or [self.scheme.labels[0]]

    def align_to_geometry(self, geometry: Geometry, target_name: str) -> LabelMap:
        """Return the label map on `geometry`. Messages refer to that image as `target_name`.

        A DICOM label is resampled from the series that it was drawn on. Any other label must have
        the voxels of `geometry`, in any axis order.
        """
        check_frame_of_reference(
            self.volume.source, self.volume.geometry.frame_of_reference, geometry
        )
        volume = self.volume.reorient_to(geometry.affine)
        if self.is_cropped:
            volume = _pad_to_geometry(volume, geometry)
        if volume.geometry == geometry:
            return replace(self, volume=replace(volume, geometry=geometry), is_cropped=False)
        if self.modality:
            return _resample_label_map(self, geometry, target_name)
        raise NeuroSegError(
            f"{volume.source} is not on the grid of {target_name}: it has {self.volume.geometry}, "
            f"not {geometry}."
        )

    def mark_reviewed(self) -> LabelMap:
        """Return a copy without `PREDICTED_TAG`."""
        return replace(self, volume=replace(self.volume, tags=self.volume.tags - {PREDICTED_TAG}))


def get_scheme_tag(volume: Volume) -> str | None:
    """Return the name of the label scheme in the tags of `volume`, if there is one."""
    return next(
        (
            tag
            for tag in sorted(volume.tags)
            if tag in SCHEMES or CUSTOM_SCHEME_PATTERN.fullmatch(tag)
        ),
        None,
    )


def create_label_map(volume: Volume, scheme: LabelScheme) -> LabelMap:
    """Return a label map of `volume`, whose values must already be those of `scheme`."""
    identity_map = {label.value: label.value for label in scheme.labels}
    return remap_labels(volume, find_label_values(volume), scheme, identity_map)


def check_frame_of_reference(source: str, frame_of_reference: str, geometry: Geometry) -> None:
    """Raise if the label `source` and `geometry` have different frame of reference UIDs."""
    if frame_of_reference and geometry.frame_of_reference not in ("", frame_of_reference):
        raise NeuroSegError(
            f"{source} was drawn on other scans: its frame of reference is not this case's."
        )


def _resample_label_map(labels: LabelMap, geometry: Geometry, target_name: str) -> LabelMap:
    """Resample by nearest neighbour, which preserves volumes and leaves no gap between labels."""
    source = labels.volume
    indices = apply_affine(
        source.geometry.compute_index_transform(geometry), np.argwhere(source.array).T
    )
    is_outside = ((indices < -0.5) | (indices > np.c_[list(geometry.shape)] - 0.5)).any(axis=0)
    outside_fraction = is_outside.sum() / max(is_outside.size, 1)
    outside_message = f"{outside_fraction:.1%} of {source.source} lies outside {target_name}."
    if is_outside.sum() > _MAX_FRACTION_OUTSIDE * is_outside.size:
        raise NeuroSegError(f"{outside_message} Check that it was drawn on this study.")
    array = resample_labels(source, geometry)
    warnings = [outside_message] if is_outside.any() else []
    for label in labels.list_present_labels():
        drawn_ml = np.count_nonzero(source.array == label.value) * source.geometry.voxel_ml
        resampled_ml = np.count_nonzero(array == label.value) * geometry.voxel_ml
        if abs(resampled_ml - drawn_ml) > _MAX_VOLUME_CHANGE * drawn_ml:
            warnings.append(
                f'In {source.source}, "{label.name}" has {drawn_ml:.3g} mL as drawn and '
                f"{resampled_ml:.3g} mL on the grid of {target_name}."
            )
    assumptions = []
    if not (source.geometry.frame_of_reference and geometry.frame_of_reference):
        assumptions.append(
            f"{source.source} was resampled to {target_name}, but no frame of reference UID "
            "confirms that they are of one study."
        )
    for message in (*assumptions, *warnings):
        logger.warning(message)
    return replace(
        labels,
        volume=replace(source, array=array, geometry=geometry),
        is_cropped=False,
        assumptions=(*labels.assumptions, *assumptions),
        warnings=(*labels.warnings, *warnings),
    )


def _pad_to_geometry(volume: Volume, geometry: Geometry) -> Volume:
    """Return `volume` padded to `geometry`, or unchanged if a labelled voxel would be altered."""
    box = volume.geometry.compute_covering_box(geometry)
    labelled_count = np.count_nonzero(volume.array)
    if labelled_count and geometry.crop(box) != volume.geometry:
        return volume
    array = crop_or_pad(volume.array, -get_box_start(box), geometry.shape, np.uint8)
    if np.count_nonzero(array) != labelled_count:
        return volume
    return replace(volume, array=array, geometry=geometry)


def find_label_values(volume: Volume) -> set[int]:
    """Return the nonzero values of `volume`. Raise unless they are at most 255 integers."""
    flat = volume.array.ravel(order="K")
    values = np.unique(flat[flat != 0])
    rounded = np.rint(values.astype(float))
    if len(values) > 255 or (np.abs(values - rounded) > 0.01).any():
        raise NeuroSegError(
            f"{volume.source} is not a label map: it has {len(values):,} different values, "
            f"from {values[0]:g} to {values[-1]:g}."
        )
    return {int(value) for value in rounded} - {0}


def remap_labels(
    volume: Volume, values: set[int], scheme: LabelScheme, value_map: Mapping[int, int]
) -> LabelMap:
    """Convert `volume`, whose nonzero values are `values`, to `scheme` through `value_map`."""
    if unknown_values := sorted(values - value_map.keys()):
        known_values = format_list(map(str, sorted({0, *value_map})))
        raise NeuroSegError(
            f"{volume.source} holds the value {unknown_values[0]}, "
            f"but only {known_values} have a meaning."
        )
    stored = np.rint(volume.array) if volume.array.dtype.kind == "f" else volume.array
    changed = {value: value_map[value] for value in values if value_map[value] != value}
    with np.errstate(invalid="ignore"):  # Values that overflow uint8 are overwritten below.
        array = stored.astype(np.uint8, copy=bool(changed))
    for value, new_value in changed.items():
        np.copyto(array, new_value, where=stored == value, casting="unsafe")
    return LabelMap(replace(volume, array=array), scheme)
