"""The scores of one case's prediction against its reference."""

from dataclasses import dataclass, field, replace

import numpy as np

from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.bounding_box import compute_enclosing_box, create_full_box, find_bounding_box
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.label_map import LabelMap, find_label_values
from neuroseg.evaluation.classification import ConfusionMatrix
from neuroseg.evaluation.metrics import RegionScores, score_masks
from neuroseg.lesions.matching import LesionMatch

BACKGROUND = "background"


@dataclass(frozen=True)
class CaseScores:
    """The region, voxel, lesion and slice scores of one case."""

    regions: dict[str, RegionScores] = field(default_factory=dict)
    # Voxel counts by reference label, and then by predicted label.
    confusion: dict[str, dict[str, int]] = field(default_factory=dict)
    lesions: list[LesionMatch] = field(default_factory=list)  # Of the outermost region only.
    slices: ConfusionMatrix | None = None


def score_labels(
    prediction: LabelMap | None, reference: LabelMap, body_regions: BodyRegions | None = None
) -> CaseScores:
    """Score the regions that both schemes have. If `prediction` is None, each is a miss."""
    if prediction is None:
        empty = replace(reference.volume, array=np.zeros_like(reference.volume.array))
        scores = score_labels(replace(reference, volume=empty), reference, body_regions)
        return replace(
            scores,
            regions={
                region: region_scores.to_missing_prediction()
                for region, region_scores in scores.regions.items()
            },
        )
    target_volume = (prediction if reference.is_cropped else reference).volume
    geometry = target_volume.geometry
    # If both are cropped, the geometry of either may omit voxels of the other.
    if prediction.is_cropped and reference.is_cropped:
        extent = compute_enclosing_box(
            [
                create_full_box(geometry.shape),
                reference.volume.geometry.compute_covering_box(geometry),
            ]
        )
        geometry = replace(geometry.crop(extent), frame_of_reference=geometry.frame_of_reference)
    prediction, reference = (
        label_map.align_to_geometry(geometry, target_volume.source)
        for label_map in (prediction, reference)
    )
    foreground_box = find_bounding_box(prediction.volume.array | reference.volume.array)
    box = foreground_box or create_full_box((1, 1, 1))
    prediction, reference = (
        replace(label_map, volume=label_map.volume.crop(box))
        for label_map in (prediction, reference)
    )
    regions = [region for region in reference.scheme.regions if region in prediction.scheme.regions]
    if not regions:
        raise NeuroSegError(
            f"the prediction marks {prediction.scheme.name}, and the reference "
            f"{reference.scheme.name}, so they cannot be compared."
        )
    if not reference.scheme.is_nested:  # Score only the labels that either map contains.
        present_values = find_label_values(prediction.volume) | find_label_values(reference.volume)
        regions = [
            label.region for label in reference.scheme.labels if label.value in present_values
        ]
    results = {
        region: score_masks(
            prediction.get_region_mask(region),
            reference.get_region_mask(region),
            geometry,
            box,
            body_regions,
        )
        for region in regions
    }
    return CaseScores(
        regions={region: scores for region, (scores, _) in results.items()},
        confusion=_compute_confusion_matrix(
            prediction, reference, regions, int(np.prod(geometry.shape))
        ),
        lesions=results[regions[0]][1] if reference.scheme.is_nested else [],
    )


def _compute_confusion_matrix(
    prediction: LabelMap, reference: LabelMap, regions: list[str], voxel_count: int
) -> dict[str, dict[str, int]]:
    """Count the voxels for each pair of labels of the coarser of the two schemes."""
    coarser_scheme = min(prediction.scheme, reference.scheme, key=lambda scheme: len(scheme.labels))
    names = [
        BACKGROUND,
        *(label.name for label in coarser_scheme.labels if label.region in regions),
    ]
    arrays = [label_map.volume.array.ravel("F") for label_map in (reference, prediction)]
    foreground_indices = np.flatnonzero((arrays[0] | arrays[1]) != 0)
    classes = []
    for labels, array in zip((reference, prediction), arrays, strict=True):
        lookup_table = np.zeros(256, np.intp)
        for class_index, region in enumerate(regions, 1):  # Inner regions overwrite outer ones.
            lookup_table[labels.scheme.get_region_mask(region, np.arange(256))] = class_index
        classes.append(lookup_table[array[foreground_indices]])
    counts = np.bincount(classes[0] * len(names) + classes[1], minlength=len(names) ** 2)
    counts[0] += voxel_count - len(foreground_indices)
    rows = counts.reshape(len(names), -1).tolist()
    return {name: dict(zip(names, row, strict=True)) for name, row in zip(names, rows, strict=True)}
