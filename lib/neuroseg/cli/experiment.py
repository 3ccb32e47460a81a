"""The `experiment` command."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from neuroseg.cli.console import print_message
from neuroseg.cli.options import (
    DeviceOption,
    DirectoryNames,
    Scheduler,
    SettingOverrides,
    SkipChecks,
    parse_setting,
)
from neuroseg.core.extras import require_extra
from neuroseg.inference.options import Device


def experiment(
    spec: Annotated[str, typer.Argument(help="A TOML file, or the name of a bundled one.")],
    output_directory: Annotated[
        Path, typer.Option("--out", "-o", help="The directory for the tables.")
    ],
    data: Annotated[Path | None, typer.Option(help="Labelled cases, or a case manifest.")] = None,
    test: Annotated[Path | None, typer.Option(help="A test set, instead of folds.")] = None,
    folds: Annotated[int | None, typer.Option(min=1)] = None,
    seeds: Annotated[int | None, typer.Option(min=1)] = None,
    setting_overrides: SettingOverrides = None,
    scheduler: Scheduler = None,
    device: DeviceOption = Device.AUTO,
    skip_check: SkipChecks = None,
    directory_names: DirectoryNames = False,
) -> None:
    """Compare settings by cross-validation. Run it again to resume."""
    require_extra("train")
    from neuroseg.training.config import merge_settings
    from neuroseg.workflows.experiments.specification import Specification

    settings = merge_settings(*map(parse_setting, setting_overrides or []))
    specification = Specification.from_toml(
        spec, data=data, test=test, folds=folds, seeds=seeds, settings=settings
    )

    from neuroseg.io.atomic_writes import write_directory
    from neuroseg.reporting.cohort_report import build_case_rows
    from neuroseg.reporting.tables import encode_spreadsheet_csv
    from neuroseg.workflows.cluster import open_mapper
    from neuroseg.workflows.experiments.comparison import Comparison
    from neuroseg.workflows.experiments.runner import run_experiment

    with open_mapper(scheduler) as map_runs:
        results = run_experiment(
            specification,
            output_directory,
            print_message,
            map_runs,
            device,
            skip_check or (),
            directory_names=directory_names,
        )
    comparison = Comparison.from_results(results, list(specification.factors))
    header = ["variant", *build_case_rows(results[0][1])[0]]
    rows = (
        [variant.name, *row]
        for variant, evaluation in results
        for row in build_case_rows(evaluation)[1:]
    )
    content = {"format_version": 1, **asdict(comparison)}
    files = {
        "table.md": f"{comparison.format_markdown()}\n".encode(errors="replace"),
        "table.csv": encode_spreadsheet_csv(comparison.build_csv_rows()),
        "table.json": json.dumps(content, indent=2).encode(),
        "cases.csv": encode_spreadsheet_csv([header, *rows]),
    }
    write_directory(output_directory / Path(spec).stem, files)
    print_message(comparison.format_markdown())
