"""A model's uncertainty about a case, and the case's feature embedding."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations
from statistics import fmean

import numpy as np

from neuroseg.core.bounding_box import (
    compute_enclosing_box,
    create_box,
    create_full_box,
    expand_box,
    find_bounding_box,
    get_box_shape,
    get_box_start,
    get_box_stop,
)
from neuroseg.core.geometry import Geometry
from neuroseg.core.prediction import PROBABILITY_THRESHOLD, Prediction
from neuroseg.core.resampling import crop_or_pad
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.inference.runtime import InputHook, Runtime
from neuroseg.methods.model import Model, ProgressCallback

_MIN_PROBABILITY = 0.05  # Below it, entropy would measure the size of the background.
_CONTOUR_THRESHOLD = 0.25  # It gives a contour to lesions that stay below the usual threshold.
_LEFT_RIGHT_FLIP = np.diag([-1.0, 1, 1, 1])


@dataclass(frozen=True)
class UncertaintyScores:
    """The measures by which the selection strategies rank a case."""

    entropy: float  # In bits per mm² of contour, which is the width of the blur in mm.
    disagreement: float  # 1 - Dice between predictions, and 1 if all of them are empty.
    features: np.ndarray  # The mean and the maximum of each bottleneck feature map.


def estimate_uncertainty(
    model: Model,
    study: Study,
    progress: ProgressCallback = lambda _: None,
    measure_disagreement: bool = True,
    skip_checks: Collection[str] = (),
) -> UncertaintyScores:
    """Estimate uncertainty from an ensemble's members, or else from a flipped copy of `study`."""
    feature_summaries: list[np.ndarray] = []
    fold_count = max(map(len, model.manifest.stages.values()))
    members = [model.with_folds([fold]) for fold in range(fold_count)]
    _attach_feature_hook(members[0], feature_summaries)
    predictions = [members[0].predict(study, skip_checks, progress)]
    if anatomy := predictions[0].anatomy:  # Reuse the anatomy mask, which is the slowest step.
        study = replace(study, anatomy=(anatomy,))
    if measure_disagreement and fold_count > 1:
        predictions += [member.predict(study, skip_checks, progress) for member in members[1:]]
    elif measure_disagreement:
        predictions.append(model.with_folds([0]).predict(_flip_study(study), skip_checks, progress))
    features = np.zeros(0, np.float32)
    if feature_summaries:
        means, maxima = np.stack(feature_summaries, 1)
        features = np.concatenate([means.mean(0), maxima.max(0)])
    region_maps = _crop_to_common_box(predictions)
    spacing = predictions[0].geometry.spacing if predictions[0].probability_maps else None
    return UncertaintyScores(
        fmean(
            compute_entropy_width(reduce(np.add, maps) / len(maps), spacing) for maps in region_maps
        ),
        compute_disagreement(region_maps),
        features,
    )


def compute_entropy_width(probabilities: np.ndarray, spacing: np.ndarray | None) -> float:
    """Return the entropy per unit of contour area, which does not grow with tumour size.

    If `spacing` is None, `probabilities` has one value per slice, and the unit is slices.
    """
    steps = np.ones(1) if spacing is None else spacing
    inside = probabilities > _CONTOUR_THRESHOLD
    area = sum(
        np.count_nonzero(np.diff(inside, axis=axis)) / step for axis, step in enumerate(steps)
    )
    uncertain = probabilities[
        (probabilities > _MIN_PROBABILITY) & (probabilities < 1 - _MIN_PROBABILITY)
    ]
    entropy_bits = -(
        uncertain * np.log2(uncertain) + (1 - uncertain) * np.log2(1 - uncertain)
    ).sum()
    return float(entropy_bits / area) if area else 0


def compute_disagreement(region_maps: list[tuple[np.ndarray, ...]]) -> float:
    """Return the mean pairwise 1 - Dice, over the regions that any prediction contains.

    If all predictions are empty, return 1, since they may have missed a tumour.
    """
    masks = [
        [probabilities > PROBABILITY_THRESHOLD for probabilities in members]
        for members in region_maps
    ]
    non_empty_masks = [members for members in masks if any(mask.any() for mask in members)]
    dice_distances = [
        1 - compute_dice(first, second)
        for members in non_empty_masks
        for first, second in combinations(members, 2)
    ]
    return fmean(dice_distances) if dice_distances else float(not non_empty_masks)


def _crop_to_common_box(predictions: list[Prediction]) -> list[tuple[np.ndarray, ...]]:
    """Return each region's probability maps, cropped to one box around all foreground voxels."""
    if not predictions[0].probability_maps:
        profiles = np.zeros((len(predictions), max(predictions[0].geometry.shape)), np.float32)
        for profile, prediction in zip(profiles, predictions, strict=True):
            profile[[score.index for score in prediction.slices]] = [
                score.probability for score in prediction.slices
            ]
        return [tuple(profiles)]
    boxes = [
        create_box(
            get_box_start(box) + get_box_start(prediction.box),
            get_box_stop(box) + get_box_start(prediction.box),
        )
        for prediction in predictions
        if (
            box := find_bounding_box(
                next(iter(prediction.probability_maps.values())) > _MIN_PROBABILITY
            )
        )
    ]
    box = expand_box(
        compute_enclosing_box(boxes or [create_full_box((1, 1, 1))]),
        1,
        predictions[0].geometry.shape,
    )
    return [
        tuple(
            crop_or_pad(
                prediction.probability_maps[region],
                get_box_start(box) - get_box_start(prediction.box),
                get_box_shape(box),
                np.float32,
            )
            for prediction in predictions
        )
        for region in predictions[0].probability_maps
    ]


def _attach_feature_hook(model: Model, feature_summaries: list[np.ndarray]) -> None:
    """Append to `feature_summaries` for each tile of the first network, a cascade's cheapest."""
    called_runtimes: list[Runtime] = []

    def record_features(runtime: Runtime, tile: np.ndarray) -> None:
        called_runtimes.append(runtime)
        if runtime is called_runtimes[0]:
            maps = runtime.compute_features(tile).swapaxes(0, 1)
            maps = maps.reshape(len(maps), -1)
            feature_summaries.append(np.stack([maps.mean(1), maps.max(1)]))

    for engine in model.engines.values():
        engine.runtime = InputHook(engine.runtime, record_features)


def _flip_study(study: Study) -> Study:
    """Swap left and right in each geometry but not its array, so results align by voxel."""

    def flip_volume(volume: Volume) -> Volume:
        geometry = volume.geometry
        return replace(
            volume, geometry=Geometry(geometry.shape, _LEFT_RIGHT_FLIP @ geometry.affine)
        )

    return replace(
        study,
        volumes={sequence: flip_volume(volume) for sequence, volume in study.volumes.items()},
        channels=tuple(map(flip_volume, study.channels)),
        anatomy=tuple(
            flip_volume(volume) for volume in study.anatomy if isinstance(volume, Volume)
        ),
    )
