"""The HTML report of one case: its volumes, its lesions and their key slices."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import cc3d
import numpy as np
from PIL import Image, ImageDraw

from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.bounding_box import (
    BoundingBox,
    create_box,
    create_full_box,
    expand_box,
    find_bounding_box,
    get_box_start,
    get_box_stop,
)
from neuroseg.core.geometry import Geometry
from neuroseg.core.label_map import LabelMap
from neuroseg.core.lesion import Lesion
from neuroseg.core.slice_scores import get_axial_axis
from neuroseg.core.study import Study
from neuroseg.lesions.diameters import Diameters, measure_axial_diameters
from neuroseg.lesions.labelling import build_lesions, label_components
from neuroseg.reporting.html import render_page
from neuroseg.reporting.slice_images import (
    build_contour_masks,
    compute_image_size,
    extract_slice,
    render_slice,
    select_display_scans,
)

_MAX_LISTED_LESIONS = 100
_MAX_KEY_SLICES = 4
_IMAGE_SIZE_PIXELS = 480
_FIELD_OF_VIEW_RADIUS_MM = 110  # on each side of a lesion's centre
_COARSE_SPACING_MM = 2  # A larger in-plane spacing adds a note on the precision of diameters.
_AXIAL_AXIS = 2  # in the canonical orientation


@dataclass(frozen=True)
class _LesionRow:
    number: int  # from 1, by decreasing volume
    lesion: Lesion
    box: BoundingBox
    diameters: Diameters


def render_case_report(
    study: Study,
    labels: LabelMap,
    metadata: Mapping[str, str],
    body_regions: BodyRegions,
    warnings: Sequence[str] = (),
) -> bytes:
    """Return the HTML report of `labels`, headed by metadata on their origin and approval."""
    scheme = labels.scheme
    stored_geometry = labels.volume.geometry
    canonical_labels = LabelMap(labels.volume.to_canonical(), scheme)
    box = find_bounding_box(canonical_labels.volume.array) or create_full_box((1, 1, 1))
    cropped_labels = LabelMap(canonical_labels.volume.crop(box), scheme)
    geometry = cropped_labels.volume.geometry
    array = cropped_labels.volume.array
    voxel_counts = np.bincount(array[array != 0], minlength=256)
    volumes = []
    for label in scheme.labels:
        is_in_region = scheme.get_region_mask(label.region, np.arange(256))
        region_ml = voxel_counts[is_in_region].sum() * geometry.voxel_ml
        if scheme.is_nested or region_ml:
            volumes.append((label, region_ml, voxel_counts[label.value] * geometry.voxel_ml))

    sections: list[dict[str, Any]] = []
    burden_ml: dict[str, float] = {}  # of the outermost region that has lesions
    for label in scheme.labels[:2] if scheme.is_nested else ():
        rows, unlisted_ml, region_burden_ml = _measure_lesions(
            cropped_labels, label.region, body_regions
        )
        burden_ml = burden_ml or region_burden_ml
        sections.append(
            {
                "title": label.region_name,
                "rows": [(row, _find_stored_slice(row, geometry, stored_geometry)) for row in rows],
                "unlisted_ml": unlisted_ml,
            }
        )
    crop_origin = get_box_start(box)
    key_slices = [
        (row.number, slice_index, _render_key_slice(study, canonical_labels, crop_origin, row))
        for section in sections[:1]
        for row, slice_index in section["rows"][:_MAX_KEY_SLICES]
    ]
    in_plane_spacing_mm = geometry.spacing[:2].max()
    return render_page(
        "case",
        name=study.name,
        is_synthetic=study.is_synthetic,
        metadata=metadata,
        warnings=warnings,
        volumes=volumes,
        burden_ml=dict(burden_ml) if body_regions.borders else {},
        sections=sections,
        key_slices=key_slices,
        coarse_spacing_mm=in_plane_spacing_mm if in_plane_spacing_mm > _COARSE_SPACING_MM else None,
    )


def _measure_lesions(
    labels: LabelMap, region: str, body_regions: BodyRegions
) -> tuple[list[_LesionRow], list[float], dict[str, float]]:
    """Return the largest lesions, the volumes of the others, and the burden by body region."""
    geometry = labels.volume.geometry
    component_ids, _ = label_components(labels.get_region_mask(region))
    statistics = cc3d.statistics(component_ids)
    volumes_ml = statistics["voxel_counts"][1:] * geometry.voxel_ml
    lesions = build_lesions(volumes_ml, statistics["centroids"][1:], geometry.affine, body_regions)
    burden_ml = defaultdict[str, float](float)
    for lesion in lesions:
        burden_ml[lesion.region] += lesion.volume_ml
    lesions.sort(key=lambda lesion: -lesion.volume_ml)
    rows = []
    for number, lesion in enumerate(lesions[:_MAX_LISTED_LESIONS], 1):
        box = statistics["bounding_boxes"][lesion.id]
        diameters = measure_axial_diameters(component_ids[box] == lesion.id, geometry.spacing)
        rows.append(_LesionRow(number, lesion, box, diameters))
    return rows, [lesion.volume_ml for lesion in lesions[_MAX_LISTED_LESIONS:]], burden_ml


def _find_stored_slice(row: _LesionRow, geometry: Geometry, stored_geometry: Geometry) -> int:
    """Return the axial index in `stored_geometry` of the slice with the longest diameter."""
    to_stored = geometry.compute_index_transform(stored_geometry)[get_axial_axis(stored_geometry)]
    voxel_index = get_box_start(row.box) + np.array([0, 0, row.diameters.slice])
    return round(to_stored @ [*voxel_index, 1])


def _render_key_slice(
    study: Study, labels: LabelMap, crop_origin: np.ndarray, row: _LesionRow
) -> dict[str, Image.Image]:
    """Render the slice with the lesion's longest diameter on each sequence, with both diameters.

    `row.box` is relative to `crop_origin`, a voxel index in `labels`.
    """
    geometry = labels.volume.geometry
    lesion_start = crop_origin + get_box_start(row.box)
    lesion_shape = get_box_stop(row.box) - get_box_start(row.box)
    radius = np.maximum(_FIELD_OF_VIEW_RADIUS_MM / geometry.spacing, lesion_shape)
    centre = np.clip(lesion_start + lesion_shape // 2, radius, geometry.shape - radius)
    field_of_view = expand_box(create_box(centre - radius, centre + radius), 0, geometry.shape)
    plane = extract_slice(
        labels.volume, _AXIAL_AXIS, lesion_start[_AXIAL_AXIS] + row.diameters.slice
    )
    plane = plane.crop((*field_of_view[:2], slice(0, 1)))
    size = compute_image_size(plane, _AXIAL_AXIS, _IMAGE_SIZE_PIXELS)
    offset = (lesion_start - get_box_start(field_of_view))[:2]
    # Both axes are flipped in the radiological convention.
    lines = (1 - (row.diameters.endpoints + offset + 0.5) / plane.array.shape[:2]) * size
    images = {}
    for name, scan in select_display_scans(study).items():
        masks = build_contour_masks(labels.scheme, plane.array)
        images[name] = render_slice(scan, plane, _AXIAL_AXIS, size, masks)
        for line in lines:
            ImageDraw.Draw(images[name]).line(line.ravel().tolist(), "white")
    return images
