"""A training request, and the resolution of its settings."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Literal

from pydantic import ValidationError

from neuroseg.core.errors import NeuroSegError, create_invalid_settings_error
from neuroseg.datasets.case import Case
from neuroseg.datasets.discovery import find_cases
from neuroseg.methods.method_table import METHODS, list_trainable_methods
from neuroseg.models.registry import find_model
from neuroseg.training.config import merge_settings
from neuroseg.training.exclusions import ExclusionHandler
from neuroseg.training.method import TrainingMethod

_DEFAULT_BUDGET = {"cpu": {"minutes": 60}, "cuda": {"epochs": 150}}
_FINE_TUNING_SETTINGS = {"optimiser": "adamw", "learning_rate": 1e-4}


@dataclass(frozen=True)
class TrainingRequest:
    """The inputs and options of one training run."""

    method: str
    data: Path | list[Case]
    output_directory: Path
    name: str | None = None  # The default is the name of `output_directory`.
    preset: str = "default"
    settings: dict[str, Any] = field(default_factory=dict)
    start_from: str | Path | None = None
    device: str = "auto"
    skip_checks: Collection[str] = ()
    # A handler makes the run unattended: it excludes invalid cases, and restarts if cases change.
    on_exclusion: ExclusionHandler | None = None
    cache_directory: Path | None = None  # Several runs can share the preprocessed cases in it.
    # The stage after which the run stops. Only "scored" exports int8 networks.
    final_stage: Literal["weights", "exported", "scored"] = "scored"
    directory_names: bool = False  # As in `find_cases`.

    def list_cases(self) -> list[Case]:
        if isinstance(self.data, Path):
            return find_cases([self.data], directory_names=self.directory_names)
        return self.data


def configure_method(request: TrainingRequest, cases: list[Case], device: str) -> TrainingMethod:
    """Return the method of `request` with all settings resolved, or raise if one is invalid.

    In rising precedence, settings come from the defaults for `device`, from `cases`, from the
    preset, from the model `request.start_from`, and from `request.settings`.
    """
    method_names = list_trainable_methods()
    if request.method not in method_names:
        raise NeuroSegError(
            f'"{request.method}" is not a method. There are: {", ".join(method_names)}, candidates.'
        )
    method_type: type[TrainingMethod] = resolve_name(
        f"{__package__}.{METHODS[request.method].training}"
    )
    if request.preset not in method_type.presets:
        raise NeuroSegError(
            f'"{request.preset}" is not a preset. There are: {", ".join(method_type.presets)}.'
        )
    layers = [
        method_type.cpu_defaults if device == "cpu" else {},
        method_type.infer_settings(cases, device),
        method_type.presets[request.preset],
    ]
    if request.start_from:
        parent = find_model(request.start_from)
        if parent.manifest.method != request.method:
            raise NeuroSegError(f"{parent.model_id} is not a model of {request.method}.")
        layers += [
            _FINE_TUNING_SETTINGS,
            method_type.get_manifest_settings(parent.manifest),
            {"scheme": parent.manifest.scheme},
        ]
    settings = merge_settings(*layers, request.settings)
    if not settings.keys() & {"epochs", "minutes"}:
        settings |= _DEFAULT_BUDGET[device]
    try:
        method = method_type(settings)
        method.create_network_specs(region_count=1)  # This validates the network settings.
    except ValidationError as error:
        raise create_invalid_settings_error(error.errors()) from error
    return method
