"""The content of a written SEG, and the incomplete SEG files that the reader accepts."""

import io

import numpy as np
import pydicom
import pytest
from skimage.color import rgb2lab

from dicom_files import create_noise_volume, write_series
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import GLIOMA
from neuroseg.core.volume import Volume
from neuroseg.io.dicom.derived_objects import LabelProvenance
from neuroseg.io.dicom.seg_writer import encode_seg
from neuroseg.io.dicom.series import find_scan
from neuroseg.io.label_reader import read_labels


def create_seg(directory):
    scan = find_scan(write_series(directory / "scan", create_noise_volume()))
    array = np.zeros(scan.geometry.shape, np.uint8)
    array[2:9, 3:8, [1, 2, 5]] = 2
    array[4:6, 4:7, 2] = 3
    labels = LabelMap(Volume(array, scan.geometry), GLIOMA)
    content = encode_seg(labels, scan, LabelProvenance("glioma@2", is_automatic=True))
    return scan, labels, pydicom.dcmread(io.BytesIO(content))


def test_each_frame_references_the_image_at_its_position(tmp_path):
    scan, _, dataset = create_seg(tmp_path)
    positions = {frame.file.uid: frame.position for frame in scan.frames}
    assert dataset.NumberOfFrames == 4
    for groups in dataset.PerFrameFunctionalGroupsSequence:
        (source,) = groups.DerivationImageSequence[0].SourceImageSequence
        position = groups.PlanePositionSequence[0].ImagePositionPatient
        assert np.allclose(position, positions[source.ReferencedSOPInstanceUID], atol=1e-4)
    references = [
        element.value
        for element in dataset.iterall()
        if element.keyword == "ReferencedSOPInstanceUID"
    ]
    assert set(references) == positions.keys()


def test_segments_have_the_label_colours_and_the_model_name(tmp_path):
    _, labels, dataset = create_seg(tmp_path)
    for label, segment in zip(labels.list_present_labels(), dataset.SegmentSequence, strict=True):
        scaled = np.divide(segment.RecommendedDisplayCIELabValue, 0xFFFF)
        expected = rgb2lab(np.divide(label.colour, 255))
        assert scaled * (100, 255, 255) - (0, 128, 128) == pytest.approx(expected, abs=0.1)
        assert segment.SegmentAlgorithmName == "NeuroSeg glioma@2"


@pytest.mark.parametrize(
    "keyword",
    [
        "SegmentAlgorithmType",
        "SegmentedPropertyCategoryCodeSequence",
        "SegmentedPropertyTypeCodeSequence",
        "FrameContentSequence",
        "FrameOfReferenceUID",
    ],
)
def test_seg_without_required_attribute_is_read(tmp_path, keyword):
    """highdicom's reader rejects these files."""
    scan, labels, dataset = create_seg(tmp_path)
    for item in dataset, *dataset.SegmentSequence, *dataset.PerFrameFunctionalGroupsSequence:
        item.pop(keyword, None)
    path = tmp_path / "label.dcm"
    dataset.save_as(path)
    result = read_labels(path).align_to_geometry(scan.geometry, "the scan")
    assert np.array_equal(result.volume.array, labels.volume.array)
