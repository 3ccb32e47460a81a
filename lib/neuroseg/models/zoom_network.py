"""The cascade's 2D network, which processes each slice along the last axis independently."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from neuroseg.models.backbones import Encoder
from neuroseg.models.manifest import SliceNetworkSpec, ZoomNetworkSpec


class ZoomNetwork(nn.Module):
    """A U-Net with a ResNet encoder, behind a learned projection of the inputs to RGB."""

    def __init__(self, spec: ZoomNetworkSpec, weights: Path | None = None) -> None:
        super().__init__()
        self.colours = nn.Conv2d(spec.inputs, 3, 1)
        with torch.no_grad():  # Initially, T1c, T2 and FLAIR map to red, green and blue.
            self.colours.weight.copy_(torch.eye(spec.inputs)[1:4, :, None, None] / 2)
        nn.init.zeros_(self.colours.get_parameter("bias"))
        encoder = Encoder(
            SliceNetworkSpec(backbone=spec.zoom_backbone, depth=4, decoder="unet"), weights
        )
        self.encoder = encoder.body
        _, fine, middle, coarse = encoder.channels
        self.decoder = nn.ModuleList(
            [
                _create_conv_block(coarse + middle, 64),
                _create_conv_block(64 + fine, 32),
                _create_conv_block(32 + spec.inputs, 16) + _create_conv_block(16, 16),
            ]
        )
        self.head = nn.Conv2d(16, spec.outputs, 1)
        nn.init.constant_(self.head.get_parameter("bias"), -2)

    def forward(self, volumes: Tensor) -> Tensor:
        slices = volumes.movedim(-1, 1).flatten(0, 1).contiguous(memory_format=torch.channels_last)
        # Upsample, since the encoder's first layers downsample each axis by a factor of 4.
        rgb_images = functional.interpolate(self.colours(slices), scale_factor=2, mode="bilinear")
        _, fine, middle, maps = self.encoder(rgb_images)
        for block, skip in zip(self.decoder, (middle, fine, slices), strict=True):
            maps = block(torch.cat([functional.interpolate(maps, scale_factor=2), skip], 1))
        return torch.unflatten(self.head(maps), 0, (volumes.shape[0], -1)).movedim(1, -1)


def _create_conv_block(input_channels: int, output_channels: int) -> nn.Sequential:
    convolution = nn.Conv2d(input_channels, output_channels, 3, padding=1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(output_channels), nn.ReLU(inplace=True))
