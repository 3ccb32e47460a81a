"""GPU training and inference, compared with the CPU. Collected only where CUDA is usable."""

import gc
from contextlib import contextmanager

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from neuroseg import load_model
from neuroseg.inference.gpu import GpuMemoryError, warn_once
from neuroseg.methods.method_table import list_trainable_methods
from neuroseg.methods.training_pipeline import TrainingRequest, train_model
from support import SMALL_SETTINGS, compute_min_dice

SHORT_RUN_SETTINGS = {"epochs": 4, "steps_per_epoch": 5, "batch": 2, "folds": 1, "int8": False}


@pytest.fixture(scope="module")
def train_on_gpu(phantom_directory, tmp_path_factory):
    cache_directory = tmp_path_factory.mktemp("cache")

    def run_training(
        method, output_directory, settings, preset="default", on_epoch=lambda *_: None
    ):
        request = TrainingRequest(
            method,
            phantom_directory,
            output_directory,
            preset=preset,
            settings=SMALL_SETTINGS[method] | SHORT_RUN_SETTINGS | settings,
            cache_directory=cache_directory,
            final_stage="weights",
        )
        return train_model(request, lambda _: None, on_epoch)

    return run_training


def read_kernels(directory):
    """Return the convolution kernels of all networks in `directory` as one vector."""
    paths = sorted(directory.path.glob("*.safetensors"))
    tensors = [tensor for path in paths for tensor in load_file(path).values()]
    return torch.cat([tensor.flatten().float() for tensor in tensors if tensor.ndim > 3])


@pytest.mark.parametrize("optimiser", ["adamw", "muon", "sgd"])
def test_interrupted_run_resumes(optimiser, train_on_gpu, tmp_path):
    def interrupt_halfway(progress, _):
        if progress == 0.5:
            raise KeyboardInterrupt

    settings = {"optimiser": optimiser, "mixed_precision": False}
    initial = read_kernels(
        train_on_gpu("cmyd", tmp_path / "initial", settings | {"learning_rate": 1e-9})
    )
    uninterrupted = read_kernels(train_on_gpu("cmyd", tmp_path / "uninterrupted", settings))
    with pytest.raises(KeyboardInterrupt):
        train_on_gpu("cmyd", tmp_path / "resumed", settings, on_epoch=interrupt_halfway)
    resumed = read_kernels(train_on_gpu("cmyd", tmp_path / "resumed", settings))
    assert (resumed - uninterrupted).norm() < 0.1 * (uninterrupted - initial).norm()


@pytest.mark.parametrize("preset", ["default", "paper"])
@pytest.mark.parametrize("method", list_trainable_methods())
def test_method_trains_on_the_gpu_and_predicts_as_on_the_cpu(
    method, preset, train_on_gpu, phantom, tmp_path
):
    paper_overrides = {"neurofibroma": {"anatomy": False}, "fusion": {"depth": 5}}
    settings = paper_overrides.get(method, {}) if preset == "paper" else {}
    directory = train_on_gpu(method, tmp_path / "m", settings, preset)
    gpu_prediction = load_model(directory, "cuda").predict(phantom.study)
    cpu_prediction = load_model(directory, "cpu").predict(phantom.study)
    for region, expected in cpu_prediction.probability_maps.items():
        assert np.abs(gpu_prediction.probability_maps[region] - expected).mean() < 0.002
    gpu_probabilities = [score.probability for score in gpu_prediction.slices]
    cpu_probabilities = [score.probability for score in cpu_prediction.slices]
    assert np.allclose(gpu_probabilities, cpu_probabilities, atol=0.02)


def test_bundled_model_segments_equally_on_gpu_and_cpu(phantom):
    gpu_model = load_model()
    cpu_model = load_model(device="cpu", backend="torch")
    assert set(gpu_model.runtimes.values()) == {"torch cuda mixed"}
    gpu_mask = gpu_model.predict(phantom.study).segmentation.array
    cpu_mask = cpu_model.predict(phantom.study).segmentation.array
    assert compute_min_dice(gpu_mask, cpu_mask) > 0.995


@contextmanager
def limit_gpu_memory(spare_mib):
    """Let PyTorch reserve only `spare_mib` beyond the tensors that exist."""
    gc.collect()
    torch.cuda.empty_cache()
    warn_once.cache_clear()
    limit = torch.cuda.memory_reserved() + spare_mib * 2**20
    torch.cuda.set_per_process_memory_fraction(limit / torch.cuda.mem_get_info()[1])
    try:
        yield
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)


def test_a_prediction_that_exhausts_the_gpu_finishes_on_the_cpu(phantom, model, caplog):
    automatic_model = load_model()
    with limit_gpu_memory(spare_mib=200):
        mask = automatic_model.predict(phantom.study).segmentation.array
    assert "The GPU ran out of memory" in caplog.text
    assert compute_min_dice(mask, model.predict(phantom.study).segmentation.array) > 0.98


def test_a_prediction_that_exhausts_the_requested_gpu_names_the_remedy(phantom):
    cuda_model = load_model(device="cuda")
    with limit_gpu_memory(spare_mib=200), pytest.raises(GpuMemoryError, match="--device cpu"):
        cuda_model.predict(phantom.study)


def test_a_prediction_finishes_without_gpu_memory_for_its_arrays(phantom, model):
    automatic_model = load_model()
    with limit_gpu_memory(spare_mib=0):
        mask = automatic_model.predict(phantom.study).segmentation.array
    assert compute_min_dice(mask, model.predict(phantom.study).segmentation.array) > 0.98


def test_training_that_exhausts_the_gpu_finishes_on_the_cpu(train_on_gpu, tmp_path):
    with limit_gpu_memory(spare_mib=24):
        directory = train_on_gpu("cmyd", tmp_path / "model", {"epochs": 1, "steps_per_epoch": 1})
    assert read_kernels(directory).isfinite().all()
