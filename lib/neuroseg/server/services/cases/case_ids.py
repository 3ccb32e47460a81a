"""Validating case ids, and generating them from names."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from neuroseg.core.errors import NeuroSegError
from neuroseg.datasets.case import Case

_FORBIDDEN_CHARACTERS = re.compile(r"[/\\\x00-\x1f\x7f\ud800-\udfff]")
_MAX_ID_LENGTH = 200


def validate_id(text: str, field_name: str = "id") -> str:
    """Return `text`, or raise NeuroSegError if it cannot be a case id or a tag."""
    is_too_long = len(text) > _MAX_ID_LENGTH
    if not text.strip() or text[0] == "." or is_too_long or _FORBIDDEN_CHARACTERS.search(text):
        raise NeuroSegError(
            f"{text[:60]!r} is not a valid {field_name}: it takes 1 to {_MAX_ID_LENGTH} "
            "characters, without slashes or a leading dot."
        )
    return text


def sanitise_name(name: str) -> str:
    return _FORBIDDEN_CHARACTERS.sub("_", name)[:_MAX_ID_LENGTH]


def generate_ids(case: Case, studies_directory: Path) -> Iterator[str]:
    """Yield the name of `case`, then that name after its parent directories', then numbered."""
    parts = case.directory.parts[len(studies_directory.parts) :]
    parents = [part for part in parts if part not in {case.name, *case.private_directory_names}]
    for start in range(len(parents), -1, -1):
        yield sanitise_name("_".join([*parents[start:], case.name]))
    for number in count(2):
        yield sanitise_name(f"{case.name[: _MAX_ID_LENGTH - 10]}_{number}")
