"""Making a case of uploaded scans, or adding sequences to one. No scan is ever replaced."""

from dataclasses import replace
from pathlib import Path

from neuroseg.core.errors import ConflictError, prefix_errors_with_case
from neuroseg.core.geometry import Geometry
from neuroseg.datasets.case import Case
from neuroseg.io.image_source import open_image_source
from neuroseg.server.services.cases.uploads import move_to_store
from neuroseg.server.store.scan_files import list_scans


def read_reference_geometry(case: Case) -> Geometry:
    """Return the geometry of the labels of `case`."""
    with prefix_errors_with_case(case.name):
        return case.get_reference_source().read_geometry()


def remove_repeated_scans(received: Case, stored: Case, *, has_labels: bool) -> Case:
    """Return `received` without the scans that `stored` has.

    Raise `ConflictError` if a scan differs from the stored one of its sequence, or if `has_labels`
    and the reference geometry would change.
    """
    conflict = ConflictError(f"Case {stored.name} has other scans already. Choose another id.")
    if stored.unrecognised or received.unrecognised:
        stored_digests = [source.compute_digest() for source in stored.unrecognised]
        received_digests = [source.compute_digest() for source in received.unrecognised]
        if stored_digests != received_digests:
            raise conflict
    added = dict(received.files_by_sequence)
    for sequence in stored.files_by_sequence.keys() & received.files_by_sequence.keys():
        (old_file,) = stored.files_by_sequence[sequence]
        (new_file,) = added.pop(sequence)
        if old_file.compute_digest() != new_file.compute_digest():
            raise conflict
    files_by_sequence = {**stored.files_by_sequence, **added}
    merged = Case(
        stored.name, stored.directory, files_by_sequence, unrecognised=stored.unrecognised
    )
    if has_labels and read_reference_geometry(merged) != read_reference_geometry(stored):
        raise ConflictError(
            f"That scan would change the grid on which the labels of case {stored.name} lie. "
            "Upload all its sequences under another id."
        )
    return Case(received.name, received.directory, added)


def store_scans(received: Case, stored: Case | None, workspace: Path) -> Case:
    """Move the scans of `received` into `workspace`, and return them with those of `stored`."""
    case = Case(received.name, workspace)
    scans_directory = workspace / "scans"
    if stored:
        case = replace(
            case, files_by_sequence=stored.files_by_sequence, unrecognised=stored.unrecognised
        )
    return case.with_scans(
        (sequence, open_image_source(move_to_store(source.location, scans_directory)))
        for sequence, source in list_scans(received)
    )
