"""The formats in which a label can be exported. The command line imports this for --help."""

from enum import StrEnum


class ExportFormat(StrEnum):
    """DICOM SEG, DICOM RTSTRUCT, or 3D Slicer's .seg.nrrd."""

    SEG = "seg"
    RTSTRUCT = "rtstruct"
    NRRD = "nrrd"

    @property
    def suffix(self) -> str:
        return ".seg.nrrd" if self is ExportFormat.NRRD else f".{self}.dcm"
