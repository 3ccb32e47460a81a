"""Synthetic brain phantoms for the demo and the tests. Their files are tagged as synthetic."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import ndimage

from neuroseg.core.geometry import Geometry
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import ANATOMY, GLIOMA
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.core.volume import SYNTHETIC_TAG, Volume
from neuroseg.io.atomic_writes import write_atomically, write_directory
from neuroseg.io.label_writer import encode_label_map
from neuroseg.io.nifti import encode_nifti

_SHAPE = (144, 176, 136)
_BRAIN_RADII_MM = (64, 80, 58)
# The values are for T1, T1c, T2 and FLAIR. Later tissues overwrite earlier ones.
_TISSUE_INTENSITIES = {
    "white": (500, 480, 330, 380),
    "grey": (380, 400, 470, 450),
    "fluid": (170, 180, 1000, 130),
    "vessel": (360, 1000, 350, 360),
    "oedema": (370, 380, 720, 800),
    "enhancing": (360, 950, 620, 680),
    "necrotic": (250, 260, 900, 560),
}
_NOISE_STD = 12


@dataclass(frozen=True)
class Tumour:
    """The position, size and enhancement of a tumour to generate."""

    # It is right, anterior and superior of the brain's centre.
    centre_mm: tuple[float, float, float]
    radius_mm: float
    is_enhancing: bool = True


@dataclass(frozen=True)
class Phantom:
    """A synthetic study and its reference labels."""

    study: Study
    labels: LabelMap

    def save(self, directory: Path, label_path: Path | None = None) -> None:
        """Write the scans to `directory`, and the labels to `label_path` or beside the scans."""
        files = {
            f"{sequence}.nii.gz": encode_nifti(volume.array, volume.geometry, tags=volume.tags)
            for sequence, volume in self.study.volumes.items()
        }
        for mask in self.study.anatomy:
            assert isinstance(mask, Volume)
            files["anatomy.nii.gz"] = encode_label_map(LabelMap(mask, ANATOMY))
        write_directory(directory, files)
        write_atomically(label_path or directory / "seg.nii.gz", encode_label_map(self.labels))


def generate_brain_phantom(name: str, tumours: Sequence[Tumour], seed: int = 0) -> Phantom:
    """Return a skull-stripped brain at 1 mm in four sequences, with its reference labels."""
    rng = np.random.default_rng(seed)
    brain_mask, tissue_masks = _generate_tissue_masks(tumours, rng)
    tissue_indices = np.zeros(_SHAPE, np.uint8)
    for index, tissue in enumerate(_TISSUE_INTENSITIES):
        tissue_indices[tissue_masks[tissue]] = index
    affine = np.eye(4)
    affine[:3, 3] = -np.array(_SHAPE) / 2
    geometry = Geometry(_SHAPE, affine)
    tags = frozenset([SYNTHETIC_TAG])
    volumes = {}
    for sequence, signal in zip(
        MRSequence, np.array([*_TISSUE_INTENSITIES.values()], "f4").T, strict=True
    ):
        image = ndimage.gaussian_filter(signal[tissue_indices], 0.7, radius=1)
        image += _NOISE_STD * rng.standard_normal(_SHAPE, np.float32)
        array = (image.clip(1) * brain_mask).astype(np.int16)
        volumes[sequence] = Volume(array, geometry, f"the phantom's {sequence.display_name}", tags)
    label_values = np.array(
        [GLIOMA.values.get(tissue, 0) for tissue in _TISSUE_INTENSITIES], np.uint8
    )
    labels = Volume(
        label_values[tissue_indices] * brain_mask, geometry, "the phantom's labels", tags
    )
    return Phantom(Study(name, volumes), LabelMap(labels, GLIOMA))


def _generate_tissue_masks(
    tumours: Sequence[Tumour], rng: np.random.Generator
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """Return the brain mask, and the mask of each tissue by name."""
    x, y, z = np.meshgrid(
        *(np.arange(size, dtype="f4") - size / 2 for size in _SHAPE), indexing="ij", sparse=True
    )

    def compute_distance(centre: Sequence[float], radii: Sequence[float]) -> np.ndarray:
        """Return each voxel's distance from `centre`, which is 1 on the ellipsoid's surface."""
        return np.sqrt(
            sum(
                ((coordinates - offset) / radius) ** 2
                for coordinates, offset, radius in zip((x, y, z), centre, radii, strict=True)
            )
        )

    fold_noise, tumour_noise, vessel_noise = (
        generate_smooth_noise(rng, _SHAPE, [int(size / feature_size_mm) * 2 for size in _SHAPE])
        for feature_size_mm in (4.5, 6, 7)
    )
    radial_distance = compute_distance((0, 0, 0), _BRAIN_RADII_MM)
    sulcus = np.abs(fold_noise) + 2.5 * (0.95 - radial_distance).clip(0)
    ventricles = (
        compute_distance((9, 0, 4), (6, 28, 9)) < 1,
        compute_distance((-9, 0, 4), (6, 28, 9)) < 1,
    )
    tissue_masks = {tissue: np.zeros(_SHAPE, bool) for tissue in _TISSUE_INTENSITIES}
    tissue_masks["grey"] = (sulcus < 0.85) | (radial_distance > 0.94)
    tissue_masks["fluid"] = (
        (sulcus < 0.22) | np.logical_or(*ventricles) | ((abs(x) < 1) & (radial_distance > 0.5))
    )
    tissue_masks["vessel"] = (sulcus < 0.22) & (np.abs(vessel_noise) < 0.15)
    for tumour in tumours:
        distance = compute_distance(tumour.centre_mm, [tumour.radius_mm] * 3) + 0.07 * tumour_noise
        tissue_masks["oedema"] |= distance + 0.05 * vessel_noise < 1
        if tumour.is_enhancing:
            tissue_masks["enhancing"] |= distance < 0.62
            tissue_masks["necrotic"] |= distance + 0.04 * fold_noise < 0.42
    return radial_distance < 1, tissue_masks


def generate_smooth_noise(
    rng: np.random.Generator, shape: Sequence[int], knot_counts: Sequence[int]
) -> np.ndarray:
    """Return a random field of unit standard deviation whose features are about two knots wide."""
    field = rng.standard_normal(knot_counts, np.float32)
    for size in shape:  # Each iteration upsamples the first axis and moves it last.
        distance = np.linspace(0, len(field) - 1, size) - np.arange(len(field))[:, None]
        field = np.tensordot(field, np.exp(-(distance**2) / 3).astype("f4"), (0, 0))
    return field / field.std()
