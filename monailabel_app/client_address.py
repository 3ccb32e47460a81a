"""Resolves a request's client address. X-Forwarded-For is used only from a trusted proxy."""

import ipaddress
from collections.abc import Iterable

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from neuroseg.core.errors import NeuroSegError


def parse_trusted_proxies(addresses: Iterable[str]) -> list[str]:
    """Return each of `addresses` as a network. uvicorn silently ignores malformed addresses."""
    try:
        return [str(ipaddress.ip_network(address.strip(), strict=False)) for address in addresses]
    except ValueError as error:
        raise NeuroSegError(
            f"A trusted proxy must be an IP address or a network such as 10.0.0.0/24: {error}."
        ) from error


class ClientAddressMiddleware:
    """Sets `scope["client"]` to the peer's address, or to one that a trusted proxy forwards."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        # MONAI Label's launcher leaves uvicorn's proxy_headers on, which lets any process on
        # loopback overwrite scope["client"]. Only the connection still has the peer's address.
        transport = getattr(getattr(receive, "__self__", None), "transport", None)
        if transport and (peer_address := transport.get_extra_info("peername")):
            scope["client"] = peer_address[:2]
        if not (trusted_proxies := scope["state"]["trusted_proxies"]):
            return await self._app(scope, receive, send)
        middleware = ProxyHeadersMiddleware(self._app, trusted_proxies)  # type: ignore[arg-type]
        return await middleware(scope, receive, send)  # type: ignore[arg-type]
