"""A workspace's trained model versions and its promotions: a back end of `ModelRegistry`."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from sqlite3 import Row
from typing import NamedTuple, NoReturn

from neuroseg.active_learning.promotion_check import ValidationResult
from neuroseg.core.errors import NotFoundError
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.versioning import is_trained_on_scans
from neuroseg.server.store.database import Database, get_utc_timestamp


class TrainedVersion(NamedTuple):
    """A model version, with its training run and the result of its promotion check."""

    version: str
    run_number: int
    verdict: ValidationResult


class WorkspaceModelStorage:
    """Stores versions and promotions. Base versions are those that the server starts with.

    A trained version's directory is complete before its row exists, and one row promotes it.
    """

    phantom_message = "{} was trained on phantoms, so it cannot replace a model for real scans."
    no_promotion_message = "{!r} has no promotion to undo."

    def __init__(
        self, database: Database, directory: Path, base_models: Iterable[ModelDirectory]
    ) -> None:
        self._database = database
        self._directory = directory
        self._base_models = {model.manifest.name: model for model in base_models}

    def list_names(self) -> list[str]:
        rows = self._database.query("SELECT DISTINCT model FROM model_versions ORDER BY model")
        return list(dict.fromkeys([*self._base_models, *(name for (name,) in rows)]))

    def open_base_version(self, name: str) -> ModelDirectory | None:
        return self._base_models.get(name)

    def list_added_versions(self, name: str) -> list[tuple[str, Path]]:
        return [
            (trained.version, self.get_directory(trained.run_number))
            for trained in self.list_trained_versions(name)
        ]

    def resolve_missing_version(self, name: str, version: str) -> NoReturn:
        self.validate_name(name)
        raise NotFoundError(f"{name} has no version {version!r} on this server.")

    def requires_real_scans(self, name: str) -> bool:
        return is_trained_on_scans(self._base_models.get(name))

    def lock_promotions(self, name: str) -> AbstractContextManager[object]:
        return self._database.transaction()

    def list_promotions(self, name: str) -> list[str | None]:
        sql = "SELECT version FROM promotions WHERE model = ? AND undone_by IS NULL ORDER BY number"
        return [version for (version,) in self._database.query(sql, name)]

    def push_promotion(self, model: ModelDirectory, author: str) -> None:
        name = model.manifest.name
        # Null follows whichever version the server is started with later.
        version = None if model is self._base_models.get(name) else model.manifest.version
        sql = "INSERT INTO promotions (model, version, author, time) VALUES (?, ?, ?, ?)"
        self._database.query(sql, name, version, author, get_utc_timestamp())

    def pop_promotion(self, name: str, author: str) -> None:
        self._database.query(
            "UPDATE promotions SET undone_by = ? WHERE number = "
            "(SELECT max(number) FROM promotions WHERE model = ? AND undone_by IS NULL)",
            author,
            name,
        )

    def was_promoted(self, model: ModelDirectory) -> bool:
        """Return whether `model` was ever promoted, even if that was rolled back."""
        sql = "SELECT 1 FROM promotions WHERE model = ? AND version = ?"
        return bool(self._database.query(sql, model.manifest.name, model.manifest.version))

    def validate_name(self, name: str) -> None:
        if name not in self.list_names():
            raise NotFoundError(f"There is no model {name!r}.")

    def get_directory(self, run_number: int) -> Path:
        return self._directory / str(run_number)

    def list_trained_versions(self, name: str) -> list[TrainedVersion]:
        sql = "SELECT * FROM model_versions WHERE model = ? ORDER BY training"
        return [_parse_trained_version(row) for row in self._database.query(sql, name)]

    def find_trained_version(self, run_number: int) -> TrainedVersion | None:
        rows = self._database.query("SELECT * FROM model_versions WHERE training = ?", run_number)
        return _parse_trained_version(rows[0]) if rows else None

    def insert_trained_version(self, run_number: int, verdict: ValidationResult) -> None:
        """Register the model directory of a finished run. This is idempotent."""
        manifest = ModelDirectory.open(self.get_directory(run_number)).manifest
        self._database.query(
            "INSERT OR IGNORE INTO model_versions VALUES (?, ?, ?, ?)",
            manifest.name,
            manifest.version,
            run_number,
            verdict.model_dump_json(),
        )


def _parse_trained_version(row: Row) -> TrainedVersion:
    verdict = ValidationResult.model_validate_json(row["verdict"])
    return TrainedVersion(row["version"], row["training"], verdict)
