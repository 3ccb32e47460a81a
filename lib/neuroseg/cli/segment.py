"""The `segment` command."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from neuroseg.cli.console import describe_os_error, print_error, print_message, track_progress
from neuroseg.cli.options import (
    AnatomyFile,
    AnatomyFolds,
    DeviceOption,
    DirectoryNames,
    FlairFile,
    Scheduler,
    SkipChecks,
    T1cFile,
    T1File,
    T2File,
)
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.sequences import MRSequence
from neuroseg.inference.options import Backend, Device, Precision

if TYPE_CHECKING:
    from neuroseg.datasets.case import Case
    from neuroseg.workflows.result_store import StoredResult
    from neuroseg.workflows.segment import Segmenter

_MAX_SUMMARY_REGIONS = 4


def segment(
    output_directory: Annotated[
        Path, typer.Option("--out", "-o", help="The directory for the results.")
    ],
    inputs: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="INPUT...",
            help="Case directories, directories of cases, files, or a case manifest.",
        ),
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(
            help="An installed model or a model directory.",
            show_default="glioma, or glioma-noncontrast for T1 and T2 alone",
        ),
    ] = None,
    device: DeviceOption = Device.AUTO,
    precision: Annotated[Precision, typer.Option(help="fp32 is slower.")] = Precision.AUTO,
    backend: Annotated[Backend, typer.Option(help="The inference runtime.")] = Backend.AUTO,
    anatomy: AnatomyFile = None,
    anatomy_folds: AnatomyFolds = 1,
    skip_check: SkipChecks = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace existing results, even edited ones.")
    ] = False,
    scheduler: Scheduler = None,
    directory_names: DirectoryNames = False,
    t1: T1File = None,
    t1c: T1cFile = None,
    t2: T2File = None,
    flair: FlairFile = None,
) -> None:
    """Segment cases. Run it again to resume: finished cases are kept."""

    assigned_paths = {
        sequence: path
        for sequence, path in zip(MRSequence, (t1, t1c, t2, flair), strict=True)
        if path
    }
    if not inputs and not assigned_paths:
        raise NeuroSegError("Give an INPUT, or name the scans with --t1, --t1c, --t2 and --flair.")
    if output_directory.exists() and not output_directory.is_dir():
        raise NeuroSegError(f'"{output_directory}" is a file. -o takes a directory.')

    from neuroseg.datasets.discovery import find_cases
    from neuroseg.methods.unnamed_cases import split_unnamed_cases
    from neuroseg.workflows.segment import Segmenter

    cases = find_cases(inputs or [], assigned_paths, directory_names=directory_names)
    load_options = {
        "device": device,
        "precision": precision,
        "backend": backend,
        "anatomy_folds": anatomy_folds,
    }
    segmenter = Segmenter.from_cases(
        model,
        cases,
        output_directory,
        load_options,
        skip_checks=skip_check or (),
        overwrite=overwrite,
    )
    # On a cluster, only the workers need the requested device.
    option_overrides = {"device": "cpu"} if scheduler else {}
    first_model = segmenter.get_model(cases[0], **option_overrides)
    if anatomy:
        cases = [case.with_anatomy(anatomy) for case in cases]
    cases = split_unnamed_cases(first_model, cases)
    if anatomy and len(cases) > 1:
        raise NeuroSegError(
            f"--anatomy describes one case, but the input holds {len(cases)}. "
            'Put an "anatomy.nii.gz" beside the scans of each.'
        )
    segment_cases(cases, segmenter, scheduler)


def segment_cases(cases: list[Case], segmenter: Segmenter, scheduler: str | None = None) -> None:
    """Segment all `cases`, continuing after failures. Exit with status 1 if any failed."""
    from neuroseg.workflows.cluster import open_mapper

    failed_names = []
    with open_mapper(scheduler) as map_cases:
        outcomes: Iterator[StoredResult | Exception] = map_cases(segmenter, cases)
        for number, (case, outcome) in enumerate(
            zip(track_progress(cases), outcomes, strict=True), 1
        ):
            if isinstance(outcome, Exception):
                failed_names.append(case.name)
                print_error(_describe_failure(case, outcome))
                continue
            record = outcome.record
            total_seconds = sum(record.get("timings_s", {}).values())
            status = "already done" if outcome.reused else f"{total_seconds:.1f} s"
            print_message(
                f"[{number}/{len(cases)}] {case.name}: {_format_summary(outcome)} ({status})"
            )
            for warning in record["warnings"]:
                print_message(f"  Warning: {warning}")
    if success_count := len(cases) - len(failed_names):
        print_message(
            f'{success_count} of {len(cases)} segmented, in "{segmenter.output_directory}".'
        )
    if any(case.name == case.identity and case.series_titles for case in cases):
        print_message(
            'DICOM cases have generated ids. "neuroseg inspect --identify" shows whose they are.'
        )
    if failed_names:
        if len(cases) > 1:
            print_error(f"Failed: {', '.join(failed_names)}")
        raise typer.Exit(1)


def _describe_failure(case: Case, error: Exception) -> str:
    if isinstance(error, OSError):
        if case.series_titles and Path(str(error.filename)).is_relative_to(case.directory):
            error = OSError(error.errno, error.strerror)  # The path may name the patient.
        return f"Case {case.name}: {describe_os_error(error)}"
    if isinstance(error, MemoryError):
        return f"Case {case.name}: its scans do not fit in this machine's memory."
    return str(error)


def _format_summary(stored_result: StoredResult) -> str:
    record = stored_result.record
    regions = stored_result.regions
    volumes_ml = record.get("volumes_ml", {})
    parts = [
        f"{region} {volumes_ml[region]:.1f} mL"
        for region in regions[:_MAX_SUMMARY_REGIONS]
        if region in volumes_ml
    ]
    if len(regions) > _MAX_SUMMARY_REGIONS:
        parts.append("...")
    if "slices" in record:
        parts.append("{suspicious} of {with_brain} slices suspicious".format(**record["slices"]))
    return ", ".join(parts)
