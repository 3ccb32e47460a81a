"""Installed models: immutable versions, of which one for each name is live."""

import json
import os
from contextlib import AbstractContextManager
from pathlib import Path

from neuroseg.core.errors import NeuroSegError
from neuroseg.io.atomic_writes import write_atomically
from neuroseg.io.home_directory import get_home_directory
from neuroseg.models.directory import MANIFEST, ModelDirectory
from neuroseg.models.published import PUBLISHED, format_not_installed_message
from neuroseg.models.versioning import ModelRegistry

FORMAT_VERSION = 1
_BUNDLED_DIRECTORY = Path(__file__).parent / "bundled"
_PROMOTIONS_FILE = "live.json"


class InstalledModelStorage:
    """The back end of `ModelRegistry` in the home directory. Bundled versions are the base."""

    phantom_message = "{} was trained on phantoms, so it is never made live."
    no_promotion_message = '"{}" has no promotion to undo. See neuroseg models list.'

    @property
    def directory(self) -> Path:
        return get_home_directory() / "models"

    def list_names(self) -> list[str]:
        bundled = {path.parent.name for path in _BUNDLED_DIRECTORY.glob(f"*/{MANIFEST}")}
        added = {path.parts[-3] for path in self.directory.glob(f"*/[!.]*/{MANIFEST}")}
        return sorted(bundled | added)

    def open_base_version(self, name: str) -> ModelDirectory | None:
        return _open_if_present(_BUNDLED_DIRECTORY / name)

    def list_added_versions(self, name: str) -> list[tuple[str, Path]]:
        manifests = sorted((self.directory / name).glob(f"[!.]*/{MANIFEST}"), key=os.path.getmtime)
        return [(path.parent.name, path.parent) for path in manifests]

    def resolve_missing_version(self, name: str, version: str) -> ModelDirectory | None:
        """A deleted directory gives the bundled version. One without a manifest is an error."""
        return _open_if_present(self.directory / name / version) or self.open_base_version(name)

    def requires_real_scans(self, name: str) -> bool:
        return True

    def lock_promotions(self, name: str) -> AbstractContextManager[object]:
        from filelock import FileLock  # It is slow to import, and reading needs no lock.

        (self.directory / name).mkdir(parents=True, exist_ok=True)
        return FileLock(self.directory / name / ".lock")

    def list_promotions(self, name: str) -> list[str | None]:
        path = self.directory / name / _PROMOTIONS_FILE
        try:
            content = json.loads(path.read_bytes())
            if content["format_version"] > FORMAT_VERSION:
                raise NeuroSegError(f'"{path}" needs a newer NeuroSeg. Upgrade it.')
            return list(content["promoted"])
        except FileNotFoundError:
            return []
        except (ValueError, KeyError, TypeError) as error:
            raise NeuroSegError(
                f'"{path}" is damaged. Delete it, and promote a version again.'
            ) from error

    def push_promotion(self, model: ModelDirectory, author: str) -> None:
        name = model.manifest.name
        self._write_promotions(name, [*self.list_promotions(name), model.manifest.version])

    def pop_promotion(self, name: str, author: str) -> None:
        self._write_promotions(name, self.list_promotions(name)[:-1])

    def _write_promotions(self, name: str, promotions: list[str | None]) -> None:
        content = {"format_version": FORMAT_VERSION, "promoted": promotions}
        write_atomically(self.directory / name / _PROMOTIONS_FILE, json.dumps(content).encode())


def _open_if_present(directory: Path) -> ModelDirectory | None:
    return ModelDirectory.open(directory) if directory.is_dir() else None


_STORAGE = InstalledModelStorage()
INSTALLED_MODELS = ModelRegistry(_STORAGE)


def list_model_names() -> list[str]:
    return _STORAGE.list_names()


def list_live_models() -> list[ModelDirectory]:
    return [model for name in list_model_names() if (model := find_live_model(name))]


def find_live_model(name: str) -> ModelDirectory | None:
    """Return the version of `name` that was promoted last, or else the bundled one."""
    return INSTALLED_MODELS.find_live_version(name)


def find_model(identifier: str | Path) -> ModelDirectory:
    """Return the model for `identifier`: a live model's name, NAME@VERSION, or a directory."""
    name, _, version = str(identifier).partition("@")
    if isinstance(identifier, str) and name in list_model_names():
        if not version and (model := find_live_model(name)):
            local_path = Path(identifier)
            has_local_model = (local_path / MANIFEST).exists()
            if has_local_model and ModelDirectory.open(local_path).model_id != model.model_id:
                raise NeuroSegError(
                    f'"{name}" is both an installed model and a directory here. '
                    f"Specify {model.model_id} or ./{name}."
                )
            return model
        if model := INSTALLED_MODELS.find_version(identifier):
            return model
    if identifier in PUBLISHED and not (Path(identifier) / MANIFEST).exists():
        raise NeuroSegError(format_not_installed_message(str(identifier)))
    if Path(identifier).is_dir():
        return ModelDirectory.open(Path(identifier))
    live_names = ", ".join(live_model.manifest.name for live_model in list_live_models())
    raise NeuroSegError(
        f'"{identifier}" is neither a model directory nor an installed model '
        f"({live_names}). See neuroseg models list."
    )


def register_model(model_directory: ModelDirectory) -> ModelDirectory:
    """Install a copy of `model_directory` as a version, without making it live."""
    installed = INSTALLED_MODELS.find_version(model_directory.model_id)
    if installed is None:
        manifest = model_directory.manifest
        return model_directory.copy_to(_STORAGE.directory / manifest.name / manifest.version)
    if installed.fingerprint != model_directory.fingerprint:
        raise NeuroSegError(
            f"{model_directory.model_id} is installed with other content, and versions never "
            f"change. Give this one another version in its {MANIFEST}."
        )
    return installed


def promote_model(model_directory: ModelDirectory) -> None:
    """Install `model_directory` if necessary, and make it live."""
    INSTALLED_MODELS.validate_promotion(model_directory)  # Validate before copying anything.
    INSTALLED_MODELS.promote(register_model(model_directory))


def roll_back_model(name: str) -> ModelDirectory | None:
    """Undo the last promotion of `name`, and return the version that is now live."""
    INSTALLED_MODELS.roll_back(name)
    return find_live_model(name)
