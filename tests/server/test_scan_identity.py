"""A label is used only with the scans on which it was drawn."""

import csv
import gzip
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import nibabel as nib
import numpy as np
import pydicom
import pytest
import SimpleITK

from dicom_files import OBLIQUE_AFFINE, create_noise_volume, write_study
from extension_inputs import RIGHT_HANDED_AFFINE, VOLUMES
from neuroseg.server.services.cases.studies_directory import StudiesSettings
from neuroseg.server.services.review.dataset_export import write_dataset
from servers import (
    AFFINE,
    SHAPE,
    create_label,
    decode_nifti_response,
    encode_nifti_array,
    write_small_case,
)
from user_files import read_voxels, save_nifti

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def studies(tmp_path):
    for seed in (7, 8):
        write_small_case(tmp_path / "studies" / f"00{seed}", seed=seed)
    return tmp_path / "studies"


@pytest.fixture
def labelled_server(server):
    for seed in (7, 8):
        assert server.save_label(f"00{seed}", create_label(seed), 0, "approved").is_success
    return server


def create_t1c(seed):
    return np.random.default_rng([seed, 1]).integers(1, 900, SHAPE).astype(np.int16)


def swap_paths(first, second):
    temporary_path = first.with_name("temporary")
    first.rename(temporary_path)
    second.rename(first)
    temporary_path.rename(second)


def download_t1c(server, case_id):
    return decode_nifti_response(server.http.get(f"/api/v1/cases/{case_id}/sequences/t1c"))


def export_dataset(studies, name="dataset"):
    directory = studies.with_name(name)
    return directory, write_dataset(
        StudiesSettings(studies), studies / ".neuroseg", None, directory
    )


def list_ids_by_status(server, status):
    return [case["id"] for case in server.get_json("/api/v1/cases", status=status)["cases"]]


def assert_stale(server, case_id, number=1):
    state = server.get_label_state(case_id)
    assert (state["stale"], state["approved"], state["head"]) == (number, None, 0)
    assert case_id in list_ids_by_status(server, "stale")
    assert case_id not in list_ids_by_status(server, "approved")
    assert case_id not in {row["image"] for row in server.get_json("/datastore/", output="train")}
    for params, status_code in [
        ({"label": case_id}, 404),
        ({"label": case_id, "tag": "approved"}, 404),
        ({"label": f"{case_id}@{number}"}, 409),
    ]:
        assert server.http.get("/datastore/label", params=params).status_code == status_code
    url = f"/api/v1/cases/{case_id}/labels/{number}"
    assert server.http.get(f"{url}/report").status_code == 409
    assert server.http.get(f"{url}/export?format=nrrd").status_code == 409
    assert server.http.post(f"{url}/restore", json={"base": 0}).status_code == 409
    assert server.review_label(case_id, number, "approved").status_code == 409


@pytest.mark.parametrize("is_running", [True, False])
def test_labels_follow_swapped_directories(labelled_server, start_server, studies, is_running):
    server = labelled_server
    if not is_running:
        server.kill()
    swap_paths(studies / "007", studies / "008")
    directory, summary = export_dataset(studies)
    assert (summary.case_count, summary.errors) == (2, [])
    server = server if is_running else start_server(studies)
    for seed in (7, 8):
        case_id = f"00{seed}"
        assert np.array_equal(server.get_final_label(case_id), create_label(seed))
        assert np.array_equal(download_t1c(server, case_id), create_t1c(seed))
        assert np.array_equal(read_voxels(directory / case_id / "seg.nii.gz"), create_label(seed))
        assert np.array_equal(read_voxels(directory / case_id / "t1c.nii.gz"), create_t1c(seed))
    assert server.get_json("/api/v1/cases/007")["name"] == "008"


def test_swap_with_unlabelled_case_preserves_both_ids(server, studies):
    server.save_label("007", create_label(7), 0, "approved")
    swap_paths(studies / "007", studies / "008")
    assert np.array_equal(download_t1c(server, "007"), create_t1c(7))
    assert np.array_equal(download_t1c(server, "008"), create_t1c(8))
    assert (server.list_case_ids(), server.get_label_history("008")) == (["007", "008"], [])


def test_copy_inherits_id_when_original_is_deleted(labelled_server, studies):
    shutil.copytree(studies / "007", studies / "done" / "renamed")
    assert labelled_server.get_label_history("renamed") == []
    shutil.rmtree(studies / "007")
    assert labelled_server.list_case_ids() == ["007", "008"]
    assert np.array_equal(labelled_server.get_final_label("007"), create_label(7))
    (match,) = labelled_server.get_json("/api/v1/cases", search="renamed")["cases"]
    assert match["id"] == "007"


def test_unused_case_gets_new_id_after_rename(server, studies):
    (studies / "007").rename(studies / "corrected")
    assert server.list_case_ids() == ["008", "corrected"]


@pytest.mark.parametrize("replaced_sequences", [("t1", "t1c", "t2", "flair"), ("flair",)])
def test_replaced_scans_make_label_stale_until_confirmed(
    labelled_server, studies, tmp_path, replaced_sequences
):
    server = labelled_server
    other_directory = write_small_case(tmp_path / "other", seed=9)
    for name in replaced_sequences:
        shutil.copy(other_directory / f"{name}.nii.gz", studies / "007")
    assert_stale(server, "007")
    assert np.array_equal(server.get_label_version("007", 1), create_label(7))
    directory, summary = export_dataset(studies)
    assert [path.name for path in sorted(directory.iterdir())] == ["008", "cases.csv"]
    assert "was drawn on other scans" in summary.errors[0]
    confirmed_version = server.http.post("/api/v1/cases/007/labels/1/confirm", json={}).json()
    assert (confirmed_version["status"], confirmed_version["action"]) == ("approved", "confirm")
    assert np.array_equal(server.get_final_label("007"), create_label(7))
    assert list_ids_by_status(server, "stale") == []


def test_overwrite_with_same_size_and_mtime_is_detected(start_server, tmp_path):
    path = save_nifti(tmp_path / "studies" / "a" / "t1c.nii", create_t1c(1), AFFINE)
    server = start_server(tmp_path / "studies")
    original_stat = path.stat()
    server.save_label("a", create_label(1), 0, "approved")
    save_nifti(path, create_t1c(2), AFFINE)
    os.utime(path, ns=(original_stat.st_atime_ns, original_stat.st_mtime_ns))
    assert_stale(server, "a")
    save_nifti(path, create_t1c(1), AFFINE)
    assert np.array_equal(server.get_final_label("a"), create_label(1))


def test_new_patient_with_same_filename_and_size_gets_no_label(start_server, tmp_path):
    studies = tmp_path / "studies"
    save_nifti(studies / "p1" / "scan" / "t1c.nii", create_t1c(1), AFFINE)
    server = start_server(studies)
    (first_id,) = server.list_case_ids()
    server.save_label(first_id, create_label(1), 0, "approved")
    shutil.rmtree(studies / "p1")
    save_nifti(studies / "p2" / "scan" / "t1c.nii", create_t1c(2), AFFINE)
    (second_id,) = server.list_case_ids()
    assert server.get_label_history(second_id) == []
    assert np.array_equal(server.get_label_version(first_id, 1), create_label(1))


def test_dicom_study_of_different_patient_gets_no_label(start_server, tmp_path):
    studies = tmp_path / "studies"
    write_study(studies / "007", VOLUMES)
    server = start_server(studies, "--directory-names")
    assert server.save_label(
        "007", create_label(), 0, "approved", affine=RIGHT_HANDED_AFFINE
    ).is_success
    export_url = "/api/v1/cases/007/labels/1/export?format=seg"
    shutil.move(studies / "007", tmp_path / "first")
    flipped_volumes = {
        name: type(volume)(volume.array[::-1], volume.geometry) for name, volume in VOLUMES.items()
    }
    write_study(
        studies / "007", flipped_volumes, visit="other", PatientID="ID-2", PatientName="Other^Qq"
    )
    assert server.http.get(export_url).status_code == 409
    assert list_ids_by_status(server, "approved") == []
    shutil.move(tmp_path / "first", studies / "moved")
    assert list_ids_by_status(server, "approved") == ["007"]
    (tmp_path / "seg.dcm").write_bytes(server.http.get(export_url).content)
    assert pydicom.dcmread(tmp_path / "seg.dcm").PatientID == "ID-1"


def test_two_studies_labelled_under_one_id_retain_their_labels(server, studies):
    server.save_label("007", create_label(7), 0, "approved")
    moved_directory = (studies / "007").rename(studies.with_name("away"))
    write_small_case(studies / "007", seed=9)
    server.save_label("007", create_label(9), 0, "approved")
    moved_directory.rename(studies / "returned")
    assert server.list_case_ids() == ["007", "008", "returned"]
    for case_id, seed in ("007", 9), ("returned", 7):
        assert np.array_equal(server.get_final_label(case_id), create_label(seed))
        assert np.array_equal(download_t1c(server, case_id), create_t1c(seed))


def decompress_file(path):
    path.with_suffix("").write_bytes(gzip.decompress(path.read_bytes()))
    path.unlink()


def convert_to_float_nrrd(path):
    image = SimpleITK.ReadImage(str(path), SimpleITK.sitkFloat32)
    SimpleITK.WriteImage(image, str(path).replace(".nii.gz", ".nrrd"))
    path.unlink()


@pytest.mark.parametrize("convert", [decompress_file, convert_to_float_nrrd])
def test_label_stays_valid_after_scan_format_conversion(labelled_server, studies, convert):
    for path in list((studies / "007").iterdir()):
        convert(path)
    (studies / "007").rename(studies / "converted")
    assert labelled_server.list_case_ids() == ["007", "008"]
    assert np.array_equal(labelled_server.get_final_label("007"), create_label(7))


def test_same_voxels_with_different_affine_make_label_stale(labelled_server, studies):
    for path in (studies / "007").iterdir():
        save_nifti(path, read_voxels(path), AFFINE @ np.diag([1, 1, -1, 1]))
    assert_stale(labelled_server, "007")
    error_response = labelled_server.http.post("/api/v1/cases/007/labels/1/confirm", json={})
    assert "not on the grid" in error_response.json()["detail"]


def test_added_sequence_keeps_label_valid_only_with_same_geometry(start_server, studies):
    for case_id in "007", "008":
        (studies / case_id / "t1c.nii.gz").unlink()
    server = start_server(studies)
    for seed in (7, 8):
        server.save_label(f"00{seed}", create_label(seed), 0, "approved")
    save_nifti(studies / "007" / "t1c.nii.gz", create_t1c(7), AFFINE)
    shifted_affine = AFFINE @ nib.affines.from_matvec(np.eye(3), [2, 0, 0])
    save_nifti(studies / "008" / "t1c.nii.gz", create_t1c(8), shifted_affine)
    assert list_ids_by_status(server, "approved") == ["007"]
    assert_stale(server, "008")
    resampled_version = server.http.post("/api/v1/cases/008/labels/1/confirm", json={}).json()
    assert (resampled_version["status"], "resampled" in resampled_version["warnings"][0]) == (
        "submitted",
        True,
    )
    assert np.array_equal(server.get_final_label("008"), np.roll(create_label(8), -2, axis=0))


def test_removing_reference_scan_makes_label_in_its_geometry_stale(start_server, studies):
    save_nifti(studies / "007" / "t1.nii.gz", create_t1c(0)[::2], AFFINE @ np.diag([2, 1, 1, 1]))
    server = start_server(studies)
    server.save_label("007", create_label(7), 0, "approved")
    (studies / "007" / "t1c.nii.gz").unlink()
    assert_stale(server, "007")


def test_label_file_is_not_reapproved_for_replaced_scans(start_server, studies):
    save_nifti(studies / "007" / "seg.nii.gz", create_label(7), AFFINE)
    server = start_server(studies)
    assert np.array_equal(server.get_final_label("007"), create_label(7))
    write_small_case(studies / "007", seed=9)
    assert_stale(server, "007")
    save_nifti(studies / "007" / "seg.nii.gz", create_label(9), AFFINE)
    assert np.array_equal(server.get_final_label("007"), create_label(9))


def test_save_drawn_before_scans_changed_is_stored_as_stale_draft(server, studies):
    scan_set = server.get_json("/api/v1/cases/007")["scan_set"]
    assert server.http.get("/datastore/image?image=008").is_success
    write_small_case(studies / "007", seed=9)
    write_small_case(studies / "008", seed=10)
    responses = {
        "007": server.save_label(
            "007", create_label(7), 0, "approved", fields={"scan_set": scan_set}
        ),
        "008": server.save_monailabel_label("008", encode_nifti_array(create_label(8))),
    }
    for case_id, response in responses.items():
        assert response.status_code == 409
        assert (response.json()["kept"]["status"], response.json()["kept"]["is_stale"]) == (
            "draft",
            True,
        )
        assert np.array_equal(server.get_label_version(case_id, 1), create_label(int(case_id)))
    assert list_ids_by_status(server, "unlabelled") == ["007", "008"]


def test_label_in_progress_follows_directory_swap(server, studies):
    assert server.http.get("/datastore/image?image=007").is_success
    swap_paths(studies / "007", studies / "008")
    assert server.save_monailabel_label("007", encode_nifti_array(create_label(7))).is_success
    assert np.array_equal(download_t1c(server, "007"), create_t1c(7))


def unpack_format_3(directory):
    shutil.unpack_archive(FIXTURES / "workspace-3.zip", directory)
    with closing(sqlite3.connect(directory / ".neuroseg" / "workspace.sqlite")) as database:
        database.executescript("DELETE FROM users; DELETE FROM automatic_training")
    return directory


def test_migration_binds_labels_to_previously_listed_scans(start_server, tmp_path):
    studies = unpack_format_3(tmp_path / "old")
    write_small_case(studies / "b", seed=3)  # replaced before the upgrade
    server = start_server(studies)
    assert server.get_label_state("b", "whole-tumour")["stale"] == 2
    assert [version["origin"] for version in server.get_label_history("a")[:2]] == [
        "imported",
        "unknown",
    ]
    (studies / "a").rename(studies / "renamed")
    assert server.list_case_ids() == ["a", "b", "uploaded"]
    assert np.array_equal(server.get_final_label("a"), create_label(1))


def test_dataset_export_does_not_migrate_workspace(tmp_path):
    studies = unpack_format_3(tmp_path / "old")
    content = (studies / ".neuroseg" / "workspace.sqlite").read_bytes()
    assert export_dataset(studies)[1].case_count == 2
    assert (studies / ".neuroseg" / "workspace.sqlite").read_bytes() == content


def test_visits_share_patient_in_directories_and_uploads(start_server, tmp_path):
    studies = tmp_path / "studies"
    for seed, name in enumerate(["p1/2021-03-04", "p1/followup", "p2/baseline", "single"]):
        write_small_case(studies / name, seed=seed)
    server = start_server(studies)
    for seed, case_id in enumerate(["first", "second"]):
        dicom_directory = write_study(
            tmp_path / case_id, {"t2": create_noise_volume(seed)}, visit=case_id
        )
        files = [
            ("files", (path.name, path.read_bytes())) for path in dicom_directory.rglob("ZZYZX*")
        ]
        assert server.http.post("/api/v1/cases", data={"id": case_id}, files=files).is_success
        array = (create_noise_volume().array % 4).astype("u1")
        assert server.save_label(case_id, array, 0, "approved", affine=OBLIQUE_AFFINE).is_success
    cases = server.get_json("/api/v1/cases")["cases"]
    first, dated, followup, other, second, single = (case["patient"] for case in cases)
    assert (first, dated, single) == (second, followup, None)
    assert len({first, dated, other, None}) == 4
    assert [case["study_date"] for case in cases[:3]] == ["2020-01-01", "2021-03-04", None]
    with (export_dataset(studies)[0] / "cases.csv").open(encoding="utf-8-sig") as file:
        assert [row["patient"] for row in csv.DictReader(file)] == [first, first]


def test_patient_pseudonym_differs_between_workspaces(start_server, tmp_path):
    studies = tmp_path / "studies"
    pseudonyms = []
    write_study(studies / "a", {"t2": create_noise_volume()})
    for name in "first", "second", "first":
        with start_server(studies, "--workspace", tmp_path / name) as server:
            pseudonyms.append(server.get_json("/api/v1/cases")["cases"][0]["patient"])
    assert pseudonyms[0] == pseudonyms[2] != pseudonyms[1]
