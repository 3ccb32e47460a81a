"""Training of the anisotropic U-Net, with or without the anatomy mask."""

from collections import Counter
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
import torch
from monai.losses import GeneralizedDiceFocalLoss
from pydantic import Field, model_validator
from torch import Tensor

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import create_orientation_affine
from neuroseg.core.label_map import LabelMap
from neuroseg.core.resampling import resample_labels
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.datasets.case import Case
from neuroseg.methods.loading import load_anatomy_model
from neuroseg.methods.model import Model
from neuroseg.methods.neurofibroma.model import (
    ANATOMY_LABEL_COUNT,
    PUBLISHED_FEATURES,
    PUBLISHED_SETTINGS,
    STAGE_NAME,
    NeurofibromaSettings,
    create_network_spec,
    load_or_predict_anatomy,
)
from neuroseg.models.manifest import Manifest, NetworkSpec
from neuroseg.models.published import ANATOMY_MODEL
from neuroseg.models.registry import find_live_model
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.training.config import (
    CPU_3D_SETTINGS,
    Count,
    TrainingConfig,
    UnitInterval,
    merge_settings,
)
from neuroseg.training.dataset import PreprocessedCase, compute_nested_masks
from neuroseg.training.losses import compute_dice_counts, compute_region_loss
from neuroseg.training.sampling import PatchSampler, PatchSpec
from neuroseg.training.single_network import SingleNetworkMethod

# At this spacing, a patch that is small enough for a CPU still covers a tumour's surroundings.
_MIN_CPU_SPACING_MM = 2
_PAPER_LOSS = GeneralizedDiceFocalLoss(softmax=True)
_DEFAULTS = {
    **PUBLISHED_SETTINGS,
    "scheme": "whole-tumour",
    "windows": {"patch": [16, 256, 192], "style": "nnunet"},
    "features": [16, 32, 64, 128, 256, 320],
    "augment": dict.fromkeys(
        ("paste_share", "thick_share", "shift_share", "strip_share", "missing_share"), 0
    ),
}
_PAPER = {
    **PUBLISHED_SETTINGS,
    "features": PUBLISHED_FEATURES,
    "norm": "instance",
    "loss": "generalised-dice-focal",
    "optimiser": "adamw",
    "learning_rate": 1e-4,
    "weight_decay": 5e-5,
    "decay": 0.99,
    "batch": 2,
    "epochs": 1000,
    "steps_per_epoch": 250,
    "folds": 3,
}
_ISOTROPIC = {
    "spacing": [1, 1, 1],
    "keep_slices": False,
    "windows": {"patch": [128, 128, 128]},
    "features": PUBLISHED_FEATURES[:6],
    "anatomy": False,
    "folds": 1,
}
# These settings give a narrow network for small phantoms.
PHANTOM_SETTINGS = {
    "features": [8, 16, 32],
    "windows": {"patch": [8, 48, 48]},
    "optimiser": "adamw",
    "learning_rate": 0.01,
    "weight_decay": 0.05,
    "int8": False,
}


class NeurofibromaTrainingConfig(TrainingConfig, NeurofibromaSettings):
    """The training and inference settings of the neurofibroma ensemble."""

    scheme: Literal["whole-tumour"]
    sequence: MRSequence = MRSequence.T2
    features: Annotated[list[Count], Field(min_length=2)]
    norm: Literal["batch", "instance"] = "batch"
    loss: Literal["dice-entropy", "generalised-dice-focal"] = "dice-entropy"
    tumour_probability: Annotated[UnitInterval, Field(alias="tumour_share")] = 0.6

    @model_validator(mode="after")
    def _validate_patch_size(self) -> Self:
        strides = create_network_spec(self, self.features, self.norm, "sigmoid").stage_strides
        if (1, 1, 1) in strides[1:]:
            raise ValueError(f"windows.patch cannot be halved for {len(self.features)} stages")
        return self


class NeurofibromaTraining(SingleNetworkMethod):
    """The training method of the neurofibroma ensemble."""

    presets: ClassVar = {
        "default": {},
        "paper": _PAPER,
        "isotropic": merge_settings(_PAPER, _ISOTROPIC),
    }
    cpu_defaults: ClassVar = {
        **CPU_3D_SETTINGS,
        "windows": {"patch": [16, 80, 80]},
        "features": [16, 32, 64, 96, 128],
    }
    defaults: ClassVar = _DEFAULTS
    config_type = NeurofibromaTrainingConfig
    settings_type = NeurofibromaSettings
    config: NeurofibromaTrainingConfig

    def __init__(self, settings: dict[str, Any]) -> None:
        super().__init__(settings)
        config = self.config
        self.required_sequences = [config.sequence]
        self.cache_key = [
            config.sequence,
            config.axes,
            config.spacing,
            config.keep_slices,
            config.anatomy,
        ]
        self.head: Literal["sigmoid", "softmax"] = (
            "sigmoid" if config.loss == "dice-entropy" else "softmax"
        )

    @staticmethod
    def infer_settings(cases: list[Case], device: str) -> dict[str, Any]:
        """Select the most frequent sequence of `cases`, with its median spacing and its plane.

        The anatomy channel is enabled if a case has a mask or an anatomy model is installed.
        """
        sequence_counts = Counter(sequence for case in cases for sequence in case.files_by_sequence)
        sequence = max([MRSequence.T2, *sequence_counts], key=sequence_counts.__getitem__)
        spacings = []
        for case in cases:
            with suppress(NeuroSegError):  # The validation of the training data reports it.
                source = case.get_sequence_sources().get(sequence) or case.get_reference_source()
                geometry = source.read_geometry()
                spacings.append(geometry.spacing[list(geometry.match_axes(np.eye(4))[0])])
        median_spacing = np.median(spacings, axis=0).round(3) if spacings else np.ones(3)
        axes = ("SAR", "ASR", "RAS")[int(np.argmax(median_spacing[::-1]))]
        spacing = median_spacing @ create_orientation_affine(axes)[:3, :3]
        if device == "cpu":
            spacing = spacing * max(1, _MIN_CPU_SPACING_MM / spacing.min())
            spacing[0] = max(min(spacing[0], 4 * spacing.min()), median_spacing.max())
        return {
            "sequence": sequence,
            "axes": axes,
            "spacing": spacing.round(3).tolist(),
            "anatomy": any(case.anatomy for case in cases) or bool(find_live_model(ANATOMY_MODEL)),
        }

    @classmethod
    def get_manifest_settings(cls, manifest: Manifest) -> dict[str, Any]:
        spec = next(iter(manifest.networks.values())).model_dump()
        return super().get_manifest_settings(manifest) | {
            "sequence": manifest.sequences[0],
            "features": spec["features"],
            "norm": spec["norm"],
            "loss": "dice-entropy" if spec["head"] == "sigmoid" else "generalised-dice-focal",
        }

    @cached_property
    def _anatomy_model(self) -> Model | None:
        return load_anatomy_model("auto")

    def preprocess_case(
        self, study: Study, labels: LabelMap, validation_context: ValidationContext
    ) -> PreprocessedCase:
        config = self.config
        if study.volumes and config.sequence not in study.volumes:
            raise NeuroSegError(f"it lacks {config.sequence.display_name}.")
        scan = config.resample_scan(study.volumes.get(config.sequence, study.reference))
        nested_masks = compute_nested_masks(labels, scan.geometry, scan.array != 0)[:2]
        mean, std = scan.compute_nonzero_statistics()
        # Augmentation expects positive intensities near 1. Z-scoring reverses this rescaling.
        offset = min(0, float(scan.array.min()))
        scale = mean - offset + 4 * std
        layers = [(scan.array - offset) / scale * nested_masks[0], nested_masks.sum(0, np.uint8)]
        if config.anatomy:
            anatomy = load_or_predict_anatomy(study, None if study.anatomy else self._anatomy_model)
            layers.append(resample_labels(anatomy, scan.geometry))
        return PreprocessedCase(
            levels={1: np.stack(layers, dtype=np.float16)},
            nested_masks=nested_masks,
            sequences=self.required_sequences,
            mean=[(mean - offset) / scale],
            std=[std / scale],
        )

    def create_network_specs(self, region_count: int) -> dict[str, NetworkSpec]:
        config = self.config
        return {STAGE_NAME: create_network_spec(config, config.features, config.norm, self.head)}

    def sample_batch(
        self, sampler: PatchSampler, rng: np.random.Generator, batch_size: int, augmented: bool
    ) -> tuple[Tensor, Tensor]:
        config = self.config
        patch_spec = PatchSpec(
            level=1,
            spacing=config.spacing,
            shape=config.windows.patch,
            tumour_probability=config.tumour_probability,
        )
        augmentation = config.augmentation if augmented else None
        patch = sampler.sample_batch(patch_spec, batch_size, rng, augmentation)
        z_scores = (patch.images - patch.mean) / patch.std * (patch.nesting_depth > 0)
        channels = [*z_scores, *(patch.extra_labels / ANATOMY_LABEL_COUNT)]
        inputs = torch.stack(channels, -1).movedim(-1, 1)  # The memory layout is channels-last.
        return inputs, patch.nesting_depth[:, None] > 1

    def compute_loss(self, outputs: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
        if self.head == "sigmoid":
            loss = compute_region_loss(outputs, targets, self.head, contour_weight=0)
        else:
            loss = _PAPER_LOSS(outputs, torch.cat([~targets, targets], 1).float())
        return loss, compute_dice_counts(outputs, targets, self.head)
