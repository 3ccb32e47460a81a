"""Stitching of the stations of a whole-body scan into one volume."""

from dataclasses import replace

import numpy as np

from neuroseg.core.bounding_box import compute_enclosing_box, expand_box
from neuroseg.core.geometry import Geometry
from neuroseg.core.resampling import resample
from neuroseg.core.volume import Volume

_MIN_SHARED_VOXELS = 1000
_MAX_GAIN = 4


def compute_stitched_geometry(stations: list[Geometry]) -> Geometry:
    """Return the geometry of the first station, extended to cover all `stations`."""
    first = stations[0]
    stitched = first.crop(
        compute_enclosing_box([station.compute_covering_box(first) for station in stations])
    )
    return replace(stitched, frame_of_reference=first.frame_of_reference)


def stitch_stations(stations: list[Volume]) -> Volume:
    """Scale each station to the intensity of the preceding ones, and blend the overlaps."""
    geometry = compute_stitched_geometry([station.geometry for station in stations])
    weighted_sum, weight_sum = (np.zeros(geometry.shape, np.float32, order="F") for _ in range(2))
    for station in stations:
        box = expand_box(station.geometry.compute_covering_box(geometry), 0, geometry.shape)
        values = resample(station, geometry.crop(box))
        weight = resample(_create_blending_weights(station.geometry), geometry.crop(box))
        overlap = (weight > 0) & (weight_sum[box] > 0)
        values *= _estimate_gain(
            weighted_sum[box][overlap] / weight_sum[box][overlap], values[overlap]
        )
        weighted_sum[box] += values * weight
        weight_sum[box] += weight
    return Volume(
        np.divide(weighted_sum, weight_sum, out=weighted_sum, where=weight_sum > 0), geometry
    )


def _create_blending_weights(geometry: Geometry) -> Volume:
    """Return weights that are lowest at a station's superior and inferior ends, like its signal."""
    axis = geometry.match_axes(np.eye(4))[0][2]
    indices = np.arange(geometry.shape[axis], dtype=np.float32)
    ramp = np.expand_dims(
        np.minimum(indices, indices[::-1]) + 1, tuple(other for other in range(3) if other != axis)
    )
    return Volume(np.broadcast_to(ramp, geometry.shape), geometry)


def _estimate_gain(reference: np.ndarray, values: np.ndarray) -> float:
    """Return the factor that scales the intensities `values` to those of `reference`."""
    if len(values) < _MIN_SHARED_VOXELS:
        return 1
    is_tissue = (values > max(values.mean(), 0)) & (reference > max(reference.mean(), 0))
    ratio = np.median(reference[is_tissue] / values[is_tissue]) if is_tissue.any() else 1
    return float(np.clip(ratio, 1 / _MAX_GAIN, _MAX_GAIN))
