"""Encoding of a label map as a binary DICOM SEG, with a frame per segment and labelled slice."""

import numpy as np
from pydicom import Dataset
from pydicom.tag import Tag
from pydicom.uid import ExplicitVRLittleEndian, SegmentationStorage

from neuroseg.core.cielab import to_cielab
from neuroseg.core.geometry import RAS_TO_LPS
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import Label
from neuroseg.io.dicom.derived_objects import (
    LabelProvenance,
    create_code_sequence,
    create_derived_dataset,
    create_item,
    create_reference,
    create_series_references,
    create_uid,
    encode_dataset,
    get_coded_terms,
    group_frames_by_slice,
    to_decimal_strings,
    to_long_string,
)
from neuroseg.io.dicom.headers import Frame
from neuroseg.io.dicom.series import Scan

_DIMENSIONS = {
    "ReferencedSegmentNumber": "SegmentIdentificationSequence",
    "ImagePositionPatient": "PlanePositionSequence",
}
_SOURCE_IMAGE_CODE = ("DCM", "121322", "Source image for image processing operation")
_SEGMENTATION_CODE = ("DCM", "113076", "Segmentation")


def encode_seg(labels: LabelMap, scan: Scan, provenance: LabelProvenance) -> bytes:
    """Return the bytes of a SEG. `labels` must have the geometry of `scan`."""
    dataset = create_derived_dataset(scan, SegmentationStorage, "SEG")
    geometry = scan.geometry
    affine = RAS_TO_LPS @ geometry.affine
    source_frames = group_frames_by_slice(scan)
    segments = labels.list_present_labels()
    slices = labels.volume.array.T
    masks = []
    frames = []
    # A SEG must have at least one frame.
    labelled_indices = np.flatnonzero(slices.any(axis=(1, 2))).tolist() or [0]
    for number, label in enumerate(segments, 1):
        label_masks = {
            index: mask
            for index in labelled_indices
            if (mask := slices[index] == label.value).any()
        }
        for index, mask in (label_masks or {0: slices[0] == label.value}).items():
            masks.append(mask)
            dimension_indices = [number, labelled_indices.index(index) + 1]
            frames.append(
                _create_frame_item(
                    dimension_indices, affine[:3] @ [0, 0, index, 1], source_frames.get(index, [])
                )
            )
    slice_spacing = to_decimal_strings(abs(affine[:3, 2] @ scan.stacks[0].plane.axes[:, 2]))[0]
    measures = create_item(
        PixelSpacing=to_decimal_strings(geometry.spacing[1::-1]),
        SliceThickness=slice_spacing,
        SpacingBetweenSlices=slice_spacing,
    )
    orientation = create_item(
        ImageOrientationPatient=to_decimal_strings(scan.stacks[0].plane.axes[:, :2].T)
    )
    organisation_uid = create_uid()
    dataset.update(
        create_item(
            ImageType=["DERIVED", "PRIMARY"],
            ContentDate=dataset.SeriesDate,
            ContentTime=dataset.SeriesTime,
            ContentLabel="NEUROSEG",
            ContentDescription=to_long_string(labels.scheme.name),
            ContentCreatorName="",
            SegmentationType="BINARY",
            SegmentsOverlap="NO",
            SegmentSequence=[
                _create_segment_item(number, label, provenance)
                for number, label in enumerate(segments, 1)
            ],
            ReferencedSeriesSequence=[
                create_item(SeriesInstanceUID=uid, ReferencedInstanceSequence=references)
                for uid, references in create_series_references(scan).items()
            ],
            DimensionOrganizationSequence=[create_item(DimensionOrganizationUID=organisation_uid)],
            DimensionIndexSequence=[
                create_item(
                    DimensionOrganizationUID=organisation_uid,
                    DimensionIndexPointer=Tag(keyword),
                    FunctionalGroupPointer=Tag(group),
                )
                for keyword, group in _DIMENSIONS.items()
            ],
            SharedFunctionalGroupsSequence=[
                create_item(
                    PixelMeasuresSequence=[measures], PlaneOrientationSequence=[orientation]
                )
            ],
            PerFrameFunctionalGroupsSequence=frames,
            NumberOfFrames=len(frames),
            Columns=geometry.shape[0],
            Rows=geometry.shape[1],
            SamplesPerPixel=1,
            PhotometricInterpretation="MONOCHROME2",
            PixelRepresentation=0,
            BitsAllocated=1,
            BitsStored=1,
            HighBit=0,
            LossyImageCompression="00",
        )
    )
    dataset.add_new("PixelData", "OB", np.packbits(masks, bitorder="little").tobytes())
    return encode_dataset(dataset, ExplicitVRLittleEndian)


def _create_segment_item(number: int, label: Label, provenance: LabelProvenance) -> Dataset:
    category, property_type = get_coded_terms(label)
    lightness, *chroma = to_cielab(np, *np.array(label.colour) / 255)
    colour = [lightness, *((100 * channel + 128) / 255 for channel in chroma)]
    segment = create_item(
        SegmentNumber=number,
        SegmentLabel=to_long_string(label.name),
        SegmentAlgorithmType=provenance.algorithm_type,
        SegmentedPropertyCategoryCodeSequence=category,
        SegmentedPropertyTypeCodeSequence=property_type,
        RecommendedDisplayCIELabValue=[round(0xFFFF * float(channel)) for channel in colour],
    )
    if provenance.algorithm_type != "MANUAL":
        segment.SegmentAlgorithmName = provenance.algorithm_name
    return segment


def _create_frame_item(
    dimension_indices: list[int], position: np.ndarray, source_frames: list[Frame]
) -> Dataset:
    references = list(map(create_reference, source_frames))
    for reference in references:
        reference.PurposeOfReferenceCodeSequence = create_code_sequence(*_SOURCE_IMAGE_CODE)
    derivation = create_item(
        SourceImageSequence=references,
        DerivationCodeSequence=create_code_sequence(*_SEGMENTATION_CODE),
    )
    return create_item(
        DerivationImageSequence=[derivation] if references else [],
        FrameContentSequence=[create_item(DimensionIndexValues=dimension_indices)],
        PlanePositionSequence=[create_item(ImagePositionPatient=to_decimal_strings(position))],
        SegmentIdentificationSequence=[create_item(ReferencedSegmentNumber=dimension_indices[0])],
    )
