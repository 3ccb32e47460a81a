"""Training of the 2D networks of RGB fusion."""

from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
import torch
from pydantic import Field, model_validator
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import LabelScheme
from neuroseg.core.study import Study
from neuroseg.methods.brain_model import preprocess_sequences
from neuroseg.methods.fusion.model import STAGE_NAME, FusionSettings, pool_slice_logits
from neuroseg.models.backbones import find_weights
from neuroseg.models.manifest import AnyNetworkSpec, Backbone, Manifest, SliceNetworkSpec
from neuroseg.models.slice_networks import SliceNetwork
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.training.augmentation import to_device_tensor
from neuroseg.training.config import Count, TrainingConfig, UnitInterval
from neuroseg.training.dataset import PreprocessedCase, compute_brain_masks
from neuroseg.training.losses import compute_dice_counts, compute_region_loss
from neuroseg.training.sampling import PatchSampler, PatchSpec
from neuroseg.training.single_network import SingleNetworkMethod

_CLASSIFICATION_LOSS_WEIGHT = 0.3  # This is relative to the pixel-wise loss.
_MAX_SLICE_THICKNESS_MM = 6.5
_SLICES_PER_CALIBRATION_TILE = 4
_DEFAULTS = {
    "scheme": "whole-tumour",
    "scaling": "z-score",
    "batch": 32,
    "learning_rate": 1e-3,
    "augment": {"degrees": 20, "scale": 0.2, "missing_share": 0, "gamma": 0.3, "thick_share": 0.3},
}
_PAPER = {
    "scaling": "percentile",
    "pixel_mm": 0.8,  # A 240 mm slice has 300 pixels.
    "slice_mm": 1,
    "canvas": [304, 304],
    "speck_ml": 0,
    "sure": 0.5,
    "depth": 5,
    "weight_decay": 0,
    "decay": 1,
    "steps_per_epoch": 250,
    "augment": dict.fromkeys(("paste_share", "thick_share", "shift_share", "strip_share"), 0),
}


class FusionTrainingConfig(TrainingConfig, FusionSettings):
    """The training and inference settings of RGB fusion."""

    scheme: Literal["whole-tumour"]
    canvas: tuple[Count, Count] = FusionSettings().canvas
    backbone: Backbone = "resnet18"
    depth: Literal[3, 4, 5] = 4
    decoder: Literal["unet", "deeplabv3plus", "none"] = "unet"
    pooling: Literal["mean", "logsumexp", "none"] = "logsumexp"
    weights: str = "imagenet"  # The initial weights: "imagenet", "none" or a directory.
    tumour_probability: Annotated[UnitInterval, Field(alias="tumour_share")] = 0.25

    @model_validator(mode="after")
    def _validate_settings(self) -> Self:
        if any(length % 16 or length < 48 for length in self.canvas):
            raise ValueError("each side of canvas must be a multiple of 16, and at least 48")
        if self.augmentation.missing_sequence_probability or self.batch_size < 2:
            raise ValueError("augment.missing_share must be 0, and batch at least 2")
        return self


class FusionTraining(SingleNetworkMethod):
    """The training method of a 2D network that segments slices, and by default classifies them."""

    presets: ClassVar = {
        "default": {},
        "paper": _PAPER
        | {"decoder": "deeplabv3plus", "pooling": "none", "batch": 20, "epochs": 100},
    }
    cpu_defaults: ClassVar = {"batch": 16, "steps_per_epoch": 250}
    defaults: ClassVar = _DEFAULTS
    config_type = FusionTrainingConfig
    settings_type = FusionSettings
    config: FusionTrainingConfig

    def __init__(self, settings: dict[str, Any]) -> None:
        super().__init__(settings)
        config = self.config
        self.required_sequences = config.required_sequences
        self.cache_key = ["fusion", self.required_sequences, config.pixel_mm, config.slice_mm]
        spec_fields = config.model_dump(include=set(SliceNetworkSpec.model_fields))
        self.spec = SliceNetworkSpec(
            **{name: value for name, value in spec_fields.items() if value != "none"}
        )

    def describe_purpose(self, scheme: LabelScheme) -> str:
        return super().describe_purpose(scheme) if self.spec.decoder else "Scores slices for tumour"

    @classmethod
    def get_manifest_settings(cls, manifest: Manifest) -> dict[str, Any]:
        spec_fields = next(iter(manifest.networks.values())).model_dump()
        settings = super().get_manifest_settings(manifest)
        network_settings = {name: value or "none" for name, value in spec_fields.items()}
        return settings | network_settings | {"weights": "none"}

    def preprocess_case(
        self, study: Study, labels: LabelMap, validation_context: ValidationContext
    ) -> PreprocessedCase:
        brain = self.config.resample_brain(
            preprocess_sequences(study, self.required_sequences, validation_context)
        )
        return PreprocessedCase.from_brain(brain, compute_brain_masks(labels, brain)[:2])

    def create_network_specs(self, region_count: int) -> dict[str, SliceNetworkSpec]:
        return {STAGE_NAME: self.spec}

    def build_initial_network(self, spec: AnyNetworkSpec) -> nn.Module:
        return SliceNetwork(self.spec, find_weights(self.spec.backbone, self.config.weights))

    def compute_loss(self, outputs: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
        spec = self.spec
        loss = outputs.new_zeros(())
        if spec.pooling:
            activation_map = outputs[:, -1:]
            has_tumour = targets.any((2, 3), keepdim=True)
            logits = pool_slice_logits(torch, activation_map, spec.pooling).view_as(has_tumour)
            loss += cross_entropy(logits, has_tumour.float())
            if spec.pooling == "logsumexp":
                # Supervising the activation map with the masks needs far fewer training cases.
                loss = _CLASSIFICATION_LOSS_WEIGHT * loss + cross_entropy(
                    activation_map, targets.float()
                )
            dice_counts = compute_dice_counts(logits, has_tumour, "sigmoid")
        if spec.decoder:
            loss = loss + compute_region_loss(outputs[:, :1], targets, "sigmoid", contour_weight=0)
            dice_counts = compute_dice_counts(outputs[:, :1], targets, "sigmoid")
        return loss, dice_counts

    def sample_calibration_input(
        self, network_name: str, sampler: PatchSampler, rng: np.random.Generator
    ) -> Tensor:
        inputs, _ = self.sample_batch(sampler, rng, _SLICES_PER_CALIBRATION_TILE, augmented=False)
        return inputs[..., 0].movedim(0, -1)

    def sample_batch(
        self, sampler: PatchSampler, rng: np.random.Generator, batch_size: int, augmented: bool
    ) -> tuple[Tensor, Tensor]:
        """Return `batch_size` volumes of one slice each, and their tumour masks."""
        config = self.config
        augmentation = config.augmentation if augmented else None
        thick_count = (
            round(batch_size * augmentation.thick_slice_probability) if augmentation else 0
        )
        thick_depth = 2 * round(_MAX_SLICE_THICKNESS_MM / 2 / config.slice_mm) + 1
        inputs, masks = [], []
        for slab_depth, sample_count in (1, batch_size - thick_count), (thick_depth, thick_count):
            if not sample_count:
                continue
            patch_spec = PatchSpec(
                level=1,
                spacing=(config.pixel_mm, config.pixel_mm, config.slice_mm),
                shape=(*config.canvas, slab_depth),
                tumour_probability=config.tumour_probability,
                uniform_height=True,
            )
            patch = sampler.sample_batch(patch_spec, sample_count, rng, augmentation)
            images = _simulate_thick_slices(patch.images, rng)
            nesting_depth = patch.nesting_depth[..., slab_depth // 2, None]
            channels = config.compute_channels(images, nesting_depth > 0, patch.mean, patch.std)
            inputs.append(torch.stack(channels, -1))
            masks.append(nesting_depth[:, None] > 1)
        return torch.cat(inputs).movedim(-1, 1), torch.cat(masks)


def _simulate_thick_slices(slabs: Tensor, rng: np.random.Generator) -> Tensor:
    """Reduce each slab to one slice, with a random Gaussian profile for each sequence."""
    *batch_shape, _, _, depth = slabs.shape
    centres = rng.uniform(-0.2, 0.2, (*batch_shape, 1, 1, 1))
    widths = rng.uniform(0.1, 0.5, (*batch_shape, 1, 1, 1))
    positions = (np.arange(depth) - depth // 2) / depth
    weights = np.exp(-(((positions - centres) / widths) ** 2) / 2)
    profiles = to_device_tensor(weights / weights.sum(-1, keepdims=True), slabs.device)
    return (slabs * profiles).sum(-1, keepdim=True)


class SliceClassifierTraining(FusionTraining):
    """The training method of a 2D network that only classifies slices."""

    presets: ClassVar = {
        "default": {},
        "paper": _PAPER
        | {"backbone": "resnet50", "pooling": "mean", "batch": 30, "epochs": 30, "folds": 5},
    }
    defaults: ClassVar = _DEFAULTS | {"decoder": "none"}
