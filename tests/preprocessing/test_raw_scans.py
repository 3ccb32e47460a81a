"""Segmenting unprocessed scanner files, and exporting the result to DICOM."""

import json
import os
from dataclasses import replace

import numpy as np
import pydicom
import pytest
from PIL import Image

from dicom_files import PATIENT_BIRTH_DATE, write_series, write_study
from heads import (
    add_bias_field,
    add_skull,
    compute_alignment_error,
    sample_rigid_transform,
    simulate_motion,
)
from neuroseg import NeuroSegError, read_study
from neuroseg.core.resampling import resample_mask
from neuroseg.core.volume import Volume
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.io.image_reader import read_volume
from neuroseg.io.label_reader import read_labels
from neuroseg.preprocessing.bias_field import correct_bias
from neuroseg.preprocessing.brain import preprocess_brain
from neuroseg.preprocessing.checks import ValidationContext
from support import replace_arrays
from user_files import run_neuroseg

PATIENT_IDENTIFIERS = ("zzyzx", "placeholder", PATIENT_BIRTH_DATE, "1901-02-03")


@pytest.fixture(scope="module")
def raw_head(real_data_directory):
    return read_study(real_data_directory / "raw-head")


@pytest.fixture(scope="module")
def segmented_raw_study(brats_study, tmp_path_factory):
    """Segment a DICOM export of a real brain with a synthetic skull, bias field and motion."""
    root = tmp_path_factory.mktemp("scanned")
    rng = np.random.default_rng(0)
    study = add_skull(brats_study, rng)
    study = replace_arrays(study, flair=add_bias_field(study.volumes["flair"], rng, 0.25).array)
    study, transforms = simulate_motion(study, rng)
    # pydicom's warnings quote a malformed value.
    malformed_tags = {
        "PatientBirthDate": "1901-02-03",
        "PatientName": "Placeholder^Zzyzx^" + "x" * 70,
    }
    write_study(root / "export" / f"ZZYZX_{PATIENT_BIRTH_DATE}", study.volumes, **malformed_tags)
    process = run_neuroseg("segment", root / "export", "-o", root / "out")
    (result,) = (root / "out").iterdir()
    return root, result, study, transforms, process.stdout + process.stderr


def test_a_raw_study_is_aligned_stripped_corrected_and_segmented(
    segmented_raw_study, brats_study, brats_mask
):
    _, result_directory, study, transforms, _ = segmented_raw_study
    record = json.loads((result_directory / "result.json").read_text())["preparation"]
    assert list(record["moved"]) == ["t1", "t2", "flair"]
    for name, transform in record["moved"].items():
        assert (
            compute_alignment_error(
                np.array(transform["matrix"]), transforms, name, brats_study.reference
            )
            < 1
        )
    assert "flair" in record["bias_corrected"]
    for name, reference in {
        "segmentation": brats_mask,
        "brain_mask": brats_study.reference.array,
    }.items():
        result_mask = read_volume(result_directory / f"{name}.nii.gz")
        assert result_mask.geometry == study.reference.geometry
        expected = Volume(reference > 0, brats_study.reference.geometry).apply_transform(
            transforms["t1c"]
        )
        assert (
            compute_dice(result_mask.array > 0, resample_mask(expected, result_mask.geometry)) > 0.9
        )


def test_preview_shows_the_registered_flair(segmented_raw_study):
    axial = np.asarray(Image.open(segmented_raw_study[1] / "preview.png"))[36:716, :340]
    t1c, flair = (panel.max(axis=2)[60:-10, 30:-30] > 60 for panel in np.split(axial, 2))
    centres = [(np.argwhere(mask).min(0) + np.argwhere(mask).max(0)) / 2 for mask in (t1c, flair)]
    oedema = (axial[340:] == (80, 200, 120)).all(axis=2)
    rows, columns = np.nonzero(oedema)
    inside = axial[340:][rows.min() : rows.max(), columns.min() : columns.max(), 0]
    assert np.abs(centres[0] - centres[1]).max() < 4
    assert np.median(inside) > 1.2 * np.median(axial[340:][120:220, 120:220, 0])


@pytest.mark.parametrize("export_format", ["seg", "rtstruct", "nrrd"])
def test_result_is_exported_without_patient_identifiers(segmented_raw_study, export_format):
    root, result_directory, study, _, segment_output = segmented_raw_study
    path = root / ("mask.seg.nrrd" if export_format == "nrrd" else f"{export_format}.dcm")
    process = run_neuroseg(
        "export",
        result_directory,
        "--format",
        export_format,
        "--source",
        root / "export",
        "-o",
        path,
    )
    geometry = study.reference.geometry
    mask = read_volume(result_directory / "segmentation.nii.gz")
    assert np.array_equal(
        read_labels(path, geometry=geometry).align_to_geometry(geometry, "").volume.array,
        mask.array,
    )
    if export_format == "seg":
        t1c = pydicom.dcmread(
            next(root.glob("export/*/DICOM/SE000002/*")), specific_tags=[0x20000E]
        )
        source = pydicom.dcmread(path).ReferencedSeriesSequence[0]
        assert source.SeriesInstanceUID == t1c.SeriesInstanceUID
    output_paths = [str(output_path.relative_to(root)) for output_path in (root / "out").rglob("*")]
    text = [
        segment_output,
        process.stdout,
        process.stderr,
        (result_directory / "result.json").read_text(),
        *output_paths,
    ]
    assert [word for word in PATIENT_IDENTIFIERS if word in " ".join(text).lower()] == []


def test_export_rejects_scans_of_another_patient_and_keeps_existing_files(
    segmented_raw_study, tmp_path
):
    root, result_directory, study, _, _ = segmented_raw_study
    other_series = write_series(tmp_path / "other", study.volumes["t2"], 2, visit="other")
    command = "export", result_directory, "--format", "seg", "--source"
    assert (
        "holds none of"
        in run_neuroseg(*command, other_series, "-o", tmp_path / "a", expect_success=False).stderr
    )
    scan_path = next(other_series.iterdir())
    original_bytes = scan_path.read_bytes()
    assert "exists" in run_neuroseg(*command, root, "-o", scan_path, expect_success=False).stderr
    assert scan_path.read_bytes() == original_bytes


def test_real_head_is_stripped_and_a_known_transform_is_recovered(raw_head):
    flair = raw_head.volumes["flair"]
    transform = sample_rigid_transform(np.random.default_rng(1), flair.geometry.centre)
    transform[:3, 3] += 300  # This simulates another frame of reference.
    context = ValidationContext()
    brain = preprocess_brain(
        replace(raw_head, volumes={**raw_head.volumes, "flair": flair.apply_transform(transform)}),
        context,
    )
    record = context.preprocessing
    transforms = {"t1c": np.eye(4), "flair": transform}
    assert (
        compute_alignment_error(
            record.rigid_transforms["flair"], transforms, "flair", record.brain_mask
        )
        < 1
    )
    assert 1250 < np.count_nonzero(brain.mask) * brain.geometry.voxel_ml < 1420
    # Scalp fat would be the brightest thing in T1, at twice the brain's signal.
    assert np.median(brain.images[0][brain.mask]) > 0.6
    assert any("brain goes on beyond" in warning for warning in context.warnings)
    # If T1 is already stripped, its mask is applied to the other sequences.
    t1 = raw_head.volumes["t1"]
    mixed = replace_arrays(
        raw_head, t1=t1.array * resample_mask(record.brain_mask, t1.geometry), t2=None
    )
    context = ValidationContext()
    mixed_brain = preprocess_brain(mixed, context)
    assert all(
        np.abs(matrix - np.eye(4)).max() < 1
        for matrix in context.preprocessing.rigid_transforms.values()
    )
    assert np.count_nonzero(mixed_brain.mask) == pytest.approx(
        np.count_nonzero(brain.mask), rel=0.05
    )


def test_head_without_t1_is_rejected(raw_head):
    with pytest.raises(NeuroSegError, match="removed only with a T1 or T1c"):
        preprocess_brain(replace_arrays(raw_head, t1=None), ValidationContext())


def test_limb_is_rejected_by_skull_stripping(real_data_directory):
    with pytest.raises(NeuroSegError, match="no brain was found"):
        preprocess_brain(
            read_study(real_data_directory / "sarcoma" / "train" / "STS_001"), ValidationContext()
        )


@pytest.mark.parametrize("name", ["BraTS19_CBICA_AAG_1", "BraTS2021_01480"])
def test_mirrored_sequence_is_rejected(real_data_directory, name):
    """The second case is so symmetric that its mirrored edges still match."""
    case = read_study(real_data_directory / "brats" / "train" / name)
    mirrored_study = replace_arrays(case, t1=None, t2=None, flair=case.volumes["flair"].array[::-1])
    with pytest.raises(NeuroSegError, match=r"flair.* is a mirror image of"):
        preprocess_brain(mirrored_study, ValidationContext())


def test_only_a_strong_bias_field_is_removed(phantom):
    original = phantom.study.volumes["t2"]
    brain = original.array > 0
    for strength, is_corrected in (0.3, True), (0.03, False):
        biased = add_bias_field(original, np.random.default_rng(0), strength)
        assert bool(correct_bias(biased, brain)) == is_corrected
        assert np.log(biased.array[brain] / original.array[brain]).std() < 0.06


def test_nifti_imports_nothing_for_dicom_or_registration(
    phantom_directory, network_audit_env, tmp_path
):
    # nibabel imports pydicom itself, so the test watches the DICOM reader that uses it.
    network_audit_env["UNWANTED"] = (
        "neuroseg.io.dicom.headers imagecodecs contourpy scipy.optimize "
        "neuroseg.preprocessing.skull_stripping"
    )
    network_audit_env["PYTHONPATH"] += os.pathsep + os.environ.get("PYTHONPATH", str(tmp_path))
    run_neuroseg(
        "represent", "cmyd", phantom_directory, "-o", tmp_path / "cmyd.nii", env=network_audit_env
    )
    assert (tmp_path / "attempts").read_text() == ""
