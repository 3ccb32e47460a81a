"""Importing the tumour labels that lie beside the scans into the history."""

import threading
from pathlib import Path

import numpy as np

from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError
from neuroseg.datasets.case import Case
from neuroseg.io.image_reader import read_volume
from neuroseg.io.image_source import open_image_source
from neuroseg.io.label_conventions import LabelConvention
from neuroseg.io.label_writer import encode_label_map
from neuroseg.server.label_versions import Action, Lineage, Origin, Status, Target, Version
from neuroseg.server.notifier import Notifier
from neuroseg.server.services.error_messages import format_error
from neuroseg.server.services.review.history import LabelHistory
from neuroseg.server.services.review.source_label import SourceLabel, read_source_label
from neuroseg.server.store.database import Database
from neuroseg.server.store.label_imports import LabelImportRecord, LabelImportStore
from neuroseg.server.store.scan_files import compute_file_signature, read_file_status

IMPORT_AUTHOR = "(studies folder)"  # This spelling is stored in existing workspaces.


class LabelImporter:
    """Imports each case's label files, again whenever they or its scans change."""

    def __init__(
        self, database: Database, history: LabelHistory, convention: LabelConvention | None
    ) -> None:
        self._store = LabelImportStore(database)
        self._history = history
        self._convention = convention
        self._lock = threading.Lock()
        self.changed = Notifier()  # when the label files of a case have been read
        records = self._store.read_imports()
        self._signatures = {record.case_id: record.file_signature for record in records}
        self.errors = {record.case_id: record.error for record in records if record.error}

    def has_unread_labels(self, case: Case) -> bool:
        """Return whether `case` has label files that were never read."""
        return bool(case.labels) and not self._signatures.get(case.name)

    def is_current(self, case: Case, scan_set: str | None) -> bool:
        """Return whether the label files of `case` were last read as they are, with `scan_set`."""
        return self._compute_signature(case, scan_set) == self._signatures.get(case.name, "")

    def import_labels(self, case: Case, target: Target, scan_signature: str | None) -> None:
        """Read the label files of `case`, whose scans were verified with `scan_signature`."""
        if self.is_current(case, target.scan_set):
            return
        with self._lock:
            signature = self._compute_signature(case, target.scan_set)
            if signature == self._signatures.get(case.name):
                return
            source = None
            error_message = None
            try:
                source = read_source_label(case, self._convention) if case.labels else None
            except NeuroSegError as error:
                error_message = f"Its label was not imported: {format_error(error)}"
            if read_file_status(case).signature != scan_signature:
                return  # The directory was replaced meanwhile, so the file may be another case's.
            if source:
                self._import_label(target, source)
            self._store.write_import(LabelImportRecord(case.name, signature, error_message))
            self._signatures[case.name] = signature
            self.errors.pop(case.name, None)
            if error_message:
                self.errors[case.name] = error_message
            self.changed.notify()

    def _import_label(self, target: Target, source: SourceLabel) -> None:
        history = self._history
        labels = source.labels
        versions = history.get_versions(target.case_id)
        lineage = Lineage(Origin.IMPORTED, warnings=source.review_reasons)
        if source.is_prediction:
            earlier_arrays = (
                read_volume(history.get_file(version)).array
                for version in versions
                if version.status is Status.PREDICTION and version.author == IMPORT_AUTHOR
            )
            if not any(np.array_equal(array, labels.volume.array) for array in earlier_arrays):
                content = encode_label_map(labels)
                history.add_prediction(target, labels.scheme.name, content, IMPORT_AUTHOR, lineage)
            return
        comment = f"From a file with SHA-256 {source.file_digest}"
        approved = history.get_state(target.case_id, labels.scheme.name).approved
        # A file that appears later does not overrule a reviewer.
        needs_review = source.review_reasons or (approved and approved.is_by_person)
        if _is_imported(comment, versions, is_certain=not source.review_reasons):
            return
        history.save_label(
            target,
            labels,
            Status.SUBMITTED if needs_review else Status.APPROVED,
            IMPORT_AUTHOR,
            base=None,
            lineage=lineage,
            comment=comment,
            action=Action.IMPORT,
        )

    def _compute_signature(self, case: Case, scan_set: str | None) -> str:
        if not case.labels:
            return ""
        paths = [
            file for path in case.labels for file in open_image_source(path).list_files() or [path]
        ]
        signature = compute_file_signature(filter(Path.exists, paths))
        return compute_json_digest(
            [[path.name for path in paths], signature, scan_set, self._convention]
        )


def _is_imported(comment: str, versions: list[Version], *, is_certain: bool) -> bool:
    """Return whether the file that `comment` identifies needs no new version."""
    imports = [version for version in versions if version.action is Action.IMPORT]
    if not (matching_imports := [version for version in imports if version.comment == comment]):
        return False
    valid_imports = [version for version in imports if not version.is_stale]
    if all(version.is_stale for version in matching_imports):
        return True  # The scans changed under the file. Only a reviewer can confirm it for them.
    if any(version.is_by_person for version in versions if not version.is_stale):
        return True
    # It is imported again if it has replaced another file, or if its convention is now known.
    return valid_imports[-1].comment == comment and not (is_certain and valid_imports[-1].warnings)
