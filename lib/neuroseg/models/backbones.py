"""The 2D encoders, and their ImageNet weights."""

import os
from functools import partial
from pathlib import Path
from typing import Any

import timm
from torch import Tensor, nn

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.remedies import ChangeSetting
from neuroseg.models.manifest import Backbone, SliceNetworkSpec

# The name of each backbone in timm, and on huggingface.co under timm/.
_TIMM_NAMES: dict[Backbone, str] = {
    "resnet18": "resnet18.a1_in1k",
    "resnet50": "resnet50.a1_in1k",
    "resnet101": "resnet101.a1h_in1k",
    "mobilenetv2": "mobilenetv2_100.ra_in1k",
    "xception": "xception41.tf_in1k",
    "inceptionresnetv2": "inception_resnet_v2.tf_in1k",
    "vgg16": "vgg16.tv_in1k",
    "vgg19": "vgg19.tv_in1k",
    "darknet53": "darknet53.c2ns_in1k",
}
_WEIGHTS_FILE = "model.safetensors"
_STAGE_COUNT = 5
_RANDOM_WEIGHTS_REMEDY = ChangeSetting("weights=none", "start from random weights")


class Encoder(nn.Module):
    """Maps RGB values in [0, 1] to feature maps, each at half the previous resolution."""

    def __init__(self, spec: SliceNetworkSpec, weights: Path | None) -> None:
        super().__init__()
        self.channels: list[int]
        if spec.backbone == "darknet19":
            self.body: nn.Module = _Darknet19(spec.depth)
            self.channels = list(_Darknet19.widths[: spec.depth])
            mean, std = [0] * 3, [1] * 3
        else:
            body = self.body = _create_timm_encoder(spec, weights)
            self.channels = body.feature_info.channels()  # type: ignore[union-attr,operator]
            mean, std = map(body.pretrained_cfg.get, ("mean", "std"))  # type: ignore[union-attr,arg-type]
        self.mean = nn.Buffer(Tensor(mean).view(3, 1, 1))
        self.std = nn.Buffer(Tensor(std).view(3, 1, 1))

    def forward(self, images: Tensor) -> list[Tensor]:
        return self.body((images - self.mean) / self.std)


def find_weights(backbone: Backbone, source: str) -> Path | None:
    """Return the path of the pretrained weights of `backbone`, or None for random weights.

    `source` is "imagenet", "none", or a directory with a copy of the file from huggingface.co.
    """
    if source == "none":
        return None
    if backbone not in _TIMM_NAMES:
        raise NeuroSegError(
            f"timm publishes no ImageNet weights for {backbone}.", _RANDOM_WEIGHTS_REMEDY
        )
    name = _TIMM_NAMES[backbone]
    if source != "imagenet":
        for path in Path(source, name, _WEIGHTS_FILE), Path(source, _WEIGHTS_FILE):
            if path.is_file():
                return path
        raise NeuroSegError(f'"{source}" has no {_WEIGHTS_FILE}. Put that of timm/{name} there.')
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(f"timm/{name}", _WEIGHTS_FILE, user_agent="neuroseg"))
    except Exception as error:  # The hub and its HTTP client raise unrelated exception types.
        raise NeuroSegError(
            f"The ImageNet weights timm/{name} could not be had from huggingface.co "
            f"({type(error).__name__}). The setting weights also takes a directory.",
            _RANDOM_WEIGHTS_REMEDY,
        ) from error


def _create_timm_encoder(spec: SliceNetworkSpec, weights: Path | None) -> nn.Module:
    is_inception = spec.backbone == "inceptionresnetv2"
    # Inception does not support dilation.
    is_dilated = spec.decoder == "deeplabv3plus" and not is_inception
    create_model = partial(
        timm.create_model,
        _TIMM_NAMES[spec.backbone],
        pretrained=weights is not None,
        pretrained_cfg_overlay={"file": str(weights) if weights else None},
    )
    if weights:
        try:
            create_model()  # Load the full model, since an encoder alone ignores missing tensors.
        except Exception as error:
            raise NeuroSegError(
                f'"{weights}" does not hold the weights of timm/{_TIMM_NAMES[spec.backbone]}.'
            ) from error
    stride_options: dict[str, Any] = {"output_stride": 16} if is_dilated else {}
    stages = tuple(range(-_STAGE_COUNT, spec.depth - _STAGE_COUNT))
    body = create_model(features_only=True, out_indices=stages, **stride_options)
    if is_inception:  # Without padding, its feature maps would not align with the decoder's.
        for layer in body.modules():
            if isinstance(layer, nn.Conv2d | nn.MaxPool2d) and layer.kernel_size in (3, (3, 3)):
                layer.padding = (1, 1)
    return body


class _Darknet19(nn.Module):
    """The 18 convolutions of Darknet-19 before its classifier, which timm does not provide."""

    widths = (64, 128, 256, 512, 1024)

    def __init__(self, depth: int) -> None:
        super().__init__()
        self.stem = _create_conv_block(3, 32, 3)
        self.stages = nn.ModuleList()
        for width, pair_count in zip(self.widths[:depth], (0, 1, 1, 2, 2), strict=False):
            stage = nn.Sequential(nn.MaxPool2d(2), _create_conv_block(width // 2, width, 3))
            for _ in range(pair_count):
                stage.extend(
                    [
                        _create_conv_block(width, width // 2, 1),
                        _create_conv_block(width // 2, width, 3),
                    ]
                )
            self.stages.append(stage)

    def forward(self, images: Tensor) -> list[Tensor]:
        maps = [self.stem(images)]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        return maps[1:]


def _create_conv_block(input_channels: int, output_channels: int, kernel_size: int) -> nn.Module:
    convolution = nn.Conv2d(
        input_channels, output_channels, kernel_size, padding=kernel_size // 2, bias=False
    )
    return nn.Sequential(
        convolution, nn.BatchNorm2d(output_channels), nn.LeakyReLU(0.1, inplace=True)
    )
