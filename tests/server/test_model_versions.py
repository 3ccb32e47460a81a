"""The server's model versions, tested with manifests and without training."""

import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from neuroseg.active_learning.promotion_check import ValidationResult
from neuroseg.core.errors import ConflictError, NeuroSegError, NotFoundError
from neuroseg.models.directory import write_manifest
from neuroseg.models.registry import find_live_model
from neuroseg.server.services.inference.active_models import ActiveModels
from neuroseg.server.services.retraining.job_spec import RetrainingRequest
from neuroseg.server.store.database import Database
from neuroseg.server.store.training_runs import TrainingRunStore


def load_manifest(directory):
    if directory.manifest.version == "damaged":
        raise NeuroSegError("The weights are damaged.")
    return SimpleNamespace(manifest=directory.manifest, engines={})


@pytest.fixture
def base_directory(isolated_home):
    return find_live_model("glioma")


@pytest.fixture
def open_models(base_directory, tmp_path):
    """Return a function that opens a workspace with four trained versions."""
    with closing(Database(tmp_path / "workspace")) as database:

        def open_models(base_model=base_directory):
            return ActiveModels(database, tmp_path / "versions", [base_model], load_manifest)

        storage = open_models().storage
        run_store = TrainingRunStore(database, RetrainingRequest)
        options = {"baseline_model_id": None, "round_number": None, "author": "kim"}
        for version in "a", "b", "damaged", "phantom":
            with run_store.insert_run(
                "glioma", RetrainingRequest(model="glioma"), {}, **options
            ) as number:
                directory = storage.get_directory(number)
            directory.mkdir(parents=True)
            trained_on = "phantoms" if version == "phantom" else "scans"
            write_manifest(
                directory, base_directory.manifest, version=version, trained_on=trained_on
            )
            storage.insert_trained_version(number, ValidationResult(outcome="undecided", reason=""))
        yield open_models


def get_active_version(models):
    (version,) = (entry.version for entry in models.list_versions("glioma") if entry.live)
    return version


def test_promotions_are_stored_and_undone_in_reverse_order(open_models, base_directory):
    for version in "a", "b", "b":
        open_models().promote("glioma", version, "kim")
    models = open_models()
    assert get_active_version(models) == "b"
    for expected in "a", base_directory.manifest.version:
        models.roll_back("glioma", "kim")
        assert get_active_version(models) == get_active_version(open_models()) == expected
    with pytest.raises(ConflictError, match="'glioma' has no promotion to undo"):
        models.roll_back("glioma", "kim")


@pytest.mark.parametrize(
    ("name", "version", "error_type", "message"),
    [
        ("glioma", "phantom", ConflictError, "cannot replace a model for real scans"),
        ("glioma", "damaged", NeuroSegError, "weights are damaged"),
        ("glioma", "c", NotFoundError, "has no version 'c' on this server"),
        ("other", "a", NotFoundError, "no model 'other'"),
    ],
)
def test_rejected_promotion_leaves_active_version_unchanged(
    open_models, base_directory, name, version, error_type, message
):
    with pytest.raises(error_type, match=message):
        open_models().promote(name, version, "kim")
    assert get_active_version(open_models()) == base_directory.manifest.version


def test_promoted_base_version_tracks_startup_model(open_models, base_directory, tmp_path):
    for version in "a", base_directory.manifest.version:
        open_models().promote("glioma", version, "kim")
    models = open_models(
        write_manifest(tmp_path, base_directory.manifest, version="next", trained_on="phantoms")
    )
    assert get_active_version(models) == "next"
    models.promote("glioma", "phantom", "kim")
    assert get_active_version(models) == "phantom"


def test_deleted_active_version_is_unavailable_and_can_be_rolled_back(open_models, base_directory):
    open_models().promote("glioma", "a", "kim")
    shutil.rmtree(open_models().find_version("glioma@a").path)
    models = open_models()
    assert models.by_name == {}
    models.roll_back("glioma", "kim")
    assert get_active_version(models) == base_directory.manifest.version
