"""The `simulate` command."""

from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from neuroseg.active_learning.strategy_names import Strategy
from neuroseg.cli.console import print_message
from neuroseg.cli.options import (
    TRAINED_METHODS,
    DeviceOption,
    DirectoryNames,
    SettingOverrides,
    SkipChecks,
    parse_setting,
)
from neuroseg.core.extras import require_extra
from neuroseg.inference.options import Device


def simulate(
    method: Annotated[str, typer.Argument(help=f"One of {TRAINED_METHODS}.")],
    data: Annotated[
        Path, typer.Argument(help="A directory of labelled cases, or a case manifest.")
    ],
    output_directory: Annotated[
        Path, typer.Option("--out", "-o", help="The directory for the results and their plot.")
    ],
    strategy: Annotated[
        list[Strategy] | None,
        typer.Option(help="A strategy to compare with random.", show_default="all"),
    ] = None,
    seeds: Annotated[int, typer.Option(min=1)] = 3,
    first: Annotated[int, typer.Option(min=1, help="Initial labels, sampled at random.")] = 4,
    step: Annotated[int, typer.Option(min=1, help="Labels in each round.")] = 4,
    rounds: Annotated[int, typer.Option(min=1)] = 4,
    epochs: Annotated[int, typer.Option(min=1, help="Epochs of each training run.")] = 3,
    start_from: Annotated[str | None, typer.Option("--from", help="A model to fine-tune.")] = None,
    setting_overrides: SettingOverrides = None,
    device: DeviceOption = Device.AUTO,
    skip_check: SkipChecks = None,
    directory_names: DirectoryNames = False,
) -> None:
    """Simulate rounds of labelling, and plot Dice against labels used. Run it again to resume."""
    require_extra("train")
    from neuroseg.methods.training_request import TrainingRequest
    from neuroseg.training.config import merge_settings
    from neuroseg.workflows.experiments import simulation

    settings = merge_settings({"epochs": epochs}, *map(parse_setting, setting_overrides or []))
    request = TrainingRequest(
        method=method,
        data=data,
        output_directory=output_directory,
        settings=settings,
        start_from=start_from,
        device=device,
        skip_checks=skip_check or (),
        directory_names=directory_names,
    )
    plan = simulation.SimulationPlan(
        strategies=tuple(strategy or Strategy),
        seed_count=seeds,
        initial_label_count=first,
        labels_per_round=step,
        round_count=rounds,
    )
    curves = simulation.simulate_active_learning(request, plan, print_message)
    label_counts = "".join(f"{label_count:7}" for label_count in plan.label_counts)
    print_message(f"{'Labels':12}{label_counts}  Labels to reach the final Dice of random")
    for name, curve in curves.items():
        means = "".join(
            f"{fmean(dice_by_seed):7.3f}" for dice_by_seed in zip(*curve.dice, strict=True)
        )
        required_labels = "never" if curve.labels_needed is None else f"{curve.labels_needed:.1f}"
        print_message(f"{name:12}{means}  {required_labels}")
    print_message(f'The plot is "{output_directory / simulation.PLOT_FILE}".')
