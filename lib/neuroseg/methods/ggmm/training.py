"""Training of the GGMM U-Net, with the sum of the Dice loss and the focal loss."""

from typing import Annotated, Any, ClassVar, Self

import numpy as np
import torch
from monai.losses import DiceFocalLoss
from pydantic import Field, model_validator
from torch import Tensor

from neuroseg.core.label_map import LabelMap
from neuroseg.core.study import Study
from neuroseg.methods.brain_model import preprocess_sequences
from neuroseg.methods.ggmm.model import STAGE_NAME, GgmmSettings
from neuroseg.models.manifest import Manifest, NetworkSpec
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.training.config import (
    CPU_3D_SETTINGS,
    Count,
    TrainingConfig,
    UnitInterval,
    check_patch_size,
)
from neuroseg.training.dataset import PreprocessedCase, compute_brain_masks
from neuroseg.training.losses import compute_dice_counts
from neuroseg.training.sampling import PatchSampler, PatchSpec
from neuroseg.training.single_network import SingleNetworkMethod

_LOSS = DiceFocalLoss(softmax=True, to_onehot_y=True, batch=True, smooth_nr=1, smooth_dr=1)
# These augmentations would change the sequences without changing the prior.
_DISABLED_AUGMENTATIONS = (
    "paste_share",
    "thick_share",
    "shift_share",
    "strip_share",
    "missing_share",
)
_DEFAULTS = {"augment": dict.fromkeys(_DISABLED_AUGMENTATIONS, 0)}
_PAPER = {
    "patch": 64,
    "tumour_share": 1,
    "dropout": 0.1,
    "speck_ml": 0,
    "optimiser": "adamw",
    "learning_rate": 1e-4,
    "weight_decay": 0,
    "decay": 1,
    "batch": 2,
    "epochs": 50,
    "steps_per_epoch": 250,
    "validation_share": 0.25,
}


class GgmmTrainingConfig(TrainingConfig, GgmmSettings):
    """The training and inference settings of the GGMM U-Net."""

    features: Annotated[list[Count], Field(min_length=2)] = [16, 32, 64, 128, 256]
    patch: Count = 96
    dropout: float = Field(default=0, ge=0, lt=1)
    tumour_probability: Annotated[UnitInterval, Field(alias="tumour_share")] = 0.6

    @model_validator(mode="after")
    def _validate_settings(self) -> Self:
        check_patch_size(self.patch, len(self.features))
        if self.augmentation.missing_sequence_probability:
            raise ValueError("augment.missing_share must be 0")
        return self


class GgmmTraining(SingleNetworkMethod):
    """The training method of the GGMM U-Net."""

    presets: ClassVar = {"default": {}, "paper": _PAPER}
    cpu_defaults: ClassVar = {
        **CPU_3D_SETTINGS,
        "patch": 48,
        "augment": {"turn_share": 0.3, "gamma": 0.25},
    }
    defaults: ClassVar = _DEFAULTS
    config_type = GgmmTrainingConfig
    settings_type = GgmmSettings
    config: GgmmTrainingConfig

    def __init__(self, settings: dict[str, Any]) -> None:
        super().__init__(settings)
        config = self.config
        self.required_sequences = config.required_sequences
        self.cache_key = [
            "ggmm",
            self.required_sequences,
            config.prior,
            config.prior_sequence,
            config.classes,
        ]

    @classmethod
    def get_manifest_settings(cls, manifest: Manifest) -> dict[str, Any]:
        spec = next(iter(manifest.networks.values())).model_dump(include={"features", "dropout"})
        return super().get_manifest_settings(manifest) | spec

    def preprocess_case(
        self, study: Study, labels: LabelMap, validation_context: ValidationContext
    ) -> PreprocessedCase:
        brain = preprocess_sequences(study, self.required_sequences, validation_context)
        # The validation of the training data rejects an incomplete case afterwards.
        is_complete = set(self.required_sequences) <= set(brain.sequences)
        priors = [self.config.compute_class_maps(brain)] if is_complete else []
        return PreprocessedCase.from_brain(brain, compute_brain_masks(labels, brain), *priors)

    def create_network_specs(self, region_count: int) -> dict[str, NetworkSpec]:
        config = self.config
        prior_count = 0 if config.prior == "none" else 1
        spec = NetworkSpec(
            inputs=len(config.sequences) + prior_count,
            outputs=region_count,
            features=config.features,
            head="softmax",
            max_pooling=True,
            dropout=config.dropout,
        )
        return {STAGE_NAME: spec}

    def sample_batch(
        self, sampler: PatchSampler, rng: np.random.Generator, batch_size: int, augmented: bool
    ) -> tuple[Tensor, Tensor]:
        config = self.config
        patch_spec = PatchSpec(
            level=1,
            spacing=(1, 1, 1),
            shape=(config.patch,) * 3,
            tumour_probability=config.tumour_probability,
        )
        augmentation = config.augmentation if augmented else None
        patch = sampler.sample_batch(patch_spec, batch_size, rng, augmentation)
        channels = config.compute_channels(
            patch.images, patch.nesting_depth > 0, patch.extra_labels
        )
        inputs = torch.stack(channels, -1).movedim(-1, 1)  # The memory layout is channels-last.
        return inputs, patch.nesting_depth

    def compute_loss(self, outputs: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
        """Return the loss and the Dice counts. `targets` is the nesting depth of each voxel."""
        logits = outputs.contiguous()
        region_masks = torch.stack([targets > depth for depth in range(1, logits.shape[1])], 1)
        loss = _LOSS(logits, region_masks.sum(1, keepdim=True))
        return loss, compute_dice_counts(logits, region_masks, "softmax")
