"""The `evaluate` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from neuroseg.cli.console import print_error, print_message
from neuroseg.cli.options import DirectoryNames, Scheduler
from neuroseg.core.errors import pluralise
from neuroseg.io.label_conventions import LabelConvention

if TYPE_CHECKING:
    from neuroseg.evaluation.summary import Evaluation

_LabelConventionOption = Annotated[
    LabelConvention | None, typer.Option(help="The label convention, if the files omit it.")
]


def evaluate(
    predictions: Annotated[Path, typer.Argument(help="A label file, or a directory of cases.")],
    references: Annotated[Path, typer.Argument(help="The reference labels, likewise.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
    output_directory: Annotated[
        Path | None,
        typer.Option("--out", "-o", help="The directory for scores.json, .csv and .html."),
    ] = None,
    sheet: Annotated[
        Path | None, typer.Option(help="A case manifest, for patients and for --by.")
    ] = None,
    by: Annotated[list[str] | None, typer.Option(help="A manifest column to group by.")] = None,
    scheduler: Scheduler = None,
    prediction_numbering: _LabelConventionOption = None,
    reference_numbering: _LabelConventionOption = None,
    directory_names: DirectoryNames = False,
) -> None:
    """Score predictions against references: overlap, surfaces, lesions, volumes and slices."""
    from neuroseg.workflows.evaluate import evaluate_cohort

    scores = evaluate_cohort(
        predictions,
        references,
        on_warning=lambda warning: print_error(f"Warning: {warning}"),
        case_manifest=sheet,
        group_columns=by or (),
        prediction_convention=prediction_numbering,
        reference_convention=reference_numbering,
        directory_names=directory_names,
        scheduler=scheduler,
    )
    json_text = scores.write_reports(output_directory) if output_directory else None
    if as_json:
        print_message(json_text or scores.format_json())
    else:
        print_message(_format_table(scores.evaluation, scores.groups))


def _format_table(evaluation: Evaluation, groups: dict[str, dict[str, Evaluation]]) -> str:
    lines = _format_region_scores(evaluation, groups) if evaluation.cases else []
    if evaluation.classification:
        metrics = ", ".join(
            f"{name} undefined" if value is None else f"{name} {value:.3f}"
            for name, value in evaluation.classification.items()
        )
        lines.append(f"Slices of {pluralise(len(evaluation.slices), 'case')}: {metrics}")
    if evaluation.without_prediction:
        lines.append(f"No prediction, scored as misses: {', '.join(evaluation.without_prediction)}")
    if evaluation.without_reference:
        lines.append(f"No reference, not scored: {', '.join(evaluation.without_reference)}")
    return "\n".join(lines)


def _format_region_scores(
    evaluation: Evaluation, groups: dict[str, dict[str, Evaluation]]
) -> list[str]:
    """Return a header, and a line for each region of each case, of the mean and of each group."""
    rows = [
        (name, {region: vars(scores) for region, scores in scores_by_region.items()})
        for name, scores_by_region in evaluation.cases.items()
    ]
    rows.append((f"Mean of {len(evaluation.cases)}", evaluation.mean))
    for column, groups_by_value in groups.items():
        for value, group in groups_by_value.items():
            rows.append((f"{column} {value} ({len(group.cases)})", group.mean))
    name_width = max(len(name) for name, _ in rows)
    region_width = max(map(len, ["Region", *evaluation.mean]))
    header = (
        f"{'Case':{name_width}}  {'Region':{region_width}}   Dice  HD95 mm  Surface Dice  "
        "Detection F1"
    )
    return [header] + [
        f"{name:{name_width}}  {region:{region_width}}  {scores['dice']:.3f}  "
        f"{scores['hd95_mm']:7.1f}  {scores['surface_dice']:12.3f}  {scores['detection_f1']:12.3f}"
        for name, scores_by_region in rows
        for region, scores in scores_by_region.items()
    ]
