"""Building, saving and loading the PyTorch networks of a model directory."""

from itertools import chain
from pathlib import Path

import torch
from dynamic_network_architectures.building_blocks.plain_conv_encoder import PlainConvEncoder
from dynamic_network_architectures.building_blocks.residual_encoders import ResidualEncoder
from dynamic_network_architectures.building_blocks.unet_decoder import UNetDecoder
from safetensors.torch import load, save
from torch import nn

from neuroseg.core.errors import NeuroSegError
from neuroseg.io.atomic_writes import write_atomically
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.manifest import AnyNetworkSpec, NetworkSpec, ZoomNetworkSpec


class _UNet(nn.Module):
    """A 3D U-Net that returns region logits, or class logits while a softmax head is training.

    With a softmax head, class k is the set of voxels that lie in exactly k regions.
    """

    def __init__(self, spec: NetworkSpec) -> None:
        super().__init__()
        self.softmax = spec.head == "softmax"
        batch_norm = spec.norm == "batch"
        encoder_options = {
            "input_channels": spec.inputs,
            "n_stages": len(spec.features),
            "features_per_stage": spec.features,
            "strides": spec.stage_strides,
            "conv_op": nn.Conv3d,
            "kernel_sizes": spec.kernels or 3,
            "conv_bias": not batch_norm if spec.bias is None else spec.bias,
            "norm_op": nn.BatchNorm3d if batch_norm else nn.InstanceNorm3d,
            "norm_op_kwargs": {"affine": True},
            "nonlin": nn.LeakyReLU,
            "nonlin_kwargs": {"inplace": True},
            "return_skips": True,
        }
        if spec.dropout:
            encoder_options |= {"dropout_op": nn.Dropout, "dropout_op_kwargs": {"p": spec.dropout}}
        if spec.architecture == "residual-unet":
            self.encoder = ResidualEncoder(**encoder_options, n_blocks_per_stage=spec.depths or 2)
        else:
            pool = "max" if spec.max_pooling else "conv"
            self.encoder = PlainConvEncoder(
                **encoder_options, n_conv_per_stage=spec.depths or 2, pool=pool
            )
        class_count = spec.outputs + 1 if self.softmax else spec.outputs
        self.decoder = UNetDecoder(
            self.encoder, class_count, spec.decoder_depths or 2, deep_supervision=False
        )
        # Tumour voxels are rare, and a matching initial bias saves many steps.
        with torch.no_grad():
            self.decoder.seg_layers[-1].bias[int(self.softmax) :] = -3

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        logits = self.decoder(self.encoder(inputs))
        if self.training or not self.softmax:
            return logits
        return to_region_logits(logits)


def to_region_logits(class_logits: torch.Tensor) -> torch.Tensor:
    """Convert softmax `class_logits` to one logit for each nested region."""
    if class_logits.shape[1] == 2:
        return class_logits[:, 1:] - class_logits[:, :1]
    log_odds = [
        class_logits[:, depth:].logsumexp(1) - class_logits[:, :depth].logsumexp(1)
        for depth in range(1, class_logits.shape[1])
    ]
    return torch.stack(log_odds, 1)


def build_network(spec: AnyNetworkSpec) -> nn.Module:
    """Return an untrained network for `spec`."""
    if isinstance(spec, NetworkSpec):
        return _UNet(spec)
    if isinstance(spec, ZoomNetworkSpec):
        from neuroseg.models.zoom_network import ZoomNetwork  # Takes seconds to import.

        return ZoomNetwork(spec)
    from neuroseg.models.slice_networks import SliceNetwork  # Takes seconds to import.

    return SliceNetwork(spec)


def save_network(network: nn.Module, path: Path) -> None:
    """Save `network` in half precision, like the export, with shared tensors stored once."""
    tensors = chain(network.named_parameters(), network.named_buffers())
    half_tensors = {
        name: tensor.detach().half().cpu().contiguous()
        for name, tensor in tensors
        if tensor.is_floating_point()
    }
    write_atomically(path, save(half_tensors))


def load_network(model_directory: ModelDirectory, name: str) -> nn.Module:
    """Return the trained network `name` in evaluation mode."""
    network = build_network(model_directory.manifest.networks[name])
    weights = model_directory.get_verified_path(f"{name}.safetensors")
    mismatch_error = NeuroSegError(
        f'"{weights}" does not hold the network that its model.json describes.'
    )
    try:
        stored = load(weights.read_bytes())
        network.load_state_dict(stored, strict=False)
    except RuntimeError as error:
        raise mismatch_error from error
    # The network lists each tensor under several names, of which the file needs one.
    state = network.state_dict()
    loaded_addresses = {state[key].data_ptr() for key in stored.keys() & state.keys()}
    if any(
        tensor.is_floating_point() and tensor.data_ptr() not in loaded_addresses
        for tensor in state.values()
    ):
        raise mismatch_error
    return network.eval()
