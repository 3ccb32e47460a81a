"""Time the metrics against surface-distance and MONAI, and on a whole body with 600 lesions."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import surface_distance
import torch
from monai import metrics

from lesions import WHOLE_BODY_GEOMETRY, create_lesion_probabilities
from measuring import measure_median_seconds, measure_neuroseg, print_result
from neuroseg import load_model
from neuroseg.core.bounding_box import find_bounding_box
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import WHOLE_TUMOUR
from neuroseg.core.volume import Volume
from neuroseg.datasets.case import Case
from neuroseg.evaluation.case_scores import score_labels
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.evaluation.surfaces import SurfaceDistances
from neuroseg.io.label_writer import encode_label_map
from neuroseg.training.dataset import read_labelled_study
from real_cases import find_validation_cases


def score_with_neuroseg(prediction: np.ndarray, reference: np.ndarray) -> tuple[float, ...]:
    box = find_bounding_box(prediction | reference)
    surfaces = SurfaceDistances.from_masks(prediction[box], reference[box], np.ones(3))
    return compute_dice(prediction[box], reference[box]), surfaces.hd95_mm, surfaces.compute_dice(1)


def score_with_surface_distance(prediction: np.ndarray, reference: np.ndarray) -> tuple[float, ...]:
    distances = surface_distance.compute_surface_distances(reference, prediction, (1, 1, 1))
    return (
        surface_distance.compute_dice_coefficient(reference, prediction),
        surface_distance.compute_robust_hausdorff(distances, 95),
        surface_distance.compute_surface_dice_at_tolerance(distances, 1),
    )


def score_with_monai(prediction: np.ndarray, reference: np.ndarray) -> tuple[object, ...]:
    pair = [torch.from_numpy(mask)[None, None] for mask in (prediction, reference)]
    return (
        metrics.compute_dice(*pair),
        metrics.compute_hausdorff_distance(*pair, True, percentile=95),
        metrics.compute_surface_dice(*pair, [1], True),
    )


def score_mask_pairs(score_pair: Callable, mask_pairs: list[tuple]) -> list[tuple]:
    return [score_pair(*pair) for pair in mask_pairs]


def compare_on_brains(cases: list[Case]) -> None:
    model = load_model(device="cpu")
    total_seconds = np.zeros(4)
    for study, reference in map(read_labelled_study, cases):
        labels = model.predict(study).labels
        mask_pairs = [
            (labels.get_region_mask(region), reference.get_region_mask(region))
            for region in reference.scheme.regions
        ]
        functions: list[Callable] = [
            partial(score_mask_pairs, score_pair, mask_pairs)
            for score_pair in (score_with_neuroseg, score_with_surface_distance, score_with_monai)
        ]
        functions.append(partial(score_labels, labels, reference))
        total_seconds += [measure_median_seconds(function, 3) for function in functions]
    neuroseg_seconds, deepmind_seconds, monai_seconds, full_seconds = total_seconds / len(cases)
    name = (
        f"surface-distance {deepmind_seconds:.3f} s, MONAI {monai_seconds:.3f} s / "
        f"NeuroSeg {neuroseg_seconds:.3f} s"
    )
    print_result(name, min(deepmind_seconds, monai_seconds) / neuroseg_seconds, "x", minimum=3)
    print_result("Every metric of a BraTS case", full_seconds, "s")


def measure_whole_body(work_directory: Path) -> None:
    """Score a prediction that is dilated, shifted by two voxels, and has 30 false positives."""
    reference = create_lesion_probabilities(600) > 0.5
    prediction = np.roll(create_lesion_probabilities(630) > 0.3, 2, 1)
    label_maps = [
        LabelMap(Volume(mask.view(np.uint8), WHOLE_BODY_GEOMETRY), WHOLE_TUMOUR)
        for mask in (prediction, reference)
    ]
    print_result(
        "Every metric of 600 lesions",
        measure_median_seconds(lambda: score_labels(*label_maps), 3),
        "s",
        maximum=5,
    )
    paths = work_directory / "prediction.nii.gz", work_directory / "reference.nii.gz"
    for path, label_map in zip(paths, label_maps, strict=True):
        path.write_bytes(encode_label_map(label_map))
    measurement = measure_neuroseg("evaluate", *paths)
    print_result(
        f"600 lesions as a command (peak {measurement.peak_gb:.1f} GB)",
        measurement.seconds,
        "s",
        maximum=5,
    )


def run(data_directory: Path, work_directory: Path) -> None:
    compare_on_brains(find_validation_cases(data_directory)[:3])
    measure_whole_body(work_directory)
