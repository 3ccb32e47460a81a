"""Routes for active learning: rounds, training runs and model versions."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from monailabel_app.routes.common import Admin, InjectedServices, Reader, Reviewer
from neuroseg.active_learning.strategy_names import DEFAULT_STRATEGY, Strategy
from neuroseg.methods.model_choice import DEFAULT_MODEL
from neuroseg.server.services.api import (
    ModelVersion,
    RetrainingRequest,
    RetrainingTrigger,
    RoundReport,
    ScoringProgress,
    TrainingRun,
)

router = APIRouter(tags=["Learning"])
_NumberParameter = Annotated[int, Path(ge=0, le=2**31)]


class RoundRequest(BaseModel):
    """The case count, the model and the strategy of a new round."""

    model_config = ConfigDict(extra="forbid")

    size: int = Field(gt=0, le=1000)
    model: str = DEFAULT_MODEL
    strategy: Strategy = DEFAULT_STRATEGY


class PromotionRequest(BaseModel):
    """The model version to activate."""

    version: str


class OverviewResponse(BaseModel):
    """The current state of active learning."""

    scoring: ScoringProgress | None
    round: RoundReport | None = Field(description="The latest round.")
    training: TrainingRun | None = Field(description="The latest training run.")
    automatic: list[RetrainingTrigger]
    versions: dict[str, list[ModelVersion]] = Field(description="By model, oldest first.")


@router.get("/strategies")
def list_strategies(services: InjectedServices, _: Reader) -> dict[Strategy, str]:
    """List the strategies with their descriptions, the default first."""
    return services.worklist.describe_strategies()


@router.get("/learning")
def get_overview(services: InjectedServices, _: Reader) -> OverviewResponse:
    return OverviewResponse(
        scoring=services.worklist.get_scoring_progress(),
        round=services.worklist.get_latest_round(),
        training=services.retraining.get_latest_run(),
        automatic=services.retraining.list_triggers(),
        versions=services.retraining.get_versions_by_model(),
    )


@router.get("/rounds")
def list_rounds(services: InjectedServices, _: Reader) -> list[RoundReport]:
    return services.worklist.list_rounds()


@router.post("/rounds", status_code=201)
def open_round(services: InjectedServices, user: Reviewer, request: RoundRequest) -> RoundReport:
    """Open a round. Unless the strategy is random, `cases` is null until enough are scored."""
    return services.worklist.open_round(request.model, request.strategy, request.size, user.name)


@router.get("/rounds/{number}")
def get_round(services: InjectedServices, _: Reader, number: _NumberParameter) -> RoundReport:
    return services.worklist.get_round(number)


@router.post("/rounds/{number}/close")
def close_round(
    services: InjectedServices, user: Reviewer, number: _NumberParameter
) -> RoundReport:
    """Close a round. Its unlabelled cases return to the pool."""
    return services.worklist.close_round(number, user.name)


@router.get("/trainings")
def list_training_runs(services: InjectedServices, _: Reader) -> list[TrainingRun]:
    return services.retraining.list_runs()


@router.post(
    "/trainings", status_code=202, responses={409: {"description": "A run is in progress."}}
)
def start_training_run(
    services: InjectedServices, user: Admin, request: RetrainingRequest
) -> TrainingRun:
    return services.retraining.start_run(request, user.name)


@router.post("/trainings/automatic")
def set_retraining_trigger(
    services: InjectedServices, _: Admin, trigger: RetrainingTrigger
) -> list[RetrainingTrigger]:
    return services.retraining.set_trigger(trigger)


@router.get("/trainings/{number}")
def get_training_run(
    services: InjectedServices, _: Reader, number: _NumberParameter
) -> TrainingRun:
    return services.retraining.get_run(number)


@router.delete("/trainings/{number}")
def cancel_training_run(
    services: InjectedServices, _: Admin, number: _NumberParameter
) -> TrainingRun:
    return services.retraining.cancel_run(number)


@router.get(
    "/trainings/{number}/curves",
    response_class=Response,
    responses={200: {"content": {"image/png": {}}}},
)
def get_training_curves(
    services: InjectedServices,
    _: Reader,
    number: _NumberParameter,
    pixels: Annotated[int, Query(ge=400, le=2000)] = 1000,
) -> Response:
    return Response(services.retraining.plot_curves(number, pixels), media_type="image/png")


@router.get("/models/{name}/versions")
def list_model_versions(services: InjectedServices, _: Reader, name: str) -> list[ModelVersion]:
    return services.retraining.list_versions(name)


@router.post("/models/{name}/promote")
def promote_version(
    services: InjectedServices, user: Admin, name: str, promotion: PromotionRequest
) -> list[ModelVersion]:
    """Activate a version, regardless of the result of its promotion check."""
    return services.retraining.promote_version(name, promotion.version, user.name)


@router.post("/models/{name}/rollback")
def roll_back_promotion(services: InjectedServices, user: Admin, name: str) -> list[ModelVersion]:
    """Undo the last promotion."""
    return services.retraining.roll_back(name, user.name)
