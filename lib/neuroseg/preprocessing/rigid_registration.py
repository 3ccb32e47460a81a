"""Rigid registration by mutual information."""

from functools import cache

import numpy as np
from scipy import ndimage, optimize

from neuroseg.core.geometry import Geometry, apply_affine
from neuroseg.core.resampling import resample, resample_mask
from neuroseg.core.volume import Volume
from neuroseg.preprocessing.foreground import Foreground

# For each spacing in mm, this gives the number of sampled points and the margin in mm around the
# brain from which they are sampled.
_LEVELS = {6.0: (6000, 27), 3.0: (15_000, 15), 1.0: (80_000, 6)}
_REGION_SPACING_MM = 3
_BIN_COUNT = 32
_RADIUS_MM = 50  # A rotation is parametrised by the displacement that it causes at this radius.
_MIN_POINT_COUNT = 500


class ImagePyramid:
    """A scan at each spacing in `_LEVELS`, with its intensities scaled to histogram bins."""

    def __init__(self, foreground: Foreground) -> None:
        self.field_of_view = foreground.field_of_view
        self.levels = {}
        volume = foreground.volume
        for spacing_mm in reversed(_LEVELS):
            geometry = volume.geometry.with_spacing(np.maximum(volume.geometry.spacing, spacing_mm))
            volume = Volume(resample(volume, geometry), geometry)
            array = ndimage.gaussian_filter(
                volume.array, 0.6 * spacing_mm / geometry.spacing, truncate=2.5
            )
            sample = array[::2, ::2, ::2]
            array *= (_BIN_COUNT - 1.001) / np.percentile(sample[sample >= sample.mean()], 99.5)
            # The zero padding represents everything outside the scan.
            border = tuple(slice(-2, size + 2) for size in geometry.shape)
            self.levels[spacing_mm] = Volume(
                np.pad(array.clip(0, _BIN_COUNT - 1.001), 2), geometry.crop(border)
            )
        coarsest_level = self.levels[max(_LEVELS)]
        tissue_centroid = np.argwhere(coarsest_level.array > 0.1 * _BIN_COUNT).mean(axis=0)
        self.centre = apply_affine(coarsest_level.geometry.affine, tissue_centroid[:, None])[:, 0]


class RegistrationTarget:
    """The fixed scan of a registration, sampled in and around its brain mask."""

    def __init__(self, foreground: Foreground, brain_mask: Volume) -> None:
        pyramid = ImagePyramid(foreground)
        rng = np.random.default_rng(0)
        self.centre = pyramid.centre
        self.samples = {}
        geometry = brain_mask.geometry.with_spacing(np.full(3, _REGION_SPACING_MM))
        geometry = geometry.crop(tuple(slice(-10, size + 10) for size in geometry.shape))
        inside = resample_mask(brain_mask, geometry)
        for spacing_mm, (point_count, margin_mm) in _LEVELS.items():
            voxels = np.argwhere(
                ndimage.maximum_filter(inside, 2 * margin_mm // _REGION_SPACING_MM + 1)
            )
            # The points are jittered, or whole-voxel shifts would be favoured. They are sorted for
            # cache locality.
            sampled_voxels = voxels[np.sort(rng.integers(len(voxels), size=point_count))]
            points = apply_affine(
                geometry.affine, (sampled_voxels + rng.random((point_count, 3)) - 0.5).T
            )
            points = points[:, _is_inside(foreground.field_of_view, points)]
            level = pyramid.levels[spacing_mm]
            positions = apply_affine(np.linalg.inv(level.geometry.affine), points)
            self.samples[spacing_mm] = (
                points,
                np.rint(_interpolate(level.array, positions)[0]).astype(np.intp),
            )

    def estimate_transform(self, foreground: Foreground) -> np.ndarray:
        """Return the matrix from `foreground` to the same anatomy in the fixed scan, in mm."""
        moving = ImagePyramid(foreground)
        centring_transform = np.eye(4)
        centring_transform[:3, 3] = moving.centre - self.centre
        coarsest, *finer = _LEVELS
        attempts = [
            self._refine_transform(moving, coarsest, start)
            for start in (np.eye(4), centring_transform)
        ]
        _, fixed_to_moving = max(attempts, key=lambda attempt: attempt[0])
        for spacing_mm in finer:
            _, fixed_to_moving = self._refine_transform(moving, spacing_mm, fixed_to_moving)
        return np.linalg.inv(fixed_to_moving)

    def _refine_transform(
        self, moving: ImagePyramid, spacing_mm: float, start: np.ndarray
    ) -> tuple[float, np.ndarray]:
        """Return the score and the fixed-to-moving matrix at the optimum nearest to `start`."""
        points, fixed_bins = self.samples[spacing_mm]
        is_visible = _is_inside(moving.field_of_view, apply_affine(start, points))
        if np.count_nonzero(is_visible) < _MIN_POINT_COUNT:
            return 0, start
        level = moving.levels[spacing_mm]
        row_offsets = fixed_bins[is_visible] * _BIN_COUNT
        offsets = (points[:, is_visible] - self.centre[:, None]).astype(np.float32)
        to_voxels = np.linalg.solve(level.geometry.affine, start)

        def build_transform(parameters: np.ndarray) -> np.ndarray:
            """Return the matrix from `offsets` to points. Cayley's formula gives the rotation."""
            skew = np.cross(np.eye(3), parameters[:3] * spacing_mm / (2 * _RADIUS_MM))
            matrix = np.eye(4)
            matrix[:3, :3] = np.linalg.solve(np.eye(3) - skew, np.eye(3) + skew)
            matrix[:3, 3] = self.centre + parameters[3:] * spacing_mm
            return matrix

        def compute_cost(parameters: np.ndarray) -> tuple[float, np.ndarray]:
            matrix = to_voxels @ build_transform(parameters)
            values, gradients = _interpolate(
                level.array, apply_affine(matrix.astype("f4"), offsets)
            )
            mutual_information, value_gradients = _compute_mutual_information(row_offsets, values)
            gradients *= value_gradients
            matrix_gradient = (
                to_voxels[:3, :3].T @ np.c_[gradients @ offsets.T, gradients.sum(axis=1)]
            )
            changes = (
                build_transform(parameters + delta) - build_transform(parameters - delta)
                for delta in 1e-3 * np.eye(6)
            )
            return -mutual_information, np.array(
                [-np.sum(matrix_gradient * change[:3]) / 2e-3 for change in changes]
            )

        optimum = optimize.minimize(
            compute_cost,
            np.zeros(6),
            jac=True,
            method="L-BFGS-B",
            options={"maxfun": 40, "ftol": 1e-5},
        )
        from_centre = np.eye(4)
        from_centre[:3, 3] = -self.centre
        # The weight prevents a start from scoring higher by covering less of the head.
        return -optimum.fun * np.sqrt(is_visible.mean()), start @ build_transform(
            optimum.x
        ) @ from_centre


def _is_inside(geometry: Geometry, points: np.ndarray) -> np.ndarray:
    positions = apply_affine(np.linalg.inv(geometry.affine), points)
    return ((positions > 0) & (positions < np.array(geometry.shape)[:, None] - 1)).all(axis=0)


def _interpolate(array: np.ndarray, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the trilinear values of `array` at `positions`, and their gradients along each axis.

    The corner voxels are read once for both.
    """
    positions = positions.clip(0, np.array(array.shape, np.float32)[:, None] - 1.001)
    corner = np.floor(positions)
    x, y, z = positions - corner
    strides = np.array([array.shape[1] * array.shape[2], array.shape[2], 1])
    corner_offsets = np.tensordot(strides, np.indices((2, 2, 2)), 1)[..., None]
    cube = array.ravel().take((strides.astype(float) @ corner).astype(np.intp) + corner_offsets)
    gradient_x = cube[1] - cube[0]
    face = cube[0] + x * gradient_x
    gradient_x = gradient_x[0] + y * (gradient_x[1] - gradient_x[0])
    gradient_y = face[1] - face[0]
    edge = face[0] + y * gradient_y
    gradient_z = edge[1] - edge[0]
    gradients = [
        gradient[0] + z * (gradient[1] - gradient[0]) for gradient in (gradient_x, gradient_y)
    ]
    return edge[0] + z * gradient_z, np.stack([*gradients, gradient_z])


def _compute_mutual_information(
    row_offsets: np.ndarray, values: np.ndarray
) -> tuple[float, np.ndarray]:
    """Return the mutual information, and its derivative with respect to each of `values`.

    Each value is distributed linearly between two bins.
    """
    lower_bins = values.astype(np.intp)
    cells = row_offsets + lower_bins
    upper_weights = np.bincount(cells, values - lower_bins, _BIN_COUNT**2)
    counts = np.bincount(cells, minlength=_BIN_COUNT**2) - upper_weights + np.roll(upper_weights, 1)
    smoothing = _get_smoothing_matrix()
    joint = smoothing.T @ counts.reshape(_BIN_COUNT, _BIN_COUNT) @ smoothing / len(values) + 1e-8
    log_ratio = np.log(joint / joint.sum(axis=0) / joint.sum(axis=1, keepdims=True))
    value_gradients = np.diff(smoothing @ log_ratio @ smoothing.T, append=0) / len(values)
    return float(np.sum(joint * log_ratio)), value_gradients.astype(np.float32).ravel()[cells]


@cache
def _get_smoothing_matrix() -> np.ndarray:
    return ndimage.gaussian_filter1d(np.eye(_BIN_COUNT), 0.7)
