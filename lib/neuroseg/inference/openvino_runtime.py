"""The OpenVINO runtime, which runs networks on the CPU."""

import platform
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from neuroseg.core.openvino_import import CPU_CONFIG, openvino
from neuroseg.inference.arrays import NUMPY_BACKEND
from neuroseg.inference.options import Precision
from neuroseg.models.directory import ModelDirectory

# The name suffix of a convolution that replaces a transposed convolution.
UPSAMPLING_SUFFIX = "/upsampling"
_MAX_VOXELS = {"int8": 5_000_000, "fp32": 2_400_000}
# The architectures on which the agreement of int8 with fp32 has been measured.
_INT8_MACHINES = {"x86_64", "amd64"}


class OpenVinoRuntime:
    """An exported network, which is compiled in a background thread."""

    array_backend = NUMPY_BACKEND

    def __init__(self, directory: ModelDirectory, network_name: str, precision: Precision) -> None:
        use_int8 = (
            precision is Precision.AUTO
            and directory.has_file(f"{network_name}.int8.xml")
            and platform.machine().lower() in _INT8_MACHINES
        )
        precision_name = "int8" if use_int8 else "fp32"
        self.description = f"openvino cpu {precision_name}"
        self.max_voxels = _MAX_VOXELS[precision_name]
        directory.get_verified_path(f"{network_name}.{precision_name}.bin")
        # Compiling takes as long as reading a study, and does not hold the GIL.
        executor = ThreadPoolExecutor(1)
        self._path = directory.get_verified_path(f"{network_name}.{precision_name}.xml")
        self._compiled = executor.submit(_compile_model, self._path)
        executor.shutdown(wait=False)
        self._request: Any = None
        self._encoder: Any = None

    def compute_logits(self, tile: np.ndarray) -> np.ndarray:
        self._request = self._request or self._compiled.result().create_infer_request()
        outputs = self._request.infer([tile[None]], share_inputs=True, share_outputs=True)
        return np.asarray(outputs[0][0])

    def compute_features(self, tile: np.ndarray) -> np.ndarray:
        if self._encoder is None:
            model = openvino.Core().read_model(self._path)
            convolutions = [
                node
                for node in model.get_ordered_ops()
                if node.get_type_name() == "Convolution"
                and not node.get_friendly_name().endswith(UPSAMPLING_SUFFIX)
            ]
            widest = max(
                convolutions[::-1],
                key=lambda node: node.get_output_partial_shape(0)[1].get_length(),
            )
            self._encoder = _compile_model(openvino.Model(widest.outputs(), model.get_parameters()))
        return np.asarray(self._encoder([tile[None]])[0])

    def release_memory(self) -> None:
        self._request = self._encoder = None
        self._compiled.result().release_memory()


def _compile_model(model: Path | Any) -> Any:
    return openvino.Core().compile_model(model, "CPU", CPU_CONFIG)
