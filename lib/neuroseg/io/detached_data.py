"""The data files that a detached MetaImage (.mhd) or NRRD (.nhdr) header refers to."""

import os
import re
from itertools import islice
from pathlib import Path

DETACHED_SUFFIXES = (".mhd", ".nhdr")
_MAX_HEADER_BYTES = 2**22
_MAX_FILE_COUNT = 2**16
_DATA_FIELD_PATTERN = re.compile(
    rb"(?im)^[ \t]*(?:ElementDataFile[ \t]*[=:]|data ?file:(?!=))(.*)$"
)
_SIZE_FIELD_PATTERN = re.compile(rb"(?im)^[ \t]*DimSize[ \t]*[=:].*?(\d{1,9})\s*$")
_LIST_PATTERN = re.compile(r"LIST(?:\s+\d+D?)?")
# A printf pattern, optionally followed by the first index, the last index, the step and a rank.
_PRINTF_PATTERN = re.compile(r"([^%]*%\d{0,2}[diu][^%]*?)((?:\s+-?\d{1,9}){0,4})")


def list_data_files(header_path: Path) -> list[Path]:
    """Return the existing data files of `header_path`, in the order of the header."""
    try:
        with header_path.open("rb") as file:
            header = file.read(_MAX_HEADER_BYTES)
    except OSError:  # Reading the image reports this error.
        return []
    paths = (header_path.parent / name for name in _parse_file_names(header))
    return [path for path in paths if os.path.isfile(path)]


def _parse_file_names(header: bytes) -> list[str]:
    field = _DATA_FIELD_PATTERN.search(header)
    if not field:
        return []
    value = _decode_name(field[1])
    if value.upper() == "LOCAL":
        return []
    if _LIST_PATTERN.fullmatch(value):
        return list(filter(None, map(_decode_name, header[field.end() :].splitlines())))
    if pattern := _PRINTF_PATTERN.fullmatch(value):
        size = _SIZE_FIELD_PATTERN.search(header)
        indices = _get_indices(list(map(int, pattern[2].split())), int(size[1]) if size else 1)
        return [pattern[1] % index for index in islice(indices, _MAX_FILE_COUNT)]
    return [value]


def _decode_name(name: bytes) -> str:
    return name.decode(errors="surrogateescape").strip()


def _get_indices(limits: list[int], slice_count: int) -> range:
    """Return the file indices of a pattern. MetaImage derives omitted `limits` from its size."""
    first = limits[0] if limits else 1
    last = limits[1] if len(limits) > 1 else first + slice_count - 1
    step = (limits[2] if len(limits) > 2 else (last - first) // max(slice_count, 1)) or 1
    return range(first, last + (1 if step > 0 else -1), step)
