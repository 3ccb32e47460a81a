"""Loading of a model of any method."""

from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.label_schemes import ANATOMY
from neuroseg.inference.engine import Engine
from neuroseg.inference.options import Backend, Device, Precision
from neuroseg.inference.runtime import load_runtime
from neuroseg.methods.method_table import METHODS
from neuroseg.methods.model_choice import DEFAULT_MODEL
from neuroseg.models.directory import ModelDirectory, create_manifest_error
from neuroseg.models.published import ANATOMY_MODEL
from neuroseg.models.registry import find_live_model, find_model

if TYPE_CHECKING:
    from neuroseg.methods.model import Model


def load_model(
    model: str | Path | ModelDirectory = DEFAULT_MODEL,
    device: str = Device.AUTO,
    *,
    precision: str = Precision.AUTO,
    backend: str = Backend.AUTO,
    anatomy_folds: int = 1,
) -> Model:
    """Load `model`, which is the name of an installed model or a model directory.

    `anatomy_folds` is the number of folds of the anatomy model to use, if one is loaded.
    """
    directory = model if isinstance(model, ModelDirectory) else find_model(model)
    if directory.manifest.method == "anatomy":
        directory = directory.with_folds(range(anatomy_folds))
    manifest = directory.manifest
    if manifest.method not in METHODS:
        raise NeuroSegError(
            f'The model "{manifest.name}" uses the method "{manifest.method}", which this '
            "version of NeuroSeg does not have. Upgrade it."
        )
    options = Device(device), Precision(precision), Backend(backend)
    engines = {
        name: Engine(load_runtime(directory, name, *options), spec)
        for name, spec in manifest.networks.items()
    }
    # The method is imported here, so that the import overlaps with compiling the networks.
    model_type: type[Model] = resolve_name(f"{__package__}.{METHODS[manifest.method].model}")
    try:
        loaded = model_type(directory, engines)
    except ValidationError as error:
        raise create_manifest_error(directory.path, error) from error
    except ValueError as error:
        raise NeuroSegError(f'The model in "{directory.path}" does not fit its method.') from error
    except KeyError as error:
        raise NeuroSegError(f'The model in "{directory.path}" has no network {error}.') from error
    if loaded.requires_anatomy:
        loaded.anatomy_model = load_anatomy_model(
            device, precision=precision, backend=backend, anatomy_folds=anatomy_folds
        )
    return loaded


def load_anatomy_model(device: str, **options: Any) -> Model | None:
    """Load the active anatomy model, or return None if none is installed."""
    directory = find_live_model(ANATOMY_MODEL)
    if directory and directory.manifest.scheme != ANATOMY.name:
        raise NeuroSegError(
            f"{directory.model_id} does not segment the anatomy labels. Roll it back."
        )
    return load_model(directory, device, **options) if directory else None
