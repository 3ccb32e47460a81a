"""Toy phantoms that a network learns in seconds: bright spheres in a noisy volume."""

from itertools import count, islice
from pathlib import Path

import numpy as np

from neuroseg.active_learning.promotion_check import is_in_holdout_set
from neuroseg.core.geometry import Geometry
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import WHOLE_TUMOUR
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.core.volume import SYNTHETIC_TAG, Volume
from neuroseg.datasets.brain_phantoms import Phantom
from neuroseg.datasets.case import Case

TOY_GEOMETRY = Geometry((32, 32, 24), np.diag([3.0, 3, 3, 1]))
TOY_SETTINGS = {
    "features": [8, 16],
    "windows": {"patch": [24, 32, 32]},
    "learning_rate": 0.02,
    "int8": False,
    "mixed_precision": False,
    "validation_share": 0,
}


def create_toy_phantom(seed, decoy_count=0):
    """Return a phantom with one tumour, and with smaller decoys of the same intensity."""
    rng = np.random.default_rng(seed)
    voxel_indices = np.indices(TOY_GEOMETRY.shape).T

    def sample_sphere(min_radius, max_radius):
        centre = rng.uniform(6, np.subtract(TOY_GEOMETRY.shape, 6))
        return (
            np.linalg.norm(voxel_indices - centre, axis=-1) < rng.uniform(min_radius, max_radius)
        ).T

    tumour = sample_sphere(4, 6)
    is_bright = np.logical_or.reduce([tumour, *(sample_sphere(2, 2.6) for _ in range(decoy_count))])
    scan = (300 + 250 * is_bright + rng.normal(0, 40, TOY_GEOMETRY.shape)).astype(np.int16)
    tags = frozenset([SYNTHETIC_TAG])
    labels = LabelMap(Volume(tumour.astype(np.uint8), TOY_GEOMETRY, "truth", tags), WHOLE_TUMOUR)
    return Phantom(
        Study(f"blob{seed}", {MRSequence.T2: Volume(scan, TOY_GEOMETRY, "T2", tags)}), labels
    )


def find_seeds(in_holdout, seed_count, start=0):
    """Return seeds, from `start` on, whose case names are inside or outside the hold-out set."""
    matching_seeds = (
        seed
        for seed in count(start)
        if is_in_holdout_set(Case(f"blob{seed}", Path())) == in_holdout
    )
    return list(islice(matching_seeds, seed_count))


def save_toy_cases(directory, seeds, labelled=True, decoy_count=0):
    """Save a case for each seed. Unless `labelled`, the labels go to a sibling directory."""
    for seed in seeds:
        label_path = None if labelled else directory.with_name("truth") / f"blob{seed}.nii.gz"
        create_toy_phantom(seed, decoy_count).save(directory / f"blob{seed}", label_path)
    return directory


def train_toy_model(directory, step_count, **settings):
    """Train a model on six toy cases, and return its path."""
    from neuroseg.methods.training_pipeline import (  # conftest must load without PyTorch
        TrainingRequest,
        train_model,
    )

    settings = TOY_SETTINGS | {"epochs": 1, "steps_per_epoch": step_count} | settings
    data_directory = save_toy_cases(directory / "data", range(900, 906))
    request = TrainingRequest(
        "neurofibroma", data_directory, directory / "blobs", settings=settings, device="cpu"
    )
    return train_model(request, lambda _: None).path
