"""Error messages for the server's clients, who have no command line."""

from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.remedies import (
    AssignSequences,
    ChangeSetting,
    FreeGpuMemory,
    OverruleCheck,
    ProvideAnatomy,
    Remedy,
)
from neuroseg.training.exclusions import ExcludedCase


def format_error(error: NeuroSegError) -> str:
    """Return the message of `error` with its remedy, in terms of what a client can do."""
    return _append_remedy(error.message, error.remedy)


def format_exclusion(exclusion: ExcludedCase) -> ExcludedCase:
    """Return `exclusion` with its remedy as a part of its reason."""
    reason = _append_remedy(exclusion.reason, exclusion.remedy)
    return ExcludedCase(case=exclusion.case, reason=reason)


def _append_remedy(message: str, remedy: Remedy | None) -> str:
    """Return `message` and `remedy` as valid Unicode. File names may contain surrogates."""
    text = f"{message} {_format_remedy(remedy)}" if remedy else message
    return text.encode(errors="replace").decode()


def _format_remedy(remedy: Remedy) -> str:
    match remedy:
        case OverruleCheck(check, correction):
            return f"{correction}, or overrule the {check} check once you have looked at the scans."
        case AssignSequences(is_ambiguous=True):
            return "Upload the case with only one of them, or have the others moved away."
        case AssignSequences(sequences):
            names = format_list(sequence.display_name for sequence in sequences)
            return f"If the scans are there, upload them as {names}, or have their files renamed."
        case ProvideAnatomy(model_name):
            return (
                'Have a mask named "anatomy" put beside the scans, or ask an administrator to '
                f'install the model "{model_name}".'
            )
        case ChangeSetting(assignment, purpose):
            return f"To {purpose}, train with the setting {assignment}."
        case FreeGpuMemory():
            return (
                "Try again when it is free, or ask an administrator to run the server on the CPU."
            )
