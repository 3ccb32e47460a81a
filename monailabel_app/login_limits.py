"""Rate limits on failed logins."""

import ipaddress
import time
from collections import deque
from typing import NamedTuple

from neuroseg.core.errors import BusyError

WINDOW_SECONDS = 60
MAX_FAILURES_PER_NAME_AND_ADDRESS = 5
MAX_FAILURES_PER_ADDRESS = 20
MAX_FAILURES_PER_NAME = 50  # high, so that a single address cannot lock a user out


class _FailedLogin(NamedTuple):
    time: float
    name: str
    network: str


class LoginLimiter:
    """Counts the failures of the last `WINDOW_SECONDS`. It is not thread-safe."""

    def __init__(self) -> None:
        self._failures: deque[_FailedLogin] = deque()

    def check_attempt(self, name: str, address: str) -> None:
        """Raise BusyError if `name` or `address` has failed too often."""
        while self._failures and self._failures[0].time <= time.monotonic() - WINDOW_SECONDS:
            self._failures.popleft()
        name = name.casefold()
        network = _get_network(address)
        networks = [failure.network for failure in self._failures if failure.name == name]
        address_failure_count = sum(failure.network == network for failure in self._failures)
        if (
            networks.count(network) >= MAX_FAILURES_PER_NAME_AND_ADDRESS
            or address_failure_count >= MAX_FAILURES_PER_ADDRESS
            or len(networks) >= MAX_FAILURES_PER_NAME
        ):
            raise BusyError("Too many failed logins. Try again in a minute.")

    def record_failure(self, name: str, address: str) -> None:
        self._failures.append(
            _FailedLogin(time.monotonic(), name.casefold(), _get_network(address))
        )


def _get_network(address: str) -> str:
    """Return the rate-limit key of `address`.

    An IPv6 host can choose any address in its /64 network, so the whole network shares one key.
    """
    try:
        ipv6_address = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(
        ipv6_address.ipv4_mapped or ipaddress.IPv6Network((int(ipv6_address), 64), strict=False)
    )
