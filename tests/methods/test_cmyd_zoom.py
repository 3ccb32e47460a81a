"""The cascade's `zoom` stage."""

from copy import copy

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import load_file

from neuroseg import NeuroSegError, load_model
from neuroseg.core.geometry import Geometry
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.brain_phantoms import Tumour, generate_brain_phantom
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.inference.arrays import NUMPY_BACKEND
from neuroseg.inference.engine import Engine
from neuroseg.methods.cmyd.model import CascadeSettings
from neuroseg.methods.cmyd.zoom import predict_tumour_crop
from neuroseg.methods.training_pipeline import TrainingRequest, train_model
from neuroseg.models.manifest import ZoomNetworkSpec
from neuroseg.preprocessing.brain import PreprocessedBrain, preprocess_brain
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.training.dataset import compute_brain_masks
from support import SMALL_SETTINGS

SHAPE = 70, 90, 60
ONE_STEP_SETTINGS = SMALL_SETTINGS["cmyd"] | {"epochs": 1, "steps_per_epoch": 1}
ZOOM_SETTINGS = {"zoom_share": 0.5, "weights": "none"}
FROZEN_STAGES = {
    stage: SMALL_SETTINGS["cmyd"][stage] | {"weight": 0} for stage in ("locate", "refine")
}


class ThresholdRuntime:
    """A runtime that predicts every region where the second input channel exceeds 0.5."""

    array_backend = NUMPY_BACKEND
    max_voxels = 10**6

    def compute_logits(self, tile):
        return np.stack([20 * (tile[1] - 0.5)] * 3)


ENGINE = Engine(ThresholdRuntime(), ZoomNetworkSpec(outputs=3))


def create_ellipsoid(centre, radii):
    return (((np.indices(SHAPE).T - centre) / radii) ** 2).sum(-1).T < 1


def create_brain(core_mask):
    """Return a brain whose images are 1 in `core_mask` and 0 elsewhere."""
    return PreprocessedBrain(
        geometry=Geometry(SHAPE, np.eye(4)),
        images=np.stack([core_mask] * 4).astype(np.float32),
        mask=np.ones(SHAPE, bool),
        mean=np.zeros(4, np.float32),
        std=np.ones(4, np.float32),
        sequences=list(MRSequence),
    )


def predict_core_mask(tumour_mask, core_mask):
    box, (probability, _) = predict_tumour_crop([ENGINE], create_brain(core_mask), tumour_mask)
    predicted_mask = np.zeros(SHAPE, bool)
    predicted_mask[box] = probability > 0.5
    return predicted_mask & tumour_mask


@settings(max_examples=12)
@given(
    st.tuples(*(st.integers(0, length - 1) for length in SHAPE)),
    st.tuples(*[st.integers(8, 30)] * 3),
)
def test_crop_prediction_is_aligned_with_the_brain(centre, radii):
    core_mask = create_ellipsoid(np.add(centre, (1, -2, 1)), np.multiply(radii, 0.6))
    predicted_mask = predict_core_mask(create_ellipsoid(centre, radii), core_mask)
    assert compute_dice(predicted_mask, core_mask) > 0.9


def test_crop_covers_the_largest_component_of_any_size():
    large = create_ellipsoid((50, 60, 30), 15)
    small = create_ellipsoid((10, 10, 10), 6)
    assert compute_dice(predict_core_mask(large | small, large | small), large) > 0.98
    one_voxel = create_ellipsoid((0, 0, 0), 1)
    assert np.array_equal(predict_core_mask(one_voxel, create_ellipsoid((0, 0, 0), 5)), one_voxel)


def test_blending_is_limited_to_the_tumour_and_keeps_confident_enhancement(model):
    cascade = copy(model)
    cascade.settings = CascadeSettings(locate_ensemble_weight=0.3, zoom_ensemble_weight=0.5)
    cascade._zoom_engines = [ENGINE]
    tumour_mask = create_ellipsoid((35, 45, 30), 20)
    maps = np.stack([tumour_mask, *np.full((2, *SHAPE), 0.8)]).astype(np.float32)
    locate_maps = dict(zip(("WT", "TC", "ET"), maps.copy(), strict=True))
    cascade._blend_stages(maps, locate_maps, create_brain(create_ellipsoid((28, 45, 30), 8)))
    assert np.array_equal(maps[0], tumour_mask)
    assert np.allclose(maps[1:, ~tumour_mask], 0.8)
    assert maps[1:, 28, 45, 30] == pytest.approx([0.5 * 0.8 + 0.5, 0.7 * 0.8 + 0.3], abs=0.001)
    assert maps[1:, 48, 45, 30] == pytest.approx([0.5 * 0.8, 0.7 * 0.8], abs=0.001)


def train_cascade(data, output_directory, settings, start_from=None):
    request = TrainingRequest(
        "cmyd",
        data,
        output_directory,
        settings=settings,
        start_from=start_from,
        device="cpu",
        final_stage="weights",
    )
    return train_model(request, lambda _: None)


def test_added_zoom_stage_trains_while_the_other_stages_are_frozen(phantom_directory, tmp_path):
    parent = train_cascade(phantom_directory, tmp_path / "parent", ONE_STEP_SETTINGS)
    schedule = {"steps_per_epoch": 40, "batch": 1, "learning_rate": 0.02}
    child_settings = ONE_STEP_SETTINGS | ZOOM_SETTINGS | FROZEN_STAGES | schedule
    child = train_cascade(phantom_directory, tmp_path / "child", child_settings, parent.path)
    for stage in FROZEN_STAGES:
        parent_weights = load_file(parent.path / f"{stage}.safetensors")
        child_weights = load_file(child.path / f"{stage}.safetensors")
        assert all(torch.equal(parent_weights[key], child_weights[key]) for key in parent_weights)
    test_phantom = generate_brain_phantom("unseen", [Tumour((-26, -20, 4), 17)], 7)
    brain = preprocess_brain(test_phantom.study, ValidationContext())
    _, tumour_mask, core_mask, _ = compute_brain_masks(test_phantom.labels, brain)
    engines = load_model(child, "cpu").get_stage_engines("zoom")
    box, (probability, _) = predict_tumour_crop(engines, brain, tumour_mask)
    assert compute_dice((probability > 0.5) & tumour_mask[box], core_mask[box]) > 0.8


@pytest.mark.parametrize(
    ("invalid_settings", "message"),
    [
        (FROZEN_STAGES, "some stage needs a weight"),
        (FROZEN_STAGES | ZOOM_SETTINGS, '"locate" would stay untrained'),
        (ZOOM_SETTINGS | {"channels": {"sequences": []}}, "all four sequences"),
        (ZOOM_SETTINGS | {"scheme": "whole-tumour"}, "core, which these labels lack"),
    ],
)
def test_invalid_settings_are_rejected(phantom_directory, tmp_path, invalid_settings, message):
    with pytest.raises(NeuroSegError, match=message):
        train_cascade(phantom_directory, tmp_path / "m", ONE_STEP_SETTINGS | invalid_settings)
