"""Import of nnU-Net v2 models and of the published neurofibroma weights as model directories."""

import hashlib
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.label_schemes import WHOLE_TUMOUR
from neuroseg.inference.export import export_network
from neuroseg.io.atomic_writes import compute_file_digest, write_atomically
from neuroseg.methods.neurofibroma import model as neurofibroma
from neuroseg.methods.nnunet import plans as nnunet_plans
from neuroseg.models.card import format_imported_card
from neuroseg.models.checkpoints import load_weights, read_checkpoint, read_file
from neuroseg.models.directory import (
    CARD,
    ModelDirectory,
    assign_version,
    resolve_model_name,
    write_manifest,
)
from neuroseg.models.manifest import Manifest, NetworkSpec, Source
from neuroseg.models.networks import save_network
from neuroseg.models.published import ANATOMY_MODEL, NEUROFIBROMA_MODEL
from neuroseg.preprocessing.representations.anatomy import MRSEGMENTATOR_LABEL_COUNT

_PUBLISHED_FOLD_FILES = [f"3d_anisotropic_anatomic_unet_fold_{fold}.pth" for fold in range(3)]
# The checkpoint file names in order of preference.
_CHECKPOINT_FILES = [
    f"checkpoint_{stage}{suffix}"
    for stage in ("final", "best")
    for suffix in (".safetensors", ".pth")
]
_MAX_SEARCH_DEPTH = 4  # The number of directory levels below the source.


@dataclass(frozen=True)
class ImportOptions:
    """The options of `import_model`."""

    name: str | None = None
    folds: tuple[str, ...] = ()  # The nnU-Net folds to import; by default, all numbered ones.
    mirroring: bool = True
    as_anatomy: bool = False  # Treat the model as MRSegmentator regardless of its label names.
    url: str | None = None


def import_model(source: Path, output_directory: Path, options: ImportOptions) -> ModelDirectory:
    """Import the directory or zip archive `source` into the empty `output_directory`."""
    digest = hashlib.sha256()
    try:
        with ExitStack() as stack:
            root: Traversable = source
            if not source.is_dir():
                root = zipfile.Path(stack.enter_context(zipfile.ZipFile(source)))
            model_root = _find_model_root(root, source.name)
            if (model_root / "plans.json").is_file():
                fields = _import_nnunet_weights(model_root, output_directory, options, digest)
            else:
                fields = _import_published_weights(model_root, output_directory, options, digest)
            origin = Source(
                url=options.url,
                sha256=digest.hexdigest() if source.is_dir() else compute_file_digest(source),
            )
            manifest = Manifest(**fields, version="draft", trained_on="scans", source=origin)
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise NeuroSegError(
            f'"{source.name}" is not a directory or a complete zip archive.'
        ) from error
    except ValidationError as error:
        first_error = error.errors()[0]
        raise NeuroSegError(
            f'The plans in "{source.name}" are not supported: '
            f"{'.'.join(map(str, first_error['loc']))}: {first_error['msg']}."
        ) from error
    except (KeyError, TypeError, ValueError, AttributeError, IndexError, RecursionError) as error:
        raise NeuroSegError(
            f'"{source.name}" is not in the nnU-Net v2 format ({type(error).__name__}: {error}).'
        ) from error
    directory = write_manifest(output_directory, manifest)
    for network_name in manifest.networks:
        directory = export_network(directory, network_name)
    directory = assign_version(output_directory, directory.manifest)
    card = format_imported_card(directory.manifest, origin)
    write_atomically(output_directory / CARD, card.encode())
    return directory


def _find_model_root(root: Traversable, source_name: str) -> Traversable:
    """Return the only directory under `root` that contains a model, or raise NeuroSegError."""

    def search_directory(directory: Traversable, depth: int) -> Iterator[Traversable]:
        if any((directory / name).is_file() for name in ("plans.json", *_PUBLISHED_FOLD_FILES)):
            yield directory
        elif depth:
            for child in directory.iterdir():
                if child.is_dir() and not child.name.startswith((".", "__")):
                    yield from search_directory(child, depth - 1)

    model_roots = list(search_directory(root, _MAX_SEARCH_DEPTH))
    if not model_roots:
        raise NeuroSegError(
            f'"{source_name}" contains neither an nnU-Net v2 model (plans.json, dataset.json and '
            f"fold_0 and so on) nor {_PUBLISHED_FOLD_FILES[0]}."
        )
    if len(model_roots) > 1:
        names = format_list(f'"{model_root.name}"' for model_root in model_roots)
        raise NeuroSegError(
            f'"{source_name}" contains several models: {names}. Specify the directory of one.'
        )
    return model_roots[0]


def _import_nnunet_weights(
    model_root: Traversable, output_directory: Path, options: ImportOptions, digest: Any
) -> dict[str, Any]:
    """Save each fold's weights, add its checkpoint to `digest`, and return the manifest fields."""
    plans = json.loads(read_file(model_root / "plans.json"))
    dataset = json.loads(read_file(model_root / "dataset.json"))
    as_anatomy = options.as_anatomy or nnunet_plans.is_mrsegmentator(dataset)
    if as_anatomy and len(dataset["labels"]) != MRSEGMENTATOR_LABEL_COUNT + 1:
        raise NeuroSegError("This is not MRSegmentator: it does not have 40 labels.")
    networks: dict[str, NetworkSpec] = {}
    for fold_number, file in enumerate(_find_fold_checkpoints(model_root, options.folds), 1):
        checkpoint = read_checkpoint(file, digest)
        configuration_name = checkpoint["init_args"]["configuration"]
        weights = checkpoint["network_weights"]
        configuration = nnunet_plans.resolve_configuration(plans, configuration_name)
        allowed_axes = checkpoint.get("inference_allowed_mirroring_axes") or ()
        mirror_axes = list(allowed_axes) if options.mirroring and not as_anatomy else []
        fields = nnunet_plans.create_manifest_fields(
            plans, configuration, dataset, mirror_axes=mirror_axes, as_anatomy=as_anatomy
        )
        spec = nnunet_plans.create_network_spec(configuration, fields["settings"], weights)
        networks[f"fold-{fold_number}"] = spec
        network = load_weights(weights, spec, f'"{file}"', strict=not as_anatomy)
        save_network(network, output_directory / f"fold-{fold_number}.safetensors")
    if as_anatomy:
        default_name = ANATOMY_MODEL
        description = "Organs and the high-risk zone, by MRSegmentator."
    else:
        default_name = plans["dataset_name"]
        channels = format_list(fields["settings"]["channels"])
        description = f"nnU-Net {configuration_name} of {default_name}, from {channels}."
    return fields | {
        "name": resolve_model_name(options.name, Path(default_name)),
        "description": description,
        "networks": networks,
    }


def _find_fold_checkpoints(
    model_root: Traversable, requested_folds: tuple[str, ...]
) -> list[Traversable]:
    """Return the checkpoints of `requested_folds`, else of the numbered folds, else of fold_all."""
    checkpoints = {}
    for directory in sorted(model_root.iterdir(), key=lambda child: child.name):
        if directory.name.startswith("fold_") and directory.is_dir():
            files = (directory / name for name in _CHECKPOINT_FILES if (directory / name).is_file())
            if file := next(files, None):
                checkpoints[directory.name.removeprefix("fold_")] = file
    numbered_folds = [fold for fold in checkpoints if fold != "all"]
    folds = requested_folds or numbered_folds or list(checkpoints) or ["0"]
    if missing := [f"fold_{fold}" for fold in folds if fold not in checkpoints]:
        raise NeuroSegError(
            f"There is no {_CHECKPOINT_FILES[0]} or .pth in {format_list(missing)}."
        )
    return [checkpoints[fold] for fold in folds]


def _import_published_weights(
    model_root: Traversable, output_directory: Path, options: ImportOptions, digest: Any
) -> dict[str, Any]:
    """Save the published folds, add them to `digest`, and return the manifest fields."""
    settings = neurofibroma.NeurofibromaSettings.model_validate(neurofibroma.PUBLISHED_SETTINGS)
    spec = neurofibroma.create_network_spec(
        settings, neurofibroma.PUBLISHED_FEATURES, norm="instance", head="softmax"
    )
    files_by_network = {
        f"{neurofibroma.STAGE_NAME}-{fold_number}": file_name
        for fold_number, file_name in enumerate(_PUBLISHED_FOLD_FILES, 1)
    }
    if missing := [name for name in _PUBLISHED_FOLD_FILES if not (model_root / name).is_file()]:
        raise NeuroSegError(f"{format_list(missing)} must be in the directory of the other folds.")
    for network_name, file_name in files_by_network.items():
        checkpoint = read_checkpoint(model_root / file_name, digest)
        weights = checkpoint.get("model", checkpoint)
        network = load_weights(weights, spec, f'"{file_name}"', strict=False)
        save_network(network, output_directory / f"{network_name}.safetensors")
    return {
        "name": resolve_model_name(options.name, Path(NEUROFIBROMA_MODEL)),
        "description": "Neurofibromas, from coronal fat-suppressed T2 of the whole body.",
        "method": "neurofibroma",
        "scheme": WHOLE_TUMOUR.name,
        "sequences": ["t2"],
        "networks": dict.fromkeys(files_by_network, spec),
        "settings": settings.model_dump(mode="json"),
    }
