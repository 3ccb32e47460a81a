"""The output of a model for one study."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.bounding_box import BoundingBox
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.geometry import Geometry
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import LabelScheme
from neuroseg.core.lesion import Lesion
from neuroseg.core.preprocessing_record import PreprocessingRecord
from neuroseg.core.resampling import copy_into
from neuroseg.core.sequences import MRSequence
from neuroseg.core.slice_scores import SliceScore
from neuroseg.core.volume import PREDICTED_TAG, Volume

PROBABILITY_THRESHOLD = 0.5
SEGMENTATION_FILE = "segmentation.nii.gz"
ANATOMY_MASK_FILE = "anatomy.nii.gz"
GRAD_CAM_FILE = "gradcam.nii.gz"


@dataclass(frozen=True)
class Candidate(Lesion):
    """A connected component of the voxels whose probability exceeds a threshold."""

    # Candidates are numbered by decreasing volume, and their diameter is always measured.
    diameter_mm: float
    confidence: float  # the mean probability of its voxels
    score: float | None = None  # the candidate classifier's probability that it is a tumour
    accepted: bool = True


@dataclass(frozen=True)
class Prediction:
    """A probability map for each region of `scheme`, on the geometry of the reference scan.

    The maps are cropped to `box`, and no probability exceeds that of the enclosing region. A model
    that only classifies slices produces no maps.
    """

    scheme: LabelScheme
    geometry: Geometry
    box: BoundingBox  # All probabilities are zero outside it.
    probability_maps: dict[str, np.ndarray]
    sequences: list[MRSequence]
    warnings: list[str] = field(default_factory=list)
    tags: frozenset[str] = frozenset()
    cropped_labels: np.ndarray | None = None  # inside `box`; overrides thresholding of the maps
    anatomy: Volume | None = None
    body_regions: BodyRegions | None = None  # derived from `anatomy`
    candidates: list[Candidate] = field(default_factory=list)  # including rejected candidates
    is_classified: bool = False
    slices: list[SliceScore] = field(default_factory=list)  # only slices that contain brain
    class_activation_map: np.ndarray | None = None  # the slice classifier's Grad-CAM in `box`
    preprocessing: PreprocessingRecord = field(default_factory=PreprocessingRecord)

    def confidence(self, region: str | None = None) -> Volume:
        """Return the probability map of `region`, by default the outermost one, in [0, 1]."""
        return self.pad_to_geometry(self.get_cropped_probabilities(region))

    def grad_cam(self) -> Volume | None:
        """Return the class activation map, scaled to [0, 1] across all slices, or None."""
        return (
            None
            if self.class_activation_map is None
            else self.pad_to_geometry(self.class_activation_map)
        )

    @cached_property
    def segmentation(self) -> Volume:
        """The label values as a uint8 volume on `geometry`."""
        if self.cropped_labels is not None:
            return self.pad_to_geometry(self.cropped_labels)
        array = np.zeros_like(self.get_cropped_probabilities(), np.uint8)
        for label in self.scheme.labels:
            array[self.probability_maps[label.region] > PROBABILITY_THRESHOLD] = label.value
        return self.pad_to_geometry(array)

    @property
    def labels(self) -> LabelMap:
        return LabelMap(self.segmentation, self.scheme)

    def volumes_ml(self) -> dict[str, float]:
        """Return the volume of each region and of each label, in millilitres."""
        array = self.segmentation.array[self.box].ravel(order="K")
        counts = np.bincount(array[array != 0], minlength=256)
        values = np.arange(256)
        members = {
            region: self.scheme.get_region_mask(region, values) for region in self.scheme.regions
        }
        members |= {name: values == value for name, value in self.scheme.values.items()}
        return {
            name: round(int(counts[is_member].sum()) * self.geometry.voxel_ml, 3)
            for name, is_member in members.items()
        }

    def get_cropped_probabilities(self, region: str | None = None) -> np.ndarray:
        """Return the probabilities inside `box` for `region`, by default the outermost one."""
        if not self.probability_maps:
            raise NeuroSegError("This model only classifies slices, so it gives no mask.")
        return self.probability_maps[region or self.scheme.confidence_regions[0]]

    def pad_to_geometry(self, cropped: np.ndarray) -> Volume:
        """Return a volume on `geometry` that is `cropped` inside `box` and zero outside it."""
        array = np.zeros(self.geometry.shape, cropped.dtype, order="F")  # NIfTI's memory order
        copy_into(array[self.box], cropped)
        return Volume(array, self.geometry, "the prediction", self.tags | {PREDICTED_TAG})
