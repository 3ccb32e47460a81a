"""The server without MONAI Label, and the MONAI Label app over the same services."""

import subprocess
import sys
from pathlib import Path

import httpx
import nibabel as nib
import numpy as np
import pytest
from fastapi.testclient import TestClient
from monailabel.config import settings as launcher_settings
from monailabel.interfaces.utils.app import app_instance

import monailabel_app
from monailabel_app.application import create_application
from neuroseg.core.errors import NeuroSegError, NotFoundError
from servers import create_label, encode_nifti_array, wait_until

WITHOUT_EXTRAS_SCRIPT = """
import sys
sys.modules.update(dict.fromkeys(["monailabel", "pydicom_seg", "pydantic_settings", "monai"]))
from neuroseg.cli.main import main
main()
"""


def test_serve_runs_without_monailabel(studies, tmp_path):
    log_path = tmp_path / "server.log"
    command = [sys.executable, "-c", WITHOUT_EXTRAS_SCRIPT, "serve", "--studies", studies]
    command += ["--port", "0", "--device", "cpu"]
    with log_path.open("w") as output, subprocess.Popen(command, stdout=output) as process:
        try:
            wait_until(lambda: "http://" in log_path.read_text() or process.poll() is not None)
            assert process.poll() is None
            with httpx.Client(base_url=log_path.read_text().split()[-1], trust_env=False) as client:
                files = {"label": ("label.nii.gz", encode_nifti_array(create_label()))}
                assert client.put("/datastore/label?image=a", files=files).is_success
                assert client.post("/activelearning/random").json()["id"] == "b"
                info = client.get("/info/").json()
        finally:
            process.kill()
    assert info["models"]["glioma"]["type"] == "segmentation"
    assert info["datastore"] == {"total": 2, "completed": 1, "label_tags": {"final": 1}}


@pytest.fixture
def client(studies, phantom, monkeypatch):
    """Yield a client of the web application, configured as by MONAI Label's launcher."""
    phantom.save(studies / "phantom", label_path=studies.parent / "reference.nii.gz")
    app_directory = Path(monailabel_app.__file__).parent
    monkeypatch.setattr(launcher_settings, "MONAI_LABEL_APP_DIR", str(app_directory))
    monkeypatch.setattr(launcher_settings, "MONAI_LABEL_STUDIES", str(studies))
    monkeypatch.setattr(launcher_settings, "MONAI_LABEL_APP_CONF", {"device": "cpu"})
    with TestClient(create_application(), "http://127.0.0.1", client=("127.0.0.1", 1)) as client:
        yield client


def test_app_and_routes_share_services(client, tmp_path):
    app = app_instance()
    datastore = app.datastore()
    label_path = tmp_path / "label.nii.gz"

    label_path.write_bytes(encode_nifti_array(create_label()))
    assert datastore.save_label("a", str(label_path), "final", {}) == "a"
    assert client.get("/api/v1/cases/a").json()["labels"]["glioma"]["status"] == "submitted"
    assert np.array_equal(nib.load(datastore.get_label_uri("a", "final")).dataobj, create_label())
    assert datastore.get_labeled_images() == ["a"]

    result = app.infer({"model": "glioma", "image": "phantom"})
    assert np.asarray(nib.load(result["file"]).dataobj).any()
    original = client.get("/datastore/label", params={"label": "phantom", "tag": "original"})
    assert original.content == Path(result["file"]).read_bytes()
    assert datastore.get_labeled_images("original") == ["phantom"]

    assert datastore.json() == client.get("/datastore/?output=all").json()
    assert app.info() == client.get("/info/").json()  # MONAI Label assembles app.info()

    sample = app.next_sample({"strategy": "random", "holder": "test"})
    assert client.get(f"/api/v1/cases/{sample['id']}").json()["leased"]
    app.scoring({"method": "glioma"})
    assert wait_until(lambda: client.get("/scoring/").json().get("total")) == 3
    with pytest.raises(NeuroSegError, match="nothing to train on"):
        app.train({"model": "glioma", "max_epochs": 1})
    with pytest.raises(NotFoundError, match="no strategy 'unknown'"):
        app.next_sample({"strategy": "unknown"})
