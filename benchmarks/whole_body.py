"""The neurofibroma ensemble against MONAI's sliding window, and on a full-size scan.

The networks have their published sizes and random weights, which take as long as trained ones.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from monai.inferers import sliding_window_inference

from measuring import measure_neuroseg, measure_seconds, print_result
from neuroseg import load_model
from neuroseg.core.volume import Volume
from neuroseg.datasets.body_phantoms import REALISTIC_SPACING_MM, generate_body_phantom
from neuroseg.datasets.brain_phantoms import Phantom
from neuroseg.inference.export import export_network
from neuroseg.methods.neurofibroma import model as neurofibroma
from neuroseg.methods.nnunet.model import NnUnetSettings
from neuroseg.models.directory import ModelDirectory, write_manifest
from neuroseg.models.manifest import Manifest, NetworkSpec
from neuroseg.models.networks import build_network, load_network, save_network

SAMPLE_BOX = np.s_[10:20, 1500:2140, 160:608]  # two windows
ANATOMY_SETTINGS = NnUnetSettings.model_validate(
    {
        "channels": ["MR"],
        "axes": "LPS",
        "transpose": (0, 1, 2),
        "spacing": [1.5] * 3,
        "normalisation": [{"kind": "ZScoreNormalization"}],
        "resampling": {"force_separate_z": None},
        "resampling_back": {"order": 1, "force_separate_z": None},
        "windows": {"patch": [128] * 3, "overlap": 0.5},
        "values": range(41),
        "regions": False,
    }
)


def write_random_model(
    path: Path, spec: NetworkSpec, network_names: list[str], tile: np.ndarray, **manifest_fields
) -> ModelDirectory:
    """Write and export networks with random weights. `tile` calibrates their quantisation."""
    for name in network_names:
        save_network(build_network(spec), path / f"{name}.safetensors")
    manifest_fields |= {
        "name": path.name,
        "version": "0",
        "description": "",
        "trained_on": "phantoms",
    }
    model_directory = write_manifest(
        path, Manifest(networks=dict.fromkeys(network_names, spec), **manifest_fields)
    )
    for name in network_names:
        model_directory = export_network(model_directory, name, [tile.astype("f4")])
    return model_directory


def write_ensemble(work_directory: Path, inputs: np.ndarray) -> ModelDirectory:
    settings = neurofibroma.NeurofibromaSettings.model_validate(neurofibroma.PUBLISHED_SETTINGS)
    return write_random_model(
        work_directory / "ensemble",
        neurofibroma.create_network_spec(
            settings, neurofibroma.PUBLISHED_FEATURES, "instance", "softmax"
        ),
        ["unet-1", "unet-2", "unet-3"],
        inputs[:, :, :256, :128],
        method="neurofibroma",
        scheme="whole-tumour",
        sequences=["t2"],
        settings=settings.model_dump(mode="json"),
    )


def crop_sample(phantom: Phantom) -> tuple[Volume, np.ndarray, np.ndarray]:
    """Return a crop of the scan, of its organ mask, and of the network's input."""
    scan = phantom.study.reference.crop(SAMPLE_BOX)
    organs = phantom.study.anatomy[0].array[SAMPLE_BOX]
    values = scan.array.astype("f4")
    inputs = np.stack([(values - values.mean()) / values.std(), organs / 12])
    return replace(scan, array=values), organs, inputs


def compare_with_monai(_: Path, work_directory: Path) -> None:
    scan, organs, inputs = crop_sample(generate_body_phantom("body", 0, REALISTIC_SPACING_MM))
    model_directory = write_ensemble(work_directory, inputs)
    networks = [load_network(model_directory, name) for name in model_directory.manifest.networks]
    batch = torch.tensor(inputs)[None].float()
    patch = (10, 640, 256)
    with torch.inference_mode():
        networks[0](batch[..., :256])
        baseline_seconds = measure_seconds(
            lambda: [sliding_window_inference(batch, patch, 1, network) for network in networks]
        )
    for precision, min_speedup in ("fp32", 2), ("auto", 6):
        model = load_model(model_directory, "cpu", precision=precision)
        assert isinstance(model, neurofibroma.NeurofibromaModel)
        model.settings = model.settings.model_copy(update={"skip_air": False})
        model.compute_probabilities(
            scan.crop(np.s_[0:10, 0:640, 0:256]), organs[..., :256], lambda _: None
        )
        neuroseg_seconds = measure_seconds(
            lambda model=model: model.compute_probabilities(scan, organs, lambda _: None)
        )
        runtime = model.runtimes["unet-1"]
        name = f"MONAI {baseline_seconds:.1f} s / NeuroSeg {neuroseg_seconds:.1f} s, {runtime}"
        print_result(name, baseline_seconds / neuroseg_seconds, "x", minimum=min_speedup)


def measure_segment(
    description: str, max_gb: float, case: Path, model: ModelDirectory, *options: object
) -> None:
    output_directory = case.with_name("results")
    options += "--overwrite", "--device", "cpu", "--model", model.path
    measurement = measure_neuroseg("segment", case, "-o", output_directory, *options)
    print_result(
        f"{description}: {measurement.seconds:.0f} s, peak",
        measurement.peak_gb,
        "GB",
        maximum=max_gb,
    )


def measure_full_size(_: Path, work_directory: Path) -> None:
    phantom = generate_body_phantom("body", 0, REALISTIC_SPACING_MM)
    phantom.save(work_directory / "body")
    inputs = crop_sample(phantom)[2]
    ensemble = write_ensemble(work_directory, inputs)
    measure_segment("The ensemble, int8", 4, work_directory / "body", ensemble)
    phantom.study.reference.array[:, :2650] = 0  # Skipped as air, with unchanged memory use.
    phantom.save(work_directory / "head")
    measure_segment(
        "The ensemble on its head, fp32",
        4,
        work_directory / "head",
        ensemble,
        "--precision",
        "fp32",
    )
    features = neurofibroma.PUBLISHED_FEATURES[:6]
    anatomy = write_random_model(
        work_directory / "anatomy",
        NetworkSpec(inputs=1, outputs=41, features=features, norm="instance", head="classes"),
        ["fold-1"],
        inputs[:1, :, 200:264, 200:264].repeat(7, 1)[:, :64],
        method="anatomy",
        scheme="anatomy",
        sequences=[],
        settings=ANATOMY_SETTINGS.model_dump(mode="json"),
    )
    for precision in "auto", "fp32":
        description = f"One anatomy fold, precision {precision}"
        measure_segment(description, 6, work_directory / "body", anatomy, "--precision", precision)
