"""Synthetic whole-body phantoms: coronal, fat-suppressed T2, with tumours and bright decoys."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from neuroseg.core.bounding_box import BoundingBox, create_box, expand_box
from neuroseg.core.geometry import Geometry, create_orientation_affine
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import ANATOMY, WHOLE_TUMOUR
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.core.volume import SYNTHETIC_TAG, Volume
from neuroseg.datasets.brain_phantoms import Phantom, generate_smooth_noise

REALISTIC_SPACING_MM = (7.8, 0.625, 0.625)
TEST_SPACING_MM = (12.0, 4.0, 4.0)
_EXTENT_MM = np.array([241.8, 1750, 480])  # The axes are anterior, superior and right.
_NOISE_STD = 14
_TISSUE_INTENSITY = 170
_TUMOUR_INTENSITY = 760
# An ellipsoid is a centre and radii in mm, with the origin between the feet. It is mirrored unless
# its organ is unpaired.
_BODY_ELLIPSOIDS = [
    ((0, 1630, 0), (92, 112, 76)),
    ((-10, 1490, 0), (55, 80, 55)),
    ((0, 1270, 0), (108, 215, 165)),
    ((0, 1010, 0), (104, 235, 160)),
    ((-10, 1400, 110), (55, 55, 105)),
    ((-10, 1130, 195), (42, 320, 36)),
    ((0, 670, 85), (80, 290, 76)),
    ((-10, 250, 90), (54, 240, 50)),
]
_ORGANS = {  # Each has an intensity and ellipsoids. Later organs overwrite earlier ones.
    "muscles": (130, [((-62, 1060, 48), (24, 190, 26)), ((-45, 860, 85), (40, 70, 55))]),
    "lungs": (35, [((0, 1305, 78), (72, 115, 56))]),
    "liver": (250, [((10, 1135, 58), (68, 62, 76))]),
    "stomach and spleen": (420, [((5, 1140, -82), (48, 46, 40))]),
    "heart": (220, [((32, 1255, -14), (44, 50, 44))]),
    "kidneys": (520, [((-34, 1035, 76), (26, 50, 28))]),
    "hips": (90, [((0, 885, 92), (42, 70, 34))]),
    "sacrum": (110, [((-56, 890, 0), (22, 46, 34))]),
    "femurs": (100, [((0, 630, 88), (17, 190, 17))]),
    "bladder": (980, [((36, 860, 0), (32, 30, 36))]),
    "spine": (200, [((-48, 1220, 0), (22, 300, 22))]),
}
_UNPAIRED_ORGANS = {"liver", "stomach and spleen", "heart"}
# Tumours grow along these line segments: beside the spine, and along the nerves of the limbs.
_NERVE_SEGMENTS = [
    ((-44, 960, 32), (-44, 1480, 28)),
    ((-30, 790, 70), (-24, 480, 76)),
    ((-24, 360, 84), (-16, 120, 90)),
    ((-10, 1300, 192), (-10, 950, 196)),
]
# These line segments lie in the groin and the axilla.
_LYMPH_NODE_SEGMENTS = [((52, 830, 70), (56, 760, 60)), ((10, 1410, 140), (20, 1400, 70))]


class _BodyModel:
    """The signal, organ and tumour arrays of a phantom that is being drawn."""

    def __init__(self, spacing: tuple[float, ...], rng: np.random.Generator) -> None:
        shape = tuple(np.round(_EXTENT_MM / spacing).astype(int).tolist())
        self.spacing = np.array(spacing)
        self.rng = rng
        self.origin = -_EXTENT_MM * (0.5, 0, 0.5) + self.spacing / 2
        self.scale = rng.uniform(0.9, 1.0, 3)  # This varies the body size between phantoms.
        affine = create_orientation_affine("ASR")
        affine[:3, 3] = affine[:3, :3] @ self.origin
        affine[:3, :3] = affine[:3, :3] * spacing
        self.geometry = Geometry(shape, affine)
        self.signal = np.zeros(shape, np.float32)
        self.organs = np.zeros(shape, np.uint8)
        self.tumours = np.zeros(shape, np.uint8)

    def compute_squared_distance(
        self, centre: np.ndarray, radii: np.ndarray
    ) -> tuple[BoundingBox, np.ndarray]:
        """Return an ellipsoid's box and the squared distance in it, which is 1 on the surface."""
        centre = (centre * self.scale - self.origin) / self.spacing
        radii = radii / self.spacing
        box = expand_box(create_box(centre - radii, centre + radii + 1), 1, self.signal.shape)
        terms = [
            (((indices - coordinate) / radius) ** 2).astype("f4")
            for indices, coordinate, radius in zip(np.ogrid[box], centre, radii, strict=True)
        ]
        return box, np.add.reduce(np.broadcast_arrays(*terms))

    def draw_ellipsoid(
        self, ellipsoid: tuple[tuple[int, ...], ...], side: int, signal: int, organ: int
    ) -> None:
        """Fill `ellipsoid` with `signal` and the label `organ`. A `side` of -1 mirrors it."""
        box, squared_distance = self.compute_squared_distance(
            np.multiply(ellipsoid[0], (1, 1, side)), ellipsoid[1] * self.scale
        )
        inside = squared_distance < 1
        self.signal[box][inside] = signal
        self.organs[box][inside] = organ

    def draw_lesion(self, centre: np.ndarray, radius: float, is_tumour: bool) -> None:
        """Draw a tumour or a decoy.

        A tumour has a darker centre, as neurofibromas often do. A decoy may have one too.
        """
        rng = self.rng
        radii = np.maximum(radius * rng.uniform(0.8, (1.1, 1.7, 1.1)), 0.6 * self.spacing)
        box, squared_distance = self.compute_squared_distance(centre, radii)
        inside = (squared_distance < 1) & (self.signal[box] > 0) & (self.tumours[box] == 0)
        central_attenuation = rng.uniform(0.2, 0.45) if is_tumour else rng.uniform(0, 0.3)
        intensity = (
            _TUMOUR_INTENSITY
            * rng.uniform(0.75, 1.15)
            * (1 - central_attenuation * (1 - squared_distance))
        )
        self.signal[box][inside] = intensity[inside]
        self.tumours[box][inside] = is_tumour

    def sample_position(self, segments: Sequence[object]) -> np.ndarray:
        """Return a random position near one of the line `segments`, on a random side."""
        start, stop = np.array(segments[int(self.rng.integers(len(segments)))])
        point = start + self.rng.random() * (stop - start) + self.rng.normal(0, 5, 3)
        return point * (1, 1, self.rng.choice([-1, 1]))


def generate_body_phantom(
    name: str, seed: int = 0, spacing: tuple[float, ...] = TEST_SPACING_MM, tumour_count: int = 20
) -> Phantom:
    """Return a whole-body phantom with its reference labels and organ mask.

    It has `tumour_count` tumours and as many decoys, which are cysts and lymph nodes.
    """
    rng = np.random.default_rng(seed)
    body = _BodyModel(spacing, rng)
    for ellipsoid in _BODY_ELLIPSOIDS:
        for side in -1, 1:
            body.draw_ellipsoid(ellipsoid, side, _TISSUE_INTENSITY, 0)
    for organ, (signal, ellipsoids) in _ORGANS.items():
        for ellipsoid in ellipsoids:
            for side in (1,) if organ in _UNPAIRED_ORGANS else (-1, 1):
                body.draw_ellipsoid(ellipsoid, side, signal, ANATOMY.values[organ])
    for _ in range(tumour_count):
        body.draw_lesion(body.sample_position(_NERVE_SEGMENTS), rng.uniform(7, 17), is_tumour=True)
    for index in range(tumour_count):
        ((centre, radii),) = _ORGANS[("liver", "kidneys", "lungs")[index % 3]][1]
        cyst_position = centre + rng.uniform(-0.45, 0.45, 3) * radii
        position = cyst_position if index % 4 else body.sample_position(_LYMPH_NODE_SEGMENTS)
        body.draw_lesion(position, rng.uniform(6, 13), is_tumour=False)
    image = body.signal
    shape = image.shape
    # Simulate the bias field of the coils.
    image *= 1 + 0.1 * generate_smooth_noise(rng, shape, (3, 12, 4)).clip(-3, 3)
    image *= 1 + 0.06 * generate_smooth_noise(rng, shape, (12, 120, 36))
    image += _NOISE_STD * rng.standard_normal(shape, np.float32)
    tags = frozenset([SYNTHETIC_TAG])
    scan = Volume(np.abs(image).astype(np.int16), body.geometry, "the phantom's T2", tags)
    organs = replace(scan, array=body.organs, source="the phantom's organs")
    labels = LabelMap(
        replace(scan, array=body.tumours, source="the phantom's labels"), WHOLE_TUMOUR
    )
    return Phantom(Study(name, {MRSequence.T2: scan}, anatomy=(organs,)), labels)
