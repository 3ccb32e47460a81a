"""Label statuses, origins, warnings and leases, through running servers."""

import io
import json

import numpy as np
import pydicom
import pytest

from accounts import add_accounts, log_in
from blobs import TOY_GEOMETRY, create_toy_phantom, save_toy_cases
from dicom_files import write_study
from extension_inputs import RIGHT_HANDED_AFFINE, VOLUMES
from neuroseg.io.label_writer import encode_label_map
from servers import create_label, encode_nifti_array, wait_until


def list_ids_by_status(server, status, **params):
    return [
        case["id"] for case in server.get_json("/api/v1/cases", status=status, **params)["cases"]
    ]


@pytest.mark.parametrize("tag", ["approved", "Rejected", "prediction"])
def test_status_name_is_rejected_as_save_tag(server, tag):
    error_response = server.save_monailabel_label("a", encode_nifti_array(create_label()), tag=tag)
    assert (error_response.status_code, server.get_label_history("a")) == (422, [])
    assert "name of a status" in error_response.json()["detail"]


def test_tag_selects_only_versions_with_matching_status(server):
    def get_status_code(label_id, tag):
        return server.http.get(
            "/datastore/label", params={"label": label_id, "tag": tag}
        ).status_code

    assert (
        server.save_monailabel_label(
            "a", encode_nifti_array(create_label()), tag="original"
        ).json()["label"]
        == "a@1"
    )
    assert get_status_code("a", "original") == get_status_code("a@1", "approved") == 404
    server.review_label("a", 1, "approved")
    assert get_status_code("a", "approved") == 200
    server.review_label("a", 2, "rejected")
    assert get_status_code("a", "approved") == 404


def test_rejecting_approval_restores_previous_approval(server):
    for base in range(3):
        server.save_label("a", create_label(base + 1), base, "approved")
    for number in 3, 2:
        assert server.review_label("a", number, "rejected").is_success
        assert server.get_label_state("a")["approved"] == number - 1
        assert np.array_equal(server.get_final_label("a"), create_label(number - 1))


def test_one_rejection_revokes_repeated_approvals(server):
    server.save_label("a", create_label(1), 0, "approved")
    server.save_label("a", create_label(2), 1, "approved")
    server.review_label("a", 2, "approved")
    server.review_label("a", 3, "rejected")
    assert np.array_equal(server.get_final_label("a"), create_label(1))


@pytest.mark.parametrize("status", ["submitted", "approved"])
def test_draft_does_not_change_status_lists_or_counts(server, status):
    server.http.post("/api/v1/rounds", json={"size": 2, "strategy": "random"})
    server.save_label("a", create_label(1), 0, status)
    server.save_label("a", create_label(2), 1, "draft")
    assert list_ids_by_status(server, status) == list_ids_by_status(server, "draft") == ["a"]
    assert list_ids_by_status(server, "unlabelled") == list_ids_by_status(server, "next") == ["b"]
    assert (server.get_label_state("a")["status"], server.get_json("/api/v1/rounds/1")[status]) == (
        status,
        1,
    )


@pytest.fixture
def toy_server(start_server, untrained_toy_model, tmp_path):
    return start_server(
        save_toy_cases(tmp_path / "blobs", range(3), labelled=False), "--model", untrained_toy_model
    )


def save_toy_label(server, case_id, **fields):
    state = server.get_json(f"/api/v1/cases/{case_id}")["labels"].get("whole-tumour", {"head": 0})
    return server.http.post(
        f"/api/v1/cases/{case_id}/labels",
        data={"scheme": "whole-tumour", "base": state["head"], **fields},
        files={
            "file": (
                "l.nii.gz",
                encode_nifti_array(create_toy_phantom(0).labels.volume.array, TOY_GEOMETRY.affine),
            ),
            "effort": json.dumps({"seconds": 5, "threshold": 0.3}).encode(),
        },
    ).json()


def test_version_records_origin_and_prediction_warnings(toy_server):
    server = toy_server
    result = server.http.post("/infer/blobs?image=blob0&output=json").json()
    model_id = "{name}@{version}".format(**result["model"])
    warnings = result["warnings"]
    assert warnings  # The model's validation score is low.
    for fields, expected in [
        ({"origin": "manual"}, ("manual", None, [])),
        ({"origin": "imported"}, ("imported", None, [])),
        ({"source": 2}, ("manual", None, [])),
        ({}, ("unknown", None, warnings)),
        ({"model": model_id}, ("corrected", model_id, warnings)),
        ({"source": 1, "status": "submitted"}, ("corrected", model_id, warnings)),
    ]:
        version = save_toy_label(server, "blob0", **fields)
        assert (version["origin"], version["model"], version["warnings"]) == expected
    approval = server.review_label("blob0", version["number"], "approved").json()
    assert (approval["origin"], approval["warnings"]) == ("corrected", warnings)
    url = f"/api/v1/cases/blob0/labels/{approval['number']}"
    assert "scored only Dice" in server.http.get(f"{url}/report").text
    review_metadata = server.get_json(f"{url}/effort")
    assert (review_metadata["threshold"], review_metadata["seconds"]) == (0.3, None)


def test_monailabel_save_is_correction_only_after_inference_by_same_client(toy_server):
    server = toy_server
    server.http.post("/batch/infer/blobs?run_sync=true")
    server.http.post("/infer/blobs?image=blob1&output=json")
    for case_id in "blob0", "blob1":
        assert server.save_monailabel_label(
            case_id, encode_label_map(create_toy_phantom(0).labels)
        ).is_success
    origins = [server.get_label_history(case_id)[-1]["origin"] for case_id in ("blob0", "blob1")]
    assert origins == ["unknown", "corrected"]


def test_seg_export_records_algorithm_type(start_server, tmp_path):
    write_study(tmp_path / "studies" / "a", VOLUMES)
    server = start_server(tmp_path / "studies", "--directory-names")
    server.save_label(
        "a", create_label(1), 0, fields={"model": "glioma@3"}, affine=RIGHT_HANDED_AFFINE
    )
    server.save_label(
        "a",
        create_label(2),
        1,
        fields={"origin": "manual", "model": "glioma@3"},
        affine=RIGHT_HANDED_AFFINE,
    )
    for number, expected in (1, "SEMIAUTOMATIC"), (2, "MANUAL"):
        content = server.http.get(f"/api/v1/cases/a/labels/{number}/export?format=seg").content
        (segment, *_) = pydicom.dcmread(io.BytesIO(content)).SegmentSequence
        assert segment.SegmentAlgorithmType == expected


def test_lease_belongs_to_account_with_annotator_role(start_server, studies):
    add_accounts(studies / ".neuroseg")
    server = start_server(studies)
    reader_headers, annotator_headers = log_in(server, "reader"), log_in(server, "annotator")

    def lease_case(headers, client_id):
        return server.http.post(
            "/activelearning/random", json={"client_id": client_id}, headers=headers
        )

    assert lease_case(reader_headers, "any").status_code == 403
    assert server.http.post("/api/v1/cases/a/skip", headers=reader_headers).status_code == 403
    skipped_id = lease_case(annotator_headers, "first computer").json()["id"]
    server.http.post(
        f"/api/v1/cases/{skipped_id}/skip", json={"client_id": "x"}, headers=annotator_headers
    )
    assert skipped_id not in {
        lease_case(annotator_headers, client_id).json()["id"] for client_id in "yz"
    }
    assert lease_case(log_in(server, "reviewer"), "x").json()["id"] == skipped_id


def test_listing_worklist_has_no_side_effects(toy_server):
    server = toy_server
    server.http.post("/scoring/blobs")
    wait_until(lambda: server.http.get("/scoring/").json().get("status") == "DONE")
    assert len(list_ids_by_status(server, "next", model="glioma")) == 3
    save_toy_label(server, "blob0", status="submitted")  # triggers a new ranking
    wait_until(lambda: len(list_ids_by_status(server, "next")) == 2)
    cases = server.get_json("/api/v1/cases", status="next")["cases"]
    assert not any(case["leased"] or "not ranked" in case["reason"] for case in cases)
    assert server.get_json("/scoring/")["model"].startswith("blobs@")


def test_failed_case_is_rescored_after_repair(start_server, untrained_toy_model, tmp_path):
    studies = save_toy_cases(tmp_path / "studies", range(2), labelled=False)
    path = studies / "blob1" / "t2.nii.gz"
    content = path.read_bytes()
    path.write_bytes(content[:1000])
    server = start_server(studies, "--model", untrained_toy_model)
    server.http.post("/scoring/blobs")
    wait_until(lambda: server.http.get("/scoring/").json().get("refused") == 1)
    path.write_bytes(content)
    wait_until(lambda: server.get_json("/scoring/")["refused"] == 0, interval=0.1)


def test_unexpected_file_in_scratch_directory_does_not_prevent_startup(start_server, studies):
    (studies / ".neuroseg" / "scratch").mkdir(parents=True)
    (studies / ".neuroseg" / "scratch" / ".DS_Store").touch()
    server = start_server(studies)
    assert server.list_case_ids() == ["a", "b"]
