"""The `report` command."""

from pathlib import Path
from typing import Annotated

import typer

from neuroseg.cli.console import print_message
from neuroseg.cli.options import AnatomyFile


def report(
    result: Annotated[
        Path, typer.Argument(help="A result directory, a label file or a labelled case.")
    ],
    output_path: Annotated[Path, typer.Option("--out", "-o", help="An .html file.")],
    source: Annotated[
        Path | None,
        typer.Option(help="The case's scans, unless they are in the label's directory."),
    ] = None,
    anatomy: AnatomyFile = None,
) -> None:
    """Write a case's report: key slices, volumes, and its lesions with their diameters."""
    from neuroseg.core.errors import NeuroSegError
    from neuroseg.io.atomic_writes import write_atomically
    from neuroseg.workflows.report import render_result_report

    if output_path.suffix.lower() not in (".html", ".htm"):
        raise NeuroSegError(f'"{output_path}" must end in .html.')
    write_atomically(output_path, render_result_report(result, source, anatomy))
    print_message(f'Wrote "{output_path}".')
