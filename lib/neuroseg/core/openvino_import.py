"""OpenVINO without its telemetry. Import it from here and nowhere else."""

import sys

# OpenVINO and NNCF report usage as they are imported, unless importing this package fails.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402, TID251

__all__ = ["CPU_CONFIG", "openvino"]

CPU_CONFIG = {
    "INFERENCE_PRECISION_HINT": "f32",  # Some processors default to 16 bits.
    "CPU_RUNTIME_CACHE_CAPACITY": "200",  # Otherwise the cache grows with every new input shape.
    "ENABLE_CPU_PINNING": False,  # This lets two processes share a machine.
}
