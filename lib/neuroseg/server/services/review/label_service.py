"""Adding label versions to a workspace's cases, each with its scans, origin and warnings."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from neuroseg.core.errors import ConflictError, NeuroSegError, prefix_errors_with_case
from neuroseg.core.geometry import Geometry
from neuroseg.core.label_map import LabelMap, create_label_map
from neuroseg.core.label_schemes import LabelScheme
from neuroseg.core.prediction import SEGMENTATION_FILE
from neuroseg.core.resampling import resample_labels
from neuroseg.io.image_reader import read_volume
from neuroseg.methods.model import Model, ProgressCallback
from neuroseg.preprocessing.checks import find_overruled_checks
from neuroseg.server.label_versions import Lineage, Origin, Status, Target, Version
from neuroseg.server.review_metadata import ReviewMetadata
from neuroseg.server.services.cases.uploaded_cases import read_reference_geometry
from neuroseg.server.services.workspace import Workspace


class ScansChangedError(ConflictError):
    """The scans of a case changed during an operation, or since the client opened it."""

    def __init__(self, case_id: str) -> None:
        super().__init__(f"The scans of case {case_id} have changed meanwhile. Open it again.")


@dataclass(frozen=True)
class Download:
    """The scans and the prediction that a client last downloaded for a case."""

    scan_set: str | None = None
    prediction: int | None = None  # a version number


class LabelService:
    """Determines the scans and the lineage of new label versions."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._history = workspace.history
        # By user and case id. MONAI Label's protocol cannot say what a label was drawn on.
        self._downloads: dict[tuple[str, str], Download] = {}

    def get_download(self, user: str, case_id: str) -> Download:
        return self._downloads.get((user, case_id), Download())

    def record_download(self, user: str, case_id: str) -> None:
        """Record that `user` begins with the scans that the case has now, and with no label."""
        self._downloads[user, case_id] = Download(self._workspace.open_case(case_id)[1].scan_set)

    def record_prediction(self, user: str, case_id: str, number: int) -> None:
        """Record the version that `user` received, and its scans unless others are open."""
        version = self._history.get_version(case_id, number)
        scan_set = self.get_download(user, case_id).scan_set or version.scan_set
        self._downloads[user, case_id] = Download(scan_set, number)

    def predict(
        self,
        case_id: str,
        model: Model,
        skip_checks: Collection[str],
        author: str,
        progress: ProgressCallback,
        *,
        may_overrule: bool,
        is_recorded: bool = True,
    ) -> dict[str, Any]:
        """Run `model` with the case's overruled checks skipped too.

        With `may_overrule`, the checks that failed stay overruled for the case. With `is_recorded`,
        the prediction becomes a version.
        """
        workspace = self._workspace
        case, target = workspace.open_case(case_id)
        skip_checks = sorted({*skip_checks, *workspace.overruled_checks.get_warnings(target)})
        result = workspace.predictions.predict(case, model, skip_checks, progress)
        if workspace.verify_case(case_id)[1] != target:
            raise ScansChangedError(case_id)
        if may_overrule:
            overruled = find_overruled_checks(result["warnings"])
            workspace.overruled_checks.add(target, overruled, author)
        if not is_recorded:
            return result
        content = workspace.predictions.get_file(result["key"], SEGMENTATION_FILE).read_bytes()
        lineage = Lineage(Origin.MODEL, model.directory.model_id, tuple(result["warnings"]))
        version = self._history.add_prediction(target, result["scheme"], content, author, lineage)
        return result | {"version": version.number}

    def find_target(
        self, case_id: str, scan_set: str | None, base: int | None = None
    ) -> tuple[Target, Geometry]:
        """Return the scans that a label describes, and their geometry.

        They are `scan_set` if the client knows that; else those of `base`, if that version has
        gone stale since the client saw it; else the present ones.
        """
        workspace = self._workspace
        case, present = workspace.verify_case(case_id)
        versions = self._history.get_versions(case_id)
        if not scan_set and base and base <= len(versions) and versions[base - 1].is_stale:
            scan_set = versions[base - 1].scan_set
        if scan_set and scan_set not in workspace.scan_sets:
            raise ScansChangedError(case_id)
        if not scan_set or workspace.scan_sets.are_interchangeable(scan_set, present.scan_set):
            return present, read_reference_geometry(case)
        geometry = workspace.scan_sets.get(scan_set).geometry or read_reference_geometry(case)
        return Target(case_id, scan_set), geometry

    def trace_lineage(
        self,
        target: Target,
        scheme: str,
        *,
        source: int | None = None,
        origin: Origin | None = None,
        model: str | None = None,
        review_metadata: ReviewMetadata | None = None,
    ) -> Lineage:
        """Return the lineage of a new label from what its client states, and guess nothing."""
        if source and origin:
            raise NeuroSegError("Give either source or origin, not both.")
        if source:
            lineage = self._history.get_version(target.case_id, source).get_edit_lineage()
        elif origin:
            lineage = Lineage(origin)
        else:
            prediction = self._history.get_state(target.case_id, scheme).prediction
            # Decisions on candidates imply that the label started from a prediction.
            if prediction and review_metadata and review_metadata.decisions:
                model = model or prediction.model
            lineage = Lineage(Origin.CORRECTED if model else Origin.UNKNOWN, model)
            if prediction and model in (None, prediction.model):
                lineage = lineage.with_warnings(prediction.warnings)
        return lineage.with_warnings(self._workspace.overruled_checks.get_warnings(target).values())

    def confirm_version(
        self, target: Target, number: int, scheme: LabelScheme, author: str, comment: str
    ) -> Version:
        """Accept the stale version `number` for the present scans of the case."""
        workspace = self._workspace
        source = self._history.get_version(target.case_id, number)
        if not source.is_stale:
            raise ConflictError(f"Version {number} is not stale, so it needs no confirmation.")
        if source.status in (Status.PREDICTION, Status.REJECTED):
            raise ConflictError(f"Version {number} is {source.status}, so it cannot be confirmed.")
        geometry = read_reference_geometry(workspace.get_case(target.case_id))
        labels = create_label_map(read_volume(self._history.get_file(source)), scheme)
        is_same_study = source.scan_set is not None and workspace.scan_sets.is_same_study(
            source.scan_set, target.scan_set
        )
        if is_same_study and labels.volume.reorient_to(geometry.affine).geometry != geometry:
            source, labels = _resample_version(source, labels, geometry)
        with prefix_errors_with_case(target.case_id):
            labels = labels.align_to_geometry(geometry, "its present scans")
        return self._history.confirm_version(target, source, labels, author, comment)


def _resample_version(
    version: Version, labels: LabelMap, geometry: Geometry
) -> tuple[Version, LabelMap]:
    """Resample `labels` to `geometry`. An approved version then needs approval again."""
    array = resample_labels(labels.volume, geometry)
    warning = (
        f"It was resampled from version {version.number}, which was drawn on another sequence's "
        "grid. Check it on every sequence, since the patient may have moved between them."
    )
    status = Status.SUBMITTED if version.status is Status.APPROVED else version.status
    return (
        replace(version, status=status, warnings=(*version.warnings, warning)),
        LabelMap(replace(labels.volume, array=array, geometry=geometry), labels.scheme),
    )
