"""Timing and reporting that the benchmarks share."""

import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import psutil

SCRIPTS_DIRECTORY = Path(sys.executable).parent
TARGET_MARKER = "  target "
MISSED_MARKER = "MISSED"


@dataclass(frozen=True)
class Measurement:
    """The duration and the peak memory of a call or a command."""

    seconds: float
    peak_gb: float  # of the largest process


def measure_command(*command: object) -> Measurement:
    """Run a whole command in a new process."""
    # A child inherits its parent's peak memory, so a small intermediate process launches it.
    launcher = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run(sys.argv[1:], check=True, stdout=sys.stderr);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    completed = subprocess.run(
        [sys.executable, "-c", launcher, *map(str, command)], capture_output=True, text=True
    )
    if completed.returncode:
        sys.exit(completed.stderr)
    seconds, max_rss = map(float, completed.stdout.split())
    return Measurement(seconds, max_rss * (1 if sys.platform == "darwin" else 1024) / 1e9)


def measure_neuroseg(*arguments: object) -> Measurement:
    return measure_command(SCRIPTS_DIRECTORY / "neuroseg", *arguments)


def measure_seconds(function: Callable[[], object]) -> float:
    start_time = time.perf_counter()
    function()
    return time.perf_counter() - start_time


def measure_median_seconds(function: Callable[[], object], repeat_count: int = 5) -> float:
    return statistics.median(measure_seconds(function) for _ in range(repeat_count))


def measure_call(
    function: Callable[[], object], process: psutil.Process | None = None
) -> Measurement:
    """Return the duration of `function`, and the peak memory of `process` (default: this one)."""
    process = process or psutil.Process()
    finished = threading.Event()
    memory_samples: list[int] = []

    def sample_memory() -> None:
        while not memory_samples or not finished.wait(0.01):
            memory_samples.append(process.memory_info().rss)

    sampler = threading.Thread(target=sample_memory, daemon=True)
    sampler.start()
    seconds = measure_seconds(function)
    finished.set()
    sampler.join()
    return Measurement(seconds, max(memory_samples) / 1e9)


def print_result(
    name: str, value: float, unit: str, *, minimum: float = 0, maximum: float = 0
) -> None:
    """Print `value`, with its lower or upper limit if it has one. A limit of 0 means none."""
    target = ""
    if minimum:
        target = f"{TARGET_MARKER}>= {minimum:g}: {'met' if value >= minimum else MISSED_MARKER}"
    elif maximum:
        target = f"{TARGET_MARKER}<= {maximum:g}: {'met' if value <= maximum else MISSED_MARKER}"
    print(f"{name:62} {value:9.3f} {unit:3}{target}", flush=True)
