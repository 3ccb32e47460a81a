"""HTTP requests to one server, with their failures converted to errors for the reviewer."""

import ipaddress
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

import requests

from NeuroSegLib.errors import ServerError, UserError

_CONNECT_TIMEOUT_SECONDS = 10
_READ_TIMEOUT_SECONDS = 120


def is_loopback_host(hostname: str) -> bool:
    try:
        return ipaddress.ip_address(hostname).is_loopback
    except ValueError:
        return hostname == "localhost"


def normalise_address(text: str) -> str:
    """Return `text` as a URL. The default scheme is http for loopback, and otherwise https."""
    text = text.strip().rstrip("/")
    try:
        url = urlsplit(text if "://" in text else f"//{text}")
        is_valid = bool(url.hostname) and url.port != 0 and url.scheme in ("", "http", "https")
    except ValueError:
        is_valid = False
    if not is_valid or url.username or url.query or url.fragment:
        raise UserError(f'"{text}" is not an address like https://server:8000.')
    default_scheme = "http" if is_loopback_host(url.hostname or "") else "https"
    return f"{url.scheme or default_scheme}://{url.netloc.lower()}{url.path}"


class HttpTransport:
    def __init__(self, address: str, certificate_path: str = "") -> None:
        """`certificate_path` names a file of authorities that replace the default ones."""
        self.address = normalise_address(address)
        self.hostname = urlsplit(self.address).hostname or ""
        self.is_loopback = is_loopback_host(self.hostname)
        self._tls_verification: str | bool = certificate_path or True
        self._headers: dict[str, str] = {}

    def set_access_token(self, token: str) -> None:
        self._headers = {"Authorization": f"Bearer {token}"}

    def request_json(self, method: str, path: str, **options: Any) -> Any:
        try:
            return self.send_request(method, path, **options).json()
        except ValueError as error:
            raise UserError(f"{self.address} is not a NeuroSeg server.") from error

    def send_request(self, method: str, path: str, **options: Any) -> requests.Response:
        """Send a request with the `options` of `requests`. Raise ServerError unless it succeeds."""
        try:
            with requests.Session() as session:
                session.trust_env = not self.is_loopback  # Loopback requests bypass any proxy.
                response = session.request(
                    method,
                    self.address + path,
                    headers=self._headers,
                    timeout=(_CONNECT_TIMEOUT_SECONDS, _READ_TIMEOUT_SECONDS),
                    verify=self._tls_verification,
                    allow_redirects=False,  # A redirect could send scans to another host.
                    **options,
                )
        except requests.exceptions.SSLError as error:
            raise ServerError(
                f"The certificate of {self.address} cannot be verified. If your site issues its "
                "own certificates, choose its certificate file under Connect. If the server has "
                "no TLS, begin the address with http://."
            ) from error
        except requests.RequestException as error:
            raise ServerError(f"{self.address} does not respond.") from error
        except OSError as error:
            raise UserError(f"The certificate file cannot be used: {error}") from error
        if response.status_code >= HTTPStatus.MULTIPLE_CHOICES:
            raise ServerError(_get_error_message(response), response.status_code)
        return response


def _get_error_message(response: requests.Response) -> str:
    try:
        detail = response.json()["detail"]
        return detail if isinstance(detail, str) else detail[0]["msg"]
    except (ValueError, KeyError, TypeError, IndexError):
        return f"The server responded with {response.status_code} {response.reason}."
