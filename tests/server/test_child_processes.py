"""Child process startup, where Windows differs from POSIX."""

import json
import os
import pickle
import signal
import subprocess
import sys

import pytest

REPORT_STDIN_SCRIPT = """
import os
print(os.path.samestat(os.fstat(0), os.stat(os.devnull)), flush=True)
"""
REPLACE_PROCESS_SCRIPT = """
import os, sys
from neuroseg.cli.demo import replace_process
sys.platform = sys.argv[1]
if sys.platform == "win32":
    del os.execv
print("before")
child = "import json, sys; print(json.dumps(sys.argv[1:])); sys.exit(3)"
replace_process([sys.executable, "-c", child, *sys.argv[2:]])
"""


class ReportingJobSpec:
    """A job spec that prints, when unpickled, whether file descriptor 0 is the null device.

    A real job spec imports NumPy at that point.
    """

    def __reduce__(self):
        return exec, (REPORT_STDIN_SCRIPT,)


def test_training_process_detaches_stdin_pipe_and_exits_when_it_closes():
    command = [sys.executable, "-m", "neuroseg.server.services.retraining.process"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, process_group=0
    ) as process:
        pickle.dump(ReportingJobSpec(), process.stdin)
        assert process.stdout.readline() == b"True\n"
        assert process.poll() is None
        process.stdin.close()
        assert process.wait(60) == -signal.SIGKILL


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_demo_forwards_arguments_and_exit_status_of_server(platform):
    arguments = ["--studies", r"C:\My Scans\studies", 'a "quoted" name']
    completed = subprocess.run(
        [sys.executable, "-c", REPLACE_PROCESS_SCRIPT, platform, *arguments],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONUNBUFFERED": ""},
    )
    assert completed.stdout.splitlines() == ["before", json.dumps(arguments)], completed.stderr
    assert completed.returncode == 3
