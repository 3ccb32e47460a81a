"""Reading of NRRD and MetaImage files with SimpleITK."""

import math
import re
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import SimpleITK

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import RAS_TO_LPS, Geometry
from neuroseg.io.formats import ReadMode, StoredImage, check_header, create_damaged_file_error
from neuroseg.io.nrrd import parse_segments, parse_tags


def read_with_itk(path: Path, image_io: str, max_voxels: int, mode: ReadMode) -> StoredImage:
    """Read `path` with the ITK reader that is named `image_io`."""
    if re.search(r"[\ud800-\udfff]", str(path)):  # SimpleITK would abort the process.
        raise NeuroSegError(
            f'"{path.name}" cannot be read while its path is not UTF-8. Rename it or its directory.'
        )
    reader: Any = SimpleITK.ImageFileReader()
    reader.SetImageIO(image_io)
    reader.SetFileName(str(path))
    try:
        reader.ReadImageInformation()
        size = reader.GetSize()
        component_count = reader.GetNumberOfComponents()
        affine = _get_affine(reader) if len(size) >= 3 else np.eye(4)
        shape = (*size, component_count) if component_count > 1 else size
        check_header(path, shape, affine, max_voxels)
        if len(size) < 3:
            raise NeuroSegError(f'"{path.name}" is not a 3D image.')
        if mode == "header":
            return StoredImage(np.empty(0), Geometry(size[:3], affine))
        if image_io == "MetaImageIO":
            _verify_compressed_data(path, math.prod(size) * component_count * 8)
        array = SimpleITK.GetArrayFromImage(reader.Execute())
    except (RuntimeError, zlib.error) as error:
        raise create_damaged_file_error(
            path, "its header or data cannot be read completely"
        ) from error
    if array.dtype.kind not in "iuf":
        raise NeuroSegError(f'"{path.name}" holds complex values, not intensities.')
    array = np.moveaxis(array.T, 0, -1) if component_count > 1 else array.T
    fields = {key: reader.GetMetaData(key) for key in reader.GetMetaDataKeys() if key.isascii()}
    return StoredImage(
        array.reshape(*size[:3], -1),
        Geometry(size[:3], affine),
        parse_tags(fields),
        parse_segments(fields, path.name),
    )


def _verify_compressed_data(path: Path, remaining_bytes: int) -> None:
    """Raise `zlib.error` unless the data of `path` decompresses within `remaining_bytes`.

    MetaIO ignores decompression errors and returns partial data.
    """
    with path.open("rb") as file:
        header = re.match(rb"(?s).*?ElementDataFile\s*=\s*([^\r\n]*)\r?\n?", file.read(2**20))
    if not header or not re.search(rb"(?i)CompressedData\s*=\s*[t1]", header[0]):
        return
    name = header[1].decode(errors="surrogateescape").strip()
    is_local = name.upper() == "LOCAL"
    with (path if is_local else path.parent / name).open("rb") as file:
        file.seek(header.end() if is_local else 0)
        decompressor = zlib.decompressobj(zlib.MAX_WBITS | 32)  # zlib or gzip framing
        while remaining_bytes >= 0 and not decompressor.eof and (chunk := file.read(2**16)):
            remaining_bytes -= len(decompressor.decompress(chunk))
    if not decompressor.eof:
        raise zlib.error


def _get_affine(reader: Any) -> np.ndarray:
    direction = np.reshape(reader.GetDirection(), (reader.GetDimension(), -1))
    affine = np.eye(4)
    affine[:3, :3] = direction[:3, :3] * reader.GetSpacing()[:3]
    affine[:3, 3] = reader.GetOrigin()[:3]
    return np.asarray(RAS_TO_LPS @ affine)
