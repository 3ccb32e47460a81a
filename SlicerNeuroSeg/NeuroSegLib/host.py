"""The interfaces that the module requires from the application that hosts it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol


class Editor(Protocol):
    """The Segment Editor."""

    def set_nodes(self, segmentation_node: Any, scan_node: Any) -> None:
        """Edit `segmentation_node` over `scan_node`. Both are None while no label is open."""

    def select_segment(self, segment_id: str) -> None:
        """Select a segment. Effects such as Paint are disabled until one is selected."""

    def set_active(self, is_active: bool) -> None:
        """Set whether the editor receives keyboard shortcuts and clicks in the views."""

    def clear_undo_history(self) -> None: ...


class Host(Protocol):
    """The desktop application, or slicer-core in the tests."""

    scene: Any
    application_logic: Any  # a vtkMRMLApplicationLogic
    data_directory: Path  # holds the local drafts and the local server's log
    environment: Mapping[str, str]  # for subprocesses, without the variables of Slicer's Python

    def create_editor(self, layout: Any) -> Editor:
        """Add a Segment Editor to the Qt `layout`."""

    def ask_question(self, question: str, answers: list[str]) -> str:
        """Return the answer that the user clicks. Closing the dialog returns the last answer."""

    def choose_export_path(self, suggested_name: str) -> Path | None:
        """Return the path that the user selects, after a confirmation if the file exists."""

    def choose_dicom_directory(self) -> Path | None: ...

    def get_setting(self, key: str, default: str = "") -> str: ...

    def set_setting(self, key: str, value: str) -> None: ...


def confirm_action(host: Host, question: str, action_text: str) -> bool:
    """Ask `question`, and return whether the user clicked `action_text` instead of Cancel."""
    return host.ask_question(question, [action_text, "Cancel"]) == action_text
