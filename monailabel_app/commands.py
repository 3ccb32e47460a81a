"""The `neuroseg serve` and `neuroseg users` commands."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from monailabel_app.options import (
    CaseManifestOption,
    OptionalStudiesOption,
    StudiesOption,
    WorkspaceOption,
    resolve_workspace_directory,
)
from monailabel_app.roles import Role
from monailabel_app.settings import ServerSettings
from monailabel_app.workspace_commands import back_up_workspace, export_dataset
from neuroseg.cli.console import print_message
from neuroseg.cli.options import AnatomyFolds, DeviceOption
from neuroseg.inference.options import Device
from neuroseg.io.label_conventions import LabelConvention

if TYPE_CHECKING:
    from monailabel_app.accounts import Accounts

users_app = typer.Typer(no_args_is_help=True, help="Manage the server's accounts.")


def register(app: typer.Typer) -> None:
    """Add the server's commands to `app`. This is the package's command-line entry point."""
    app.command("serve")(run_server)
    app.command("dataset")(export_dataset)
    app.command("backup")(back_up_workspace)
    app.add_typer(users_app, name="users")


def run_server(
    studies: StudiesOption,
    workspace: WorkspaceOption = None,
    host: Annotated[
        str, typer.Option(help="A non-loopback address requires accounts.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 selects a free port.")] = 8000,
    model: Annotated[list[Path] | None, typer.Option(help="An additional model directory.")] = None,
    case_manifest: CaseManifestOption = None,
    device: DeviceOption = Device.AUTO,
    anatomy_folds: AnatomyFolds = 1,
    approve_saves: Annotated[
        bool,
        typer.Option(
            "--approve-saves", help="Without accounts, approve labels saved by MONAI Label clients."
        ),
    ] = False,
    tls_cert: Annotated[Path | None, typer.Option(help="A PEM certificate for HTTPS.")] = None,
    tls_key: Annotated[Path | None, typer.Option(help="The certificate's private key.")] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(help="The address of a reverse proxy whose X-Forwarded-For header is used."),
    ] = None,
    directory_names: Annotated[
        bool,
        typer.Option(
            "--directory-names",
            help="Name new DICOM cases after their directories, which may name patients.",
        ),
    ] = False,
    label_numbering: Annotated[
        LabelConvention | None,
        typer.Option(help="The convention of label files that do not declare one."),
    ] = None,
) -> None:
    """Start the MONAI Label server."""
    workspace_directory = resolve_workspace_directory(studies, workspace)
    from monailabel_app.launcher import launch_server

    settings = ServerSettings(
        studies_directory=studies,
        workspace_directory=workspace_directory,
        device=device,
        model_directories=model or [],
        case_manifest=case_manifest,
        anatomy_folds=anatomy_folds,
        approve_saves=approve_saves,
        trusted_proxies=trusted_proxy or [],
        use_directory_names=directory_names,
        label_convention=label_numbering,
    )
    launch_server(settings, host, port, certificate_path=tls_cert, key_path=tls_key)


@users_app.command("add")
def add_user(
    name: str,
    role: Annotated[
        Role, typer.Option(help="Each role includes those before it.")
    ] = Role.ANNOTATOR,
    studies: OptionalStudiesOption = None,
    workspace: WorkspaceOption = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Set the password and role of an existing account.")
    ] = False,
) -> None:
    """Add an account. Prompts for its password, or reads it from standard input."""
    accounts = _open_accounts(studies, workspace)
    if sys.stdin.isatty():
        password = typer.prompt("Password", hide_input=True, confirmation_prompt=True)
    else:
        password = sys.stdin.readline().rstrip("\r\n")
    accounts.add_user(name, role, password, replace=replace)
    print_message(f"{name} can log in as {role}.")


@users_app.command("list")
def list_users(studies: OptionalStudiesOption = None, workspace: WorkspaceOption = None) -> None:
    """List the accounts and their roles."""
    for user in _open_accounts(studies, workspace).list_users():
        print_message(f"{user.name}\t{user.role}")


@users_app.command("remove")
def remove_user(
    name: str, studies: OptionalStudiesOption = None, workspace: WorkspaceOption = None
) -> None:
    """Remove an account. Its labels are retained."""
    _open_accounts(studies, workspace).remove_user(name)
    print_message(f"{name} can no longer log in.")


def _open_accounts(studies_directory: Path | None, workspace_directory: Path | None) -> Accounts:
    from monailabel_app.accounts import Accounts
    from neuroseg.server.store.database import Database

    return Accounts(Database(resolve_workspace_directory(studies_directory, workspace_directory)))
