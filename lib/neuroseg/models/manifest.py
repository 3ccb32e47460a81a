"""model.json: the schema of the manifest that describes a model directory."""

import math
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    StringConstraints,
    Tag,
    model_validator,
)

from neuroseg.core.label_schemes import LabelScheme, create_custom_scheme, get_scheme
from neuroseg.core.sequences import MRSequence

FORMAT_VERSION = 1
SLICES = "slices"  # the key of a slice classifier's scores
# Identifiers are used as file and directory names.
IDENTIFIER = r"^[A-Za-z0-9][A-Za-z0-9._-]*$"
Identifier = Annotated[str, StringConstraints(pattern=IDENTIFIER)]
SmallPositiveInt = Annotated[int, Field(gt=0, le=16)]
SizePerAxis = tuple[SmallPositiveInt, SmallPositiveInt, SmallPositiveInt]


class Record(BaseModel):
    """An immutable model whose fields are serialised under their aliases, the released keys.

    Declare an alias as `Annotated[T, Field(alias="key")]`, so that mypy expects the field's name
    in the constructor.
    """

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        validate_by_name=True,
        validate_by_alias=True,
        serialize_by_alias=True,
    )


class NetworkSpec(Record):
    """A U-Net whose weights are in `<name>.safetensors`."""

    architecture: Literal["plain-unet", "residual-unet"] = "plain-unet"
    inputs: int = Field(gt=0, le=64)
    outputs: int = Field(gt=0, le=256)
    features: list[Annotated[int, Field(gt=0, le=1024)]] = Field(min_length=2, max_length=10)
    norm: Literal["batch", "instance"] = "batch"
    # "sigmoid" and "softmax" output one logit per region, and "classes" one per class.
    head: Literal["sigmoid", "softmax", "classes"] = "sigmoid"
    # One entry per stage. The defaults are 3x3x3 kernels, a stride of 2 and two convolutions.
    kernels: list[SizePerAxis] | None = None
    strides: list[SizePerAxis] | None = None
    depths: list[SmallPositiveInt] | None = None
    decoder_depths: list[SmallPositiveInt] | None = None
    bias: bool | None = None  # None means a bias unless `norm` is "batch".
    max_pooling: bool = False  # Replaces the strided convolutions of a plain U-Net.
    dropout: float = Field(default=0, ge=0, lt=1)

    @model_validator(mode="after")
    def _validate_stage_counts(self) -> Self:
        lengths = [
            len(values)
            for values in (self.kernels, self.strides, self.depths)
            if values is not None
        ]
        if self.decoder_depths is not None:  # The bottleneck stage has no decoder.
            lengths.append(len(self.decoder_depths) + 1)
        if any(length != len(self.features) for length in lengths):
            raise ValueError("kernels, strides and depths need an entry for each stage")
        return self

    @property
    def stage_strides(self) -> list[SizePerAxis]:
        return self.strides or [(1, 1, 1)] + [(2, 2, 2)] * (len(self.features) - 1)

    @property
    def size_multiples(self) -> tuple[int, ...]:
        """The number by which the input size must be divisible, for each axis."""
        return tuple(map(math.prod, zip(*self.stage_strides, strict=True)))


Backbone = Literal[
    "resnet18",
    "resnet50",
    "resnet101",
    "mobilenetv2",
    "xception",
    "inceptionresnetv2",
    "vgg16",
    "vgg19",
    "darknet19",
    "darknet53",
]


class SliceNetworkSpec(Record):
    """A 2D network on RGB slices, which segments them, classifies them, or does both."""

    backbone: Backbone
    depth: Literal[3, 4, 5] = 5  # The number of encoder stages; each halves the resolution.
    decoder: Literal["unet", "deeplabv3plus"] | None = None
    pooling: Literal["mean", "logsumexp"] | None = None  # Pools the class activation map.

    inputs: ClassVar = 3
    norm: ClassVar = "batch"

    @model_validator(mode="after")
    def _validate_components(self) -> Self:
        if not self.outputs:
            raise ValueError("it needs a decoder or pooling")
        if self.decoder == "deeplabv3plus" and (
            self.depth < 5 or self.backbone.startswith(("vgg", "darknet"))
        ):
            raise ValueError("deeplabv3plus needs depth 5, and takes no VGG or Darknet")
        return self

    @property
    def outputs(self) -> int:
        return bool(self.decoder) + bool(self.pooling)

    @property
    def size_multiples(self) -> tuple[int, ...]:
        return 16, 16, 1


class ZoomNetworkSpec(Record):
    """A 2D network on magnified crops of a tumour, which outputs one logit per region."""

    zoom_backbone: Literal["resnet18"] = "resnet18"
    outputs: int = Field(gt=0, le=256)

    inputs: ClassVar = 10
    norm: ClassVar = "batch"
    size_multiples: ClassVar = (16, 16, 1)


def _get_spec_type(spec: object) -> str:
    fields = spec if isinstance(spec, dict) else getattr(type(spec), "model_fields", ())
    if "zoom_backbone" in fields:
        return "zoom"
    return "slices" if "backbone" in fields else "volume"


AnyNetworkSpec = Annotated[
    Annotated[NetworkSpec, Tag("volume")]
    | Annotated[SliceNetworkSpec, Tag("slices")]
    | Annotated[ZoomNetworkSpec, Tag("zoom")],
    Discriminator(_get_spec_type),
]


class Provenance(Record):
    """The record of the training run that produced a model. It identifies no case or patient."""

    data_fingerprint: str
    cases: int
    patients: int
    scored_cases: int
    held_out: bool  # Whether the scored cases were excluded from training.
    started_from: str | None
    config: Annotated[dict[str, Any], Field(alias="recipe")]
    steps: int
    minutes: float
    device: str
    int8_agreement: dict[str, float] = {}  # The Dice between int8 and fp32 masks, by region.
    # The fingerprints of the training scans of each fold.
    scan_fingerprints: Annotated[list[list[str]], Field(alias="seen")] = []


class Source(Record):
    """The origin of an imported model."""

    url: str | None
    sha256: str  # The digest of the archive, or of a directory's concatenated weight files.


class Manifest(Record):
    """The content of model.json."""

    format_version: Literal[1] = 1
    name: Identifier
    version: Identifier
    description: str
    method: str
    scheme: str
    labels: dict[str, Annotated[int, Field(gt=0, le=255)]] = {}  # Defines a custom scheme.
    sequences: list[MRSequence]  # Empty if the model identifies its channels by their order.
    # The number of `sequences` that the model was trained to tolerate as missing.
    max_missing_sequences: Annotated[int, Field(alias="may_lack", ge=0)] = 0
    trained_on: Literal["scans", "phantoms"]
    networks: dict[Identifier, AnyNetworkSpec]
    settings: dict[str, Any] = {}
    # The mean Dice by region, for each input condition, such as "all" or "without-t2".
    scores: dict[str, dict[str, float]] = {}
    training: Provenance | None = None
    source: Source | None = None
    # The SHA-256 of every file that may be loaded.
    files: dict[Identifier, str] = {}

    @property
    def label_scheme(self) -> LabelScheme:
        return create_custom_scheme(self.labels) if self.labels else get_scheme(self.scheme)

    @property
    def has_segmentation_output(self) -> bool:
        """False for a model that only classifies slices."""
        return all(getattr(spec, "decoder", True) for spec in self.networks.values())

    @property
    def has_candidates(self) -> bool:
        return self.has_segmentation_output and self.label_scheme.is_nested

    @property
    def classifies_slices(self) -> bool:
        return any(getattr(spec, "pooling", None) for spec in self.networks.values())

    @property
    def stages(self) -> dict[str, list[str]]:
        """The network names by stage. Ensemble members are `refine-1`, `refine-2` and so on."""
        stages: dict[str, list[str]] = {}
        for name in self.networks:
            stages.setdefault(name.split("-")[0], []).append(name)
        return stages
