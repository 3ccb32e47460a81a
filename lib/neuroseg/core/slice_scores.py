"""A classifier's scores for the axial slices of a scan."""

from dataclasses import dataclass

import numpy as np

from neuroseg.core.geometry import Geometry
from neuroseg.core.label_map import LabelMap


@dataclass(frozen=True)
class SliceScore:
    """The tumour probability of one axial slice."""

    index: int  # along the scan's axial axis, in the order of its file
    position: tuple[float, float, float]  # of the class activation peak, in RAS millimetres
    probability: float


def get_axial_axis(geometry: Geometry) -> int:
    """Return the array axis that is closest to the superior direction."""
    return geometry.match_axes(np.eye(4))[0][2]


def find_labelled_slices(labels: LabelMap) -> np.ndarray:
    """Return whether each axial slice of `labels` contains a label."""
    return np.moveaxis(labels.volume.array, get_axial_axis(labels.volume.geometry), 0).any((1, 2))


def get_reference_slice_labels(scores: list[SliceScore], labels: LabelMap) -> np.ndarray:
    """Return whether `labels` has a label in the slice of each of `scores`.

    Slices are matched by position, because the two may be stored in different orders.
    """
    geometry = labels.volume.geometry
    points = np.array([[*score.position, 1] for score in scores]).reshape(-1, 4)
    indices = np.rint(np.linalg.solve(geometry.affine, points.T)[get_axial_axis(geometry)]).astype(
        int
    )
    return np.pad(find_labelled_slices(labels), 1).take(indices + 1, mode="clip")
