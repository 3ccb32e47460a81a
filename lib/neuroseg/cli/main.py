"""The `neuroseg` command."""

import atexit
import gc
import os
import sys
import warnings
from typing import Annotated

import typer

from neuroseg import __version__
from neuroseg.cli.candidates import candidates
from neuroseg.cli.console import describe_os_error, print_error, print_message
from neuroseg.cli.demo import demo
from neuroseg.cli.evaluate import evaluate
from neuroseg.cli.experiment import experiment
from neuroseg.cli.export import export
from neuroseg.cli.inspect import inspect
from neuroseg.cli.models import models
from neuroseg.cli.report import report
from neuroseg.cli.represent import represent
from neuroseg.cli.segment import segment
from neuroseg.cli.simulate import simulate
from neuroseg.cli.train import train
from neuroseg.core.errors import NeuroSegError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_COMMANDS = (
    demo,
    inspect,
    segment,
    export,
    report,
    candidates,
    represent,
    evaluate,
    train,
    experiment,
    simulate,
)
for command in _COMMANDS:
    app.command()(command)
app.add_typer(models, name="models")


def _print_version(is_requested: bool) -> None:
    if is_requested:
        print_message(f"neuroseg {__version__}")
        raise typer.Exit


@app.callback()
def _handle_global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Tumour segmentation for MRI."""


def _register_plugin_commands() -> None:
    from importlib.metadata import entry_points  # slow to import and to scan

    for entry_point in entry_points(group="neuroseg.commands"):
        entry_point.load()(app)


def _skip_final_garbage_collection() -> None:
    """Skip the slow collection at exit, unless Triton is loaded: it would report leaks."""
    if "triton" not in sys.modules:
        gc.freeze()


def main() -> None:
    """Run the command line, and report expected errors without a traceback."""
    atexit.register(_skip_final_garbage_collection)
    # BLAS does little here, and its idle threads spin on the cores that the networks need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")  # huge pages spare PyTorch many page faults
    warnings.filterwarnings(
        "ignore", category=FutureWarning, module="torch"
    )  # meant for developers
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    if sys.argv[1:2] not in ([command.__name__] for command in _COMMANDS):
        _register_plugin_commands()
    try:
        app(prog_name="neuroseg")
    except NeuroSegError as error:
        message = str(error)
        print_error(message[:1].upper() + message[1:])
        sys.exit(1)
    except OSError as error:
        print_error(describe_os_error(error))
        sys.exit(1)
    except MemoryError:
        print_error("This machine has too little memory for this command.")
        sys.exit(1)
