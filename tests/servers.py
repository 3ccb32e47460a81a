"""Start real server processes on loopback, and write small cases for them."""

import gzip
import json
import multiprocessing
import os
import re
import sys
import tempfile
import time
from pathlib import Path
from typing import Self

import httpx
import nibabel as nib
import numpy as np

from pythons import IN_SLICER, LIBRARY_PYTHON
from user_files import save_nifti

SHAPE = (20, 22, 18)
AFFINE = np.array([[0, -1.6, 0.6, 10], [0, 1.2, 0.8, -20], [3, 0, 0, 30], [0, 0, 0, 1]])
# Forking a process that has done the imports saves seconds at each start and each training.
PROCESS_CONTEXT = multiprocessing.get_context("forkserver")
PROCESS_CONTEXT.set_forkserver_preload(
    [
        "monailabel_app.application",
        "neuroseg.cli.main",
        "neuroseg.server.services.retraining.job",
        "neuroseg.methods.neurofibroma.training",
        "servers",
    ]
)


def write_small_case(directory, prefix="", seed=0):
    for index, name in enumerate(("t1", "t1c", "t2", "flair")):
        array = np.random.default_rng([seed, index]).integers(1, 900, SHAPE).astype(np.int16)
        save_nifti(directory / f"{prefix}{name}.nii.gz", array, AFFINE)
    return directory


def create_label(seed=0, values=(1, 2, 3)):
    """Return a label array that is different for each `seed`."""
    array = np.zeros(SHAPE, np.uint8)
    array[4:10, 5:12, 6:11] = np.random.default_rng(seed).choice(values, (6, 7, 5))
    return array


def encode_nifti_array(array, affine=AFFINE):
    return gzip.compress(nib.Nifti1Image(array, affine).to_bytes(), 1, mtime=0)


def decode_nifti_response(response):
    assert response.status_code == 200, response.text
    return np.asarray(nib.Nifti1Image.from_bytes(gzip.decompress(response.content)).dataobj)


def wait_until(condition, timeout=90, interval=0.01):
    """Poll `condition` until its result is true, and return that result."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(interval)
    return result


def _run_server(arguments, log_path, temporary_directory, home_directory):
    for file_descriptor in 1, 2:
        os.dup2(os.open(log_path, os.O_WRONLY | os.O_APPEND), file_descriptor)
    os.environ["NEUROSEG_HOME"] = home_directory
    if IN_SLICER:
        os.environ["TMPDIR"] = temporary_directory
        os.execv(LIBRARY_PYTHON, [LIBRARY_PYTHON, "-m", "neuroseg", *arguments])
    from neuroseg.cli.main import main

    sys.argv = ["neuroseg", *arguments]
    tempfile.tempdir = temporary_directory
    main()


class Server:
    """A `neuroseg serve` process on a free loopback port, with an HTTP client for it."""

    def __init__(self, home_directory, studies, *options):
        self.home = Path(tempfile.mkdtemp(dir=home_directory))
        self.log_path = self.home / "log"
        self.temporary_directory = self.home / "tmp"
        self.log_path.touch()
        self.temporary_directory.mkdir()
        arguments = ["serve", "--studies", studies, "--port", "0", "--device", "cpu", *options]
        self.process = PROCESS_CONTEXT.Process(
            target=_run_server,
            args=(
                list(map(str, arguments)),
                self.log_path,
                str(self.temporary_directory),
                os.environ.get("NEUROSEG_HOME", str(self.home)),
            ),
        )
        self.process.start()
        wait_until(lambda: "Serving" in self.log_path.read_text() or not self.process.is_alive())
        address = re.search(r"(https?)://\S+:(\d+)", self.log_path.read_text())
        assert address, self.log_path.read_text()
        self.url = f"{address[1]}://127.0.0.1:{address[2]}"
        self.http = httpx.Client(base_url=self.url, timeout=90, trust_env=False, verify=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    def kill(self):
        self.process.kill()
        self.process.join()

    def create_monailabel_client(self, name="client"):
        from monailabel.client import MONAILabelClient

        return MONAILabelClient(self.url, str(self.home), name)

    def save_monailabel_label(self, case, content, name="label.nii.gz", tag="", label_info=None):
        params = json.dumps({"label_info": label_info or []})
        return self.http.put(
            "/datastore/label",
            params={"image": case, "tag": tag},
            data={"params": params},
            files={"label": (name, content)},
        )

    def save_label(
        self,
        case,
        array,
        base,
        status="submitted",
        scheme="glioma",
        fields=None,
        affine=AFFINE,
        **request_options,
    ):
        return self.http.post(
            f"/api/v1/cases/{case}/labels",
            data={"scheme": scheme, "base": base, "status": status, **(fields or {})},
            files={"file": ("label.nii.gz", encode_nifti_array(array, affine))},
            **request_options,
        )

    def review_label(self, case, number, verdict, **request_options):
        path = f"/api/v1/cases/{case}/labels/{number}/review"
        return self.http.post(path, json={"verdict": verdict}, **request_options)

    def get_json(self, path, **params):
        response = self.http.get(path, params=params)
        assert response.status_code == 200, response.text
        return response.json()

    def list_case_ids(self):
        return sorted(self.get_json("/datastore/", output="all")["objects"])

    def get_label_history(self, case):
        return self.get_json(f"/api/v1/cases/{case}/labels")

    def get_label_state(self, case, scheme="glioma"):
        return self.get_json(f"/api/v1/cases/{case}")["labels"][scheme]

    def get_label_version(self, case, number):
        return decode_nifti_response(self.http.get(f"/api/v1/cases/{case}/labels/{number}"))

    def get_final_label(self, case):
        return decode_nifti_response(
            self.http.get("/datastore/label", params={"label": case, "tag": "final"})
        )
