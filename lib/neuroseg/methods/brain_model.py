"""Preprocessing and postprocessing that the brain tumour methods have in common."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import cc3d
import numpy as np

from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.bounding_box import create_full_box, expand_box, find_bounding_box
from neuroseg.core.concurrency import thread_map
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.prediction import PROBABILITY_THRESHOLD, Prediction
from neuroseg.core.resampling import resample
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume
from neuroseg.datasets.case import create_no_sequence_error
from neuroseg.inference.arrays import NUMPY_BACKEND, ArrayBackend
from neuroseg.methods.model import Model
from neuroseg.preprocessing.brain import PreprocessedBrain, preprocess_brain
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.preprocessing.representations.colour_spaces import Array

# The limit is a fraction of the brain volume. The largest training tumour is under half of it.
_MAX_TUMOUR_FRACTION = 0.4
_MIN_RELIABLE_ENHANCEMENT_ML = 0.1


def preprocess_sequences(
    study: Study, sequences: Collection[MRSequence], context: ValidationContext
) -> PreprocessedBrain:
    """Preprocess `sequences` and `study.reference`, which defines the prediction's geometry."""
    if not study.volumes:
        raise create_no_sequence_error(study.unrecognised_files_message)
    volumes = {
        sequence: volume
        for sequence, volume in study.volumes.items()
        if sequence in sequences or volume is study.reference
    }
    return preprocess_brain(replace(study, volumes=volumes), context)


@dataclass(frozen=True)
class BrainProbabilityMaps:
    """A preprocessed brain with the probability map of each region on `brain.geometry`."""

    brain: PreprocessedBrain
    maps: np.ndarray


class BrainModel[Inputs, Outputs](Model[Inputs, Outputs]):
    """The base class of the methods that segment a preprocessed brain."""

    default_body_regions = BodyRegions(("brain",))

    @property
    def array_backend(self) -> ArrayBackend:
        """The backend of the intermediate arrays between the networks."""
        return NUMPY_BACKEND

    def _collect_maps(self, brain: PreprocessedBrain, maps: Array) -> BrainProbabilityMaps:
        """Mask and nest `maps` in place on their device, and return them in host memory."""
        scheme = self.get_output_scheme(brain.sequences)
        array_backend = self.array_backend
        maps = maps[: len(scheme.regions)]
        maps *= array_backend.to_device(brain.mask)
        for index in range(len(maps) - 1, 0, -1):
            array_backend.xp.maximum(maps[index - 1], maps[index], out=maps[index - 1])
        return BrainProbabilityMaps(brain, array_backend.to_host(maps))

    def _build_prediction(
        self,
        study: Study,
        outputs: BrainProbabilityMaps,
        min_component_ml: float,
        context: ValidationContext,
    ) -> Prediction:
        """Suppress small components of `outputs` in place, and resample to `study.reference`."""
        brain, maps = outputs.brain, outputs.maps
        scheme = self.get_output_scheme(brain.sequences)
        if len(maps):
            _filter_components(maps, brain, min_component_ml, context)
        reference = study.reference.geometry
        box = expand_box(brain.geometry.compute_covering_box(reference), 0, reference.shape)
        target = reference.crop(box)
        resampled = thread_map(lambda array: resample(Volume(array, brain.geometry), target), maps)
        maps_by_region = dict(zip(scheme.regions, resampled, strict=False))
        used_sequences = [
            sequence for sequence in brain.sequences if sequence in self.manifest.sequences
        ]
        return Prediction(scheme, reference, box, maps_by_region, used_sequences)


def _filter_components(
    maps: np.ndarray, brain: PreprocessedBrain, min_component_ml: float, context: ValidationContext
) -> None:
    """Lower non-enhancing components under `min_component_ml` below the threshold, in place.

    Raise for an implausibly large tumour. Warn if there is no tumour or very little enhancement.
    """
    voxel_ml = brain.geometry.voxel_ml
    tumour_mask = maps[0] > PROBABILITY_THRESHOLD
    tumour_indices = np.flatnonzero(tumour_mask)
    if len(tumour_indices) > _MAX_TUMOUR_FRACTION * np.count_nonzero(brain.mask):
        raise NeuroSegError(
            f"the model segments {len(tumour_indices) * voxel_ml:,.0f} mL as tumour, which is not "
            "plausible. Check that the scans are MRI of a brain."
        )
    flat_maps = maps.reshape(len(maps), -1)
    cropped_mask = tumour_mask[find_bounding_box(tumour_mask) or create_full_box((1, 1, 1))]
    # This connectivity differs from that of lesions, to keep a voxel diagonal to a tumour.
    component_ids = cc3d.connected_components(cropped_mask, connectivity=26)[cropped_mask]
    should_suppress = np.bincount(component_ids) * voxel_ml < min_component_ml
    if len(maps) > 1:
        enhancing_ids = component_ids[flat_maps[-1, tumour_indices] > PROBABILITY_THRESHOLD]
    else:
        enhancing_ids = component_ids[:0]
    should_suppress[enhancing_ids] = False
    suppressed = tumour_indices[should_suppress[component_ids]]
    flat_maps[:, suppressed] = flat_maps[:, suppressed].clip(max=PROBABILITY_THRESHOLD - 0.01)
    enhancing_ml = len(enhancing_ids) * voxel_ml
    if len(suppressed) == len(tumour_indices):
        context.warnings.append(
            "No tumour was found. The model was trained only on brains with glioma, "
            "so this does not rule one out."
        )
    elif 0 < enhancing_ml < _MIN_RELIABLE_ENHANCEMENT_ML:
        context.warnings.append(
            f"Only {enhancing_ml:.3f} mL enhances. That may be a small focus or false-positive "
            "voxels, so review it."
        )
