"""The header and the rows of a case manifest, as spreadsheets save it."""

import csv
import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from neuroseg.core.errors import NeuroSegError
from neuroseg.datasets.manifest_columns import CASE, DATE, classify_title, find_columns

_MAX_BYTES = 50 * 2**20
_MISSING_VALUES = {"", "-", "na", "n/a", "#n/a", "nan", "none", "null"}
_UNDECODABLE = "\N{REPLACEMENT CHARACTER}"


class NotACaseManifestError(NeuroSegError):
    """The file is a table or text, but not a case manifest."""


@dataclass(frozen=True)
class Row:
    """The cells of one record of a case manifest."""

    location: str  # This names the line and the file, for messages.
    cells: list[str]

    def get_text(self, index: int | None) -> str:
        """Return the cell at `index`, or "" if it is absent or says that there is no value."""
        cell = self.cells[index].strip() if index is not None and index < len(self.cells) else ""
        if _UNDECODABLE in cell:
            raise NeuroSegError(f'{self.location} is not UTF-8 text. Save the file as "CSV UTF-8".')
        # The apostrophe keeps a spreadsheet from evaluating the cell as a formula.
        text = re.sub(r"^'(?=[=+@-])", "", cell)
        return "" if text.casefold() in _MISSING_VALUES else text


@dataclass(frozen=True)
class Table:
    """A parsed case manifest."""

    header: Row
    columns: dict[str, int]  # This maps each known field to its column index.
    rows: list[Row]


def read_table(path: Path, min_field_count: int = 2) -> Table:
    """Parse the case manifest at `path`.

    The header is the first row with a case column and `min_field_count` known fields.
    """
    if path.stat().st_size > _MAX_BYTES:
        raise NeuroSegError(f'"{path.name}" is larger than {_MAX_BYTES // 2**20} MiB.')
    content = path.read_bytes()
    # UTF-8, unless a byte order mark says UTF-16. `Row.get_text` refuses an undecodable cell.
    text = content.decode(json.detect_encoding(content), errors="replace")
    lines = io.StringIO(text + "\n", newline=None).readlines()
    for delimiter in ",;\t|":
        records = _read_records(lines, delimiter, path.name)
        for header, header_lines in records:
            columns = find_columns(header.cells, path.name) if header.cells[1:] else {}
            if len(columns.keys() - {DATE}) >= min_field_count:
                body = list(records)
                for row, row_lines in (header, header_lines), *body:
                    _check_quotes(row, row_lines, delimiter, len(header.cells))
                # Empty rows, and rules such as "-----", have no letter or digit.
                rows = [row for row, _ in body if re.search(r"[^\W_]", "".join(row.cells))]
                rows = [row for row in rows if not _is_header(row, header, columns[CASE])]
                return Table(header, columns, rows)
    unbalanced_line_numbers = [
        number for number, line in enumerate(lines, 1) if line.count('"') % 2
    ]
    if len(unbalanced_line_numbers) % 2:  # The unclosed quote may include the header.
        raise NotACaseManifestError(
            f'Line {unbalanced_line_numbers[0]} of "{path.name}" has a quote that is not closed.'
        )
    raise NotACaseManifestError(
        f'"{path.name}" is not a case manifest. Its header needs "case", and some of "patient", '
        '"t1", "t1c", "t2", "flair" and "label".'
    )


def _read_records(
    lines: list[str], delimiter: str, file_name: str
) -> Iterator[tuple[Row, list[str]]]:
    """Yield each row with the lines that it spans."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            yield Row(f'Line {start + 1} of "{file_name}"', cells), lines[start : reader.line_num]
            start = reader.line_num
    except csv.Error as error:
        raise NeuroSegError(
            f'Line {start + 1} of "{file_name}": {error}. Check that its quotes are closed.'
        ) from error


def _check_quotes(row: Row, lines: list[str], delimiter: str, column_count: int) -> None:
    """Raise if a cell of `row` runs over the end of its line because a quote is not closed."""
    if not any("\n" in cell for cell in row.cells):
        return
    try:
        next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        is_unclosed = True
    else:  # A later unpaired quote may have closed it.
        continuations = (line for cell in row.cells for line in cell.split("\n")[1:])
        is_unclosed = any(line.count(delimiter) >= column_count - 1 for line in continuations)
    if is_unclosed:
        raise NeuroSegError(
            f"{row.location} has a quote that is not closed, so the following lines would be "
            "read as one cell. Close the quote, or remove it."
        )


def _is_header(row: Row, header: Row, case_index: int) -> bool:
    """Return whether `row` repeats `header`, as it does in concatenated files."""
    if case_index >= len(row.cells) or "case" not in row.cells[case_index].casefold():
        return False
    return classify_title(row.cells[case_index]) == classify_title(header.cells[case_index])
