"""Reading other programs' PyTorch checkpoints without executing code from them."""

import hashlib
import io
import json
import pickle
import zipfile
from collections.abc import Mapping
from importlib.resources.abc import Traversable
from typing import Any

import numpy as np
import safetensors.torch
import torch
from torch import nn

from neuroseg.core.errors import NeuroSegError
from neuroseg.models.manifest import NetworkSpec
from neuroseg.models.networks import build_network

MAX_BYTES = 4 * 2**30
_MAX_PARAMETERS = 10**9
_NNUNET_STATE_TENSOR = "__nnunet_checkpoint_state__"
_NNUNET_FORMAT_VERSION = 1
# nnU-Net stores NumPy scalars with its weights, under the module names of NumPy 1 or 2.
_NUMPY_SAFE_GLOBALS: list[Any] = [
    np.dtype,
    np.ndarray,
    *{type(np.dtype(code)) for code in "?bBhHiIlLqQefd"},
    *(
        (value.__reduce__()[0], f"numpy.{core}.multiarray.{name}")
        for core in ("core", "_core")
        for name, value in (("scalar", np.float32(0)), ("_reconstruct", np.zeros(1)))
    ),
]


def read_file(file: Traversable) -> bytes:
    """Return the bytes of `file`, which is in a directory or in a zip archive."""
    if isinstance(file, zipfile.Path) and file.root.getinfo(file.at).file_size > MAX_BYTES:
        raise NeuroSegError(f'"{file.name}" is larger than {MAX_BYTES // 2**30} GiB.')
    return file.read_bytes()


def read_checkpoint(file: Traversable, digest: hashlib._Hash) -> dict[str, Any]:
    """Return the checkpoint in `file`, and add the file's bytes to `digest`."""
    content = read_file(file)
    digest.update(content)
    if file.name.endswith(".safetensors"):
        return _decode_nnunet_checkpoint(content, f'"{file}"')
    try:
        with torch.serialization.safe_globals(_NUMPY_SAFE_GLOBALS):
            checkpoint = torch.load(io.BytesIO(content), "cpu", weights_only=True)
    except (pickle.UnpicklingError, RuntimeError, EOFError, KeyError, ValueError) as error:
        raise NeuroSegError(
            f'"{file}" is damaged, or holds more than tensors and numbers, so it is not loaded.'
        ) from error
    if not isinstance(checkpoint, dict):
        raise NeuroSegError(f'"{file}" holds no named weights.')
    return checkpoint


def _decode_nnunet_checkpoint(content: bytes, source: str) -> dict[str, Any]:
    """Decode the format of nnU-Net 2.9: JSON in a uint8 tensor, which refers to the others."""
    try:
        tensors = safetensors.torch.load(content)
    except safetensors.SafetensorError as error:
        raise NeuroSegError(f"{source} is truncated or is not a safetensors file.") from error
    if _NNUNET_STATE_TENSOR not in tensors:
        raise NeuroSegError(f"{source} is not an nnU-Net checkpoint: it holds only tensors.")
    header = json.loads(content[8 : 8 + int.from_bytes(content[:8], "little")])
    version = int(header["__metadata__"]["format_version"])
    if version > _NNUNET_FORMAT_VERSION:
        raise NeuroSegError(
            f"{source} has checkpoint format {version}, and NeuroSeg reads up to "
            f"{_NNUNET_FORMAT_VERSION}. Update NeuroSeg."
        )

    def decode_object(encoded: dict[str, Any]) -> Any:
        match encoded.get("$type"):
            case "tensor":
                return tensors[encoded["name"]]
            case "dict" | "OrderedDict":
                return dict(encoded["items"])
            case "tuple":
                return tuple(encoded["items"])
            case "numpy":
                return encoded["value"]
            case "numpy_list":
                return encoded["values"]
        return encoded  # A plain dictionary, or a type that inference does not use.

    return json.loads(tensors[_NNUNET_STATE_TENSOR].numpy().tobytes(), object_hook=decode_object)


def load_weights(
    weights: Mapping[str, Any], spec: NetworkSpec, source: str, *, strict: bool = True
) -> nn.Module:
    """Return the network `spec` with `weights`. A 2D kernel becomes a flat 3D one.

    With `strict`, the tensor names must be exactly the network's. Without it, surplus tensors are
    ignored, but each tensor that inference uses must be present under one of its names.
    """
    with torch.device("meta"):
        if sum(tensor.numel() for tensor in build_network(spec).parameters()) > _MAX_PARAMETERS:
            raise NeuroSegError(f"{source} describes more than {_MAX_PARAMETERS:,} parameters.")
    network = build_network(spec)
    expected = network.state_dict()
    stored = {
        str(name).removeprefix("module.").removeprefix("_orig_mod."): (
            value[:, :, None] if getattr(value, "ndim", 0) == 4 else value
        )
        for name, value in weights.items()
    }
    if not strict:
        stored = _complete_weights(stored, expected, spec)
    for name in sorted(expected.keys() | stored.keys()):
        if name not in expected or not isinstance(stored.get(name), torch.Tensor):
            mismatch = "is missing" if name in expected else "does not belong"
        elif stored[name].shape != expected[name].shape:
            mismatch = f"has the shape {list(stored[name].shape)}, not {list(expected[name].shape)}"
        elif not stored[name].half().isfinite().all():
            mismatch = "is not finite in half precision"
        else:
            continue
        raise NeuroSegError(f"{source} is not the network that was expected: {name} {mismatch}.")
    network.load_state_dict(stored)
    return network


def _complete_weights(
    stored: Mapping[str, Any], expected: Mapping[str, torch.Tensor], spec: NetworkSpec
) -> dict[str, Any]:
    """Return `stored` under all names in `expected`, with zeros for missing unused tensors."""
    by_address = {expected[name].data_ptr(): stored[name] for name in expected if name in stored}
    # All output layers but the last are for deep supervision, and integers count batches.
    unused_layers = tuple(f"decoder.seg_layers.{index}." for index in range(len(spec.features) - 2))
    completed = {}
    for name, tensor in expected.items():
        if tensor.data_ptr() in by_address:
            completed[name] = by_address[tensor.data_ptr()]
        elif name.startswith(unused_layers) or not tensor.is_floating_point():
            completed[name] = torch.zeros_like(tensor)
    return completed
