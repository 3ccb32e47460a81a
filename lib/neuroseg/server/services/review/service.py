"""Reading, saving and reviewing label versions."""

from dataclasses import dataclass
from pathlib import Path

from neuroseg.core.errors import NotFoundError, prefix_errors_with_case
from neuroseg.server.label_versions import Origin, Status, Version
from neuroseg.server.review_metadata import ReviewMetadata
from neuroseg.server.services.cases.uploads import Upload, receive_file
from neuroseg.server.services.inference.active_models import ActiveModels
from neuroseg.server.services.inference.catalogue import ModelCatalogue
from neuroseg.server.services.review.exports import export_version
from neuroseg.server.services.review.label_service import LabelService, ScansChangedError
from neuroseg.server.services.review.reports import render_report
from neuroseg.server.services.review.uploaded_labels import read_labels_with_scheme
from neuroseg.server.services.workspace import Workspace
from neuroseg.workflows.export_formats import ExportFormat


@dataclass(frozen=True, kw_only=True)
class LabelSubmission:
    """An uploaded label with the metadata of its new version."""

    upload: Upload
    scheme: str
    status: Status
    author: str
    base: int  # the scheme's head when the author began
    comment: str = ""
    review_metadata: ReviewMetadata | None = None
    scan_set: str | None = None  # of the scans that the label was drawn on
    model: str | None = None
    source: int | None = None  # the version that the author began from
    origin: Origin | None = None  # if there is no `source`


class ReviewService:
    """The operations on a case's label versions."""

    def __init__(
        self,
        workspace: Workspace,
        labels: LabelService,
        catalogue: ModelCatalogue,
        models: ActiveModels,
    ) -> None:
        self._workspace = workspace
        self._history = workspace.history
        self._labels = labels
        self._catalogue = catalogue
        self._models = models

    def list_versions(self, case_id: str, scheme: str | None = None) -> list[Version]:
        """Return the versions, oldest first, even if the case's scans are gone."""
        self._verify_history(case_id)
        return [
            version
            for version in self._history.get_versions(case_id)
            if scheme in (None, version.scheme)
        ]

    def get_version_file(self, case_id: str, number: int) -> tuple[Version, Path]:
        self._verify_history(case_id)
        version = self._history.get_version(case_id, number)
        return version, self._history.get_file(version)

    def get_review_metadata(self, case_id: str, number: int) -> ReviewMetadata:
        self._verify_history(case_id)
        return self._history.get_review_metadata(self._history.get_version(case_id, number))

    def save_label(self, case_id: str, submission: LabelSubmission) -> Version:
        target, geometry = self._labels.find_target(case_id, submission.scan_set, submission.base)
        with (
            self._workspace.create_scratch_directory() as scratch_directory,
            prefix_errors_with_case(case_id),
        ):
            path = receive_file(submission.upload, scratch_directory)
            scheme = self._catalogue.get_scheme(submission.scheme)
            labels = read_labels_with_scheme(
                scheme, path, geometry, self._workspace.get_case(case_id)
            )
        lineage = self._labels.trace_lineage(
            target,
            labels.scheme.name,
            source=submission.source,
            origin=submission.origin,
            model=submission.model,
            review_metadata=submission.review_metadata,
        )
        return self._history.save_label(
            target,
            labels,
            submission.status,
            submission.author,
            base=submission.base,
            lineage=lineage.with_warnings(labels.warnings),
            comment=submission.comment,
            review_metadata=submission.review_metadata,
        )

    def restore_version(
        self, case_id: str, number: int, status: Status, author: str, base: int
    ) -> Version:
        _, target = self._workspace.verify_case(case_id)
        return self._history.restore_version(target, number, status, author, base)

    def review_version(
        self, case_id: str, number: int, verdict: Status, author: str, comment: str
    ) -> Version:
        _, target = self._workspace.verify_case(case_id)
        return self._history.review_version(target, number, verdict, author, comment)

    def confirm_version(
        self, case_id: str, number: int, scan_set: str | None, author: str, comment: str
    ) -> Version:
        """Accept a stale version for the present scans, which must be `scan_set` if it is given."""
        _, target = self._workspace.verify_case(case_id)
        if scan_set not in (None, target.scan_set):
            raise ScansChangedError(case_id)
        scheme = self._catalogue.get_scheme(self._history.get_version(case_id, number).scheme)
        return self._labels.confirm_version(target, number, scheme, author, comment)

    def export_version(self, case_id: str, number: int, format: ExportFormat) -> bytes:
        case = self._workspace.get_case(case_id)
        version = self._history.get_valid_version(case_id, number)
        with prefix_errors_with_case(case_id):
            scheme = self._catalogue.get_scheme(version.scheme)
            return export_version(case, version, self._history.get_file(version), scheme, format)

    def render_report(self, case_id: str, number: int) -> bytes:
        case = self._workspace.get_case(case_id)
        version = self._history.get_valid_version(case_id, number)
        scheme = self._catalogue.get_scheme(version.scheme)
        return render_report(self._workspace, case, version, scheme, self._models.by_name.values())

    def _verify_history(self, case_id: str) -> None:
        """Verify the case's scans. They may be missing if it has versions."""
        try:
            self._workspace.verify_case(case_id)
        except NotFoundError:
            if not self._history.get_states(case_id):
                raise
