"""A network on the GPU that runs a tile on the CPU whenever the GPU's memory is exhausted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from neuroseg.core.remedies import FreeGpuMemory
from neuroseg.inference.arrays import NUMPY_BACKEND, ArrayBackend
from neuroseg.inference.gpu import GpuMemoryError, is_out_of_memory, use_host_arrays, warn_once
from neuroseg.preprocessing.representations.colour_spaces import Array

if TYPE_CHECKING:
    from neuroseg.inference.runtime import Runtime

type RuntimeLoader = Callable[[], Runtime]


def load_gpu_runtime(load_on_gpu: RuntimeLoader, load_on_cpu: RuntimeLoader | None) -> Runtime:
    """Load a network on the GPU, with `load_on_cpu` as the fallback for exhausted GPU memory.

    If `load_on_cpu` is None, exhausted GPU memory raises GpuMemoryError.
    """
    try:
        return GpuRuntime(load_on_gpu(), load_on_cpu)
    except RuntimeError as error:
        return _require_fallback(error, load_on_cpu)()


class GpuRuntime:
    """A GPU runtime with a CPU fallback.

    The GPU is tried for every tile, because a training run may occupy its memory only briefly.
    """

    def __init__(self, gpu_runtime: Runtime, load_on_cpu: RuntimeLoader | None) -> None:
        self.description = gpu_runtime.description
        self.max_voxels = gpu_runtime.max_voxels
        self._gpu_runtime = gpu_runtime
        self._load_on_cpu = load_on_cpu
        self._cpu_runtime: Runtime | None = None

    @property
    def array_backend(self) -> ArrayBackend:
        return NUMPY_BACKEND if use_host_arrays.get() else self._gpu_runtime.array_backend

    def compute_logits(self, tile: Array) -> Array:
        try:
            return self._gpu_runtime.compute_logits(tile)
        except RuntimeError as error:
            cpu_runtime = self._get_cpu_runtime(error)
        if isinstance(tile, np.ndarray):
            return cpu_runtime.compute_logits(tile)
        array_backend = self._gpu_runtime.array_backend
        return array_backend.to_device(cpu_runtime.compute_logits(array_backend.to_host(tile)))

    def compute_features(self, tile: np.ndarray) -> np.ndarray:
        try:
            return self._gpu_runtime.compute_features(tile)
        except RuntimeError as error:
            cpu_runtime = self._get_cpu_runtime(error)
        return cpu_runtime.compute_features(tile)

    def release_memory(self) -> None:
        self._gpu_runtime.release_memory()
        if self._cpu_runtime:
            self._cpu_runtime.release_memory()

    def _get_cpu_runtime(self, error: RuntimeError) -> Runtime:
        load_on_cpu = _require_fallback(error, self._load_on_cpu)
        self._cpu_runtime = self._cpu_runtime or load_on_cpu()
        return self._cpu_runtime


def _require_fallback(error: RuntimeError, load_on_cpu: RuntimeLoader | None) -> RuntimeLoader:
    """Return `load_on_cpu` if `error` is exhausted memory and the CPU may be used; else raise."""
    if not is_out_of_memory(error):
        raise error
    if load_on_cpu is None:
        raise GpuMemoryError("the GPU ran out of memory.", FreeGpuMemory()) from error
    warn_once("The GPU ran out of memory. What does not fit runs on the CPU, which is slower.")
    return load_on_cpu
