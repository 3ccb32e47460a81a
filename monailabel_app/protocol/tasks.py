"""Inference, strategies, scoring and training in the format of MONAI Label's tasks."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from monailabel_app.protocol.datastore import describe_image, get_status
from neuroseg import __version__
from neuroseg.preprocessing.checks import Check
from neuroseg.server.services.api import (
    DEFAULT_MINUTES,
    InferenceTask,
    ResultDocument,
    Services,
    TrainingRun,
)

APP_INFO = {
    "name": "NeuroSeg",
    "description": "Tumour segmentation for MRI",
    "version": __version__,
}


class TrainParams(BaseModel):
    """The training parameters that a client may set. Other fields are ignored."""

    minutes: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    max_epochs: int = Field(default=0, ge=0)
    pretrained: bool = True


def describe_app(services: Services) -> dict[str, Any]:
    """Return the same dictionary as `MONAILabelApp.info`."""
    catalogue = services.catalogue
    trainable_models = services.retraining.list_trainable_models()
    strategies = services.worklist.describe_strategies()
    return APP_INFO | {
        "labels": catalogue.list_label_names(),
        "models": {name: describe_inference(task) for name, task in catalogue.get_tasks().items()},
        "trainers": {name: describe_trainer(name) for name in trainable_models},
        "strategies": {
            name: describe_strategy(services, description)
            for name, description in strategies.items()
        },
        "scoring": {name: describe_scoring(name) for name in catalogue.list_model_names()},
        "train_stats": {name: get_training_stats(services, name) for name in trainable_models},
        "datastore": get_status(services),
    }


def describe_inference(task: InferenceTask) -> dict[str, Any]:
    manifest = task.model.manifest
    return {
        "type": "classification" if task.is_classification else "segmentation",
        "labels": task.model.scheme.values,
        "dimension": 3,
        "description": manifest.description,
        # MONAI Label's Slicer plugin shows each of these as a checkbox.
        "config": {f"skip_{check}_check": False for check in Check},
        "version": manifest.version,
        "sequences": manifest.sequences,
    }


def describe_strategy(services: Services, description: str) -> dict[str, Any]:
    config = {"model": ["", *services.catalogue.list_model_names()]}
    return {"description": description, "config": config}


def describe_scoring(model: str) -> dict[str, Any]:
    return {"description": f"Computes each case's uncertainty and features with {model}"}


def describe_trainer(model: str) -> dict[str, Any]:
    return {
        "description": f"Retrains {model} on approved labels. It is promoted if it is no worse.",
        # MONAI Label's Slicer plugin shows these as options.
        # If `max_epochs` is 0, `minutes` is the only limit.
        "config": {"minutes": DEFAULT_MINUTES, "max_epochs": 0, "pretrained": True},
    }


def get_training_stats(services: Services, model: str) -> dict[str, Any]:
    """Return the values for the progress bars of MONAI Label's Slicer plugin."""
    if not (run := services.retraining.get_latest_run(model)):
        return {}
    best_dice = services.retraining.compute_best_dice(run)
    return {"epoch": round(100 * run.progress), "total_epochs": 100, "best_metric": best_dice}


def describe_result(
    services: Services, task_name: str, result: ResultDocument
) -> tuple[Path | None, dict[str, Any]]:
    """Return the label path, which is None for a classification, and the response's `params`."""
    if services.catalogue.get_task(task_name).is_classification:
        scores = [
            {"idx": score.index, "label": "tumour", "score": score.probability}
            for score in services.results.get_slice_scores(result["key"])
        ]
        return None, result | {"prediction": scores}
    path = services.results.get_segmentation_file(result["key"])
    return path, result | {"label_names": result["labels"]}


def lease_next_sample(
    services: Services, strategy: str, model: str | None, assignee: str | None
) -> dict[str, Any]:
    """Lease the next case to `assignee` and describe it, or return {} if none is available."""
    if not (ranked_case := services.worklist.lease_next_case(strategy, model, assignee)):
        return {}
    return describe_image(services, ranked_case.case) | {
        "id": ranked_case.case,
        "reason": ranked_case.reason,
    }


def start_training_task(
    services: Services, model: str, author: str, params: TrainParams
) -> TrainingRun:
    return services.retraining.retrain_model(
        model,
        author,
        from_scratch=not params.pretrained,
        minutes=params.minutes,
        epochs=params.max_epochs or None,
    )
