"""Encoding a label version for other programs."""

from pathlib import Path

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.label_map import create_label_map
from neuroseg.core.label_schemes import LabelScheme
from neuroseg.datasets.case import Case
from neuroseg.io.image_reader import read_volume
from neuroseg.server.label_versions import Status, Version
from neuroseg.workflows.export_formats import ExportFormat


def export_version(
    case: Case, version: Version, path: Path, scheme: LabelScheme, format: ExportFormat
) -> bytes:
    """Encode `version`, whose label file is `path`. The DICOM formats need DICOM scans."""
    from neuroseg.io.dicom.image_source import DicomSeries  # slow to import
    from neuroseg.workflows.export import LabelProvenance, export_labels

    scan = None
    if format is not ExportFormat.NRRD:
        if not isinstance(reference := case.get_reference_source(), DicomSeries):
            raise NeuroSegError(
                f"its scans did not come as DICOM, so a {format.upper()} has nothing to refer "
                "to. Export it as .seg.nrrd."
            )
        scan = reference.get_scan()
    provenance = LabelProvenance(version.model, version.status is Status.PREDICTION)
    return export_labels(create_label_map(read_volume(path), scheme), format, scan, provenance)
