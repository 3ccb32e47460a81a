"""Reading the labels that clients upload."""

import math
from collections.abc import Collection
from itertools import pairwise
from pathlib import Path

from pydantic import BaseModel

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry
from neuroseg.core.label_map import LabelMap, create_label_map, find_label_values, remap_labels
from neuroseg.core.label_schemes import SCHEMES, LabelScheme
from neuroseg.core.volume import Volume
from neuroseg.datasets.case import Case
from neuroseg.io.formats import StoredImage
from neuroseg.io.image_reader import extract_volume, read_image
from neuroseg.io.label_reader import (
    IGNORED_SEGMENT_NAMES,
    extract_label_map,
    has_segments,
    match_label_names,
    merge_segments,
)

_MAX_LAYERS = 16


class LabelInfo(BaseModel):
    """An entry of a stock client's `label_info`."""

    name: str
    idx: int | None = None


def read_labels_with_scheme(
    scheme: LabelScheme, path: Path, geometry: Geometry, case: Case | None = None
) -> LabelMap:
    """Return the label in `geometry`, from a file with the values or the names of `scheme`."""
    image = _read_label_image(path, geometry, case)
    if has_segments(image):
        labels = merge_segments(image, path.name, [scheme, *SCHEMES.values()])
    else:
        labels = create_label_map(extract_volume(image, path.name), scheme)
    if labels.scheme.name != scheme.name:
        raise NeuroSegError(
            f'"{path.name}" has the scheme {labels.scheme.name}, not {scheme.name}.'
        )
    return _align_to_case(labels, geometry)


def read_uploaded_labels(
    path: Path,
    geometry: Geometry,
    label_info: list[LabelInfo],
    schemes: Collection[LabelScheme],
    case: Case | None = None,
) -> LabelMap:
    """Return the label in `geometry`, mapped by the names in the file or in `label_info`.

    Without names, its label convention may be assumed, which the result's `assumptions` state.
    """
    image = _read_label_image(path, geometry, case)
    if has_segments(image):
        labels = merge_segments(image, path.name, schemes)
    elif label_info:
        labels = _map_labels_by_name(extract_volume(image, path.name), label_info, schemes)
    else:
        labels = extract_label_map(image, path)
    return _align_to_case(labels, geometry)


def _read_label_image(path: Path, geometry: Geometry, case: Case | None) -> StoredImage:
    """Read `path`. A DICOM label is validated against `case`, and read on its series."""
    max_voxel_count = max(math.prod(geometry.shape) * _MAX_LAYERS, 2**24)
    return read_image(
        path, max_voxel_count, geometry=geometry, case_sources=case.all_sources if case else ()
    )


def _align_to_case(labels: LabelMap, geometry: Geometry) -> LabelMap:
    """Return `labels` in `geometry`. Reject a DICOM label whose scans or slices are assumed."""
    labels = labels.align_to_geometry(geometry, "the case")
    if labels.modality and labels.assumptions:
        raise NeuroSegError(
            f"{' '.join(labels.assumptions)} Send a label map on the case's grid instead."
        )
    return labels


def _map_labels_by_name(
    volume: Volume, label_info: list[LabelInfo], schemes: Collection[LabelScheme]
) -> LabelMap:
    """Map the values of `volume` to a scheme through the names in `label_info`.

    MONAI Label's Slicer plugin numbers segments by their position in `label_info`, while its `idx`
    also counts skipped segments. `idx` is therefore used only if the list or the values cannot have
    come from that plugin.
    """
    values = find_label_values(volume)
    names = dict(enumerate((entry.name for entry in label_info), 1))
    names_by_idx = {entry.idx: entry.name for entry in label_info if entry.idx is not None}
    is_plugin_format = (
        all(previous < current for previous, current in pairwise([0, *names_by_idx]))
        and values <= names.keys()
        and not IGNORED_SEGMENT_NAMES & set(names.values())
    )
    if len(names_by_idx) == len(label_info) and not is_plugin_format:
        names = names_by_idx
    elif names.get(1) == "background":
        names = {value - 1: name for value, name in names.items()}
    used_names = {value: names[value] for value in sorted(values & names.keys())}
    scheme, labels = match_label_names(
        [name for name in used_names.values() if name not in IGNORED_SEGMENT_NAMES],
        volume.source,
        schemes,
    )
    value_mapping = {
        value: labels[name].value if name in labels else 0 for value, name in used_names.items()
    }
    return remap_labels(volume, values, scheme, dict.fromkeys(names, 0) | value_mapping)
