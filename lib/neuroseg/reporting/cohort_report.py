"""The JSON, CSV and HTML reports of a cohort's evaluation."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

import numpy as np
from PIL import Image

from neuroseg.core.bounding_box import create_full_box, expand_box, find_bounding_box
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.volume import Volume
from neuroseg.datasets.study_reader import read_case
from neuroseg.evaluation.cohort import CasePair
from neuroseg.evaluation.summary import METRICS, Evaluation
from neuroseg.reporting.html import render_page
from neuroseg.reporting.slice_images import (
    compute_image_size,
    extract_slice,
    find_largest_slice,
    render_slice,
    select_display_scans,
)

FORMAT_VERSION = 1
_WORST_CASE_COUNT = 4
_IMAGE_SIZE_PIXELS = 280
_MARGIN_MM = 40
_REFERENCE_COLOUR = (80, 220, 120)
_PREDICTION_COLOUR = (255, 90, 200)
Groups = Mapping[str, Mapping[str, Evaluation]]  # by manifest column, and then by its value


def format_scores_json(evaluation: Evaluation, groups: Groups) -> str:
    """Return the text of scores.json."""
    content = {
        "format_version": FORMAT_VERSION,
        "mean": evaluation.mean,
        "intervals": {
            region: {metric: _compute_interval(evaluation, region, metric) for metric in METRICS}
            for region in evaluation.regions
        },
        "cases": evaluation.cases,
        "without_prediction": evaluation.without_prediction,
        "without_reference": evaluation.without_reference,
        "slices": evaluation.slices,
        "classification": evaluation.classification,
        "confusion": evaluation.confusion,
        "classes": evaluation.classes,
        "burden": evaluation.burden,
        "by_size": evaluation.by_size,
        "by_body_region": evaluation.by_body_region,
        "by": {
            column: {
                value: {"cases": len(group.scores), "mean": group.mean}
                for value, group in groups_by_value.items()
            }
            for column, groups_by_value in groups.items()
        },
    }
    return json.dumps(content, indent=2, default=asdict)


def _compute_interval(evaluation: Evaluation, region: str, metric: str) -> list[float | None]:
    estimate = evaluation.estimate_metric(region, metric)
    return [estimate.low, estimate.high]


def build_case_rows(evaluation: Evaluation) -> list[list[Any]]:
    """Return a header row, and then a row of metrics for each case and region."""
    rows = (
        [name, region, *vars(scores).values()]
        for name, scores_by_region in evaluation.cases.items()
        for region, scores in scores_by_region.items()
    )
    return [["case", "region", *METRICS], *rows]


def render_scores_page(evaluation: Evaluation, groups: Groups, pairs: list[CasePair]) -> bytes:
    """Return scores.html, with images of the `pairs` that have the lowest mean Dice."""

    def compute_mean_dice(pair: CasePair) -> float:
        return float(np.mean([scores.dice for scores in evaluation.cases[pair.name].values()]))

    scored_pairs = (pair for pair in pairs if pair.name in evaluation.cases)
    worst_cases: list[dict[str, Any]] = []
    for pair in sorted(scored_pairs, key=compute_mean_dice)[:_WORST_CASE_COUNT]:
        region, scores = min(evaluation.cases[pair.name].items(), key=lambda item: item[1].dice)
        worst_cases.append(
            {
                "name": pair.name,
                "region": region,
                "dice": scores.dice,
                "views": _render_error_views(pair, region),
            }
        )
    return render_page(
        "cohort", evaluation=evaluation, metrics=METRICS, groups=groups, worst_cases=worst_cases
    )


def _render_error_views(pair: CasePair, region: str) -> dict[str, Image.Image]:
    """Render both contours of `region` in three orthogonal slices through the largest error."""
    prediction, reference = pair.read_label_maps()
    target = (prediction if prediction and reference.is_cropped else reference).volume
    # Bit 0 is the reference's mask, and bit 1 the prediction's.
    aligned_reference = reference.align_to_geometry(target.geometry, target.source)
    overlay_array = aligned_reference.get_region_mask(region).astype(np.uint8)
    if prediction:
        aligned_prediction = prediction.align_to_geometry(target.geometry, target.source)
        overlay_array += np.uint8(2) * aligned_prediction.get_region_mask(region)
    overlay = Volume(overlay_array, target.geometry).to_canonical()
    margin = int(_MARGIN_MM / overlay.geometry.spacing.min())
    shape = overlay.array.shape
    box = find_bounding_box(overlay.array) or create_full_box(shape)
    overlay = overlay.crop(expand_box(box, margin, shape))
    is_outermost_region = region == reference.scheme.regions[0]
    scan_name, scan = _read_background_scan(pair, is_outermost_region)
    images = {}
    for view, axis in (("axial", 2), ("coronal", 1), ("sagittal", 0)):
        # The remainder is non-zero where exactly one of the masks is set.
        plane = extract_slice(overlay, axis, find_largest_slice(overlay.array % 3, axis))
        masks = (plane.array % 2 == 1, _REFERENCE_COLOUR), (plane.array > 1, _PREDICTION_COLOUR)
        size = compute_image_size(plane, axis, _IMAGE_SIZE_PIXELS)
        images[f"{scan_name} {view}"] = render_slice(scan, plane, axis, size, masks)
    return images


def _read_background_scan(pair: CasePair, is_outermost_region: bool) -> tuple[str, Volume | None]:
    """Return the name and the volume of a scan that is stored with the reference, if any."""
    with suppress(NeuroSegError):
        if pair.case_with_scans:
            study = read_case(pair.case_with_scans)
            # A sequence with another geometry may not be aligned with the labels.
            aligned_volumes = {
                sequence: volume
                for sequence, volume in study.volumes.items()
                if volume.geometry == study.reference.geometry
            }
            scans = list(select_display_scans(replace(study, volumes=aligned_volumes)).items())
            return scans[-1 if is_outermost_region else 0]
    return "", None
