"""Write a case's result directory, and check whether an existing one is current."""

import hashlib
import os
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from neuroseg import __version__
from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError, prefix_errors_with_case
from neuroseg.core.label_schemes import LabelScheme
from neuroseg.core.prediction import ANATOMY_MASK_FILE, GRAD_CAM_FILE, SEGMENTATION_FILE
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case
from neuroseg.datasets.label_files import redact_file_names
from neuroseg.evaluation.slice_table import SLICE_TABLE, encode_slice_table
from neuroseg.io.atomic_writes import compute_file_digest
from neuroseg.io.prediction_writer import encode_brain_mask, encode_confidence, get_image_encoders
from neuroseg.methods.model import Model
from neuroseg.reporting.candidate_table import CANDIDATES_FILE, encode_candidates_csv
from neuroseg.reporting.preview import render_preview
from neuroseg.workflows.case_result import (
    CaseResult,
    Encoders,
    ResultRequest,
    encode_files,
    write_result,
)
from neuroseg.workflows.result_record import read_result

FORMAT_VERSION = 1
PREVIEW_FILE = "preview.png"
_CONFIDENCE_FILE = "confidence.nii.gz"
_BRAIN_MASK_FILE = "brain_mask.nii.gz"
# The files that only some models or inputs produce.
_OPTIONAL_FILES = {
    SEGMENTATION_FILE,
    _CONFIDENCE_FILE,
    CANDIDATES_FILE,
    GRAD_CAM_FILE,
    SLICE_TABLE,
    _BRAIN_MASK_FILE,
}
_OVERWRITE_REMEDY = "Choose another -o, or pass --overwrite to replace it."


@dataclass(frozen=True)
class StoredResult:
    """A result on disk, either newly written or reused from an earlier run."""

    record: dict[str, Any]  # the content of result.json
    reused: bool
    schemes: list[LabelScheme]  # the label schemes that the model can output

    @property
    def regions(self) -> list[str]:
        scheme_name = self.record.get("scheme")
        return next((scheme.regions for scheme in self.schemes if scheme.name == scheme_name), [])


def segment_case(
    case: Case,
    model: Model,
    output_directory: Path,
    *,
    skip_checks: Collection[str] = (),
    overwrite: bool = False,
    extra_warnings: Collection[str] = (),
) -> StoredResult:
    """Write the result to a subdirectory named after `case`, unless a current one is there."""
    request = ResultRequest(case, model, skip_checks)
    directory = output_directory / case.name
    start_time = time.perf_counter()
    with prefix_errors_with_case(case.name):
        origin = _compute_origin(request)
        if not overwrite:
            if current_record := _read_current_result(directory, origin):
                return StoredResult(current_record, reused=True, schemes=model.schemes)
            has_mask = (directory / SEGMENTATION_FILE).exists()
            if has_mask and not model.manifest.has_segmentation_output:
                raise NeuroSegError(
                    f'"{directory}" holds a mask, and this model makes none. {_OVERWRITE_REMEDY}'
                )
    result = request.compute_result()
    predicted_time = time.perf_counter()
    previous_files = _list_previous_files(directory)
    prediction = result.prediction
    warnings = [
        redact_file_names(case, warning) for warning in (*extra_warnings, *prediction.warnings)
    ]
    should_write_brain_mask = bool(prediction.preprocessing.brain_mask)
    if (
        should_write_brain_mask
        and (directory / _BRAIN_MASK_FILE).exists()
        and _BRAIN_MASK_FILE not in previous_files
    ):
        should_write_brain_mask = False
        warnings.append(
            f"The {_BRAIN_MASK_FILE} in this directory is kept. It is not the mask that was used."
        )
    result = result.with_warnings(warnings)
    encoders = _list_encoders(case, result)
    if should_write_brain_mask:
        encoders[_BRAIN_MASK_FILE] = partial(encode_brain_mask, prediction)
    files = encode_files(encoders)
    if prediction.probability_maps:
        origin["segmentation"] = hashlib.sha256(files[SEGMENTATION_FILE]).hexdigest()
    record = {
        "format_version": FORMAT_VERSION,
        "neuroseg": __version__,
        "case": case.name,
        "sequences": _get_input_names(case, prediction.sequences),
        **result.build_description(),
        "timings_s": {
            "read": round(predicted_time - start_time - result.predict_seconds, 3),
            "predict": round(result.predict_seconds, 3),
            "encode": round(time.perf_counter() - predicted_time, 3),
        },
        "files": sorted(files),
        "origin": origin,
    }
    for name in previous_files - files.keys():  # They would be mistaken for this model's output.
        (directory / name).unlink(missing_ok=True)
    write_result(directory, files, record)
    return StoredResult(record, reused=False, schemes=model.schemes)


def _list_encoders(case: Case, result: CaseResult) -> Encoders:
    prediction = result.prediction
    encoders = get_image_encoders(prediction)
    aligned_study = prediction.preprocessing.align_study(result.study)
    encoders[PREVIEW_FILE] = partial(render_preview, aligned_study, prediction)
    if prediction.probability_maps:
        encoders[_CONFIDENCE_FILE] = partial(encode_confidence, prediction)
    if prediction.probability_maps and prediction.scheme.is_nested:
        encoders[CANDIDATES_FILE] = partial(encode_candidates_csv, prediction.candidates)
    if prediction.slices:
        encoders[SLICE_TABLE] = partial(encode_slice_table, prediction.slices)
    if case.anatomy:
        encoders.pop(ANATOMY_MASK_FILE, None)
    return encoders


def _list_previous_files(directory: Path) -> set[str]:
    """Return the optional files that result.json lists. Other files may be the user's."""
    with suppress(NeuroSegError):
        return _OPTIONAL_FILES & set(read_result(directory).get("files", []))
    return set()


def _get_input_names(case: Case, sequences: list[MRSequence]) -> dict[str, str]:
    """Return the name of each input by its sequence, or by its channel index if it has none."""
    sources_by_sequence = case.get_sequence_sources()
    if sequences and sources_by_sequence:
        return {sequence: sources_by_sequence[sequence].name for sequence in sequences}
    sources = case.get_channel_sources() or [case.get_reference_source()]
    keys = sequences or count()
    return {str(key): source.name for key, source in zip(keys, sources, strict=False)}


def _compute_origin(request: ResultRequest) -> dict[str, str]:
    """Return the result's key, and a digest of the path of the case's directory."""
    key = request.compute_key()
    path = os.fspath(request.case.directory.resolve())
    return {"place": compute_json_digest(path), "inputs": key.inputs, "request": key.request}


def _read_current_result(directory: Path, origin: dict[str, str]) -> dict[str, Any] | None:
    """Return the stored record if it matches `origin`, or None if `directory` may be written.

    Raise if writing would replace an edited mask, another program's, or another case's.
    """
    mask_path = directory / SEGMENTATION_FILE
    try:
        record = read_result(directory)
    except NeuroSegError as error:
        if not mask_path.exists():
            return None
        raise NeuroSegError(
            f'"{mask_path}" exists and is not a NeuroSeg result. {_OVERWRITE_REMEDY}'
        ) from error
    file_names = record.get("files", [_CONFIDENCE_FILE, PREVIEW_FILE])
    is_complete = all((directory / name).exists() for name in file_names)
    if not mask_path.exists():  # A slice classifier writes no mask.
        return record if is_complete and record["origin"] == origin else None
    if record["origin"].get("segmentation") != compute_file_digest(mask_path):
        raise NeuroSegError(f'"{mask_path}" was changed after it was written. {_OVERWRITE_REMEDY}')
    matches = {key: record["origin"].get(key) == value for key, value in origin.items()}
    if not matches["place"] and not matches["inputs"]:
        raise NeuroSegError(
            f'"{directory}" holds the result of other scans of this name. {_OVERWRITE_REMEDY}'
        )
    return record if matches["inputs"] and matches["request"] and is_complete else None
