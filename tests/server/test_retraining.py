"""Rounds, retraining and the promotion check, through HTTP against running servers."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest

from blobs import TOY_GEOMETRY, TOY_SETTINGS, create_toy_phantom, find_seeds, save_toy_cases
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.io.label_writer import encode_label_map
from neuroseg.io.nifti import encode_nifti
from neuroseg.server.store.database import Database
from servers import decode_nifti_response, encode_nifti_array, wait_until

TRAINING_SEEDS = find_seeds(False, 6)
HOLDOUT_SEEDS = find_seeds(True, 5)
TEST_SEEDS = 700, 701, 702


def post_json(server, path, expected_status=(200, 201, 202), **content):
    response = server.http.post(f"/api/v1/{path}", json=content)
    assert response.status_code in np.atleast_1d(expected_status), response.text
    return response.json()


def lease_case(server, strategy="random", client_id="me"):
    response = server.http.post(
        f"/activelearning/{strategy}", json={"client_id": client_id, "model": "blobs"}
    )
    assert response.status_code == 200, response.text
    return response.json()


def run_inference(server, case_id):
    return decode_nifti_response(
        server.http.post("/infer/blobs", params={"image": case_id, "output": "image"})
    )


def get_reference_label(case_id, decoy_count=0):
    return create_toy_phantom(int(case_id.removeprefix("blob")), decoy_count).labels.volume.array


def post_label(server, case_id, array, status="approved", scheme="whole-tumour", **review_metadata):
    files = {
        "file": ("l.nii.gz", encode_nifti_array(array, TOY_GEOMETRY.affine)),
        "effort": json.dumps(review_metadata).encode(),
    }
    head = server.get_json(f"/api/v1/cases/{case_id}")["labels"].get(scheme, {"head": 0})["head"]
    fields = {"scheme": scheme, "base": head, "status": status}
    response = server.http.post(f"/api/v1/cases/{case_id}/labels", data=fields, files=files)
    assert response.status_code == 201, response.text


def create_training_request(steps_per_epoch, epochs=1, **request):
    return {
        "model": "blobs",
        "epochs": epochs,
        "settings": TOY_SETTINGS | {"steps_per_epoch": steps_per_epoch},
    } | request


def wait_for_run(server, number):
    def get_finished_run():
        run = server.get_json(f"/api/v1/trainings/{number}")
        return None if run["state"] == "running" else run

    return wait_until(get_finished_run, timeout=240, interval=0.3)


def get_active_version(server):
    return server.get_json("/info/")["models"]["blobs"]["version"]


def compute_test_dice(server):
    """Return the active model's mean Dice on phantoms that are not in the studies directory."""

    def score_phantom(seed):
        t2 = create_toy_phantom(seed).study.reference
        scan = encode_nifti(t2.array, TOY_GEOMETRY, tags=t2.tags)
        response = server.http.post(
            "/infer/blobs?output=image", files={"file": ("t2.nii.gz", scan)}
        )
        return compute_dice(
            decode_nifti_response(response) > 0,
            create_toy_phantom(seed).labels.get_region_mask("WT"),
        )

    return np.mean(list(map(score_phantom, TEST_SEEDS)))


def list_training_processes(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def test_two_rounds_on_unlabelled_phantoms_improve_model(
    start_server, untrained_toy_model, tmp_path
):
    studies = save_toy_cases(tmp_path / "studies", TRAINING_SEEDS + HOLDOUT_SEEDS, labelled=False)
    server = start_server(studies, "--model", untrained_toy_model)
    initial_version = get_active_version(server)
    initial_dice = compute_test_dice(server)
    post_json(server, "trainings", 422, **create_training_request(1))

    def label_round(size, strategy):
        number = post_json(server, "rounds", size=size, model="blobs", strategy=strategy)["number"]
        post_json(server, "rounds", 409, size=1, model="blobs")
        round_cases = wait_until(lambda: server.get_json(f"/api/v1/rounds/{number}")["cases"])
        for round_case in round_cases:
            sample = lease_case(server)
            assert (sample["id"], sample["reason"]) == (round_case["id"], round_case["reason"])
            run_inference(server, round_case["id"])
            post_label(server, round_case["id"], get_reference_label(round_case["id"]), seconds=30)
        assert lease_case(server) == {}
        return post_json(server, f"rounds/{number}/close")

    first_round = label_round(6, "diversity")
    assert (first_round["approved"], first_round["seconds"], first_round["reviewers"]) == (
        6,
        180,
        ["(local)"],
    )
    case = first_round["cases"][0]
    missed_ml = get_reference_label(case["id"]).sum() * TOY_GEOMETRY.voxel_ml
    assert case["correction"] == {"dice": 0, "added_ml": pytest.approx(missed_ml), "removed_ml": 0}
    first_run = wait_for_run(
        server, post_json(server, "trainings", **create_training_request(12))["number"]
    )
    assert (first_run["state"], first_run["verdict"]["outcome"], first_run["round"]) == (
        "done",
        "undecided",
        1,
    ), first_run
    assert get_active_version(server) == initial_version
    post_json(server, "models/blobs/promote", version=first_run["version"])
    assert get_active_version(server) == first_run["version"]

    post_json(
        server,
        "trainings/automatic",
        every=5,
        request=create_training_request(40, 2, method="neurofibroma"),
    )
    second_round = label_round(9, "mixed")
    assert (len(second_round["cases"]), second_round["chosen_by"]) == (
        5,
        f"blobs@{first_run['version']}",
    )
    wait_until(lambda: len(server.get_json("/api/v1/trainings")) == 2)
    assert run_inference(server, case["id"]).shape == TOY_GEOMETRY.shape  # during the training run
    second_run = wait_for_run(server, 2)
    assert (second_run["author"], second_run["labels"]) == ("(automatic)", 11)
    assert (second_run["verdict"]["outcome"], second_run["verdict"]["patients"]) == ("passed", 5), (
        second_run
    )
    assert (
        get_active_version(server)
        == second_run["version"]
        == server.get_json("/api/v1/rounds/2")["version"]
    )
    assert compute_test_dice(server) > max(0.8, initial_dice + 0.5)
    assert server.http.get("/api/v1/trainings/2/curves").content.startswith(b"\x89PNG")
    manifest = json.loads((studies / ".neuroseg" / "models" / "2" / "model.json").read_text())
    assert manifest["training"]["cases"] == len(TRAINING_SEEDS)

    server.kill()
    server = start_server(studies, "--model", untrained_toy_model)
    assert get_active_version(server) == second_run["version"]
    assert server.get_json("/api/v1/rounds/1")["cases"] == first_round["cases"]
    for expected in first_run["version"], initial_version:
        post_json(server, "models/blobs/rollback")
        assert get_active_version(server) == expected
    post_json(server, "models/blobs/rollback", 409)
    assert compute_test_dice(server) == initial_dice
    assert len(server.get_json("/api/v1/trainings")) == 2


def test_model_trained_on_shuffled_labels_fails_promotion_check(
    start_server, trained_toy_model, tmp_path
):
    studies = save_toy_cases(tmp_path / "studies", HOLDOUT_SEEDS)
    extra_seeds = find_seeds(False, 5, start=100)
    draft_seed, submitted_seed, predicted_seed, other_scheme_seed, unedited_seed = extra_seeds
    save_toy_cases(studies, TRAINING_SEEDS + extra_seeds, labelled=False)
    server = start_server(studies, "--model", trained_toy_model)
    initial_version = get_active_version(server)
    error_message = post_json(server, "trainings", 422, **create_training_request(60))["detail"]
    assert (
        f"whole-tumour labels, and {len(HOLDOUT_SEEDS)} cases have one, all of them in the hold-out"
        in error_message
    )
    for seed, shuffled_seed in zip(TRAINING_SEEDS, np.roll(TRAINING_SEEDS, 1), strict=True):
        post_label(server, f"blob{seed}", get_reference_label(f"blob{shuffled_seed}"))
    post_label(server, f"blob{draft_seed}", get_reference_label("blob1"), "draft")
    post_label(server, f"blob{submitted_seed}", get_reference_label("blob1"), "submitted")
    post_label(server, f"blob{other_scheme_seed}", get_reference_label("blob1"), scheme="glioma")
    run_inference(server, f"blob{predicted_seed}")
    run_inference(server, f"blob{unedited_seed}")
    assert server.review_label(f"blob{unedited_seed}", 1, "approved").is_success
    run = wait_for_run(
        server, post_json(server, "trainings", **create_training_request(60))["number"]
    )
    assert run["verdict"]["outcome"] == "failed", run
    assert run["verdict"]["scores"]["WT"] < run["verdict"]["live_scores"]["WT"]
    assert f"{len(TRAINING_SEEDS) + 1} cases to train on" in " ".join(run["messages"])
    assert get_active_version(server) == initial_version
    versions = server.get_json("/api/v1/models/blobs/versions")
    assert [version["live"] for version in versions] == [True, False]


def test_kills_leave_active_model_working_and_no_orphan_process(
    start_server, untrained_toy_model, tmp_path
):
    studies = save_toy_cases(tmp_path / "studies", TRAINING_SEEDS + HOLDOUT_SEEDS)
    server = start_server(studies, "--model", untrained_toy_model)
    initial_version = get_active_version(server)
    case_id = f"blob{TRAINING_SEEDS[0]}"
    client = server.create_monailabel_client()
    client.train_start("blobs", {"minutes": 60})
    assert client.train_status(check_if_running=True)
    assert server.http.post("/train/blobs").status_code == 409
    (cancelled_process,) = wait_until(lambda: list_training_processes(server))
    assert client.train_stop()["status"] == "STOPPED"
    assert not cancelled_process.is_running()
    assert not client.train_status(check_if_running=True)

    number = post_json(
        server, "trainings", **create_training_request(10, 12, method="neurofibroma")
    )["number"]
    (killed_process,) = wait_until(lambda: list_training_processes(server))
    killed_process.kill()  # the server restarts it
    wait_until(lambda: server.get_json(f"/api/v1/trainings/{number}")["curves"], interval=0.1)
    (child_process,) = list_training_processes(server)
    server.kill()
    wait_until(
        lambda: not child_process.is_running() or child_process.status() == psutil.STATUS_ZOMBIE, 5
    )
    server = start_server(studies, "--model", untrained_toy_model)
    assert get_active_version(server) == initial_version
    assert run_inference(server, case_id).shape == TOY_GEOMETRY.shape
    run = wait_for_run(server, number)
    assert "resuming at step" in " ".join(run["messages"])
    assert (run["verdict"]["outcome"], len(run["curves"][0])) == ("passed", 12), run
    assert not list_training_processes(server)

    # Simulate a kill between the steps of a promotion. The run's final state is written last.
    undo_statements = ["UPDATE trainings SET state = 'running' WHERE number = 2"]
    for undo_statement in "SELECT 1", "DELETE FROM promotions", "DELETE FROM model_versions":
        server.kill()
        database = Database(studies / ".neuroseg")
        undo_statements.append(undo_statement)
        for sql in undo_statements:
            database.query(sql)
        database.close()
        server = start_server(studies, "--model", untrained_toy_model)
        assert wait_for_run(server, number)["state"] == "done"
        assert get_active_version(server) == run["version"]
    with ThreadPoolExecutor(1) as pool:  # Kill the server during real promotions.

        def toggle_active_version():
            while True:
                rollbacks.append(post_json(server, "models/blobs/rollback"))
                post_json(server, "models/blobs/promote", version=run["version"])

        rollbacks = []
        pool.submit(toggle_active_version)
        wait_until(lambda: len(rollbacks) > 3)
        server.kill()
    server = start_server(studies, "--model", untrained_toy_model)
    assert get_active_version(server) in (initial_version, run["version"])
    assert run_inference(server, case_id).shape == TOY_GEOMETRY.shape

    post_json(server, "models/blobs/promote", version=run["version"])
    server.kill()
    shutil.rmtree(studies / ".neuroseg" / "models" / "2")
    server = start_server(studies, "--model", untrained_toy_model)
    assert "blobs" not in server.get_json("/info/")["models"]
    post_json(server, "models/blobs/rollback")
    assert get_active_version(server) == initial_version


def test_review_decisions_train_candidate_classifier(start_server, trained_toy_model, tmp_path):
    studies = save_toy_cases(tmp_path / "studies", HOLDOUT_SEEDS, decoy_count=2)
    save_toy_cases(studies, TRAINING_SEEDS, labelled=False, decoy_count=2)
    server = start_server(studies, "--model", trained_toy_model)
    for case_id in (f"blob{seed}" for seed in TRAINING_SEEDS):
        response = server.http.post("/infer/blobs", params={"image": case_id, "output": "json"})
        key = response.json()["key"]
        candidates = server.get_json(f"/api/v1/results/{key}/candidates")["candidates"]
        decisions = [
            {field: candidate[field] for field in ("id", "centroid", "volume_ml")}
            | {"accepted": candidate["id"] == 1, "by": "reviewer"}
            for candidate in candidates
        ]
        label_array = get_reference_label(case_id)
        # Label one voxel of each rejected candidate, so that only its decision marks it as false.
        for decision in decisions[1:]:
            label_array[tuple(np.divide(decision["centroid"], 3).round().astype(int))] = 1
        post_label(server, case_id, label_array, threshold=0.5, decisions=decisions)
    run = wait_for_run(
        server, post_json(server, "trainings", model="blobs", parts="classifier")["number"]
    )
    assert run["state"] == "done", run
    assert run["verdict"]["scores"]["WT"] > run["verdict"]["live_scores"]["WT"] + 0.02
    (model_description,) = (
        entry for entry in server.get_json("/api/v1/models") if entry["name"] == "blobs"
    )
    assert (model_description["version"], model_description["has_classifier"]) == (
        run["version"],
        True,
    )


def test_saves_during_scoring_are_stored_and_scores_are_per_model_version(
    start_server, trained_toy_model, untrained_toy_model, tmp_path
):
    studies = save_toy_cases(tmp_path / "studies", range(40), labelled=False)
    (studies / "blob39" / "t2.nii.gz").write_bytes(b"damaged")
    server = start_server(studies, "--model", trained_toy_model)
    assert server.http.post("/scoring/blobs").is_success
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(
                lambda seed: post_label(server, f"blob{seed}", get_reference_label(f"blob{seed}")),
                range(20),
            )
        )

    def get_finished_status():
        status = server.http.get("/scoring/").json()
        return status if status.get("status") == "DONE" else None

    assert [wait_until(get_finished_status)[key] for key in ("scored", "refused", "total")] == [
        40,
        1,
        40,
    ]
    for seed in range(20):
        assert np.array_equal(
            server.get_final_label(f"blob{seed}"), get_reference_label(f"blob{seed}")
        )

    def get_worklist():
        page = server.get_json(
            "/api/v1/cases", status="next", strategy="uncertainty", model="blobs"
        )
        return page["cases"]

    wait_until(lambda: len(get_worklist()) == 20)
    *ranked_cases, damaged_case = get_worklist()
    assert all("looks agree at Dice" in case["reason"] for case in ranked_cases)
    assert damaged_case["id"] == "blob39"
    with ThreadPoolExecutor(8) as pool:
        leased_ids = list(
            pool.map(lambda index: lease_case(server, "uncertainty", str(index))["id"], range(8))
        )
    assert sorted(leased_ids) == sorted(case["id"] for case in ranked_cases[:8])

    server.kill()
    server = start_server(studies, "--model", untrained_toy_model)
    assert (
        lease_case(server, client_id="new")["id"] not in leased_ids
    )  # leases persist across restarts
    assert server.http.post("/scoring/blobs").is_success
    wait_until(get_finished_status)
    assert all("finds nothing" in case["reason"] for case in get_worklist()[:-1])


def test_skipped_case_is_reassigned_and_predictions_are_prefetched(
    start_server, trained_toy_model, tmp_path
):
    studies = save_toy_cases(tmp_path / "studies", range(3), labelled=False)
    server = start_server(studies, "--model", trained_toy_model)
    first_id = lease_case(server)["id"]
    wait_until(lambda: len(list((studies / ".neuroseg" / "cache").glob("[!.]*"))) == 2)
    assert server.get_label_history(first_id) == []
    assert server.http.post(f"/api/v1/cases/{first_id}/skip", json={"client_id": "me"}).is_success
    second_id = lease_case(server)["id"]
    response = server.http.post("/infer/blobs", params={"image": second_id, "output": "json"})
    assert response.json()["cached"]
    assert first_id not in {second_id, lease_case(server)["id"], lease_case(server)["id"]}
    assert lease_case(server, client_id="you")["id"] == first_id


def test_training_request_with_path_or_invalid_setting_is_rejected(
    start_server, trained_toy_model, tmp_path
):
    server = start_server(
        save_toy_cases(tmp_path / "studies", TRAINING_SEEDS), "--model", trained_toy_model
    )
    model_path = str(trained_toy_model)
    fusion_request = {"model": "new", "method": "fusion"}
    for request in (
        {"model": model_path},
        {"model": "../blobs"},
        {"model": "blobs", "start_from": model_path},
        {"model": "blobs", "data": model_path},
        {"model": "blobs", "preset": model_path},
        {"model": "blobs", "method": "os:system"},
        {"model": "blobs", "settings": {"out": model_path}},
        {"model": "blobs", "settings": {"learning_rate": -1}},
        {"model": "blobs", "method": "cmyd", "settings": {"scheme": "glioma"}},
        fusion_request | {"settings": {"scheme": "whole-tumour", "weights": model_path}},
        fusion_request,
    ):
        post_json(server, "trainings", 422, **request)
        post_json(server, "trainings/automatic", 422, every=1, request=request)
    post_json(server, "models/blobs/promote", 404, version=model_path)
    assert server.http.post("/train/", json={"blobs": {"dataset": model_path}}).status_code == 422
    assert server.get_json("/api/v1/trainings") == []
    monailabel_params = {
        "dataset": model_path,
        "model_dir": model_path,
        "start_from": model_path,
        "max_epochs": 3,
    }
    assert server.http.post("/train/blobs", json=monailabel_params).is_success
    assert model_path not in server.http.delete("/api/v1/trainings/1").text


def test_approve_saves_option_approves_monailabel_save_without_accounts(start_server, tmp_path):
    server = start_server(
        save_toy_cases(tmp_path / "studies", [1], labelled=False), "--approve-saves"
    )
    response = server.save_monailabel_label("blob1", encode_label_map(create_toy_phantom(1).labels))
    assert (
        response.json()["status"]
        == server.get_label_state("blob1", "whole-tumour")["status"]
        == "approved"
    )
