"""The `demo` command."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from neuroseg.cli.console import print_message
from neuroseg.cli.segment import segment_cases
from neuroseg.core.extras import require_extra

if TYPE_CHECKING:
    from neuroseg.datasets.brain_phantoms import Phantom


_DEFAULT_OUTPUT_DIRECTORY = Path("neuroseg-demo")


def demo(
    output_directory: Annotated[
        Path, typer.Option("--out", "-o", help="The directory for the studies and results.")
    ] = _DEFAULT_OUTPUT_DIRECTORY,
    serve: Annotated[bool, typer.Option("--serve", help="Then start the server on them.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port for --serve.")] = 8000,
    whole_body: Annotated[
        bool, typer.Option("--whole-body", help="Train and run the neurofibroma pipeline instead.")
    ] = False,
    epochs: Annotated[int, typer.Option(min=1, help="Training epochs for --whole-body.")] = 3,
) -> None:
    """Generate synthetic studies, segment them, and print the paths of the previews."""
    from neuroseg.datasets.discovery import find_cases
    from neuroseg.workflows.result_store import PREVIEW_FILE
    from neuroseg.workflows.segment import Segmenter

    studies_directory = output_directory / "studies"
    results_directory = output_directory / "results"
    if whole_body:
        model = os.fspath(_train_whole_body_model(output_directory, epochs).absolute())
        generators = _list_body_generators(range(100, 102))
    else:
        model = None
        generators = _list_brain_generators()
    for name, generate_phantom in generators.items():
        if not (studies_directory / name).exists():
            label_path = output_directory / "references" / f"{name}.nii.gz"
            generate_phantom().save(studies_directory / name, label_path=label_path)
    print_message(
        f'Made {len(generators)} synthetic studies in "{studies_directory}". '
        "They are not real scans."
    )
    cases = find_cases(studies_directory / name for name in generators)
    segment_cases(cases, Segmenter.from_cases(model, cases, results_directory, {}))
    print_message("Previews:")
    for name in generators:
        print_message(f"  {results_directory / name / PREVIEW_FILE}")
    if serve:
        command = ["neuroseg", "serve", "--studies", os.fspath(studies_directory), f"--port={port}"]
        if model:
            command += ["--model", model]
        replace_process([sys.executable, "-m", *command])


def replace_process(command: list[str]) -> NoReturn:
    """Run `command` instead of this process, and exit with its status."""
    sys.stdout.flush()
    if sys.platform == "win32":  # where execv neither quotes arguments nor waits for the command
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the child too
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _list_brain_generators() -> dict[str, Callable[[], Phantom]]:
    from neuroseg.datasets.brain_phantoms import Tumour, generate_brain_phantom

    tumours = {
        "synthetic-one-tumour": [Tumour((30, 18, 12), 26)],
        "synthetic-two-tumours": [Tumour((-30, -30, 5), 22), Tumour((26, 38, 8), 15)],
    }
    return {
        name: partial(generate_brain_phantom, name, tumours[name], seed)
        for seed, name in enumerate(tumours)
    }


def _list_body_generators(seeds: range) -> dict[str, Callable[[], Phantom]]:
    from neuroseg.datasets.body_phantoms import generate_body_phantom

    return {
        f"synthetic-body-{seed}": partial(generate_body_phantom, "", seed, tumour_count=12)
        for seed in seeds
    }


def _train_whole_body_model(output_directory: Path, epochs: int) -> Path:
    """Train a small ensemble, and a classifier if there are enough false positive candidates."""
    require_extra("train")
    from neuroseg.lesions.feature_selection import TooFewExamplesError
    from neuroseg.methods.candidate_training import train_candidate_classifier
    from neuroseg.methods.neurofibroma.training import PHANTOM_SETTINGS
    from neuroseg.methods.training_pipeline import TrainingRequest, train_model

    training_directory = output_directory / "training"
    ensemble_directory = output_directory / "ensemble"
    pipeline_directory = output_directory / "synthetic-pipeline"
    for name, generate_phantom in _list_body_generators(range(8)).items():
        if not (training_directory / name).exists():
            generate_phantom().save(training_directory / name)
    if not ensemble_directory.exists():
        settings = PHANTOM_SETTINGS | {"epochs": epochs, "folds": 3}
        request = TrainingRequest(
            "neurofibroma", training_directory, ensemble_directory, settings=settings
        )
        train_model(request, print_message)
    if not pipeline_directory.exists():
        request = TrainingRequest(
            "candidates", training_directory, pipeline_directory, start_from=ensemble_directory
        )
        try:
            train_candidate_classifier(request, print_message)
        except TooFewExamplesError as error:
            print_message(f"{error} The demo continues without a classifier.")
            return ensemble_directory
    return pipeline_directory
