"""PyRadiomics features of candidates, each computed on a small crop."""

import logging
import warnings
from collections.abc import Collection, Iterator
from functools import cache
from itertools import product
from typing import Any

import numpy as np
import pywt
import radiomics
import SimpleITK
from joblib import Parallel, delayed

from neuroseg.core.bounding_box import create_box, expand_box
from neuroseg.core.resampling import resample
from neuroseg.core.volume import Volume
from neuroseg.lesions.components import Candidates

IN_PLANE_MM = 1.5
# Intensities are z-scores times 100, so the default bin width of 25 is 0.25 standard deviations.
_INTENSITY_SCALE = 100
_MAX_Z_SCORE = 20
_MARGIN_VOXELS = 3  # The radius of the wavelet's support.
_FEATURE_CLASSES = ("shape", "firstorder", "glcm", "gldm", "glrlm", "glszm", "ngtdm")
_IMAGE_TYPES = ("original", *(f"wavelet-{''.join(bands)}" for bands in product("LH", repeat=3)))
_PARALLEL_VALUE_THRESHOLD = 20_000  # Processes are faster only for more feature values than this.

# PyRadiomics logs every single-voxel or flat region, and those are common here.
radiomics.setVerbosity(logging.CRITICAL)
radiomics.logger.setLevel(logging.CRITICAL)


@cache
def _get_feature_class(class_name: str) -> Any:
    """Return a subclass of PyRadiomics' `class_name` that caches its list of feature names."""
    base_class = radiomics.getFeatureClasses()[class_name]
    names = base_class.getFeatureNames()
    overrides = {
        "getFeatureNames": staticmethod(lambda: names),
        "__module__": base_class.__module__,
    }
    return type(base_class.__name__, (base_class,), overrides)


@cache
def list_feature_names() -> list[str]:
    """Return PyRadiomics' default features of the image and its wavelet bands, cheapest first."""
    return [
        f"{image}_{class_name}_{name}"
        for image in _IMAGE_TYPES
        for class_name in _FEATURE_CLASSES
        if class_name != "shape" or image == "original"
        for name, deprecated in _get_feature_class(class_name).getFeatureNames().items()
        if not deprecated
    ]


def compute_candidate_features(
    scan: Volume,
    candidates: Candidates,
    feature_names_by_id: dict[int, list[str]],
    intensity_statistics: tuple[float, float] | None = None,
) -> dict[int, np.ndarray]:
    """Return the values of `feature_names_by_id` by candidate id. An undefined value is NaN."""
    mean, std = intensity_statistics or scan.compute_nonzero_statistics()
    jobs = (
        delayed(compute_features)(
            *preprocess_crop(scan, candidates.create_mask(candidate_id), mean, std), names
        )
        for candidate_id, names in feature_names_by_id.items()
    )
    use_processes = sum(map(len, feature_names_by_id.values())) > _PARALLEL_VALUE_THRESHOLD
    return dict(zip(feature_names_by_id, Parallel(-1 if use_processes else 1)(jobs), strict=True))


def preprocess_crop(
    scan: Volume, mask: Volume, mean: float, std: float
) -> tuple[Volume, np.ndarray]:
    """Return the scaled `scan` around `mask`, and the mask, canonical and at `IN_PLANE_MM`."""
    mask = mask.to_canonical()
    spacing = mask.geometry.spacing
    slice_axis = 2 - int(np.argmax(spacing.round(2)[::-1]))
    geometry = mask.geometry.with_spacing(
        np.where(np.arange(3) == slice_axis, spacing, IN_PLANE_MM)
    )
    geometry = geometry.crop(
        create_box([-_MARGIN_VOXELS] * 3, np.add(geometry.shape, _MARGIN_VOXELS))
    )
    cropped_scan = scan.crop(
        expand_box(geometry.compute_covering_box(scan.geometry), 1, scan.geometry.shape)
    )
    values = (
        resample(cropped_scan, geometry) if cropped_scan.array.size else np.zeros(geometry.shape)
    )
    scaled = ((values - mean) / (std or 1)).clip(-_MAX_Z_SCORE, _MAX_Z_SCORE) * _INTENSITY_SCALE
    # Zero padding, so that a coarse voxel on the boundary is averaged with background.
    border = 2 * _MARGIN_VOXELS
    padded_geometry = mask.geometry.crop(
        create_box([-border] * 3, np.add(mask.geometry.shape, border))
    )
    coverage = resample(Volume(np.pad(mask.array, border), padded_geometry), geometry)
    # The factor keeps rounding errors from deciding a voxel whose coverage is exactly half.
    return Volume(scaled, geometry), coverage > min(0.5, coverage.max() / 2) * 1.0002


def compute_features(
    image: Volume, mask: np.ndarray, feature_names: Collection[str], **settings: Any
) -> np.ndarray:
    """Return the features of `image` in `mask`. `feature_names` and `settings` are PyRadiomics'."""
    features_by_band: dict[str, dict[str, list[str]]] = {}
    for name in feature_names:
        band, class_name, feature = name.split("_")
        features_by_band.setdefault(band, {}).setdefault(class_name, []).append(feature)
    indices = np.nonzero(mask)
    if not len(indices[0]):  # The candidate vanished when it was resampled.
        return np.full(len(feature_names), np.nan)
    box = create_box(map(min, indices), np.add(list(map(max, indices)), 1))

    def to_itk_image(array: np.ndarray) -> Any:
        result = SimpleITK.GetImageFromArray(array[box].T)
        result.SetSpacing(image.geometry.spacing.tolist())
        return result

    values: dict[str, Any] = {}
    itk_mask = to_itk_image(mask.astype(np.uint8))
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        for band, array in _iterate_bands(image.array, features_by_band):
            itk_image = to_itk_image(array)
            for class_name, features in features_by_band[band].items():
                class_values = _compute_class_features(
                    class_name, itk_image, itk_mask, features, settings
                )
                values |= {
                    f"{band}_{class_name}_{name}": value for name, value in class_values.items()
                }
    return np.array([np.real(values.get(name, np.nan)) for name in feature_names], float)


def _iterate_bands(
    array: np.ndarray, band_names: Collection[str]
) -> Iterator[tuple[str, np.ndarray]]:
    if "original" in band_names:
        yield "original", array
    if bands := set(band_names) - {"original"}:
        padded = np.pad(array.astype(float), [(0, length % 2) for length in array.shape], "wrap")
        (transform,) = pywt.swtn(padded, "coif1", level=1)
        for band in bands:
            yield band, transform[band[-3:].replace("L", "a").replace("H", "d")]


def _compute_class_features(
    class_name: str, image: Any, mask: Any, features: list[str], settings: dict[str, Any]
) -> dict[str, Any]:
    calculator = _get_feature_class(class_name)(image, mask, **settings)
    for feature in features:
        calculator.enableFeatureByName(feature)
    try:
        return calculator.execute()
    except ValueError, IndexError, RuntimeError:  # No voxel has a neighbour to pair with.
        return {}
