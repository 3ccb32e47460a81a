"""Options that several commands share."""

import tomllib
from pathlib import Path
from typing import Annotated, Any

import typer

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.sequences import MRSequence
from neuroseg.inference.options import Device
from neuroseg.methods.method_table import list_trainable_methods
from neuroseg.preprocessing.check_names import Check


def _create_sequence_option(sequence: MRSequence) -> Any:
    return typer.Option(
        f"--{sequence}",
        metavar="FILE",
        help=f"The {sequence.display_name} scan, or a DICOM series' directory or number.",
        rich_help_panel="Assigning sequences explicitly",
    )


T1File = Annotated[Path | None, _create_sequence_option(MRSequence.T1)]
T1cFile = Annotated[Path | None, _create_sequence_option(MRSequence.T1C)]
T2File = Annotated[Path | None, _create_sequence_option(MRSequence.T2)]
FlairFile = Annotated[Path | None, _create_sequence_option(MRSequence.FLAIR)]
DeviceOption = Annotated[Device, typer.Option(help="Where the networks run.")]
SkipChecks = Annotated[
    list[Check] | None,
    typer.Option(help="Skip a quality check of the input, once you have looked at the scans."),
]
AnatomyFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="An organ mask from NeuroSeg or MRSegmentator.")
]
AnatomyFolds = Annotated[
    int, typer.Option(min=1, max=5, help="How many of the anatomy model's folds to run.")
]
SettingOverrides = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Any other setting.")
]
Scheduler = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS", help="The scheduler of a Dask cluster that shares these files."
    ),
]
DirectoryNames = Annotated[
    bool,
    typer.Option(
        "--directory-names",
        help="Name DICOM cases after their directories, which may identify patients.",
    ),
]
TRAINED_METHODS = ", ".join(list_trainable_methods())


def parse_setting(text: str) -> dict[str, Any]:
    """Parse `text`, such as `refine.patch=64`, into nested dictionaries.

    The value is TOML, except that strings need no quotes, even in lists.
    """
    key, separator, value = text.partition("=")
    if not separator:
        raise NeuroSegError(f'--set takes KEY=VALUE, not "{text}".')
    try:
        setting = tomllib.loads(f"value = {value}")["value"]
    except tomllib.TOMLDecodeError:
        words = [word.strip() for word in value.strip("[]").split(",")]
        setting = words if value.startswith("[") or len(words) > 1 else value
    for key_part in reversed(key.strip().split(".")):
        setting = {key_part: setting}
    return setting
