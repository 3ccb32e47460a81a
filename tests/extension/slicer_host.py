"""A `Host` on slicer-core, and a simulated reviewer who operates the real panels."""

import logging
import os
import sys
import time

import numpy as np
import slicer
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from vtkmodules.vtkCommonCore import vtkCollection

import pythonqt
from pythonqt import unwrap

sys.modules["qt"] = pythonqt

from NeuroSegLib.panels.main import MainPanel  # noqa: E402


class CoreEditor:
    """The logic that the Segment Editor's widget drives."""

    def __init__(self, host):
        self._scene = host.scene
        self.logic = slicer.vtkSlicerSegmentEditorLogic()
        self.logic.SetMRMLApplicationLogic(host.application_logic)
        self.logic.SetMRMLScene(host.scene)
        self.logic.SetMaximumNumberOfUndoStates(10)
        self.active = False

    def set_nodes(self, segmentation, scan):
        if segmentation:
            self.logic.SetSegmentEditorNode(
                self._scene.AddNewNodeByClass("vtkMRMLSegmentEditorNode")
            )
        self.logic.SetSegmentationNode(segmentation)
        if segmentation:
            self.logic.SetSourceVolumeNode(scan)

    def select_segment(self, segment_id):
        self.logic.SetCurrentSegmentID(segment_id)

    def set_active(self, active):
        self.active = active

    def clear_undo_history(self):
        self.logic.ClearUndoState()

    def paint_box(self, name, box, erase=False):
        """Paint or erase `box`, in voxel coordinates, as the Segment Editor's effects do."""
        logic = self.logic
        segment = logic.GetSegmentation().GetSegmentIdBySegmentName(name)
        logic.SetCurrentSegmentID(segment)
        logic.ResetModifierLabelmapToDefault()
        brush = logic.GetModifierLabelmap()
        for voxel in np.mgrid[box].reshape(3, -1).T.tolist():
            brush.SetScalarComponentFromFloat(*voxel, 0, 1)
        brush.Modified()
        logic.SaveStateForUndo()
        mode = logic.ModificationModeRemove if erase else logic.ModificationModeAdd
        extent = [end for side in box for end in (side.start, side.stop - 1)]
        logic.ModifySegmentByLabelmap(
            logic.GetSegmentationNode(), segment, brush, mode, extent, False, False
        )


class CoreHost:
    def __init__(self, data_directory, settings=None):
        self.data_directory = data_directory
        self.environment = dict(os.environ)
        self.settings = {} if settings is None else settings
        self.answers = []
        self.questions = []
        self.selected_directory = None
        self._slice_nodes = []
        self.scene = slicer.mrmlScene = scene = slicer.vtkMRMLScene()
        self.application_logic = slicer.vtkSlicerApplicationLogic()
        self.application_logic.SetMRMLScene(scene)
        self.application_logic.SetSliceLogics(vtkCollection())
        self._logics = [slicer.vtkMRMLColorLogic(), slicer.vtkSlicerSegmentationsModuleLogic()]
        self._logics.append(slicer.vtkMRMLLayoutLogic())
        scene.AddNode(slicer.vtkMRMLCrosshairNode())
        scene.AddObserver(scene.NodeAddedEvent, self._add_slice_logics)
        for logic in self._logics:
            logic.SetMRMLApplicationLogic(self.application_logic)
            logic.SetMRMLScene(scene)

    def _add_slice_logics(self, *_):
        """Add a slice logic for each new view, as Slicer's layout manager does."""
        for node in slicer.util.getNodesByClass("vtkMRMLSliceNode", self.scene):
            if node not in self._slice_nodes:
                self._slice_nodes.append(node)
                logic = slicer.vtkMRMLSliceLogic()
                logic.SetMRMLApplicationLogic(self.application_logic)
                logic.SetMRMLScene(self.scene)
                logic.SetSliceNode(node)
                logic.ResizeSliceNode(400, 400)
                self.application_logic.GetSliceLogics().AddItem(logic)

    def create_editor(self, layout):
        return CoreEditor(self)

    def ask_question(self, question, answers):
        self.questions.append(question)
        assert self.answers, f"Unexpected question: {question}"
        (answer,) = (answer for answer in answers if answer.startswith(self.answers[0]))
        del self.answers[0]
        return answer

    def choose_export_path(self, name):
        return self.selected_directory and self.selected_directory / name

    def choose_dicom_directory(self):
        return self.selected_directory

    def get_setting(self, key, default=""):
        return self.settings.get(key, default)

    def set_setting(self, key, value):
        self.settings[key] = value


class _ErrorRecorder(logging.Handler):
    def emit(self, record):
        pythonqt.FAULTS.append(record.exc_info[1])


logging.getLogger("NeuroSeg").addHandler(_ErrorRecorder())


class SimulatedReviewer:
    """Clicks and types. Each action waits for its background session, and fails on any fault."""

    def __init__(self, host):
        self.host = host
        self.main = MainPanel(host)
        self.controller = self.main.controller
        self.editor = self.main.review_panel.editor
        self.window = unwrap(self.main.widget)
        self.window.resize(430, 640)
        self.window.show()

    @property
    def message(self):
        return self.main.ui.messageLabel.text

    def wait_for_tasks(self, fails=False, until=None):
        deadline = time.monotonic() + 120
        while not (until() if until else not self.controller.task_runner.running_tasks):
            assert time.monotonic() < deadline
            pythonqt.APPLICATION.processEvents()
            time.sleep(0.001)
        if pythonqt.FAULTS:
            fault = pythonqt.FAULTS.pop()
            raise fault if isinstance(fault, Exception) else AssertionError(fault)
        assert self.controller.has_error == fails, self.message

    def click_button(self, tab, button, *answers, **wait_options):
        panel = getattr(self.main, f"{tab}_panel")
        self.main.ui.tabWidget.setCurrentWidget(panel.widget)
        self.host.answers += answers
        assert getattr(panel.ui, button).enabled, f"{button} is disabled"
        getattr(panel.ui, button).click()
        self.wait_for_tasks(**wait_options)
        assert not self.host.answers, "a question was not asked"

    def press_key(self, key, **wait_options):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        QTest.keyClick(self.window, key)
        self.wait_for_tasks(**wait_options)

    def click_row(self, table, row):
        view = unwrap(table)
        view.scrollToItem(view.item(row, 0))
        middle = view.visualItemRect(view.item(row, 0)).center()
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=middle)
        self.wait_for_tasks(fails=self.controller.has_error)

    def get_rows(self, table):
        visible_rows = (row for row in range(table.rowCount) if not table.isRowHidden(row))
        return [
            [table.item(row, column).text() for column in range(table.columnCount)]
            for row in visible_rows
        ]

    def connect_to_server(self, address, *answers, user="", password="", **wait_options):
        ui = self.main.connect_panel.ui
        ui.addressLineEdit.text, ui.usernameLineEdit.text, ui.passwordLineEdit.text = (
            address,
            user,
            password,
        )
        self.click_button("connect", "connectButton", *answers, **wait_options)

    def open_case(self, case, *answers, **wait_options):
        self.click_button("cases", "refreshButton")
        table = self.main.cases_panel.ui.caseTable
        self.click_row(table, [row[0] for row in self.get_rows(table)].index(case))
        self.click_button("cases", "openButton", *answers, **wait_options)

    def select_version(self, number):
        self.main.activate_tab(self.main.review_panel)
        table = self.main.review_panel.ui.historyTable
        self.click_row(table, [row[0] for row in self.get_rows(table)].index(str(number)))

    def set_threshold(self, threshold, **wait_options):
        self.main.candidates_panel.ui.thresholdSlider.value = round(100 * threshold)
        self.wait_for_tasks(**wait_options)

    def export_label(self):
        """Return the scene's label in the scan's voxel order, as Slicer itself exports it."""
        session, scene = self.controller.session, self.host.scene
        result = np.zeros(session.geometry.shape, np.uint8)
        for label in session.origin.label_definitions:
            volume = scene.AddNewNodeByClass("vtkMRMLLabelMapVolumeNode")
            segment = session.segmentation.node.GetSegmentation().GetSegmentIdBySegmentName(
                label["name"]
            )
            assert slicer.vtkSlicerSegmentationsModuleLogic.ExportSegmentsToLabelmapNode(
                session.segmentation.node, [segment], volume, self.controller.case.reference_node
            )
            result[slicer.util.arrayFromVolume(volume).T > 0] = label["value"]
            scene.RemoveNode(volume)
        return result

    def simulate_crash(self):
        """Stop the panel without running the module's cleanup."""
        self.main._timer.stop()
        self.window.hide()
