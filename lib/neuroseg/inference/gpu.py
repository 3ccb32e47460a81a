"""GPU detection, and recovery from out-of-memory errors."""

import ctypes
import logging
import os
import re
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, wraps
from importlib.util import find_spec

from neuroseg.core.errors import NeuroSegError

# cuBLAS, cuDNN and the CUDA runtime allocate outside PyTorch's allocator, with errors of their own.
_OUT_OF_MEMORY = re.compile(r"(?i)out of memory|CU(BLAS|DNN)_STATUS_\w*ALLOC\w*_FAILED")
# Set while a prediction is repeated: the arrays between its networks then stay off the GPU.
use_host_arrays = ContextVar("use_host_arrays", default=False)


class GpuMemoryError(NeuroSegError):
    """The GPU ran out of memory, and the work was not moved to the CPU."""


def is_out_of_memory(error: RuntimeError) -> bool:
    """Return whether `error` reports exhausted GPU memory, which is not a MemoryError."""
    return type(error).__name__ == "OutOfMemoryError" or bool(_OUT_OF_MEMORY.search(str(error)))


def retry_with_host_arrays[**P, R](predict: Callable[P, R]) -> Callable[P, R]:
    """Repeat `predict` with its arrays in host memory if they do not fit on the GPU."""

    @wraps(predict)
    def predict_with_retry(*args: P.args, **kwargs: P.kwargs) -> R:
        try:
            return predict(*args, **kwargs)
        except RuntimeError as error:
            if not is_out_of_memory(error):
                raise
        # Outside the handler, whose traceback keeps the tensors allocated.
        with use_host_arrays.set(True):
            return predict(*args, **kwargs)

    return predict_with_retry


def should_use_cuda(device: str, index: int = 0) -> bool:
    """Decide for `device` "auto", "cpu" or "cuda". Raise if "cuda" cannot run on GPU `index`."""
    if device == "cpu":
        return False
    if not has_cuda_device():
        cause = "it takes an NVIDIA driver and the torch extra"
    elif not (cause := _find_kernel_error(index)):
        return True
    elif device != "cuda":
        warn_once(f"The CPU is used, because the GPU is not usable: {cause}.")
    if device == "cuda":
        raise NeuroSegError(f"No CUDA GPU is usable: {cause}. Use --device cpu.")
    return False


def has_cuda_device() -> bool:
    """Return whether the NVIDIA driver and PyTorch both report a CUDA device."""
    # The driver is queried first, because importing torch takes longer than a prediction.
    try:
        driver = ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
    except OSError:
        return False
    if not find_spec("torch") or driver.cuInit(0) != 0:
        return False
    import torch

    return torch.cuda.is_available()


@cache
def warn_once(message: str) -> None:
    """Log `message` as a warning at most once per process."""
    logging.getLogger("neuroseg").warning(message)


def _find_kernel_error(index: int) -> str:
    """Return why a convolution fails on GPU `index`, or "" if it succeeds.

    `torch.cuda.is_available` is true even if PyTorch has no kernels for the GPU.
    """
    import torch

    try:
        ones = torch.ones((1, 1, 3, 3, 3), device=torch.device("cuda", index))
        torch.conv3d(ones, ones).item()
    except (RuntimeError, torch.cuda.DeferredCudaCallError) as error:
        if isinstance(error, RuntimeError) and is_out_of_memory(error):
            return "its memory is full"
        summary = str(error).partition("\n")[0].rstrip(".")
        return f"PyTorch {torch.__version__} cannot run on it ({summary})"
    return ""
