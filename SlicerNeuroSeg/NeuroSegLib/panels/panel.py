"""The base class of the panels."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import slicer

from NeuroSegLib.controller.review_controller import ReviewController

_UI_DIRECTORY = Path(__file__).parents[2] / "Resources" / "UI"


class Panel:
    """Loads the .ui file that is named after `title`, and displays the controller's state."""

    title = ""

    def __init__(self, controller: ReviewController) -> None:
        self.controller = controller
        self.widget = slicer.util.loadUI(str(_UI_DIRECTORY / f"{self.title}.ui"))
        self.ui = slicer.util.childWidgetVariables(self.widget)
        self._items_by_combo_box: dict[str, list[str]] = {}

    def connect_signal(self, sender: Any, signal: str, action: Callable[[], object]) -> None:
        sender.connect(signal, lambda *_: self.controller.run_action(action))

    def connect_click(self, button: Any, action: Callable[[], object]) -> None:
        self.connect_signal(button, "clicked()", action)

    def set_combo_items(self, combo_box: Any, items: list[str]) -> None:
        """Fill `combo_box` with `items`, and keep its selection if that is among them."""
        if self._items_by_combo_box.get(combo_box.objectName) == items:
            return
        self._items_by_combo_box[combo_box.objectName] = items
        selected_text = combo_box.currentText
        combo_box.clear()
        combo_box.addItems(items)
        combo_box.currentIndex = items.index(selected_text) if selected_text in items else 0

    def on_tab_activated(self) -> None:
        """Called when this panel's tab comes to the front."""

    def refresh_widgets(self) -> None:
        raise NotImplementedError
