"""2D networks that take a volume and process each axial slice independently."""

from pathlib import Path

import torch
from segmentation_models_pytorch.decoders.deeplabv3.decoder import DeepLabV3PlusDecoder
from segmentation_models_pytorch.decoders.unet.decoder import UnetDecoder
from torch import Tensor, nn
from torch.nn import functional

from neuroseg.models.backbones import Encoder
from neuroseg.models.manifest import SliceNetworkSpec

_UNET_WIDTHS = (128, 64, 32, 16, 16)
_DEEPLAB_WIDTH = 256


class SliceNetwork(nn.Module):
    """Outputs mask logits if it has a decoder, then a class activation map if it classifies.

    A slice's logit is its pooled activation map. Since the map is a weighted sum of the last
    feature maps, it equals their Grad-CAM, and no gradient has to be computed.
    """

    def __init__(self, spec: SliceNetworkSpec, weights: Path | None = None) -> None:
        super().__init__()
        self.encoder = Encoder(spec, weights)
        channels = [spec.inputs, *self.encoder.channels]
        self.decoder = None
        width = channels[-1]
        if spec.decoder == "unet":
            widths = _UNET_WIDTHS[-spec.depth :]
            self.decoder = UnetDecoder(channels, widths, spec.depth)
            width = widths[-1]
        elif spec.decoder == "deeplabv3plus":
            width = _DEEPLAB_WIDTH
            self.decoder = DeepLabV3PlusDecoder(
                channels,
                encoder_depth=5,
                out_channels=width,
                atrous_rates=(12, 24, 36),
                output_stride=16,
                aspp_separable=True,
                aspp_dropout=0.5,
            )
        self._is_atrous = spec.decoder == "deeplabv3plus"
        self.heads = nn.ModuleList()
        if spec.decoder:
            mask_head = nn.Conv2d(width, 1, 1)
            self.heads.append(mask_head)
            nn.init.constant_(mask_head.get_parameter("bias"), -3)  # Tumour voxels are rare.
        if spec.pooling:
            self.heads.append(nn.Conv2d(width, 1, 1, bias=False))

    def forward(self, volumes: Tensor) -> Tensor:
        slices = volumes.movedim(-1, 1).flatten(0, 1)
        maps = [slices, *self.encoder(slices)]
        if self._is_atrous:  # Some encoders cannot keep their last stage at 1/16 resolution.
            maps[-1] = functional.interpolate(maps[-1], maps[-2].shape[2:])
        features = self.decoder(maps) if self.decoder else maps[-1]
        outputs = torch.cat([head(features) for head in self.heads], 1)
        outputs = functional.interpolate(outputs, slices.shape[2:], mode="bilinear")
        return torch.unflatten(outputs, 0, (volumes.shape[0], -1)).movedim(1, -1)
