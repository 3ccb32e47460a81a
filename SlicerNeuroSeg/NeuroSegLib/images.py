"""Images as NumPy arrays with a geometry, and their NRRD encoding."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import numpy as np
import SimpleITK

from NeuroSegLib.errors import UserError

_RAS_LPS_FLIP = np.diag([-1.0, -1.0, 1.0, 1.0])


@dataclass(frozen=True, eq=False)
class Geometry:
    """A voxel lattice. Flat voxel indices follow VTK's order, with the first axis fastest."""

    shape: tuple[int, ...]
    affine: np.ndarray  # from voxel coordinates to RAS millimetres

    @classmethod
    def from_json(cls, content: Mapping[str, Any]) -> Self:
        return cls(tuple(content["shape"]), np.array(content["affine"]))

    def to_json(self) -> dict[str, Any]:
        return {"shape": self.shape, "affine": self.affine.tolist()}

    @property
    def voxel_count(self) -> int:
        return int(np.prod(self.shape))

    @property
    def spacing(self) -> np.ndarray:
        return np.linalg.norm(self.affine[:3, :3], axis=0)

    @property
    def voxel_volume_ml(self) -> float:
        return abs(float(np.linalg.det(self.affine[:3, :3]))) / 1000

    @property
    def slice_axis(self) -> int:
        """The axis with the largest spacing. Near ties go to the most superior-inferior axis."""
        superior_components = np.abs(self.affine[2, :3]) / self.spacing
        return int(np.argmax(self.spacing * (1 + 0.2 * superior_components)))

    def map_index_to_ras(self, voxel_index: int) -> np.ndarray:
        coordinates = np.unravel_index(voxel_index, self.shape, order="F")
        return (self.affine @ [*coordinates, 1])[:3]

    def find_central_position(self, voxel_indices: np.ndarray) -> np.ndarray:
        """Return the RAS position of the voxel in `voxel_indices` nearest to their centroid.

        The centroid itself lies outside a concave region.
        """
        coordinates = np.transpose(np.unravel_index(voxel_indices, self.shape, order="F"))
        offsets_mm = coordinates * self.spacing
        squared_distances = ((offsets_mm - offsets_mm.mean(axis=0)) ** 2).sum(axis=1)
        return self.map_index_to_ras(voxel_indices[squared_distances.argmin()])

    def is_close_to(self, other: "Geometry") -> bool:
        return self.shape == other.shape and np.allclose(self.affine, other.affine, atol=1e-3)


@dataclass(frozen=True, eq=False)
class Image:
    voxels: np.ndarray  # one-dimensional, in the order of `Geometry`
    geometry: Geometry

    @classmethod
    def from_nrrd(cls, content: bytes) -> Self:
        with TemporaryDirectory() as directory:
            path = Path(directory, "image.nrrd")
            path.write_bytes(content)
            try:
                itk_image = SimpleITK.ReadImage(str(path))
            except RuntimeError as error:
                raise UserError("The server sent an image that cannot be read.") from error
        lps_affine = np.eye(4)
        lps_affine[:3, :3] = np.reshape(itk_image.GetDirection(), (3, 3)) * itk_image.GetSpacing()
        lps_affine[:3, 3] = itk_image.GetOrigin()
        geometry = Geometry(itk_image.GetSize(), _RAS_LPS_FLIP @ lps_affine)
        return cls(SimpleITK.GetArrayFromImage(itk_image).ravel(), geometry)

    def to_nrrd(self) -> bytes:
        itk_image = SimpleITK.GetImageFromArray(self.voxels.reshape(self.geometry.shape[::-1]))
        lps_affine = _RAS_LPS_FLIP @ self.geometry.affine
        spacing = self.geometry.spacing
        itk_image.SetSpacing(spacing.tolist())
        itk_image.SetOrigin(lps_affine[:3, 3].tolist())
        itk_image.SetDirection((lps_affine[:3, :3] / spacing).ravel().tolist())
        with TemporaryDirectory() as directory:
            path = Path(directory, "image.nrrd")
            SimpleITK.WriteImage(itk_image, str(path), useCompression=True, compressionLevel=1)
            return path.read_bytes()


def find_differing_indices(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the indices at which two flat uint8 arrays differ.

    Comparing them as 64-bit words first is several times faster than comparing their bytes.
    """
    aligned_length = len(first) - len(first) % 8
    first_words = first[:aligned_length].view(np.uint64)
    second_words = second[:aligned_length].view(np.uint64)
    word_indices = np.flatnonzero(first_words != second_words)
    byte_indices = (8 * word_indices[:, None] + np.arange(8)).ravel()
    indices = np.concatenate([byte_indices, np.arange(aligned_length, len(first))])
    return indices[first[indices] != second[indices]]


def find_nonzero_indices(array: np.ndarray) -> np.ndarray:
    """Return `np.flatnonzero(array)`, which is several times faster on booleans than on bytes."""
    return np.flatnonzero(array != 0)
