"""Cases that a training run cannot use."""

from collections.abc import Callable, Iterable

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from neuroseg.core.errors import NeuroSegError, append_command_line_remedy
from neuroseg.core.remedies import Remedy
from neuroseg.models.manifest import Record


class ExcludedCase(Record):
    """A case that is excluded from training, and the reason."""

    case: str
    reason: str
    remedy: SkipJsonSchema[Remedy | None] = Field(default=None, exclude=True)

    @classmethod
    def from_error(cls, case: str, error: NeuroSegError) -> ExcludedCase:
        reason = error.message.removeprefix(f"Case {case}: ")
        return cls(case=case, reason=reason.encode(errors="replace").decode(), remedy=error.remedy)

    def __str__(self) -> str:
        return append_command_line_remedy(f"Case {self.case}: {self.reason}", self.remedy)


ExclusionHandler = Callable[[ExcludedCase], None]


def report_exclusions(
    exclusions: Iterable[ExcludedCase], handler: ExclusionHandler | None, errors: Iterable[str] = ()
) -> None:
    """Pass `exclusions` to `handler`, and raise `errors`. Without a handler, raise both."""
    lines = list(errors)
    for exclusion in exclusions:
        if handler:
            handler(exclusion)
        else:
            lines.append(str(exclusion))
    if lines:
        raise NeuroSegError("\n".join(["The data cannot be trained on:", *sorted(lines)]))
