"""Model versions, promotion and rollback, independent of where they are stored."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from neuroseg.core.errors import ConflictError
from neuroseg.models.directory import ModelDirectory


class ModelStorage(Protocol):
    """For each model name: an optional base version, added versions, and a stack of promotions."""

    phantom_message: str  # a format string that takes NAME@VERSION
    no_promotion_message: str  # a format string that takes the name

    def list_names(self) -> list[str]: ...

    def open_base_version(self, name: str) -> ModelDirectory | None:
        """Return the version that is live while no other is promoted."""

    def list_added_versions(self, name: str) -> list[tuple[str, Path]]:
        """Return each other version with its directory, oldest first."""

    def resolve_missing_version(self, name: str, version: str) -> ModelDirectory | None:
        """Return what is live if the promoted `version` no longer exists, or raise an error."""

    def requires_real_scans(self, name: str) -> bool:
        """Return whether the live version of `name` must have been trained on real scans."""

    def lock_promotions(self, name: str) -> AbstractContextManager[object]: ...

    def list_promotions(self, name: str) -> list[str | None]:
        """Return the promoted versions, oldest first. None stands for the base version."""

    def push_promotion(self, model: ModelDirectory, author: str) -> None: ...

    def pop_promotion(self, name: str, author: str) -> None: ...


class ModelRegistry:
    """Versions are immutable. The live version of a name is the one that was promoted last."""

    def __init__(self, storage: ModelStorage) -> None:
        self._storage = storage

    def list_versions(self, name: str) -> list[ModelDirectory]:
        """Return the base version, and then the others, oldest first."""
        base = self._storage.open_base_version(name)
        added = [ModelDirectory.open(path) for _, path in self._storage.list_added_versions(name)]
        return [base, *added] if base else added

    def find_version(self, model_id: str) -> ModelDirectory | None:
        """Return the version that `model_id`, which is NAME@VERSION, identifies."""
        name, _, version = model_id.partition("@")
        base = self._storage.open_base_version(name)
        if base and base.manifest.version == version:
            return base
        for added_version, path in self._storage.list_added_versions(name):
            if added_version == version:
                return ModelDirectory.open(path)
        return None

    def find_live_version(self, name: str) -> ModelDirectory | None:
        return self._resolve_promotions(name, self._storage.list_promotions(name))

    def find_rollback_version(self, name: str) -> ModelDirectory | None:
        """Return the version that `roll_back` would make live."""
        self._validate_rollback(name)
        return self._resolve_promotions(name, self._storage.list_promotions(name)[:-1])

    def is_promotable(self, model: ModelDirectory) -> bool:
        return is_trained_on_scans(model) or not self._storage.requires_real_scans(
            model.manifest.name
        )

    def validate_promotion(self, model: ModelDirectory) -> None:
        if not self.is_promotable(model):
            raise ConflictError(self._storage.phantom_message.format(model.model_id))

    def promote(self, model: ModelDirectory, author: str = "") -> None:
        """Make a stored version live. This is idempotent."""
        self.validate_promotion(model)
        name = model.manifest.name
        with self._storage.lock_promotions(name):
            if self._storage.list_promotions(name)[-1:] != [model.manifest.version]:
                self._storage.push_promotion(model, author)

    def roll_back(self, name: str, author: str = "") -> None:
        """Undo the last promotion of `name`."""
        self._validate_rollback(name)
        with self._storage.lock_promotions(name):
            self._storage.pop_promotion(name, author)

    def _validate_rollback(self, name: str) -> None:
        if name not in self._storage.list_names() or not self._storage.list_promotions(name):
            raise ConflictError(self._storage.no_promotion_message.format(name))

    def _resolve_promotions(self, name: str, promotions: list[str | None]) -> ModelDirectory | None:
        if not promotions or (version := promotions[-1]) is None:
            return self._storage.open_base_version(name)
        model = self.find_version(f"{name}@{version}")
        return model or self._storage.resolve_missing_version(name, version)


def is_trained_on_scans(model: ModelDirectory | None) -> bool:
    return model is not None and model.manifest.trained_on == "scans"
