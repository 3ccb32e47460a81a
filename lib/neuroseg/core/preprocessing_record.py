"""The record of the preprocessing that was applied to a study's scans before inference."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from neuroseg.core.geometry import Geometry, apply_affine
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume


@dataclass
class PreprocessingRecord:
    """The results of registration, skull stripping and bias field correction."""

    geometry: Geometry | None = None  # of the network input, cropped around the brain
    # Each matrix maps a sequence's points to the same anatomy in the reference, in millimetres.
    rigid_transforms: dict[MRSequence, np.ndarray] = field(default_factory=dict)
    edge_matches: dict[MRSequence, float] = field(default_factory=dict)  # registration quality
    brain_mask: Volume | None = None  # set only if the skull was stripped
    brain_mask_sequence: MRSequence | None = None
    bias_field_spreads: dict[MRSequence, float] = field(default_factory=dict)  # of removed fields

    @classmethod
    def from_result_transforms(cls, result: dict[str, Any]) -> PreprocessingRecord:
        """Restore only `rigid_transforms` from a `result` that includes the output of `to_dict`."""
        entries = (result.get("preparation") or {}).get("moved", {})
        transforms = {
            MRSequence(name): np.array(entry["matrix"]) for name, entry in entries.items()
        }
        return cls(rigid_transforms=transforms)

    def align_study(self, study: Study) -> Study:
        """Return `study` with `rigid_transforms` applied to the geometries of its sequences."""
        aligned_volumes = {
            sequence: volume.apply_transform(self.rigid_transforms[sequence])
            for sequence, volume in study.volumes.items()
            if sequence in self.rigid_transforms
        }
        return replace(study, volumes={**study.volumes, **aligned_volumes})

    def to_dict(self) -> dict[str, Any] | None:
        """Return a JSON-serialisable summary, or None if `geometry` is not set."""
        if self.geometry is None:
            return None
        brain_extraction = None
        if self.brain_mask:
            brain_ml = np.count_nonzero(self.brain_mask.array) * self.brain_mask.geometry.voxel_ml
            brain_extraction = {"from": self.brain_mask_sequence, "ml": round(brain_ml)}
        transforms = {}
        for sequence, transform in self.rigid_transforms.items():
            translation_mm, rotation_degrees = measure_rigid_transform(transform, self.geometry)
            transforms[sequence] = {
                "mm": round(translation_mm, 1),
                "degrees": round(rotation_degrees, 1),
                "matrix": transform.round(6).tolist(),
            }
        return {
            "spacing_mm": self.geometry.spacing.round(3).tolist(),
            "moved": transforms,
            "edge_match": {
                sequence: round(match, 2) for sequence, match in self.edge_matches.items()
            },
            "brain_extraction": brain_extraction,
            "bias_corrected": {
                sequence: round(spread, 3) for sequence, spread in self.bias_field_spreads.items()
            },
        }


def measure_rigid_transform(transform: np.ndarray, geometry: Geometry) -> tuple[float, float]:
    """Return the displacement of the centre of `geometry` in mm, and the rotation in degrees."""
    displacement = apply_affine(transform, geometry.centre[:, None])[:, 0] - geometry.centre
    cosine = np.clip((np.trace(transform[:3, :3]) - 1) / 2, -1, 1)
    return float(np.linalg.norm(displacement)), float(np.degrees(np.arccos(cosine)))
