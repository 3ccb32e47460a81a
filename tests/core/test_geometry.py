"""Reorientation, resampling and bounding boxes, compared with nibabel, SimpleITK and NumPy."""

import nibabel as nib
import numpy as np
import SimpleITK
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from neuroseg.core.bounding_box import create_box, find_bounding_box, merge_overlapping_boxes
from neuroseg.core.geometry import Geometry
from neuroseg.core.resampling import apply_weights_along_axis, copy_into, resample
from neuroseg.core.volume import Volume

SEEDS = st.integers(0, 2**32 - 1)


def create_random_volume(rng, max_rotation=0.4):
    affine = np.eye(4)
    rotation = Rotation.from_rotvec(rng.uniform(-max_rotation, max_rotation, 3)).as_matrix()
    steps = rng.uniform(0.5, 4, 3) * rng.choice([-1, 1], 3)
    affine[:3, :3] = rotation[:, rng.permutation(3)] * steps
    affine[:3, 3] = rng.uniform(-100, 100, 3)
    shape = tuple(rng.integers(4, 9, 3).tolist())
    return Volume(rng.random(shape, np.float32), Geometry(shape, affine))


def to_itk_image(array, geometry):
    image = SimpleITK.GetImageFromArray(array.T)
    image.SetSpacing(geometry.spacing.tolist())
    image.SetDirection((geometry.affine[:3, :3] / geometry.spacing).ravel().tolist())
    image.SetOrigin(geometry.affine[:3, 3].tolist())
    return image


@given(SEEDS)
def test_to_canonical_matches_nibabel(seed):
    volume = create_random_volume(np.random.default_rng(seed))
    expected = nib.as_closest_canonical(nib.Nifti1Image(volume.array, volume.geometry.affine))
    canonical = volume.to_canonical()
    assert np.array_equal(canonical.array, expected.dataobj)
    assert np.allclose(canonical.geometry.affine, expected.affine)
    assert canonical.reorient_to(volume.geometry.affine).geometry == volume.geometry


@given(SEEDS, st.booleans())
def test_resample_matches_itk(seed, is_axis_aligned):
    rng = np.random.default_rng(seed)
    volume = create_random_volume(rng)
    target = volume.geometry.with_spacing(volume.geometry.spacing * rng.uniform(0.3, 1, 3))
    if not is_axis_aligned:
        rotation = np.eye(4)
        rotation[:3, :3] = Rotation.from_rotvec([0.05, -0.08, 0.1]).as_matrix()
        target = Geometry(target.shape, target.affine @ rotation)
    reference_image = to_itk_image(np.zeros(target.shape, "f4"), target)
    expected = SimpleITK.Resample(to_itk_image(volume.array, volume.geometry), reference_image)
    indices = np.moveaxis(np.indices(target.shape), 0, -1)
    source_indices = nib.affines.apply_affine(
        target.compute_index_transform(volume.geometry), indices
    )
    is_inside = (
        (source_indices >= 0) & (source_indices <= np.subtract(volume.array.shape, 1))
    ).all(-1)
    difference = resample(volume, target) - SimpleITK.GetArrayFromImage(expected).T
    assert np.abs(difference[is_inside]).max() < 0.02


def test_downsampling_averages_covered_voxels():
    volume = Volume(np.random.default_rng(0).random((3, 4, 10)), Geometry((3, 4, 10), np.eye(4)))
    thick = resample(volume, volume.geometry.with_spacing(np.array([1, 1, 5])))
    assert np.allclose(thick, volume.array.reshape(3, 4, 2, 5).mean(3))


@given(SEEDS)
def test_out_of_bounds_box_is_zero_padded(seed):
    rng = np.random.default_rng(seed)
    volume = create_random_volume(rng)
    start = rng.integers(-10, 10, 3)
    box = create_box(start, start + rng.integers(1, 10, 3))
    expected = np.pad(volume.array, 20)[
        tuple(slice(interval.start + 20, interval.stop + 20) for interval in box)
    ]
    assert np.array_equal(resample(volume, volume.geometry.crop(box)), expected)
    assert volume.geometry.crop(box).compute_covering_box(volume.geometry) == box


def test_geometry_equality_tolerates_only_rounding_errors():
    geometry = Geometry((240, 240, 155), np.eye(4))
    assert geometry == Geometry(geometry.shape, np.eye(4) + np.diag([1e-6, 0, 0, 0]))
    assert geometry != Geometry(geometry.shape, np.diag([1.001, 1, 1, 1]))
    assert geometry != geometry.crop(create_box((1, 0, 0), (241, 240, 155)))


@given(SEEDS)
def test_merged_boxes_cover_the_originals_without_overlap(seed):
    rng = np.random.default_rng(seed)
    boxes = [
        create_box(start, start + rng.integers(1, 9, 3)) for start in rng.integers(0, 20, (8, 3))
    ]
    coverage_counts = np.zeros((30, 30, 30), int)
    for box in merge_overlapping_boxes(boxes):
        coverage_counts[box] += 1
    assert coverage_counts.max() == 1
    for box in boxes:
        assert coverage_counts[box].all()
        mask = np.zeros_like(coverage_counts)
        mask[box] = 1
        assert find_bounding_box(mask) == box


@given(SEEDS)
def test_weighting_is_independent_of_memory_layout(seed):
    rng = np.random.default_rng(seed)
    array = rng.integers(99, size=(61, 7, 30), dtype="i2").transpose(rng.permutation(3))
    array = np.flip(array, rng.integers(3))
    axis = seed % 3
    weights = np.tril(np.triu(rng.random((55, array.shape[axis]), "f4"), -9), 3)
    expected = np.moveaxis(np.tensordot(weights, array, (1, axis)), 0, axis)
    assert np.allclose(apply_weights_along_axis(array, weights, axis), expected, rtol=1e-5)
    assert np.array_equal(copy_into(np.empty(array.shape), array), array)
