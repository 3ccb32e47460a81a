"""Training checkpoints, each stored as one safetensors file without pickling."""

import json
from dataclasses import asdict, dataclass, field
from itertools import chain
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save
from torch import Tensor, nn

from neuroseg.io.atomic_writes import write_atomically


@dataclass
class TrainingState:
    """The progress of one fold. Checkpoints store these fields by name."""

    step: int = 0
    seconds: float = 0.0
    loss_sum: float = 0.0  # Over the steps of the current epoch.
    epochs: list[dict[str, float]] = field(default_factory=list)
    best_epoch: int = 0
    finished: bool = False


def get_unique_weights(module: nn.Module) -> dict[str, Tensor]:
    """Return the parameters and buffers of `module`, with shared tensors listed once."""
    return {
        name: tensor.detach()
        for name, tensor in chain(module.named_parameters(), module.named_buffers())
    }


def save_checkpoint(
    path: Path,
    state: TrainingState,
    module: nn.Module,
    optimiser: torch.optim.Optimizer,
    best_weights: dict[str, Tensor],
) -> None:
    tensors = {f"weights/{name}": tensor for name, tensor in get_unique_weights(module).items()}
    tensors |= {f"best/{name}": tensor for name, tensor in best_weights.items()}
    for index, moments in optimiser.state_dict()["state"].items():
        tensors |= {f"optimiser/{index}/{name}": tensor for name, tensor in moments.items()}
    tensors = {name: tensor.cpu().contiguous() for name, tensor in tensors.items()}
    write_atomically(
        path, save(tensors, {"format_version": "1", "state": json.dumps(asdict(state))})
    )


def load_checkpoint(
    path: Path, module: nn.Module, optimiser: torch.optim.Optimizer
) -> tuple[TrainingState, dict[str, Tensor]]:
    """Restore `module` and `optimiser` in place, and return the state and the best weights."""
    weights = get_unique_weights(module)
    best_weights = {}
    parameters = list(module.parameters())
    moments: dict[int, dict[str, Tensor]] = {}
    for key, tensor in load_file(path).items():
        prefix, _, name = key.partition("/")
        if prefix == "weights":
            weights[name].copy_(tensor)
        elif prefix == "best":
            best_weights[name] = tensor
        else:
            index, _, name = name.partition("/")
            if tensor.ndim:  # The fused optimiser needs the memory layout of the parameter.
                tensor = torch.empty_like(parameters[int(index)]).copy_(tensor)
            moments.setdefault(int(index), {})[name] = tensor
    optimiser.load_state_dict(optimiser.state_dict() | {"state": moments})
    with safe_open(path, "pt") as file:
        return TrainingState(**json.loads(file.metadata()["state"])), best_weights
