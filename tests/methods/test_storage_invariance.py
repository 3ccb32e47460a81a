"""The mask is independent of how a case is stored, and has the geometry of its reference."""

import hashlib
from dataclasses import replace
from itertools import permutations, product

import nibabel as nib
import numpy as np
import pytest
import SimpleITK
from scipy.spatial.transform import Rotation

from neuroseg import read_study
from neuroseg.core.geometry import Geometry
from neuroseg.core.volume import Volume
from neuroseg.datasets.discovery import find_cases
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.workflows.result_store import segment_case
from support import compute_min_dice, replace_arrays
from user_files import read_voxels, save_nifti

ORIENTATIONS = [
    np.column_stack(pair) for pair in product(permutations(range(3)), product((1, -1), repeat=3))
]


class CachingRuntime:
    """A runtime that caches recent logits, because most cases here give identical tiles."""

    def __init__(self, runtime):
        self._runtime = runtime
        self._cache = {}

    def __getattr__(self, name):
        return getattr(self._runtime, name)

    def compute_logits(self, tile):
        key = tile.shape, hashlib.sha256(tile).digest()
        if key not in self._cache:
            self._cache = dict(list(self._cache.items())[-5:])
            self._cache[key] = self._runtime.compute_logits(tile).copy()
        return self._cache[key]


@pytest.fixture(scope="module")
def model(model):
    view = model.with_folds([0])
    for engine in view.engines.values():
        engine.runtime = CachingRuntime(engine.runtime)
    return view


@pytest.fixture(scope="module")
def brats_mask(model, brats_study):
    return model.predict(brats_study).segmentation.array


def segment_directory(model, case_directory):
    """Segment the case in `case_directory`, and return the path of its mask."""
    output_directory = case_directory.parent / "out"
    segment_case(find_cases([case_directory])[0], model, output_directory)
    return output_directory / case_directory.name / "segmentation.nii.gz"


@pytest.mark.parametrize(
    "orientation",
    ORIENTATIONS,
    ids=lambda orientation: "".join(nib.orientations.ornt2axcodes(orientation)),
)
def test_mask_is_invariant_to_all_48_orientations(model, brats_study, brats_mask, orientation):
    def reorient_array(array):
        image = nib.Nifti1Image(array, brats_study.reference.geometry.affine).as_reoriented(
            orientation
        )
        return Volume(np.asarray(image.dataobj), Geometry(image.shape, image.affine))

    volumes = {
        sequence: reorient_array(volume.array) for sequence, volume in brats_study.volumes.items()
    }
    mask = model.predict(replace(brats_study, volumes=volumes)).segmentation
    expected = reorient_array(brats_mask)
    assert mask.geometry == expected.geometry
    assert compute_min_dice(mask.array, expected.array) >= 0.99


VALUE_ENCODINGS = {
    "float64": lambda array: array.astype(np.float64),
    "trailing axis": lambda array: array[..., None],
    "times 100": lambda array: array * 100,
    "times a millionth": lambda array: array * 1e-6,
    "background 100": lambda array: np.where(array == 0, 100, array),
    "background 1": lambda array: np.where(array == 0, 1, array),
    "background -1000": lambda array: np.where(array == 0, -1000, array),
    "background 30000": lambda array: np.where(array == 0, 30000, array),
    "plus 500": lambda array: array + 500,
    "minus 1024": lambda array: array - 1024,
}


@pytest.mark.parametrize("encoding", VALUE_ENCODINGS)
def test_mask_is_invariant_to_the_value_encoding(
    model, brats_study, brats_mask, tmp_path, encoding
):
    for sequence, volume in brats_study.volumes.items():
        array = VALUE_ENCODINGS[encoding](volume.array)
        save_nifti(tmp_path / "c" / f"{sequence}.nii", array, volume.geometry.affine)
    assert (
        compute_min_dice(read_voxels(segment_directory(model, tmp_path / "c")), brats_mask) >= 0.99
    )


@pytest.mark.parametrize("suffix", [".nii.gz", ".nrrd", ".mha"])
def test_oblique_geometry_is_preserved_in_each_format(
    model, brats_study, brats_mask, tmp_path, suffix
):
    rotation = np.eye(4)
    rotation[:3, :3] = Rotation.from_euler("xyz", [20, -15, 25], degrees=True).as_matrix()
    affine = rotation @ brats_study.reference.geometry.affine
    (tmp_path / "c").mkdir()
    for sequence, volume in brats_study.volumes.items():
        image = SimpleITK.ReadImage(save_nifti(tmp_path / "scan.nii", volume.array, affine))
        SimpleITK.WriteImage(image, tmp_path / "c" / f"{sequence}{suffix}")
    path = segment_directory(model, tmp_path / "c")
    assert np.allclose(nib.load(path).affine, affine, atol=1e-3)
    assert np.allclose(SimpleITK.ReadImage(path).GetDirection(), image.GetDirection(), atol=1e-5)
    assert compute_min_dice(read_voxels(path), brats_mask) >= 0.99


def average_slices(array):
    """Return a BraTS-sized `array` with slices of 5 mm."""
    return array.reshape(240, 240, 31, 5).mean(3)


@pytest.mark.parametrize(
    "thick_sequences", [("t1", "t1c", "t2", "flair"), ("t2", "flair"), ("t1c",)]
)
def test_mask_of_thick_slices_has_the_geometry_of_t1c(
    model, brats_study, brats_mask, tmp_path, thick_sequences
):
    thick_to_thin_indices = np.diag([1.0, 1, 5, 1])
    thick_to_thin_indices[2, 3] = 2
    for sequence, volume in brats_study.volumes.items():
        array, affine = volume.array, volume.geometry.affine
        if sequence in thick_sequences:
            array = average_slices(array)
            affine = affine @ thick_to_thin_indices
        save_nifti(tmp_path / "c" / f"{sequence}.nii", array, affine)
    mask = nib.load(segment_directory(model, tmp_path / "c"))
    assert np.allclose(mask.affine, nib.load(tmp_path / "c" / "t1c.nii").affine)
    expected = average_slices(brats_mask > 0) > 0.5 if "t1c" in thick_sequences else brats_mask > 0
    assert compute_dice(mask.get_fdata() > 0, expected) > 0.92


def test_sequence_with_another_geometry_is_resampled(
    model, brats_study, brats_directory, brats_mask, tmp_path
):
    flair = SimpleITK.ReadImage(next(brats_directory.glob("*flair*")), SimpleITK.sitkFloat32)
    direction = Rotation.from_euler("x", 10, degrees=True).as_matrix().ravel().tolist()
    resampled_flair = SimpleITK.Resample(
        flair,
        (300, 300, 100),
        outputOrigin=(0, -225, -30),
        outputSpacing=(0.8, 0.8, 2),
        outputDirection=direction,
    )
    SimpleITK.WriteImage(resampled_flair, tmp_path / "f.nrrd")
    mask = model.predict(read_study(brats_directory, flair=tmp_path / "f.nrrd")).segmentation
    assert mask.geometry == brats_study.reference.geometry
    assert compute_min_dice(mask.array, brats_mask) > 0.95


def test_mask_is_invariant_to_z_scoring(model, brats_study, brats_mask):
    def compute_z_scores(array):
        foreground = array[array > 0]
        return np.where(array > 0, (array - foreground.mean()) / foreground.std(), 0)

    arrays = {
        sequence: compute_z_scores(volume.array) for sequence, volume in brats_study.volumes.items()
    }
    mask = model.predict(replace_arrays(brats_study, **arrays)).segmentation.array
    assert compute_min_dice(mask, brats_mask) > 0.95
