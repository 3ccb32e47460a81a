"""Metrics and statistics, against independent libraries and manual calculations."""

from dataclasses import replace

import numpy as np
import pytest
import SimpleITK
import surface_distance
import torch
from hypothesis import given
from hypothesis import strategies as st
from monai.metrics import compute_dice, compute_iou
from radiomics.shape import RadiomicsShape
from scipy import ndimage, stats
from sklearn import metrics

from evaluation_oracles import compute_lesion_wise_scores
from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.bounding_box import expand_box, find_bounding_box
from neuroseg.core.geometry import Geometry
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import GLIOMA, WHOLE_TUMOUR
from neuroseg.core.volume import Volume
from neuroseg.evaluation.case_scores import score_labels
from neuroseg.evaluation.channel_dependence import compute_channel_dependence
from neuroseg.evaluation.metrics import score_masks
from neuroseg.evaluation.statistics import analyse_variance, compute_paired_p_values, estimate_mean
from neuroseg.evaluation.summary import Evaluation
from neuroseg.io.label_reader import read_labels
from neuroseg.lesions.diameters import measure_axial_diameters


def create_geometry(array, spacing):
    return Geometry(array.shape, np.diag([*map(float, spacing), 1]))


def compute_scores(prediction, reference, spacing=(1, 1, 1)):
    return score_masks(prediction, reference, create_geometry(reference, spacing))[0]


@pytest.fixture(scope="module")
def brats_labels(brats_directory, brats_mask):
    """Return the prediction and the reference, cropped so that the oracles are fast."""
    reference = read_labels(next(brats_directory.glob("*seg*"))).volume.array
    box = expand_box(find_bounding_box(reference | brats_mask), 4, reference.shape)
    return brats_mask[box], reference[box]


@pytest.mark.parametrize("spacing", [(1, 1, 1), (0.7, 1.3, 4)])
@pytest.mark.parametrize("region", ["WT", "TC", "ET"])
def test_surfaces_and_lesions_agree_with_surface_distance(brats_labels, region, spacing):
    prediction, reference = (GLIOMA.get_region_mask(region, array) for array in brats_labels)
    scores = compute_scores(prediction, reference, spacing)
    distances = surface_distance.compute_surface_distances(reference, prediction, spacing)
    assert scores.dice == pytest.approx(
        surface_distance.compute_dice_coefficient(reference, prediction)
    )
    assert scores.hd95_mm == pytest.approx(surface_distance.compute_robust_hausdorff(distances, 95))
    expected = surface_distance.compute_surface_dice_at_tolerance(distances, 1)
    assert scores.surface_dice == pytest.approx(expected)
    tolerance_mm = 0.0075 * np.hypot(*np.multiply(prediction.shape, spacing)[:2])
    surface_overlaps = surface_distance.compute_surface_overlap_at_tolerance(
        distances, tolerance_mm
    )
    assert scores.boundary_f1 == pytest.approx(stats.hmean(surface_overlaps))
    lesion_scores = scores.lesion_dice, scores.lesion_hd95_mm
    assert lesion_scores == pytest.approx(
        compute_lesion_wise_scores(prediction, reference, spacing)
    )


def test_overlap_agrees_with_scikit_learn_and_monai(brats_labels):
    prediction, reference = (
        LabelMap(Volume(array, create_geometry(array, (1, 2, 3))), GLIOMA) for array in brats_labels
    )
    case = score_labels(prediction, reference)
    predicted = prediction.get_region_mask("TC").ravel()
    actual = reference.get_region_mask("TC").ravel()
    scores = case.regions["TC"]
    assert (
        scores.iou,
        scores.precision,
        scores.recall,
        scores.specificity,
        scores.npv,
        scores.accuracy,
        scores.kappa,
    ) == pytest.approx(
        (
            metrics.jaccard_score(actual, predicted),
            metrics.precision_score(actual, predicted),
            metrics.recall_score(actual, predicted),
            metrics.recall_score(~actual, ~predicted),
            metrics.precision_score(~actual, ~predicted),
            metrics.accuracy_score(actual, predicted),
            metrics.cohen_kappa_score(actual, predicted),
        )
    )
    tensors = [
        torch.from_numpy(labels.get_region_mask("TC").copy())[None, None]
        for labels in (prediction, reference)
    ]
    assert (scores.dice, 1 - scores.voe) == pytest.approx(
        [compute_metric(*tensors).item() for compute_metric in (compute_dice, compute_iou)]
    )
    cohort = Evaluation({"a": case})
    predicted, actual = (array.ravel() for array in brats_labels)
    expected = metrics.confusion_matrix(actual, predicted, labels=[0, 2, 1, 3])
    assert [list(row.values()) for row in cohort.confusion.values()] == expected.tolist()
    assert list(cohort.confusion) == ["background", "oedema", "necrotic", "enhancing"]
    assert list(cohort.classes.values()) == pytest.approx(
        [
            metrics.accuracy_score(actual, predicted),
            metrics.balanced_accuracy_score(actual, predicted),
            *(
                metrics.jaccard_score(actual, predicted, average=average)
                for average in ("macro", "weighted")
            ),
        ]
    )


@given(st.integers(0, 2**32), st.sampled_from("CF"))
def test_lesion_wise_scores_match_the_brats_definition(seed, order):
    rng = np.random.default_rng(seed)
    spacing = (1.5, 2, 3.5)
    seeds = rng.random((2, 21, 19, 27)) < 0.0007
    seeds[0] |= np.roll(seeds[1], rng.integers(5), 2) & (rng.random(seeds[1].shape) < 0.7)
    prediction, reference = (
        np.asarray(ndimage.binary_dilation(array) & (rng.random(array.shape) < 0.8), order=order)
        for array in seeds
    )
    scores = compute_scores(prediction, reference, spacing)
    assert (scores.lesion_dice, scores.lesion_hd95_mm) == pytest.approx(
        compute_lesion_wise_scores(prediction, reference, spacing)
    )


def test_anisotropic_box_scores_match_manual_calculation():
    reference, prediction = np.zeros((2, 20, 20, 20), bool)
    # The masks have 1,000 and 1,300 voxels, and share 800.
    reference[1:11, 1:11, 1:11], prediction[1:11, 1:11, 3:16] = True, True
    scores = compute_scores(prediction, reference, (1, 0.5, 3))
    assert (scores.dice, scores.iou, scores.precision, scores.recall) == pytest.approx(
        (16 / 23, 8 / 15, 8 / 13, 0.8)
    )
    assert (scores.specificity, scores.npv, scores.accuracy) == pytest.approx(
        (65 / 70, 65 / 67, 73 / 80)
    )
    assert (
        scores.hd95_mm,
        scores.arvd,
        scores.volume_error_ml,
        scores.reference_ml,
    ) == pytest.approx((15, 0.3, 0.45, 1.5))


def test_lesion_scores_by_size_and_body_region_match_manual_calculation():
    reference, prediction = np.zeros((2, 30, 12, 40), np.uint8)
    reference[:10, :10, :10] = reference[20:22, :2, :2] = reference[:2, :2, 30:32] = 1
    prediction[:5, :10, :10] = prediction[7:10, :10, :10] = prediction[20:23, :2, 35:37] = 1
    maps = (
        LabelMap(Volume(array, create_geometry(array, (1, 1, 2))), WHOLE_TUMOUR)
        for array in (prediction, reference)
    )
    cohort = Evaluation({"a": score_labels(*maps, BodyRegions(("legs", "chest"), (50,)))})

    def to_tuples(table):
        return {name: tuple(row.values()) for name, row in table.items()}

    assert to_tuples(cohort.by_body_region) == {
        "legs": (1, 1, 0, 2 / 3, 8 / 9),
        "chest": (0, 1, 1, 0, None),
    }
    assert to_tuples(cohort.by_size) == {
        "under 1 mL": (0, 2, 1, 0, None),
        "1 to 10 mL": (1, 0, 0, 1, 8 / 9),
    }
    assert (cohort.mean["WT"]["detection_f1"], cohort.mean["WT"]["tumour_dice"]) == (2 / 5, 8 / 9)


def test_empty_masks_give_defined_scores():
    empty, full = np.zeros((2, 5, 5, 5), bool)
    full[1:] = True

    def get_main_metrics(scores):
        return (
            scores.dice,
            scores.hd95_mm,
            scores.surface_dice,
            scores.detection_f1,
            scores.iou,
            scores.precision,
            scores.lesion_dice,
        )

    assert get_main_metrics(compute_scores(empty, empty)) == (1, 0, 1, 1, 1, 1, 1)
    missed, false_positive = compute_scores(empty, full), compute_scores(full, empty)
    assert (
        get_main_metrics(missed)
        == get_main_metrics(false_positive)
        == get_main_metrics(compute_scores(empty, empty).to_missing_prediction())
        == (0, 374, 0, 0, 0, 0, 0)
    )
    assert None not in vars(missed).values()
    assert (missed.recall, missed.arvd, missed.tumour_dice) == (0, 1, 0)
    assert (false_positive.recall, false_positive.arvd, false_positive.tumour_dice) == (
        None,
        None,
        None,
    )


def test_diameters_of_a_rotated_ellipse_and_of_a_real_tumour(brats_labels):
    spacing = np.array([0.5, 0.8, 4])
    x, y, z = np.ix_(*(np.arange(-32, 32, step) for step in spacing))
    major, minor = 0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x
    diameters = measure_axial_diameters(
        (major / 25) ** 2 + (minor / 10) ** 2 + (z / 31) ** 2 < 1, spacing
    )
    assert (diameters.longest_mm, diameters.perpendicular_mm) == pytest.approx((50, 20), abs=0.9)
    assert abs(diameters.slice - 8) <= 1
    lines = (diameters.endpoints[:, 1] - diameters.endpoints[:, 0]) * spacing[:2]
    assert lines[0] @ lines[1] == pytest.approx(0, abs=1e-6)
    voxel_diameters = measure_axial_diameters(np.ones((1, 1, 1), bool), spacing)
    assert (voxel_diameters.longest_mm, voxel_diameters.perpendicular_mm) == pytest.approx(
        (0.8, 0.5)
    )
    image = SimpleITK.GetImageFromArray((brats_labels[1] > 0).astype(np.uint8).T)
    image.SetSpacing(spacing.tolist())
    expected = RadiomicsShape(image, image).getMaximum2DDiameterSliceFeatureValue()
    assert measure_axial_diameters(brats_labels[1] > 0, spacing).longest_mm == pytest.approx(
        expected, abs=0.5
    )


def test_bootstrap_resamples_patients():
    values = np.random.default_rng(0).normal(0.7, 0.1, 60).tolist()
    once = estimate_mean(values, range(60))
    expected = stats.t.interval(0.95, 59, np.mean(values), stats.sem(values))
    assert (once.low, once.high) == pytest.approx(expected, abs=0.003)
    repeated = estimate_mean([*values * 9, None], [*range(60)] * 9 + [0])
    assert vars(repeated) == pytest.approx(vars(once))
    assert estimate_mean([0.2, 0.4], "aa") == replace(
        once, mean=pytest.approx(0.3), low=None, high=None
    )


def test_wilcoxon_pairs_by_patient_and_corrects_for_the_number_of_tests():
    baseline = dict(enumerate([0.5, 0.9, 0.1, 0.7, 0.3, 0.6]))
    better = {
        patient: value + 0.01 * (patient + 1) for patient, value in reversed(baseline.items())
    }
    assert compute_paired_p_values(baseline, [better, baseline]) == [2 * 2 / 2**6, 1]


def test_anova_agrees_with_the_tests_that_it_generalises():
    rng = np.random.default_rng(0)
    values = rng.normal(0, 1, (12, 1, 1)) + rng.normal([[0, 0], [0.5, 0.5]], 0.3, (12, 2, 2))
    rows = [
        (patient, ("ab"[first_level], "xy"[second_level]), value)
        for (patient, first_level, second_level), value in np.ndenumerate(values)
    ]
    results = analyse_variance(rows, ["in put", "net: work"])
    paired = stats.ttest_rel(*values.mean(2).T)
    assert results["repeated measures"]["in put"] == pytest.approx(
        {"F": paired.statistic**2, "p": paired.pvalue}
    )
    between_mean_square = 24 * values.mean((0, 2)).var() * 2
    assert results["two-way"]["in put"]["F"] == pytest.approx(
        between_mean_square / values.var(0, ddof=1).mean()
    )
    assert list(results["two-way"]) == ["in put", "net: work", "in put x net: work"]


def test_channel_dependence_agrees_with_numpy_and_scikit_learn():
    rng = np.random.default_rng(0)
    first = rng.integers(64, size=5000)
    channels = np.stack([first, (63 - first + rng.integers(-9, 9, 5000)).clip(0, 63)])
    assert compute_channel_dependence(channels * [[1], [0.01]]) == pytest.approx(
        {
            "covariance": abs(np.corrcoef(channels)[0, 1]),
            "nmi": metrics.normalized_mutual_info_score(*channels),
        }
    )
