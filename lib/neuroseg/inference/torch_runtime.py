"""The PyTorch runtime, for a GPU and for the CPU when OpenVINO is not available."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from neuroseg.core.bounding_box import Shape
from neuroseg.inference.arrays import ArrayBackend
from neuroseg.inference.options import Precision
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.networks import load_network
from neuroseg.preprocessing.representations.colour_spaces import Array

_MAX_VOXELS = {"cuda": 5_000_000, "cpu": 2_400_000}


@dataclass(frozen=True)
class TorchArrayBackend(ArrayBackend):
    """Array operations on PyTorch tensors on `device`."""

    device: str
    xp = torch

    def to_device(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self.device)

    def to_host(self, array: Tensor) -> np.ndarray:
        # PyTorch reuses pinned memory, and a GPU writes to it several times faster.
        dtype = torch.float32 if array.is_floating_point() else array.dtype
        return torch.empty(array.shape, dtype=dtype, pin_memory=array.is_cuda).copy_(array).numpy()

    def allocate_array(self, shape: Shape) -> Tensor:
        return torch.empty(shape, device=self.device)

    def resample_volumes(
        self, volumes: Iterable[Tensor], weights: list[np.ndarray]
    ) -> list[Tensor]:
        stack = torch.stack([volume.float() for volume in volumes])
        # Each product resamples the first spatial axis and moves it to the end.
        for matrix in weights:
            stack = stack.movedim(1, -1) @ self.to_device(matrix).T
        return list(stack)


class TorchRuntime:
    """A PyTorch network on `device`. On a GPU, `Precision.AUTO` selects mixed precision."""

    def __init__(
        self, directory: ModelDirectory, network_name: str, precision: Precision, device: str
    ) -> None:
        self._device = device
        self.array_backend: ArrayBackend = TorchArrayBackend(device)
        self._use_autocast = device == "cuda" and precision is Precision.AUTO
        self._network = load_network(directory, network_name).to(device)
        self.description = f"torch {device} {'mixed' if self._use_autocast else 'fp32'}"
        for layer in self._network.modules():
            if isinstance(layer, nn.Conv3d | nn.ConvTranspose3d):
                layer.weight.data = layer.weight.data.to(memory_format=torch.channels_last_3d)
        self.max_voxels = _MAX_VOXELS[device]

    def compute_logits(self, tile: Array) -> Array:
        if isinstance(tile, np.ndarray):
            logits = self.compute_logits(self.array_backend.to_device(tile))
            return self.array_backend.to_host(logits)
        with torch.no_grad(), torch.autocast(self._device, enabled=self._use_autocast):
            return self._network(tile[None].to(memory_format=torch.channels_last_3d))[0]

    def compute_features(self, tile: np.ndarray) -> np.ndarray:
        convolutions = [
            layer for layer in self._network.modules() if isinstance(layer, nn.Conv2d | nn.Conv3d)
        ]
        widest = max(convolutions[::-1], key=lambda layer: layer.out_channels)
        feature_maps = []
        with widest.register_forward_hook(
            lambda _layer, _inputs, output: feature_maps.append(output.float().cpu().clone())
        ):
            self.compute_logits(tile)
        return np.asarray(feature_maps[0])

    def release_memory(self) -> None:
        """Do nothing, because other networks can reuse all the memory that PyTorch caches."""
