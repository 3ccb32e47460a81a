"""The `models` command and its subcommands."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from neuroseg.cli.console import print_message, show_download_progress
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.extras import require_extra
from neuroseg.io.home_directory import get_home_directory
from neuroseg.models.published import ANATOMY_MODEL, PUBLISHED, PUBLISHED_SHA256

if TYPE_CHECKING:
    from neuroseg.models.directory import ModelDirectory

models = typer.Typer(no_args_is_help=True, help="Installed models and their versions.")


@models.command("list")
def list_models() -> None:
    """List every version. A star marks the live one, which is used if no version is given."""
    from neuroseg.models import registry

    for name in registry.list_model_names():
        live_model = registry.find_live_model(name)
        for directory in registry.INSTALLED_MODELS.list_versions(name):
            manifest = directory.manifest
            is_live = live_model is not None and live_model.model_id == directory.model_id
            columns = [f"{'*' if is_live else ' '} {directory.model_id}", manifest.method]
            if dice_by_region := manifest.scores.get("all"):
                scores = (f"{region} {dice:.3f}" for region, dice in dice_by_region.items())
                columns.append(f"Dice {' '.join(scores)}")
            if manifest.training:
                columns.append(f"data {manifest.training.data_fingerprint[:8]}")
            if manifest.trained_on == "phantoms":
                columns.append("(phantoms)")
            print_message("  ".join(columns))


@models.command("import")
def import_(
    source: Annotated[Path, typer.Argument(help="A directory or a zip archive.")],
    name: Annotated[str | None, typer.Option(help="By default, the dataset's name.")] = None,
    fold: Annotated[
        list[str] | None, typer.Option(help="Import only this fold; may be repeated.")
    ] = None,
    mirroring: Annotated[bool, typer.Option(help="As nnU-Net does: up to 8 times slower.")] = True,
) -> None:
    """Install an nnU-Net v2 model, MRSegmentator, or the published neurofibroma weights."""
    require_extra("train")
    from neuroseg.methods.model_import import ImportOptions, import_model

    with _create_temporary_directory() as temporary_directory:
        options = ImportOptions(
            name, tuple(fold or ()), mirroring, as_anatomy=name == ANATOMY_MODEL
        )
        _install_model(import_model(source, Path(temporary_directory), options))


@models.command()
def fetch(
    name: Annotated[str, typer.Argument(help="anatomy (MRSegmentator) or neurofibroma.")],
    url: Annotated[str | None, typer.Option(help="A mirror of its archive.")] = None,
    sha256: Annotated[
        str | None, typer.Option(help="The expected checksum, if it is not the published one.")
    ] = None,
) -> None:
    """Download and install a published model. Run it again to resume."""
    name = ANATOMY_MODEL if name.lower() == "mrsegmentator" else name
    if name not in PUBLISHED:
        raise NeuroSegError(f'"{name}" cannot be fetched. Choose one of: {", ".join(PUBLISHED)}.')
    require_extra("train")
    from neuroseg.io.atomic_writes import compute_file_digest
    from neuroseg.methods.model_import import ImportOptions, import_model
    from neuroseg.models.download import download_file

    url, sha256 = url or PUBLISHED[name], sha256 or PUBLISHED_SHA256.get(name)
    print_message(f"Downloading {url}")
    with show_download_progress() as progress:
        archive = download_file(url, get_home_directory() / "downloads", progress)
    try:
        if sha256 and (actual_sha256 := compute_file_digest(archive)) != sha256.lower():
            raise NeuroSegError(
                f"The archive's SHA-256 is {actual_sha256}, not {sha256}. Download it again, "
                "or give --sha256 if it is meant to be another archive."
            )
        with _create_temporary_directory() as temporary_directory:
            options = ImportOptions(name, as_anatomy=name == ANATOMY_MODEL, url=url)
            directory = import_model(archive, Path(temporary_directory), options)
            if directory.manifest.method != name:
                raise NeuroSegError(f'"{url}" does not hold the {name} model.')
            _install_model(directory)
    except NeuroSegError:
        archive.unlink()  # Otherwise the next attempt would reuse it.
        raise
    archive.unlink()


@models.command()
def optimise(
    model: Annotated[str, typer.Argument(help="An installed model or a model directory.")],
    scans: Annotated[
        list[Path], typer.Argument(help="Typical cases, for calibration. They need no labels.")
    ],
) -> None:
    """Add a version that runs in int8 on the CPU, if that agrees with fp32 on these scans."""
    require_extra("train")
    from neuroseg.datasets.discovery import find_cases
    from neuroseg.methods import quantisation
    from neuroseg.models import registry

    directory = registry.find_model(model)
    with _create_temporary_directory() as temporary_directory:
        quantised = quantisation.quantise_model(
            directory, find_cases(scans), Path(temporary_directory, "model"), print_message
        )
        _install_model(quantised, source_model_id=directory.model_id)


def _create_temporary_directory() -> TemporaryDirectory[str]:
    get_home_directory().mkdir(parents=True, exist_ok=True)
    return TemporaryDirectory(dir=get_home_directory(), prefix=".")


def _install_model(directory: ModelDirectory, source_model_id: str = "") -> None:
    """Register the model, and promote it if no version is live or `source_model_id` is."""
    from neuroseg.models import registry

    live_model = registry.find_live_model(directory.manifest.name)
    installed = registry.register_model(directory)
    is_promotable = registry.INSTALLED_MODELS.is_promotable(directory)
    if is_promotable and (live_model is None or live_model.model_id == source_model_id):
        registry.promote_model(installed)
        print_message(
            f"{directory.model_id} is live. Use it with --model {directory.manifest.name}"
        )
    else:
        model_id = directory.model_id
        print_message(f"{model_id} is installed, but not live. Use it with --model {model_id}")


@models.command()
def promote(
    model: Annotated[str, typer.Argument(help="NAME@VERSION, or a model directory.")],
) -> None:
    """Make a version live. A running server loads it when restarted."""
    from neuroseg.models import registry

    directory = registry.find_model(model)
    registry.promote_model(directory)
    print_message(f"{directory.model_id} is live.")


@models.command()
def rollback(name: str) -> None:
    """Undo a model's last promotion."""
    from neuroseg.models import registry

    directory = registry.roll_back_model(name)
    print_message(
        f"{directory.model_id} is live." if directory else f"No version of {name} is live."
    )
