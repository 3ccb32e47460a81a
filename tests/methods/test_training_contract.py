"""The contract of every method and every backbone, after a few training steps on phantoms."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import timm
import torch
from safetensors.torch import load_file, save_file

from neuroseg import NeuroSegError, load_model, methods
from neuroseg.active_learning.uncertainty import estimate_uncertainty
from neuroseg.inference.export import export_network
from neuroseg.methods.fusion.model import pool_slice_logits
from neuroseg.methods.method_table import METHODS, MethodClasses, list_trainable_methods
from neuroseg.methods.training_pipeline import train_model
from neuroseg.methods.training_request import TrainingRequest, configure_method
from neuroseg.models.backbones import find_weights
from neuroseg.models.manifest import SliceNetworkSpec
from neuroseg.models.networks import load_network
from neuroseg.models.slice_networks import SliceNetwork
from support import COARSE_FUSION_SETTINGS, SMALL_SETTINGS
from user_files import read_voxels, run_neuroseg

ONE_STEP_SETTINGS = {"epochs": 1, "steps_per_epoch": 1, "int8": False, "batch": 2}


@pytest.fixture(scope="module")
def train_on_phantom(phantom_directory, tmp_path_factory):
    cache_directory = tmp_path_factory.mktemp("cache")

    def run_training(method, output_directory, settings, preset="default", final_stage="weights"):
        request = TrainingRequest(
            method,
            phantom_directory,
            output_directory,
            preset=preset,
            settings=ONE_STEP_SETTINGS | settings,
            device="cpu",
            cache_directory=cache_directory,
            final_stage=final_stage,
        )
        return train_model(request, lambda _: None)

    return run_training


@pytest.fixture
def registered_plain_method(monkeypatch):
    monkeypatch.setattr(methods, "__path__", [*methods.__path__, str(Path(__file__).parent)])
    method = MethodClasses("plain_unet:PlainUNet", "plain_unet:PlainTraining")
    monkeypatch.setitem(METHODS, "plain", method)


@pytest.mark.usefixtures("registered_plain_method")
@pytest.mark.parametrize("method", [*list_trainable_methods(), "plain"])
def test_method_supports_training_prediction_uncertainty_and_fine_tuning(
    method, train_on_phantom, phantom, tmp_path
):
    settings = SMALL_SETTINGS.get(method, {}) | {"steps_per_epoch": 4}
    directory = train_on_phantom(method, tmp_path / "m", settings)
    manifest = directory.manifest
    model = load_model(directory, "cpu")
    prediction = model.predict(phantom.study)
    assert prediction.geometry == phantom.study.reference.geometry
    assert manifest.has_segmentation_output == (method != "fusion-classifier")
    assert bool(prediction.probability_maps) == manifest.has_segmentation_output
    assert bool(prediction.slices) == method.startswith("fusion")
    uncertainty = estimate_uncertainty(model, phantom.study, measure_disagreement=False)
    assert np.isfinite([uncertainty.entropy, uncertainty.disagreement, *uncertainty.features]).all()
    assert uncertainty.features.std() > 0
    fine_tuning = configure_method(
        TrainingRequest(method, [], tmp_path, start_from=directory.path), [], "cpu"
    )
    assert fine_tuning.create_network_specs(len(model.scheme.regions)) == manifest.networks
    assert fine_tuning.model_settings == manifest.settings
    for preset in type(fine_tuning).presets:
        configure_method(TrainingRequest(method, [], tmp_path, preset=preset), [], "cpu")


SEGMENTATION_BACKBONES = ["resnet18", "resnet50", "mobilenetv2", "xception", "inceptionresnetv2"]
CLASSIFICATION_BACKBONES = ["vgg16", "vgg19", "darknet19", "darknet53", "resnet50", "resnet101"]


@pytest.mark.parametrize(
    ("method", "backbone"),
    [("fusion", backbone) for backbone in SEGMENTATION_BACKBONES]
    + [("fusion-classifier", backbone) for backbone in CLASSIFICATION_BACKBONES],
)
def test_each_paper_backbone_agrees_between_the_runtimes(
    method, backbone, train_on_phantom, tmp_path
):
    settings = COARSE_FUSION_SETTINGS | {"backbone": backbone, "folds": 1, "mixed_precision": False}
    directory = train_on_phantom(
        method, tmp_path / "m", settings | {"learning_rate": 1e-4}, "paper"
    )
    torch.manual_seed(1)  # This is the run's seed, so it reproduces the initial weights.
    initial_weight = SliceNetwork(directory.manifest.networks["slices"]).heads[0].weight.half()
    max_update = (load_network(directory, "slices").heads[0].weight - initial_weight).abs().max()
    assert 0 < max_update < 3e-4
    directory = export_network(directory, "slices")
    # The slice's sides are not multiples of 32.
    tile = np.random.default_rng(0).random((3, 80, 112, 3), np.float32)

    def compute_logits(backend):
        engine = load_model(directory, "cpu", backend=backend).engines["slices"]
        return engine.runtime.compute_logits(tile).copy()

    actual = compute_logits("openvino")
    expected = compute_logits("torch")
    assert actual.shape == (1, 80, 112, 3)
    assert expected.std() > 0
    assert np.abs(actual - expected).max() < 0.02 * np.ptp(expected) + 2e-3 * np.abs(expected).max()


@pytest.mark.parametrize("pooling", ["mean", "logsumexp"])
def test_activation_map_equals_grad_cam(pooling):
    torch.manual_seed(0)
    network = SliceNetwork(SliceNetworkSpec(backbone="resnet18", depth=3, pooling=pooling)).eval()
    feature_maps = []
    network.encoder.register_forward_hook(lambda _, __, maps: feature_maps.append(maps[-1]))
    activation_map = network(torch.rand(1, 3, 64, 48, 1))
    logit = pool_slice_logits(torch, activation_map, pooling).sum()
    (gradient,) = torch.autograd.grad(logit, feature_maps)
    grad_cam = (gradient.mean((2, 3), keepdim=True) * feature_maps[0]).sum(1, keepdim=True)
    expected = torch.nn.functional.interpolate(grad_cam, (64, 48), mode="bilinear")
    assert torch.allclose(
        activation_map[..., 0] / feature_maps[0][0, 0].numel(), expected, atol=1e-6
    )


def test_pretrained_weights_load_from_the_hub_or_a_directory(train_on_phantom, tmp_path):
    def load_first_kernel(model_directory):
        return load_network(model_directory, "slices").encoder.body.conv1.weight

    settings = SMALL_SETTINGS["fusion"] | {"learning_rate": 1e-9}
    hub_kernel = load_file(find_weights("resnet18", "imagenet"))["conv1.weight"]
    hub_model = train_on_phantom("fusion", tmp_path / "hub", settings | {"weights": "imagenet"})
    assert torch.allclose(load_first_kernel(hub_model), hub_kernel, atol=2e-3)
    local_weights = timm.create_model("resnet18").state_dict()
    weights_directory = tmp_path / "weights"
    weights_path = weights_directory / "model.safetensors"
    local_settings = settings | {"weights": str(weights_directory)}
    with pytest.raises(NeuroSegError, match=r"has no model\.safetensors"):
        train_on_phantom("fusion", tmp_path / "a", local_settings)
    weights_directory.mkdir()
    save_file(local_weights, weights_path)
    local_model = train_on_phantom("fusion", tmp_path / "b", local_settings)
    assert torch.allclose(load_first_kernel(local_model), local_weights["conv1.weight"], atol=2e-3)
    for backbone in "resnet50", "vgg16", "mobilenetv2":
        with pytest.raises(NeuroSegError, match="does not hold the weights"):
            SliceNetwork(SliceNetworkSpec(backbone=backbone, pooling="mean"), weights_path)
    with pytest.raises(NeuroSegError, match="no ImageNet weights for darknet19"):
        find_weights("darknet19", "imagenet")


def test_unavailable_pretrained_weights_raise_an_error(network_audit_env):
    code = "from neuroseg.models.backbones import find_weights as f; f('resnet18', 'imagenet')"
    offline_env = network_audit_env | {"HF_HUB_OFFLINE": "1"}
    process = subprocess.run(
        [sys.executable, "-c", code], env=offline_env, capture_output=True, text=True
    )
    assert "timm/resnet18.a1_in1k could not be had" in process.stderr.splitlines()[-1]


def test_slice_classifier_writes_no_mask(
    train_on_phantom, phantom_directory, start_server, tmp_path
):
    settings = SMALL_SETTINGS["fusion-classifier"] | {"steps_per_epoch": 60, "batch": 8}
    directory = train_on_phantom(
        "fusion-classifier", tmp_path / "finder", settings, final_stage="scored"
    )
    accuracy = directory.manifest.scores["slices"]["accuracy"]
    assert accuracy > 0.8
    assert "| slices |" in (directory.path / "MODEL_CARD.md").read_text()
    output_directory = tmp_path / "out"
    segment_arguments = (
        "segment",
        phantom_directory,
        "-o",
        output_directory,
        "--model",
        directory.path,
    )
    assert "slices suspicious" in run_neuroseg(*segment_arguments).stdout
    assert "already done" in run_neuroseg(*segment_arguments).stdout
    file_names = {path.name for path in (output_directory / "phantom").iterdir()}
    assert file_names == {"slices.csv", "gradcam.nii.gz", "result.json", "preview.png"}
    assert read_voxels(output_directory / "phantom" / "gradcam.nii.gz").max() == pytest.approx(1)
    report = run_neuroseg("evaluate", output_directory, phantom_directory.parent).stdout
    assert f"accuracy {accuracy:.3f}" in report
    assert "Dice" not in report
    server = start_server(
        phantom_directory.parent, "--workspace", tmp_path / "w", "--model", directory.path
    )
    assert server.get_json("/info/")["models"]["finder"]["type"] == "classification"
    result = server.http.post("/infer/finder", params={"image": "phantom"}).json()
    assert len(result["prediction"]) == result["slices"]["with_brain"]
    assert [version["status"] for version in server.get_label_history("phantom")] == ["approved"]
