"""Reading of DICOM SEG and RTSTRUCT files into layers and a list of segments."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from pydicom import Dataset

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import RAS_TO_LPS, Geometry, apply_affine
from neuroseg.core.label_map import check_frame_of_reference
from neuroseg.core.label_schemes import SCHEMES, WHOLE_TUMOUR
from neuroseg.core.volume import PREDICTED_TAG
from neuroseg.io.dicom.attributes import (
    FrameAttributes,
    convert_parse_errors,
    decode_frame,
    read_dataset,
)
from neuroseg.io.dicom.contours import fill_contours
from neuroseg.io.dicom.headers import DicomFile, ImagePlane, read_image_plane, read_image_position
from neuroseg.io.dicom.source_series import SourceSeries
from neuroseg.io.formats import DicomLabelMetadata, Segment, StoredImage, check_header
from neuroseg.io.image_source import ImageSource

_SliceMasks = dict[int, np.ndarray]  # a segment's masks, by slice index
_GROSS_TUMOUR_PATTERN = re.compile(r"(?i)gtv(?!.*(edema|\+|margin))")
_MAX_SLICE_OFFSET = 0.25  # as a fraction of the slice spacing
_LABEL_NAMES_BY_CODE = {
    label.code[:2]: label.name
    for scheme in SCHEMES.values()
    for label in scheme.labels
    if label.code
}
_SAME_PLANE_MM = 0.02


@dataclass(frozen=True)
class _DecodedSegments:
    """Named segments on the slices of `geometry` along `axis`."""

    geometry: Geometry
    axis: int
    segments: Iterator[tuple[str, _SliceMasks]]
    is_spacing_assumed: bool


def read_segments(
    file: DicomFile,
    max_voxels: int,
    reference_geometry: Geometry | None,
    case_sources: Iterable[ImageSource],
) -> StoredImage:
    """Return the segments of `file` on the slices that they were drawn on.

    `case_sources` are the scans of its case, whose reference scan has `reference_geometry`.
    """
    display_name = f"the {file.series.modality} in {file.series.display_name}"
    with convert_parse_errors(display_name):
        dataset = read_dataset(file.path)
        source = SourceSeries(file, dataset, case_sources)
        source.check_case(display_name)
        if file.series.modality == "SEG":
            items = dataset.SegmentSequence
            algorithm_keyword = "SegmentAlgorithmType"
            frame_uid = _select_frame_of_reference(
                {file.series.frame_of_reference}, reference_geometry, display_name
            )
            decoded = _read_frames(dataset, display_name, max_voxels, source)
        else:
            items = dataset.StructureSetROISequence
            algorithm_keyword = "ROIGenerationAlgorithm"
            frame_uids = {
                roi.get("ReferencedFrameOfReferenceUID", "")
                for roi in items
                if roi.ROINumber in _select_structures(dataset)
            }
            frame_uid = _select_frame_of_reference(frame_uids, reference_geometry, display_name)
            decoded = _read_contours(dataset, display_name, source, reference_geometry)
        geometry = replace(decoded.geometry, frame_of_reference=frame_uid)
        image = _pack_into_layers(
            decoded.segments, geometry, decoded.axis, display_name, max_voxels
        )
        is_automatic = all(item.get(algorithm_keyword) == "AUTOMATIC" for item in items)
    assumptions = []
    if decoded.is_spacing_assumed:
        assumptions.append(
            f"The series that {display_name} was drawn on was not found, so its slices were "
            f"assumed to be {geometry.spacing[decoded.axis]:.3g} mm apart. "
            "Put that series beside it."
        )
    return replace(
        image,
        tags=frozenset([PREDICTED_TAG] if is_automatic else []),
        dicom=DicomLabelMetadata(display_name, file.series.modality, tuple(assumptions)),
    )


def _select_frame_of_reference(
    uids: set[str], reference_geometry: Geometry | None, display_name: str
) -> str:
    """Return the one UID in `uids`, which must match `reference_geometry` if both are known."""
    uid, *other_uids = sorted(filter(None, uids)) or [""]
    if other_uids:
        raise NeuroSegError(
            f"{display_name} has structures in several frames of reference. "
            "Export only the tumour's."
        )
    if reference_geometry:
        check_frame_of_reference(display_name, uid, reference_geometry)
    return uid


def _find_slice_spacing(
    plane: ImagePlane, positions: np.ndarray, source: SourceSeries
) -> tuple[float, bool]:
    """Return the slice spacing of a SEG with frames at `positions`, and whether it is assumed.

    Empty frames may be omitted, so the nearest two need not be neighbours.
    """
    normal = plane.axes[:, 2]
    gaps = np.diff(np.sort(positions @ normal))
    gaps = gaps[gaps > _SAME_PLANE_MM]
    stated_spacing = plane.slice_spacing or plane.thickness
    if len(gaps) and math.isclose(gaps.min(), stated_spacing, rel_tol=0.02):
        return stated_spacing, False
    for geometry in source.geometries:
        indices = apply_affine(np.linalg.solve(geometry.affine, RAS_TO_LPS), positions.T)
        steps = np.abs(normal @ (RAS_TO_LPS @ geometry.affine)[:3, :3])
        axis = int((steps / geometry.spacing).argmax())
        if np.abs(indices[axis] - np.rint(indices[axis])).max() < _MAX_SLICE_OFFSET / 5:
            return float(steps[axis]), False
    if not len(gaps):
        return stated_spacing or 1.0, not plane.slice_spacing
    multiple = gaps.min() / stated_spacing if stated_spacing else 0.0
    is_multiple = round(multiple) > 0 and abs(multiple - round(multiple)) < 0.02
    is_regular = len(gaps) > 1 and np.ptp(gaps) < 2 * _SAME_PLANE_MM
    if is_multiple and (plane.slice_spacing or not is_regular):
        return stated_spacing, is_regular or not plane.slice_spacing
    return float(gaps.min()), is_multiple or len(gaps) < 2


def _read_frames(
    dataset: Dataset, display_name: str, max_voxels: int, source: SourceSeries
) -> _DecodedSegments:
    """Decode a SEG on a geometry that spans its first to its last slice."""
    frame_count = len(dataset.PerFrameFunctionalGroupsSequence)
    frames = [FrameAttributes(dataset, index) for index in range(frame_count)]
    plane = read_image_plane(frames[0])
    frame_positions = [read_image_position(frame) for frame in frames]
    if not plane or None in frame_positions:
        raise NeuroSegError(f"{display_name} has no valid slice positions. Export it again.")
    positions = np.array(frame_positions)
    normal = plane.axes[:, 2]
    depths = positions @ normal
    first, last = positions[[depths.argmin(), depths.argmax()]]
    spacing, is_spacing_assumed = _find_slice_spacing(plane, positions, source)
    step_count = round(np.ptp(depths) / spacing)
    slice_step = (last - first) / step_count if step_count else normal * spacing
    affine = plane.compute_affine(first, slice_step)
    min_slice_count = max(step_count + 1, frame_count // 255)
    check_header(Path(display_name), (*plane.shape, min_slice_count), affine, max_voxels)
    indices = apply_affine(np.linalg.inv(affine), positions.T)
    in_plane_offset = np.abs(indices[:2]).max()
    slice_offset = np.abs(indices[2] - np.rint(indices[2])).max()
    if max(in_plane_offset, slice_offset) > _MAX_SLICE_OFFSET:
        raise NeuroSegError(
            f"the slices of {display_name} are unevenly spaced. "
            "Export it on the grid of its series."
        )
    segment_numbers = [
        frame.get_number("ReferencedSegmentNumber", "SegmentIdentificationSequence")
        for frame in frames
    ]

    def decode_segment(segment_number: int) -> _SliceMasks:
        is_label_map = dataset.SegmentationType == "LABELMAP"
        masks = {}
        for frame_index, frame_segment_number in enumerate(segment_numbers):
            if not is_label_map and frame_segment_number != segment_number:
                continue
            values = decode_frame(dataset, frame_index).T
            threshold = dataset.get("MaximumFractionalValue", 1) / 2
            slice_index = round(indices[2, frame_index])
            masks[slice_index] = values == segment_number if is_label_map else values > threshold
        return masks

    segments = (
        (_get_segment_name(segment), decode_segment(segment.SegmentNumber))
        for segment in dataset.SegmentSequence
        if segment.SegmentNumber
    )
    geometry = Geometry((*plane.shape, step_count + 1), RAS_TO_LPS @ affine)
    return _DecodedSegments(
        geometry, axis=2, segments=segments, is_spacing_assumed=is_spacing_assumed
    )


def _get_segment_name(segment: Dataset) -> str:
    """Return the SegmentLabel, or the label of a known coded term if SegmentLabel is generic."""
    name = FrameAttributes(segment).get_text("SegmentLabel") or f"segment {segment.SegmentNumber}"
    if any(scheme.find_label(name) for scheme in SCHEMES.values()):
        return name
    if re.fullmatch(r"(?i)segment[ _]?\d*", name):
        for code in segment.get("SegmentedPropertyTypeCodeSequence") or []:
            return _LABEL_NAMES_BY_CODE.get(
                (code.get("CodingSchemeDesignator"), code.get("CodeValue")), name
            )
    return name


def _select_structures(dataset: Dataset) -> dict[int, str]:
    """Return the names of the structures to read, by ROI number."""
    names = {
        roi.ROINumber: FrameAttributes(roi).get_text("ROIName")
        for roi in dataset.StructureSetROISequence
    }
    # A treatment plan also has margins and organs at risk.
    gross_numbers = [number for number, name in names.items() if _GROSS_TUMOUR_PATTERN.match(name)]
    return dict.fromkeys(gross_numbers, WHOLE_TUMOUR.labels[0].name) or names


def _read_contours(
    dataset: Dataset, display_name: str, source: SourceSeries, reference_geometry: Geometry | None
) -> _DecodedSegments:
    """Rasterise on the source series, or on `reference_geometry` if that series is not found."""
    names = _select_structures(dataset)
    structures = [
        (
            names[roi.ReferencedROINumber],
            [
                _parse_contour_points(contour)
                for contour in roi.get("ContourSequence") or []
                if "CLOSED" in contour.ContourGeometricType
            ],
        )
        for roi in dataset.ROIContourSequence
        if roi.ReferencedROINumber in names
    ]
    all_contours = [contour for _, contours in structures for contour in contours]
    for geometry in source.geometries or ([reference_geometry] if reference_geometry else []):
        to_voxels = np.linalg.solve(geometry.affine, RAS_TO_LPS)
        if located := _locate_slices(
            [apply_affine(to_voxels, contour) for contour in all_contours], geometry
        ):
            axis, slice_indices = located
            # If no two adjacent slices have contours, they were drawn on thicker slices.
            if source.geometries or len(slice_indices) < 2 or 1 in np.diff(slice_indices):
                break
    else:
        if source.geometries:
            raise NeuroSegError(
                f"the contours of {display_name} do not lie on the slices of the series that it "
                "refers to. Export it again."
            )
        raise NeuroSegError(
            f"{display_name} has no grid of its own, and the series that it was drawn on is not "
            "beside it. Put the two in one directory."
        )

    def rasterise_contours(contours: list[np.ndarray]) -> _SliceMasks:
        by_slice: dict[int, list[np.ndarray]] = {}
        for points in (apply_affine(to_voxels, contour) for contour in contours):
            by_slice.setdefault(round(points[axis, 0]), []).append(np.delete(points, axis, 0).T)
        shape = tuple(np.delete(geometry.shape, axis))
        return {index: fill_contours(polygons, shape) for index, polygons in by_slice.items()}

    segments = ((name, rasterise_contours(contours)) for name, contours in structures)
    is_spacing_assumed = not source.geometries and len(slice_indices) == 1
    return _DecodedSegments(geometry, axis, segments, is_spacing_assumed)


def _locate_slices(contours: list[np.ndarray], geometry: Geometry) -> tuple[int, list[int]] | None:
    """Return the slice axis and slice indices of `contours`, or None if they lie between slices."""
    if not contours:
        return 2, []
    deviations = np.max(
        [np.abs(contour - np.rint(contour[:, :1])).max(axis=1) for contour in contours], axis=0
    )
    axis = int(deviations.argmin())
    if not deviations[axis] <= _MAX_SLICE_OFFSET:
        return None
    indices = sorted({round(contour[axis, 0]) for contour in contours})
    return (axis, indices) if indices[0] >= 0 and indices[-1] < geometry.shape[axis] else None


def _parse_contour_points(contour: Dataset) -> np.ndarray:
    """Parse the raw text of ContourData, which is twenty times faster than pydicom's parser."""
    text = contour.get_item("ContourData").value.rstrip(b"\0 ")
    return np.array(text.split(b"\\"), float).reshape(-1, 3).T


def _pack_into_layers(
    segments: Iterable[tuple[str, _SliceMasks]],
    geometry: Geometry,
    axis: int,
    display_name: str,
    max_voxels: int,
) -> StoredImage:
    """Return an image in which each segment is in the first layer where it overlaps no other."""
    layers: list[np.ndarray] = []
    stored_segments: list[Segment] = []
    for segment_index, (name, slices) in enumerate(segments):
        views = [np.moveaxis(layer, axis, 0) for layer in layers]
        free_layers = (
            layer_index
            for layer_index, view in enumerate(views)
            if not any(view[slice_index][mask].any() for slice_index, mask in slices.items())
        )
        layer = next(free_layers, len(layers))
        if segment_index == 255 or math.prod(geometry.shape) * (layer + 1) > max_voxels:
            raise NeuroSegError(f"{display_name} has too many segments. Keep only the tumour's.")
        if layer == len(layers):
            layers.append(np.zeros(geometry.shape, np.uint8, order="F"))
        for slice_index, mask in slices.items():
            np.moveaxis(layers[layer], axis, 0)[slice_index][mask] = segment_index + 1
        stored_segments.append(Segment(name, layer, label_value=segment_index + 1))
    if not layers:
        raise NeuroSegError(f"{display_name} has no segments.")
    return StoredImage(
        np.stack([layer.T for layer in layers]).T, geometry, segments=stored_segments
    )
