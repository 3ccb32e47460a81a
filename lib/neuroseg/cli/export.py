"""The `export` command."""

from pathlib import Path
from typing import Annotated

import typer

from neuroseg.cli.console import print_message
from neuroseg.core.errors import NeuroSegError
from neuroseg.workflows.export_formats import ExportFormat


def export(
    result: Annotated[
        Path, typer.Argument(metavar="RESULT_DIR", help="One case's result directory.")
    ],
    output_path: Annotated[Path, typer.Option("--out", "-o", help="The file to write.")],
    format: Annotated[ExportFormat, typer.Option(help="nrrd is 3D Slicer's .seg.nrrd.")],
    source: Annotated[
        Path | None, typer.Option(metavar="DICOM_DIR", help="The scans that were segmented.")
    ] = None,
) -> None:
    """Write a result as DICOM SEG, as RTSTRUCT, or for 3D Slicer."""
    from neuroseg.io.atomic_writes import write_atomically
    from neuroseg.workflows.export import export_result

    if output_path.exists():  # It may be a scan, or an edited export.
        raise NeuroSegError("The -o file exists already. Name a new file, or remove that one.")
    if (format is ExportFormat.NRRD) != output_path.name.lower().endswith(".nrrd"):
        raise NeuroSegError(f"Other programs rely on the suffix, so end -o with {format.suffix}.")
    write_atomically(output_path, export_result(result, format, source))
    print_message(f'Wrote "{output_path}".')
