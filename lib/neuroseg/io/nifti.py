"""Reading and writing NIfTI.

nibabel is imported on first use, because it imports pydicom and is slow to load. `segment` then
imports it while the networks compile on another thread.
"""

import io
import math
from pathlib import Path
from typing import Any

import numpy as np
from isal import igzip, isal_zlib

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry
from neuroseg.io.formats import ReadMode, StoredImage, check_header, create_damaged_file_error

_GZIP_MAGIC = b"\x1f\x8b"
_TAG_PREFIX = "NeuroSeg "
_MILLIMETRES_PER_UNIT = {1: 1000.0, 3: 0.001}  # by NIfTI unit code: metres and micrometres
_SPATIAL_FIELDS = (
    "qform_code",
    "quatern_b",
    "quatern_c",
    "quatern_d",
    "qoffset_x",
    "qoffset_y",
    "qoffset_z",
    "sform_code",
    "srow_x",
    "srow_y",
    "srow_z",
    "pixdim",
    "xyzt_units",
)


def read_nifti(path: Path, max_voxels: int, mode: ReadMode) -> StoredImage:
    """Read a NIfTI-1 or NIfTI-2 file. Compression is detected from the content, not the suffix."""
    import nibabel as nib

    with path.open("rb") as file:
        is_compressed = file.peek(2).startswith(_GZIP_MAGIC)
        stream: Any = igzip.IGzipFile(fileobj=file) if is_compressed else file
        try:
            return _read_stream(path, stream, max_voxels, mode)
        except (EOFError, igzip.BadGzipFile, isal_zlib.error) as error:
            raise create_damaged_file_error(
                path, "its data ends early or fails its checksum"
            ) from error
        except (nib.spatialimages.HeaderDataError, KeyError, ValueError, OverflowError) as error:
            raise create_damaged_file_error(path, "its header is not valid") from error


def _read_stream(path: Path, stream: Any, max_voxels: int, mode: ReadMode) -> StoredImage:
    header = _read_header(path, stream)
    shape, affine = header.get_data_shape(), header.get_best_affine()
    affine[:3] *= _MILLIMETRES_PER_UNIT.get(int(header["xyzt_units"]) % 8, 1.0)
    check_header(path, shape, affine, max_voxels)
    geometry = Geometry(shape[:3], affine, {name: header[name] for name in _SPATIAL_FIELDS})
    description = header["descrip"].item().decode("latin-1")
    tags: frozenset[str] = frozenset()
    if description.startswith(_TAG_PREFIX):
        tags = frozenset(description.removeprefix(_TAG_PREFIX).split())
    if mode == "header":
        return StoredImage(np.empty(0), geometry, tags)
    dtype = header.get_data_dtype()
    if dtype.kind not in "iuf":
        raise NeuroSegError(f'"{path.name}" holds colour or complex values, not intensities.')
    stream.seek(max(header.get_data_offset(), header.single_vox_offset))
    if mode == "check" and dtype.kind != "f":  # Integers cannot be NaN, so they are skipped.
        stream.seek(math.prod(shape) * dtype.itemsize - 1, io.SEEK_CUR)
        if not stream.read(2):
            raise EOFError
        return StoredImage(np.broadcast_to(0, (*shape[:3], math.prod(shape[3:]))), geometry)
    array = np.empty(math.prod(shape), dtype)  # A truncated file leaves the pages unallocated.
    if stream.readinto(array.view(np.uint8)) < array.nbytes:
        raise EOFError
    stream.read(1)  # Reaching the end of a compressed file verifies its checksum.
    array = array.astype(dtype.newbyteorder("="), copy=False).reshape((*shape[:3], -1), order="F")
    slope, intercept = header.get_slope_inter()
    if (slope, intercept) not in ((None, None), (1, 0)):
        array = np.multiply(array, slope, dtype=np.float32)
        if intercept:
            array += intercept
    return StoredImage(array, geometry, tags)


def _read_header(path: Path, stream: Any) -> Any:
    import nibabel as nib

    block = stream.read(nib.Nifti2Header.sizeof_hdr)
    for header_class in (nib.Nifti2Header, nib.Nifti1Header):
        if header_class.may_contain_header(block):
            return header_class(block[: header_class.sizeof_hdr])  # type: ignore[no-untyped-call]
    raise create_damaged_file_error(path, "it has no NIfTI header" if block else "it is empty")


def encode_nifti(
    array: np.ndarray,
    geometry: Geometry,
    *,
    tags: frozenset[str] = frozenset(),
    slope: float = 1.0,
    compressed: bool = True,
) -> bytes:
    """Return the bytes of a NIfTI file. A fourth axis of `array` is the channel axis."""
    import nibabel as nib

    header = nib.Nifti1Header()
    header.set_data_shape(array.shape)
    header.set_data_dtype(array.dtype)
    header.set_qform(geometry.affine, code=1)
    header.set_sform(geometry.affine, code=1)
    header.set_xyzt_units("mm")
    for name, value in geometry.nifti_fields.items():
        header[name] = value
    header["pixdim"][4:] = 1
    header.set_slope_inter(slope, 0)
    header["descrip"] = (_TAG_PREFIX + " ".join(sorted(tags))).encode()
    buffer = io.BytesIO()
    stream = igzip.IGzipFile(None, "wb", 1, buffer, mtime=0) if compressed else buffer
    header.write_to(stream)
    stream.write(array.ravel(order="F").view(np.uint8).data)
    if compressed:
        stream.close()
    return buffer.getvalue()
