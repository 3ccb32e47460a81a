"""User-facing exceptions, and helpers that format their messages."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from neuroseg.core.remedies import (
    AssignSequences,
    ChangeSetting,
    FreeGpuMemory,
    OverruleCheck,
    ProvideAnatomy,
    Remedy,
)


class NeuroSegError(Exception):
    """A problem that the user can fix. The message names the cause and the remedy.

    Where the remedy depends on the interface, `message` has only the cause, and `remedy` the
    values. `str` then appends the wording for the command line; the server has its own.
    """

    def __init__(self, message: str, remedy: Remedy | None = None) -> None:
        super().__init__(message)
        self.remedy = remedy

    @property
    def message(self) -> str:
        return self.args[0]

    def __str__(self) -> str:
        return append_command_line_remedy(self.message, self.remedy)


class NotFoundError(NeuroSegError):
    """The requested resource does not exist."""


class ConflictError(NeuroSegError):
    """The request conflicts with the stored state."""


class BusyError(NeuroSegError):
    """The request cannot be served now, and may succeed if it is retried."""


@contextmanager
def prefix_errors_with_case(case_name: str) -> Iterator[None]:
    """Prefix the message of any `NeuroSegError` raised in the block with `case_name`."""
    try:
        yield
    except NeuroSegError as error:
        error.args = (f"Case {case_name}: {error.message.removeprefix(f'Case {case_name}: ')}",)
        raise


def append_command_line_remedy(message: str, remedy: Remedy | None) -> str:
    """Return `message`, followed by `remedy` in terms of command-line options."""
    match remedy:
        case None:
            return message
        case OverruleCheck(check, correction):
            text = f"{correction}, or overrule this with --skip-check {check}."
        case AssignSequences((sequence,), is_ambiguous=True, is_dicom=is_dicom):
            argument = " NUMBER" if is_dicom else ""
            text = f"Name one with --{sequence}{argument}."
        case AssignSequences(sequences):
            flags = format_list(f"--{sequence}" for sequence in sequences)
            text = f"If the files are there, name them with {flags}."
        case ProvideAnatomy(model_name):
            text = (
                "Give one with --anatomy FILE, or install the model that makes one: "
                f"neuroseg models fetch {model_name}"
            )
        case ChangeSetting(assignment, purpose):
            text = f"To {purpose}, add --set {assignment}."
        case FreeGpuMemory(is_training=True):
            text = (
                "Free its memory and repeat the command to resume, or start anew with a smaller "
                "--set batch=... or with --device cpu."
            )
        case FreeGpuMemory():
            text = "Free its memory, or use --device auto or --device cpu."
    return f"{message} {text}"


def create_invalid_settings_error(errors: Iterable[Mapping[str, Any]]) -> NeuroSegError:
    """Return an error that lists `errors`, the result of pydantic's `ValidationError.errors`."""
    messages = (f"{'.'.join(map(str, error['loc']))}: {error['msg']}" for error in errors)
    return NeuroSegError(f"These settings are not valid: {'; '.join(messages)}.")


def format_list(items: Iterable[str]) -> str:
    """Join `items` as an English list: "a, b and c"."""
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def pluralise(count: int, noun: str) -> str:
    """Return `count` followed by `noun` in the singular or the plural: "1 case", "2 cases"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
