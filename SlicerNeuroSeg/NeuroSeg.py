"""The module as 3D Slicer loads it.

This file holds every call that requires the desktop application, which the tests cannot run.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import qt
import slicer
from slicer.ScriptedLoadableModule import (
    ScriptedLoadableModule,
    ScriptedLoadableModuleTest,
    ScriptedLoadableModuleWidget,
)


class NeuroSeg(ScriptedLoadableModule):
    def __init__(self, parent: Any) -> None:
        super().__init__(parent)
        parent.title = "NeuroSeg"
        parent.categories = ["Segmentation"]
        parent.dependencies = ["Segmentations", "SegmentEditor", "Volumes"]
        parent.contributors = ["NeuroSeg developers"]
        parent.helpText = (
            "Segments tumours in MRI on a NeuroSeg server, and reviews the contours. "
            "This is research software, not a medical device."
        )
        parent.acknowledgementText = ""


class NeuroSegWidget(ScriptedLoadableModuleWidget):
    def setup(self) -> None:
        from NeuroSegLib.panels.main import MainPanel  # A top-level import would slow startup.

        super().setup()
        self.panel = MainPanel(DesktopHost())
        self.layout.addWidget(self.panel.widget)
        self._close_filter = CloseEventFilter()
        self._close_filter.on_close = self.panel.prepare_exit
        if window := slicer.util.mainWindow():
            window.installEventFilter(self._close_filter)

    def enter(self) -> None:
        self.panel.set_entered(True)

    def exit(self) -> None:
        self.panel.set_entered(False)

    def cleanup(self) -> None:
        self._close_filter.on_close = None
        self.panel.shut_down()


class CloseEventFilter(qt.QObject):
    """Calls `on_close` before the watched window handles its close event."""

    on_close: Callable[[], None] | None = None

    def eventFilter(self, _: Any, event: Any) -> bool:
        if self.on_close and event.type() == qt.QEvent.Close:
            self.on_close()
        return False


class NeuroSegTest(ScriptedLoadableModuleTest):
    def runTest(self) -> None:
        from NeuroSegLib import self_test

        self_test.run_self_test(DesktopHost())
        self.delayDisplay("NeuroSeg's self-test passed.")


class DesktopHost:
    """The `Host` interface, implemented by the desktop application."""

    def __init__(self) -> None:
        self.scene = slicer.mrmlScene
        self.application_logic = slicer.app.applicationLogic()
        self.data_directory = Path(slicer.app.slicerUserSettingsFilePath).parent / "NeuroSeg"
        self.environment = slicer.util.startupEnvironment()

    def create_editor(self, layout: Any) -> "SegmentEditor":
        return SegmentEditor(layout)

    def ask_question(self, question: str, answers: list[str]) -> str:
        dialog = qt.QMessageBox(slicer.util.mainWindow())
        dialog.windowTitle = "NeuroSeg"
        dialog.textFormat = qt.Qt.PlainText
        dialog.text = question
        buttons = [dialog.addButton(answer, qt.QMessageBox.ActionRole) for answer in answers]
        dialog.setDefaultButton(buttons[-1])
        dialog.setEscapeButton(buttons[-1])
        dialog.exec_()
        clicked_button = dialog.clickedButton()
        dialog.deleteLater()
        if clicked_button not in buttons:
            return answers[-1]
        return answers[buttons.index(clicked_button)]

    def choose_export_path(self, suggested_name: str) -> Path | None:
        selected_path = qt.QFileDialog.getSaveFileName(
            slicer.util.mainWindow(), "Export", suggested_name
        )
        return Path(selected_path) if selected_path else None

    def choose_dicom_directory(self) -> Path | None:
        selected_path = qt.QFileDialog.getExistingDirectory(
            slicer.util.mainWindow(), "Choose the directory of one DICOM study"
        )
        return Path(selected_path) if selected_path else None

    def get_setting(self, key: str, default: str = "") -> str:
        return str(slicer.app.userSettings().value(f"NeuroSeg/{key}", default))

    def set_setting(self, key: str, value: str) -> None:
        slicer.app.userSettings().setValue(f"NeuroSeg/{key}", value)


class SegmentEditor:
    """The `Editor` interface, implemented by Slicer's Segment Editor widget."""

    def __init__(self, layout: Any) -> None:
        widget = slicer.qMRMLSegmentEditorWidget()
        widget.segmentationNodeSelectorVisible = False
        widget.switchToSegmentationsButtonVisible = False
        widget.autoShowSourceVolumeNode = False  # Each view keeps its own sequence.
        widget.maximumNumberOfUndoStates = 10
        widget.setMRMLScene(slicer.mrmlScene)
        layout.addWidget(widget)
        self._widget = widget
        self._parameter_node: Any = None

    def set_nodes(self, segmentation_node: Any, scan_node: Any) -> None:
        if segmentation_node and not (self._parameter_node and self._parameter_node.GetScene()):
            self._parameter_node = slicer.mrmlScene.AddNewNodeByClass("vtkMRMLSegmentEditorNode")
            self._parameter_node.SetSaveWithScene(False)
            self._widget.setMRMLSegmentEditorNode(self._parameter_node)
        if self._parameter_node:
            self._widget.setSegmentationNode(segmentation_node)
        if segmentation_node:
            self._widget.setSourceVolumeNode(scan_node)

    def select_segment(self, segment_id: str) -> None:
        self._widget.setCurrentSegmentID(segment_id)

    def set_active(self, is_active: bool) -> None:
        if is_active:
            self._widget.installKeyboardShortcuts()
            self._widget.setupViewObservations()
        else:
            if self._widget.activeEffect():
                self._widget.setActiveEffect(None)
            self._widget.uninstallKeyboardShortcuts()
            self._widget.removeViewObservations()

    def clear_undo_history(self) -> None:
        self._widget.setUndoEnabled(True)  # This also clears the history.
