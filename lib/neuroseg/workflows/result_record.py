"""Read and validate a result.json, which a user may have edited."""

import json
from pathlib import Path
from typing import Annotated, Any, NotRequired, TypedDict

from pydantic import Field, FiniteFloat, TypeAdapter

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.sequences import MRSequence

RESULT_FILE = "result.json"
_MatrixRow = Annotated[list[FiniteFloat], Field(min_length=4, max_length=4)]


class _ModelReference(TypedDict):
    name: str
    version: str


class _RigidTransform(TypedDict):
    matrix: Annotated[list[_MatrixRow], Field(min_length=4, max_length=4)]


class _Preprocessing(TypedDict):
    moved: dict[MRSequence, _RigidTransform]


class _SliceCounts(TypedDict):
    suspicious: int
    with_brain: int


class _ResultRecord(TypedDict):
    """The fields of result.json that NeuroSeg reads back."""

    model: _ModelReference
    sequences: dict[str, str]
    warnings: list[str]
    origin: dict[str, str]
    scheme: NotRequired[str]
    labels: NotRequired[dict[str, int]]
    volumes_ml: NotRequired[dict[str, float]]
    slices: NotRequired[_SliceCounts]
    preparation: NotRequired[_Preprocessing | None]
    files: NotRequired[list[str]]


def read_result(directory: Path) -> dict[str, Any]:
    """Return the validated fields of the result.json in a result directory."""
    try:
        # Pydantic's JSON parser rejects the surrogate escapes of a file name that is not UTF-8.
        content = json.loads((directory / RESULT_FILE).read_bytes())
        return dict(TypeAdapter(_ResultRecord).validate_python(content))
    except OSError as error:
        raise NeuroSegError(
            f'"{directory}" is not the result of one case: '
            f"give the directory that contains its {RESULT_FILE}."
        ) from error
    except (ValueError, RecursionError) as error:
        raise NeuroSegError(
            f'"{directory / RESULT_FILE}" is damaged. Segment the case again.'
        ) from error
