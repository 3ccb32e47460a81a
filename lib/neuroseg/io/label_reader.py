"""Reading of label files in any label convention."""

import logging
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

import numpy as np

from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.geometry import Geometry
from neuroseg.core.label_map import (
    LabelMap,
    create_label_map,
    find_label_values,
    get_scheme_tag,
    remap_labels,
)
from neuroseg.core.label_schemes import (
    ANATOMY,
    GLIOMA,
    SCHEMES,
    WHOLE_TUMOUR,
    Label,
    LabelScheme,
    get_scheme,
)
from neuroseg.core.volume import Volume
from neuroseg.io.dataset_json import DatasetDescription, read_dataset_description
from neuroseg.io.formats import MAX_VOXELS, DicomLabelMetadata, StoredImage
from neuroseg.io.image_reader import extract_volume, get_source_name, read_image
from neuroseg.io.label_conventions import (
    CONVENTION_FILE,
    DECATHLON_NAME_PATTERN,
    GLIOMA_VALUE_MAPS,
    DetectedConvention,
    LabelConvention,
    detect_convention,
)
from neuroseg.io.label_names import parse_label_name

logger = logging.getLogger(__name__)

# MONAI Label's Slicer plugin adds these segments for its own use.
IGNORED_SEGMENT_NAMES = {"background", "foreground_scribbles", "background_scribbles"}


def read_labels(
    path: Path,
    convention: LabelConvention | None = None,
    max_voxels: int = MAX_VOXELS,
    geometry: Geometry | None = None,
) -> LabelMap:
    """Read a label file, and log what was assumed about it or left out of it.

    Its segments' names, header, dataset.json, name or values identify its convention.
    """
    labels = extract_label_map(read_image(path, max_voxels, geometry=geometry), path, convention)
    for message in (*labels.assumptions, *labels.warnings):
        logger.warning(message)
    if parse_label_name(path).is_other_structure and labels.scheme.is_nested:
        logger.warning(
            "%s is named for another structure, but was read as a tumour label.",
            labels.volume.source,
        )
    return labels


def extract_label_map(
    image: StoredImage,
    path: Path,
    convention: LabelConvention | None = None,
    *,
    default_convention: LabelConvention | None = None,
) -> LabelMap:
    """Convert `image`, which was read from `path`, to a label map.

    `convention` overrides the one that the file states. `default_convention` applies if the file
    states none.
    """
    if has_segments(image):
        is_whole_tumour = convention is LabelConvention.WHOLE_TUMOUR
        if is_whole_tumour and image.dicom:  # DICOM segments cannot easily be renamed
            union = image.array.any(axis=3).view(np.uint8)
            return _build_label_map(union, WHOLE_TUMOUR, image, path.name)
        schemes = list(SCHEMES.values())
        if is_whole_tumour:
            schemes.insert(0, WHOLE_TUMOUR)
        return merge_segments(image, path.name, schemes)
    volume = extract_volume(image, path.name)
    tag = get_scheme_tag(volume)
    if not convention and tag:
        scheme = get_scheme(tag)
        if not scheme.is_nested:
            return create_label_map(volume, scheme)
    values = find_label_values(volume)
    if not convention and not tag:
        dataset = read_dataset_description(path.absolute().parent)
        if dataset and dataset.labels:
            scheme, value_map = resolve_dataset_labels(dataset)
            return remap_labels(volume, values, scheme, value_map)
    detected = (
        DetectedConvention(convention)
        if convention
        else _find_convention(volume, path, values, default_convention)
    )
    if detected.convention is LabelConvention.WHOLE_TUMOUR:
        return remap_labels(volume, values, WHOLE_TUMOUR, dict.fromkeys(values, 1))
    labels = remap_labels(volume, values, GLIOMA, GLIOMA_VALUE_MAPS[detected.convention])
    message = f"{volume.source} {detected.warning}."
    if detected.is_ambiguous:
        remedy = (
            f'To state the numbering, write its name into "{CONVENTION_FILE}" beside the cases.'
        )
        return replace(labels, assumptions=(f"{message} {remedy}",))
    return replace(labels, warnings=(message,)) if detected.warning else labels


def has_segments(image: StoredImage) -> bool:
    """Return whether `image` is a 3D Slicer .seg.nrrd, a DICOM SEG or an RTSTRUCT."""
    return bool(image.segments)


def match_label_names(
    names: Collection[str],
    source: str,
    schemes: Collection[LabelScheme] = SCHEMES.values(),
    *,
    is_nested: bool = False,
) -> tuple[LabelScheme, dict[str, Label]]:
    """Return the first of `schemes` that matches all `names`, and the label of each name.

    If `is_nested`, a whole-tumour name may stand for the outermost glioma label. Errors refer to
    the file as `source`.
    """
    for scheme in schemes:
        matches = {name: label for name in names if (label := scheme.find_label(name))}
        outermost = scheme.labels[0]
        if is_nested and scheme is GLIOMA and matches and outermost not in matches.values():
            matches |= {name: outermost for name in names if WHOLE_TUMOUR.find_label(name)}
        if len(matches) == len(set(names)):
            return scheme, matches
    known_names = "; or ".join(
        format_list(scheme.values) for scheme in dict.fromkeys(schemes) if scheme is not ANATOMY
    )
    quoted_names = format_list(f'"{name}"' for name in names)
    raise NeuroSegError(
        f"{source} has {quoted_names}, which is not one label scheme: {known_names}. "
        "Rename or empty what does not belong."
    )


def extract_segment_masks(image: StoredImage, name: str) -> dict[str, np.ndarray]:
    """Return the non-empty segment masks of `image` by segment name. `name` is the file name."""
    masks: dict[str, np.ndarray] = {}
    for segment in image.segments:
        try:
            mask = image.array[..., segment.layer] == segment.label_value
        except (IndexError, OverflowError) as error:
            raise NeuroSegError(f'"{name}" does not say where its segments are.') from error
        if segment.name not in IGNORED_SEGMENT_NAMES and mask.any():
            masks[segment.name] = masks[segment.name] | mask if segment.name in masks else mask
    return masks


def merge_segments(image: StoredImage, name: str, schemes: Collection[LabelScheme]) -> LabelMap:
    """Merge the segments of `image` into one label map. Inner labels overwrite outer ones."""
    masks = extract_segment_masks(image, name)
    if not masks and (image.dicom or image.tags):
        # An empty export identifies its scheme by the name of its only segment.
        first_name = image.segments[0].name
        schemes = [scheme for scheme in schemes if scheme.find_label(first_name)] or schemes
    scheme, labels = match_label_names(masks, get_source_name(image, name), schemes, is_nested=True)
    array = np.zeros(image.geometry.shape, np.uint8, order="F")
    for segment_name in sorted(
        masks, key=lambda segment_name: scheme.labels.index(labels[segment_name])
    ):
        array[masks[segment_name]] = labels[segment_name].value
    return _build_label_map(array, scheme, image, name)


def _build_label_map(
    array: np.ndarray, scheme: LabelScheme, image: StoredImage, name: str
) -> LabelMap:
    """Return `array`, which was merged from the segments of `image`, with that file's metadata."""
    volume = replace(
        extract_volume(image, name, 0), array=array, source=get_source_name(image, name)
    )
    labels = LabelMap(volume, scheme, is_cropped=True)
    if isinstance(image.dicom, DicomLabelMetadata):
        return replace(labels, modality=image.dicom.modality, assumptions=image.dicom.assumptions)
    return labels


def _find_convention(
    volume: Volume, path: Path, values: set[int], default: LabelConvention | None
) -> DetectedConvention:
    # Other tools copy headers, so a tag counts only if the values agree with it.
    if GLIOMA.name in volume.tags and values <= {1, 2, 3}:
        return DetectedConvention(LabelConvention.GLIOMA)
    if WHOLE_TUMOUR.name in volume.tags and not values:
        return DetectedConvention(LabelConvention.WHOLE_TUMOUR)
    if detected := detect_convention(path, values, default):
        return detected
    reason = (
        "is named like a Decathlon label, but has no dataset.json"
        if DECATHLON_NAME_PATTERN.match(path.name)
        else f"holds the values {format_list(map(str, sorted(values)[:8]))}"
    )
    raise NeuroSegError(
        f"{volume.source} {reason}, so its label scheme is not known. "
        f"Specify its label convention: {', '.join(LabelConvention)}."
    )


def resolve_dataset_labels(dataset: DatasetDescription) -> tuple[LabelScheme, dict[int, int]]:
    """Return the scheme that matches the label names of `dataset`, and the value map into it."""
    values_by_name = {name: values for name, values in dataset.labels.items() if values != (0,)}
    has_regions = any(len(values) > 1 for values in values_by_name.values())
    scheme, labels = match_label_names(values_by_name, '"dataset.json"', is_nested=has_regions)
    outermost_first = sorted(values_by_name, key=lambda name: -len(values_by_name[name]))
    return scheme, {
        value: labels[name].value for name in outermost_first for value in values_by_name[name]
    }
