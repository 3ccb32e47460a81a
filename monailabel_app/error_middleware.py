"""Converts exceptions to HTTP error responses."""

import errno
import sqlite3
from dataclasses import asdict
from typing import Any

from pydantic import BaseModel, Field
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from neuroseg.core.errors import BusyError, ConflictError, NeuroSegError, NotFoundError
from neuroseg.server.jobs import log_failure
from neuroseg.server.services.api import SaveConflictError, format_error

_STATUS_CODE_BY_ERROR_TYPE = {
    NotFoundError: 404,
    ConflictError: 409,
    BusyError: 429,
    NeuroSegError: 422,
}
_DISK_FULL_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class ErrorResponse(BaseModel):
    """The body of an error response."""

    detail: str | list[dict[str, Any]] = Field(description="A message, or each invalid field.")


def to_http_error(error: Exception) -> tuple[int, str]:
    """Return the HTTP status code and the client's message for `error`.

    Only a NeuroSegError's message is passed on, because others may contain the server's paths.
    """
    for error_type, status_code in _STATUS_CODE_BY_ERROR_TYPE.items():
        if isinstance(error, error_type):
            return status_code, format_error(error)
    if isinstance(error, UnicodeError):
        return 422, "The request contains text that is not valid Unicode."
    is_disk_full = getattr(error, "errno", None) in _DISK_FULL_ERRNOS
    if isinstance(error, sqlite3.OperationalError) or is_disk_full:
        return (
            507,
            "The server could not write; its disk may be full. Nothing was saved: try again.",
        )
    return 500, f"The server failed with {type(error).__name__}. See its log for details."


class ErrorMiddleware:
    """Sends an error response for each unhandled exception.

    It also keeps exception messages, which may name patients, out of the web server's log.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        has_response_started = False

        async def send_message(message: Message) -> None:
            nonlocal has_response_started
            has_response_started = True
            await send(message)

        try:
            await self._app(scope, receive, send_message)
        except Exception as error:
            status_code, message = to_http_error(error)
            if status_code >= 500:
                log_failure(error)
            content: dict[str, Any] = {"detail": message}
            if isinstance(error, SaveConflictError):
                content["kept"] = asdict(error.draft)
                content["head"] = asdict(error.head) if error.head else None
            if not has_response_started:
                headers = {"Retry-After": "5"} if status_code == 429 else None
                await JSONResponse(content, status_code, headers)(scope, receive, send)
