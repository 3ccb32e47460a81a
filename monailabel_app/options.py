"""Command-line options that identify a server's studies directory and workspace."""

from pathlib import Path
from typing import Annotated

import typer

from monailabel_app.settings import DEFAULT_WORKSPACE_NAME
from neuroseg.core.errors import NeuroSegError

_STUDIES_OPTION = typer.Option(help="The server's directory of cases. Scans are never modified.")
StudiesOption = Annotated[Path, _STUDIES_OPTION]
OptionalStudiesOption = Annotated[Path | None, _STUDIES_OPTION]
WorkspaceOption = Annotated[
    Path | None,
    typer.Option(
        help="The directory that stores labels and accounts.",
        show_default=f"STUDIES/{DEFAULT_WORKSPACE_NAME}",
    ),
]
CaseManifestOption = Annotated[
    Path | None, typer.Option("--sheet", help="A CSV case manifest that lists the server's cases.")
]


def resolve_workspace_directory(
    studies_directory: Path | None, workspace_directory: Path | None
) -> Path:
    """Return `workspace_directory`, or else the default workspace in `studies_directory`."""
    if studies_directory and not studies_directory.is_dir():
        raise NeuroSegError(f'"{studies_directory}" is not a directory.')
    if workspace_directory:
        return workspace_directory
    if studies_directory:
        return studies_directory / DEFAULT_WORKSPACE_NAME
    raise NeuroSegError("Specify the server with --studies or --workspace.")
