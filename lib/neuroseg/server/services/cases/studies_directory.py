"""Incremental discovery of the cases in a server's studies directory."""

from dataclasses import dataclass
from pathlib import Path

from neuroseg.datasets.case import Case
from neuroseg.datasets.case_source import CaseSource, DirectoryCaseSource
from neuroseg.datasets.layouts import apply_directory_name
from neuroseg.datasets.manifest import ManifestCaseSource
from neuroseg.io.atomic_writes import to_absolute_path
from neuroseg.io.formats import get_image_stem
from neuroseg.io.label_conventions import LabelConvention


@dataclass(frozen=True)
class StudiesSettings:
    """Where a server's cases are, and how to read them."""

    directory: Path
    manifest: Path | None = None
    use_directory_names: bool = False  # as the ids of DICOM studies
    label_convention: LabelConvention | None = None  # of the label files beside the scans


class StudiesDirectory:
    """Lists the cases of a studies directory, or of its case manifest."""

    def __init__(self, settings: StudiesSettings, workspace_directory: Path) -> None:
        self.path = to_absolute_path(settings.directory)
        self._settings = settings
        self._workspace_directory = workspace_directory
        self._source: CaseSource = (
            ManifestCaseSource(settings.manifest, self.path)
            if settings.manifest
            else DirectoryCaseSource(self.path)
        )
        self._discovered: list[Case] | None = None
        # By the id() of the first item, which is kept so that its id() is not reused.
        self._split_cases: dict[int, tuple[Case, list[Case]]] = {}
        self._cases: list[Case] = []

    def list_cases(self) -> list[Case]:
        """Return the cases now. Unchanged cases, and an unchanged list, keep their identity."""
        discovered = self._source.list_cases()
        if discovered is not self._discovered:
            self._split_cases = {
                id(case): self._split_cases.get(id(case)) or (case, self._split_case(case))
                for case in discovered
            }
            self._cases = [case for _, cases in self._split_cases.values() for case in cases]
            self._discovered = discovered
        return self._cases

    def _split_case(self, case: Case) -> list[Case]:
        """Return the cases in `case`. As in MONAI Label, each unnamed top-level image is one."""
        parts = case.directory.parts[len(self.path.parts) :]
        is_stock_label = parts[:1] == ("labels",) and not case.files_by_sequence
        if is_stock_label or case.directory.is_relative_to(self._workspace_directory):
            return []
        if case.files_by_sequence or case.series_titles or parts:
            return [apply_directory_name(case) if self._settings.use_directory_names else case]
        return [
            Case(get_image_stem(source.name), case.directory, unrecognised=(source,))
            for source in case.unrecognised
        ]
