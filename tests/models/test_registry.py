"""Installing, promoting and rolling back models, and reading earlier model formats."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from neuroseg import NeuroSegError, load_model
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.lesions.classifier import POOLED, ClassifierModel
from neuroseg.models import registry
from neuroseg.models.directory import ModelDirectory, write_manifest
from user_files import run_neuroseg

pytestmark = pytest.mark.usefixtures("isolated_home")


@pytest.fixture
def create_variant(model, tmp_path):
    def create(**changes):
        path = shutil.copytree(model.directory.path, tmp_path / "variant", dirs_exist_ok=True)
        return write_manifest(path, model.manifest.model_copy(update=changes))

    return create


def test_promote_and_roll_back(model, create_variant):
    registry.register_model(create_variant(version="a"))
    assert registry.find_model("glioma").model_id == model.directory.model_id
    run_neuroseg("models", "promote", "glioma@a")
    model_directory = create_variant(version="b")
    run_neuroseg("models", "promote", model_directory.path)
    shutil.rmtree(model_directory.path)
    assert load_model("glioma", "cpu").manifest.version == "b"
    listed = [line[:10] for line in run_neuroseg("models", "list").stdout.splitlines()]
    assert listed[1:] == ["  glioma@a", "* glioma@b", "* glioma-n"]
    assert "glioma@a is live" in run_neuroseg("models", "rollback", "glioma").stdout
    assert registry.roll_back_model("glioma").model_id == model.directory.model_id
    assert (
        "no promotion to undo"
        in run_neuroseg("models", "rollback", "glioma", expect_success=False).stderr
    )
    registry.promote_model(registry.find_model("glioma@b"))
    registry.promote_model(model.directory)
    assert registry.find_model("glioma").model_id == model.directory.model_id


def test_registered_version_is_immutable(create_variant):
    registry.register_model(create_variant(version="a"))
    with pytest.raises(NeuroSegError, match="versions never change"):
        registry.register_model(create_variant(version="a", description="other"))


def test_the_server_offers_live_models_but_none_trained_on_phantoms(
    create_variant, start_server, studies
):
    registry.promote_model(create_variant(name="promoted"))
    registry.register_model(create_variant(name="unpromoted"))
    with pytest.raises(NeuroSegError, match="trained on phantoms"):
        registry.promote_model(create_variant(name="toy", trained_on="phantoms"))
    expected_names = ["glioma", "glioma-noncontrast", "promoted", "glioma-noncontrast-slices"]
    assert list(start_server(studies).get_json("/info/")["models"]) == expected_names


def test_directory_with_name_of_installed_model_is_ambiguous(create_variant, tmp_path, monkeypatch):
    create_variant(version="local").path.rename(tmp_path / "glioma")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(NeuroSegError, match="both an installed model and a directory"):
        registry.find_model("glioma")
    assert registry.find_model("./glioma").manifest.version == "local"


def test_a_manifest_of_the_first_release_still_describes_its_networks(model, phantom, tmp_path):
    path = shutil.copytree(model.directory.path, tmp_path / "old")
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "model-1.json", path / "model.json")
    registry.promote_model(write_manifest(path, ModelDirectory.open(path).manifest))
    legacy_model = load_model("glioma", "cpu", backend="torch")
    assert legacy_model.directory.model_id == "glioma@1"
    assert (
        compute_dice(
            legacy_model.predict(phantom.study).labels.get_region_mask("WT"),
            phantom.labels.get_region_mask("WT"),
        )
        > 0.9
    )


@pytest.mark.filterwarnings("error")
def test_classifier_in_format_1_gives_unchanged_scores(model, tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "fixtures" / "classifier-1.zip", tmp_path)
    expected = json.loads((tmp_path / "expected.json").read_text())
    for version in 1, 2:
        classifier = ClassifierModel.load(write_manifest(tmp_path, model.manifest))
        assert classifier.metadata.format_version == version
        scores = classifier.forests[POOLED].predict_probabilities(np.array(expected["rows"]))
        assert scores == pytest.approx(expected["scores"])
        classifier.save(tmp_path)
