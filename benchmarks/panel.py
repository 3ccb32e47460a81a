"""The Slicer panels with 600 candidates on a whole-body grid, against a real server."""

from pathlib import Path

import numpy as np
import torch

from lesions import WHOLE_BODY_GEOMETRY, create_lesion_probabilities
from measuring import measure_seconds, print_result
from neuroseg.core.volume import Volume
from neuroseg.inference.export import export_network
from neuroseg.io.nifti import encode_nifti
from neuroseg.methods.neurofibroma.model import PUBLISHED_SETTINGS
from neuroseg.models.directory import write_manifest
from neuroseg.models.manifest import Manifest, NetworkSpec
from neuroseg.models.networks import build_network, save_network
from pythons import SLICER_PYTHON, call_in_interpreter
from servers import Server


def create_brightness_model(path: Path, scan: Volume) -> Path:
    """Save a model with fixed weights that segments the voxels brighter than 600."""
    spec = NetworkSpec(inputs=1, outputs=1, features=[1, 1])
    mean, std = scan.compute_nonzero_statistics()
    network = build_network(spec)
    with torch.no_grad():
        for module in network.modules():
            if isinstance(module, torch.nn.Conv3d):
                middle = [side // 2 for side in module.kernel_size]
                module.weight.zero_()[0, -1, *middle] = 1
        network.decoder.seg_layers[-1].weight.fill_(std / 150)
        network.decoder.seg_layers[-1].bias.fill_((mean - 600) / 150)
    save_network(network, path / "unet.safetensors")
    manifest = Manifest(
        name="bright",
        version="0",
        description="",
        method="neurofibroma",
        scheme="whole-tumour",
        sequences=["t2"],
        trained_on="scans",
        networks={"unet": spec},
        settings=PUBLISHED_SETTINGS | {"anatomy": False},
    )
    return export_network(write_manifest(path, manifest), "unet").path


def run(_: Path, work_directory: Path) -> None:
    noise = np.random.default_rng(0).integers(90, 110, WHOLE_BODY_GEOMETRY.shape[::-1], np.int16).T
    scan = Volume(
        noise + (1000 * create_lesion_probabilities(600)).astype(np.int16), WHOLE_BODY_GEOMETRY
    )
    (work_directory / "studies" / "body").mkdir(parents=True)
    (work_directory / "studies" / "body" / "t2.nii.gz").write_bytes(
        encode_nifti(scan.array, WHOLE_BODY_GEOMETRY)
    )
    with Server(
        work_directory,
        work_directory / "studies",
        "--model",
        create_brightness_model(work_directory / "m", scan),
    ) as server:
        # Inference is done beforehand, so the panel gets a cached result.
        server.http.post("/infer/bright?image=body&output=json", timeout=600).raise_for_status()
        key = call_in_interpreter(
            SLICER_PYTHON, "panel_steps:many_candidates", server.url, work_directory
        )
        url = f"/api/v1/results/{key}/candidates"
        http_seconds = measure_seconds(lambda: server.http.get(url, params={"threshold": 0.3}))
        print_result("A new threshold over HTTP alone", http_seconds, "s", maximum=0.2)
