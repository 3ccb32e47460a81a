"""The preview image of a prediction: three views through the tumour, on two sequences."""

import io
from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from neuroseg.core.errors import pluralise
from neuroseg.core.label_schemes import create_custom_scheme
from neuroseg.core.prediction import Prediction
from neuroseg.core.study import Study
from neuroseg.core.volume import SYNTHETIC_TAG
from neuroseg.reporting.slice_images import (
    build_contour_masks,
    extract_slice,
    find_largest_slice,
    render_slice,
    select_display_scans,
)

# Sizes in pixels.
_PANEL_SIZE = 340
_BAR_HEIGHT = 36
_PADDING = 12
# Each view's slicing axis, and the directions at its left and right in radiological convention.
_VIEWS = {"axial": (2, "RL"), "coronal": (1, "RL"), "sagittal": (0, "AP")}
_ACTIVATION_SCHEME = create_custom_scheme({"Grad-CAM above half its peak: not a tumour outline": 1})
_WHITE = (235, 235, 235)
_GREY = (160, 160, 160)
_AMBER = (255, 205, 60)


def render_preview(study: Study, prediction: Prediction) -> bytes:
    """Return the preview of `prediction` on the scans of `study`, as a PNG image."""
    if not prediction.probability_maps and prediction.class_activation_map is not None:
        # A slice classifier has no mask, so its class activation map is contoured instead.
        maps = {_ACTIVATION_SCHEME.regions[0]: prediction.class_activation_map}
        prediction = replace(prediction, scheme=_ACTIVATION_SCHEME, probability_maps=maps)
    labels = prediction.segmentation.crop(prediction.box).to_canonical()
    scans = select_display_scans(study)
    extent_mm = labels.geometry.spacing * labels.geometry.shape
    # The panels of a whole-body scan are up to three times as tall.
    panel_height = _PANEL_SIZE * int(np.clip(extent_mm[2] // extent_mm[:2].max(), 1, 3))
    image = Image.new(
        "RGB", (len(_VIEWS) * _PANEL_SIZE, len(scans) * panel_height + 2 * _BAR_HEIGHT)
    )
    draw = ImageDraw.Draw(image)
    font = ImageFont.load_default(15)
    pixels_per_mm = min(
        (np.array([_PANEL_SIZE, _PANEL_SIZE, panel_height]) - 4 * _PADDING) / extent_mm
    )
    for column, (view, (axis, side_labels)) in enumerate(_VIEWS.items()):
        plane = extract_slice(labels, axis, find_largest_slice(labels.array, axis))
        size = tuple(max(1, round(mm * pixels_per_mm)) for mm in np.delete(extent_mm, axis))
        for row, (name, scan) in enumerate(scans.items()):
            left = column * _PANEL_SIZE
            top = _BAR_HEIGHT + row * panel_height
            panel = render_slice(
                scan, plane, axis, size, build_contour_masks(prediction.scheme, plane.array)
            )
            image.paste(
                panel, (left + (_PANEL_SIZE - size[0]) // 2, top + (panel_height - size[1]) // 2)
            )
            draw.text((left + _PADDING, top), f"{name}, {view}", _GREY, font)
            for side_label, x in zip(side_labels, (_PADDING, _PANEL_SIZE - _PADDING), strict=True):
                draw.text((left + x, top + panel_height // 2), side_label, _GREY, font, anchor="mm")
    title = study.name
    if SYNTHETIC_TAG in prediction.tags:
        title += "   (SYNTHETIC: not a real scan)"
    draw.text((_PADDING, _PADDING - 4), " ".join(title.splitlines()), _WHITE, font)
    if prediction.warnings:
        warning_text = f"{pluralise(len(prediction.warnings), 'warning')} in result.json"
        draw.text((image.width - _PADDING, _PADDING - 4), warning_text, _AMBER, font, anchor="ra")
    volumes_ml = prediction.volumes_ml()
    labels_by_volume = sorted(prediction.scheme.labels, key=lambda label: -volumes_ml[label.region])
    for column, label in enumerate(labels_by_volume[: len(_VIEWS)]):
        legend = f"{label.region_name} {volumes_ml[label.region]:.1f} mL"
        if prediction.scheme is _ACTIVATION_SCHEME:
            legend = label.name
        draw.text(
            (column * _PANEL_SIZE + _PADDING, image.height - _BAR_HEIGHT + 6),
            legend,
            label.colour,
            font,
        )
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
