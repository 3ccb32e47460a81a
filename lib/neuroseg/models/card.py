"""The Markdown model cards of trained and imported models."""

import json
from pathlib import Path

from neuroseg.core.errors import pluralise
from neuroseg.io.atomic_writes import write_atomically
from neuroseg.models.directory import CARD
from neuroseg.models.manifest import SLICES, Manifest, Provenance, Source


def format_model_card(manifest: Manifest, provenance: Provenance) -> str:
    data_description = (
        "generated phantoms, so it refuses real scans"
        if manifest.trained_on == "phantoms"
        else "scans"
    )
    initialisation = (
        f"from {provenance.started_from}" if provenance.started_from else "from scratch"
    )
    cases_description = (
        "cases of patients held out of this training"
        if provenance.held_out
        else "of the training cases, so too high"
    )
    if provenance.held_out and provenance.started_from:
        cases_description += " (the starting model may have seen them)"
    dice_scores = {key: row for key, row in manifest.scores.items() if key != SLICES}
    slice_scores = {key: row for key, row in manifest.scores.items() if key == SLICES}
    has_int8 = any(".int8." in name for name in manifest.files)
    return "\n".join(
        [
            f"# {manifest.name}, version {manifest.version}\n",
            f"Method `{manifest.method}`, label scheme `{manifest.scheme}`, "
            f"trained on {data_description}.\n",
            "## Origin\n",
            f"Made by `neuroseg train` {initialisation}: {provenance.steps:,} steps in "
            f"{provenance.minutes:.1f} "
            f"minutes on {provenance.device}. "
            f"The data had {pluralise(provenance.cases, 'case')} of "
            f"{pluralise(provenance.patients, 'patient')}, "
            f"and the fingerprint `{provenance.data_fingerprint}`.\n",
            f"```json\n{json.dumps(provenance.config, indent=1)}\n```\n",
            "## Scores\n",
            f"On {provenance.scored_cases} {cases_description}.",
            f"The CPU runs it in {'int8' if has_int8 else 'fp32'}.",
            _format_table("Mean Dice", dice_scores),
            _format_table("Classifier", slice_scores),
            "## Terms and limits\n",
            "The terms of its data, and of any starting model, apply.",
            "It knows only scans like those.\n",
        ]
    )


def _format_table(title: str, rows: dict[str, dict[str, float]]) -> str:
    if not rows:
        return ""
    columns = list(next(iter(rows.values())))
    lines = [[title, *columns], ["---"] * (len(columns) + 1)]
    lines += [
        [key, *(f"{row[column]:.3f}" if column in row else "" for column in columns)]
        for key, row in rows.items()
    ]
    return "\n" + "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def append_to_card(directory: Path, section: str) -> None:
    card = (directory / CARD).read_text("utf-8") if (directory / CARD).exists() else ""
    write_atomically(directory / CARD, (card + section).encode())


def format_imported_card(manifest: Manifest, source: Source) -> str:
    origin = f"<{source.url}>" if source.url else "a local copy"
    return (
        f"# {manifest.name}, version {manifest.version}\n\n{manifest.description}\n\n"
        f"Imported from {origin}, with the SHA-256 `{source.sha256}`. Its weights are stored in "
        "half precision. NeuroSeg has not scored it; its makers' terms and limits apply.\n"
    )


def format_classifier_section(
    parent_model_id: str, case_count: int, example_counts: dict[str, tuple[int, int]]
) -> str:
    rows = "".join(
        f"| {name} | {positive_count} | {negative_count} |\n"
        for name, (negative_count, positive_count) in example_counts.items()
    )
    return (
        f"\n## Candidate classifier\n\nThis is {parent_model_id} with a classifier, trained on its "
        f"candidates in {pluralise(case_count, 'case')} at three thresholds. "
        "The scores above are without it.\n\n"
        f"| Forest | True | False |\n|---|---|---|\n{rows}"
    )
