"""Validation of a study against the inputs that a model was trained for."""

from dataclasses import replace
from typing import TYPE_CHECKING

from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.remedies import AssignSequences
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.datasets.case import create_no_sequence_error
from neuroseg.preprocessing.checks import ValidationContext

if TYPE_CHECKING:
    from neuroseg.methods.model import Model

_MIN_RELIABLE_DICE = 0.5


def assign_sequences(model: Model, study: Study, context: ValidationContext) -> Study:
    """Return `study` with its unnamed channels as `model`'s sequences, if that is unambiguous."""
    required = model.manifest.sequences
    if study.volumes or not required:
        return study
    if not model.accepts_unnamed_channels or len(study.channels) != len(required):
        raise create_no_sequence_error(study.unrecognised_files_message)
    volumes = dict(zip(required, study.channels, strict=True))
    assignments = format_list(
        f"{scan.source} as {name.display_name}" for name, scan in volumes.items()
    )
    context.warnings.append(f"No file name identifies a sequence, so the model used {assignments}.")
    return replace(study, volumes=volumes)


def validate_input(model: Model, study: Study, context: ValidationContext) -> None:
    """Raise if `model` cannot process `study`. Warn of missing sequences and of a poor model."""
    manifest = model.manifest
    if manifest.trained_on == "phantoms" and not study.is_synthetic:
        raise NeuroSegError(
            f'the model "{manifest.name}" was trained on phantoms, not for real scans.'
        )
    missing = [sequence for sequence in manifest.sequences if sequence not in study.volumes]
    if len(missing) > model.max_missing_sequences:
        raise _create_missing_sequences_error(model, study, missing)
    context.warnings += [_describe_missing_sequence(model, study, name) for name in missing]
    dice = manifest.scores.get("all", {}).get(model.scheme.regions[0], 1)
    if dice < _MIN_RELIABLE_DICE:
        context.warnings.append(
            f'The model "{manifest.name}" scored only Dice {dice:.2f} in validation.'
        )


def _create_missing_sequences_error(
    model: Model, study: Study, missing: list[MRSequence]
) -> NeuroSegError:
    required = model.manifest.sequences
    present = format_list(
        f"{scan.source} ({name.display_name})" for name, scan in study.volumes.items()
    )
    verb = "are" if len(missing) > 1 else "is"
    return NeuroSegError(
        f"{format_list(sequence.display_name for sequence in missing)} {verb} missing: "
        f"found only {present}{study.unrecognised_files_message}. "
        f'The model "{model.manifest.name}" needs {len(required) - model.max_missing_sequences} of '
        f"{format_list(sequence.display_name for sequence in required)}.",
        AssignSequences(tuple(missing)),
    )


def _describe_missing_sequence(model: Model, study: Study, missing: MRSequence) -> str:
    """Return a warning with the validation Dice without the `missing` sequence, if measured."""
    scheme = model.get_output_scheme(study.volumes.keys())
    message = f"{missing.display_name} is missing{study.unrecognised_files_message}"
    if scheme is not model.scheme:
        message += f", so the result is {format_list(scheme.values)} only"
    full = model.manifest.scores.get("all")
    reduced = model.manifest.scores.get(f"without-{missing}")
    if not full or not reduced:
        return f"{message}. The effect on accuracy has not been measured for this model."
    scores = (f"{region} {reduced[region]:.2f} ({full[region]:.2f})" for region in reduced)
    return f"{message}. Mean Dice in validation without it (and with it): {', '.join(scores)}."
