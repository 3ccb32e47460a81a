"""Digests of values in memory."""

import hashlib
import json


def compute_json_digest(value: object) -> str:
    """Return the first 32 hexadecimal digits of the SHA-256 of `value` serialised as JSON."""
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]
