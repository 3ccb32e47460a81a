"""The training subprocess, which exits when the server does.

It reads a `TrainingJobSpec` from the server through a pipe, and writes its results to files. It
resumes if it is started again with the same specification.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from neuroseg.server.services.retraining.job_spec import TrainingJobSpec

_NICENESS = 10  # Reviewers' inference has priority.


class ProcessRunner:
    """Runs training processes one at a time, until another thread stops it."""

    def __init__(self) -> None:
        self.is_stopped = False
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, spec: TrainingJobSpec) -> None:
        """Return when the process and its children have exited, or at once after `stop`."""
        with self._lock:
            if self.is_stopped:
                return
            self._process = process = subprocess.Popen(
                [sys.executable, "-P", "-W", "ignore", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                bufsize=0,
                process_group=0,
            )
        try:
            with suppress(OSError):  # The process was killed: EPIPE, or EINVAL on Windows.
                pickle.dump(spec, process.stdin)  # type: ignore[arg-type]
            process.wait()
        finally:
            with self._lock:
                self._process = None
            _kill_process_group(process.pid)
            process.communicate()

    def stop(self) -> None:
        with self._lock:
            self.is_stopped = True
            if self._process:
                _kill_process_group(self._process.pid)


def _kill_process_group(leader_pid: int) -> None:
    with suppress(OSError):
        if os.name == "posix":
            os.killpg(leader_pid, signal.SIGKILL)
        else:
            os.kill(leader_pid, signal.SIGTERM)


def detach_standard_input() -> BinaryIO:
    """Return the pipe on descriptor 0, and put the null device there instead.

    On Windows, loading NumPy or SciPy queries descriptor 0, and blocks while a thread reads it.
    """
    pipe = os.fdopen(os.dup(0), "rb")
    with open(os.devnull, "rb") as null_device:
        os.dup2(null_device.fileno(), 0)
    return pipe


def _exit_with_server(pipe: BinaryIO) -> None:
    os.read(pipe.fileno(), 1)  # It returns when the server exits, for any reason.
    _kill_process_group(os.getpid())


def _main() -> None:
    if os.name == "posix":
        os.nice(_NICENESS)
    pipe = detach_standard_input()
    spec = pickle.load(pipe)
    threading.Thread(target=_exit_with_server, args=(pipe,), daemon=True).start()
    from neuroseg.server.services.retraining.job import run_training_job

    run_training_job(spec)
    os._exit(0)  # The server kills any remaining workers.


if __name__ == "__main__":
    _main()
