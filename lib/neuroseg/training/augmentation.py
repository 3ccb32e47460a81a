"""Patch augmentations that simulate other patients, scanners and preprocessing pipelines."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from neuroseg.training.config import AugmentationConfig


class Patch(NamedTuple):
    """A training sample, or a batch of them."""

    images: Tensor  # The first axis indexes sequences. A missing sequence is zero.
    nesting_depth: Tensor  # 0 outside the tissue, 1 in it, and 1 more for each nested region.
    mean: Tensor  # Per sequence, over all the tissue of the case.
    std: Tensor
    extra_labels: Tensor  # Any additional label maps.


def to_device_tensor(array: np.ndarray, device: torch.device) -> Tensor:
    return torch.from_numpy(np.array(array, np.float32)).to(device, non_blocking=True)


def dilate_mask(mask: Tensor) -> Tensor:
    """Dilate `mask` by one voxel along the last three axes. On a CPU, max pooling is slower."""
    for axis in (-3, -2, -1):
        dilated = mask.clone()
        length = mask.shape[axis] - 1
        dilated.narrow(axis, 0, length).logical_or_(mask.narrow(axis, 1, length))
        dilated.narrow(axis, 1, length).logical_or_(mask.narrow(axis, 0, length))
        mask = dilated
    return mask


def paste_tumour(patch: Patch, donor: Patch) -> Patch:
    """Return `patch` with the tumour of `donor` blended in where it overlaps healthy tissue."""
    tumour, healthy = donor.nesting_depth > 1, patch.nesting_depth == 1
    weight = (tumour.float() + dilate_mask(tumour)) / 2 * healthy
    images = torch.lerp(
        patch.images, donor.images * (patch.mean / donor.mean.clamp_min(1e-6)), weight
    )
    return patch._replace(
        images=images,
        nesting_depth=torch.where(tumour & healthy, donor.nesting_depth, patch.nesting_depth),
    )


def augment_intensity(
    patch: Patch,
    present_channels: list[int],
    spacing: tuple[float, ...],
    augmentation: AugmentationConfig,
    rng: np.random.Generator,
) -> Patch:
    """Simulate acquisition and skull stripping errors. This may modify `patch.images` in place."""
    device = patch.nesting_depth.device
    shape = list(patch.nesting_depth.shape)

    def sample_smooth_field(knot_count: int) -> Tensor:
        values = to_device_tensor(
            rng.standard_normal((1, 1, knot_count, knot_count, knot_count)), device
        )
        return functional.interpolate(values, shape, mode="trilinear", align_corners=True)[0, 0]

    images, depth = patch.images, patch.nesting_depth
    if rng.random() < augmentation.skull_strip_error_probability:
        brain = depth > 0
        affected = sample_smooth_field(4) > 0.3
        if rng.random() < 0.5:
            depth = depth * ~(dilate_mask(~brain) & affected & (depth == 1))
        else:  # Dura, vessels and fat remain, with a separate intensity for each sequence.
            rim = dilate_mask(dilate_mask(brain)) & ~brain & affected
            rim_intensity = patch.mean * to_device_tensor(
                rng.uniform(0.2, 2.2, patch.mean.shape), device
            )
            texture = 1 + 0.3 * sample_smooth_field(max(shape) // 3)
            images = torch.where(rim, rim_intensity * texture, images)
            depth = depth + rim
    noise_generator = torch.Generator(device).manual_seed(int(rng.integers(2**62)))
    for channel in present_channels:
        image, mean = images[channel], patch.mean[channel]
        if rng.random() < augmentation.thick_slice_probability:
            coarse_shape = shape.copy()
            axis = rng.choice([0, 1, 2, 2])
            coarse_shape[axis] = round(shape[axis] * min(1, spacing[axis] / rng.uniform(2, 5))) or 1
            downsampled = functional.interpolate(image[None, None], coarse_shape, mode="area")
            image = functional.interpolate(downsampled, shape, mode="trilinear")[0, 0]
        if rng.random() < augmentation.shift_probability:
            max_shift = np.divide(2, spacing).astype(int)
            image = image.roll(rng.integers(-max_shift, max_shift + 1).tolist(), (0, 1, 2))
        gamma, gain = np.exp(
            rng.uniform(-1, 1, 2) * (augmentation.gamma, augmentation.brightness)
        ).tolist()
        image = (image / mean).clamp_min(1e-3) ** gamma * (mean * gain)
        image *= 1 + augmentation.bias * sample_smooth_field(3)
        noise = torch.randn(image.shape, generator=noise_generator, device=device)
        images[channel] = image.add_(noise, alpha=rng.uniform(0, augmentation.noise))
    return patch._replace(images=images, nesting_depth=depth)
