"""The state of a candidate review, as the server stores it with a label version."""

import base64
import json
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from NeuroSegLib.client.inference_records import ModelReference
from NeuroSegLib.errors import UserError
from NeuroSegLib.review.edit_state import LabelEditState
from NeuroSegLib.review.label_origin import InferenceRun

FORMAT_VERSION = 1
_MAX_STATE_BYTES = 12 * 2**20  # The server reads 16 MiB of review metadata.
_DTYPE = np.dtype("<i8")


class ReviewState(NamedTuple):
    inference_run: InferenceRun
    edit_state: LabelEditState


class ReviewStateTooLargeError(UserError):
    def __init__(self, byte_count: int) -> None:
        super().__init__(
            f"The candidate review of this label takes {byte_count / 2**20:.1f} MiB, and the "
            f"server stores at most {_MAX_STATE_BYTES / 2**20:g} MiB."
        )


def encode_review_state(state: ReviewState, scan_set: str | None) -> dict[str, Any]:
    """Return `state` as JSON. Raise ReviewStateTooLargeError if the server cannot store it."""
    metadata, arrays = state.edit_state.export_state()
    content = {
        "format_version": FORMAT_VERSION,
        "scan_set": scan_set,
        "job": state.inference_run.request,
        "result": state.inference_run.result,
        "metadata": metadata,
        "arrays": {name: _encode_array(array) for name, array in arrays.items()},
    }
    byte_count = len(json.dumps(content))
    if byte_count > _MAX_STATE_BYTES:
        raise ReviewStateTooLargeError(byte_count)
    return content


def decode_review_state(
    content: dict[str, Any],
    voxel_count: int,
    scan_set: str | None,
    models: Sequence[ModelReference],
) -> ReviewState:
    """Raise UserError unless `content` was made on `scan_set` with one of the served `models`."""
    if content["format_version"] > FORMAT_VERSION:
        raise UserError("it was saved by a newer NeuroSeg extension")
    if content["scan_set"] != scan_set:
        raise UserError("the scans have changed since it was saved")
    served_versions = {model["name"]: model["version"] for model in models}
    try:
        model_name = content["job"]["model"]
        model_version = content["result"]["model"]["version"]
        if served_versions.get(model_name) != model_version:
            raise UserError(f"the server no longer runs version {model_version} of {model_name}")
        arrays = {
            name: _decode_array(text, voxel_count) for name, text in content["arrays"].items()
        }
        arrays["labels"] = arrays["labels"].astype(np.uint8)
        edit_state = LabelEditState(voxel_count)
        edit_state.import_state(content["metadata"], arrays)
    except (LookupError, TypeError, ValueError, zlib.error) as error:
        raise UserError("the review that was saved with it is damaged") from error
    return ReviewState(InferenceRun(content["job"], content["result"]), edit_state)


def _encode_array(array: np.ndarray) -> str:
    """Delta-encode `array` first, since neighbouring voxel indices then compress well."""
    deltas = np.diff(array.astype(_DTYPE), prepend=0).astype(_DTYPE)
    return base64.b64encode(zlib.compress(deltas.tobytes(), 1)).decode()


def _decode_array(text: str, max_length: int) -> np.ndarray:
    decompressor = zlib.decompressobj()
    content = decompressor.decompress(base64.b64decode(text), max_length * _DTYPE.itemsize + 1)
    if not decompressor.eof:
        raise ValueError(f"The array is truncated, or longer than max_length={max_length}.")
    return np.frombuffer(content, _DTYPE).cumsum()
