"""nnU-Net v2's preprocessing and resampling, as its plans describe them."""

from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field
from scipy import ndimage

from neuroseg.core.bounding_box import Shape
from neuroseg.core.geometry import Geometry
from neuroseg.core.resampling import apply_weights_along_axis, compute_linear_weights
from neuroseg.core.volume import Volume
from neuroseg.preprocessing.body import check_size

_ANISOTROPY_THRESHOLD = 3  # Above this ratio of spacings, slices are resampled separately.
Order = Annotated[int, Field(ge=0, le=5)]


class _PlanRecord(BaseModel):
    model_config = ConfigDict(
        frozen=True, allow_inf_nan=False, validate_by_name=True, serialize_by_alias=True
    )


class Normalisation(_PlanRecord):
    """The intensity normalisation of one channel."""

    scheme: Literal[
        "ZScoreNormalization",
        "CTNormalization",
        "NoNormalization",
        "RescaleTo01Normalization",
        "RGBTo01Normalization",
    ] = Field(alias="kind")
    masked: bool = False
    mean: float = 0
    std: float = 1
    percentile_00_5: float = 0
    percentile_99_5: float = 0

    def apply(self, image: np.ndarray, mask: np.ndarray | None) -> None:
        """Normalise `image` in place. `mask` is required if `masked` is set."""
        shift, scale = 0.0, 1.0
        if self.scheme == "ZScoreNormalization":
            values = image[mask] if self.masked else image
            shift, scale = values.mean(dtype=float), values.std()
        elif self.scheme == "CTNormalization":
            image.clip(self.percentile_00_5, self.percentile_99_5, out=image)
            shift, scale = self.mean, self.std
        elif self.scheme == "RescaleTo01Normalization":
            shift, scale = image.min(), np.ptp(image)
        elif self.scheme == "RGBTo01Normalization":
            scale = 255
        image -= shift
        image /= max(scale, 1e-8)
        if self.masked and self.scheme == "ZScoreNormalization":
            image *= mask


class Resampling(_PlanRecord):
    """The spline orders with which images or probabilities are resampled."""

    order: Order = 3
    order_z: Order = 0
    force_separate_z: bool | None = False

    def find_anisotropic_axis(
        self, source_spacing: np.ndarray, target_spacing: np.ndarray
    ) -> int | None:
        """Return the axis that is interpolated with `order_z`, or None if there is none."""
        for spacing in source_spacing, target_spacing:
            is_anisotropic = spacing.max() / spacing.min() > _ANISOTROPY_THRESHOLD
            if self.force_separate_z or (is_anisotropic and self.force_separate_z is None):
                thickest_axes = np.flatnonzero(np.isclose(spacing, spacing.max(), rtol=1e-6))
                return int(thickest_axes[0]) if len(thickest_axes) == 1 else None
        return None

    def compute_weights(
        self, source_shape: Shape, target_shape: Shape, anisotropic_axis: int | None
    ) -> dict[int, np.ndarray]:
        """Return the interpolation matrix of each axis whose size changes.

        Splines are separable, so each axis is one matrix product.
        """
        return {
            axis: _compute_spline_weights(
                source_size, target_size, self.order_z if axis == anisotropic_axis else self.order
            )
            for axis, (source_size, target_size) in enumerate(
                zip(source_shape, target_shape, strict=True)
            )
            if source_size != target_size
        }

    def apply(self, image: np.ndarray, shape: Shape, anisotropic_axis: int | None) -> np.ndarray:
        """Return `image` resampled to `shape`, with `order_z` along `anisotropic_axis`."""
        weights = self.compute_weights(image.shape, shape, anisotropic_axis)
        plane_axes = tuple(axis for axis in range(3) if axis != anisotropic_axis)
        low, high = image.min(plane_axes, keepdims=True), image.max(plane_axes, keepdims=True)
        for axis in sorted(
            weights.keys() - {anisotropic_axis}, key=lambda axis: shape[axis] / image.shape[axis]
        ):
            image = apply_weights_along_axis(image, weights[axis], axis)
        image.clip(low, high, out=image)  # Splines overshoot the input range.
        return (
            apply_weights_along_axis(image, weights[anisotropic_axis], anisotropic_axis)
            if anisotropic_axis in weights
            else image
        )


def to_network_axis_order(volume: Volume, transpose: tuple[int, ...]) -> Volume:
    """Return `volume` with its axes reversed and then permuted by `transpose`, as nnU-Net does."""
    order = tuple(2 - axis for axis in transpose)
    return replace(
        volume,
        array=volume.array.transpose(order),
        geometry=volume.geometry.reorder_axes(order, ()),
    )


def resample_isotropically(scan: Volume, spacing_mm: float) -> Volume:
    """Interpolate trilinearly from the first voxel's centre, as MONAI's `Spacing` does."""
    steps = spacing_mm / scan.geometry.spacing
    shape = tuple(
        int((size - 1) / step + 1.5) for size, step in zip(scan.array.shape, steps, strict=True)
    )
    check_size(shape, scan)
    array = scan.array.astype(np.float32, copy=False)
    for axis in np.argsort(-steps).tolist():  # The axes that shrink are resampled first.
        size = array.shape[axis]
        centres = np.minimum(np.arange(shape[axis]) * steps[axis], size - 1)
        array = apply_weights_along_axis(array, compute_linear_weights(centres, 1, size), axis)
    geometry = Geometry(shape, scan.geometry.affine @ np.diag([*steps, 1]))
    return replace(scan, array=array, geometry=geometry)


def _compute_spline_weights(source_size: int, target_size: int, order: int) -> np.ndarray:
    positions = (np.arange(target_size) + 0.5) * (source_size / target_size) - 0.5
    unit_vectors = np.eye(source_size)
    columns = [
        ndimage.map_coordinates(unit_vector, [positions], order=order, mode="nearest")
        for unit_vector in unit_vectors
    ]
    weights = np.transpose(columns).astype(np.float32)
    weights[np.abs(weights) < 1e-9] = 0  # The tails of the splines would be slow denormal numbers.
    return weights
