"""The tasks and label schemes that the active models provide."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel, Field

from neuroseg.core.errors import NotFoundError
from neuroseg.core.label_schemes import SCHEMES, LabelScheme, get_scheme
from neuroseg.core.sequences import MRSequence
from neuroseg.methods.model import Model
from neuroseg.models.published import PUBLISHED, format_not_installed_message
from neuroseg.preprocessing.representations.catalogue import REPRESENTATIONS
from neuroseg.server.services.inference.active_models import ActiveModels


class LabelDescription(BaseModel):
    """One label of a scheme as the HTTP API returns it."""

    value: int
    name: str
    colour: tuple[int, int, int]
    region: str
    region_name: str
    region_values: list[int] = Field(description="The labels that make up its region.")
    code: tuple[str, str, str] | None = Field(description="Coding scheme, value and meaning.")


class ModelDescription(BaseModel):
    """An active model as the HTTP API returns it."""

    name: str
    version: str
    description: str
    sequences: list[MRSequence]
    may_lack: int = Field(description="How many of the sequences may be missing.")
    needs_anatomy: bool = Field(description="Whether it needs an anatomy model or mask.")
    has_classifier: bool = Field(description="Whether it has a candidate classifier.")
    segments: bool
    slice_task: str | None = Field(description="The name under which it classifies slices.")
    schemes: dict[str, list[LabelDescription]] = Field(description="The default scheme is first.")


class RepresentationDescription(BaseModel):
    """The required sequences and the output channels of a representation."""

    sequences: list[MRSequence]
    channels: list[str]


@dataclass(frozen=True)
class InferenceTask:
    """A model, and which of its outputs is requested."""

    model: Model
    is_classification: bool = False  # of slices; otherwise it is segmentation


class ModelCatalogue:
    """Describes the active models, and resolves task and scheme names."""

    def __init__(self, models: ActiveModels) -> None:
        self._models = models
        self._schemes: Mapping[str, LabelScheme] = dict(SCHEMES)
        self.get_schemes()

    def list_model_names(self) -> list[str]:
        return list(self._models.by_name)

    def list_label_names(self) -> list[str]:
        schemes = self._list_active_schemes()
        return list(dict.fromkeys(name for scheme in schemes for name in scheme.values))

    def get_schemes(self) -> Mapping[str, LabelScheme]:
        """Return the schemes by name. A scheme remains after its model is rolled back."""
        active_schemes = {scheme.name: scheme for scheme in self._list_active_schemes()}
        self._schemes = {**self._schemes, **active_schemes}
        return self._schemes

    def get_scheme(self, name: str) -> LabelScheme:
        return self.get_schemes().get(name) or get_scheme(name)

    def get_tasks(self) -> dict[str, InferenceTask]:
        models = self._models.by_name.values()
        tasks = {
            model.manifest.name: InferenceTask(model)
            for model in models
            if model.manifest.has_segmentation_output
        }
        for model in models:
            if name := _get_slice_task_name(model):
                tasks.setdefault(name, InferenceTask(model, is_classification=True))
        return tasks

    def get_task(self, name: str) -> InferenceTask:
        tasks = self.get_tasks()
        if name in tasks:
            return tasks[name]
        if name in PUBLISHED:
            raise NotFoundError(f"{format_not_installed_message(name)}, then restart the server.")
        raise NotFoundError(f"There is no model {name!r}. There are: {', '.join(tasks)}.")

    def describe_models(self) -> list[ModelDescription]:
        return [_describe_model(model) for model in self._models.by_name.values()]

    def describe_missing_models(self) -> dict[str, str]:
        """Return installation instructions for each published model that is not installed."""
        return {
            name: format_not_installed_message(name)
            for name in PUBLISHED
            if name not in self._models.by_name
        }

    def describe_schemes(self) -> dict[str, list[LabelDescription]]:
        return {name: _describe_labels(scheme) for name, scheme in self.get_schemes().items()}

    def describe_representations(self) -> dict[str, RepresentationDescription]:
        return {
            name: RepresentationDescription(
                sequences=representation.required_sequences, channels=representation.channel_names
            )
            for name, representation in REPRESENTATIONS.items()
        }

    def _list_active_schemes(self) -> list[LabelScheme]:
        return [scheme for model in self._models.by_name.values() for scheme in model.schemes]


def _get_slice_task_name(model: Model) -> str | None:
    manifest = model.manifest
    if not manifest.classifies_slices:
        return None
    return f"{manifest.name}-slices" if manifest.has_segmentation_output else manifest.name


def _describe_model(model: Model) -> ModelDescription:
    return ModelDescription(
        **model.manifest.model_dump(include={"name", "version", "description", "sequences"}),
        may_lack=model.max_missing_sequences,
        needs_anatomy=model.requires_anatomy,
        has_classifier=model.has_classifier,
        segments=model.manifest.has_segmentation_output,
        slice_task=_get_slice_task_name(model),
        schemes={scheme.name: _describe_labels(scheme) for scheme in model.schemes},
    )


def _describe_labels(scheme: LabelScheme) -> list[LabelDescription]:
    values = np.array([label.value for label in scheme.labels])
    values_by_region = (
        values[scheme.get_region_mask(region, values)].tolist() for region in scheme.regions
    )
    return [
        LabelDescription(**vars(label), region_values=region_values)
        for label, region_values in zip(scheme.labels, values_by_region, strict=True)
    ]
