"""The web application. Pass `app` to MONAI Label's launcher with --uvicorn_app."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from fastapi import FastAPI

from monailabel_app.accounts import Accounts
from monailabel_app.auth_middleware import AuthMiddleware
from monailabel_app.client_address import ClientAddressMiddleware, parse_trusted_proxies
from monailabel_app.error_middleware import ErrorMiddleware, ErrorResponse
from monailabel_app.protocol.datastore import ListingEncoder
from monailabel_app.routes import (
    active_learning,
    alignment,
    auth,
    cases,
    exports,
    jobs,
    labels,
    monailabel_datastore,
    monailabel_learning,
    monailabel_sessions,
    monailabel_tasks,
    reports,
    results,
)
from monailabel_app.settings import ServerSettings
from neuroseg import __version__
from neuroseg.server.services.api import StudiesSettings, open_services


@contextmanager
def open_state(settings: ServerSettings) -> Iterator[dict[str, Any]]:
    """Open the services, and yield the attributes of every request's `state`."""
    trusted_proxies = parse_trusted_proxies(settings.trusted_proxies)
    studies_settings = StudiesSettings(
        settings.studies_directory,
        settings.case_manifest,
        use_directory_names=settings.use_directory_names,
        label_convention=settings.label_convention,
    )
    with open_services(
        studies_settings,
        settings.workspace_directory,
        model_directories=settings.model_directories,
        device=settings.device,
        anatomy_folds=settings.anatomy_folds,
    ) as (services, database):
        yield {
            "services": services,
            "accounts": Accounts(database),
            "listing_encoder": ListingEncoder(services),
            "approve_saves": settings.approve_saves,
            "trusted_proxies": trusted_proxies,
        }


def create_application(state: dict[str, Any] | None = None) -> FastAPI:
    """Create the FastAPI application, whose requests share `state`.

    If `state` is None, the application opens the workspace that MONAI Label's launcher specifies.
    """

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Any]]:
        if state:
            yield state
            return
        from monailabel_app.main import read_launcher_settings, register_app

        with (
            open_state(read_launcher_settings()) as launcher_state,
            register_app(launcher_state["services"]),
        ):
            yield launcher_state

    # The documentation pages are disabled because they load scripts from the internet.
    application = FastAPI(
        title="NeuroSeg",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": ErrorResponse}, 507: {"model": ErrorResponse}},
    )
    for module in (
        auth,
        monailabel_tasks,
        monailabel_learning,
        monailabel_datastore,
        monailabel_sessions,
    ):
        application.include_router(module.router)
    for module in (cases, alignment, labels, exports, reports, jobs, results, active_learning):
        application.include_router(module.router, prefix="/api/v1")
    application.add_middleware(AuthMiddleware)
    application.add_middleware(ClientAddressMiddleware)
    application.add_middleware(ErrorMiddleware)
    return application


app = create_application()
