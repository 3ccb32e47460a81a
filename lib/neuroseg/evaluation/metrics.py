"""The scores of a predicted mask against a reference mask with the same geometry."""

from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.bounding_box import BoundingBox, create_full_box, find_bounding_box
from neuroseg.core.geometry import Geometry
from neuroseg.core.slice_scores import get_axial_axis
from neuroseg.evaluation.classification import ConfusionMatrix
from neuroseg.evaluation.lesion_wise import MAX_DISTANCE_MM, compute_lesion_wise_scores
from neuroseg.evaluation.surfaces import SurfaceDistances
from neuroseg.lesions.matching import LesionMatch, compute_detection_f1, match_lesions

SURFACE_TOLERANCE_MM = 1.0
_BOUNDARY_TOLERANCE_FRACTION = 0.0075  # A fraction of the diagonal of an axial slice.


@dataclass(frozen=True)
class RegionScores:
    """The metrics of one region. Reports and journals store these fields by name.

    A metric is None if the reference leaves it undefined. A miss is never undefined.
    """

    dice: float
    hd95_mm: float
    surface_dice: float
    detection_f1: float
    iou: float
    voe: float
    boundary_f1: float
    lesion_dice: float
    lesion_hd95_mm: float
    tumour_dice: float | None
    precision: float
    recall: float | None
    specificity: float | None
    npv: float | None
    accuracy: float
    kappa: float
    arvd: float | None
    volume_error_ml: float
    reference_ml: float

    def to_missing_prediction(self) -> RegionScores:
        """Return the scores of a case without a prediction: a miss, even of an empty region."""
        zero_metrics = (
            "dice",
            "surface_dice",
            "detection_f1",
            "iou",
            "boundary_f1",
            "lesion_dice",
            "precision",
            "kappa",
        )
        zero_scores: dict[str, float] = dict.fromkeys(zero_metrics, 0)
        return replace(
            self, **zero_scores, voe=1, hd95_mm=MAX_DISTANCE_MM, lesion_hd95_mm=MAX_DISTANCE_MM
        )


def compute_dice(first_mask: np.ndarray, second_mask: np.ndarray) -> float:
    """Return 2 |A and B| / (|A| + |B|), or 1 if both masks are empty."""
    total = np.count_nonzero(first_mask) + np.count_nonzero(second_mask)
    return float(2 * np.count_nonzero(first_mask & second_mask) / total) if total else 1.0


def score_masks(
    prediction: np.ndarray,
    reference: np.ndarray,
    geometry: Geometry,
    mask_box: BoundingBox | None = None,
    body_regions: BodyRegions | None = None,
) -> tuple[RegionScores, list[LesionMatch]]:
    """Return the scores of `prediction` against `reference`, and the match of each lesion.

    Both masks may be cropped to a `mask_box` of `geometry` that contains all their foreground.
    """
    box = find_bounding_box(prediction | reference) or create_full_box((1, 1, 1))
    # Fortran-ordered masks are transposed, so that the copies follow the memory layout.
    axis_step = -1 if prediction.strides[0] < prediction.strides[2] else 1
    predicted, expected = (
        np.ascontiguousarray(mask.T if axis_step < 0 else mask)
        for mask in (prediction[box], reference[box])
    )
    spacing = geometry.spacing[::axis_step]
    counts = ConfusionMatrix.from_masks(predicted, expected)
    tp, fp, fn, _ = vars(counts).values()
    rates = replace(counts, true_negatives=int(np.prod(geometry.shape)) - tp - fp - fn).metrics
    both_empty = not (tp or fp or fn)
    hd95_mm = 0.0 if both_empty else MAX_DISTANCE_MM
    surface_dice = boundary_f1 = float(both_empty)
    if tp + fp and tp + fn:
        distances = SurfaceDistances.from_masks(predicted, expected, spacing)
        slice_size_mm = np.delete(geometry.spacing * geometry.shape, get_axial_axis(geometry))
        diagonal_mm = float(np.linalg.norm(slice_size_mm))
        hd95_mm = distances.hd95_mm
        surface_dice = distances.compute_dice(SURFACE_TOLERANCE_MM)
        boundary_f1 = distances.compute_f1(_BOUNDARY_TOLERANCE_FRACTION * diagonal_mm)
    affine = (geometry.crop(mask_box) if mask_box else geometry).crop(box).affine
    affine = affine[:, [*range(3)[::axis_step], 3]]  # In the axis order of `predicted`.
    matches = match_lesions(
        predicted, expected, affine, geometry.voxel_ml, body_regions or BodyRegions()
    )
    match_dice_scores = [match.dice for match in matches]
    iou = 1.0 if both_empty else tp / (tp + fp + fn)
    lesion_dice, lesion_hd95_mm = compute_lesion_wise_scores(predicted, expected, spacing)
    scores = RegionScores(
        dice=compute_dice(predicted, expected),
        hd95_mm=hd95_mm,
        surface_dice=surface_dice,
        detection_f1=compute_detection_f1(match_dice_scores),
        iou=iou,
        voe=1 - iou,
        boundary_f1=boundary_f1,
        lesion_dice=lesion_dice,
        lesion_hd95_mm=lesion_hd95_mm,
        tumour_dice=fmean(list(filter(None, match_dice_scores)) or [0]) if tp + fn else None,
        precision=1.0 if both_empty else rates["ppv"] or 0,
        recall=rates["sensitivity"],
        specificity=rates["specificity"],
        npv=rates["npv"],
        accuracy=rates["accuracy"] or 0,
        kappa=1 if rates["kappa"] is None else rates["kappa"],
        arvd=abs(fp - fn) / (tp + fn) if tp + fn else None,
        volume_error_ml=(fp - fn) * geometry.voxel_ml,
        reference_ml=(tp + fn) * geometry.voxel_ml,
    )
    return scores, matches


def compute_class_scores(confusion: np.ndarray) -> dict[str, float]:
    """Return scores over all classes, background included. Rows are the reference's classes."""
    correct_counts, reference_counts = np.diag(confusion), confusion.sum(1)
    union = reference_counts + confusion.sum(0) - correct_counts
    iou = correct_counts[union > 0] / union[union > 0]
    return {
        "global_accuracy": float(correct_counts.sum() / reference_counts.sum()),
        "mean_accuracy": float(
            np.mean(correct_counts[reference_counts > 0] / reference_counts[reference_counts > 0])
        ),
        "mean_iou": float(iou.mean()),
        "weighted_iou": float(np.average(iou, weights=reference_counts[union > 0])),
    }
