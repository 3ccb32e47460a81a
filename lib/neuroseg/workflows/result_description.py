"""The fields that the command line and the server both report with a prediction."""

from typing import Any

from neuroseg.core.prediction import PROBABILITY_THRESHOLD, Prediction
from neuroseg.core.volume import SYNTHETIC_TAG
from neuroseg.methods.model import Model


def describe_prediction(model: Model, prediction: Prediction) -> dict[str, Any]:
    """Return a JSON-serialisable description of `model`'s `prediction`."""
    description: dict[str, Any] = {
        "synthetic": SYNTHETIC_TAG in prediction.tags,
        "model": {"name": model.manifest.name, "version": model.manifest.version},
        "runtimes": model.runtimes,
        "preparation": prediction.preprocessing.to_dict(),
    }
    if prediction.probability_maps:
        candidates = _summarise_candidates(prediction) if prediction.scheme.is_nested else None
        description |= {
            "scheme": prediction.scheme.name,
            "labels": prediction.scheme.values,
            "volumes_ml": prediction.volumes_ml(),
            "anatomy": prediction.anatomy is not None,
            "candidates": candidates,
        }
    if prediction.slices:
        suspicious_count = sum(
            score.probability > PROBABILITY_THRESHOLD for score in prediction.slices
        )
        description["slices"] = {
            "with_brain": len(prediction.slices),
            "suspicious": suspicious_count,
        }
    return description | {"warnings": prediction.warnings}


def _summarise_candidates(prediction: Prediction) -> dict[str, Any]:
    burden_ml: dict[str, float] = {}
    for candidate in prediction.candidates:
        accepted_ml = candidate.volume_ml if candidate.accepted else 0.0
        burden_ml[candidate.region] = burden_ml.get(candidate.region, 0.0) + accepted_ml
    return {
        "found": len(prediction.candidates),
        "rejected": sum(not candidate.accepted for candidate in prediction.candidates),
        "classifier_ran": prediction.is_classified,
        "burden_ml": {region: round(volume_ml, 3) for region, volume_ml in burden_ml.items()},
    }
