"""Predictions, cached by the content of the scans and by the model version."""

import json
import os
import re
import shutil
import threading
from collections.abc import Collection
from dataclasses import astuple
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from neuroseg.core.errors import ConflictError, NotFoundError
from neuroseg.core.prediction import SEGMENTATION_FILE
from neuroseg.datasets.case import Case
from neuroseg.io.atomic_writes import write_directory
from neuroseg.io.prediction_writer import encode_confidence, get_image_encoders
from neuroseg.methods.model import Model, ProgressCallback
from neuroseg.server.store.scan_files import read_file_status
from neuroseg.workflows.case_result import (
    CaseResult,
    Encoders,
    ResultRequest,
    encode_files,
    write_result,
)
from neuroseg.workflows.result_record import RESULT_FILE

_DETAILS_FILENAME = "details.json"
_NOT_FOUND_MESSAGE = "There is no such result or region. Run the model again."


class PredictionCache:
    """A least-recently-used cache with one subdirectory of `directory` for each key."""

    def __init__(self, directory: Path, max_entries: int = 2000) -> None:
        self._directory = directory
        self._max_entries = max_entries
        self._lock = threading.Lock()
        self._requests: dict[str, ResultRequest] = {}
        self._key_locks: WeakValueDictionary[str, Any] = WeakValueDictionary()

    def compute_key(self, case: Case, model: Model, skip_checks: Collection[str]) -> str:
        return ResultRequest(case, model, skip_checks).compute_key().digest

    def has_entry(self, key: str) -> bool:
        return (self._directory / key).is_dir()

    def predict(
        self,
        case: Case,
        model: Model,
        skip_checks: Collection[str],
        progress: ProgressCallback,
    ) -> dict[str, Any]:
        """Return the description of the result, and the `key` of its files."""
        signature = read_file_status(case).signature
        request = ResultRequest(case, model, tuple(skip_checks))
        key = request.compute_key().digest
        with self._lock:
            key_lock = self._key_locks.setdefault(key, threading.RLock())
        # If the result is being prefetched, wait for it instead of computing it again.
        with key_lock:
            return self._read_or_predict(key, signature, request, progress)

    def _read_or_predict(
        self, key: str, signature: str, request: ResultRequest, progress: ProgressCallback
    ) -> dict[str, Any]:
        with self._lock:
            self._requests.pop(key, None)
            self._requests[key] = request
            if len(self._requests) > self._max_entries:
                del self._requests[next(iter(self._requests))]
            if self.has_entry(key):
                os.utime(self._directory / key)
                return self.read_result(key) | {"cached": True}
        case = request.case
        result = self._compute_result(request, progress)
        if read_file_status(case).signature != signature:  # Or the key would name other scans.
            raise ConflictError(f"The scans of case {case.name} changed meanwhile. Run it again.")
        description = result.build_description()
        record = {"key": key, "sequences": result.prediction.sequences, **description}
        files = encode_files(_list_encoders(result))
        with self._lock:
            write_result(self._directory / key, files, record)
            self._evict_entries()
        return record | {"cached": False}

    def _compute_result(self, request: ResultRequest, progress: ProgressCallback) -> CaseResult:
        """Cache the anatomy mask as a result of its own, since it takes longest to compute."""
        case = request.case
        anatomy_model = request.model.anatomy_model
        if anatomy_model is None or case.anatomy:
            return request.compute_result(progress)
        anatomy = self.predict(case, anatomy_model, (), lambda fraction: progress(fraction / 2))
        anatomy_path = self.get_file(anatomy["key"], SEGMENTATION_FILE)
        return request.compute_result(lambda fraction: progress((1 + fraction) / 2), anatomy_path)

    def read_result(self, key: str) -> dict[str, Any]:
        return json.loads(self.get_file(key, RESULT_FILE).read_bytes())

    def read_details(self, key: str) -> dict[str, Any]:
        return json.loads(self.get_file(key, _DETAILS_FILENAME).read_bytes())

    def get_request(self, key: str) -> ResultRequest:
        """Return the request that produced `key`. Requests are only kept in memory."""
        if key not in self._requests:
            raise NotFoundError(_NOT_FOUND_MESSAGE)
        return self._requests[key]

    def write_entry(self, key: str, files: dict[str, bytes]) -> None:
        with self._lock:
            write_directory(self._directory / key, files)
            self._evict_entries()

    def get_file(self, key: str, name: str) -> Path:
        """Return the path of the file `name` of entry `key`, or raise `NotFoundError`."""
        path = self._directory / key / name
        if not (
            re.fullmatch(r"[0-9a-f]{32}/[\w-]{1,60}\.(nii\.gz|json)", f"{key}/{name}")
            and path.is_file()
        ):
            raise NotFoundError(_NOT_FOUND_MESSAGE)
        return path

    def _evict_entries(self) -> None:
        names = os.listdir(self._directory)
        if len(names) > self._max_entries:
            entries_by_age = sorted(
                (self._directory / name for name in names), key=os.path.getmtime
            )
            for entry in entries_by_age[: len(names) - self._max_entries * 9 // 10]:
                # Renamed first, so that a kill leaves no entry with files missing.
                shutil.rmtree(entry.rename(entry.with_name(f".{entry.name}.partial")))


def get_probability_filename(region: str) -> str:
    return f"confidence-{region}.nii.gz"


def _list_encoders(result: CaseResult) -> Encoders:
    model = result.model
    prediction = result.prediction
    details = {
        "regions": list(prediction.probability_maps),
        "body_regions": astuple(prediction.body_regions or model.default_body_regions),
        "candidates": list(map(astuple, prediction.candidates)),
        "slices": list(map(vars, prediction.slices)),
    }
    encoders = get_image_encoders(prediction) | {
        get_probability_filename(region): partial(encode_confidence, prediction, region)
        for region in prediction.probability_maps
    }
    return encoders | {_DETAILS_FILENAME: lambda: json.dumps(details).encode()}
