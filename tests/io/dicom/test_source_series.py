"""A SEG or an RTSTRUCT is read on the series that it was drawn on, and then resampled."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import contourpy
import highdicom
import nibabel as nib
import numpy as np
import pydicom
import pytest
import SimpleITK
from pydicom.sr.codedict import codes

from dicom_files import (
    create_deterministic_uid,
    create_noise_volume,
    create_slice_datasets,
    write_datasets,
    write_series,
)
from neuroseg import NeuroSegError
from neuroseg.core.label_schemes import WHOLE_TUMOUR
from neuroseg.datasets.discovery import find_cases
from neuroseg.evaluation.cohort import evaluate_predictions
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.io.image_reader import read_geometry
from neuroseg.io.label_reader import read_labels
from neuroseg.server.services.review.source_label import read_source_label
from neuroseg.server.services.review.uploaded_labels import read_labels_with_scheme
from neuroseg.training.dataset import read_labelled_study

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # highdicom's, about test data
REFERENCE_SHAPE = (44, 44, 44)  # of 1 mm voxels
RAS_TO_LPS = np.diag([-1, -1, 1, 1])
# Each FLAIR's shape, voxel axes in mm (as rows), and slice thickness.
FLAIRS = {
    "thick": ((44, 44, 11), [(1, 0, 0), (0, 1, 0), (0, 0, 4)], 4),
    "gaps": ((60, 60, 7), [(0.7, 0, 0), (0, 0.7, 0), (0, 0, 6)], 3),
    "coronal": ((36, 36, 9), [(1.2, 0, 0), (0, 0, -1.2), (0, 5, 0)], 5),
    "oblique": ((50, 50, 12), [(0.8, 0, 0.6), (0, 1, 0), (-1.8, 0, 2.4)], 3),
}


@dataclass(frozen=True)
class LabelledStudy:
    study_directory: Path
    label_path: Path
    drawn_ml: float
    expected: np.ndarray  # on the reference geometry, resampled by SimpleITK


def create_dataset(**attributes):
    dataset = pydicom.Dataset()
    dataset.update(attributes)
    return dataset


def create_seg(sources, mask, _affine):
    terms = codes.SCT.MorphologicallyAbnormalStructure, codes.SCT.Neoplasm
    segment = highdicom.seg.SegmentDescription(1, "tumor", *terms, "MANUAL")
    identity = highdicom.UID(), 9, highdicom.UID(), 1, "test", "test", "1", "1"
    return highdicom.seg.Segmentation(sources, mask.T, "BINARY", [segment], *identity)


def create_rtstruct(sources, mask, affine):
    contours = []
    for index, plane in enumerate(mask.T):
        for line in contourpy.contour_generator(z=plane).lines(0.5):
            indices = np.c_[line[:-1], np.full(len(line) - 1, index)]
            points = nib.affines.apply_affine(RAS_TO_LPS @ affine, indices).round(3).ravel()
            contours.append(
                create_dataset(ContourGeometricType="CLOSED_PLANAR", ContourData=points.tolist())
            )
    source = sources[0]
    series = create_dataset(SeriesInstanceUID=source.SeriesInstanceUID)
    study = create_dataset(RTReferencedSeriesSequence=[series])
    roi = create_dataset(
        ROINumber=1, ROIName="GTV", ReferencedFrameOfReferenceUID=source.FrameOfReferenceUID
    )
    dataset = create_dataset(
        SOPClassUID=pydicom.uid.RTStructureSetStorage,
        SOPInstanceUID=create_deterministic_uid("rtstruct"),
        SeriesInstanceUID=create_deterministic_uid("rtstruct", "series"),
        StudyInstanceUID=source.StudyInstanceUID,
        PatientID=source.PatientID,
        Modality="RTSTRUCT",
        StructureSetROISequence=[roi],
        ReferencedFrameOfReferenceSequence=[create_dataset(RTReferencedStudySequence=[study])],
        ROIContourSequence=[create_dataset(ReferencedROINumber=1, ContourSequence=contours)],
    )
    dataset.file_meta = pydicom.dataset.FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = pydicom.uid.ExplicitVRLittleEndian
    return dataset


def write_labelled_study(directory, create_label, flair="thick", radii_mm=(13, 10, 12)):
    shape, axes, thickness = FLAIRS[flair]
    axes = np.transpose(axes).astype(float)
    affine = nib.affines.from_matvec(axes, np.rint(22 - axes @ np.divide(shape, 2)))
    study_directory = directory / "case"
    write_series(
        study_directory / "t1c", create_noise_volume(0, REFERENCE_SHAPE, np.eye(4)), sequence="t1c"
    )
    sources = create_slice_datasets(
        create_noise_volume(1, shape, affine),
        2,
        sequence="flair",
        SliceThickness=thickness,
        AccessionNumber="",
    )
    write_datasets(study_directory / "flair", sources)
    positions = nib.affines.apply_affine(affine, np.moveaxis(np.indices(shape), 0, -1))
    mask = ((((positions - 20) / radii_mm) ** 2).sum(axis=-1) < 1).astype(np.uint8)
    label_path = study_directory / "label.dcm"
    create_label(sources, mask, affine).save_as(label_path, enforce_file_format=True)
    image = SimpleITK.GetImageFromArray(mask.T)
    spacing = np.linalg.norm(axes, axis=0)
    image.SetSpacing(spacing.tolist())
    image.SetDirection((axes / spacing).ravel().tolist())
    image.SetOrigin((affine[:3, 3] - 1e-6).tolist())  # so that ties round up
    reference = SimpleITK.Image(REFERENCE_SHAPE, SimpleITK.sitkUInt8)
    resampled = SimpleITK.Resample(image, reference, interpolator=SimpleITK.sitkNearestNeighbor)
    expected = SimpleITK.GetArrayFromImage(resampled).T
    return LabelledStudy(study_directory, label_path, mask.sum() * spacing.prod() / 1000, expected)


def move_to_upload_directory(labelled_study, tmp_path):
    directory = tmp_path / "workspace" / "scratch" / "upload"
    directory.mkdir(parents=True)
    return Path(shutil.move(labelled_study.label_path, directory))


def assert_labels_match(labels, labelled_study):
    array = labels.volume.reorient_to(np.eye(4)).array
    assert compute_dice(array > 0, labelled_study.expected > 0) > 0.99
    assert array.sum() / 1000 == pytest.approx(labelled_study.drawn_ml, rel=0.05)


both_formats = pytest.mark.parametrize("create_label", [create_seg, create_rtstruct])


@both_formats
@pytest.mark.parametrize("flair", FLAIRS)
def test_label_volume_is_preserved_by_every_reader(tmp_path, create_label, flair):
    labelled_study = write_labelled_study(tmp_path, create_label, flair)
    (case,) = find_cases([labelled_study.study_directory])
    source = read_source_label(case)
    assert_labels_match(source.labels, labelled_study)
    assert len(source.review_reasons) == (create_label is create_rtstruct)
    assert_labels_match(read_labelled_study(case)[1], labelled_study)
    expected_path = tmp_path / "a.nii.gz"
    nib.save(nib.Nifti1Image(labelled_study.expected, np.eye(4)), expected_path)
    for paths in (
        (expected_path, labelled_study.label_path),
        (labelled_study.label_path, expected_path),
    ):
        assert evaluate_predictions(*paths).mean["WT"]["dice"] > 0.99
    path = move_to_upload_directory(labelled_study, tmp_path)
    geometry = case.get_reference_source().read_geometry()
    assert_labels_match(read_labels_with_scheme(WHOLE_TUMOUR, path, geometry, case), labelled_study)


@both_formats
def test_single_slice_label_has_source_slice_thickness(tmp_path, create_label):
    labelled_study = write_labelled_study(tmp_path, create_label, "gaps", radii_mm=(13, 10, 3))
    assert labelled_study.expected.any(axis=(0, 1)).sum() == 6
    assert_labels_match(
        read_source_label(*find_cases([labelled_study.study_directory])).labels, labelled_study
    )


def test_seg_without_source_series_uses_its_frame_positions(tmp_path):
    labelled_study = write_labelled_study(tmp_path, create_seg)
    geometry = read_geometry(labelled_study.study_directory / "t1c")
    labels = read_labels(move_to_upload_directory(labelled_study, tmp_path), geometry=geometry)
    assert_labels_match(labels.align_to_geometry(geometry, "the scan"), labelled_study)


def test_thick_slice_rtstruct_without_source_series_is_rejected(tmp_path):
    labelled_study = write_labelled_study(tmp_path, create_rtstruct)
    shutil.rmtree(labelled_study.study_directory / "flair")
    with pytest.raises(NeuroSegError, match="series that it was drawn on is not beside it"):
        read_source_label(*find_cases([labelled_study.study_directory]))


@both_formats
@pytest.mark.parametrize(
    ("attributes", "message"),
    [
        ({"visit": "other"}, "its study is not"),
        ({"PatientID": "ID-2"}, "its patient ID is not"),
        (
            {"FrameOfReferenceUID": create_deterministic_uid("other")},
            "its frame of reference is not",
        ),
        (
            {"visit": "other", "FrameOfReferenceUID": create_deterministic_uid("visit", "space")},
            "its study is not",
        ),
    ],
)
def test_label_of_other_scans_is_not_saved(tmp_path, create_label, attributes, message):
    labelled_study = write_labelled_study(tmp_path, create_label)
    other = write_series(
        tmp_path / "other", create_noise_volume(0, REFERENCE_SHAPE, np.eye(4)), **attributes
    )
    with pytest.raises(NeuroSegError, match=message):
        read_labels_with_scheme(
            WHOLE_TUMOUR, labelled_study.label_path, read_geometry(other), *find_cases([other])
        )


def test_seg_is_not_resampled_without_frame_of_reference(tmp_path):
    labelled_study = write_labelled_study(tmp_path, create_seg)
    scan_path = tmp_path / "t2.nii.gz"
    nib.save(nib.Nifti1Image(labelled_study.expected, np.eye(4)), scan_path)
    with pytest.raises(NeuroSegError, match="no frame of reference UID confirms"):
        read_labels_with_scheme(WHOLE_TUMOUR, labelled_study.label_path, read_geometry(scan_path))


def test_voxels_outside_the_reference_scan_are_reported(tmp_path):
    labelled_study = write_labelled_study(tmp_path, create_seg)
    shutil.rmtree(labelled_study.study_directory / "t1c")
    write_series(
        labelled_study.study_directory / "t1c",
        create_noise_volume(0, (31, 44, 44), np.eye(4)),
        sequence="t1c",
    )
    (reason,) = read_source_label(*find_cases([labelled_study.study_directory])).review_reasons
    assert reason.startswith(
        f"{labelled_study.expected[31:].sum() / labelled_study.expected.sum():.1%} of the SEG"
    )


def test_two_segs_are_compared_over_the_slices_of_both(tmp_path):
    small = write_labelled_study(tmp_path / "small", create_seg, radii_mm=(13, 10, 9))
    large = write_labelled_study(tmp_path / "large", create_seg, radii_mm=(13, 10, 13))
    expected = 2 * small.drawn_ml / (small.drawn_ml + large.drawn_ml)
    evaluation = evaluate_predictions(small.label_path, large.label_path)
    assert evaluation.mean["WT"]["dice"] == pytest.approx(expected)
