"""Listing cases repeatedly, at little cost while nothing changes."""

from pathlib import Path
from typing import Protocol

from neuroseg.datasets.case import Case
from neuroseg.datasets.layouts import DiscoveryCache, find_cases_in_tree, find_file_cases
from neuroseg.io.directory_tree import DirectoryNode, scan_directory


class CaseSource(Protocol):
    """A provider of cases that may change between calls."""

    def list_cases(self) -> list[Case]:
        """Return the current cases. While nothing changes, the result is the same list object."""
        ...


class DirectoryCaseSource:
    """The cases under `path`. Their names may repeat.

    A case that is grouped by file names keeps its object identity until its directory changes.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.tree: DirectoryNode | None = None  # This is the result of the last `scan_tree`.
        self._cache = DiscoveryCache()
        self._cases: list[Case] = []
        self._listed_tree: DirectoryNode | None = None

    def scan_tree(self) -> DirectoryNode:
        """Return the directory tree. It is the same object while no directory changes."""
        self.tree = scan_directory(self.path, self.tree)
        return self.tree

    def list_cases(self) -> list[Case]:
        tree = self.scan_tree()
        if tree is not self._listed_tree:
            self._cases = find_cases_in_tree(tree, self._cache)
            self._listed_tree = tree
        return self._cases

    def list_file_cases(self) -> tuple[list[Case], DirectoryNode]:
        """Return the cases that are not DICOM, and the tree. A study may span several trees."""
        tree = self.scan_tree()
        return find_file_cases(tree, self._cache), tree
