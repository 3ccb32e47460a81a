"""GPU failures, raised by hooks in real networks on the CPU. `test_gpu.py` has real ones."""

from functools import partial

import numpy as np
import pytest
import torch

from neuroseg import NeuroSegError, load_model
from neuroseg.inference import gpu
from neuroseg.inference.arrays import NUMPY_BACKEND
from neuroseg.inference.gpu import GpuMemoryError, retry_with_host_arrays
from neuroseg.inference.gpu_runtime import load_gpu_runtime
from neuroseg.inference.options import Precision
from neuroseg.inference.torch_runtime import TorchRuntime
from neuroseg.methods.training_pipeline import TrainingRequest, train_model
from neuroseg.models.registry import find_model
from neuroseg.training.distributed import join_process_group
from neuroseg.training.trainer import Trainer
from support import SMALL_SETTINGS

MEMORY_ERRORS = [
    torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB."),
    RuntimeError("CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`"),
]


def raise_error(error, *_, **__):
    raise error


@pytest.fixture
def load_network():
    return partial(TorchRuntime, find_model("glioma"), "locate", Precision.FP32, "cpu")


@pytest.fixture
def tile():
    shape = find_model("glioma").manifest.networks["locate"].inputs, 32, 32, 32
    return np.random.default_rng(0).normal(size=shape).astype(np.float32)


def load_failing_network(load_network, error):
    runtime = load_network()
    runtime._network.register_forward_pre_hook(partial(raise_error, error))
    return runtime


@pytest.mark.parametrize("error", MEMORY_ERRORS)
def test_a_tile_that_exhausts_the_gpu_runs_on_the_cpu(load_network, tile, error):
    load_failing = partial(load_failing_network, load_network, error)
    runtime = load_gpu_runtime(load_failing, load_network)
    expected = load_network()
    assert np.array_equal(runtime.compute_logits(tile), expected.compute_logits(tile))
    assert np.array_equal(
        runtime.compute_logits(torch.from_numpy(tile)).numpy(), expected.compute_logits(tile)
    )
    assert np.array_equal(runtime.compute_features(tile), expected.compute_features(tile))
    with pytest.raises(GpuMemoryError, match="--device cpu"):
        load_gpu_runtime(load_failing, None).compute_logits(tile)


def test_weights_that_do_not_fit_are_loaded_on_the_cpu(load_network):
    runtime = load_gpu_runtime(partial(raise_error, MEMORY_ERRORS[0]), load_network)
    assert runtime.description == "torch cpu fp32"


def test_other_errors_are_propagated(load_network, tile):
    load_failing = partial(load_failing_network, load_network, RuntimeError("shape mismatch"))
    with pytest.raises(RuntimeError, match="shape mismatch"):
        load_gpu_runtime(load_failing, load_network).compute_logits(tile)


def test_a_repeated_prediction_keeps_its_arrays_in_host_memory(load_network):
    runtime = load_gpu_runtime(load_network, None)

    @retry_with_host_arrays
    def allocate_array():
        if runtime.array_backend is not NUMPY_BACKEND:
            raise MEMORY_ERRORS[0]
        return runtime.array_backend.allocate_array((2,))

    assert isinstance(allocate_array(), np.ndarray)
    assert runtime.array_backend is not NUMPY_BACKEND


@pytest.mark.parametrize(
    ("message", "expected_cause"),
    [
        ("CUDA error: no kernel image is available for execution on the device", "no kernel image"),
        ("CUDA error: out of memory", "its memory is full"),
    ],
)
def test_an_unusable_gpu_is_skipped_or_rejected(monkeypatch, caplog, message, expected_cause):
    create_ones = torch.ones

    def fail_on_gpu(*arguments, device=None, **options):
        if str(device).startswith("cuda"):
            raise torch.AcceleratorError(message)
        return create_ones(*arguments, device=device, **options)

    monkeypatch.setattr(gpu, "has_cuda_device", lambda: True)
    monkeypatch.setattr(torch, "ones", fail_on_gpu)
    assert all("openvino cpu" in runtime for runtime in load_model().runtimes.values())
    assert expected_cause in caplog.text
    with join_process_group("auto") as distributed:
        assert distributed.device.type == "cpu"
    with pytest.raises(NeuroSegError, match=f"{expected_cause}.*--device cpu"):
        load_model(device="cuda")
    with pytest.raises(NeuroSegError, match=expected_cause), join_process_group("cuda"):
        pass


@pytest.mark.parametrize("error", MEMORY_ERRORS)
def test_training_that_exhausts_the_gpu_names_the_remedy(error):
    with pytest.raises(GpuMemoryError, match="--set batch"), join_process_group("cpu"):
        raise error


def test_training_restarts_on_the_cpu(monkeypatch, phantom_directory, tmp_path):
    def fail_once(*_):
        monkeypatch.undo()
        raise MEMORY_ERRORS[0]

    monkeypatch.setattr(Trainer, "fit", fail_once)
    settings = SMALL_SETTINGS["cmyd"] | {"epochs": 1, "steps_per_epoch": 1, "folds": 1}
    messages = []
    request = TrainingRequest(
        "cmyd", phantom_directory, tmp_path / "model", settings=settings, final_stage="weights"
    )
    assert train_model(request, messages.append).has_file("locate.safetensors")
    assert any("starts on the CPU" in message for message in messages)
