"""Store the results of a long comparison's finished steps, so that it can be resumed."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from neuroseg.core.digests import compute_json_digest
from neuroseg.io.atomic_writes import write_atomically


def get_cache_directory(output_directory: Path) -> Path:
    """Return the directory that caches preprocessed cases until the comparison ends."""
    return output_directory / ".neuroseg-work" / "cache"


class StepStore:
    """JSON results of steps, each under a digest of `shared_key` and the step's own key.

    The keys include all inputs of a step, so changed data or settings invalidate its result.
    """

    def __init__(self, output_directory: Path, shared_key: object) -> None:
        self.cache_directory = get_cache_directory(output_directory)
        self._steps_directory = output_directory / "steps"
        self._work_directory = self.cache_directory.parent
        self._shared_digest = compute_json_digest(shared_key)

    def read_result(self, key: object) -> Any:
        """Return the stored result of the step `key`, or None if it has not finished."""
        path = self._get_result_path(key)
        return json.loads(path.read_bytes())["result"] if path.exists() else None

    def write_result[Result](self, key: object, result: Result) -> Result:
        """Store `result` under `key`, and return it."""
        content = json.dumps({"format_version": 1, "result": result})
        write_atomically(self._get_result_path(key), content.encode())
        return result

    def run_once[Result](self, key: object, run_step: Callable[[], Result]) -> Result:
        """Return the stored result of `key`. If there is none, call `run_step` and store it."""
        stored_result = self.read_result(key)
        return self.write_result(key, run_step()) if stored_result is None else stored_result

    def get_model_directory(self, key: object) -> Path:
        """Return the directory for the model of the step `key`, inside the work directory."""
        return self._work_directory / self._compute_digest(key)

    def remove_work_directory(self) -> None:
        shutil.rmtree(self._work_directory, ignore_errors=True)

    def _get_result_path(self, key: object) -> Path:
        return self._steps_directory / f"{self._compute_digest(key)}.json"

    def _compute_digest(self, key: object) -> str:
        return compute_json_digest([self._shared_digest, key])
