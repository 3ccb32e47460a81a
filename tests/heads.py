"""Simulate raw scans from preprocessed brains: motion, thick slices, bias fields and a skull."""

from dataclasses import replace

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from neuroseg.core.geometry import Geometry, apply_affine
from neuroseg.core.resampling import resample
from neuroseg.core.volume import Volume

# Each layer's outer distance from the brain in mm, and its signal in T1, T1c, T2 and FLAIR
# relative to the brain's.
_HEAD_LAYERS = {
    2: (0.3, 0.5, 2.0, 0.3),
    4: (0.1, 0.1, 0.1, 0.1),
    7: (0.8, 0.8, 0.6, 0.6),
    9: (0.1, 0.1, 0.1, 0.1),
    15: (1.7, 1.7, 1.3, 1.3),
}


def sample_rigid_transform(rng, centre, max_shift_mm=20, max_degrees=15):
    """Return a random rotation about `centre` and a shift, each 50% to 100% of its limit."""
    axis, direction = (vector / np.linalg.norm(vector) for vector in rng.normal(size=(2, 3)))
    rotation = Rotation.from_rotvec(
        axis * np.radians(max_degrees) * rng.uniform(0.5, 1)
    ).as_matrix()
    matrix = np.eye(4)
    matrix[:3, :3] = rotation
    matrix[:3, 3] = centre - rotation @ centre + direction * max_shift_mm * rng.uniform(0.5, 1)
    return matrix


def simulate_acquisition(volume, transform=None, slice_mm=1):
    """Resample the moved `volume` to axial slices of `slice_mm`, in a wide field of view."""
    geometry = volume.geometry.crop(np.s_[0:240, -10:250, -20:180])
    array = resample(volume if transform is None else volume.apply_transform(transform), geometry)
    thick_geometry = geometry.with_spacing(np.array([1, 1, slice_mm]))
    array = resample(Volume(array, geometry), thick_geometry)
    return replace(
        volume, array=np.rint(array * 2000 / array.max()).astype("i2"), geometry=thick_geometry
    )


def simulate_motion(study, rng, **limits):
    """Return `study` with every sequence moved and T2 and FLAIR at 5 mm, and the transforms."""
    centre = study.reference.geometry.centre
    transforms = {name: sample_rigid_transform(rng, centre, **limits) for name in study.volumes}
    return simulate_thick_slices(study, transforms), transforms


def simulate_thick_slices(study, transforms=None):
    """Return `study` with T2 and FLAIR at 5 mm, after any rigid transform of each sequence."""
    volumes = {
        name: simulate_acquisition(
            volume, transforms[name] if transforms else None, 5 if name in ("t2", "flair") else 1
        )
        for name, volume in study.volumes.items()
    }
    return replace(study, volumes=volumes)


def compute_alignment_error(estimated_transform, true_transforms, sequence, brain):
    """Return the mean distance in mm, over `brain`, from registered to expected positions."""
    points = apply_affine(brain.geometry.affine, np.argwhere(brain.array[::4, ::4, ::4]).T * 4)
    actual = estimated_transform @ true_transforms[sequence]
    expected = true_transforms["t1c"]
    return np.linalg.norm(apply_affine(actual - expected, points), axis=0).mean()


def add_bias_field(volume, rng, strength):
    """Multiply `volume` by a quadratic field whose logarithm has standard deviation `strength`."""
    axes = np.meshgrid(
        *(np.linspace(-1, 1, length, dtype="f4") for length in volume.array.shape),
        indexing="ij",
        sparse=True,
    )
    field = sum(rng.normal() * x - rng.uniform(0, 2) * x**2 for x in axes)
    brain_values = field[volume.array > 0]
    field = np.exp(((field - brain_values.mean()) * (strength / brain_values.std())).clip(-1, 1))
    return replace(volume, array=(volume.array * field).astype("f4"))


def add_skull(study, rng):
    """Add a synthetic skull, scalp and noise around the brain of `study`."""
    geometry = study.reference.geometry
    brain = ndimage.binary_fill_holes(study.reference.array > 0)
    padded_geometry = Geometry(geometry.shape, geometry.affine).crop(np.s_[0:240, 0:240, -20:175])
    brain = resample(Volume(brain.view("u1"), geometry), padded_geometry) > 0.5
    depth = ndimage.distance_transform_edt(ndimage.gaussian_filter(brain.astype("f4"), 3) < 0.4)
    layer_indices = np.searchsorted(list(_HEAD_LAYERS), depth)
    volumes = {}
    for (name, volume), signal in zip(
        study.volumes.items(), np.array([*_HEAD_LAYERS.values()]).T, strict=True
    ):
        array = resample(volume, padded_geometry)
        brain_median = np.median(array[brain])
        head = ndimage.gaussian_filter(
            np.append(signal * brain_median, 0).astype("f4")[layer_indices], 0.7
        )
        noise = 0.02 * brain_median * rng.standard_normal(head.shape, "f4")
        volumes[name] = Volume(
            np.where(brain, array, np.abs(head + noise)), padded_geometry, volume.source
        )
    return replace(study, volumes=volumes)
