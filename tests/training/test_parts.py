"""Unit tests of patch sampling, channels, losses and patient splits."""

from itertools import permutations

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from skimage import color

from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case
from neuroseg.datasets.discovery import find_cases
from neuroseg.datasets.patients import get_split_key
from neuroseg.methods.cmyd.training import CascadeTraining
from neuroseg.models.networks import to_region_logits
from neuroseg.preprocessing.brain import preprocess_brain
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.preprocessing.representations.channels import Channels
from neuroseg.preprocessing.representations.colour_spaces import to_cielab, to_hsv
from neuroseg.training.config import AugmentationConfig, merge_settings
from neuroseg.training.dataset import prepare_training_data
from neuroseg.training.losses import compute_region_loss
from neuroseg.training.sampling import PatchSampler, PatchSpec
from neuroseg.training.splits import select_validation_patients

ABLATIONS = [
    {"channels": {"colour": "none", "density": False}},
    *(
        {"channels": {"colour": "rgb", "order": order, "density": False, "sequences": []}}
        for order in permutations(["t1c", "t2", "flair"])
    ),
    *(
        {"channels": {"colour": colour, "density": False, "sequences": []}}
        for colour in ("hsv", "lab", "cmy")
    ),
    {"channels": {"sequences": []}},
    {"channels": {"sequences": ["t1"]}},
    {"stages": 1},
    {"contour_weight": 0},
]


@pytest.fixture(scope="module")
def sampler(phantom_directory, tmp_path_factory):
    data = prepare_training_data(
        find_cases([phantom_directory]), tmp_path_factory.mktemp("cache"), CascadeTraining({}), None
    )
    return PatchSampler(data.cases, torch.device("cpu"), [*MRSequence])


@pytest.fixture(scope="module")
def brain(phantom):
    return preprocess_brain(phantom.study, ValidationContext()).crop(np.s_[70:111, 70:110, 60:80])


@pytest.mark.parametrize("ablation", ABLATIONS, ids=str)
def test_ablation_has_equal_channels_in_training_and_inference(ablation, sampler, brain):
    stage = {"features": [4, 8], "patch": 16}
    method = CascadeTraining(
        merge_settings({"locate": stage, "refine": stage, "batch": 2}, ablation)
    )
    module = method.create_training_module(3)
    loss, _ = module(module.sample_batch(sampler, np.random.default_rng(0), augmented=True))
    loss.backward()
    assert all(
        next(network.parameters()).grad.abs().sum() > 0 for network in module.networks.values()
    )
    channels: Channels = method.config.channels
    inferred = np.empty((channels.channel_count, *brain.geometry.shape), np.float32)
    channels.write_channels(brain, inferred)
    trained = channels.compute_channels(
        torch, *map(torch.tensor, (brain.images, brain.mask, brain.mean, brain.std))
    )
    assert np.allclose(inferred, torch.stack(trained), atol=1e-4)


@pytest.mark.parametrize(
    ("convert", "oracle", "scale"), [(to_hsv, color.rgb2hsv, 1), (to_cielab, color.rgb2lab, 100)]
)
def test_colour_spaces_agree_with_scikit_image(convert, oracle, scale):
    pixels = np.random.default_rng(0).random((500, 3)) ** 3
    assert np.allclose(
        np.transpose(convert(np, *pixels.T)) * scale, oracle(pixels), atol=0.02 * scale / 100
    )


@pytest.mark.parametrize("spacing_mm", [1, 2])
def test_augmentation_keeps_labels_aligned_with_images(sampler, spacing_mm):
    augmentation = AugmentationConfig(
        rotation_probability=1,
        elastic_mm=3,
        paste_probability=0.5,
        thick_slice_probability=0,
        shift_probability=0,
        missing_sequence_probability=0,
    )
    patch = sampler.sample_batch(
        PatchSpec(spacing_mm, (spacing_mm,) * 3, (32,) * 3, 1),
        12,
        np.random.default_rng(0),
        augmentation,
    )
    t1c, enhancing = patch.images[1], patch.nesting_depth == 4
    for axis in 1, 2, 3:  # The label overlaps the bright rim best without a shift.
        mean_intensities = [t1c[enhancing.roll(shift, axis)].mean() for shift in (-1, 0, 1)]
        assert mean_intensities[1] > max(mean_intensities[0], mean_intensities[2])


def test_an_unaugmented_patch_is_a_plain_crop(sampler, phantom):
    patch = sampler.sample_batch(
        PatchSpec(1, (1, 1, 1), (16, 15, 12), 1), 1, np.random.default_rng(1), None
    )
    stored = torch.tensor(sampler._cases[0].load_volume(1)[3]).float()
    assert torch.isin(patch.images[3].half(), stored.half()).all()
    assert (patch.images[3] - patch.images[3].half()).abs().max() < 2e-5


def test_region_loss_matches_manual_calculation():
    reference = torch.zeros(1, 1, 1, 1, 8, dtype=torch.bool)
    reference[..., 4:] = True
    logits = torch.where(reference, 30.0, -30.0)
    logits[..., 3] = 0  # A probability of 0.5 on one of the two contour voxels.
    dice = 1 - (2 * 4 + 1) / (4.5 + 4 + 1)
    expected = np.log(2) / 8 + dice + 0.1 * np.log(2) / 3
    assert compute_region_loss(logits, reference, "sigmoid", 0.1).item() == pytest.approx(
        expected, abs=1e-5
    )


def test_softmax_classes_give_nested_regions():
    probabilities = torch.tensor([[0.1, 0.2, 0.3, 0.4]])
    assert torch.allclose(
        to_region_logits(probabilities.log()).sigmoid(), torch.tensor([[0.9, 0.7, 0.4]])
    )


@given(st.integers(0, 10**6), st.integers(1, 100))
def test_split_is_stable_when_patients_are_added(first, added_count):
    old, new = (
        [f"p{first + offset}" for offset in range(count)] for count in (200, 200 + added_count)
    )
    for fold_count in 1, 5:
        before, after = (
            select_validation_patients(old, fold_count, 0.15),
            select_validation_patients(new, fold_count, 0.15),
        )
        assert before == [fold & set(old) for fold in after]
    assert sorted(patient for fold in after for patient in fold) == sorted(new)


def test_split_key_groups_case_names_by_patient(tmp_path):
    patients = [
        ["BraTS-GLI-00005-000", "BraTS-GLI-00005-001", "BraTS2021_00005"],
        ["BraTS-MEN-00005-000"],
        ["Brats18_TCIA01_201_1", "BraTS19_TCIA01_201_1", "Brats17_TCIA_201_1"],
        ["Brats18_CBICA_AAB_1", "BraTS19_CBICA_AAB_2"],
        ["Brats18_2013_3_1"],
        ["Brats18_2013_4_1"],
        ["sub-01_ses-1", "sub-01_ses-2", "site_sub-01"],
        ["sub-010_ses-1"],
        ["007"],
    ]
    split_keys = [{get_split_key(Case(name, tmp_path)) for name in names} for names in patients]
    assert [len(keys) for keys in split_keys] == [1] * len(patients)
    assert len(set().union(*split_keys)) == len(patients)
