"""Coordination between the processes that torchrun starts."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

import torch
from torch import distributed

from neuroseg.core.remedies import FreeGpuMemory
from neuroseg.inference.gpu import GpuMemoryError, is_out_of_memory, should_use_cuda


@dataclass(frozen=True)
class DistributedContext:
    """The device and the rank of this process, among `world_size` processes."""

    device: torch.device
    rank: int = 0
    world_size: int = 1

    @property
    def is_rank_zero(self) -> bool:
        return self.rank == 0

    def broadcast_value(self, value: float) -> float:
        """Return the `value` of rank 0, so that all ranks make the same decision."""
        if self.world_size == 1:
            return value
        tensor = torch.tensor(value, dtype=torch.float64)
        distributed.broadcast(tensor, 0)
        return tensor.item()

    @contextmanager
    def run_rank_zero_first(self) -> Iterator[None]:
        """Make the other ranks wait until rank 0 has finished the block."""
        if not self.is_rank_zero:
            self.broadcast_value(0)
        yield
        if self.is_rank_zero:
            self.broadcast_value(0)


@contextmanager
def join_process_group(device: str) -> Iterator[DistributedContext]:
    """Join the process group on `device`. Exhausted GPU memory is raised as GpuMemoryError."""
    try:
        with _create_context(device) as context:
            yield context
    except RuntimeError as error:
        if not is_out_of_memory(error):
            raise
        raise GpuMemoryError(
            "The GPU ran out of memory during training.", FreeGpuMemory(is_training=True)
        ) from error


@contextmanager
def _create_context(device: str) -> Iterator[DistributedContext]:
    gpu_index = int(os.environ.get("LOCAL_RANK", 0))
    use_cuda = should_use_cuda(device, gpu_index)
    torch_device = torch.device("cuda", gpu_index) if use_cuda else torch.device("cpu")
    if use_cuda:
        torch.cuda.set_device(torch_device)
        torch.backends.cudnn.benchmark = True
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield DistributedContext(torch_device)
        return
    # The timeout is long because the other ranks wait while rank 0 prepares the data.
    distributed.init_process_group(
        "cpu:gloo,cuda:nccl" if use_cuda else "gloo", timeout=timedelta(hours=12)
    )
    try:
        yield DistributedContext(torch_device, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
