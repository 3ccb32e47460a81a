"""The Muon optimiser, against PyTorch's implementation."""

import pytest
import torch
from torch import nn

from neuroseg.training.checkpoints import TrainingState, load_checkpoint, save_checkpoint
from neuroseg.training.optimisers import Muon, orthogonalise_matrix

SETTINGS = {"lr": 0.01, "weight_decay": 0.1}


def create_network():
    torch.manual_seed(0)
    layers = nn.Conv3d(4, 6, 3), nn.Conv3d(6, 20, (1, 1, 3)), nn.Conv3d(20, 2, 1)
    return nn.Sequential(*layers).to(memory_format=torch.channels_last_3d)


def set_random_gradients(parameters, seed):
    generator = torch.Generator().manual_seed(seed)
    for parameter in parameters:
        parameter.grad = torch.empty_like(parameter).copy_(
            torch.randn(parameter.shape, generator=generator)
        )


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_kernels_match_pytorch_muon_and_other_parameters_match_adamw(dtype):
    actual_parameters, initial_parameters = (
        list(create_network().parameters()),
        list(create_network().parameters()),
    )
    is_kernel = [True, False, True, False, False, False]
    expected_parameters = [
        nn.Parameter(parameter.detach().reshape(len(parameter), -1).clone())
        for parameter in initial_parameters
    ]
    optimisers = [
        Muon(actual_parameters, dtype, **SETTINGS, fused=True),
        torch.optim.Muon(
            expected_parameters[0:3:2], **SETTINGS, momentum=0.9, adjust_lr_fn="match_rms_adamw"
        ),
        torch.optim.AdamW([expected_parameters[1], *expected_parameters[3:]], **SETTINGS),
    ]
    for step in range(5):
        set_random_gradients(actual_parameters, step)
        for actual, expected in zip(actual_parameters, expected_parameters, strict=True):
            expected.grad = actual.grad.reshape(expected.shape).clone()
        for optimiser in optimisers:
            optimiser.step()
    for actual, expected, initial, uses_muon in zip(
        actual_parameters, expected_parameters, initial_parameters, is_kernel, strict=True
    ):
        error = (actual - expected.view_as(actual)).norm() / (actual - initial).norm()
        assert error < (0.05 if uses_muon else 1e-4)  # PyTorch's Muon computes in bfloat16.


@pytest.mark.parametrize("shape", [(8, 72), (72, 8), (1, 9)])
@pytest.mark.parametrize("scale", [1e-8, 1, 1e6])
def test_singular_values_approach_one_at_any_scale(shape, scale):
    matrix = scale * torch.randn(shape, generator=torch.Generator().manual_seed(0))
    values = torch.linalg.svdvals(orthogonalise_matrix(matrix, torch.float32))
    assert values.min() > 0.65
    assert values.max() < 1.2


def test_zero_matrix_stays_zero():
    assert not orthogonalise_matrix(torch.zeros(4, 9), torch.float32).any()


def test_resuming_from_checkpoint_matches_uninterrupted_run(tmp_path):
    def run_steps(module, optimiser, seeds):
        for seed in seeds:
            set_random_gradients(module.parameters(), seed)
            optimiser.step()

    uninterrupted, resumed = create_network(), create_network()
    uninterrupted_optimiser, resumed_optimiser = (
        Muon(module.parameters(), torch.float32, fused=True) for module in (uninterrupted, resumed)
    )
    run_steps(uninterrupted, uninterrupted_optimiser, range(3))
    save_checkpoint(
        tmp_path / "checkpoint", TrainingState(), uninterrupted, uninterrupted_optimiser, {}
    )
    load_checkpoint(tmp_path / "checkpoint", resumed, resumed_optimiser)
    run_steps(uninterrupted, uninterrupted_optimiser, range(3, 6))
    run_steps(resumed, resumed_optimiser, range(3, 6))
    assert all(map(torch.equal, uninterrupted.parameters(), resumed.parameters(), strict=True))
