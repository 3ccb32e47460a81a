"""Export of a model directory's PyTorch weights to OpenVINO's format."""

import logging
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from neuroseg.core.openvino_import import openvino
from neuroseg.inference.openvino_runtime import UPSAMPLING_SUFFIX
from neuroseg.models.directory import ModelDirectory, write_manifest
from neuroseg.models.manifest import AnyNetworkSpec, SliceNetworkSpec
from neuroseg.models.networks import load_network


def export_network(
    directory: ModelDirectory, name: str, calibration_tiles: Sequence[np.ndarray] = ()
) -> ModelDirectory:
    """Write the network `name` in fp32, and also in int8 if there are `calibration_tiles`."""
    spec = directory.manifest.networks[name]
    example = torch.zeros(1, spec.inputs, *(2 * multiple for multiple in spec.size_multiples))
    with warnings.catch_warnings(action="ignore"):  # OpenVINO warns about its own use of PyTorch.
        model = openvino.convert_model(
            load_network(directory, name), example_input=example, input=[1, spec.inputs, -1, -1, -1]
        )
    _save_model(model, directory.path / f"{name}.fp32.xml")
    if calibration_tiles:
        int8_model = _quantise_network(model, calibration_tiles, spec)
        _save_model(int8_model, directory.path / f"{name}.int8.xml")
    return write_manifest(directory.path, directory.manifest)


def _quantise_network(model: Any, tiles: Sequence[np.ndarray], spec: AnyNetworkSpec) -> Any:
    import nncf  # Imported after OpenVINO's telemetry is disabled, which also silences NNCF's.

    nncf.set_log_level(logging.WARNING)
    for node in model.get_ordered_ops():
        if node.get_type_name() == "ConvolutionBackpropData":
            _replace_transposed_convolution(node)
    convolutions = [
        node for node in model.get_ordered_ops() if node.get_type_name() == "Convolution"
    ]
    head_count = spec.outputs if isinstance(spec, SliceNetworkSpec) else 1
    head_names = [node.get_friendly_name() for node in convolutions[-head_count:]]
    return nncf.quantize(
        model,
        nncf.Dataset([tile[None] for tile in tiles]),
        subset_size=len(tiles),
        preset=nncf.QuantizationPreset.MIXED,  # This preset also compiles six times faster.
        fast_bias_correction=False,  # Fast bias correction makes tumours 7% larger.
        # Rounding in the heads would move contours directly, and they are cheap in fp32.
        ignored_scope=nncf.Scope(names=head_names),
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            # Seven-bit weights keep the sums from saturating on processors without VNNI.
            overflow_fix=nncf.OverflowFix.ENABLE,
            disable_bias_correction=spec.norm == "instance",  # Instance norm removes any bias.
        ),
    )


def _replace_transposed_convolution(node: Any) -> None:
    """Replace a 2x2x2 transposed convolution by a pointwise convolution and a pixel shuffle.

    OpenVINO runs a transposed convolution in fp32, with copies. The replacement stays in int8.
    """
    opset = openvino.opset13
    kernel = node.input_value(1).get_node()
    consumer_types = {
        target.get_node().get_type_name() for target in node.output(0).get_target_inputs()
    }
    if consumer_types != {"Concat"} or list(kernel.shape)[2:] != [2, 2, 2]:
        return
    weights = kernel.data.transpose(2, 3, 4, 1, 0).reshape(-1, len(kernel.data), 1, 1, 1).copy()
    blocks = opset.convolution(
        node.input_value(0),
        weights,
        strides=[1, 1, 1],
        pads_begin=[0, 0, 0],
        pads_end=[0, 0, 0],
        dilations=[1, 1, 1],
        name=node.get_friendly_name() + UPSAMPLING_SUFFIX,
    )
    node.output(0).replace(opset.depth_to_space(blocks, "blocks_first", 2).output(0))


def _save_model(model: Any, path: Path) -> None:
    openvino.save_model(model, path, compress_to_fp16=True)
