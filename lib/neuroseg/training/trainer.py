"""The training loop that every method shares."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import SafetensorError
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.remedies import ChangeSetting
from neuroseg.training.checkpoints import (
    TrainingState,
    get_unique_weights,
    load_checkpoint,
    save_checkpoint,
)
from neuroseg.training.config import TrainingConfig
from neuroseg.training.distributed import DistributedContext
from neuroseg.training.optimisers import create_optimiser
from neuroseg.training.sampling import PatchSampler

_WARM_UP_FRACTION = 0.03  # A fraction of the step or time budget.
# In this last fraction of the budget, batch norm is in evaluation mode.
_FROZEN_NORM_FRACTION = 0.25
_MAX_GRADIENT_NORM = 12
_CHECKPOINT_INTERVAL_SECONDS = 60
_VALIDATION_BATCHES = 8
_CHANNELS_LAST = {4: torch.channels_last, 5: torch.channels_last_3d}
_BATCH_NORMS = nn.BatchNorm2d, nn.BatchNorm3d


class TrainingModule(nn.Module, ABC):
    """A method's networks, with their batch sampling and their loss."""

    networks: nn.ModuleDict

    @abstractmethod
    def sample_batch(self, sampler: PatchSampler, rng: np.random.Generator, augmented: bool) -> Any:
        """Return a batch for `forward`."""

    @abstractmethod
    def forward(self, batch: Any) -> tuple[Tensor, Tensor]:
        """Return the loss, and the counts of `compute_dice_counts` for each region."""


class Trainer:
    """Trains one fold, and resumes from its checkpoint if that exists."""

    def __init__(
        self,
        module: TrainingModule,
        config: TrainingConfig,
        distributed_context: DistributedContext,
        checkpoint_path: Path,
        regions: list[str],
        inherited_networks: Collection[str] = (),
    ) -> None:
        """Batch norm statistics of `inherited_networks` are frozen: small batches degrade them."""
        self._module: TrainingModule = module.to(distributed_context.device)
        for parameter in module.parameters():
            if layout := _CHANNELS_LAST.get(parameter.dim()):
                parameter.data = parameter.data.clone(memory_format=layout)
        self._config = config
        self._context = distributed_context
        self._checkpoint_path = checkpoint_path
        self._regions = regions
        self._inherited_networks = inherited_networks
        self._use_bfloat16 = config.mixed_precision and _has_bfloat16(distributed_context.device)
        self._optimiser = create_optimiser(module.parameters(), config, self._use_bfloat16)
        self.state = TrainingState()
        self._best_weights: dict[str, Tensor] = {}
        if checkpoint_path.exists():
            try:
                self.state, self._best_weights = load_checkpoint(
                    checkpoint_path, module, self._optimiser
                )
            except SafetensorError as error:
                raise NeuroSegError(
                    f'"{checkpoint_path}" cannot be read: {error}. '
                    "Delete it to begin that fold again."
                ) from error

    def fit(
        self,
        training_sampler: PatchSampler,
        validation_sampler: PatchSampler | None,
        on_epoch: Callable[[TrainingState, float], None],
    ) -> None:
        """Train until the budget is spent or validation stops improving."""
        config, state, module = self._config, self.state, self._module
        wrapped_module: nn.Module = module
        if self._context.world_size > 1:
            _align_gradients(module)
            # The U-Net has output layers for deep supervision, which we leave unused.
            wrapped_module = DistributedDataParallel(module, find_unused_parameters=True)
        module.train()
        start_time = time.monotonic() - state.seconds
        saved_seconds = state.seconds
        loss_sum = torch.tensor(state.loss_sum, device=self._context.device)
        while not state.finished:
            loss_sum += self._run_step(wrapped_module, training_sampler)
            state.step += 1
            state.seconds = self._context.broadcast_value(time.monotonic() - start_time)
            state.finished = self._compute_progress() >= 1
            ends_epoch = state.finished or state.step % config.steps_per_epoch == 0
            if ends_epoch:
                self._end_epoch(loss_sum.item(), validation_sampler)
                loss_sum.zero_()
            if self._context.is_rank_zero and (
                ends_epoch or state.seconds > saved_seconds + _CHECKPOINT_INTERVAL_SECONDS
            ):
                saved_seconds = state.seconds
                state.loss_sum = loss_sum.item()
                save_checkpoint(
                    self._checkpoint_path, state, module, self._optimiser, self._best_weights
                )
                if ends_epoch:
                    on_epoch(state, min(1, self._compute_progress()))

    def _compute_progress(self) -> float:
        config, state = self._config, self.state
        by_steps = state.step / (config.epochs * config.steps_per_epoch) if config.epochs else 0
        by_time = state.seconds * config.folds / (60 * config.minutes) if config.minutes else 0
        return max(by_steps, by_time)

    def _run_step(self, wrapped_module: nn.Module, sampler: PatchSampler) -> Tensor:
        config, progress = self._config, self._compute_progress()
        rate_factor = (
            min(1, 0.05 + progress / _WARM_UP_FRACTION) * (1 + math.cos(math.pi * progress)) / 2
        )
        if config.decay:
            rate_factor = config.decay ** (self.state.step // config.steps_per_epoch)
        self._optimiser.param_groups[0]["lr"] = config.learning_rate * rate_factor
        for name, network in self._module.networks.items():
            if name in self._inherited_networks or progress > 1 - _FROZEN_NORM_FRACTION:
                for layer in network.modules():
                    if isinstance(layer, _BATCH_NORMS):
                        layer.eval()
        # Seed by the step, so that a resumed run samples what an uninterrupted one would.
        rng = np.random.default_rng([config.seed, self._context.rank, self.state.step])
        batch = self._module.sample_batch(sampler, rng, augmented=True)
        torch.manual_seed(rng.integers(2**62))  # Dropout uses PyTorch's generator.
        with self._create_autocast():
            loss, _ = wrapped_module(batch)
        self._optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self._module.parameters(), _MAX_GRADIENT_NORM)
        self._optimiser.step()
        return loss.detach()

    def _end_epoch(self, loss_sum: float, validation_sampler: PatchSampler | None) -> None:
        state = self.state
        early_stopping_epochs = self._config.early_stopping_epochs
        loss = loss_sum / ((state.step - 1) % self._config.steps_per_epoch + 1)
        weights = get_unique_weights(self._module).values()
        if not (math.isfinite(loss) and all(tensor.isfinite().all() for tensor in weights)):
            raise NeuroSegError(
                "The loss is no longer finite.",
                ChangeSetting("learning_rate=...", "lower the learning rate"),
            )
        epoch = {"step": state.step, "minutes": state.seconds / 60, "loss": loss}
        state.epochs.append(
            epoch | (self._run_validation(validation_sampler) if validation_sampler else {})
        )
        if not (validation_sampler and early_stopping_epochs):
            return
        if (
            not self._best_weights
            or state.epochs[-1]["validation_loss"]
            < state.epochs[state.best_epoch]["validation_loss"]
        ):
            state.best_epoch = len(state.epochs) - 1
            self._best_weights = {
                name: tensor.cpu().clone()
                for name, tensor in get_unique_weights(self._module).items()
            }
        state.finished |= len(state.epochs) - 1 - state.best_epoch >= early_stopping_epochs
        if state.finished:
            for name, tensor in get_unique_weights(self._module).items():
                tensor.copy_(self._best_weights[name])

    def _run_validation(self, sampler: PatchSampler) -> dict[str, float]:
        """Return the validation loss and each region's Dice, on the same patches every time."""
        layer_types = (*_BATCH_NORMS, nn.Dropout)
        layers = [
            layer
            for layer in self._module.modules()
            if isinstance(layer, layer_types) and layer.training
        ]
        for layer in layers:
            layer.eval()
        rng = np.random.default_rng(0)
        results = []
        for _ in range(min(_VALIDATION_BATCHES, self._config.steps_per_epoch)):
            batch = self._module.sample_batch(sampler, rng, augmented=False)
            with torch.no_grad(), self._create_autocast():
                results.append(self._module(batch))
        for layer in layers:
            layer.train()
        losses, dice_counts = (torch.stack(values) for values in zip(*results, strict=True))
        intersections, size_sums = dice_counts.sum(0)
        dice = dict(
            zip(self._regions, (2 * intersections / size_sums.clamp_min(1)).tolist(), strict=True)
        )
        return {"validation_loss": self._context.broadcast_value(losses.mean().item()), **dice}

    def _create_autocast(self) -> torch.autocast:
        return torch.autocast(self._context.device.type, torch.bfloat16, enabled=self._use_bfloat16)


def _align_gradients(module: TrainingModule) -> None:
    """Give gradients their parameters' strides, since DDP warns if they differ.

    Along an axis of length 1, a gradient's stride depends on the processor.
    """
    for kernel in module.parameters():
        if kernel.requires_grad and 1 in kernel.shape:
            kernel.register_hook(  # type: ignore[no-untyped-call]
                lambda gradient, parameter=kernel: torch.empty_like(parameter).copy_(gradient)
            )


def _has_bfloat16(device: torch.device) -> bool:
    """Return whether `device` supports bfloat16 in hardware. Emulation is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()
