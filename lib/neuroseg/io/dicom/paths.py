"""Distinguishing DICOM files and series names from others, without a DICOM library."""

import re
from pathlib import Path

SERIES_NAME_PATTERN = re.compile(r"series-(\d+)-[0-9a-f]{8}")  # as in `Scan.location`
SERIES_WARNINGS_FILE = ".remarks"  # in an uploaded series' directory: why it was selected
DICOM_PREFIX_BYTES = 132
_NON_DICOM_SUFFIX_PATTERN = re.compile(
    r"(?i)\.(json|txt|csv|tsv|png|jpe?g|pdf|html?|xml|bvec|bval|np[yz]|raw|zraw)$"
)
# Old files begin with their first element, without a preamble.
_FIRST_ELEMENT_PATTERN = re.compile(rb"\x08\x00[\x00\x05\x08]\x00(CS|UL|[\x00-\x7f]\x00\x00\x00)")


def has_dicom_prefix(prefix: bytes) -> bool:
    """Return whether `prefix`, the first `DICOM_PREFIX_BYTES` of a file, indicates DICOM."""
    return prefix[128:DICOM_PREFIX_BYTES] == b"DICM" or bool(_FIRST_ELEMENT_PATTERN.match(prefix))


def is_dicom_file(path: Path) -> bool:
    if (
        _NON_DICOM_SUFFIX_PATTERN.search(path.name)
        or path.name.upper() == "DICOMDIR"
        or not path.is_file()
    ):
        return False
    try:
        with path.open("rb", buffering=0) as file:
            return has_dicom_prefix(file.read(DICOM_PREFIX_BYTES))
    except OSError:  # A slice that cannot be opened is reported later as missing.
        return False
