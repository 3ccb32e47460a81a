"""The runtime protocol, and the selection of a runtime for a device and a backend."""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import Protocol

import numpy as np

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.extras import require_extra
from neuroseg.inference.arrays import NUMPY_BACKEND, ArrayBackend
from neuroseg.inference.gpu import should_use_cuda
from neuroseg.inference.options import Backend, Device, Precision
from neuroseg.models.directory import ModelDirectory
from neuroseg.preprocessing.representations.colour_spaces import Array


class Runtime(Protocol):
    """One loaded network."""

    description: str  # For example, "openvino cpu int8".
    max_voxels: int  # The largest tile size that keeps memory use bounded.

    @property
    def array_backend(self) -> ArrayBackend:
        """The backend whose arrays are accepted without a copy. NumPy arrays are accepted too."""

    def compute_logits(self, tile: Array) -> Array:
        """Return the logits for `tile`, with the same array type. Both are channels-first.

        The result is valid until the next call.
        """

    def compute_features(self, tile: np.ndarray) -> np.ndarray:
        """Return the feature maps of the last of the widest convolutions.

        The axes are the sample, the channel, and then the spatial axes.
        """

    def release_memory(self) -> None:
        """Free the working memory until the next call."""


class InputHook:
    """A runtime wrapper that calls `hook` with each tile before computing its logits."""

    array_backend = NUMPY_BACKEND

    def __init__(self, runtime: Runtime, hook: Callable[[Runtime, np.ndarray], None]) -> None:
        self.description = runtime.description
        self.max_voxels = runtime.max_voxels
        self.compute_features = runtime.compute_features
        self.release_memory = runtime.release_memory
        self._runtime = runtime
        self._hook = hook

    def compute_logits(self, tile: np.ndarray) -> np.ndarray:
        self._hook(self._runtime, tile)
        return self._runtime.compute_logits(tile)


def load_runtime(
    directory: ModelDirectory,
    network_name: str,
    device: Device,
    precision: Precision,
    backend: Backend,
) -> Runtime:
    """Load one network of `directory`. With `Device.AUTO`, a GPU runtime falls back to the CPU."""
    if device is Device.CUDA and backend is Backend.OPENVINO:
        raise NeuroSegError("OpenVINO runs on the CPU. Omit --device cuda or --backend.")
    load_on_cpu = partial(_load_cpu_runtime, directory, network_name, precision, backend)
    if backend is Backend.OPENVINO or not should_use_cuda(device):
        return load_on_cpu()
    require_extra("torch")
    from neuroseg.inference.gpu_runtime import load_gpu_runtime
    from neuroseg.inference.torch_runtime import TorchRuntime

    load_on_gpu = partial(TorchRuntime, directory, network_name, precision, "cuda")
    return load_gpu_runtime(load_on_gpu, load_on_cpu if device is Device.AUTO else None)


def _load_cpu_runtime(
    directory: ModelDirectory, network_name: str, precision: Precision, backend: Backend
) -> Runtime:
    can_use_openvino = (
        directory.has_file(f"{network_name}.fp32.xml") and find_spec("openvino") is not None
    )
    if backend is Backend.OPENVINO or (backend is Backend.AUTO and can_use_openvino):
        from neuroseg.inference.openvino_runtime import OpenVinoRuntime

        return OpenVinoRuntime(directory, network_name, precision)
    require_extra("torch")
    from neuroseg.inference.torch_runtime import TorchRuntime

    return TorchRuntime(directory, network_name, precision, "cpu")


def is_cuda_usable() -> bool:
    return should_use_cuda(Device.AUTO)
