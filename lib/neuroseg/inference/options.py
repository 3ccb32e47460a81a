"""The device, precision and backend options of inference."""

from enum import StrEnum


class Device(StrEnum):
    """The processor that runs the networks. `AUTO` selects a usable GPU, or else the CPU."""

    AUTO = "auto"
    CPU = "cpu"
    CUDA = "cuda"


class Precision(StrEnum):
    """The numeric precision of the networks."""

    AUTO = "auto"  # int8 on the CPU if the model has it; mixed on a GPU
    FP32 = "fp32"


class Backend(StrEnum):
    """The library that runs the networks."""

    AUTO = "auto"
    OPENVINO = "openvino"
    TORCH = "torch"
