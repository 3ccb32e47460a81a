"""Backups and dataset exports of running servers."""

import shutil
import threading
from itertools import count

import numpy as np

from dicom_files import PATIENT_NAME, create_noise_volume, write_study
from neuroseg.datasets.discovery import find_cases
from neuroseg.training.dataset import read_labelled_study
from servers import create_label, encode_nifti_array, write_small_case
from user_files import read_voxels, run_neuroseg


def test_backup_during_saves_restores_consistently(start_server, server, studies, tmp_path):
    scan = {"t1c": ("x.nii.gz", (studies / "a" / "t1c.nii.gz").read_bytes())}
    assert server.http.post("/api/v1/cases", data={"id": "sent"}, files=scan).is_success
    assert server.save_label("sent", create_label(0), 0, "approved").is_success
    backup_arguments = "backup", "--studies", studies, "-o", tmp_path / "copy"
    stop_event = threading.Event()

    def save_until_stopped():
        for number in count(1):
            assert server.save_label("a", create_label(number), number - 1).is_success
            if stop_event.wait(0.01):
                break

    save_thread = threading.Thread(target=save_until_stopped)
    save_thread.start()
    run_neuroseg(*backup_arguments)
    earlier_version_count = len(server.get_label_history("a"))
    run_neuroseg(*backup_arguments)
    stop_event.set()
    save_thread.join()
    server.kill()
    shutil.rmtree(studies / ".neuroseg")
    shutil.copytree(tmp_path / "copy", studies / ".neuroseg")
    restored_server = start_server(studies)
    assert len(restored_server.get_label_history("a")) >= earlier_version_count > 1
    for version in restored_server.get_label_history("a"):
        assert (
            restored_server.get_label_version("a", version["number"])
            == create_label(version["number"])
        ).all()
    assert (restored_server.get_final_label("sent") == create_label(0)).all()
    assert restored_server.http.get("/api/v1/cases/sent/sequences/t1c").content == scan["t1c"][1]


def test_failed_backup_preserves_existing_backup(start_server, server, studies, tmp_path):
    def get_backup_error(output_directory):
        return run_neuroseg(
            "backup", "--studies", studies, "-o", output_directory, expect_success=False
        ).stderr

    server.save_label("a", create_label(1), 0)
    backup_directory = tmp_path / "copy"
    run_neuroseg("backup", "--studies", studies, "-o", backup_directory)
    (label_path,) = (studies / ".neuroseg" / "labels").iterdir()
    label_path.write_bytes(b"damaged")
    assert "keeps its good copy" in get_backup_error(backup_directory)
    assert "missing or damaged" in get_backup_error(tmp_path / "second")
    assert "for new cases" in get_backup_error(studies / "copy")
    assert "something other" in get_backup_error(tmp_path)
    server.kill()
    shutil.rmtree(studies / ".neuroseg")
    assert "is no workspace" in get_backup_error(backup_directory)
    start_server(studies)  # with a new, empty workspace
    assert "1 versions that" in get_backup_error(backup_directory)
    server = start_server(studies, "--workspace", backup_directory)
    assert (server.get_label_version("a", 1) == create_label(1)).all()
    assert "Another server" in get_backup_error(backup_directory)


def test_dataset_contains_only_approved_labels_and_loads_for_training(
    start_server, studies, tmp_path
):
    for name in "=odd, one", "whole", "gone":
        write_small_case(studies / name)
    scan = create_noise_volume()
    write_study(studies / "sent7", {"t2": scan})
    server = start_server(studies, "--directory-names")
    output_directory = tmp_path / "approved"
    server.save_label("a", create_label(1), 0, "approved")
    server.save_label("a", create_label(2), 1, "submitted")
    server.save_label("b", create_label(3), 0, "submitted")
    server.save_label("whole", create_label(4, [1]), 0, "approved", "whole-tumour")
    for name in "=odd, one", "gone":
        server.save_label(name, create_label(5), 0, "approved")
    label_array = (scan.array % 4).astype("u1")
    server.http.post(
        "/api/v1/cases/sent7/labels",
        data={"scheme": "glioma", "base": 0, "status": "approved"},
        files={"file": ("label.nii.gz", encode_nifti_array(label_array, scan.geometry.affine))},
    ).raise_for_status()
    shutil.rmtree(studies / "gone")
    completed = run_neuroseg(
        "dataset", "--studies", studies, "-o", output_directory, expect_success=False
    )
    assert "Left out. Case gone" in completed.stderr
    assert "--scheme whole-tumour" in completed.stdout
    cases = {
        case.name: read_labelled_study(case)
        for case in find_cases([output_directory / "cases.csv"])
    }
    assert cases.keys() == {"a", "=odd, one", "sent7"}
    assert (cases["a"][1].volume.array == create_label(1)).all()
    assert (
        read_voxels(output_directory / "a" / "flair.nii.gz")
        == read_voxels(studies / "a" / "flair.nii.gz")
    ).all()
    study, labels = cases["sent7"]
    assert np.array_equal(study.reference.array % 4, labels.volume.array)
    assert (
        PATIENT_NAME.split("^")[1].lower()
        not in (output_directory / "cases.csv").read_text().lower()
    )
    completed = run_neuroseg(
        "dataset", "--studies", studies, "-o", output_directory, expect_success=False
    )
    assert "not empty" in completed.stderr
