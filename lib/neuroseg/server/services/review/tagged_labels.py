"""Labels addressed by a tag, for clients that know nothing of versions.

The tag "final" is a case's approved label, or else the one waiting for review; "original" is its
newest prediction. The label id "case@3" is version 3. No tag gives a stale version, and the name
of a status gives only a version that has it.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path

from neuroseg.core.errors import NeuroSegError, NotFoundError, prefix_errors_with_case
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case
from neuroseg.server.label_versions import Status, Version
from neuroseg.server.services.cases.case_ids import validate_id
from neuroseg.server.services.cases.downloads import get_reference_suffix
from neuroseg.server.services.cases.uploads import Upload, receive_file
from neuroseg.server.services.inference.catalogue import ModelCatalogue
from neuroseg.server.services.review.label_service import LabelService
from neuroseg.server.services.review.uploaded_labels import LabelInfo, read_uploaded_labels
from neuroseg.server.services.workspace import Workspace

FINAL_TAG = "final"
ORIGINAL_TAG = "original"


@dataclass(frozen=True, slots=True)
class TaggedCase:
    """A case with its versions by tag. It is cached until the case or its labels change."""

    id: str
    reference_suffix: str
    sequences: list[MRSequence]
    versions: Mapping[str, Version]  # by tag


@dataclass(frozen=True)
class TaggedListing:
    """All tagged cases. It is cached until any case or label changes."""

    cases: list[TaggedCase]
    tag_counts: Counter[str]


class TaggedLabelService:
    """Reads and saves labels by tag, for MONAI Label's protocol."""

    def __init__(
        self, workspace: Workspace, labels: LabelService, catalogue: ModelCatalogue
    ) -> None:
        self._workspace = workspace
        self._history = workspace.history
        self._labels = labels
        self._catalogue = catalogue
        # Each cached value is stored with the immutable objects that it was computed from.
        self._case_cache: dict[str, tuple[Case, object, TaggedCase]] = {}
        self._listing_cache: tuple[object, int, TaggedListing] | None = None

    def get_listing(self) -> TaggedListing:
        present = self._workspace.cases.present
        revision = self._history.revision
        cached = self._listing_cache
        if cached and cached[0] is present and cached[1] == revision:
            return cached[2]
        cases = [self._describe_case(case) for case in present.values()]
        listing = TaggedListing(cases, Counter(tag for case in cases for tag in case.versions))
        self._listing_cache = present, revision, listing
        return listing

    def list_tags(self, case_id: str) -> list[str]:
        return list(self._describe_case(self._workspace.get_case(case_id)).versions)

    def list_approved_versions(self) -> list[Version]:
        return [
            state.approved
            for case_id in self._workspace.cases.present
            for state in self._history.get_states(case_id).values()
            if state.approved
        ]

    def get_version(self, label_id: str, tag: str) -> Version:
        workspace = self._workspace
        case_id, _, number = label_id.rpartition("@")
        if label_id not in workspace.cases.present and case_id and number.isdecimal():
            with suppress(NotFoundError):  # Labels remain after the scans are gone.
                workspace.verify_case(case_id)
            version = self._history.get_valid_version(case_id, int(number[:18]))
            if tag not in Status or tag == version.status:
                return version
        else:
            workspace.verify_case(label_id)
            if tagged_version := self._find_version(label_id, tag):
                return tagged_version
        raise NotFoundError(f"Case {label_id} has no label under the tag {tag!r}.")

    def get_label_file(self, label_id: str, tag: str) -> Path:
        return self._history.get_file(self.get_version(label_id, tag))

    def record_download(self, user: str, case_id: str) -> None:
        """Record the scans that the next label of `user` is drawn on."""
        self._labels.record_download(user, case_id)

    def record_prediction(self, user: str, case_id: str, number: int) -> None:
        """Record the prediction that the next label of `user` begins from."""
        self._labels.record_prediction(user, case_id, number)

    def save_label(
        self,
        case_id: str,
        upload: Upload,
        *,
        tag: str,
        names: list[LabelInfo],
        status: Status,
        author: str,
        base: int | None = None,
    ) -> str:
        """Save a label, and return a label id under which `tag` gives exactly these voxels."""
        if validate_id(tag, "tag").casefold() in set(Status) - {status}:
            raise NeuroSegError(
                f"The tag {tag!r} is the name of a status, and this save is {status}. "
                f'Use the tag "{FINAL_TAG}", or one of your own.'
            )
        download = self._labels.get_download(author, case_id)
        with self._workspace.create_scratch_directory() as scratch_directory:
            path = receive_file(upload, scratch_directory)
            target, geometry = self._labels.find_target(case_id, download.scan_set)
            case = self._workspace.get_case(case_id)
            schemes = self._catalogue.get_schemes()
            with prefix_errors_with_case(case_id):
                labels = read_uploaded_labels(path, geometry, names, schemes.values(), case)
                if labels.assumptions and status == Status.APPROVED:
                    raise NeuroSegError(
                        f"{' '.join(labels.assumptions)} Submit it for review instead."
                    )
        lineage = self._labels.trace_lineage(target, labels.scheme.name, source=download.prediction)
        lineage = lineage.with_warnings([*labels.assumptions, *labels.warnings])
        version = self._history.save_label(
            target, labels, status, author, base=base, lineage=lineage, tag=tag
        )
        is_served = self._find_version(case_id, tag) == version
        return case_id if is_served else f"{case_id}@{version.number}"

    def _describe_case(self, case: Case) -> TaggedCase:
        states = self._history.get_states(case.name) or None
        cached = self._case_cache.get(case.name)
        if cached and cached[0] is case and cached[1] is states:
            return cached[2]
        versions = self._get_listed_versions(case.name) if states else {}
        tagged = TaggedCase(
            case.name, get_reference_suffix(case), list(case.files_by_sequence), versions
        )
        self._case_cache[case.name] = case, states, tagged
        return tagged

    def _get_listed_versions(self, case_id: str) -> dict[str, Version]:
        states = self._history.get_states(case_id).values()
        approved = _find_newest(state.approved for state in states)
        submitted = _find_newest(state.submitted for state in states)
        prediction = _find_newest(state.prediction for state in states)
        versions = {FINAL_TAG: approved or submitted, ORIGINAL_TAG: prediction}
        if approved:
            versions["submitted"] = submitted
        return {tag: version for tag, version in versions.items() if version}

    def _find_version(self, case_id: str, tag: str) -> Version | None:
        if tag in (FINAL_TAG, ORIGINAL_TAG):
            return self._get_listed_versions(case_id).get(tag)
        if tag == Status.APPROVED:  # and not withdrawn since
            states = self._history.get_states(case_id).values()
            return _find_newest(state.approved for state in states)
        return _find_newest(
            version
            for version in self._history.get_versions(case_id)
            if not version.is_stale and tag == (version.status if tag in Status else version.tag)
        )


def _find_newest(versions: Iterable[Version | None]) -> Version | None:
    return max(filter(None, versions), key=attrgetter("number"), default=None)
