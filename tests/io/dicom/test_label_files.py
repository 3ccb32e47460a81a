"""Export and import of SEG, RTSTRUCT and .seg.nrrd files."""

import subprocess
from dataclasses import replace

import highdicom
import nrrd
import numpy as np
import pydicom
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.path import Path as Polygon
from pydicom.sr.codedict import codes
from scipy import ndimage

from dicom_files import PATIENT_BIRTH_DATE, PATIENT_NAME, create_noise_volume, write_series
from neuroseg import NeuroSegError, read_study
from neuroseg.core.geometry import RAS_TO_LPS, Geometry, apply_affine, create_orientation_affine
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import GLIOMA, WHOLE_TUMOUR
from neuroseg.core.volume import PREDICTED_TAG, Volume
from neuroseg.datasets.discovery import find_cases
from neuroseg.evaluation.cohort import evaluate_predictions
from neuroseg.io.dicom.contours import fill_contours, trace_contours
from neuroseg.io.dicom.series import find_scan
from neuroseg.io.image_reader import read_image, read_volume
from neuroseg.io.label_conventions import LabelConvention
from neuroseg.io.label_reader import extract_segment_masks, read_labels
from neuroseg.io.label_writer import encode_label_map
from neuroseg.training.dataset import read_labelled_study
from neuroseg.workflows.export import LabelProvenance, export_labels
from neuroseg.workflows.export_formats import ExportFormat

# Some files are deliberately invalid.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
SEG, RTSTRUCT, NRRD = ExportFormat
AUTOMATIC_PROVENANCE = LabelProvenance("glioma@2", is_automatic=True)
OPTIONAL_KEYWORDS = (
    "PatientName",
    "PatientID",
    "PatientBirthDate",
    "PatientSex",
    "StudyDate",
    "StudyTime",
    "StudyID",
    "SeriesNumber",
    "InstanceNumber",
    "SliceThickness",
    "FrameOfReferenceUID",
)


def create_tumour_labels(geometry):
    """Return nested labels with holes, separate components, single voxels and two empty slices."""
    field = ndimage.gaussian_filter(
        np.random.default_rng(0).normal(size=geometry.shape), (1.5, 1.5, 0)
    )
    array = np.array([0, 2, 3, 1], np.uint8)[np.digitize(field / field.std(), [-0.3, 0.6, 1.2])]
    array[:, :, [0, 2]] = 0
    return LabelMap(Volume(array, geometry), GLIOMA)


def write_export(directory, labels, format, scan, provenance=AUTOMATIC_PROVENANCE):
    path = directory / f"export{format.suffix}"
    path.write_bytes(export_labels(labels, format, scan, provenance))
    return path


def list_validation_errors(path):
    output_lines = subprocess.run(
        ["dciodvfy", path], capture_output=True, text=True
    ).stderr.splitlines()
    assert {"Segmentation", "RTStructureSet"} & set(output_lines), output_lines
    return [line for line in output_lines if "Error" in line]


@pytest.fixture(params=["oblique", "bare", "malformed", "stations", "enhanced", "real"])
def scan(request, tmp_path):
    volume = create_noise_volume(shape=(41, 35, 6))
    directory = tmp_path / "scan"
    match request.param:
        case "oblique":
            write_series(directory, volume, PatientName="Prüfname^試験")
        case "bare":
            write_series(directory, volume, **dict.fromkeys(OPTIONAL_KEYWORDS))
        case "malformed":
            write_series(
                directory, volume, PatientBirthDate="3.2.1901", PatientSex="U", StudyID="x" * 30
            )
        case "stations":
            body = create_noise_volume(shape=(21, 50, 5), affine=create_orientation_affine("LIP"))
            write_series(directory, body.crop(np.s_[0:21, 0:30, 0:5]), 1)
            write_series(directory, body.crop(np.s_[0:21, 25:50, 0:5]), 2)
        case "enhanced":
            directory = (
                request.getfixturevalue("real_data_directory")
                / "dicom/enhanced-multiframe/In/Siemens"
            )
        case "real":
            directory = request.getfixturevalue("real_data_directory") / "dicom/STS_001/MR_T2/image"
    return find_scan(directory)


def create_scan_labels(scan):
    labels = create_tumour_labels(scan.geometry)
    labels.volume.array[64:] = labels.volume.array[:, 64:] = labels.volume.array[..., 6:] = 0
    return labels


def test_seg_is_valid_and_round_trips_through_highdicom(tmp_path, scan):
    labels = create_scan_labels(scan)
    path = write_export(tmp_path, labels, SEG, scan)
    assert list_validation_errors(path) == []
    seg = highdicom.seg.segread(path)
    highdicom_volume = seg.get_volume(combine_segments=True)
    names = [seg.get_segment_description(number).segment_label for number in seg.segment_numbers]
    array = np.array([0, *map(GLIOMA.values.get, names)], np.uint8)[highdicom_volume.array]
    restored = LabelMap(
        Volume(array, Geometry(array.shape, RAS_TO_LPS @ highdicom_volume.affine)),
        GLIOMA,
        is_cropped=True,
    )
    for label_map in restored, read_labels(path):
        assert np.array_equal(
            label_map.align_to_geometry(scan.geometry, "").volume.array, labels.volume.array
        )
    assert {uid for *_, uid in seg.get_source_image_uids()} == {file.uid for file in scan.files}
    assert seg.get_segment_description(2).segmented_property_type == codes.SCT.Edema


def test_rtstruct_is_valid_and_preserves_holes_and_components(tmp_path, scan):
    labels = create_scan_labels(scan)
    path = write_export(tmp_path, labels, RTSTRUCT, scan)
    assert list_validation_errors(path) == []
    assert np.array_equal(
        read_labels(path, geometry=scan.geometry).volume.array, labels.volume.array
    )
    # Matplotlib fills each contour alone, and the slice comes from the image that it refers to.
    oedema = pydicom.dcmread(path).ROIContourSequence[1]
    rasterised = np.zeros((64, 64, 99), bool)
    centres = np.indices((64, 64)).reshape(2, -1).T
    frames = {(frame.file.uid, frame.index + 1): frame for frame in scan.frames}
    to_voxels = np.linalg.solve(scan.geometry.affine, RAS_TO_LPS)
    for contour in oedema.ContourSequence:
        image = contour.ContourImageSequence[0]
        frame = frames[image.ReferencedSOPInstanceUID, image.get("ReferencedFrameNumber", 1)]
        slice_index = round((to_voxels @ [*frame.position, 1])[2])
        points = apply_affine(to_voxels, np.reshape(contour.ContourData, (-1, 3)).T)
        assert np.allclose(points[2], slice_index, atol=0.01)
        rasterised[..., slice_index] |= (
            Polygon(points[:2].T).contains_points(centres).reshape(64, 64)
        )
    assert np.array_equal(np.argwhere(rasterised), np.argwhere(labels.volume.array == 2))


@given(st.integers(0, 2**16), st.floats(0.2, 0.9))
def test_fill_contours_inverts_trace_contours(seed, density):
    mask = np.random.default_rng(seed).random((14, 17)) < density
    contours = trace_contours(mask)
    assert np.array_equal(fill_contours(contours, mask.shape), mask)
    assert np.array_equal(
        sum(fill_contours([contour], mask.shape).astype(int) for contour in contours), mask
    )


@pytest.fixture
def small_scan(tmp_path):
    return find_scan(write_series(tmp_path / "case" / "t2", create_noise_volume(shape=(21, 19, 6))))


@pytest.mark.parametrize("format", ExportFormat)
@pytest.mark.parametrize("scheme", [GLIOMA, WHOLE_TUMOUR])
def test_empty_label_preserves_scheme(tmp_path, small_scan, format, scheme):
    empty = LabelMap(
        Volume(np.zeros(small_scan.geometry.shape, np.uint8), small_scan.geometry), scheme
    )
    path = write_export(
        tmp_path, empty, format, small_scan, LabelProvenance(None, is_automatic=False)
    )
    restored = read_labels(path, geometry=small_scan.geometry).align_to_geometry(
        small_scan.geometry, ""
    )
    assert (restored.scheme, restored.volume.array.any()) == (scheme, False)
    assert format is NRRD or list_validation_errors(path) == []


def test_seg_nrrd_stores_names_and_colours(tmp_path, small_scan):
    labels = create_tumour_labels(small_scan.geometry)
    path = write_export(tmp_path, labels, NRRD, scan=None)
    array, header = nrrd.read(str(path))
    assert np.array_equal(array, labels.volume.array)
    assert (header["Segment2_Name"], header["Segment2_LabelValue"]) == ("enhancing", "3")
    assert np.allclose(np.array(header["Segment2_Color"].split(), float) * 255, (255, 90, 70))
    assert np.array_equal(read_labels(path).volume.array, array)


@pytest.mark.parametrize("format", [SEG, RTSTRUCT])
def test_study_label_is_found_and_prediction_is_rejected_for_training(tmp_path, small_scan, format):
    labels = create_tumour_labels(small_scan.geometry)
    case_directory = tmp_path / "case"
    path = write_export(case_directory, labels, format, small_scan)
    dataset = pydicom.dcmread(path)
    assert (dataset.PatientName, dataset.PatientBirthDate) == (PATIENT_NAME, PATIENT_BIRTH_DATE)
    assert PREDICTED_TAG in read_labels(path).volume.tags
    with pytest.raises(NeuroSegError, match="model's prediction"):
        read_labelled_study(*find_cases([case_directory]))
    write_export(
        case_directory, labels, format, small_scan, LabelProvenance("glioma@2", is_automatic=False)
    )
    assert np.array_equal(
        read_labelled_study(*find_cases([case_directory]))[1].volume.array, labels.volume.array
    )
    (tmp_path / "prediction.nii.gz").write_bytes(encode_label_map(labels))
    (scores,) = evaluate_predictions(tmp_path / "prediction.nii.gz", path).cases.values()
    assert [region_scores.dice for region_scores in scores.values()] == [1, 1, 1]


@pytest.mark.parametrize("format", [SEG, RTSTRUCT])
def test_label_of_other_scans_is_rejected(tmp_path, small_scan, format):
    # The nesting keeps the search away from other tests' series, which have the same UIDs.
    directory = tmp_path / "case"
    geometry = small_scan.geometry
    path = write_export(directory, create_tumour_labels(geometry), format, small_scan)
    with pytest.raises(NeuroSegError, match="frame of reference"):
        read_labels(path, geometry=replace(geometry, frame_of_reference="1.2.3"))
    translation = np.eye(4)
    translation[:3, 3] = geometry.affine[:3, 2] * 4
    with pytest.raises(NeuroSegError, match="lies outside the scan"):
        read_labels(path, geometry=geometry.apply_transform(translation)).align_to_geometry(
            geometry.apply_transform(translation), "the scan"
        )
    path.write_bytes(path.read_bytes()[:-500])
    with pytest.raises(NeuroSegError, match="truncated"):
        read_labels(path, geometry=geometry)


@pytest.mark.parametrize("segmentation_type", ["BINARY", "FRACTIONAL", "LABELMAP"])
def test_seg_written_by_highdicom_is_read(tmp_path, small_scan, segmentation_type):
    mask = create_tumour_labels(small_scan.geometry).get_region_mask("TC")
    sources = [pydicom.dcmread(frame.file.path) for frame in small_scan.frames]
    for source in sources:
        source.AccessionNumber = ""
    terms = codes.SCT.MorphologicallyAbnormalStructure, codes.SCT.Neoplasm
    segment = highdicom.seg.SegmentDescription(1, "Segment_1", *terms, "MANUAL")
    pixels = (
        np.where(mask.T, 0.8, 0.3) if segmentation_type == "FRACTIONAL" else mask.T.astype(np.uint8)
    )
    identity = highdicom.UID(), 2, highdicom.UID(), 1, "test", "test", "1", "1"
    highdicom.seg.Segmentation(sources, pixels, segmentation_type, [segment], *identity).save_as(
        tmp_path / "s"
    )
    labels = read_labels(tmp_path / "s").align_to_geometry(small_scan.geometry, "")
    assert labels.scheme is WHOLE_TUMOUR
    assert np.array_equal(labels.volume.array, mask)


def test_dcmqi_segs_equal_their_nrrds(real_data_directory):
    directory = real_data_directory / "dicom" / "dcmqi-liver-seg"
    liver = read_volume(directory / "liver_seg.nrrd")
    labels = read_labels(directory / "liver.dcm", LabelConvention.WHOLE_TUMOUR).align_to_geometry(
        liver.geometry, ""
    )
    assert np.array_equal(labels.volume.array, liver.array)
    image = read_image(directory / "partial_overlaps.dcm")
    layers = [read_volume(path) for path in sorted(directory.glob("partial_overlaps-*.nrrd"))]
    assert all(layer.geometry == image.geometry for layer in layers)
    masks = extract_segment_masks(image, "").values()
    assert len(masks) == 5
    for value, mask in enumerate(masks, 1):
        assert np.array_equal(mask, np.any([layer.array == value for layer in layers], axis=0))
    with pytest.raises(NeuroSegError, match=r'"GREEN", .* not one label scheme'):
        read_labels(directory / "partial_overlaps.dcm")


def test_sarcoma_rtstruct_is_aligned_with_tumour(real_data_directory, tmp_path):
    (case,) = find_cases([real_data_directory / "dicom" / "STS_001"])
    scan = read_study(case.directory).reference
    labels = read_labels(*case.labels)
    assert (labels.scheme, labels.volume.geometry) == (WHOLE_TUMOUR, scan.geometry)
    mask = labels.get_region_mask("WT")
    surrounding_mask = ndimage.binary_dilation(mask, np.ones((3, 3, 1)), 12) & ~mask
    assert np.median(scan.array[mask]) > 2 * np.median(scan.array[surrounding_mask])
    # The data set's authors propagated the same contour to this patient's T1.
    reference = read_labels(
        *find_cases([real_data_directory / "sarcoma" / "train" / "STS_001"])[0].labels
    ).volume
    expected_ml = np.count_nonzero(reference.array) * reference.geometry.voxel_ml
    assert np.count_nonzero(mask) * scan.geometry.voxel_ml == pytest.approx(expected_ml, rel=0.01)
    content = case.labels[0].read_bytes()
    (tmp_path / "truncated").write_bytes(content[: len(content) // 3])
    with pytest.raises(NeuroSegError, match="truncated"):
        read_labels(tmp_path / "truncated", geometry=scan.geometry)
