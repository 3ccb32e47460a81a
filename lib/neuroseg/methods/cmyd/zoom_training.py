"""Sampling of tumour crops for training the cascade's `zoom` stage."""

import numpy as np
import torch
from scipy.spatial.transform import Rotation
from torch import Tensor
from torch.nn import functional

from neuroseg.core.bounding_box import Shape
from neuroseg.preprocessing.representations.tumour_crop import (
    CROP_SIZE,
    compute_tumour_channels,
    compute_tumour_cube,
)
from neuroseg.training.augmentation import to_device_tensor
from neuroseg.training.config import AugmentationConfig
from neuroseg.training.sampling import PatchSampler, PatchSpec

_SLICE_COUNT = 4
_SLICE_SPAN_FRACTION = 0.6  # The slices span this fraction of the crop's side.
_CENTRE_STD_FRACTION = 0.033  # The standard deviation of the centre, as a fraction of the side.
_MAX_LOG_STRETCH = 0.12
# The simulated mask errors have a range in pixels, and vary between control points across a slice.
_BLUR_KERNEL_SIZE = 7
_CONTROL_POINT_COUNT = 6


class _TumourCropSpec(PatchSpec):
    """Parallel slices of a tumour in a random plane. Without a tumour, they cover the tissue."""

    def sample_transform(
        self,
        centres: np.ndarray,
        shape: Shape,
        on_tumour: bool,
        rng: np.random.Generator,
        augmentation: AugmentationConfig | None,
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        # Row 0 of `centres` samples the tissue, and row 1, if present, the whole tumour.
        centre, side_length = compute_tumour_cube(centres[:2][-1])
        axes = (
            np.eye(3)[rng.permutation(3)] * side_length * (1, 1, _SLICE_SPAN_FRACTION) / self.shape
        )
        if augmentation:
            rotation = Rotation.from_rotvec(
                rng.uniform(-1, 1, 3) * augmentation.max_rotation_degrees, degrees=True
            )
            scale = (1 + augmentation.scale) ** rng.uniform(-1, 1)
            stretch = np.exp(rng.uniform(-_MAX_LOG_STRETCH, _MAX_LOG_STRETCH, 3))
            flip_signs = rng.choice([-1, 1], 3)
            axes = rotation.as_matrix() @ axes * scale * (stretch * flip_signs)
            centre = centre + rng.normal(0, _CENTRE_STD_FRACTION * side_length, 3)
        centre = centre + axes[:, 2] * rng.uniform(-0.5, 0.5)
        return np.clip(centre.round().astype(int), 0, shape), axes, np.zeros(3)


_CROP_SPEC = _TumourCropSpec(
    level=1,
    spacing=(1.25, 1.25, 12),  # This is a typical value; the real one depends on the tumour.
    shape=(CROP_SIZE, CROP_SIZE, _SLICE_COUNT),
    tumour_probability=1,
)


def sample_tumour_crops(
    sampler: PatchSampler,
    rng: np.random.Generator,
    batch_size: int,
    augmentation: AugmentationConfig | None,
) -> tuple[Tensor, Tensor]:
    """Return a batch of inputs for the `zoom` stage, and the nesting depth of each voxel."""
    if augmentation:
        # These two augmentations assume adjacent slices.
        augmentation = augmentation.model_copy(
            update={"paste_probability": 0, "skull_strip_error_probability": 0}
        )
    patch = sampler.sample_batch(_CROP_SPEC, batch_size, rng, augmentation)
    tumour_masks = _perturb_masks(patch.nesting_depth > 1, rng)
    crops = [
        compute_tumour_channels(
            torch,
            patch.images[:, index],
            depth > 0,
            mask,
            patch.mean[:, index],
            patch.std[:, index],
        )
        for index, (depth, mask) in enumerate(zip(patch.nesting_depth, tumour_masks, strict=True))
    ]
    return torch.stack(crops), patch.nesting_depth


def _perturb_masks(masks: Tensor, rng: np.random.Generator) -> Tensor:
    """Return `masks` with contour errors like those of the earlier stages."""
    batch_size = len(masks)
    blurred = functional.avg_pool2d(
        masks.movedim(-1, 1).float(), _BLUR_KERNEL_SIZE, stride=1, padding=_BLUR_KERNEL_SIZE // 2
    )
    control_shape = batch_size, _SLICE_COUNT, _CONTROL_POINT_COUNT, _CONTROL_POINT_COUNT
    control_thresholds = rng.normal(0.5, 0.35, control_shape)
    control_thresholds += rng.uniform(-0.15, 0.15, (batch_size, 1, 1, 1))
    thresholds = functional.interpolate(
        to_device_tensor(control_thresholds, masks.device), CROP_SIZE, mode="bilinear"
    )
    return (blurred > thresholds.clamp(0.05, 0.97)).movedim(1, -1).float()
