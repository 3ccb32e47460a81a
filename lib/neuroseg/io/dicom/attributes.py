"""Access to pydicom that never logs attribute values. All DICOM files are opened here."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import pydicom
from pydicom.multival import MultiValue
from pydicom.pixels.decoders.base import get_decoder
from pydicom.pixels.utils import pixel_array
from pydicom.uid import (
    DeflatedExplicitVRLittleEndian,
    ExplicitVRLittleEndian,
    ImplicitVRLittleEndian,
)

from neuroseg.core.errors import NeuroSegError
from neuroseg.io.dicom import jpeg

# pydicom's warnings quote a malformed value, which may be a name or a date of birth.
warnings.filterwarnings("ignore", module=r"pydicom\b")
logging.getLogger("pydicom").propagate = False
for _syntax in jpeg.DECODER_DEPENDENCIES:
    get_decoder(_syntax).add_plugin(jpeg.PLUGIN, (jpeg.__name__, "decode"))

_UNDEFINED_LENGTH = 0xFFFFFFFF
_MAX_DEFLATED_BYTES = 2**21  # Such a file is inflated in memory, to up to 1,000 times its size.


def read_dataset(path: Path, with_pixels: bool = True) -> pydicom.Dataset:
    """Read a DICOM file, which may lack a preamble. Call this inside `convert_parse_errors`."""
    with path.open("rb") as file:
        is_deflated = DeflatedExplicitVRLittleEndian.encode() in file.read(2**10)
        if is_deflated and path.stat().st_size > _MAX_DEFLATED_BYTES:
            raise ValueError("too large to inflate")
        file.seek(0)
        dataset = pydicom.dcmread(file, stop_before_pixels=not with_pixels, force=True)
    last_element: Any = dataset.get_item(max(dataset.keys()))
    if (
        with_pixels
        and last_element.is_raw
        and len(last_element.value or b"") < last_element.length < _UNDEFINED_LENGTH
    ):
        raise EOFError  # pydicom returns a truncated value without an error.
    if "TransferSyntaxUID" not in dataset.file_meta:
        is_implicit = dataset.original_encoding[0]
        syntax = ImplicitVRLittleEndian if is_implicit else ExplicitVRLittleEndian
        dataset.file_meta.TransferSyntaxUID = syntax
    return dataset


def decode_frame(dataset: pydicom.Dataset, index: int) -> np.ndarray:
    """Return the stored values of frame `index`, with shape (rows, columns)."""
    syntax = dataset.file_meta.TransferSyntaxUID
    if dataset.BitsAllocated == 1 and not syntax.is_compressed:
        # pydicom 3.0 fails on a frame that begins in the middle of a byte.
        pixel_count = dataset.Rows * dataset.Columns
        byte_offset, bit_offset = divmod(index * pixel_count, 8)
        byte_count = (bit_offset + pixel_count + 7) // 8
        packed = np.frombuffer(dataset.PixelData, np.uint8, count=byte_count, offset=byte_offset)
        bits = np.unpackbits(packed, bitorder="little")
        return bits[bit_offset : bit_offset + pixel_count].reshape(dataset.Rows, -1)
    plugin = jpeg.PLUGIN if jpeg.is_available(syntax) else ""
    array = pixel_array(dataset, index=index, raw=True, decoding_plugin=plugin)
    return array.astype(array.dtype.newbyteorder("="), copy=False)


@contextmanager
def convert_parse_errors(display_name: str) -> Iterator[None]:
    """Convert any exception in the block to a `NeuroSegError` that names `display_name`.

    pydicom parses values lazily, and a corrupt value may raise any type of exception.
    """
    try:
        yield
    except NeuroSegError, MemoryError:
        raise
    except Exception:
        raise NeuroSegError(
            f"{display_name} is truncated, damaged or compressed in a way that cannot be read. "
            "Export it again."
        ) from None


class FrameAttributes:
    """The attributes of one frame, from its functional groups or the top-level data set."""

    def __init__(self, dataset: pydicom.Dataset, frame_index: int = 0) -> None:
        self._dataset = dataset
        per_frame_groups = dataset.get("PerFrameFunctionalGroupsSequence") or []
        self.functional_groups = [
            *per_frame_groups[frame_index : frame_index + 1],
            *(dataset.get("SharedFunctionalGroupsSequence") or []),
        ]

    def get_value(self, keyword: str, group: str = "") -> Any:
        """Return `keyword` from the functional group `group`, or else from the top level."""
        if group:
            for groups in self.functional_groups:
                items = groups.get(group)
                value = items[0].get(keyword) if items else None
                if value is not None:
                    return value
        return self._dataset.get(keyword)

    def get_values(self, keyword: str, group: str = "") -> tuple[Any, ...]:
        value = self.get_value(keyword, group)
        if isinstance(value, MultiValue | list):
            return tuple(value)
        return () if value is None or value == "" else (value,)

    def get_numbers(self, keyword: str, group: str = "") -> tuple[float, ...]:
        """Return the values as floats, or an empty tuple if any of them is malformed."""
        try:
            return tuple(map(float, self.get_values(keyword, group)))
        except ValueError, TypeError:
            return ()

    def get_number(self, keyword: str, group: str = "") -> float:
        """Return the first value whose magnitude is below 1e30, or 0 if there is none."""
        return next(
            (number for number in self.get_numbers(keyword, group) if abs(number) < 1e30), 0.0
        )

    def get_text(self, keyword: str, group: str = "") -> str:
        text = " ".join(map(str, self.get_values(keyword, group)))
        return "".join(filter(str.isprintable, text)).strip()
