"""The parsing of server addresses."""

import pytest

from NeuroSegLib.client.transport import normalise_address
from NeuroSegLib.errors import UserError


@pytest.mark.parametrize(
    ("typed_address", "expected_address"),
    [
        (" localhost:8000/ ", "http://localhost:8000"),
        ("[::1]:8000", "http://[::1]:8000"),
        ("Server.example:8000", "https://server.example:8000"),
        ("HTTP://server.example/neuroseg/", "http://server.example/neuroseg"),
    ],
)
def test_typed_address_is_normalised(typed_address, expected_address):
    assert normalise_address(typed_address) == expected_address


@pytest.mark.parametrize(
    "typed_address", ["", "ftp://x", "x:port", "https://name:secret@x", "http://["]
)
def test_invalid_address_is_rejected(typed_address):
    with pytest.raises(UserError, match="not an address"):
        normalise_address(typed_address)
