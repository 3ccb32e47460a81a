"""The stores behind a workspace's cases and labels, on a live database or on a snapshot."""

from pathlib import Path

from neuroseg.server.services.cases.case_index import CaseIndex
from neuroseg.server.services.cases.scan_verifier import ScanVerifier
from neuroseg.server.services.cases.studies_directory import StudiesDirectory, StudiesSettings
from neuroseg.server.services.review.history import LabelHistory
from neuroseg.server.store.case_records import CaseRecords
from neuroseg.server.store.database import Database
from neuroseg.server.store.scan_sets import ScanSetRegistry
from neuroseg.server.store.versions import VersionStore


class LabelledCases:
    """The case index, the label history and the scan verifier of one database."""

    def __init__(self, database: Database, studies: StudiesSettings, directory: Path) -> None:
        """`directory` is the workspace's absolute path. Opening it writes nothing there."""
        self.database = database
        self.directory = directory
        self.scan_sets = ScanSetRegistry(database)
        versions = VersionStore(database, directory / "labels", self.scan_sets)
        self.history = LabelHistory(versions, self.scan_sets)
        records = CaseRecords(database, self.scan_sets)
        self.cases = CaseIndex(records, StudiesDirectory(studies, directory), versions, directory)
        self.verifier = ScanVerifier(database, self.cases, self.history, versions, self.scan_sets)
