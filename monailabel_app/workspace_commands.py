"""The `neuroseg backup` and `neuroseg dataset` commands, which also work while a server runs."""

from pathlib import Path
from typing import Annotated

import typer

from monailabel_app.options import (
    CaseManifestOption,
    OptionalStudiesOption,
    StudiesOption,
    WorkspaceOption,
    resolve_workspace_directory,
)
from neuroseg.cli.console import print_error, print_message
from neuroseg.core.errors import NeuroSegError, pluralise


def back_up_workspace(
    output_directory: Annotated[
        Path, typer.Option("--out", "-o", help="A new directory, or an earlier backup.")
    ],
    studies: OptionalStudiesOption = None,
    workspace: WorkspaceOption = None,
) -> None:
    """Back up a server's labels, accounts, uploads and models. Later runs are incremental."""
    from neuroseg.server.store.backup import create_backup

    _check_output_directory(studies, output_directory)
    version_count = create_backup(resolve_workspace_directory(studies, workspace), output_directory)
    print_message(
        f'"{output_directory}" contains all {version_count} label versions. '
        "It does not include the studies directory."
    )


def export_dataset(
    studies: StudiesOption,
    output_directory: Annotated[Path, typer.Option("--out", "-o", help="A new directory.")],
    workspace: WorkspaceOption = None,
    case_manifest: CaseManifestOption = None,
    scheme: Annotated[
        str | None, typer.Option(help="glioma or whole-tumour.", show_default="the more frequent")
    ] = None,
) -> None:
    """Write a server's approved labels and their scans as NIfTI, for train or other programs."""
    from neuroseg.server.services.cases.studies_directory import StudiesSettings
    from neuroseg.server.services.review.dataset_export import MANIFEST_FILENAME, write_dataset

    _check_output_directory(studies, output_directory)
    workspace_directory = resolve_workspace_directory(studies, workspace)
    summary = write_dataset(
        StudiesSettings(studies, case_manifest), workspace_directory, scheme, output_directory
    )
    case_count_text = pluralise(summary.case_count, "case")
    manifest_path = output_directory / MANIFEST_FILENAME
    print_message(
        f'Wrote {case_count_text} with {summary.scheme} labels, listed in "{manifest_path}".'
    )
    for other_scheme, label_count in summary.counts_in_other_schemes.items():
        print_message(
            f"{label_count} approved labels use {other_scheme}. "
            f"For those, pass --scheme {other_scheme}."
        )
    for warning in summary.warnings:
        print_error(f"Warning: {warning}")
    for error in summary.errors:
        print_error(f"Left out. {error}")
    if summary.errors:
        raise typer.Exit(1)


def _check_output_directory(studies_directory: Path | None, output_directory: Path) -> None:
    """Raise NeuroSegError if `output_directory` is inside `studies_directory`."""
    if studies_directory and output_directory.resolve().is_relative_to(studies_directory.resolve()):
        raise NeuroSegError(
            f'The server would scan "{output_directory}" for new cases. Choose another -o.'
        )
