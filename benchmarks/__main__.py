"""Run each benchmark in its own process, and then list every result that has a target."""

import argparse
import os
import platform
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

from measuring import MISSED_MARKER, TARGET_MARKER

# Each function takes the data directory and an empty work directory.
QUICK_BENCHMARKS = {
    "segment": "segment:run",
    "accuracy": "accuracy:run",
    "features": "features:run",
    "raw": "raw:measure_speed",
    "raw-accuracy": "raw:measure_accuracy",
    "server": "server:compare_datastores",
    "next-case": "server:measure_next_case",
    "inference": "server:measure_inference",
    "non-contrast": "non_contrast:run",
    "mixture": "mixture:run",
    "metrics": "metrics:run",
    "windows": "whole_body:compare_with_monai",
    "candidates": "candidates:run",
    "panel": "panel:run",
    "libraries": "libraries:run",
}
LONG_BENCHMARKS = {
    "whole-body": "whole_body:measure_full_size",
    "train-1-core": "training:compare_on_one_core_each",
    "train-2-cores": "training:compare_on_two_cores_each",
    "sarcoma": "learning:train_on_sarcomas",
    "rounds": "learning:compare_strategies",
    "ladder": "learning:run_ablation",
}
GPU_BENCHMARKS = {
    "gpu-segment": "gpu:compare_inference",
    "gpu-train": "gpu:measure_training",
}  # only if named
BENCHMARKS = QUICK_BENCHMARKS | LONG_BENCHMARKS | GPU_BENCHMARKS


def run_in_process(name: str, data_directory: Path) -> None:
    sys.path.append(os.fspath(Path(__file__).parents[1] / "tests"))
    with TemporaryDirectory() as work_directory:
        os.environ["NEUROSEG_HOME"] = os.path.join(work_directory, "home")
        resolve_name(BENCHMARKS[name])(data_directory, Path(work_directory))


def run_in_subprocess(name: str, data_directory: Path) -> list[str]:
    """Run the benchmark `name`, echo its output, and return the lines that have a target."""
    print(f"\n# {name}", flush=True)
    command = [sys.executable, os.path.dirname(__file__), data_directory, name]
    target_lines = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout:
            print(line, end="", flush=True)
            if TARGET_MARKER in line:
                target_lines.append(f"{name:14}{line.rstrip()}")
    if process.returncode:
        target_lines.append(f"{name:14}It failed, so its targets are {MISSED_MARKER}")
    return target_lines


def main() -> None:
    parser = argparse.ArgumentParser("benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="real scans, as docs/development.md lists them")
    parser.add_argument(
        "names", nargs="*", help=f"of {', '.join(BENCHMARKS)}; by default all that need no GPU"
    )
    parser.add_argument(
        "--quick", action="store_true", help=f"without {', '.join(LONG_BENCHMARKS)}"
    )
    options = parser.parse_args()
    if unknown_names := set(options.names) - BENCHMARKS.keys():
        parser.error(f"there is no benchmark {min(unknown_names)}")
    names = options.names or (
        QUICK_BENCHMARKS if options.quick else QUICK_BENCHMARKS | LONG_BENCHMARKS
    )
    data_directory = options.data.absolute()
    if len(names) == 1:
        return run_in_process(names[0], data_directory)
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    target_lines = [line for name in names for line in run_in_subprocess(name, data_directory)]
    missed_lines = [line for line in target_lines if line.endswith(MISSED_MARKER)]
    print(
        "\n# Targets",
        *(line for line in target_lines if line not in missed_lines),
        *missed_lines,
        sep="\n",
    )
    print(f"{len(target_lines) - len(missed_lines)} of {len(target_lines)} are met.")
    return sys.exit(bool(missed_lines))


if __name__ == "__main__":
    main()
