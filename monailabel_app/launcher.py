"""Starts the server for `neuroseg serve`."""

import socket
import ssl
from contextlib import closing
from pathlib import Path

import uvicorn

from monailabel_app.accounts import Accounts
from monailabel_app.auth_middleware import is_loopback
from monailabel_app.client_address import parse_trusted_proxies
from monailabel_app.settings import ServerSettings
from neuroseg.cli.console import print_error, print_message
from neuroseg.core.errors import NeuroSegError, pluralise
from neuroseg.server.store.database import Database


def launch_server(
    settings: ServerSettings,
    host: str,
    port: int,
    certificate_path: Path | None,
    key_path: Path | None,
) -> None:
    """Serve at `host` and `port` until interrupted. Arguments are validated before models load."""
    parse_trusted_proxies(settings.trusted_proxies)
    if certificate_path or key_path:
        _check_certificate(certificate_path, key_path)
    if not is_loopback(host):
        with closing(Database(settings.workspace_directory)) as database:
            if not Accounts(database).has_accounts():
                raise NeuroSegError(
                    f"Serving at {host} needs accounts. Add one with: neuroseg users add NAME "
                    f'--role admin --workspace "{settings.workspace_directory}"'
                )
        if not certificate_path:
            print_error("Warning: without --tls-cert, passwords and scans are sent unencrypted.")
    with _bind_socket(host, port) as listener:
        from monailabel_app.application import create_application, open_state

        with open_state(settings) as state:
            config = uvicorn.Config(
                create_application(state),
                proxy_headers=False,  # ClientAddressMiddleware decides which proxies to trust
                ssl_certfile=certificate_path,
                ssl_keyfile=key_path,
                access_log=False,  # URLs contain case names
                log_level="warning",
                timeout_graceful_shutdown=10,
            )
            listener.listen(config.backlog)
            url_scheme = "https" if certificate_path else "http"
            url_host = f"[{host}]" if ":" in host else host
            case_count = len(state["services"].cases.list_case_ids())
            print_message(
                f"Serving {pluralise(case_count, 'case')} at "
                f"{url_scheme}://{url_host}:{listener.getsockname()[1]}"
            )
            uvicorn.Server(config).run([listener])


def _check_certificate(certificate_path: Path | None, key_path: Path | None) -> None:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate_path or "", key_path)
    except OSError as error:
        raise NeuroSegError(
            f"--tls-cert and --tls-key must be a PEM certificate and its key: {error.strerror}."
        ) from error


def _bind_socket(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise NeuroSegError(
            f"Cannot listen at {host}:{port}: {error.strerror}. Choose another --host or --port."
        ) from error
    # Without TCP_NODELAY, small responses are delayed by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
