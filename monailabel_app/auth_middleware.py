"""Checks each request's origin, credentials and size before its body is read."""

import ipaddress
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from monailabel_app.accounts import Accounts
from monailabel_app.roles import LOCAL_USER, User

MAX_UPLOAD_BYTES = 2 * 2**30
MAX_BODY_BYTES = 2**20  # for any request other than an authenticated multipart upload
_PUBLIC_PATHS = {"/auth/", "/auth/token"}


def is_loopback(host: str | None) -> bool:
    """Return whether `host` is "localhost" or a loopback IP address."""
    try:
        address = ipaddress.ip_address(host or "")
    except ValueError:
        return host == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


class AuthMiddleware:
    """Rejects cross-origin, unauthenticated and oversized requests, and sets `state.user`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        try:
            _check_origin(headers)
            user = await run_in_threadpool(
                _authenticate_request, scope, headers, scope["state"]["accounts"]
            )
            is_multipart = headers.get("content-type", "").startswith("multipart/")
            max_bytes = MAX_UPLOAD_BYTES if user and is_multipart else MAX_BODY_BYTES
            # MONAI Label's client repeats its last upload's length on requests without a body.
            if (
                scope.get("method") in ("POST", "PUT")
                and int(headers.get("content-length", 0)) > max_bytes
            ):
                raise _create_size_limit_error(max_bytes)
        except HTTPException as error:
            response = JSONResponse({"detail": error.detail}, error.status_code, error.headers)
            return await response(scope, receive, send)
        scope["state"]["user"] = user
        return await self._app(scope, _limit_body_size(receive, max_bytes), send)


def _check_origin(headers: Headers) -> None:
    origin = headers.get("origin")
    is_cross_origin = origin is not None and origin.partition("://")[2] != headers.get("host")
    if is_cross_origin or headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        raise HTTPException(403, "Requests from other web pages are refused.")


def _authenticate_request(scope: Scope, headers: Headers, accounts: Accounts) -> User | None:
    """Return the request's user, or None for a public path. Raise HTTPException to reject it."""
    if accounts.has_accounts():
        if scope["path"].removeprefix(scope.get("root_path", "")) in _PUBLIC_PATHS:
            return None
        auth_scheme, _, token = headers.get("authorization", "").partition(" ")
        if auth_scheme.lower() == "bearer" and (user := accounts.find_token_owner(token)):
            return user
        raise HTTPException(401, "Log in first, or again.", {"WWW-Authenticate": "Bearer"})
    try:
        # The host name is not resolved: a malicious site's name can resolve to loopback.
        host = urlsplit(f"//{headers.get('host', '')}").hostname
    except ValueError:
        host = None
    proxy_headers = {"forwarded", "x-forwarded-for", "x-real-ip"} & set(headers)
    addresses = host, scope["server"][0], scope["client"][0]
    if proxy_headers or not all(map(is_loopback, addresses)):
        raise HTTPException(
            403,
            "This server has no accounts, so it answers only at localhost. See neuroseg users add.",
        )
    return LOCAL_USER


def _limit_body_size(receive: Receive, max_bytes: int) -> Receive:
    """Wrap `receive` so that it raises HTTPException once the body exceeds `max_bytes`."""
    received_bytes = 0

    async def receive_message() -> Message:
        nonlocal received_bytes
        message = await receive()
        received_bytes += len(message.get("body", b""))
        if received_bytes > max_bytes:
            raise _create_size_limit_error(max_bytes)
        return message

    return receive_message


def _create_size_limit_error(max_bytes: int) -> HTTPException:
    max_mib = max_bytes // 2**20
    return HTTPException(413, f"The request is larger than the limit of {max_mib:,} MiB.")
