"""The provenance of the label under review."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from NeuroSegLib.client.case_records import SaveRequest, SaveStatus
from NeuroSegLib.client.inference_records import InferenceResult, JobRequest, LabelDefinition


class InferenceRun(NamedTuple):
    """A result, and the request that reproduces it after the server has restarted."""

    request: JobRequest
    result: InferenceResult


@dataclass
class LabelOrigin:
    """What a label started from, and the version that its next save replaces."""

    scheme: str
    label_definitions: list[LabelDefinition]
    base_number: int = 0  # the head version when editing began or the label was last saved
    version_number: int | None = None  # the version that the label equals until it is edited
    model_id: str | None = None
    inference_run: InferenceRun | None = None
    review_seconds: float = 0  # since the last save
    scan_set: str | None = None  # of the scans that the label was drawn on

    @classmethod
    def from_json(cls, content: dict[str, Any], default_scan_set: str | None) -> Self:
        """Read the origin of a local draft. A draft of format 1 gets `default_scan_set`."""
        inference_run = None
        if content["result"]:
            inference_run = InferenceRun(content["job"], content["result"])
        return cls(
            scheme=content["scheme"],
            label_definitions=content["labels"],
            base_number=content["base"],
            version_number=content["version"],
            model_id=content["model"],
            inference_run=inference_run,
            review_seconds=content["seconds"],
            scan_set=content.get("scan_set", default_scan_set),
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "scheme": self.scheme,
            "labels": self.label_definitions,
            "base": self.base_number,
            "version": self.version_number,
            "model": self.model_id,
            "job": self.inference_run.request if self.inference_run else {},
            "result": self.result or {},
            "seconds": self.review_seconds,
            "scan_set": self.scan_set,
        }

    @property
    def result(self) -> InferenceResult | None:
        return self.inference_run.result if self.inference_run else None

    @property
    def has_classifier_scores(self) -> bool:
        """Whether the model that made the result has a candidate classifier."""
        summary = self.result["candidates"] if self.result else None
        return summary is not None and summary["classifier_ran"]

    def build_save_request(
        self, status: SaveStatus, comment: str, scan_set: str | None
    ) -> SaveRequest:
        """Return the form fields that save this label for the scans in `scan_set`."""
        request = SaveRequest(
            scheme=self.scheme,
            base=self.base_number,
            status=status,
            comment=comment,
            scan_set=scan_set,
        )
        source_number = self.version_number
        if source_number is None and self.result:
            source_number = self.result.get("version")
        if source_number or self.model_id:
            request["source"] = source_number
            request["model"] = self.model_id
        else:
            request["origin"] = "manual"
        return request
