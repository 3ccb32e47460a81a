"""The models that a server offers: those it was started with, and versions that it has trained."""

import logging
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from neuroseg.active_learning.promotion_check import ValidationResult
from neuroseg.core.errors import NeuroSegError, NotFoundError
from neuroseg.methods.model import Model
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.versioning import ModelRegistry
from neuroseg.server.notifier import Notifier
from neuroseg.server.store.database import Database
from neuroseg.server.store.model_versions import WorkspaceModelStorage


@dataclass(frozen=True)
class ModelVersion:
    """A version of a model as the HTTP API returns it."""

    version: str
    live: bool
    training: int | None  # the number of its training run; None for the base version
    verdict: ValidationResult | None


class ActiveModels:
    """Keeps the active version of each model loaded. A version is loaded before promotion."""

    def __init__(
        self,
        database: Database,
        directory: Path,
        base_models: Iterable[ModelDirectory],
        load: Callable[[ModelDirectory], Model],
    ) -> None:
        self.storage = WorkspaceModelStorage(database, directory, base_models)
        self._registry = ModelRegistry(self.storage)
        self._load = load
        self.lock = threading.RLock()
        self.changed = Notifier()  # when `by_name` is replaced
        # It is replaced, never mutated, so that readers need no lock.
        self.by_name: Mapping[str, Model] = {}
        for name in self.list_names():
            try:
                active_version = self._registry.find_live_version(name)
                self._replace_model(name, load(active_version) if active_version else None)
            except NeuroSegError as error:
                if not self.storage.list_promotions(name):
                    raise
                # The server still starts, so that labels are accessible and an admin can roll back.
                logging.getLogger("neuroseg").error("%s is not offered. %s", name, error)

    def list_names(self) -> list[str]:
        return self.storage.list_names()

    def get_model(self, name: str) -> Model:
        if name not in self.by_name:
            raise NotFoundError(
                f"There is no model {name!r}. There are: {', '.join(self.by_name)}."
            )
        return self.by_name[name]

    def list_versions(self, name: str) -> list[ModelVersion]:
        """Return the versions of the model `name`, oldest first."""
        self.storage.validate_name(name)
        active_version = self._get_loaded_version(name)
        versions = [
            ModelVersion(version, version == active_version, run_number, verdict)
            for version, run_number, verdict in self.storage.list_trained_versions(name)
        ]
        if base := self.storage.open_base_version(name):
            version = base.manifest.version
            versions.insert(
                0,
                ModelVersion(version, live=version == active_version, training=None, verdict=None),
            )
        return versions

    def find_version(self, model_id: str) -> ModelDirectory:
        """Return the directory of `model_id`, which is NAME@VERSION, or raise `NotFoundError`."""
        name, _, version = model_id.partition("@")
        directory = self._registry.find_version(model_id)
        return directory or self.storage.resolve_missing_version(name, version)

    def promote(self, name: str, version: str, author: str) -> None:
        with self.lock:
            directory = self.find_version(f"{name}@{version}")
            self._registry.validate_promotion(directory)
            if self._get_loaded_version(name) != version:
                model = self._load(directory)
                self._registry.promote(directory, author)
                self._replace_model(name, model)

    def roll_back(self, name: str, author: str) -> None:
        """Undo the last promotion."""
        with self.lock:
            directory = self._registry.find_rollback_version(name)
            model = self._load(directory) if directory else None
            self._registry.roll_back(name, author)
            self._replace_model(name, model)

    def _get_loaded_version(self, name: str) -> str | None:
        model = self.by_name.get(name)
        return model.manifest.version if model else None

    def _replace_model(self, name: str, model: Model | None) -> None:
        previous_model = self.by_name.get(name)
        models = {**self.by_name, name: model}
        self.by_name = {key: loaded for key, loaded in models.items() if loaded}
        self.changed.notify()
        if previous_model:
            # Cached results still refer to the previous model, so it is not garbage-collected.
            for engine in previous_model.engines.values():
                with engine.lock:
                    engine.runtime.release_memory()
