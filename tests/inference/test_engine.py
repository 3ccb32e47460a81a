"""Tiled inference, network export, and the validation of a model directory on loading."""

import json
import math
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from neuroseg import NeuroSegError, load_model
from neuroseg.core.bounding_box import get_box_shape
from neuroseg.inference.engine import Engine, split_into_tiles
from neuroseg.inference.export import export_network
from neuroseg.inference.openvino_runtime import OpenVinoRuntime
from neuroseg.inference.options import Precision
from neuroseg.models.directory import write_manifest
from neuroseg.models.manifest import NetworkSpec
from neuroseg.models.networks import build_network, save_network
from support import compute_min_dice
from user_files import run_neuroseg


@given(
    st.tuples(*[st.integers(1, 260)] * 3), st.sampled_from([8, 16]), st.integers(600_000, 5_000_000)
)
def test_tiles_partition_the_image_within_the_voxel_limit(shape, stride, max_voxels):
    coverage = np.zeros(shape, np.uint8)
    for tile, padded_tile in split_into_tiles(shape, stride, max_voxels):
        coverage[tile] += 1
        assert math.prod(get_box_shape(padded_tile)) <= max_voxels
        for inner, outer in zip(tile, padded_tile, strict=True):
            assert outer.start % stride == 0
            assert outer.start <= inner.start < inner.stop <= outer.stop
    assert (coverage == 1).all()


class AsymmetricFilterRuntime:
    """A runtime whose output reveals whether its input was flipped along the first axis."""

    max_voxels = 600_000

    def compute_logits(self, tile):
        return ndimage.correlate1d(tile, [1, 2, 5], axis=1, mode="constant")


@pytest.mark.parametrize(("flip_axes", "kernel"), [((), [1, 2, 5]), ((0, 2), [5, 2, 1])])
def test_tiled_and_flipped_output_is_aligned_with_the_input(flip_axes, kernel):
    image = np.random.default_rng(0).random((1, 150, 101, 99), np.float32)
    engine = Engine(AsymmetricFilterRuntime(), NetworkSpec(inputs=1, outputs=1, features=[1, 1, 1]))
    logits = engine.compute_logits(
        image.shape[1:], lambda box, destination: np.copyto(destination, image[:, *box]), flip_axes
    )
    assert np.allclose(logits, ndimage.correlate1d(image, kernel, axis=1, mode="constant"))


@pytest.fixture
def model_path(model, tmp_path):
    """The path of a writable copy of the bundled model."""
    return shutil.copytree(model.directory.path, tmp_path / "model")


def edit_manifest(directory, **changes):
    path = directory / "model.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_unexported_model_falls_back_to_torch(model, model_path, phantom):
    for path in [*model_path.glob("*.xml"), *model_path.glob("*.bin")]:
        path.unlink()
    write_manifest(model_path, model.manifest)
    torch_model = load_model(model_path, "cpu")
    openvino_model = load_model(device="cpu", precision="fp32")
    assert torch_model.runtimes["refine"] == "torch cpu fp32"
    assert openvino_model.runtimes["refine"] == "openvino cpu fp32"
    expected = openvino_model.predict(phantom.study)
    actual = torch_model.predict(phantom.study)
    assert np.abs(expected.confidence().array - actual.confidence().array).max() < 0.02
    assert compute_min_dice(expected.segmentation.array, actual.segmentation.array) > 0.999


def test_export_reproduces_the_bundled_network(model, model_path):
    tile = np.random.default_rng(0).standard_normal((8, 16, 24, 32), np.float32)

    def compute_locate_logits(name_or_path):
        engine = load_model(name_or_path, "cpu", precision="fp32").engines["locate"]
        return engine.runtime.compute_logits(tile).copy()

    (model_path / "locate.fp32.bin").unlink()
    export_network(write_manifest(model_path, model.manifest), "locate")
    assert np.allclose(
        compute_locate_logits(model_path), compute_locate_logits("glioma"), atol=1e-3
    )


def test_int8_has_no_transposed_convolutions_and_agrees_with_fp32(model, tmp_path):
    spec = NetworkSpec(inputs=2, outputs=3, features=[8, 16, 24])
    torch.manual_seed(0)
    network = build_network(spec)
    tiles = np.random.default_rng(0).standard_normal((2, 2, 8, 12, 16), np.float32)
    for layer in network.modules():
        layer.momentum = None  # Batch norm then stores exactly the statistics of `tiles`.
    network(torch.from_numpy(tiles))
    save_network(network, tmp_path / "net.safetensors")
    manifest = model.manifest.model_copy(update={"networks": {"net": spec}})
    directory = export_network(write_manifest(tmp_path, manifest), "net", list(tiles))
    assert 'type="ConvolutionBackpropData"' not in (tmp_path / "net.int8.xml").read_text()
    int8_runtime = OpenVinoRuntime(directory, "net", Precision.AUTO)
    fp32_runtime = OpenVinoRuntime(directory, "net", Precision.FP32)
    for compute_output in OpenVinoRuntime.compute_logits, OpenVinoRuntime.compute_features:
        actual = compute_output(int8_runtime, tiles[0])
        expected = compute_output(fp32_runtime, tiles[0])
        assert actual.shape == expected.shape
        assert np.abs(actual - expected).mean() < 0.15 * expected.std()


def test_unavailable_cuda_is_rejected_with_a_remedy(phantom_directory, tmp_path, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    process = run_neuroseg(
        "segment", phantom_directory, "-o", tmp_path, "--device", "cuda", expect_success=False
    )
    assert re.search(r"(?s)No CUDA GPU.*--device\s+cpu", process.stderr)


@pytest.mark.parametrize(
    ("file_name", "backend"), [("refine.fp32.bin", "auto"), ("refine.safetensors", "torch")]
)
def test_corrupt_weights_are_rejected(model_path, file_name, backend):
    (model_path / file_name).write_bytes(bytes((model_path / file_name).stat().st_size))
    with pytest.raises(NeuroSegError, match=f'"{file_name}" .* missing or damaged'):
        load_model(model_path, "cpu", precision="fp32", backend=backend)


def test_weights_of_another_network_are_rejected(model, model_path):
    shutil.copy(model_path / "locate.safetensors", model_path / "refine.safetensors")
    write_manifest(model_path, model.manifest)
    with pytest.raises(NeuroSegError, match="does not hold the network"):
        load_model(model_path, "cpu", backend="torch")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format_version": 2}, "needs a newer NeuroSeg"),
        ({"method": "other"}, 'uses the method "other"'),
        ({"settings": {"margin_mm": -1}}, "not valid: margin_mm"),
        ({"files": {"../x": ""}}, "not valid: files"),
        ({"networks": {}}, "has no network"),
    ],
)
def test_invalid_manifest_is_rejected_with_the_cause(model_path, changes, message):
    edit_manifest(model_path, **changes)
    with pytest.raises(NeuroSegError, match=message):
        load_model(model_path, "cpu")


def test_model_trained_on_phantoms_accepts_only_phantoms(model_path, phantom):
    edit_manifest(model_path, trained_on="phantoms")
    model = load_model(model_path, "cpu")
    assert model.predict(phantom.study).segmentation.array.any()
    untagged_volumes = {
        sequence: replace(volume, tags=frozenset())
        for sequence, volume in phantom.study.volumes.items()
    }
    with pytest.raises(NeuroSegError, match="trained on phantoms"):
        model.predict(replace(phantom.study, volumes=untagged_volumes))


def test_nan_output_raises_an_error():
    engine = Engine(AsymmetricFilterRuntime(), NetworkSpec(inputs=1, outputs=1, features=[1, 1]))
    with pytest.raises(NeuroSegError, match="not a number"):
        engine.compute_logits((4, 4, 4), lambda _, destination: destination.fill(np.nan))
