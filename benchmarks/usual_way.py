"""The baseline of raw.py: preprocess a DICOM study with SimpleITK's defaults, then segment it.

Usage: usual_way.py STUDY_DIRECTORY OUTPUT_DIRECTORY. The brain mask and the networks are
NeuroSeg's, so that only the preprocessing differs.
"""

import json
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import SimpleITK

from neuroseg import load_model
from neuroseg.core.geometry import RAS_TO_LPS, Geometry
from neuroseg.core.resampling import resample_mask
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume
from neuroseg.io.label_writer import encode_label_map
from neuroseg.preprocessing.foreground import find_foreground
from neuroseg.preprocessing.skull_stripping import extract_brain


def read_series(directory: Path) -> SimpleITK.Image:
    files = SimpleITK.ImageSeriesReader.GetGDCMSeriesFileNames(str(directory))
    return SimpleITK.ReadImage(files, SimpleITK.sitkFloat32)


def correct_bias_field(image: SimpleITK.Image) -> SimpleITK.Image:
    """Apply N4's defaults (4 levels of 50 iterations) on about 4 mm voxels in an Otsu mask."""
    downsampled = SimpleITK.Shrink(image, [max(1, round(4 / mm)) for mm in image.GetSpacing()])
    n4 = SimpleITK.N4BiasFieldCorrectionImageFilter()
    n4.Execute(downsampled, SimpleITK.OtsuThreshold(downsampled, 0, 1, 200))
    return image / SimpleITK.Exp(n4.GetLogBiasFieldAsImage(image))


def register_rigidly(fixed: SimpleITK.Image, moving: SimpleITK.Image) -> SimpleITK.Euler3DTransform:
    """Register `moving` to `fixed` by Mattes mutual information: 1% of voxels, 3 levels."""
    initialisation = SimpleITK.CenteredTransformInitializerFilter.MOMENTS
    transform = SimpleITK.Euler3DTransform(
        SimpleITK.CenteredTransformInitializer(
            fixed, moving, SimpleITK.Euler3DTransform(), initialisation
        )
    )
    method = SimpleITK.ImageRegistrationMethod()
    method.SetMetricAsMattesMutualInformation(50)
    method.SetMetricSamplingStrategy(method.RANDOM)
    method.SetMetricSamplingPercentage(0.01, 1)
    method.SetInterpolator(SimpleITK.sitkLinear)
    method.SetOptimizerAsRegularStepGradientDescent(2.0, 1e-3, 200, 0.7, 1e-8)
    method.SetOptimizerScalesFromPhysicalShift()
    method.SetShrinkFactorsPerLevel([4, 2, 1])
    method.SetSmoothingSigmasPerLevel([2, 1, 0])
    method.SetInitialTransform(transform)
    method.Execute(fixed, moving)
    return transform


def to_ras_matrix(transform: SimpleITK.Euler3DTransform) -> np.ndarray:
    """Return the RAS matrix that maps the moving image onto the fixed one."""
    matrix = np.eye(4)
    matrix[:3] = np.c_[
        np.reshape(transform.GetMatrix(), (3, 3)), transform.TransformPoint((0, 0, 0))
    ]
    return RAS_TO_LPS @ np.linalg.inv(matrix) @ RAS_TO_LPS


def to_volume(image: SimpleITK.Image) -> Volume:
    affine = np.eye(4)
    affine[:3] = np.c_[
        np.reshape(image.GetDirection(), (3, 3)) * image.GetSpacing(), image.GetOrigin()
    ]
    return Volume(
        SimpleITK.GetArrayFromImage(image).T, Geometry(image.GetSize(), RAS_TO_LPS @ affine)
    )


def main() -> None:
    study_directory, output_directory = map(Path, sys.argv[1:])
    model = load_model(device="cpu")
    start_time = time.perf_counter()
    images = {
        sequence: correct_bias_field(read_series(directory))
        for sequence, directory in zip(
            MRSequence, sorted(study_directory.glob("DICOM/*")), strict=True
        )
    }
    fixed = images[MRSequence.T1C]
    matrices = {}
    for sequence in images.keys() - {MRSequence.T1C}:
        transform = register_rigidly(fixed, images[sequence])
        images[sequence] = SimpleITK.Resample(images[sequence], fixed, transform)
        matrices[sequence] = to_ras_matrix(transform).tolist()
    volumes = {sequence: to_volume(image) for sequence, image in images.items()}
    brain_mask = resample_mask(
        extract_brain(find_foreground(volumes[MRSequence.T1])), volumes[MRSequence.T1C].geometry
    )
    stripped_volumes = {
        sequence: replace(volume, array=volume.array * brain_mask)
        for sequence, volume in volumes.items()
    }
    seconds = time.perf_counter() - start_time
    output_directory.mkdir()
    labels = model.predict(Study("", stripped_volumes)).labels
    (output_directory / "segmentation.nii.gz").write_bytes(encode_label_map(labels))
    record = {"transforms": matrices, "seconds": seconds}
    (output_directory / "result.json").write_text(json.dumps(record))


if __name__ == "__main__":
    main()
