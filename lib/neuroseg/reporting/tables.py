"""Encode CSV files that are safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable


def encode_spreadsheet_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """Encode `rows` with quoted text. Text that looks like a formula gets a leading apostrophe."""
    buffer = io.StringIO()
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_sanitise_cell, row) for row in rows)
    return buffer.getvalue().encode("utf-8-sig", errors="replace")


def _sanitise_cell(value: object) -> object:
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return round(value, 6) if isinstance(value, float) else value
