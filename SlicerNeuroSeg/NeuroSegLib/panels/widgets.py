"""Helpers for Qt widgets."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import qt


@contextmanager
def block_signals(widget: Any) -> Iterator[None]:
    widget.blockSignals(True)
    try:
        yield
    finally:
        widget.blockSignals(False)


def set_label_image(label_widget: Any, content: bytes) -> None:
    """Display `content`, which is an image file in any format that Qt reads."""
    with TemporaryDirectory() as directory:
        path = Path(directory, "image")
        path.write_bytes(content)
        label_widget.setPixmap(qt.QPixmap(str(path)))


class TextTable:
    """Updates only the changed cells of a QTableWidget, because each call into Qt is slow."""

    def __init__(self, widget: Any) -> None:
        self._widget = widget
        self._rows: list[list[str]] = []
        self._items: list[list[Any]] = []  # Surplus rows are hidden, and never deleted.

    @property
    def selected_rows(self) -> list[int]:
        rows = (index.row() for index in self._widget.selectionModel().selectedRows())
        return sorted(row for row in rows if row < len(self._rows))

    @property
    def selected_row(self) -> int | None:
        return next(iter(self.selected_rows), None)

    def set_rows(self, rows: list[list[str]]) -> None:
        widget = self._widget
        previous_rows = self._rows
        allocated_count = len(self._items)
        widget.rowCount = max(allocated_count, len(rows))
        for row_index in range(allocated_count, len(rows)):
            self._items.append([qt.QTableWidgetItem(text) for text in rows[row_index]])
            for column_index, item in enumerate(self._items[row_index]):
                widget.setItem(row_index, column_index, item)
        for row_index, row in enumerate(rows[:allocated_count]):
            was_hidden = row_index >= len(previous_rows)
            for column_index, text in enumerate(row):
                if was_hidden or text != previous_rows[row_index][column_index]:
                    self._items[row_index][column_index].setText(text)
        smaller_count, larger_count = sorted([len(previous_rows), len(rows)])
        for row_index in range(smaller_count, larger_count):
            widget.setRowHidden(row_index, row_index >= len(rows))
        self._rows = rows
        if len(rows) > allocated_count or not previous_rows:
            widget.resizeColumnsToContents()
