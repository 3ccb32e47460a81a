"""Encode labels as DICOM SEG, RTSTRUCT or NRRD, for other programs."""

from pathlib import Path

from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.label_map import LabelMap, create_label_map
from neuroseg.core.label_schemes import SCHEMES, create_custom_scheme
from neuroseg.core.prediction import SEGMENTATION_FILE
from neuroseg.core.sequences import REFERENCE_ORDER
from neuroseg.core.volume import PREDICTED_TAG
from neuroseg.io.atomic_writes import to_absolute_path
from neuroseg.io.dicom.derived_objects import LabelProvenance
from neuroseg.io.dicom.headers import read_tree_headers
from neuroseg.io.dicom.paths import SERIES_NAME_PATTERN, is_dicom_file
from neuroseg.io.dicom.rtstruct_writer import encode_rtstruct
from neuroseg.io.dicom.seg_writer import encode_seg
from neuroseg.io.dicom.series import Scan, assemble_scans, find_scan
from neuroseg.io.directory_tree import scan_directory
from neuroseg.io.filenames import FileRole
from neuroseg.io.image_reader import read_volume
from neuroseg.io.nrrd import encode_segments
from neuroseg.workflows.export_formats import ExportFormat
from neuroseg.workflows.result_record import read_result

__all__ = ["LabelProvenance", "export_labels", "export_result"]


def export_labels(
    labels: LabelMap, format: ExportFormat, scan: Scan | None, provenance: LabelProvenance
) -> bytes:
    """Encode `labels` in `format`. The DICOM formats require the `scan` that they refer to."""
    if format is ExportFormat.NRRD:
        return encode_segments(labels)
    assert scan
    if scan.validation_error:
        raise NeuroSegError(f"{scan.validation_error}. Export it again.")
    if not all(file.uid and file.sop_class for file in scan.files):
        raise NeuroSegError(
            f"the images of {scan.display_name} have no UIDs, so nothing can refer to them."
        )
    encode = encode_seg if format is ExportFormat.SEG else encode_rtstruct
    return encode(labels.align_to_geometry(scan.geometry, scan.display_name), scan, provenance)


def export_result(directory: Path, format: ExportFormat, source: Path | None = None) -> bytes:
    """Encode the mask in a result directory, including any edits to it.

    `source` is the DICOM directory or file that was segmented.
    """
    record = read_result(directory)
    if not record.keys() >= {"scheme", "labels"}:
        raise NeuroSegError(f'"{directory}" holds no mask to export.')
    scheme_name = record["scheme"]
    scheme = SCHEMES.get(scheme_name) or create_custom_scheme(record["labels"], scheme_name)
    model_id = "{name}@{version}".format(**record["model"])
    labels = create_label_map(read_volume(directory / SEGMENTATION_FILE), scheme)
    scan = None
    if format is not ExportFormat.NRRD:
        if source is None:
            raise NeuroSegError(f"A {format.upper()} refers to its scans. Give them with --source.")
        input_names = list(record["sequences"].values())
        scan = _find_source_scan(to_absolute_path(source), labels, input_names)
    provenance = LabelProvenance(model_id, is_automatic=PREDICTED_TAG in labels.volume.tags)
    return export_labels(labels, format, scan, provenance)


def _find_source_scan(source: Path, labels: LabelMap, input_names: list[str]) -> Scan:
    """Return the series in `source` that `input_names` lists and that has the labels' geometry.

    If the inputs were converted files, the series is identified by its geometry alone.
    """
    if source.is_dir():
        scans = assemble_scans(read_tree_headers(scan_directory(source)))
    elif is_dicom_file(source):
        scans = [find_scan(source)]
    else:
        raise NeuroSegError("--source is neither a directory nor a DICOM file.")
    series_names = [name for name in input_names if SERIES_NAME_PATTERN.fullmatch(name)]
    if series_names:
        scans = [scan for scan in scans if scan.location.name in series_names]
        if not scans:
            raise NeuroSegError(
                f"--source holds none of {format_list(series_names)}, which were segmented."
            )
    matching_scans = [
        scan
        for scan in scans
        if labels.volume.reorient_to(scan.geometry.affine).geometry == scan.geometry
    ]
    if not matching_scans:
        errors = "".join(
            f" Its {scan.validation_error}." for scan in scans if scan.validation_error
        )
        raise NeuroSegError(
            f"No series in --source lies on the result's grid: {labels.volume.geometry}.{errors}"
        )
    if not series_names and len({scan.series.study_code for scan in matching_scans}) > 1:
        raise NeuroSegError(
            "Several studies in --source have the result's grid. Give only the segmented study."
        )
    role_order = [*REFERENCE_ORDER, FileRole.UNKNOWN, FileRole.OTHER]
    return min(matching_scans, key=lambda scan: role_order.index(scan.classification.role))
