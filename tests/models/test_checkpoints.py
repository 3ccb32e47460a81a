"""nnU-Net's safetensors checkpoints, non-strict loading, and the anatomy model's input."""

import hashlib

import numpy as np
import pytest
import safetensors.torch
import torch
from monai.data import MetaTensor
from monai.transforms import Spacing
from nnunetv2.utilities import checkpoints as nnunet_checkpoints

from neuroseg import NeuroSegError
from neuroseg.core.geometry import Geometry, create_orientation_affine
from neuroseg.core.volume import Volume
from neuroseg.models.checkpoints import load_weights, read_checkpoint
from neuroseg.models.manifest import NetworkSpec
from neuroseg.models.networks import build_network
from neuroseg.preprocessing.nnunet import resample_isotropically

SPEC = NetworkSpec(inputs=1, outputs=2, features=[4, 8, 8, 8], norm="instance", head="classes")


@pytest.fixture
def network():
    return build_network(SPEC).eval()


def write_checkpoint(directory, network):
    path = directory / "checkpoint_best.safetensors"
    checkpoint = {
        "network_weights": network.state_dict(),
        "optimizer_state": {"state": {0: {"momentum_buffer": torch.ones(2)}}},
        "logging": {"losses": [np.float32(0.5)], "dice": np.ones(2)},
        "init_args": {"configuration": "2d", "device": torch.device("cpu")},
        "inference_allowed_mirroring_axes": (0, np.int64(1)),
    }
    nnunet_checkpoints.save_checkpoint_file(checkpoint, str(path))
    return path


def assert_same_output(loaded, network):
    inputs = torch.randn(1, 1, 16, 16, 16)
    assert torch.equal(loaded.eval()(inputs), network(inputs))


def test_shared_tensors_and_tagged_state_are_decoded(tmp_path, network):
    path = write_checkpoint(tmp_path, network)
    assert len(safetensors.torch.load_file(path)) < len(network.state_dict()) / 2
    checkpoint = read_checkpoint(path, hashlib.sha256())
    assert checkpoint["init_args"]["configuration"] == "2d"
    assert checkpoint["inference_allowed_mirroring_axes"] == (0, 1)
    assert_same_output(load_weights(checkpoint["network_weights"], SPEC, "it"), network)


def test_unreadable_safetensors_checkpoints_are_rejected(tmp_path, network, monkeypatch):
    monkeypatch.setattr(nnunet_checkpoints, "FORMAT_VERSION", 2)
    path = write_checkpoint(tmp_path, network)
    contents = {
        "checkpoint format 2": path.read_bytes(),
        "truncated": path.read_bytes()[:-100],
        "holds only tensors": safetensors.torch.save({"weight": torch.ones(1)}),
    }
    for message, content in contents.items():
        path.write_bytes(content)
        with pytest.raises(NeuroSegError, match=message):
            read_checkpoint(path, hashlib.sha256())


@pytest.mark.parametrize(
    "omitted", ["decoder.encoder.", "all_modules", "seg_layers.0.", "seg_layers.1."]
)
def test_non_strict_loading_accepts_surplus_aliased_and_unused_tensors(network, omitted):
    weights = {name: tensor for name, tensor in network.state_dict().items() if omitted not in name}
    with pytest.raises(NeuroSegError, match="is missing"):
        load_weights(weights, SPEC, "it")
    weights["loss.class_weight"] = torch.ones(2)
    assert_same_output(load_weights(weights, SPEC, "it", strict=False), network)


@pytest.mark.parametrize("omitted", ["seg_layers.2.bias", "encoder.stages.1.", "transpconvs.0."])
def test_non_strict_loading_rejects_a_missing_parameter(network, omitted):
    weights = {name: tensor for name, tensor in network.state_dict().items() if omitted not in name}
    with pytest.raises(NeuroSegError, match=f"{omitted}.* is missing"):
        load_weights(weights, SPEC, "it", strict=False)


@pytest.mark.parametrize("spacing", [(0.625, 7.8, 0.625), (2.2, 0.9, 4.0)])
def test_the_anatomy_input_equals_that_of_monai_spacing(spacing):
    # No extent is an odd multiple of 0.75 mm, where rounding errors decide MONAI's shape.
    array = np.random.default_rng(0).integers(0, 900, (32, 7, 24)).astype(np.int16)
    affine = create_orientation_affine("LPS") @ np.diag([*spacing, 1])
    expected = Spacing(1.5, mode="bilinear")(MetaTensor(array[None].astype(float), affine))
    resampled = resample_isotropically(Volume(array, Geometry(array.shape, affine)), 1.5)
    assert resampled.geometry == Geometry(tuple(expected.shape[1:]), expected.affine.numpy())
    assert np.allclose(resampled.array, expected[0].numpy(), atol=0.01)
