"""A case manifest: a CSV with each case's patient, study date, scans and label."""

import logging
import os
import re
from collections import Counter
from dataclasses import replace
from datetime import date
from pathlib import Path

from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case
from neuroseg.datasets.case_source import DirectoryCaseSource
from neuroseg.datasets.layouts import index_cases_by_alias
from neuroseg.datasets.manifest_columns import (
    ANATOMY,
    CASE,
    DATE,
    LABEL,
    PATIENT,
    classify_file_title,
)
from neuroseg.datasets.manifest_dates import parse_date_column
from neuroseg.datasets.manifest_table import NotACaseManifestError, Row, Table, read_table
from neuroseg.io.atomic_writes import to_absolute_path
from neuroseg.io.directory_tree import DirectoryNode
from neuroseg.io.formats import get_image_suffix
from neuroseg.io.image_source import ImageSource, open_image_source, resolve_image_source

__all__ = ["ManifestCaseSource", "NotACaseManifestError", "read_case_manifest", "read_columns"]
_SUMMARY_TITLE = re.compile(
    r"(?i)((grand |sub-? ?)?totals?|sum|count|mean|average|median)( \w+)?(\W.*)?|n ?= ?\d+"
)
_NUMERIC_CELL = re.compile(r"[\d.,% ]+|=.*")  # This also matches a formula.


class ManifestCaseSource:
    """The cases that the manifest at `path` lists.

    If it lists no scans, they are found under `root`, by default its own directory. It is read
    again when it changes, or when a directory under a given or searched `root` does.
    """

    def __init__(self, path: Path, root: Path | None = None) -> None:
        self._path = to_absolute_path(path)
        self._has_root = root is not None
        self._directory = DirectoryCaseSource(root or self._path.parent)
        self._cases: list[Case] = []
        self._listed_state: tuple[int, DirectoryNode | None] | None = None

    def list_cases(self) -> list[Case]:
        if self._has_root or self._directory.tree:
            self._directory.scan_tree()
        modified_ns = self._path.stat().st_mtime_ns
        if (modified_ns, self._directory.tree) != self._listed_state:
            self._cases = read_case_manifest(self._path, self._directory)
            self._listed_state = modified_ns, self._directory.tree
        return self._cases


def read_case_manifest(path: Path, directory: DirectoryCaseSource | None = None) -> list[Case]:
    """Return the cases that the manifest at `path` lists.

    Paths in it are relative to the manifest. If it lists no scans, they are found in `directory`.
    """
    path = to_absolute_path(path)
    directory = directory or DirectoryCaseSource(path.parent)
    root = directory.path
    table = read_table(path)
    _check_ignored_columns(table, path)
    has_scans = bool(set(MRSequence) & table.columns.keys())
    discovered_by_name = {} if has_scans else index_cases_by_alias(directory.list_cases())
    cases: dict[str, Case] = {}
    for row, study_date in zip(table.rows, _read_dates(table), strict=True):
        cells = {
            field: text
            for field, index in table.columns.items()
            if field != DATE and (text := row.get_text(index))
        }
        if not cells:
            continue
        name = cells.pop(CASE, "")
        patient = cells.pop(PATIENT, None)
        files = {field: _resolve_path(path, text) for field, text in cells.items()}
        if name not in discovered_by_name and _is_summary_row(row, name, cells, files):
            continue
        if not re.fullmatch(r"[^./\\\x00-\x1f][^/\\\x00-\x1f]{0,199}", name):
            raise NeuroSegError(
                f"{row.location} needs a case name without slashes or a leading dot."
            )
        if name.casefold() in cases:
            raise NeuroSegError(
                f'{row.location} repeats the case "{name}". Give each visit its own name.'
            )
        if not has_scans and name not in discovered_by_name:
            raise NeuroSegError(
                f'{row.location} lists "{name}", which is not a case in "{root.name}".'
            )
        case = discovered_by_name.get(name) or Case(name, root, identity=name)
        case = replace(case, patient=patient, study_date=study_date or case.study_date)
        cases[name.casefold()] = _with_files(case, files)
    if not cases:
        raise NeuroSegError(f'"{path.name}" lists no case.')
    return list(cases.values())


def read_columns(path: Path, titles: list[str]) -> tuple[dict[str, str], dict[str, dict[str, str]]]:
    """Return each case's patient or "", and for each of `titles`, each case's cell."""
    table = read_table(path, min_field_count=1)
    header = [cell.strip("\ufeff \t\xa0") for cell in table.header.cells]

    def get_cells(index: int | None) -> list[str]:
        return [row.get_text(index) for row in table.rows]

    def find_column(title: str) -> int:
        indices = [
            index for index, cell in enumerate(header) if cell.casefold() == title.casefold()
        ]
        if len(indices) != 1:
            raise NeuroSegError(
                f'"{path.name}" needs one column "{title}". It has {format_list(header)}.'
            )
        return indices[0]

    names = get_cells(table.columns[CASE])
    counts = Counter(name for name in names if name and not _SUMMARY_TITLE.fullmatch(name))
    if duplicate_names := [name for name, count in counts.items() if count > 1]:
        raise NeuroSegError(f'"{path.name}" repeats the case "{duplicate_names[0]}".')
    values = {
        title: dict(zip(names, get_cells(find_column(title)), strict=True)) for title in titles
    }
    return dict(zip(names, get_cells(table.columns.get(PATIENT)), strict=True)), values


def _resolve_path(manifest_path: Path, text: str) -> Path:
    return to_absolute_path(manifest_path.parent / text.replace("\\", "/"))


def _with_files(case: Case, files: dict[str, Path]) -> Case:
    scans = {
        MRSequence(field): (_open_scan(path),)
        for field, path in files.items()
        if field not in (LABEL, ANATOMY)
    }
    return replace(
        case,
        files_by_sequence=scans or case.files_by_sequence,
        labels=(files[LABEL],) if LABEL in files else case.labels,
        anatomy=(files[ANATOMY],) if ANATOMY in files else case.anatomy,
    )


def _open_scan(path: Path) -> ImageSource:
    try:
        return resolve_image_source(path)
    except NeuroSegError:  # It is raised again when this case is read.
        return open_image_source(path)


def _is_summary_row(row: Row, name: str, cells: dict[str, str], files: dict[str, Path]) -> bool:
    """Return whether `row` holds totals. Raise if it has only numbers under another title."""
    if not all(map(_NUMERIC_CELL.fullmatch, cells.values())) or any(
        map(os.path.exists, files.values())
    ):
        return False
    if _SUMMARY_TITLE.fullmatch(name or "".join(row.cells[:1]).strip()):
        return True
    if cells.keys() & set(MRSequence):
        raise NeuroSegError(
            f"{row.location} has numbers where the paths of scans belong. Correct the paths, or "
            "delete the line if it holds totals."
        )
    return False


def _check_ignored_columns(table: Table, path: Path) -> None:
    """Raise if an unknown column may hold a sequence or a label that the cases otherwise lack."""
    for index, title in enumerate(table.header.cells):
        field, is_certain = classify_file_title(title)
        if not field or is_certain or index in table.columns.values():
            continue
        possible_fields = [field, MRSequence.T1C] if field == MRSequence.T1 else [field]
        missing_fields = [f'"{name}"' for name in possible_fields if name not in table.columns]
        texts = (row.cells[index].strip() for row in table.rows if index < len(row.cells))
        if missing_fields and any(_is_image_path(path, text) for text in texts):
            raise NeuroSegError(
                f'The column "{title.strip()}" of "{path.name}" lists images, but its title is '
                f"ambiguous. Rename it to {' or '.join(missing_fields)}, or delete it."
            )


def _is_image_path(manifest_path: Path, text: str) -> bool:
    # It is a count or a date, even if a directory has that name.
    if not re.search(r"[^\W\d]", text):
        return False
    return bool(get_image_suffix(text)) or os.path.exists(_resolve_path(manifest_path, text))


def _read_dates(table: Table) -> list[date | None]:
    """Return the date of each row.

    Dates are optional, so an invalid one is None, with a warning.
    """
    cells = [row.get_text(table.columns.get(DATE)) for row in table.rows]
    dates = parse_date_column(cells)
    rows = zip(table.rows, cells, dates, strict=True)
    if unparsed_rows := [row for row, cell, study_date in rows if cell and not study_date]:
        logging.getLogger("neuroseg").warning(
            "%s has a date that is ambiguous or unreadable (%d in all), which stays unknown. "
            "Write dates as YYYY-MM-DD.",
            unparsed_rows[0].location,
            len(unparsed_rows),
        )
    return dates
