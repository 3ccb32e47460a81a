"""The path from a case to a stored result, for both the command line and the server.

`result_store` and the server's `prediction_cache` add only the directory's location, its
further files, and the rule for replacing it.
"""

import json
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from operator import call
from pathlib import Path
from typing import Any

from neuroseg.core.concurrency import thread_map
from neuroseg.core.errors import prefix_errors_with_case
from neuroseg.core.prediction import Prediction
from neuroseg.core.study import Study
from neuroseg.datasets.case import Case
from neuroseg.datasets.study_reader import read_case
from neuroseg.io.atomic_writes import write_directory
from neuroseg.methods.model import Model, ProgressCallback
from neuroseg.workflows.result_description import describe_prediction
from neuroseg.workflows.result_key import ResultKey, compute_request_digest
from neuroseg.workflows.result_record import RESULT_FILE

# A function that returns the content of each file, by file name.
Encoders = dict[str, Callable[[], bytes]]


@dataclass(frozen=True)
class CaseResult:
    """A prediction, with the model and the study that produced it."""

    model: Model
    study: Study
    prediction: Prediction
    predict_seconds: float

    def build_description(self) -> dict[str, Any]:
        return describe_prediction(self.model, self.prediction)

    def with_warnings(self, warnings: list[str]) -> CaseResult:
        return replace(self, prediction=replace(self.prediction, warnings=warnings))


@dataclass(frozen=True)
class ResultRequest:
    """The inputs that determine a `CaseResult`."""

    case: Case
    model: Model
    skip_checks: Collection[str] = ()

    def compute_key(self) -> ResultKey:
        with prefix_errors_with_case(self.case.name):
            request_digest = compute_request_digest(self.model, self.skip_checks)
            return ResultKey(self.case.compute_content_digest(), request_digest)

    def compute_result(
        self, progress: ProgressCallback = lambda _: None, anatomy: Path | None = None
    ) -> CaseResult:
        """Read and predict the case. `anatomy` overrides the case's anatomy mask."""
        study = read_case(self.case)
        if anatomy:
            study = replace(study, anatomy=(anatomy,))
        start_time = time.perf_counter()
        prediction = self.model.predict(study, self.skip_checks, progress)
        return CaseResult(self.model, study, prediction, time.perf_counter() - start_time)


def encode_files(encoders: Encoders) -> dict[str, bytes]:
    """Run the `encoders` in threads, and return the content of each file by its name."""
    return dict(zip(encoders, thread_map(call, encoders.values()), strict=True))


def write_result(directory: Path, files: Mapping[str, bytes], record: Mapping[str, Any]) -> None:
    """Write `files` to `directory`, and `record` as its result.json."""
    write_directory(
        directory, {**files, RESULT_FILE: json.dumps(record, indent=2).encode() + b"\n"}
    )
