"""The `inspect` command."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from neuroseg.cli.console import print_message
from neuroseg.cli.options import DirectoryNames


def inspect(
    inputs: Annotated[
        list[Path], typer.Argument(metavar="INPUT...", help="Any input that segment accepts.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    directory_names: DirectoryNames = False,
    identify: Annotated[
        bool,
        typer.Option("--identify", help="Show each DICOM study's directory, patient ID and date."),
    ] = False,
) -> None:
    """Show the cases in some input, and how each scan is classified and why."""
    from neuroseg.workflows.inspect import inspect_inputs

    inventory = inspect_inputs(inputs, directory_names=directory_names, identify=identify)
    if as_json:
        print_message(json.dumps({"format_version": 1, **asdict(inventory)}, indent=2))
        return
    for summary in inventory.cases:
        heading = f"Case {summary.case}" if summary.case else "A study that is not a case"
        if summary.patient:
            heading += f" ({summary.patient})"
        print_message(heading)
        for name, value in summary.identifiers.items():
            print_message(f"  {name:15}{value}")
        for entry in summary.entries:
            description = f'"{entry.description}"' if entry.description else ""
            details = "  ".join(filter(None, (entry.name, description, entry.grid)))
            print_message(f"  {entry.taken_as:15}{details}")
            print_message(f"  {'':15}  {entry.reason}")
        for error in summary.problems:
            print_message(f"  Problem: {error}")
        for warning in summary.remarks:
            print_message(f"  Note: {warning}")
    for warning in inventory.warnings:
        print_message(f"Warning: {warning}")
    if inventory.unreadable_files:
        print_message(
            f"DICOM files that are damaged or belong to no series: {inventory.unreadable_files}"
        )
