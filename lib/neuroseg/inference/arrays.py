"""The array backend that holds intermediate results, so that a GPU need not wait for the CPU."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from neuroseg.core.bounding_box import Shape
from neuroseg.core.concurrency import thread_map
from neuroseg.core.resampling import apply_weights_along_axis
from neuroseg.preprocessing.representations.colour_spaces import Array


class ArrayBackend:
    """Array operations in NumPy. `xp` is the namespace of functions common to NumPy and PyTorch."""

    xp: Any = np

    def to_device(self, array: np.ndarray) -> Array:
        return array

    def to_host(self, array: Array) -> np.ndarray:
        return array

    def allocate_array(self, shape: Shape) -> Array:
        """Return an uninitialised float32 array of `shape`."""
        return np.empty(shape, np.float32)

    def resample_volumes(self, volumes: Iterable[Array], weights: list[np.ndarray]) -> list[Array]:
        """Resample `volumes` separably.

        `weights` has a float32 matrix for each axis, with a row for each output position.
        """

        def resample_volume(volume: np.ndarray) -> np.ndarray:
            for axis, matrix in enumerate(weights):
                volume = apply_weights_along_axis(volume, matrix, axis)
            return volume

        return thread_map(resample_volume, volumes)


NUMPY_BACKEND = ArrayBackend()
