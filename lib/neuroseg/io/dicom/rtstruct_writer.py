"""Encoding of a label map as an RT Structure Set, with one structure per label."""

import numpy as np
from pydicom import Dataset
from pydicom.dataelem import RawDataElement
from pydicom.tag import Tag
from pydicom.uid import ImplicitVRLittleEndian, RTStructureSetStorage

from neuroseg.core.bounding_box import create_full_box, find_bounding_box, get_box_start
from neuroseg.core.geometry import RAS_TO_LPS, apply_affine
from neuroseg.core.label_map import LabelMap
from neuroseg.io.dicom.contours import trace_contours
from neuroseg.io.dicom.derived_objects import (
    PROGRAM_NAME,
    LabelProvenance,
    create_derived_dataset,
    create_item,
    create_reference,
    create_series_references,
    encode_dataset,
    get_coded_terms,
    group_frames_by_slice,
    to_long_string,
)
from neuroseg.io.dicom.headers import Frame
from neuroseg.io.dicom.series import Scan

_STUDY_SOP_CLASS = "1.2.840.10008.3.1.2.3.1"  # Planning systems reference a study by this class.
_CONTOUR_DATA_TAG = Tag("ContourData")


def encode_rtstruct(labels: LabelMap, scan: Scan, provenance: LabelProvenance) -> bytes:
    """Return the bytes of an RTSTRUCT. `labels` must have the geometry of `scan`."""
    dataset = create_derived_dataset(scan, RTStructureSetStorage, "RTSTRUCT")
    study = create_item(
        ReferencedSOPClassUID=_STUDY_SOP_CLASS,
        ReferencedSOPInstanceUID=dataset.StudyInstanceUID,
        RTReferencedSeriesSequence=[
            create_item(SeriesInstanceUID=uid, ContourImageSequence=references)
            for uid, references in create_series_references(scan).items()
        ],
    )
    frame_of_reference = dataset.FrameOfReferenceUID
    structures, contours, observations = [], [], []
    for number, label in enumerate(labels.list_present_labels(), 1):
        structures.append(
            create_item(
                ROINumber=number,
                ROIName=to_long_string(label.name),
                ReferencedFrameOfReferenceUID=frame_of_reference,
                ROIGenerationAlgorithm=provenance.algorithm_type,
                ROIGenerationDescription=provenance.algorithm_name,
            )
        )
        contours.append(create_item(ReferencedROINumber=number, ROIDisplayColor=list(label.colour)))
        if contour_items := _create_contour_items(labels.volume.array == label.value, scan):
            contours[-1].ContourSequence = contour_items
        category, property_type = get_coded_terms(label)
        observations.append(
            create_item(
                ObservationNumber=number,
                ReferencedROINumber=number,
                SegmentedPropertyCategoryCodeSequence=category,
                RTROIIdentificationCodeSequence=property_type,
                RTROIInterpretedType="",  # The planner decides which structures are targets.
                ROIInterpreter="",
            )
        )
    dataset.update(
        create_item(
            OperatorsName="",
            StructureSetLabel=PROGRAM_NAME,
            StructureSetDate=dataset.SeriesDate,
            StructureSetTime=dataset.SeriesTime,
            ApprovalStatus="UNAPPROVED",
            ReferencedFrameOfReferenceSequence=[
                create_item(
                    FrameOfReferenceUID=frame_of_reference, RTReferencedStudySequence=[study]
                )
            ],
            StructureSetROISequence=structures,
            ROIContourSequence=contours,
            RTROIObservationsSequence=observations,
        )
    )
    # An explicit VR would limit each contour to 64 KiB.
    return encode_dataset(dataset, ImplicitVRLittleEndian)


def _create_contour_items(mask: np.ndarray, scan: Scan) -> list[Dataset]:
    affine = RAS_TO_LPS @ scan.geometry.affine
    source_frames = group_frames_by_slice(scan)
    box = find_bounding_box(mask) or create_full_box((1, 1, 1))
    box_start = get_box_start(box)
    mask = mask[box]
    return [
        _create_contour_item(
            apply_affine(affine, (np.insert(points, 2, slice_index, axis=1) + box_start).T),
            source_frames.get(slice_index + int(box_start[2]), []),
        )
        for slice_index in np.flatnonzero(mask.any(axis=(0, 1))).tolist()
        for points in trace_contours(mask[:, :, slice_index])
    ]


def _create_contour_item(points: np.ndarray, source_frames: list[Frame]) -> Dataset:
    contour = create_item(
        ContourGeometricType="CLOSED_PLANAR", NumberOfContourPoints=points.shape[1]
    )
    if source_frames:
        contour.ContourImageSequence = [create_reference(source_frames[0])]
    # The points are stored as raw text, because pydicom would create an object per number.
    text = "\\".join(map("{:.4f}".format, points.T.ravel().tolist())).encode()
    if len(text) % 2:  # DICOM values have an even length.
        text += b" "
    contour[_CONTOUR_DATA_TAG] = RawDataElement(
        tag=_CONTOUR_DATA_TAG,
        VR=None,
        length=len(text),
        value=text,
        value_tell=0,
        is_implicit_VR=True,
        is_little_endian=True,
    )
    contour.set_original_encoding(True, True, contour._character_set)
    return contour
