"""Convert the brain extraction networks in deepbet's wheel to OpenVINO.

pip download --no-deps deepbet==1.0.2 && python scripts/convert_deepbet.py deepbet-1.0.2-*.whl
"""

import hashlib
import io
import sys
import zipfile
from pathlib import Path

import torch

from neuroseg.core.openvino_import import openvino
from neuroseg.preprocessing.skull_stripping import NETWORK_DIRECTORY

WHEEL_SHA256 = "1999e2ea00ec48f6233b95b96f3901a962d3f70431c63aeb985e8a49a198473c"


def main() -> None:
    content = Path(sys.argv[1]).read_bytes()
    if hashlib.sha256(content).hexdigest() != WHEEL_SHA256:  # TorchScript files contain code
        sys.exit(f'"{sys.argv[1]}" is not the wheel of deepbet 1.0.2.')
    wheel = zipfile.ZipFile(io.BytesIO(content))
    NETWORK_DIRECTORY.mkdir(exist_ok=True)
    (NETWORK_DIRECTORY / "LICENSE").write_bytes(wheel.read("deepbet-1.0.2.dist-info/LICENSE"))
    for source_name, target_name in {"bbox_model": "coarse", "model": "fine"}.items():
        network = torch.jit.load(io.BytesIO(wheel.read(f"data/models/{source_name}.pt"))).eval()
        example_input = torch.zeros(1, 1, 64, 64, 64)
        model = openvino.convert_model(
            network, example_input=example_input, input=[1, 1, -1, -1, -1]
        )
        openvino.save_model(model, NETWORK_DIRECTORY / f"{target_name}.xml", compress_to_fp16=True)


if __name__ == "__main__":
    main()
