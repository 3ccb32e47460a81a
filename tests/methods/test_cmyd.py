"""The CMYD cascade, with the bundled glioma model."""

from copy import copy
from itertools import product

import numpy as np
import pytest
from scipy import ndimage

from neuroseg import load_model
from neuroseg.datasets.brain_phantoms import Tumour, generate_brain_phantom
from neuroseg.datasets.discovery import find_cases
from neuroseg.datasets.study_reader import read_case
from neuroseg.evaluation.case_scores import score_labels
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.evaluation.summary import Evaluation
from neuroseg.inference.arrays import NUMPY_BACKEND
from neuroseg.inference.engine import Engine
from neuroseg.io.label_reader import read_labels
from neuroseg.methods.brain_model import _filter_components
from neuroseg.methods.cmyd.model import CascadeSettings
from neuroseg.preprocessing.brain import preprocess_brain
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.preprocessing.representations.channels import Channels
from support import compute_min_dice, replace_arrays


@pytest.fixture(scope="module")
def validation_cases(real_data_directory):
    cases = find_cases([real_data_directory / "brats" / "val"])
    return [(read_case(case), read_labels(case.labels[0])) for case in cases]


def compute_mean_dice(model, cases):
    scores = {
        study.name: score_labels(model.predict(study).labels, reference)
        for study, reference in cases
    }
    return {region: metrics["dice"] for region, metrics in Evaluation(scores).mean.items()}


def test_validation_dice_matches_the_manifest(model, validation_cases):
    int8_dice = compute_mean_dice(model, validation_cases)
    fp32_dice = compute_mean_dice(load_model(device="cpu", precision="fp32"), validation_cases)
    for region, min_dice in {"WT": 0.91, "TC": 0.82, "ET": 0.67}.items():
        assert int8_dice[region] >= min_dice
    assert int8_dice == pytest.approx(fp32_dice, abs=0.005)
    assert int8_dice == pytest.approx(model.manifest.scores["all"], abs=0.003)


class MaskedRuntime:
    """A runtime that predicts background in `masked_fraction` of each tile, from the left."""

    array_backend = NUMPY_BACKEND

    def __init__(self, runtime, masked_fraction):
        self.runtime = runtime
        self.masked_fraction = masked_fraction
        self.max_voxels = runtime.max_voxels

    def compute_logits(self, tile):
        logits = self.runtime.compute_logits(tile).copy()
        logits[:, : int(logits.shape[1] * self.masked_fraction)] = -20
        return logits


@pytest.mark.parametrize("masked_fraction", [0, 0.5, 1])
def test_tumour_missed_by_the_locate_stage_is_still_segmented(model, masked_fraction):
    phantom = generate_brain_phantom("two", [Tumour((-34, -40, 0), 14), Tumour((32, 36, 8), 20)])
    runtime = MaskedRuntime(model.engines["locate"].runtime, masked_fraction)
    locate_engine = Engine(runtime, model.manifest.networks["locate"])
    masked_model = type(model)(model.directory, {**model.engines, "locate": locate_engine})
    labels = masked_model.predict(phantom.study).labels
    for region, hemisphere in product(("WT", "TC"), (np.s_[:72], np.s_[72:])):
        predicted_mask = labels.get_region_mask(region)[hemisphere]
        reference_mask = phantom.labels.get_region_mask(region)[hemisphere]
        assert compute_dice(predicted_mask, reference_mask) > 0.85


def test_core_weight_applies_only_where_the_locate_stage_detects_a_tumour(model):
    cascade = copy(model)
    cascade.settings = CascadeSettings(locate_ensemble_weight=0.2, locate_core_ensemble_weight=0.5)
    cascade._zoom_engines = []
    maps = np.ones((3, 2), np.float32)
    locate_maps = {"WT": np.array([1.0, 0]), "TC": np.zeros(2), "ET": np.zeros(2)}
    cascade._blend_stages(maps, locate_maps, brain=None)
    assert np.allclose(maps, [[1, 0.8], [0.5, 0.8], [0.8, 0.8]])


def test_each_tumour_is_a_candidate(model):
    phantom = generate_brain_phantom("two", [Tumour((-34, -40, 0), 14), Tumour((32, 36, 8), 20)])
    prediction = model.predict(phantom.study)
    large, small, *_ = prediction.candidates
    assert np.allclose([large.centroid, small.centroid], [(32, 36, 8), (-34, -40, 0)], atol=3)
    assert (large.region, large.score, large.accepted) == ("brain", None, True)
    assert np.array_equal(model.candidates(prediction).labels(), prediction.segmentation.array)


def test_brain_without_a_tumour_gives_an_empty_mask_and_a_warning(model):
    prediction = model.predict(generate_brain_phantom("clear", []).study)
    assert not prediction.segmentation.array.any()
    assert "No tumour was found" in prediction.warnings[0]


def test_small_components_are_suppressed_unless_they_enhance(model, phantom):
    brain = preprocess_brain(phantom.study, ValidationContext())
    maps = np.zeros((3, *brain.geometry.shape), np.float32)
    maps[0, 10:13, 50:53, 50:53] = 0.9  # This component is small and does not enhance.
    maps[:, 30:32, 50:52, 50:52] = 0.9  # This component is small and enhances.
    maps[0, 60:65, 50:55, 50:55] = 0.9  # This component is large.
    context = ValidationContext()
    _filter_components(maps, brain, model.settings.min_component_ml, context)
    assert [(maps[0, x, 50, 50] > 0.5) for x in (10, 30, 60)] == [False, True, True]
    assert "0.008 mL enhances" in context.warnings[0]


@pytest.mark.parametrize("missing", ["t1", "t2", "flair"])
def test_one_missing_sequence_is_accepted_with_its_dice_in_a_warning(
    model, brats_study, brats_mask, missing
):
    prediction = model.predict(replace_arrays(brats_study, **{missing: None}))
    expected_dice = model.manifest.scores[f"without-{missing}"]["WT"]
    assert prediction.warnings[0].startswith(f"{missing.upper()} is missing")
    assert f"WT {expected_dice:.2f}" in prediction.warnings[0]
    assert compute_min_dice(prediction.segmentation.array, brats_mask) > 0.8


def test_without_t1c_the_result_is_whole_tumour_only(model, brats_study, brats_mask):
    prediction = model.predict(replace_arrays(brats_study, t1c=None))
    assert prediction.scheme.name == "whole-tumour"
    assert set(prediction.volumes_ml()) == {"WT", "whole tumour"}
    assert "whole tumour only" in prediction.warnings[0]
    assert compute_dice(prediction.segmentation.array == 1, brats_mask > 0) > 0.9


def test_probabilities_are_nested_and_agree_with_the_mask(model, phantom):
    prediction = model.predict(phantom.study)
    whole, core, enhancing = (prediction.confidence(region).array for region in ("WT", "TC", "ET"))
    assert ((enhancing >= 0) & (enhancing <= core) & (core <= whole) & (whole <= 1)).all()
    assert np.array_equal(whole > 0.5, prediction.segmentation.array > 0)


def test_cmyd_channels_match_their_definition(phantom):
    brain = preprocess_brain(phantom.study, ValidationContext())
    rgb = brain.images[1:].clip(0, 1).astype(float)
    black = 1 - rgb.max(0)
    cmy = np.divide(1 - rgb - black, 1 - black, out=np.zeros_like(rgb), where=black < 1)
    sobel_kernel = np.outer([-1, 0, 1], [1, 2, 1])[..., None]
    gradients = [
        ndimage.correlate(rgb.mean(0), kernel, mode="constant")
        for kernel in (sobel_kernel, sobel_kernel.swapaxes(0, 1))
    ]
    actual = np.empty((4, *brain.geometry.shape), np.float32)
    Channels(sequences=()).write_channels(brain, actual, for_network=False)
    assert np.allclose(actual, [*cmy, np.hypot(*gradients) / 8], atol=1e-5)
