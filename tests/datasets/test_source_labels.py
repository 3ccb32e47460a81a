"""Selecting the tumour label beside the scans, and deciding whether it needs review."""

import hashlib

import nibabel as nib
import numpy as np
import pytest

from dicom_files import create_noise_volume, write_series
from neuroseg import NeuroSegError
from neuroseg.core.label_schemes import SCHEMES
from neuroseg.datasets.discovery import find_cases
from neuroseg.datasets.source_labels import compute_label_digest, read_training_label
from neuroseg.io.label_conventions import LabelConvention
from neuroseg.io.label_reader import read_labels
from neuroseg.server.services.review.source_label import read_source_label
from neuroseg.server.services.review.uploaded_labels import read_uploaded_labels
from neuroseg.training.dataset import read_labelled_study

SHAPE = (24, 24, 24)


def write_image(path, array, spacing_mm=1):
    path.parent.mkdir(parents=True, exist_ok=True)
    nib.save(nib.Nifti1Image(array, np.diag([*[spacing_mm] * 3, 1.0])), path)
    return path


def create_label(*values):
    array = np.zeros(SHAPE, np.uint8)
    for index, value in enumerate(values):
        array[4 + index, 4:8, 4:8] = value
    return array


def write_case(directory, labels, prefix=""):
    scan = np.random.default_rng(0).integers(1, 900, SHAPE).astype(np.int16)
    write_image(directory / f"{prefix}t1c.nii.gz", scan)
    for name, values in labels.items():
        write_image(directory / f"{prefix}{name}.nii.gz", create_label(*values))
    (case,) = find_cases([directory])
    assert len(case.labels) == len(labels)
    return case


@pytest.mark.parametrize(
    ("prefix", "name"),
    [
        ("", "seg"),
        ("", "tumour_mask"),
        ("", "T1_mask"),
        ("", "seg_final_v2"),
        ("liver_07_", "seg"),
        ("AI-0042_", "lesion_mask"),
    ],
)
def test_an_ordinary_label_needs_no_review(tmp_path, prefix, name):
    case = write_case(tmp_path / "case", {name: (1, 2, 3)}, prefix)
    source = read_source_label(case)
    assert np.array_equal(source.labels.volume.array, create_label(1, 2, 3))
    assert source.file_digest == hashlib.sha256(case.labels[0].read_bytes()).hexdigest()
    assert not source.is_prediction
    assert source.review_reasons == ()


@pytest.mark.parametrize(
    "name", ["ventricle_mask", "cavity_mask", "wm_seg", "liver_seg", "seg_CSF", "stroke_roi"]
)
def test_a_mask_of_another_structure_is_not_a_tumour_label(tmp_path, name, caplog):
    case = write_case(tmp_path / "alone", {name: (1,)})
    assert read_source_label(case) is None
    with pytest.raises(NeuroSegError, match="named for other structures"):
        read_training_label(case)
    read_labels(case.labels[0])
    assert "named for another structure" in caplog.text
    source = read_source_label(write_case(tmp_path / "both", {name: (1,), "mask": (1, 1)}))
    assert (source.labels.volume.array.sum(), source.review_reasons) == (32, ())


@pytest.mark.parametrize("name", ["nnunet_output_seg", "auto_seg", "SwinUNETR_mask", "pred_seg"])
def test_a_program_output_is_a_prediction(tmp_path, name):
    case = write_case(tmp_path / "alone", {name: (1,)})
    assert read_source_label(case).is_prediction
    with pytest.raises(NeuroSegError, match="model's prediction"):
        read_training_label(case)
    source = read_source_label(write_case(tmp_path / "both", {name: (1,), "seg": (1, 1)}))
    assert (source.is_prediction, source.labels.volume.array.sum()) == (False, 32)


@pytest.mark.parametrize(
    "name", ["edema_mask", "tumor_core_seg", "putamen_seg", "tumour_cavity_mask", "auto_seg_edited"]
)
def test_a_name_of_uncertain_meaning_needs_review(tmp_path, name):
    case = write_case(tmp_path / "case", {name: (1,)})
    source = read_source_label(case)
    assert not source.is_prediction
    assert name in source.review_reasons[0]
    with pytest.raises(NeuroSegError, match=name):
        read_training_label(case)


@pytest.mark.parametrize("values", [(1, 2, 4), (2, 4)])
def test_an_ambiguous_4_is_never_used_silently(tmp_path, values, caplog):
    case = write_case(tmp_path / "cases" / "a", {"seg": values})
    assert "resection cavity" in read_source_label(case).review_reasons[0]
    with pytest.raises(NeuroSegError, match=r"value 4.*label-numbering\.txt"):
        read_training_label(case)
    uploaded_labels = read_uploaded_labels(
        case.labels[0], case.sources[0].read_geometry(), [], SCHEMES.values()
    )
    assert "value 4" in uploaded_labels.assumptions[0]
    read_labels(case.labels[0])
    assert "value 4" in caplog.text


@pytest.mark.parametrize(("convention", "expected"), [("brats2021", 3), ("brats2024", 0)])
def test_stated_convention_determines_the_label_values(tmp_path, convention, expected):
    case = write_case(tmp_path / "cases" / "a", {"seg": (1, 2, 4)})
    source = read_source_label(case, LabelConvention(convention))
    digest = compute_label_digest(case)
    assert source.review_reasons == ()
    (tmp_path / "cases" / "label-numbering.txt").write_text(f"{convention}\n")
    assert compute_label_digest(case) != digest
    for labels in source.labels, read_training_label(case), read_labels(case.labels[0]):
        assert np.array_equal(labels.volume.array, create_label(1, 2, expected))
    (tmp_path / "cases" / "label-numbering.txt").write_text("brats")
    with pytest.raises(NeuroSegError, match="holds one of: glioma"):
        read_source_label(case)


@pytest.mark.parametrize(
    "case_id", ["BraTS2021_00001", "Brats18_CBICA_AAB_1", "BraTS20_Training_001"]
)
@pytest.mark.parametrize("convention", [None, LabelConvention.BRATS_2024])
def test_brats_2021_name_determines_the_convention(tmp_path, case_id, convention):
    case = write_case(tmp_path / "case", {"seg": (1, 2, 4)}, f"{case_id}_")
    source = read_source_label(case, convention)
    assert np.array_equal(source.labels.volume.array, create_label(1, 2, 3))
    assert source.review_reasons == ()


@pytest.mark.parametrize(
    ("case_id", "stored", "expected", "reason"),
    [
        ("BraTS-GLI-02000-100", (1, 2, 3, 4), (1, 2, 3, 0), "resection cavity"),
        ("BraTS-MET-00001-000", (2, 4), (2, 0), "resection cavity"),
        ("BraTS-PED-00001-000", (1, 2, 3, 4), (3, 1, 1, 2), "4 is oedema"),
        ("BraTS-PED-00002-000", (1, 2), (1, 2), "3 in 2023"),
    ],
)
def test_later_brats_labels_report_remapped_values(tmp_path, case_id, stored, expected, reason):
    source = read_source_label(write_case(tmp_path / "case", {"seg": stored}, f"{case_id}-"))
    assert np.array_equal(source.labels.volume.array, create_label(*expected))
    assert reason in source.review_reasons[0]


def create_ellipsoid(radii_mm, centre_mm=(0, 0, 0)):
    """Return a mask of 100 x 60 x 100 voxels of 4 mm, with the origin at its centre."""
    axes = np.ogrid[-200:200:4, -120:120:4, -200:200:4]
    terms = zip(axes, centre_mm, radii_mm, strict=True)
    return sum(((axis - centre) / radius) ** 2 for axis, centre, radius in terms) < 1


def write_large_case(directory, tissue, name, mask):
    intensities = np.random.default_rng(0).integers(0, 20, tissue.shape) + 500 * tissue
    write_image(directory / "t2.nii.gz", intensities.astype(np.int16), 4)
    write_image(directory / f"{name}.nii.gz", mask.astype(np.uint8), 4)
    return find_cases([directory])[0]


@pytest.mark.parametrize(
    ("body_radii_mm", "radii_mm", "expected_ml"),
    [((170, 110, 900), (60, 60, 60), 900), ((80, 80, 900), (60, 60, 100), 1500)],
    ids=["trunk", "thigh"],
)
def test_a_brain_sized_tumour_is_imported(tmp_path, body_radii_mm, radii_mm, expected_ml):
    case = write_large_case(
        tmp_path, create_ellipsoid(body_radii_mm), "seg", create_ellipsoid(radii_mm)
    )
    source = read_source_label(case)
    assert source.labels.volume.array.sum() * 0.064 == pytest.approx(expected_ml, rel=0.02)
    assert source.review_reasons == ()


def test_a_brain_mask_in_a_head_is_recognised_and_reported(tmp_path):
    neck = create_ellipsoid((55, 60, 150), (0, 0, -60))
    head = create_ellipsoid((80, 100, 80), (0, 0, 60)) | neck
    brain = create_ellipsoid((66, 85, 62), (0, 0, 64))
    with pytest.raises(NeuroSegError, match="taken for a brain mask"):
        read_source_label(write_large_case(tmp_path / "a", head, "seg", brain))
    source = read_source_label(write_large_case(tmp_path / "b", head, "tumour_seg", brain))
    assert "extent of a brain mask" in source.review_reasons[0]


def test_a_real_stripped_brain_mask_is_recognised(tmp_path, brats_directory):
    scan = nib.load(next(brats_directory.glob("*t1c*")))
    nib.save(scan, tmp_path / "t1c.nii.gz")
    mask = (np.asarray(scan.dataobj) > 0).astype(np.uint8)
    nib.save(nib.Nifti1Image(mask, scan.affine), tmp_path / "mask.nii.gz")
    with pytest.raises(NeuroSegError, match="taken for a brain mask"):
        read_source_label(*find_cases([tmp_path]))


def test_messages_about_a_dicom_case_have_no_file_name(tmp_path):
    scan = create_noise_volume(shape=SHAPE, affine=np.eye(4))
    write_series(tmp_path / "case" / "t2", scan)
    path = write_image(tmp_path / "case" / "Zzyzx_seg.nii.gz", create_label(1, 2, 4))
    reasons = read_source_label(*find_cases([tmp_path / "case"])).review_reasons
    assert len(reasons) == 2
    assert "Zzyzx" not in "".join(reasons)
    write_image(path, create_label(1)[1:])
    with pytest.raises(NeuroSegError, match=r"^label file is not on the grid"):
        read_source_label(*find_cases([tmp_path / "case"]))


@pytest.mark.parametrize(
    ("name", "message"), [("seg", "value 4"), ("cavity_mask", "named for other structures")]
)
def test_training_rejects_an_ambiguous_label(tmp_path, name, message):
    with pytest.raises(NeuroSegError, match=f"Case a: .*{message}"):
        read_labelled_study(write_case(tmp_path / "a", {name: (1, 2, 4)}))
