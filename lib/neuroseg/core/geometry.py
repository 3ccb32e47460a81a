"""The position, orientation and spacing of a voxel grid in patient coordinates."""

from dataclasses import dataclass, field
from itertools import permutations, product
from typing import Any

import numpy as np

from neuroseg.core.bounding_box import (
    BoundingBox,
    Shape,
    create_box,
    create_full_box,
    get_box_shape,
    get_box_start,
)

# Headers store single-precision numbers, and tools round them further.
TOLERANCE_VOXELS = 0.02
RAS_TO_LPS = np.diag([-1.0, -1.0, 1.0, 1.0])  # It is its own inverse. DICOM and ITK use LPS.


@dataclass(frozen=True, eq=False)
class Geometry:
    """A voxel grid. `affine` maps a voxel index to RAS coordinates in millimetres."""

    shape: Shape
    affine: np.ndarray
    # Viewers disagree about NIfTI headers with two transforms or none. Writing these fields
    # back unchanged aligns a mask with its scan in every viewer.
    nifti_fields: dict[str, Any] = field(default_factory=dict, repr=False)
    frame_of_reference: str = field(default="", repr=False)  # the UID, if it was read from DICOM

    @property
    def spacing(self) -> np.ndarray:
        return np.linalg.norm(self.affine[:3, :3], axis=0)

    @property
    def extent(self) -> np.ndarray:
        return self.spacing * self.shape

    @property
    def centre(self) -> np.ndarray:
        return apply_affine(self.affine, (np.array(self.shape)[:, None] - 1) / 2)[:, 0]

    @property
    def voxel_ml(self) -> float:
        return abs(float(np.linalg.det(self.affine[:3, :3]))) / 1000

    @property
    def is_oriented(self) -> bool:
        """False if the NIfTI header has a voxel size but no orientation."""
        return any(self.nifti_fields.get(code, 1) for code in ("qform_code", "sform_code"))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Geometry) or self.shape != other.shape:
            return False
        corners = _compute_corners(create_full_box(self.shape))
        return bool(
            np.abs(self.compute_index_transform(other) @ corners - corners).max() < TOLERANCE_VOXELS
        )

    def __str__(self) -> str:
        shape = " x ".join(map(str, self.shape))
        spacing = " x ".join(f"{step:.3g}" for step in self.spacing)
        origin = ", ".join(f"{coordinate:.1f}" for coordinate in self.affine[:3, 3])
        order, flipped = self.match_axes(np.eye(4))
        axis_codes = {
            axis: ("RL", "AP", "SI")[world_axis][axis in flipped]
            for world_axis, axis in enumerate(order)
        }
        orientation = "".join(axis_codes[axis] for axis in range(3))
        return f"{shape} voxels of {spacing} mm, {orientation}, from ({origin})"

    def compute_index_transform(self, other: Geometry) -> np.ndarray:
        """Return the matrix that maps this geometry's voxel indices to those of `other`."""
        return np.linalg.solve(other.affine, self.affine)

    def compute_covering_box(self, other: Geometry) -> BoundingBox:
        """Return the box of `other`'s voxels that covers this geometry. It may be out of bounds."""
        corners = (
            self.compute_index_transform(other) @ _compute_corners(create_full_box(self.shape))
        )[:3] + 0.5
        return create_box(
            np.floor(corners.min(1) + TOLERANCE_VOXELS), np.ceil(corners.max(1) - TOLERANCE_VOXELS)
        )

    def crop(self, box: BoundingBox) -> Geometry:
        """Return the geometry of the voxels in `box`, which may be out of bounds."""
        translation = np.eye(4)
        translation[:3, 3] = get_box_start(box)
        return Geometry(get_box_shape(box), self.affine @ translation)

    def apply_transform(self, transform: np.ndarray) -> Geometry:
        """Return the geometry after the 4 x 4 `transform` is applied in patient coordinates."""
        return Geometry(self.shape, transform @ self.affine)

    def with_spacing(self, spacing: np.ndarray) -> Geometry:
        """Return a geometry of `spacing` that covers this one, with its axes and first corner."""
        step = spacing / self.spacing
        scale = np.diag([*step, 1.0])
        scale[:3, 3] = (step - 1) / 2
        shape = np.ceil(np.array(self.shape) / step - TOLERANCE_VOXELS)
        return Geometry(tuple(max(1, int(size)) for size in shape), self.affine @ scale)

    def match_axes(self, affine: np.ndarray) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Return the `order` and `flipped` for `reorder_axes` that best match `affine`.

        `order[i]` is the axis of this geometry that is closest to axis `i` of `affine`, and
        `flipped` lists the axes of this geometry that point in the opposite direction.
        """
        target_directions = affine[:3, :3] / np.linalg.norm(affine[:3, :3], axis=0)
        cosines = target_directions.T @ (self.affine[:3, :3] / self.spacing)
        order = max(permutations(range(3)), key=lambda axes: np.abs(cosines[range(3), axes]).sum())
        flipped = tuple(
            axis for target_axis, axis in enumerate(order) if cosines[target_axis, axis] < 0
        )
        return order, flipped

    def reorder_axes(self, order: tuple[int, ...], flipped: tuple[int, ...]) -> Geometry:
        """Return the geometry after flipping the axes in `flipped` and transposing to `order`."""
        flip = np.eye(4)
        for axis in flipped:
            flip[axis, axis] = -1
            flip[axis, 3] = self.shape[axis] - 1
        return Geometry(
            tuple(self.shape[axis] for axis in order), (self.affine @ flip)[:, [*order, 3]]
        )


def apply_affine(matrix: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Apply the affine `matrix` to `points`, an array of shape (3, point count)."""
    return matrix[:3, :3] @ points + matrix[:3, 3:]


def create_orientation_affine(axis_codes: str) -> np.ndarray:
    """Return a unit-spacing affine for `axis_codes`, such as "ASR": anterior, superior, right."""
    affine = np.zeros((4, 4))
    affine[3, 3] = 1
    for axis, code in enumerate(axis_codes):
        is_flipped, world_axis = divmod("RASLPI".index(code), 3)
        affine[world_axis, axis] = -1 if is_flipped else 1
    return affine


def _compute_corners(box: BoundingBox) -> np.ndarray:
    """Return the outer corners of the voxels in `box`, as columns of homogeneous coordinates."""
    bounds = [(interval.start - 0.5, interval.stop - 0.5) for interval in box]
    return np.array(list(product(*bounds, [1]))).T
