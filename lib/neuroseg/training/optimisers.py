"""The optimisers that the `optimiser` setting selects."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.optim import SGD, AdamW, Optimizer

from neuroseg.training.config import TrainingConfig

_MOMENTUM = 0.9
_NEWTON_SCHULZ_COEFFICIENTS = (3.4445, -4.775, 2.0315)
_NEWTON_SCHULZ_ITERATIONS = 5
_ADAMW_STEP_SIZE = 0.2  # The typical RMS of an AdamW update, so that one learning rate suits both.


class Muon(AdamW):
    """Updates kernels with orthogonalised momentum (Jordan et al. 2024), and the rest with AdamW.

    The implementations in PyTorch and timm always orthogonalise in bfloat16, which is ten times
    slower on a CPU without hardware support for it.
    """

    def __init__(
        self, parameters: Iterable[Tensor], dtype: torch.dtype, **adamw_options: Any
    ) -> None:
        super().__init__(parameters, **adamw_options)
        self._dtype = dtype

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        (group,) = self.param_groups
        for kernel in group["params"]:
            if kernel.grad is None or kernel.shape[2:].numel() == 1:
                continue
            state = self.state[kernel]
            if not state:  # AdamW cannot load a state that has no "step".
                state |= {"step": torch.zeros(()), "momentum": torch.zeros_like(kernel)}
            momentum = state["momentum"].lerp_(kernel.grad, 1 - _MOMENTUM)
            # Move the channel axis last, to match the memory layout.
            nesterov_update = kernel.grad.lerp_(momentum, _MOMENTUM).movedim(1, -1)
            rows = orthogonalise_matrix(nesterov_update.flatten(1), self._dtype)
            step_size = group["lr"] * _ADAMW_STEP_SIZE * max(rows.shape) ** 0.5
            kernel.mul_(1 - group["lr"] * group["weight_decay"])
            kernel.sub_(rows.reshape(nesterov_update.shape).movedim(-1, 1), alpha=step_size)
            kernel.grad = None
        return super().step(closure)


def orthogonalise_matrix(matrix: Tensor, dtype: torch.dtype) -> Tensor:
    """Return `matrix` with its singular values moved near 1 by Newton-Schulz iteration."""
    if len(matrix) > matrix.shape[1]:
        return orthogonalise_matrix(matrix.T, dtype).T
    linear, cubic, quintic = _NEWTON_SCHULZ_COEFFICIENTS
    rows = (matrix / matrix.norm().clamp_min(1e-12)).to(dtype)
    for _ in range(_NEWTON_SCHULZ_ITERATIONS):
        gram = rows @ rows.T
        rows = rows.addmm(gram.addmm(gram, gram, beta=cubic, alpha=quintic), rows, beta=linear)
    return rows


def create_optimiser(
    parameters: Iterable[Tensor], config: TrainingConfig, use_bfloat16: bool
) -> Optimizer:
    factories: dict[str, Any] = {
        "adamw": AdamW,
        "muon": partial(Muon, dtype=torch.bfloat16 if use_bfloat16 else torch.float32),
        "sgd": partial(SGD, momentum=_MOMENTUM),
    }
    return factories[config.optimiser](parameters, weight_decay=config.weight_decay, fused=True)
