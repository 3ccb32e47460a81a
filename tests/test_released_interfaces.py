"""Everything that the last release offered to programs remains, under the same names."""

import json
from pathlib import Path
from pkgutil import resolve_name

import numpy as np
import pytest

import neuroseg
import user_files
from neuroseg.methods.method_table import METHODS
from neuroseg.models.registry import find_model
from released_interfaces import list_commands, list_result_files, list_routes

RELEASED = json.loads(
    Path(__file__).with_name("fixtures").joinpath("released-interfaces.json").read_bytes()
)


def find_missing(name, current_entries):
    return sorted(set(RELEASED[name]) - set(current_entries))


def test_commands_and_flags_remain():
    assert find_missing("commands", list_commands()) == []


def test_routes_and_fields_remain(server):
    assert find_missing("routes", list_routes(server.get_json("/openapi.json"))) == []


@pytest.mark.parametrize("model_id", RELEASED["fingerprints"])
def test_a_bundled_model_keeps_its_fingerprint(model_id):
    assert find_model(model_id).fingerprint == RELEASED["fingerprints"][model_id]


@pytest.mark.parametrize("method_name", RELEASED["settings"])
def test_settings_are_read_and_stored_under_their_keys(method_name):
    expected = RELEASED["settings"][method_name]
    method_class = resolve_name(f"neuroseg.methods.{METHODS[method_name].training}")
    assert set(expected["presets"]) <= method_class.presets.keys()
    for settings in {"epochs": 1}, expected["training"]:
        method = method_class(settings)
        assert method.config.model_dump(mode="json") == expected["training"]
        assert method.model_settings == expected["model"]


def test_result_files_keep_their_names_keys_and_columns(phantom_directory, tmp_path):
    user_files.run_neuroseg("segment", phantom_directory, "-o", tmp_path)
    user_files.run_neuroseg(
        "evaluate", tmp_path / "phantom", phantom_directory, "-o", tmp_path / "scores"
    )
    assert find_missing("result", list_result_files(tmp_path / "phantom")) == []
    assert find_missing("scores", list_result_files(tmp_path / "scores")) == []


# A string, so that no refactoring tool renames anything in it.
DOCUMENTED_PYTHON = """
model = neuroseg.load_model("glioma", device="cpu")
files = {name: directory / f"{name}.nii.gz" for name in ("t1", "t1c", "t2", "flair")}
study = neuroseg.read_study(**files, anatomy=None)
prediction = model.predict(study, skip_checks=["swap"])
candidates = model.candidates(prediction, 0.25)
values = {
    "mask": prediction.segmentation.array,
    "affine": prediction.segmentation.geometry.affine,
    "confidence": prediction.confidence("ET").array,
    "volumes": prediction.volumes_ml(),
    "lists": [prediction.warnings, prediction.slices, prediction.candidates],
    "grad_cam": prediction.grad_cam,
    "judge": model.judge(study),
    "decided": candidates.decided([1], accepted=True).labels(),
}
"""


def test_documented_python_names_remain(phantom, phantom_directory):
    namespace = {"neuroseg": neuroseg, "directory": phantom_directory}
    exec(DOCUMENTED_PYTHON, namespace)
    values = namespace["values"]
    assert values["mask"].shape == values["confidence"].shape == values["decided"].shape
    assert np.array_equal(values["affine"], phantom.labels.volume.geometry.affine)
    assert values["volumes"]["WT"] == pytest.approx(
        np.count_nonzero(values["mask"]) / 1000, abs=0.01
    )
    assert values["judge"] is None
    with pytest.raises(neuroseg.NeuroSegError):
        neuroseg.read_study(phantom_directory / "missing")
