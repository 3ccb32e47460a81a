"""Conversion from sRGB to CIELAB."""

from typing import Any

# Each row is divided by the D65 white point.
_SRGB_TO_XYZ = (
    (0.433953, 0.376219, 0.189828),
    (0.212671, 0.715160, 0.072169),
    (0.017758, 0.109477, 0.872766),
)


def to_cielab(xp: Any, red: Any, green: Any, blue: Any) -> list[Any]:
    """Return L*, a* and b* divided by 100, for sRGB in [0, 1]. `xp` is numpy or torch."""
    red, green, blue = (
        xp.where(value > 0.04045, ((value + 0.055) / 1.055) ** 2.4, value / 12.92)
        for value in (red, green, blue)
    )
    xyz = (row[0] * red + row[1] * green + row[2] * blue for row in _SRGB_TO_XYZ)
    x, y, z = (xp.where(t > 0.008856, t ** (1 / 3), 7.787 * t + 16 / 116) for t in xyz)
    return [1.16 * y - 0.16, 5 * (x - y), 2 * (y - z)]
