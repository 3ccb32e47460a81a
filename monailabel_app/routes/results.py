"""Routes for the outputs of a finished inference job."""

import json
from typing import Annotated

from fastapi import APIRouter, Query, Response

from monailabel_app.routes.common import (
    FILE_RESPONSE_OPTIONS,
    FormatQuery,
    InjectedServices,
    Reader,
    create_file_response,
)
from neuroseg.core.prediction import PROBABILITY_THRESHOLD
from neuroseg.core.slice_scores import SliceScore
from neuroseg.server.services.api import CandidateList

router = APIRouter(prefix="/results/{key}", tags=["Inference"])


@router.get("/segmentation", **FILE_RESPONSE_OPTIONS)
def get_segmentation(
    services: InjectedServices, _: Reader, key: str, format: FormatQuery = "stored"
) -> Response:
    return create_file_response(services.results.get_segmentation_file(key), "segmentation", format)


@router.get("/confidence", **FILE_RESPONSE_OPTIONS)
def get_probability_map(
    services: InjectedServices,
    _: Reader,
    key: str,
    region: str | None = None,
    format: FormatQuery = "stored",
) -> Response:
    """Return the probability map of `region`, which defaults to the outermost region."""
    path = services.results.get_probability_file(key, region)
    return create_file_response(path, "confidence", format)


@router.get("/anatomy", **FILE_RESPONSE_OPTIONS)
def get_anatomy(
    services: InjectedServices, _: Reader, key: str, format: FormatQuery = "stored"
) -> Response:
    return create_file_response(services.results.get_anatomy_file(key), "anatomy", format)


@router.get("/slices")
def get_slice_scores(services: InjectedServices, _: Reader, key: str) -> list[SliceScore]:
    """Return the classifier's probability for each axial slice that contains brain."""
    return services.results.get_slice_scores(key)


@router.get("/gradcam", **FILE_RESPONSE_OPTIONS)
def get_grad_cam(
    services: InjectedServices, _: Reader, key: str, format: FormatQuery = "stored"
) -> Response:
    return create_file_response(services.results.get_grad_cam_file(key), "gradcam", format)


@router.get("/candidates", response_model=CandidateList)
def get_candidates(
    services: InjectedServices,
    _: Reader,
    key: str,
    threshold: Annotated[float, Query(gt=0, lt=1)] = PROBABILITY_THRESHOLD,
    classify: Annotated[
        bool, Query(description="False skips the classifier, which is faster.")
    ] = True,
) -> Response:
    candidates = services.results.find_candidates(key, threshold, classify=classify)
    # Returning `candidates` directly would make FastAPI validate every number in it.
    content = json.dumps(candidates, separators=(",", ":"), default=vars)
    return Response(content, media_type="application/json")
