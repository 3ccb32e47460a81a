"""The commands, run in subprocesses as a user runs them."""

import json
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import nibabel as nib
import numpy as np
import pytest
from PIL import Image

from user_files import read_voxels, run_neuroseg, save_nifti

RESULT_FILES = {
    "candidates.csv",
    "segmentation.nii.gz",
    "confidence.nii.gz",
    "result.json",
    "preview.png",
}


def list_file_names(directory):
    return {path.name for path in directory.iterdir()}


@pytest.fixture
def case(phantom_directory, tmp_path):
    return shutil.copytree(phantom_directory, tmp_path / "in" / "case")


def test_segment_writes_the_result_files_of_a_real_case(brats_directory, brats_mask, tmp_path):
    run_neuroseg("segment", brats_directory, "-o", tmp_path, "--device", "cpu")
    directory = tmp_path / brats_directory.name
    assert list_file_names(directory) == RESULT_FILES
    mask = read_voxels(directory / "segmentation.nii.gz")
    confidence = read_voxels(directory / "confidence.nii.gz")
    assert mask.dtype == np.uint8
    assert np.array_equal(mask, brats_mask)
    assert confidence.min() == 0
    assert 0.99 < confidence.max() <= 1
    assert np.array_equal(confidence > 0.5, mask > 0)
    result = json.loads((directory / "result.json").read_text())
    assert result["volumes_ml"]["WT"] == (mask > 0).sum() / 1000
    assert result["volumes_ml"]["enhancing"] == (mask == 3).sum() / 1000
    assert result["sequences"]["t1c"].endswith("_t1ce.nii.gz")
    assert result["model"]["name"] == "glioma"
    assert result["synthetic"] is False
    assert result["warnings"] == []


def test_demo_segments_two_synthetic_studies(tmp_path):
    process = run_neuroseg("demo", cwd=tmp_path)
    results = list((tmp_path / "neuroseg-demo" / "results").iterdir())
    assert len(results) == 2
    for directory in results:
        assert f"{directory.name}{os.sep}preview.png" in process.stdout
        assert json.loads((directory / "result.json").read_text())["synthetic"]
        assert b"synthetic" in nib.load(directory / "segmentation.nii.gz").header["descrip"].item()
        assert (
            (np.asarray(Image.open(directory / "preview.png"))[:-40] == (255, 90, 70)).all(2).any()
        )
    scores = run_neuroseg(
        "evaluate", "results", "references", "--json", cwd=tmp_path / "neuroseg-demo"
    )
    assert json.loads(scores.stdout)["mean"]["WT"]["dice"] > 0.9


def test_batch_continues_after_a_corrupt_case_and_resumes(case, tmp_path):
    corrupt_case = shutil.copytree(case, case.with_name("bad [red] é"))
    output_directory = tmp_path / "out"
    (corrupt_case / "t2.nii.gz").write_bytes((case / "t2.nii.gz").read_bytes()[:9000])
    first_run = run_neuroseg("segment", case.parent, "-o", output_directory, expect_success=False)
    assert 'Case bad [red] é: "t2.nii.gz" is truncated' in first_run.stderr
    assert list_file_names(output_directory) == {"case"}
    modification_time = (output_directory / "case" / "result.json").stat().st_mtime_ns
    shutil.copy(case / "t2.nii.gz", corrupt_case)
    assert (
        run_neuroseg("segment", case.parent, "-o", output_directory).stdout.count("already done")
        == 1
    )
    assert (output_directory / "case" / "result.json").stat().st_mtime_ns == modification_time
    assert list_file_names(output_directory / corrupt_case.name) == RESULT_FILES


def test_stale_result_is_replaced_but_edits_and_other_patients_are_preserved(case, tmp_path):
    output_directory = tmp_path / "out"
    other_case = shutil.copytree(case, tmp_path / "elsewhere" / "case")
    run_neuroseg("segment", case, "-o", output_directory)
    (output_directory / "case" / "notes.txt").write_text("mine")
    (case / "t1.nii.gz").unlink()
    assert "T1 is missing" in run_neuroseg("segment", case, "-o", output_directory).stdout
    assert (
        "other scans"
        in run_neuroseg("segment", other_case, "-o", output_directory, expect_success=False).stderr
    )
    edited_mask = save_nifti(
        output_directory / "case" / "segmentation.nii.gz", np.ones((2, 2, 2), np.uint8)
    )
    assert (
        "was changed"
        in run_neuroseg("segment", case, "-o", output_directory, expect_success=False).stderr
    )
    assert read_voxels(edited_mask).shape == (2, 2, 2)
    run_neuroseg("segment", case, "-o", output_directory, "--overwrite")
    assert read_voxels(edited_mask).max() == 3
    assert list_file_names(output_directory / "case") == RESULT_FILES | {"notes.txt"}


def test_label_in_the_case_directory_is_not_overwritten(case):
    label_path = (case / "seg.nii.gz").rename(case / "segmentation.nii.gz")
    original_content = label_path.read_bytes()
    assert (
        "not a NeuroSeg result"
        in run_neuroseg("segment", case, "-o", case.parent, expect_success=False).stderr
    )
    assert label_path.read_bytes() == original_content


def test_swap_check_rejects_swapped_sequences_unless_skipped(case, tmp_path):
    swapped_arguments = [
        "--t1",
        case / "t1c.nii.gz",
        "--t1c",
        case / "t1.nii.gz",
        "-o",
        tmp_path / "out",
    ]
    assert (
        "--skip-check swap"
        in run_neuroseg("segment", case, *swapped_arguments, expect_success=False).stderr
    )
    assert not (tmp_path / "out").exists()
    run_neuroseg("segment", case, *swapped_arguments, "--skip-check", "swap")
    assert "overruled" in (tmp_path / "out" / "case" / "result.json").read_text()


def test_failed_write_leaves_no_files(case, tmp_path):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    process = run_neuroseg(
        "segment", case, "-o", tmp_path / "out", expect_success=False, preexec_fn=limit_file_size
    )
    assert "File too large" in process.stderr
    assert list_file_names(tmp_path / "out") == set()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("segment nowhere -o out", "does not exist"),
        ("segment -o out", "Give an INPUT"),
        ("segment in -o out --model other", "neither a model directory nor an installed model"),
        ("segment in/case/t2.nii.gz -o out", "T1, T1c and FLAIR are missing"),
        ("segment in --t2 nowhere.nii -o out", 'no file "nowhere.nii"'),
        ("segment in -o in/case/t1.nii.gz", "is a file"),
        ("represent other in -o a.nii", "not a representation"),
        ("represent cmyd in -o in/case/t1.nii.gz", "exists and is not a representation"),
        ("evaluate in/case/t1.nii.gz in/case/seg.nii.gz", "not a label map"),
    ],
)
def test_invalid_arguments_print_an_error_message(case, tmp_path, arguments, message):
    assert message in run_neuroseg(*arguments.split(), expect_success=False, cwd=tmp_path).stderr


def test_represent_writes_four_channels_with_the_case_geometry(case, tmp_path):
    run_neuroseg("represent", "cmyd", case, "-o", tmp_path / "cmyd.nii.gz")
    representation = nib.load(tmp_path / "cmyd.nii.gz")
    scan = nib.load(case / "t1c.nii.gz")
    assert representation.shape == (*scan.shape, 4)
    assert np.array_equal(representation.affine, scan.affine)
    cyan = representation.get_fdata()[..., 0]
    labels = read_voxels(case / "seg.nii.gz")
    assert cyan[labels == 3].mean() < 0.15 < 0.5 < cyan[labels == 1].mean()


def test_audit_hook_detects_unguarded_openvino_telemetry(network_audit_env, tmp_path):
    subprocess.run(
        [sys.executable, "-c", "import openvino"], env=network_audit_env, check=True, timeout=120
    )
    assert (tmp_path / "attempts").read_text()


def test_cpu_inference_uses_no_network_and_no_torch(network_audit_env, case, tmp_path):
    environment = network_audit_env | {"UNWANTED": "torch monai"}
    run_neuroseg("segment", case, "-o", tmp_path / "out", "--device", "cpu", env=environment)
    assert (tmp_path / "attempts").read_text() == ""
    assert not (tmp_path / "intel").exists()


def test_exporting_uses_no_network(network_audit_env, tmp_path):
    program = (
        "import neuroseg.inference.export, nncf.telemetry as t; t.telemetry.send_event(*'abc')"
    )
    subprocess.run([sys.executable, "-c", program], env=network_audit_env, check=True, timeout=120)
    assert (tmp_path / "attempts").read_text() == ""


def test_help_loads_no_numerical_library(network_audit_env):
    run_neuroseg("--help", env=network_audit_env | {"UNWANTED": "numpy nibabel pydantic"})
    assert Path(network_audit_env["ATTEMPTS"]).read_text() == ""
