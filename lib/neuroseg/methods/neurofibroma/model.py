"""The anatomy-informed ensemble for neurofibromas in whole-body MRI."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

import numpy as np
from pydantic import Field

from neuroseg.core.bounding_box import BoundingBox, create_full_box
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.label_schemes import ANATOMY
from neuroseg.core.prediction import PROBABILITY_THRESHOLD, Prediction
from neuroseg.core.remedies import ProvideAnatomy
from neuroseg.core.resampling import resample, resample_labels
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume
from neuroseg.inference.engine import Engine, sigmoid
from neuroseg.inference.windows import SlidingWindowConfig, infer_slabs
from neuroseg.methods.model import Model, ProgressCallback
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.manifest import NetworkSpec, Record
from neuroseg.models.published import ANATOMY_MODEL
from neuroseg.preprocessing.body import TissueMask, resample_to_network_geometry
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.preprocessing.representations.anatomy import load_anatomy_mask

STAGE_NAME = "unet"
# The second input channel is the anatomy label divided by this count.
ANATOMY_LABEL_COUNT = len(ANATOMY.labels)
_ANATOMY_TIME_FRACTION = 0.6  # The anatomy model's part of the time of a prediction.
# Above this ratio of the scan's in-plane spacing to the network's, the scan has another plane.
_MAX_SPACING_RATIO = 2
PUBLISHED_FEATURES = [32, 64, 128, 256, 320, 320, 320]
PUBLISHED_SETTINGS = {
    "axes": "ASR",
    "spacing": [7.8, 0.625, 0.625],
    "windows": {"patch": [10, 640, 256], "overlap": 0.25, "style": "monai"},
    "anatomy": True,
}
Millimetres = Annotated[float, Field(ge=0.1, le=50)]


class NeurofibromaSettings(Record):
    """The inference settings of the neurofibroma ensemble."""

    axes: Literal["ASR", "SAR", "RAS"]  # The first axis is perpendicular to the slices.
    spacing: tuple[Millimetres, Millimetres, Millimetres]
    keep_slices: bool = True
    windows: SlidingWindowConfig
    anatomy: bool = True
    skip_air: bool = True

    def resample_scan(self, scan: Volume) -> Volume:
        """Return `scan` with the network's orientation and spacing."""
        return resample_to_network_geometry(scan, self.axes, self.spacing, self.keep_slices)


def create_network_spec(
    settings: NeurofibromaSettings,
    features: list[int],
    norm: Literal["batch", "instance"],
    head: Literal["sigmoid", "softmax"],
) -> NetworkSpec:
    """Return an anisotropic U-Net for the spacing and the patch size in `settings`.

    A coarse axis is neither convolved nor downsampled until the other axes are about as coarse.
    """
    spacing = np.array(settings.spacing)
    shape = np.array(settings.windows.patch)
    kernels, strides = [], []
    kernel = np.ones(3, int)
    stride = np.ones(3, int)
    for _ in features:
        is_fine = spacing < 2 * spacing.min()
        kernel = np.where(is_fine, 3, kernel)
        kernels.append(tuple(kernel.tolist()))
        strides.append(tuple(stride.tolist()))
        # On an axis of two voxels, PyTorch's bfloat16 convolutions give wrong gradients on a CPU.
        can_downsample = (shape % 2 == 0) & (shape >= 6)
        is_preferred = is_fine & can_downsample
        stride = np.where(is_preferred if is_preferred.any() else can_downsample, 2, 1)
        spacing = spacing * stride
        shape = shape // stride
    return NetworkSpec(
        inputs=2 if settings.anatomy else 1,
        outputs=1,
        features=features,
        norm=norm,
        head=head,
        kernels=kernels,
        strides=strides,
    )


@dataclass(frozen=True)
class _TileSource:
    """The arrays from which the z-scored image channel and the anatomy channel are computed."""

    image: np.ndarray
    mean: float
    std: float
    anatomy: np.ndarray | None

    def write_input(self, box: BoundingBox, destination: np.ndarray) -> None:
        image = self.image[box]
        np.multiply((image - self.mean) / (self.std or 1), image != 0, out=destination[0])
        if self.anatomy is not None:
            np.divide(self.anatomy[box], ANATOMY_LABEL_COUNT, out=destination[1])


@dataclass(frozen=True)
class _Inputs:
    scan: Volume  # This has the network's geometry.
    anatomy_channel: np.ndarray | None  # This has the geometry of `scan`.
    anatomy: Volume | None  # This has the geometry of the study's reference.
    progress_offset: float  # The fraction of the progress that the anatomy model has reported.


@dataclass(frozen=True)
class _Outputs:
    probability: Volume  # This has the network's geometry.
    anatomy: Volume | None


class NeurofibromaModel(Model[_Inputs, _Outputs]):
    """An ensemble of anisotropic U-Nets on one sequence and, optionally, an anatomy mask."""

    size_limits: ClassVar = {"reject_up_to_ml": 0.176, "accept_from_ml": 8800}

    def __init__(self, directory: ModelDirectory, engines: Mapping[str, Engine]) -> None:
        super().__init__(directory, engines)
        self.settings = NeurofibromaSettings.model_validate(self.manifest.settings)
        self.requires_anatomy = self.settings.anatomy
        (self._sequence,) = self.manifest.sequences
        self.get_stage_engines(STAGE_NAME)  # This raises KeyError if the stage is missing.

    def _preprocess(
        self, study: Study, context: ValidationContext, progress: ProgressCallback
    ) -> _Inputs:
        scan = self.settings.resample_scan(study.volumes[self._sequence])
        self._check_acquisition_plane(study.volumes[self._sequence], scan, context)
        offset = _ANATOMY_TIME_FRACTION if self.requires_anatomy and not study.anatomy else 0
        anatomy = anatomy_channel = None
        if self.requires_anatomy or study.anatomy:
            anatomy = load_or_predict_anatomy(
                study, self.anatomy_model, lambda fraction: progress(offset * fraction)
            )
        if anatomy and self.requires_anatomy:
            anatomy_channel = resample_labels(anatomy, scan.geometry)
        return _Inputs(scan, anatomy_channel, anatomy, progress_offset=offset)

    def _infer(self, inputs: _Inputs, progress: ProgressCallback) -> _Outputs:
        offset = inputs.progress_offset
        probability = self.compute_probabilities(
            inputs.scan,
            inputs.anatomy_channel,
            lambda fraction: progress(offset + (1 - offset) * fraction),
        )
        return _Outputs(Volume(probability, inputs.scan.geometry), inputs.anatomy)

    def _postprocess(
        self, study: Study, outputs: _Outputs, context: ValidationContext
    ) -> Prediction:
        reference = study.reference.geometry
        probability = resample(outputs.probability, reference)
        if probability.max() <= PROBABILITY_THRESHOLD:
            context.warnings.append("No tumour was found. That does not rule one out.")
        elif not self.has_classifier:
            context.warnings.append("No classifier is trained, so no candidate was filtered.")
        return Prediction(
            self.scheme,
            reference,
            create_full_box(reference.shape),
            {self.scheme.regions[0]: probability},
            [self._sequence],
            anatomy=outputs.anatomy,
        )

    def compute_probabilities(
        self, scan: Volume, anatomy: np.ndarray | None, progress: ProgressCallback
    ) -> np.ndarray:
        """Return the networks' mean probability for a `scan` that has their geometry."""
        settings = self.settings
        shape = scan.geometry.shape
        engines = self.get_stage_engines(STAGE_NAME)
        mean, std = scan.compute_nonzero_statistics()
        source = _TileSource(scan.array, mean, std, anatomy)
        should_process = (
            TissueMask.from_image(scan.array).has_tissue_in if settings.skip_air else lambda _: True
        )
        probability = np.zeros(shape, np.float32)
        for engine_index, engine in enumerate(engines):

            def report_progress(fraction: float, engine_index: int = engine_index) -> None:
                progress((engine_index + fraction) / len(engines))

            slabs = infer_slabs(
                [engine],
                settings.windows,
                shape,
                source.write_input,
                on_window=report_progress,
                should_process=should_process,
            )
            for box, logits in slabs:
                probability[box] += sigmoid(logits[0])
        probability /= len(engines)
        return probability

    def _check_acquisition_plane(
        self, scan: Volume, resampled_scan: Volume, context: ValidationContext
    ) -> None:
        """Warn if `scan` was acquired in another plane than the training scans."""
        spacing = scan.reorient_to(resampled_scan.geometry.affine).geometry.spacing
        max_spacing = _MAX_SPACING_RATIO * np.maximum(self.settings.spacing[1:], spacing[0])
        if (spacing[1:] > max_spacing).any():
            plane = {"A": "coronal", "S": "axial", "R": "sagittal"}[self.settings.axes[0]]
            context.warnings.append(
                f"The model was trained on {plane} slices, and {scan.source} was acquired in "
                "another plane. Expect more errors."
            )


def load_or_predict_anatomy(
    study: Study, model: Model | None, progress: ProgressCallback = lambda _: None
) -> Volume:
    """Return the anatomy mask of `study`, or else that of `model`, on the reference's geometry."""
    if study.anatomy:
        return load_anatomy_mask(study.reference.geometry, study.anatomy)
    if model is None:
        raise NeuroSegError("it needs an anatomy mask.", ProvideAnatomy(ANATOMY_MODEL))
    return model.predict(study, progress=progress).segmentation
