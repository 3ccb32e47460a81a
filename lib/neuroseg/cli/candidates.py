"""The `candidates` command."""

from pathlib import Path
from typing import Annotated

import typer

from neuroseg.cli.console import print_message
from neuroseg.cli.options import AnatomyFile


def candidates(
    image: Annotated[Path, typer.Argument(help="The scan.")],
    confidence: Annotated[Path, typer.Argument(help="A probability map with its geometry.")],
    output_directory: Annotated[
        Path, typer.Option("--out", "-o", help="The directory for the table and the mask.")
    ],
    anatomy: AnatomyFile = None,
    threshold: Annotated[float, typer.Option(help="The presets are 0.25, 0.5 and 0.75.")] = 0.5,
    classifier: Annotated[str | None, typer.Option(help="A model that has a classifier.")] = None,
    features: Annotated[bool, typer.Option("--features", help="Add all radiomics.")] = False,
    accept: Annotated[
        list[int] | None, typer.Option(metavar="ID", help="Accept this candidate.")
    ] = None,
    reject: Annotated[
        list[int] | None, typer.Option(metavar="ID", help="Reject this candidate.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace a mask that this command did not write.")
    ] = False,
) -> None:
    """List the candidates in a confidence map, and write the mask of the accepted ones."""
    from neuroseg.workflows import candidates as workflow

    if not overwrite:
        workflow.check_replaceable(output_directory)
    scan, candidate_set = workflow.read_candidates(image, confidence, anatomy, threshold)
    if classifier:
        from neuroseg.methods.model import load_classifier
        from neuroseg.models.registry import find_model

        candidate_set = (
            load_classifier(find_model(classifier)).bind_scan(scan).classify(candidate_set)
        )
    candidate_set = candidate_set.decided(accept or (), accepted=True)
    candidate_set = candidate_set.decided(reject or (), accepted=False)
    workflow.write_candidates(output_directory, scan, candidate_set, features)
    accepted_ml = [candidate.volume_ml for candidate in candidate_set.table if candidate.accepted]
    print_message(
        f"{len(accepted_ml)} of {len(candidate_set.table)} candidates accepted, "
        f'{sum(accepted_ml):.1f} mL, in "{output_directory}".'
    )
    if not classifier:
        print_message("No classifier was given, so none ran.")
