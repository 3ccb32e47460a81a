"""The `train` command."""

from pathlib import Path
from typing import Annotated

import typer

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


def train(
    method: Annotated[str, typer.Argument(help=f"{TRAINED_METHODS} or candidates.")],
    data: Annotated[
        Path, typer.Argument(help="A directory of labelled cases, or a case manifest.")
    ],
    output_directory: Annotated[
        Path, typer.Option("--out", "-o", help="The model directory to create.")
    ],
    minutes: Annotated[float | None, typer.Option(help="The training budget, in minutes.")] = None,
    epochs: Annotated[int | None, typer.Option(help="The training budget, in epochs.")] = None,
    folds: Annotated[int | None, typer.Option(help="Cross-validate, and make an ensemble.")] = None,
    preset: Annotated[str, typer.Option(help="default, paper or a method's own.")] = "default",
    start_from: Annotated[
        str | None,
        typer.Option("--from", help="A model to fine-tune, or to classify the candidates of."),
    ] = None,
    name: Annotated[str | None, typer.Option(help="By default, the directory's name.")] = None,
    setting_overrides: SettingOverrides = None,
    device: DeviceOption = Device.AUTO,
    skip_check: SkipChecks = None,
    directory_names: DirectoryNames = False,
) -> None:
    """Train a model. Run it again to resume."""
    require_extra("train")
    named_settings = {"minutes": minutes, "epochs": epochs, "folds": folds}
    partial_settings = [{key: value} for key, value in named_settings.items() if value is not None]
    partial_settings += map(parse_setting, setting_overrides or [])

    from neuroseg.methods import training_pipeline as training
    from neuroseg.models import registry
    from neuroseg.training.config import merge_settings

    request = training.TrainingRequest(
        method=method,
        data=data,
        output_directory=output_directory,
        name=name,
        preset=preset,
        settings=merge_settings(*partial_settings),
        start_from=start_from,
        device=device,
        skip_checks=skip_check or (),
        directory_names=directory_names,
    )
    if method == "candidates":
        from neuroseg.methods.candidate_training import train_candidate_classifier

        model_directory = train_candidate_classifier(request, print_message)
        print_message(
            f'Wrote {model_directory.model_id}, with its classifier, to "{output_directory}".'
        )
    elif trained_directory := training.train_model(request, print_message):
        model_directory = trained_directory
        scores = model_directory.manifest.scores
        first_scores = next(iter(scores.values()), {})
        summary = ", ".join(f"{key} {value:.3f}" for key, value in first_scores.items())
        score_type = "Dice" if "all" in scores else "Slices"
        print_message(
            f'Wrote {model_directory.model_id} to "{output_directory}". '
            f"{score_type}: {summary}; see its model card."
        )
    else:
        return
    registry.register_model(model_directory)
    print_message(f'Use it with --model "{model_directory.path}".')
    if model_directory.manifest.trained_on == "scans":
        print_message(
            f"To make it live under its name: neuroseg models promote {model_directory.model_id}"
        )
