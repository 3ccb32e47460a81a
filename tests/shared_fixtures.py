"""A pytest plugin with the fixtures that the library's and the extension's tests share."""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from servers import Server, write_small_case
from user_files import run_neuroseg

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")
    parser.addoption("--no-skips", action="store_true", help="fail tests that would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session", autouse=True)
def _isolate_home_directory(tmp_path_factory):
    os.environ["NEUROSEG_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def real_data_directory():
    if not os.environ.get("NEUROSEG_TEST_DATA"):
        pytest.skip("needs real scans: set NEUROSEG_TEST_DATA (see docs/development.md)")
    return Path(os.environ["NEUROSEG_TEST_DATA"])


@pytest.fixture(scope="session")
def brats_directory(real_data_directory):
    return real_data_directory / "brats" / "train" / "BraTS19_CBICA_AAG_1"


@pytest.fixture
def studies(tmp_path):
    """Two small unlabelled cases, too small to segment."""
    for name in "a", "b":
        write_small_case(tmp_path / "studies" / name)
    return tmp_path / "studies"


@pytest.fixture
def start_server(tmp_path):
    """A function that starts a server, which is stopped after the test."""
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(Server(tmp_path, *arguments))


@pytest.fixture
def server(start_server, studies):
    return start_server(studies)


@pytest.fixture(scope="session")
def body_demo_directory(tmp_path_factory):
    """The whole-body demo's output: `studies`, `results`, `ensemble` and `synthetic-pipeline`."""
    base_directory = tmp_path_factory.getbasetemp()
    shared_directory = (
        base_directory.parent if "PYTEST_XDIST_WORKER" in os.environ else base_directory
    )
    output_directory = Path(os.environ.get("NEUROSEG_TEST_SCRATCH", shared_directory), "body-demo")
    with FileLock(output_directory.with_suffix(".lock")):  # created once for all workers
        if not (output_directory / "results").exists():
            run_neuroseg("demo", "--whole-body", "-o", output_directory)
    return output_directory
