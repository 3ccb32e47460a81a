"""The training settings that all methods share. Each alias is the key that users type."""

from typing import Annotated, Any, Literal

from pydantic import Field

from neuroseg.models.manifest import Record

UnitInterval = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(gt=0)]
NonNegativeFinite = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class AugmentationConfig(Record):
    """The probability of each augmentation, per sample by default, and its maximum magnitude."""

    rotation_probability: Annotated[UnitInterval, Field(alias="turn_share")] = 0.7
    max_rotation_degrees: Annotated[NonNegativeFinite, Field(alias="degrees")] = 25
    scale: UnitInterval = 0.3
    elastic_mm: NonNegativeFinite = 0
    # Pastes the tumour of another training case into the patch.
    paste_probability: Annotated[UnitInterval, Field(alias="paste_share")] = 0.25
    # Simulates thick slices. The probability is per sequence.
    thick_slice_probability: Annotated[UnitInterval, Field(alias="thick_share")] = 0.15
    # Simulates a registration error of up to 2 mm. The probability is per sequence.
    shift_probability: Annotated[UnitInterval, Field(alias="shift_share")] = 0.1
    # Simulates skull stripping that removes too much or too little.
    skull_strip_error_probability: Annotated[UnitInterval, Field(alias="strip_share")] = 0.15
    missing_sequence_probability: Annotated[UnitInterval, Field(alias="missing_share")] = 0.2
    gamma: NonNegativeFinite = 0.35
    brightness: NonNegativeFinite = 0.1
    bias: NonNegativeFinite = 0.05
    noise: NonNegativeFinite = 0.025


class TrainingConfig(Record):
    """The budget, optimiser, data split and augmentation of a training run."""

    scheme: Literal["glioma", "whole-tumour"] | None = None  # None selects the labels' scheme.
    epochs: Count | None = None
    minutes: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None
    steps_per_epoch: Count = 250
    batch_size: Annotated[Count, Field(alias="batch")] = 4  # Per process.
    optimiser: Literal["adamw", "muon", "sgd"] = "adamw"
    learning_rate: Annotated[float, Field(gt=0, le=1)] = 2e-3
    # The factor applied to the learning rate after each epoch. None selects a cosine schedule.
    decay: Annotated[float, Field(gt=0, le=1)] | None = None
    weight_decay: NonNegativeFinite = 0.05
    # Training stops after this many epochs without a lower validation loss.
    early_stopping_epochs: Annotated[Count | None, Field(alias="patience")] = None
    folds: Annotated[int, Field(ge=1, le=20)] = 1
    # The fraction of patients that is held out if `folds` is 1.
    validation_fraction: Annotated[float, Field(alias="validation_share", ge=0, le=0.5)] = 0.1
    mixed_precision: bool = True
    int8: bool = True
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    augmentation: Annotated[AugmentationConfig, Field(alias="augment")] = AugmentationConfig()


# The defaults for a 3D network on a CPU, where steps are few and Muon converges in far fewer.
CPU_3D_SETTINGS = {
    "batch": 2,
    "steps_per_epoch": 100,
    "optimiser": "muon",
    "learning_rate": 3e-3,
    "weight_decay": 0.1,
}


def check_patch_size(patch_size: int, stage_count: int) -> None:
    """Raise ValueError unless a U-Net of `stage_count` stages can train on `patch_size`."""
    stride = 2 ** (stage_count - 1)
    # On a CPU, PyTorch's bfloat16 convolutions give wrong gradients for maps two voxels wide.
    if patch_size % stride or patch_size < 3 * stride:
        raise ValueError(f"patch must be a multiple of {stride}, and at least {3 * stride}")


def merge_settings(*layers: dict[str, Any]) -> dict[str, Any]:
    """Merge nested settings dictionaries recursively. Later `layers` override earlier ones."""
    result: dict[str, Any] = {}
    for layer in layers:
        for key, value in layer.items():
            should_merge = isinstance(value, dict) and isinstance(result.get(key), dict)
            result[key] = merge_settings(result[key], value) if should_merge else value
    return result
