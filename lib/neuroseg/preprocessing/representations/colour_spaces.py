"""Colour spaces of three sequences in [0, 1].

`xp` is numpy or torch, so that inference and training share one definition.
"""

from collections.abc import Callable
from typing import Any

from neuroseg.core.cielab import to_cielab

Array = Any
_EPSILON = 1e-6


def to_rgb(xp: Any, r: Array, g: Array, b: Array) -> list[Array]:
    return [r, g, b]


def to_cmy(xp: Any, r: Array, g: Array, b: Array) -> list[Array]:
    """Return the C, M and Y channels of CMYK. K, which holds the brightness, is omitted."""
    maximum = xp.maximum(xp.maximum(r, g), b)
    scale = 1 / maximum.clip(_EPSILON)
    return [(maximum - channel) * scale for channel in (r, g, b)]


def to_hsv(xp: Any, r: Array, g: Array, b: Array) -> list[Array]:
    maximum = xp.maximum(xp.maximum(r, g), b)
    chroma = maximum - xp.minimum(xp.minimum(r, g), b)
    scale = 1 / chroma.clip(_EPSILON)
    sector = xp.where(
        maximum == r,
        (g - b) * scale,
        xp.where(maximum == g, (b - r) * scale + 2, (r - g) * scale + 4),
    )
    return [sector / 6 % 1, chroma / maximum.clip(_EPSILON), maximum]


def compute_edge_density(xp: Any, grey: Array) -> Array:
    """Return the Sobel gradient magnitude in the axial plane. The last three axes are spatial."""
    padding = xp.zeros_like(grey[..., :1, :, :])
    grey = xp.concatenate([padding, grey, padding], axis=-3)
    padding = xp.zeros_like(grey[..., :1, :])
    grey = xp.concatenate([padding, grey, padding], axis=-2)
    difference_x = grey[..., 2:, :, :] - grey[..., :-2, :, :]
    difference_y = grey[..., 2:, :] - grey[..., :-2, :]
    dx = difference_x[..., :-2, :] + 2 * difference_x[..., 1:-1, :] + difference_x[..., 2:, :]
    dy = (
        difference_y[..., :-2, :, :]
        + 2 * difference_y[..., 1:-1, :, :]
        + difference_y[..., 2:, :, :]
    )
    return xp.sqrt(dx * dx + dy * dy) / 8


COLOUR_SPACES: dict[str, Callable[..., list[Array]]] = {
    "cmy": to_cmy,
    "rgb": to_rgb,
    "hsv": to_hsv,
    "lab": to_cielab,
}
