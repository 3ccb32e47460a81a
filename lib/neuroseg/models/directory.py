"""A model directory: a manifest, and the files whose digests it records."""

import hashlib
import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from pydantic import ValidationError

from neuroseg.core.errors import NeuroSegError
from neuroseg.io.atomic_writes import compute_file_digest, write_atomically, write_directory
from neuroseg.models.manifest import FORMAT_VERSION, IDENTIFIER, Manifest

MANIFEST = "model.json"
CARD = "MODEL_CARD.md"
CLASSIFIER = "classifier"  # The stem of the candidate classifier's file names.


@dataclass(frozen=True)
class ModelDirectory:
    """The path and the parsed manifest of one model version."""

    path: Path
    manifest: Manifest

    @classmethod
    def open(cls, path: Path) -> ModelDirectory:
        try:
            content = json.loads((path / MANIFEST).read_bytes())
            if content.get("format_version", 0) > FORMAT_VERSION:
                raise NeuroSegError(f'The model in "{path}" needs a newer NeuroSeg. Upgrade it.')
            return cls(path, Manifest.model_validate(content))
        except ValidationError as error:
            raise create_manifest_error(path, error) from error
        except (OSError, ValueError, TypeError, AttributeError, RecursionError) as error:
            raise NeuroSegError(f'"{path}" has no readable {MANIFEST}: {error}.') from error

    @property
    def model_id(self) -> str:
        return f"{self.manifest.name}@{self.manifest.version}"

    @property
    def fingerprint(self) -> str:
        """A digest that changes with anything that could change a prediction."""
        return hashlib.sha256(self.manifest.model_dump_json().encode()).hexdigest()[:16]

    @property
    def has_classifier(self) -> bool:
        return self.has_file(f"{CLASSIFIER}.json")

    def with_folds(self, folds: Collection[int]) -> ModelDirectory:
        """Return the model with only the ensemble members at the zero-based indices `folds`."""
        names = [
            name
            for members in self.manifest.stages.values()
            for fold, name in enumerate(members)
            if fold in folds
        ]
        networks = {name: self.manifest.networks[name] for name in names}
        return ModelDirectory(self.path, self.manifest.model_copy(update={"networks": networks}))

    def copy_to(self, path: Path) -> ModelDirectory:
        """Atomically copy the manifest, the verified files and the model card to `path`."""
        paths = [
            *map(self.get_verified_path, self.manifest.files),
            self.path / MANIFEST,
            *self.path.glob(CARD),
        ]
        write_directory(path, {file.name: file.read_bytes() for file in paths})
        return ModelDirectory.open(path)

    def has_file(self, name: str) -> bool:
        return name in self.manifest.files

    def get_verified_path(self, name: str) -> Path:
        """Return the path of the file `name`, after checking its digest against the manifest."""
        path = self.path / name
        if not path.is_file() or compute_file_digest(path) != self.manifest.files.get(name):
            raise NeuroSegError(
                f'"{name}" of the model in "{self.path}" is missing or damaged. '
                "Copy or install the model again."
            )
        return path


def write_manifest(path: Path, manifest: Manifest, **changes: object) -> ModelDirectory:
    """Write `manifest` with `changes` and the current digests of the model's files in `path`."""
    files = {
        file.name: compute_file_digest(file)
        for network in (*manifest.networks, CLASSIFIER)
        for file in sorted(path.glob(f"{network}.*"))
    }
    manifest = manifest.model_copy(update={**changes, "files": files})
    write_atomically(path / MANIFEST, manifest.model_dump_json(indent=2).encode() + b"\n")
    return ModelDirectory(path, manifest)


def assign_version(path: Path, manifest: Manifest, **changes: object) -> ModelDirectory:
    """Write `manifest` with a version derived from today's date and its fingerprint."""
    draft = write_manifest(path, manifest, **changes, version="draft")
    return write_manifest(
        path, draft.manifest, version=f"{date.today():%Y%m%d}-{draft.fingerprint[:8]}"
    )


def resolve_model_name(requested_name: str | None, directory: Path) -> str:
    """Return `requested_name`, or else a valid model name derived from `directory`."""
    name = (
        requested_name
        or re.sub(r"[^A-Za-z0-9._-]+", "-", directory.name).strip("._-")[:100]
        or "model"
    )
    if len(name) > 100 or not re.fullmatch(IDENTIFIER, name):
        raise NeuroSegError("A model's name takes letters, digits, dots, dashes and underscores.")
    return name


def check_directory_unused(output_directory: Path) -> None:
    if output_directory.exists() and (
        not output_directory.is_dir() or any(output_directory.iterdir())
    ):
        raise NeuroSegError(
            f'"{output_directory}" exists, and a model is never overwritten. Choose another -o.'
        )


def create_manifest_error(path: Path, error: ValidationError) -> NeuroSegError:
    first_error = error.errors()[0]
    field = ".".join(map(str, first_error["loc"]))
    return NeuroSegError(f'The {MANIFEST} in "{path}" is not valid: {field}: {first_error["msg"]}.')
