"""The interpreters of the tests: the library's, and Slicer's older one for the extension."""

import os
import pickle
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
IN_SLICER = not find_spec("neuroseg")
LIBRARY_PYTHON = Path(
    os.environ.get("NEUROSEG_PYTHON", ROOT / ".venv/bin/python") if IN_SLICER else sys.executable
)
SLICER_PYTHON = Path(os.environ.get("SLICER_PYTHON", ROOT / ".venv-slicer/bin/python"))
SOURCE_DIRECTORIES = [
    ROOT / name for name in ("tests", "tests/extension", "benchmarks", "SlicerNeuroSeg")
]


def call_in_interpreter(python, function_name, *arguments):
    """Call `function_name` (`module:name`) in the interpreter `python`, and return its result."""
    with TemporaryDirectory() as temporary_directory:
        pickle_path = Path(temporary_directory, "call")
        pickle_path.write_bytes(pickle.dumps(arguments))
        subprocess.run([python, __file__, function_name, pickle_path], check=True)
        return pickle.loads(pickle_path.read_bytes())


def _handle_call(function_name, pickle_path):
    """Replace the arguments in `pickle_path` with the function's result."""
    sys.path += map(os.fspath, SOURCE_DIRECTORIES)
    result = resolve_name(function_name)(*pickle.loads(pickle_path.read_bytes()))
    pickle_path.write_bytes(pickle.dumps(result))


if __name__ == "__main__":
    _handle_call(sys.argv[1], Path(sys.argv[2]))
