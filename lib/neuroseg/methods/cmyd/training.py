"""Joint training of all stages of the CMYD cascade under one loss."""

from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
import torch
from pydantic import Field, model_validator
from torch import Tensor, nn

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.label_map import LabelMap
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.methods.brain_model import preprocess_sequences
from neuroseg.methods.cmyd.model import CascadeSettings
from neuroseg.methods.cmyd.zoom_training import sample_tumour_crops
from neuroseg.models.manifest import AnyNetworkSpec, Manifest, NetworkSpec, Record, ZoomNetworkSpec
from neuroseg.models.networks import build_network
from neuroseg.preprocessing.brain import sum_pool
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.training.config import (
    CPU_3D_SETTINGS,
    Count,
    NonNegativeFinite,
    TrainingConfig,
    UnitInterval,
    check_patch_size,
)
from neuroseg.training.dataset import PreprocessedCase, compute_brain_masks
from neuroseg.training.losses import compute_dice_counts, compute_region_loss
from neuroseg.training.method import TrainingMethod
from neuroseg.training.sampling import PatchSampler, PatchSpec
from neuroseg.training.trainer import TrainingModule

_CALIBRATION_PATCH_SIZE = 64
_NNUNET_FEATURES = [32, 64, 128, 256, 320, 320]


class StageConfig(Record):
    """The network and sampling settings of the `locate` or the `refine` stage."""

    features: list[Count]
    patch: Count
    # The probability that a patch is centred on a tumour.
    tumour_probability: Annotated[UnitInterval, Field(alias="tumour_share")]
    weight: NonNegativeFinite = 1  # The weight in the joint loss: the paper's alpha or beta.

    @model_validator(mode="after")
    def _validate_patch_size(self) -> Self:
        check_patch_size(self.patch, len(self.features))
        return self


class ZoomStageConfig(Record):
    """The settings of the `zoom` stage."""

    weight: NonNegativeFinite = 1  # The weight in the joint loss.


class CascadeTrainingConfig(TrainingConfig, CascadeSettings):
    """The training and inference settings of the cascade."""

    locate: StageConfig
    refine: StageConfig
    zoom: ZoomStageConfig = ZoomStageConfig()
    weights: str = "imagenet"  # The initial weights of `zoom`: "imagenet", "none" or a directory.
    norm: Literal["batch", "instance"] = "batch"
    head: Literal["sigmoid", "softmax"] = "sigmoid"
    contour_weight: NonNegativeFinite = 0.1

    @property
    def loss_weights(self) -> dict[str, float]:
        """The loss weight of each enabled stage."""
        stage_names = ["refine", "locate"][: self.stages]
        if self.zoom_ensemble_weight:
            stage_names.append("zoom")
        return {name: getattr(self, name).weight for name in stage_names}

    @model_validator(mode="after")
    def _validate_stages(self) -> Self:
        if not any(self.loss_weights.values()):
            raise ValueError("some stage needs a weight above 0")
        if self.zoom_ensemble_weight and len(self.channels.required_sequences) < len(MRSequence):
            raise ValueError("zoom_share needs channels with all four sequences")
        return self


_DEFAULT_STAGES = {
    "locate": {"features": [16, 32, 64, 128], "patch": 80, "tumour_share": 0.2},
    "refine": {"features": [16, 32, 64, 128, 192], "patch": 96, "tumour_share": 0.7},
}
_PAPER = {
    "channels": {"sequences": []},
    "locate": {"features": _NNUNET_FEATURES, "patch": 128, "tumour_share": 0.33},
    "refine": {"features": _NNUNET_FEATURES, "patch": 128, "tumour_share": 1},
    "locate_mm": 1,
    "locate_threshold": 0.5,
    "locate_share": 0,
    "locate_core_share": 0,
    "margin_mm": 16,
    "whole_brain": False,
    "mirrors": [],
    "speck_ml": 0,
    "norm": "instance",
    "head": "softmax",
    "optimiser": "adamw",
    "learning_rate": 3e-4,
    "weight_decay": 0.01,
    "batch": 2,
    "epochs": 100,
    "patience": 5,
    "steps_per_epoch": 250,
    "folds": 5,
    "augment": {
        "turn_share": 0.7,
        "degrees": 15,
        "scale": 0.1,
        "elastic_mm": 3,
        "gamma": 0.2,
        "brightness": 0.2,
        "noise": 0.02,
        "bias": 0,
        **dict.fromkeys(("paste_share", "thick_share", "shift_share", "strip_share"), 0),
        "missing_share": 0,
    },
}


class CascadeTraining(TrainingMethod):
    """The training method of the cascade."""

    presets: ClassVar = {"default": {}, "paper": _PAPER}
    cpu_defaults: ClassVar = {
        **CPU_3D_SETTINGS,
        # A briefly trained `refine` stage has many false positives, which `locate` suppresses.
        # With a weight below 0.5, a confident detection of `refine` survives a miss by `locate`.
        "locate_share": 0.4,
        "locate_core_share": 0.5,
        "locate": {"patch": 40, "tumour_share": 0.5},
        "refine": {"features": [16, 32, 64, 128], "patch": 48, "tumour_share": 0.65},
        "augment": {
            "turn_share": 0.3,
            "paste_share": 0.15,
            "thick_share": 0.05,
            "missing_share": 0.1,
            "gamma": 0.25,
        },
    }
    defaults: ClassVar = _DEFAULT_STAGES
    addable_networks: ClassVar = frozenset(["zoom"])
    config_type = CascadeTrainingConfig
    settings_type = CascadeSettings
    config: CascadeTrainingConfig

    def __init__(self, settings: dict[str, Any]) -> None:
        super().__init__(settings)
        config = self.config
        self.required_sequences = config.channels.required_sequences
        self.cache_key = None  # No setting affects a preprocessed case.
        self.stages = {"refine": config.refine}
        if config.stages == 2:
            self.stages["locate"] = config.locate
        self.frozen_networks = {name for name, weight in config.loss_weights.items() if not weight}

    @classmethod
    def get_manifest_settings(cls, manifest: Manifest) -> dict[str, Any]:
        settings = super().get_manifest_settings(manifest)
        stages = manifest.stages
        if stages.pop("zoom", None):
            settings["weights"] = "none"
        for stage, names in stages.items():
            spec = manifest.networks[names[0]].model_dump(include={"features", "norm", "head"})
            settings |= {stage: {"features": spec.pop("features")}, **spec}
        return settings

    def preprocess_case(
        self, study: Study, labels: LabelMap, validation_context: ValidationContext
    ) -> PreprocessedCase:
        brain = preprocess_sequences(study, list(MRSequence), validation_context)
        nested_masks = compute_brain_masks(labels, brain)
        case = PreprocessedCase.from_brain(brain, nested_masks)
        coarse_masks = sum_pool(nested_masks.view(np.uint8)) > 3
        coarse_case = PreprocessedCase.from_brain(brain.downsample(), coarse_masks)
        return case._replace(levels=case.levels | {2: coarse_case.levels[1]})

    def create_network_specs(self, region_count: int) -> dict[str, AnyNetworkSpec]:
        config = self.config
        specs: dict[str, AnyNetworkSpec] = {
            name: NetworkSpec(
                inputs=config.channels.channel_count,
                outputs=region_count,
                features=stage.features,
                norm=config.norm,
                head=config.head,
            )
            for name, stage in self.stages.items()
        }
        if config.zoom_ensemble_weight:
            specs["zoom"] = ZoomNetworkSpec(outputs=region_count)
        return specs

    def build_initial_network(self, spec: AnyNetworkSpec) -> nn.Module:
        """Return a network of `spec`. Only `zoom` can start from pretrained weights."""
        if not isinstance(spec, ZoomNetworkSpec):
            return build_network(spec)
        if spec.outputs == 1:
            raise NeuroSegError("zoom_share applies to the tumour core, which these labels lack.")
        from neuroseg.models.backbones import find_weights  # This import takes seconds.
        from neuroseg.models.zoom_network import ZoomNetwork

        return ZoomNetwork(spec, find_weights(spec.zoom_backbone, self.config.weights))

    def create_training_module(self, region_count: int) -> TrainingModule:
        return _CascadeTrainingModule(self, region_count)

    def sample_calibration_input(
        self, network_name: str, sampler: PatchSampler, rng: np.random.Generator
    ) -> Tensor:
        inputs, _ = self.sample_stage_batch(
            network_name,
            sampler,
            rng,
            batch_size=1,
            augmented=False,
            patch_size=_CALIBRATION_PATCH_SIZE,
        )
        return inputs[0]

    def sample_stage_batch(
        self,
        stage_name: str,
        sampler: PatchSampler,
        rng: np.random.Generator,
        batch_size: int,
        augmented: bool,
        patch_size: int = 0,
    ) -> tuple[Tensor, Tensor]:
        """Return a batch of inputs for one stage, and the nesting depth of each voxel.

        A `patch_size` of 0 selects the stage's configured size.
        """
        config = self.config
        augmentation = config.augmentation if augmented else None
        if stage_name == "zoom":
            return sample_tumour_crops(sampler, rng, batch_size, augmentation)
        stage = self.stages[stage_name]
        spacing_mm = config.locate_mm if stage_name == "locate" else 1
        patch_spec = PatchSpec(
            level=spacing_mm,
            spacing=(spacing_mm,) * 3,
            shape=(patch_size or stage.patch,) * 3,
            tumour_probability=stage.tumour_probability,
        )
        patch = sampler.sample_batch(patch_spec, batch_size, rng, augmentation)
        channels = config.channels.compute_channels(
            torch, patch.images, patch.nesting_depth > 0, patch.mean, patch.std
        )
        inputs = torch.stack(channels, -1).movedim(-1, 1)  # The memory layout is channels-last.
        return inputs, patch.nesting_depth


class _CascadeTrainingModule(TrainingModule):
    """The networks of all stages. The loss is the weighted sum over the unfrozen stages."""

    def __init__(self, method: CascadeTraining, region_count: int) -> None:
        super().__init__()
        self._method = method
        self._region_count = region_count
        specs = method.create_network_specs(region_count)
        self.networks = nn.ModuleDict(
            {name: method.build_initial_network(spec) for name, spec in specs.items()}
        )

    def sample_batch(self, sampler: PatchSampler, rng: np.random.Generator, augmented: bool) -> Any:
        batch_size = self._method.config.batch_size
        return {
            name: self._method.sample_stage_batch(name, sampler, rng, batch_size, augmented)
            for name in self.networks
            if name not in self._method.frozen_networks
        }

    def forward(self, batch: dict[str, tuple[Tensor, Tensor]]) -> tuple[Tensor, Tensor]:
        config = self._method.config
        losses: list[Tensor] = []
        for name, (inputs, nesting_depth) in batch.items():
            logits = self.networks[name](inputs)
            targets = torch.stack(
                [nesting_depth > depth for depth in range(1, self._region_count + 1)], 1
            )
            head = "sigmoid" if name == "zoom" else config.head
            contour_weight = 0 if name == "zoom" else config.contour_weight
            if not losses:  # Dice is reported for the first stage in `batch` only.
                dice_counts = compute_dice_counts(logits, targets, head)
            loss = compute_region_loss(logits, targets, head, contour_weight)
            losses.append(config.loss_weights[name] * loss)
        return torch.stack(losses).sum(), dice_counts
