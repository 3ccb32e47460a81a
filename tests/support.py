"""Settings and helpers that several test files share."""

from dataclasses import replace

import numpy as np

from neuroseg.core.geometry import Geometry
from neuroseg.core.label_schemes import GLIOMA
from neuroseg.core.sequences import MRSequence
from neuroseg.evaluation.metrics import compute_dice, score_masks

COARSE_FUSION_SETTINGS = {"pixel_mm": 4, "slice_mm": 8, "canvas": [48, 48], "weights": "none"}
SMALL_STAGE_SETTINGS = {"features": [8, 16], "patch": 24}
SMALL_SETTINGS = {
    "cmyd": {"locate": SMALL_STAGE_SETTINGS, "refine": SMALL_STAGE_SETTINGS, "mirrors": []},
    "fusion": COARSE_FUSION_SETTINGS | {"depth": 3},
    "fusion-classifier": COARSE_FUSION_SETTINGS | {"depth": 3},
    "ggmm": {"features": [4, 8], "patch": 24, "dropout": 0.1},
    "neurofibroma": {"features": [8, 16], "windows": {"patch": [32, 32, 32]}, "spacing": [4] * 3},
}


def replace_arrays(study, **arrays):
    """Return `study` with the `arrays` of some sequences replaced. None removes a sequence."""
    volumes = dict(study.volumes)
    for name, array in arrays.items():
        if array is None:
            del volumes[MRSequence(name)]
        else:
            volumes[MRSequence(name)] = replace(volumes[name], array=array)
    return replace(study, volumes=volumes)


def compute_min_dice(first_labels, second_labels):
    return min(
        compute_dice(
            GLIOMA.get_region_mask(region, first_labels),
            GLIOMA.get_region_mask(region, second_labels),
        )
        for region in GLIOMA.regions
    )


def score_detection_f1(prediction, reference):
    return score_masks(prediction, reference, Geometry(reference.shape, np.eye(4)))[0].detection_f1
