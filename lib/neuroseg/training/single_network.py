"""The base class of the methods that train a single network."""

from abc import abstractmethod
from typing import Any

import numpy as np
from torch import Tensor, nn

from neuroseg.models.manifest import AnyNetworkSpec
from neuroseg.models.networks import build_network
from neuroseg.training.method import TrainingMethod
from neuroseg.training.sampling import PatchSampler
from neuroseg.training.trainer import TrainingModule


class SingleNetworkMethod(TrainingMethod):
    """A method that supplies only batches and a loss, and gets a `TrainingModule` from them."""

    @abstractmethod
    def sample_batch(
        self, sampler: PatchSampler, rng: np.random.Generator, batch_size: int, augmented: bool
    ) -> tuple[Tensor, Tensor]:
        """Return the inputs, and the `targets` that `compute_loss` takes."""

    @abstractmethod
    def compute_loss(self, outputs: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
        """Return the loss and the Dice counts, as `TrainingModule.forward` does."""

    def build_initial_network(self, spec: AnyNetworkSpec) -> nn.Module:
        return build_network(spec)

    def create_training_module(self, region_count: int) -> TrainingModule:
        return _SingleNetworkModule(self, region_count)

    def sample_calibration_input(
        self, network_name: str, sampler: PatchSampler, rng: np.random.Generator
    ) -> Tensor:
        return self.sample_batch(sampler, rng, 1, False)[0][0]


class _SingleNetworkModule(TrainingModule):
    def __init__(self, method: SingleNetworkMethod, region_count: int) -> None:
        super().__init__()
        ((self._name, spec),) = method.create_network_specs(region_count).items()
        self._method = method
        self.networks = nn.ModuleDict({self._name: method.build_initial_network(spec)})

    def sample_batch(self, sampler: PatchSampler, rng: np.random.Generator, augmented: bool) -> Any:
        return self._method.sample_batch(sampler, rng, self._method.config.batch_size, augmented)

    def forward(self, batch: tuple[Tensor, Tensor]) -> tuple[Tensor, Tensor]:
        inputs, targets = batch
        return self._method.compute_loss(self.networks[self._name](inputs).float(), targets)
