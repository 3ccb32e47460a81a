"""The digests that decide whether a stored result is current."""

from collections.abc import Collection
from dataclasses import dataclass

from neuroseg import __version__
from neuroseg.core.digests import compute_json_digest
from neuroseg.methods.model import Model


@dataclass(frozen=True)
class ResultKey:
    """The cache key of a result."""

    inputs: str  # the content digest of the case's files
    request: str  # from `compute_request_digest`

    @property
    def digest(self) -> str:
        return compute_json_digest([self.inputs, self.request])


def compute_request_digest(model: Model, skip_checks: Collection[str]) -> str:
    """Return a digest of everything except the scans that can change a prediction."""
    checks = sorted(map(str, skip_checks))
    anatomy_digest = None
    if model.anatomy_model:
        anatomy_digest = compute_request_digest(model.anatomy_model, ())
    return compute_json_digest(
        [__version__, model.directory.fingerprint, model.runtimes, checks, anatomy_digest]
    )
