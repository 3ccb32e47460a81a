"""Fixtures and collection hooks of the library's tests."""

import os
import subprocess
import sys

import pytest

import blobs
import nnunet_folders
from neuroseg import load_model, read_study
from neuroseg.datasets.body_phantoms import generate_body_phantom
from neuroseg.datasets.brain_phantoms import Tumour, generate_brain_phantom
from neuroseg.inference.runtime import is_cuda_usable

collect_ignore = ["extension"] if is_cuda_usable() else ["extension", "inference/test_gpu.py"]


if (_worker_id := os.environ.get("PYTEST_XDIST_WORKER")) and hasattr(os, "sched_setaffinity"):
    # Pin each worker to its own cores. Otherwise their networks' threads would contend.
    _cores = sorted(os.sched_getaffinity(0))
    _worker_count = int(os.environ["PYTEST_XDIST_WORKER_COUNT"])
    os.sched_setaffinity(0, _cores[int(_worker_id[2:]) :: _worker_count] or _cores)


# The slowest first, so that parallel workers end together. The first file creates the whole-body
# demo while the second is running, which would otherwise wait for it.
_SLOW_FILES = (
    "test_model_import",
    "test_runs",
    "test_docs",
    "test_cmyd",
    "test_training_contract",
    "test_retraining",
    "test_quality_checks",
    "test_storage_invariance",
    "test_durability",
    "test_commands",
    "test_inference_routes",
    "test_workspace_properties",
    "test_safety",
    "test_experiments",
    "test_damaged_files",
    "test_raw_scans",
    "test_neurofibroma",
    "test_engine",
    "test_strategies",
    "test_excluded_cases",
    "test_fusion",
    "test_logins",
    "test_monailabel_app",
    "test_manifest",
    "test_cmyd_zoom",
    "test_registry",
    "test_detached_data",
)
_SLOW_FIXTURES = {
    "real_data_directory",
    "body_demo_directory",
    "nnunet_directory",
    "untrained_toy_model",
    "trained_toy_model",
}


def pytest_collection_modifyitems(config, items):
    """Run the slow files first or, with --quick, deselect them and the users of slow fixtures."""
    ranks = {name: index for index, name in enumerate(_SLOW_FILES)}
    items.sort(key=lambda item: ranks.get(item.path.stem, len(ranks)))
    if config.getoption("--quick"):
        slow_items = {
            item
            for item in items
            if item.path.stem in ranks or _SLOW_FIXTURES.intersection(item.fixturenames)
        }
        config.hook.pytest_deselected(items=list(slow_items))
        items[:] = [item for item in items if item not in slow_items]


@pytest.fixture
def isolated_home(tmp_path, monkeypatch):
    monkeypatch.setenv("NEUROSEG_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def model():
    return load_model(device="cpu")


@pytest.fixture(scope="session")
def phantom():
    return generate_brain_phantom("phantom", [Tumour((30, 18, 12), 24)])


@pytest.fixture(scope="session")
def phantom_directory(phantom, tmp_path_factory):
    directory = tmp_path_factory.mktemp("studies") / "phantom"
    phantom.save(directory)
    return directory


@pytest.fixture(scope="session")
def brats_study(brats_directory):
    return read_study(brats_directory)


@pytest.fixture(scope="session")
def brats_mask(model, brats_study):
    return model.predict(brats_study).segmentation.array


# Installed as sitecustomize, which also runs in child processes that might send telemetry.
AUDIT_HOOK_SOURCE = """
import os, sys
def audit_event(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto",
                 "urllib.Request"):
        with open(os.environ["ATTEMPTS"], "a") as log:
            print(event, file=log)
        raise OSError("the network is closed")
    if event == "import" and arguments[0] in os.environ["UNWANTED"].split():
        with open(os.environ["ATTEMPTS"], "a") as log:
            print(arguments[0], file=log)
sys.addaudithook(audit_event)
"""


@pytest.fixture
def network_audit_env(tmp_path):
    """An environment that blocks network calls, and logs them to the file `ATTEMPTS`.

    Imports of the modules in `UNWANTED` are logged too.
    """
    (tmp_path / "sitecustomize.py").write_text(AUDIT_HOOK_SOURCE)
    (tmp_path / "attempts").touch()
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path),
        "PYTHONPATH": str(tmp_path),
        "ATTEMPTS": str(tmp_path / "attempts"),
        "UNWANTED": "",
    }


@pytest.fixture(scope="session")
def nnunet_directory(tmp_path_factory):
    """Directories, each with a `model`, a `case` and nnUNetPredictor's `expected.nii.gz`."""
    root = tmp_path_factory.mktemp("nnunet")
    process = subprocess.run([sys.executable, nnunet_folders.__file__, root], capture_output=True)
    assert not process.returncode, process.stderr.decode()
    return root


@pytest.fixture(scope="session")
def whole_body_phantom():
    return generate_body_phantom("body", 50)


@pytest.fixture(scope="session")
def untrained_toy_model(tmp_path_factory):
    """The directory of a model that was trained for a single step."""
    return blobs.train_toy_model(tmp_path_factory.mktemp("weak"), 1)


@pytest.fixture(scope="session")
def trained_toy_model(tmp_path_factory):
    return blobs.train_toy_model(tmp_path_factory.mktemp("good"), 60)
