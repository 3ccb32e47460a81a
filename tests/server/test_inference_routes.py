"""Inference jobs, batches, sessions and the result cache, through a running server."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import nibabel as nib
import numpy as np
import pytest

from servers import decode_nifti_response, wait_until
from user_files import read_voxels, run_neuroseg, save_nifti


@pytest.fixture
def studies(studies, phantom_directory):
    shutil.copytree(phantom_directory, studies / "phantom", ignore=shutil.ignore_patterns("seg*"))
    return studies


def start_job(server, **request):
    """Start a job, by default on the case "phantom", and return its URL."""
    response = server.http.post("/api/v1/jobs", json={"case": "phantom"} | request)
    assert response.status_code == 202, response.text
    return f"/api/v1/jobs/{response.json()['id']}"


def wait_for_job(server, job_url):
    wait_until(lambda: server.get_json(job_url)["state"] not in ("queued", "running"))
    return server.get_json(job_url)


def test_real_case_round_trips_through_monailabel_client(start_server, brats_directory, tmp_path):
    case_id = brats_directory.name
    case_directory = shutil.copytree(
        brats_directory, tmp_path / "real" / case_id, ignore=shutil.ignore_patterns("*seg*")
    )
    run_neuroseg("segment", case_directory, "-o", tmp_path / "out", "--device", "cpu")
    server = start_server(case_directory.parent)
    client = server.create_monailabel_client()
    assert client.info()["models"]["glioma"]["labels"] == {
        "necrotic": 1,
        "oedema": 2,
        "enhancing": 3,
    }
    assert list(client.datastore()["objects"]) == [case_id]
    sample = client.next_sample("random", {})
    assert (sample["id"], sample["name"]) == (case_id, f"{case_id}.nii.gz")
    image = server.http.get("/datastore/image", params={"image": case_id})
    assert image.content == (case_directory / f"{case_id}_t1ce.nii.gz").read_bytes()

    path, params = client.infer("glioma", case_id, {})
    mask = nib.load(path)
    expected = nib.load(tmp_path / "out" / case_id / "segmentation.nii.gz")
    assert np.array_equal(mask.dataobj, expected.dataobj)
    assert np.array_equal(mask.affine, expected.affine)
    assert params["sequences"] == ["t1", "t1c", "t2", "flair"]

    corrected = np.array(mask.dataobj)
    corrected[100:110, 100:110, 70:75] = 3
    client.save_label(case_id, str(save_nifti(tmp_path / "fixed.nii.gz", corrected, mask.affine)))
    assert np.array_equal(read_voxels(client.download_label(case_id, "final")), corrected)
    assert np.array_equal(read_voxels(client.download_label(case_id, "original")), expected.dataobj)
    assert [
        (version["status"], version["model"]) for version in server.get_label_history(case_id)
    ] == [
        (status, f"glioma@{params['model']['version']}") for status in ("prediction", "submitted")
    ]
    assert client.info()["datastore"]["completed"] == 1
    assert client.next_sample("random", {}) == {}


def test_mask_has_geometry_of_reoriented_scan(start_server, studies, phantom, model):
    orientation = np.array([[2, -1], [0, 1], [1, -1]])
    for path in (studies / "phantom").iterdir():
        nib.save(nib.load(path).as_reoriented(orientation), path)
    server = start_server(studies)
    mask = nib.load(server.create_monailabel_client().infer("glioma", "phantom", {})[0])
    assert np.allclose(mask.affine, nib.load(studies / "phantom" / "t1c.nii.gz").affine)
    expected = model.predict(phantom.study).segmentation.array
    assert np.array_equal(nib.as_closest_canonical(mask).dataobj, expected)


def test_infer_parameters_cannot_overwrite_label_or_request(
    start_server, studies, phantom_directory
):
    shutil.copy(phantom_directory / "seg.nii.gz", studies / "phantom")
    server = start_server(studies)
    overriding_params = {"save_label": True, "label_tag": "final", "image": "a", "model": "other"}
    _, params = server.create_monailabel_client().infer("glioma", "phantom", overriding_params)
    assert params["volumes_ml"]["WT"] > 10
    assert np.array_equal(
        server.get_final_label("phantom"), read_voxels(phantom_directory / "seg.nii.gz")
    )
    assert [version["status"] for version in server.get_label_history("phantom")] == [
        "approved",
        "prediction",
    ]


def test_job_reports_progress_mask_and_probability_maps(server):
    job_url = start_job(server)
    assert wait_until(lambda: server.get_json(job_url)["progress"]) < 1
    result = wait_for_job(server, job_url)["result"]
    result_url = f"/api/v1/results/{result['key']}"
    mask = decode_nifti_response(server.http.get(f"{result_url}/segmentation"))
    assert np.array_equal(mask, server.get_label_version("phantom", result["version"]))
    assert np.array_equal(
        decode_nifti_response(server.http.get(f"{result_url}/confidence")) > 0.5, mask > 0
    )
    assert np.array_equal(
        decode_nifti_response(server.http.get(f"{result_url}/confidence?region=ET")) > 0.5,
        mask == 3,
    )
    assert server.http.get(f"{result_url}/confidence?region=../x").status_code == 404


def test_results_are_cached_by_content_and_model_version(start_server, studies, model, tmp_path):
    model_directory = shutil.copytree(model.directory.path, tmp_path / "newer")
    changes = {"name": "newer", "version": "next"}
    (model_directory / "model.json").write_text(
        model.manifest.model_copy(update=changes).model_dump_json()
    )
    shutil.copytree(studies / "phantom", studies / "twin")
    server = start_server(studies, "--model", model_directory)

    def is_result_cached(**request):
        return wait_for_job(server, start_job(server, **request))["result"]["cached"]

    assert is_result_cached() is False
    assert is_result_cached() is True
    assert is_result_cached(case="twin") is True
    assert is_result_cached(model="newer") is False
    assert len(server.get_label_history("phantom")) == 2
    flair = nib.load(studies / "phantom" / "flair.nii.gz")
    save_nifti(studies / "phantom" / "flair.nii.gz", np.asarray(flair.dataobj) * 2, flair.affine)
    assert not is_result_cached()


def test_job_queue_is_bounded_non_blocking_and_cancellable(server, studies):
    for number in range(20):  # different bytes, so that none is cached
        duplicate_directory = shutil.copytree(studies / "phantom", studies / f"twin{number}")
        with (duplicate_directory / "t1.nii.gz").open("r+b") as file:
            file.write(b"\x1f\x8b\x08\x00" + bytes([number + 1]))
    assert len(server.list_case_ids()) == 23

    def post_job(index):
        return server.http.post("/api/v1/jobs", json={"case": f"twin{index}"})

    with ThreadPoolExecutor(20) as pool:
        responses = list(pool.map(post_job, range(20)))
    assert {response.status_code for response in responses} == {202, 429}
    assert server.get_json("/info/")["name"] == "NeuroSeg"
    jobs = server.get_json("/api/v1/jobs")
    assert "queued" in {job["state"] for job in jobs}
    for job in reversed(jobs):
        server.http.delete(f"/api/v1/jobs/{job['id']}")
    assert wait_for_job(server, f"/api/v1/jobs/{jobs[-1]['id']}")["state"] == "cancelled"
    assert wait_for_job(server, start_job(server))["state"] == "done"


def test_cancelled_running_job_stores_no_version(server):
    job_url = start_job(server)
    wait_until(lambda: server.get_json(job_url)["state"] == "running")
    server.http.delete(job_url)
    assert wait_for_job(server, job_url)["state"] == "cancelled"
    assert server.get_label_history("phantom") == []


def test_other_requests_are_served_during_monailabel_inference(server):
    with ThreadPoolExecutor() as pool:
        inference = pool.submit(server.http.post, "/infer/glioma?image=phantom&output=json")
        wait_until(
            lambda: any(0 < job["progress"] < 1 for job in server.get_json("/api/v1/jobs")), 20
        )
        assert inference.result().status_code == 200


def test_failed_quality_check_is_reported_and_can_be_overruled(server, studies):
    directory = studies / "phantom"
    for old_name, new_name in ("t2", "x"), ("flair", "t2"), ("x", "flair"):
        (directory / f"{old_name}.nii.gz").rename(directory / f"{new_name}.nii.gz")
    error_response = server.http.post("/infer/glioma?image=phantom")
    assert error_response.status_code == 422
    assert "look swapped" in error_response.json()["detail"]
    _, params = server.create_monailabel_client().infer(
        "glioma", "phantom", {"skip_swap_check": True}
    )
    assert "overruled" in params["warnings"][0]


def test_batch_continues_after_failed_cases_without_gpu(server):
    monailabel_defaults = {
        "device": "cuda",
        "multi_gpu": True,
        "save_label": True,
        "label_tag": "final",
    }
    assert server.http.post("/batch/infer/glioma", json=monailabel_defaults).status_code == 200
    assert server.http.post("/batch/infer/glioma").status_code == 429
    wait_until(lambda: server.get_json("/batch/infer")["status"] == "DONE")
    results = server.get_json("/batch/infer")["result"]
    assert "covers only" in results["a"]["error"]
    assert server.get_label_state("phantom")["prediction"] == results["phantom"]["version"]
    assert server.get_json("/datastore/")["label_tags"] == {"original": 1}


def test_batch_can_be_stopped(server):
    server.http.post("/batch/infer/glioma")
    server.http.delete("/batch/infer")
    wait_until(lambda: server.get_json("/batch/infer")["status"] == "STOPPED")
    assert server.get_label_history("phantom") == []


def test_sessions_are_segmented_and_then_deleted(server, studies):
    scan_paths = (studies / "phantom").glob("[tf][2l]*")
    scans = [("files", (path.name, path.read_bytes())) for path in scan_paths]
    scans.append(("files", ("T1 pre.nii.gz", (studies / "phantom" / "t1.nii.gz").read_bytes())))
    session_id = server.http.put("/session/", files=scans).json()["session_id"]
    client = server.create_monailabel_client()
    path, params = client.infer("glioma", "any", {}, session_id=session_id)
    assert params["label_names"] == {"whole tumour": 1}
    assert read_voxels(path).max() == 1
    client.remove_session(session_id)
    single_scan_session_id = client.create_session(str(studies / "a" / "t1.nii.gz"))["session_id"]
    assert client.get_session(single_scan_session_id)["sequences"] == ["t1"]
    client.remove_session(single_scan_session_id)
    expiring_session_id = server.http.put("/session/?expiry=1", files=scans).json()["session_id"]
    wait_until(lambda: server.http.get(f"/session/{expiring_session_id}").status_code == 404)
    wait_until(lambda: not any((studies / ".neuroseg" / "scratch").iterdir()))
    assert server.list_case_ids() == ["a", "b", "phantom"]
