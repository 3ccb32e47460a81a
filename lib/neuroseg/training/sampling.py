"""Sampling training patches on the training device."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from scipy.spatial.transform import Rotation
from torch import Tensor
from torch.nn import functional

from neuroseg.core.bounding_box import Shape, create_box, expand_box, get_box_shape, get_box_start
from neuroseg.core.sequences import MRSequence
from neuroseg.training.augmentation import Patch, augment_intensity, paste_tumour, to_device_tensor
from neuroseg.training.config import AugmentationConfig
from neuroseg.training.dataset import TrainingCase

_THICK_SLICE_RATIO = 2


@dataclass(frozen=True)
class PatchSpec:
    """The resolution, shape and placement of the patches on which a network trains."""

    level: int
    spacing: tuple[float, ...]
    shape: tuple[int, ...]
    tumour_probability: float
    # Sample patches without tumour uniformly along the last axis, not in proportion to tissue.
    uniform_height: bool = False

    def sample_transform(
        self,
        centres: np.ndarray,
        shape: Shape,
        on_tumour: bool,
        rng: np.random.Generator,
        augmentation: AugmentationConfig | None,
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return a patch's centre, axes (as columns) and maximum elastic shift, in voxels."""
        patch_shape, spacing = np.array(self.shape), np.array(self.spacing)
        region_centres = centres[
            rng.integers(1, len(centres)) if on_tumour and len(centres) > 1 else 0
        ]
        centre = region_centres[rng.integers(len(region_centres))] // self.level
        if on_tumour:
            centre += rng.integers(-patch_shape // 3, patch_shape // 3 + 1)
        linear, elastic_shift = np.eye(3), np.zeros(3)
        if augmentation:
            linear *= rng.choice([-1, 1], 3)
            if rng.random() < augmentation.rotation_probability:
                # Thick slices are rotated only in plane.
                is_thick = spacing > _THICK_SLICE_RATIO * spacing.min()
                angles = (
                    rng.uniform(-1, 1, 3)
                    * augmentation.max_rotation_degrees
                    * (is_thick if is_thick.any() else 1)
                )
                rotation = Rotation.from_rotvec(angles, degrees=True).as_matrix()
                zoom = (1 + augmentation.scale) ** (rng.uniform(-1, 1) * ~is_thick)
                linear = (rotation * spacing / spacing[:, None]) @ linear * zoom
                elastic_shift = augmentation.elastic_mm / spacing
        if self.uniform_height and not on_tumour:
            centre[2] = rng.integers(shape[2])
        centre = np.clip(
            centre,
            np.minimum(patch_shape // 3, np.array(shape) // 2),
            np.maximum(np.subtract(shape, patch_shape // 3), np.array(shape) // 2),
        )
        return centre, linear, elastic_shift


class PatchSampler:
    """Samples patches. All randomness comes from the `rng` argument, so a step is reproducible."""

    def __init__(
        self,
        cases: Sequence[TrainingCase],
        device: torch.device,
        required_sequences: list[MRSequence],
    ) -> None:
        self._cases = cases
        self._device = device
        self._required_sequences = required_sequences
        # Cases are cached in up to a quarter of the free GPU memory. The rest are read each time.
        self._free_cache_bytes = (
            torch.cuda.mem_get_info(device)[0] // 4 if device.type == "cuda" else 0
        )
        self._cached_volumes: dict[tuple[str, int], Tensor] = {}

    def sample_batch(
        self,
        patch_spec: PatchSpec,
        batch_size: int,
        rng: np.random.Generator,
        augmentation: AugmentationConfig | None,
    ) -> Patch:
        """Return `batch_size` patches, stacked after the channel axis if a field has one."""
        patches = [self._sample_patch(patch_spec, rng, augmentation) for _ in range(batch_size)]
        images, nesting_depth, mean, std, extra_labels = zip(*patches, strict=True)
        return Patch(
            images=torch.stack(images, 1),
            nesting_depth=torch.stack(nesting_depth),
            mean=torch.stack(mean, 1),
            std=torch.stack(std, 1),
            extra_labels=torch.stack(extra_labels, 1),
        )

    def _sample_patch(
        self,
        patch_spec: PatchSpec,
        rng: np.random.Generator,
        augmentation: AugmentationConfig | None,
    ) -> Patch:
        case = self._cases[int(rng.integers(len(self._cases)))]
        on_tumour = rng.random() < patch_spec.tumour_probability
        patch = self._extract_patch(case, patch_spec, on_tumour, rng, augmentation)
        if augmentation is None:
            return patch
        donor = self._cases[int(rng.integers(len(self._cases)))]
        if rng.random() < augmentation.paste_probability and donor.sequences == case.sequences:
            patch = paste_tumour(
                patch, self._extract_patch(donor, patch_spec, True, rng, augmentation)
            )
        present_channels = [channel for channel, mean in enumerate(case.mean) if mean]
        patch = augment_intensity(patch, present_channels, patch_spec.spacing, augmentation, rng)
        is_complete = len(self._required_sequences) > 1 and set(self._required_sequences) <= set(
            case.sequences
        )
        if is_complete and rng.random() < augmentation.missing_sequence_probability:
            dropped_channel = list(MRSequence).index(
                self._required_sequences[rng.integers(len(self._required_sequences))]
            )
            patch.images[dropped_channel], patch.mean[dropped_channel] = 0, 0
        return patch

    def _extract_patch(
        self,
        case: TrainingCase,
        patch_spec: PatchSpec,
        on_tumour: bool,
        rng: np.random.Generator,
        augmentation: AugmentationConfig | None,
    ) -> Patch:
        volume = self._load_volume(case, patch_spec.level)
        shape = tuple(volume.shape[1:])
        patch_shape = np.array(patch_spec.shape)
        centre, linear, elastic_shift = patch_spec.sample_transform(
            case.load_centres(), shape, on_tumour, rng, augmentation
        )
        radius = np.ceil(np.abs(linear) @ patch_shape / 2 + elastic_shift).astype(int) + 1
        box = expand_box(create_box(centre - radius, centre + radius), 0, shape)
        source = volume[None, :, *box].to(self._device).float()
        # grid_sample takes coordinates from -1 to 1, with the last axis first.
        box_shape = np.array(get_box_shape(box))
        translation = 2 * (centre - get_box_start(box)) + patch_shape % 2 - box_shape
        matrix = (
            np.column_stack([(linear * patch_shape)[:, ::-1], translation]) / box_shape[:, None]
        )
        sampling_grid = functional.affine_grid(
            self._to_tensor(matrix[None, ::-1]), [1, 1, *patch_spec.shape], align_corners=False
        )
        if elastic_shift.any():
            max_displacement = (elastic_shift / box_shape)[::-1].reshape(3, 1, 1, 1)
            displacement = self._to_tensor(rng.uniform(-2, 2, (1, 3, 5, 5, 5)) * max_displacement)
            sampling_grid += functional.interpolate(
                displacement, patch_spec.shape, mode="trilinear"
            ).movedim(1, -1)
        image_count = len(case.mean)
        labels = functional.grid_sample(
            source[:, image_count:], sampling_grid, "nearest", align_corners=False
        )[0]
        mean, std = (
            self._to_tensor(np.reshape(values, (-1, 1, 1, 1))) for values in (case.mean, case.std)
        )
        images = functional.grid_sample(
            source[:, :image_count], sampling_grid, align_corners=False
        )[0]
        return Patch(images, labels[0], mean, std, labels[1:])

    def _to_tensor(self, array: np.ndarray) -> Tensor:
        return to_device_tensor(array, self._device)

    def _load_volume(self, case: TrainingCase, level: int) -> Tensor:
        key = case.directory.name, level
        if key in self._cached_volumes:
            return self._cached_volumes[key]
        volume = torch.from_numpy(case.load_volume(level))
        if volume.nbytes <= self._free_cache_bytes:
            self._free_cache_bytes -= volume.nbytes
            self._cached_volumes[key] = volume = volume.to(self._device)
        return volume
