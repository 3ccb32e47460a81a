"""The interface that a segmentation method implements to be trainable."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, ClassVar

import numpy as np
from pydantic import BaseModel
from torch import Tensor

from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import LabelScheme
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.datasets.case import Case
from neuroseg.models.manifest import AnyNetworkSpec, Manifest
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.training.config import TrainingConfig, merge_settings
from neuroseg.training.dataset import PreprocessedCase
from neuroseg.training.sampling import PatchSampler
from neuroseg.training.trainer import TrainingModule


class TrainingMethod(ABC):
    """A method's settings, preprocessing and networks. Settings dictionaries use field aliases."""

    config_type: ClassVar[type[TrainingConfig]]  # It must also derive from `settings_type`.
    settings_type: ClassVar[type[BaseModel]]  # The subset of the settings that inference needs.
    defaults: ClassVar[dict[str, Any]] = {}
    cpu_defaults: ClassVar[dict[str, Any]] = {}  # Smaller defaults, which a preset overrides.
    presets: ClassVar[dict[str, dict[str, Any]]] = {"default": {}}
    # The networks that may be absent from the model from which training starts.
    addable_networks: ClassVar[frozenset[str]] = frozenset()
    required_sequences: list[MRSequence]
    frozen_networks: Collection[str] = ()  # The networks that keep the starting model's weights.

    def __init__(self, settings: dict[str, Any]) -> None:
        """Raise pydantic's ValidationError if `settings` has an unknown key or an invalid value."""
        # Only aliases are accepted, since a second spelling of a key would not override `defaults`.
        self.config = self.config_type.model_validate(
            merge_settings(self.defaults, settings), by_alias=True, by_name=False
        )
        inference_fields = set(self.settings_type.model_fields)
        self.model_settings = self.config.model_dump(
            mode="json", by_alias=True, include=inference_fields
        )
        # Runs with equal keys share preprocessed cases, so a subclass may narrow the key to the
        # settings that affect preprocessing.
        self.cache_key: object = [type(self).__name__, self.model_settings]

    @property
    def max_missing_sequences(self) -> int:
        return int(
            self.config.augmentation.missing_sequence_probability > 0
            and len(self.required_sequences) > 1
        )

    def describe_purpose(self, scheme: LabelScheme) -> str:
        return f"Marks {scheme.name}"

    @staticmethod
    def infer_settings(cases: list[Case], device: str) -> dict[str, Any]:
        """Return the default settings that depend on `cases` and `device`."""
        return {}

    @classmethod
    def get_manifest_settings(cls, manifest: Manifest) -> dict[str, Any]:
        """Return the settings that reproduce `manifest`. Subclasses add the architecture's."""
        settings = cls.settings_type.model_validate(manifest.settings)
        return settings.model_dump(mode="json", by_alias=True)

    @abstractmethod
    def preprocess_case(
        self, study: Study, labels: LabelMap, validation_context: ValidationContext
    ) -> PreprocessedCase:
        """Run the input checks of inference on `study`, and preprocess it with its `labels`."""

    @abstractmethod
    def create_network_specs(self, region_count: int) -> Mapping[str, AnyNetworkSpec]: ...

    @abstractmethod
    def create_training_module(self, region_count: int) -> TrainingModule: ...

    @abstractmethod
    def sample_calibration_input(
        self, network_name: str, sampler: PatchSampler, rng: np.random.Generator
    ) -> Tensor:
        """Return an input tile for calibrating the int8 quantisation of `network_name`."""
