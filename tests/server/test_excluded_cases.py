"""The approved labels that training and the promotion check use, and the reported exclusions."""

import shutil
from dataclasses import replace

import pytest

from blobs import TOY_SETTINGS, create_toy_phantom, find_seeds, save_toy_cases
from neuroseg.active_learning.promotion_check import run_promotion_check
from neuroseg.core.errors import NeuroSegError
from neuroseg.methods.training_request import TrainingRequest, configure_method
from neuroseg.preprocessing.checks import QualityCheckError
from neuroseg.server.label_versions import Status
from neuroseg.server.services.cases.studies_directory import StudiesSettings
from neuroseg.server.services.retraining.training_cases import list_training_cases, verify_labels
from neuroseg.server.services.review.label_service import LabelService
from neuroseg.server.services.workspace import Workspace
from neuroseg.training.dataset import prepare_training_data, read_labelled_study
from servers import wait_until


def test_training_run_lists_stale_missing_and_duplicate_cases(
    start_server, untrained_toy_model, tmp_path
):
    case_seeds = find_seeds(False, 3)
    unchanged_seed, replaced_seed, removed_seed = case_seeds
    studies = save_toy_cases(tmp_path / "studies", case_seeds)
    for name, seed in zip(("007_pre", "007_post"), find_seeds(False, 2, start=50), strict=True):
        create_toy_phantom(seed).save(studies / name)
    duplicate_id = f"blob{find_seeds(False, 1, start=900)[0]}"
    shutil.copytree(studies / f"blob{unchanged_seed}", studies / duplicate_id)
    server = start_server(studies, "--model", untrained_toy_model)
    create_toy_phantom(99).save(studies / f"blob{replaced_seed}", tmp_path / "unused.nii.gz")
    shutil.rmtree(studies / f"blob{removed_seed}")
    request = {"model": "blobs", "epochs": 1, "settings": TOY_SETTINGS | {"steps_per_epoch": 1}}
    started_run = server.http.post("/api/v1/trainings", json=request).json()
    assert "007_pre" in started_run["warnings"][0]  # before any split is made
    wait_until(lambda: server.get_json("/api/v1/trainings/1")["ended"], interval=0.3)
    run = server.get_json("/api/v1/trainings/1")
    reasons = {row["case"]: row["reason"] for row in run["excluded_cases"]}
    assert (run["state"], run["labels"], len(reasons)) == ("done", 4, 3), run
    assert "drawn on other scans" in reasons[f"blob{replaced_seed}"]
    assert "no longer in the studies" in reasons[f"blob{removed_seed}"]
    assert "the same scan as" in reasons[duplicate_id]


def test_scans_modified_during_training_are_rejected(tmp_path):
    studies = save_toy_cases(tmp_path / "studies", [1])
    workspace = Workspace(StudiesSettings(studies), tmp_path / "workspace")
    workspace.synchronise()
    digests, _ = verify_labels(workspace, {"blob1": 1})
    (case,) = list_training_cases(workspace, {"blob1": 1})
    workspace.close()
    case = replace(case, labelled_digest=digests["blob1"])
    assert read_labelled_study(case)[1].get_region_mask("WT").any()
    create_toy_phantom(2).save(studies / "blob1")
    with pytest.raises(NeuroSegError, match="scans have changed"):
        read_labelled_study(case)


def test_overruled_check_applies_only_to_inspected_scans(model, phantom, tmp_path):
    directory = tmp_path / "studies" / "a"
    phantom.save(directory, tmp_path / "truth.nii.gz")
    temporary_path = tmp_path / "t1.nii.gz"
    (directory / "t1.nii.gz").rename(temporary_path)
    (directory / "t1c.nii.gz").rename(directory / "t1.nii.gz")
    temporary_path.rename(directory / "t1c.nii.gz")

    def open_workspace():
        return Workspace(StudiesSettings(directory.parent), tmp_path / "workspace")

    def predict_case(skip_checks, may_overrule):
        service = LabelService(workspace)
        return service.predict("a", model, skip_checks, "me", print, may_overrule=may_overrule)

    workspace = open_workspace()
    predict_case(["swap"], may_overrule=False)  # as a reader
    with pytest.raises(QualityCheckError):
        predict_case([], may_overrule=True)
    predict_case(["swap"], may_overrule=True)
    workspace.close()

    workspace = open_workspace()
    assert "was overruled" in predict_case([], may_overrule=False)["warnings"][0]
    _, target = workspace.verify_case("a")
    lineage = LabelService(workspace).trace_lineage(target, "glioma")
    version = workspace.history.save_label(
        target, phantom.labels, Status.APPROVED, "me", base=0, lineage=lineage
    )
    assert "was overruled" in version.warnings[0]
    (case,) = list_training_cases(workspace, {"a": version.number})
    method = configure_method(TrainingRequest("cmyd", [case], tmp_path / "model"), [case], "cpu")
    assert len(prepare_training_data([case], tmp_path / "cache", method, "glioma").cases) == 1

    exclusions = []
    assert run_promotion_check(model, None, [case], exclusions.append).patients == 1
    checked_case = replace(case, skipped_checks=())
    assert run_promotion_check(model, None, [checked_case], exclusions.append).patients == 0
    assert ["look swapped" in exclusion.reason for exclusion in exclusions] == [True]

    (directory / "t2.nii.gz").unlink()
    workspace.verify_case("a")
    assert workspace.get_skipped_checks("a") == []
    workspace.close()
