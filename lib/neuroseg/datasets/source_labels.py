"""Selecting and reading the tumour label among the files that lie beside a case's scans."""

import logging
from dataclasses import replace
from pathlib import Path

import numpy as np

from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import SCHEMES
from neuroseg.core.volume import PREDICTED_TAG, Volume
from neuroseg.datasets.brain_masks import is_filling_scan, is_filling_skull
from neuroseg.datasets.case import Case
from neuroseg.datasets.label_files import redact_errors, redact_file_names
from neuroseg.io.atomic_writes import compute_file_digest
from neuroseg.io.formats import StoredImage
from neuroseg.io.image_reader import get_source_name, read_image
from neuroseg.io.label_conventions import LabelConvention, read_convention_file
from neuroseg.io.label_names import ParsedLabelName, parse_label_name
from neuroseg.io.label_reader import extract_label_map, has_segments

logger = logging.getLogger(__name__)

_MAX_UNCHECKED_ML = 300
_MAX_UNCHECKED_FRACTION = 0.05


def read_case_label(
    case: Case, convention: LabelConvention | None = None
) -> tuple[Path, LabelMap] | None:
    """Return the path and tumour label of `case` in its reference geometry, or None if it has none.

    `convention` applies to files that do not state their own. A program's output has the tag
    `PREDICTED_TAG`. Messages about a DICOM case contain no file name, which may identify the
    patient.
    """
    with redact_errors(case):
        return _read_case_label(case, convention)


def read_training_label(case: Case) -> LabelMap:
    """Return the label of `case` in its reference geometry. Raise if its meaning is assumed."""
    if not (selected := read_case_label(case)):
        raise NeuroSegError('its masks are named for other structures. Name the tumour\'s "seg".')
    _, labels = selected
    if PREDICTED_TAG in labels.volume.tags:
        message = (
            f"{labels.volume.source} is marked or named as a model's prediction. If it has been "
            'reviewed, name it "seg" and clear the description in its header.'
        )
        raise NeuroSegError(redact_file_names(case, message))
    if labels.assumptions:
        raise NeuroSegError(" ".join(labels.assumptions))
    for message in labels.warnings:
        logger.warning(message)
    return labels


def compute_label_digest(case: Case) -> str:
    """Return a digest of the label files of `case`, their names and their stated convention."""
    paths = filter(Path.is_file, case.labels)
    return compute_json_digest(
        [(path.name, compute_file_digest(path), read_convention_file(path)) for path in paths]
    )


def _read_case_label(
    case: Case, convention: LabelConvention | None
) -> tuple[Path, LabelMap] | None:
    reference = case.get_reference_source()
    geometry = reference.read_geometry()
    case_names = case.name, case.directory.name
    scan_names = [source.name for source in (*case.sources, *case.unrecognised)]
    names = {path: parse_label_name(path, case_names, scan_names) for path in case.labels}
    images = {
        path: read_image(path, geometry=geometry, case_sources=case.all_sources)
        for path, name in names.items()
        if not name.is_other_structure
    }
    brain_masks = [path for path, image in images.items() if _is_brain_mask(image, case)]
    paths = [path for path in images if path not in brain_masks or names[path].has_tumour_keyword]
    if not paths:
        if brain_masks:
            raise NeuroSegError(
                f'"{brain_masks[0].name}" has the extent of the brain or of the whole scan, so it '
                'was taken for a brain mask. If it marks a tumour, put "tumour" in its name.'
            )
        return None
    predictions = [path for path in paths if _is_prediction(images[path], names[path])]
    manual_paths = [path for path in paths if path not in predictions]
    path = _select_label(manual_paths or paths, images, names)
    image = images[path]
    labels = extract_label_map(image, path, default_convention=convention)
    labels = labels.align_to_geometry(geometry, case.get_title(reference))
    assumptions = [*labels.assumptions]
    if path in predictions:
        labels = replace(
            labels, volume=replace(labels.volume, tags=labels.volume.tags | {PREDICTED_TAG})
        )
    elif names[path].has_program_keyword:
        assumptions.append(f"{labels.volume.source} is named as a program's edited output.")
    if names[path].has_unknown_words and not has_segments(image):
        assumptions.append(
            f"The name of {labels.volume.source} has words that may mean another structure or a "
            'part of the tumour. If it marks the whole tumour, name it "seg".'
        )
    if path in brain_masks:
        assumptions.append(f"{labels.volume.source} has the extent of a brain mask.")
    return path, replace(
        labels,
        assumptions=tuple(redact_file_names(case, text) for text in assumptions),
        warnings=tuple(redact_file_names(case, text) for text in labels.warnings),
    )


def _is_prediction(image: StoredImage, name: ParsedLabelName) -> bool:
    is_tagged = PREDICTED_TAG in image.tags
    return is_tagged or (name.has_program_keyword and not name.has_review_keyword)


def _is_brain_mask(image: StoredImage, case: Case) -> bool:
    if has_segments(image) or SCHEMES.keys() & image.tags:
        return False  # The file states which structures it labels.
    foreground_count = np.count_nonzero(image.array)
    if (
        foreground_count * image.geometry.voxel_ml < _MAX_UNCHECKED_ML
        and foreground_count < _MAX_UNCHECKED_FRACTION * image.array.size
    ):
        return False
    scan = case.get_reference_source().read_volume()
    mask = Volume(image.array.any(axis=3).view(np.uint8), image.geometry)
    return is_filling_scan(mask, scan) or is_filling_skull(mask, scan)


def _select_label(
    paths: list[Path], images: dict[Path, StoredImage], names: dict[Path, ParsedLabelName]
) -> Path:
    """Prefer names without unknown words, and then a segmentation to an unspecified mask."""
    paths = [
        path for path in paths if has_segments(images[path]) or not names[path].has_unknown_words
    ] or paths
    paths = [
        path for path in paths if "mask" not in path.name.lower() or names[path].has_tumour_keyword
    ] or paths
    if len(paths) > 1:
        sources = format_list(get_source_name(images[path], path.name) for path in paths)
        raise NeuroSegError(f"{sources} each look like its label. Move all but one away.")
    return paths[0]
