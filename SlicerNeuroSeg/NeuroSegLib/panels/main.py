"""The module's main panel: six tabs that share one controller."""

import qt

from NeuroSegLib.controller.review_controller import ReviewController
from NeuroSegLib.host import Host
from NeuroSegLib.panels.candidates import CandidatesPanel
from NeuroSegLib.panels.cases import CasesPanel
from NeuroSegLib.panels.connect import ConnectPanel
from NeuroSegLib.panels.learning import LearningPanel
from NeuroSegLib.panels.panel import Panel
from NeuroSegLib.panels.review import ReviewPanel
from NeuroSegLib.panels.segment import SegmentPanel
from NeuroSegLib.scene.open_case import OpenCase

_TIMER_INTERVAL_MS = 20  # Worker threads make progress only during the timer's callback.
_ERROR_STYLE = "color: #d9480f; font-weight: bold"


class MainPanel(Panel):
    title = "Main"

    def __init__(self, host: Host) -> None:
        controller = ReviewController(host)
        super().__init__(controller)
        self.connect_panel = ConnectPanel(controller, on_connected=self._on_connected)
        self.segment_panel = SegmentPanel(controller, on_segmented=self._on_segmented)
        self.cases_panel = CasesPanel(
            controller,
            on_opened=lambda: self.activate_tab(self.segment_panel),
            get_model_name=self.segment_panel.get_model_name,
        )
        self.candidates_panel = CandidatesPanel(controller)
        self.review_panel = ReviewPanel(controller)
        self.learning_panel = LearningPanel(controller)
        self._tab_panels = [
            self.connect_panel,
            self.cases_panel,
            self.segment_panel,
            self.candidates_panel,
            self.review_panel,
            self.learning_panel,
        ]
        for panel in self._tab_panels:
            self.ui.tabWidget.addTab(panel.widget, panel.title)
        self._is_entered = True
        self._is_exiting = False
        self.ui.tabWidget.connect("currentChanged(int)", lambda _: self._on_tab_changed())
        controller.on_change = self.refresh_widgets
        self._timer = qt.QTimer(self.widget)
        self._timer.connect("timeout()", self._on_timer)
        self._timer.start(_TIMER_INTERVAL_MS)
        self.refresh_widgets()

    @property
    def _current_panel(self) -> Panel:
        return self._tab_panels[self.ui.tabWidget.currentIndex]

    def activate_tab(self, panel: Panel) -> None:
        self.ui.tabWidget.currentIndex = self._tab_panels.index(panel)
        panel.on_tab_activated()

    def set_entered(self, is_entered: bool) -> None:
        """Set whether this is Slicer's current module."""
        self._is_entered = is_entered
        self._on_tab_changed()
        self.refresh_widgets()

    def prepare_exit(self) -> None:
        """Call before Slicer handles its window's close event. A cancelled exit is undone.

        Slicer then stores the user's layout for its next start, and does not count the case's
        nodes as modified.
        """
        self._set_exiting(True)

    def shut_down(self) -> None:
        self._timer.stop()
        self.set_entered(False)
        self.controller.shut_down()

    def refresh_widgets(self) -> None:
        controller = self.controller
        controller.is_visible = self._is_entered and not self._is_exiting
        if controller.case:
            controller.case.set_visible(controller.is_visible)
        for panel in self._tab_panels:
            panel.refresh_widgets()
        self.ui.headingLabel.text = _format_heading(controller.case)
        self.ui.messageLabel.text = controller.message
        self.ui.messageLabel.styleSheet = _ERROR_STYLE if controller.has_error else ""
        self._refresh_progress()

    def _refresh_progress(self) -> None:
        running_tasks = self.controller.task_runner.running_tasks
        tasks = {name: task for name, task in running_tasks.items() if not task.is_hidden}
        progress = next((task.progress for task in tasks.values() if task.progress), 0)
        self.ui.activityLabel.text = ", ".join(tasks)
        self.ui.progressBar.visible = bool(tasks)
        self.ui.progressBar.maximum = 100 if progress else 0  # 0 selects Qt's busy indicator.
        self.ui.progressBar.value = round(100 * progress)

    def _set_exiting(self, is_exiting: bool) -> None:
        self._is_exiting = is_exiting
        self.refresh_widgets()
        if self.controller.case:
            self.controller.case.set_listed(not is_exiting)

    def _on_timer(self) -> None:
        if self._is_exiting:
            if qt.QApplication.activeModalWidget() or not qt.QApplication.activeWindow():
                return
            self._set_exiting(False)
        self.controller.process_background_work()
        if self._is_entered and self._current_panel is self.learning_panel:
            self.learning_panel.poll_server_if_due()
        if self.controller.task_runner.running_tasks:
            self._refresh_progress()

    def _on_tab_changed(self) -> None:
        is_reviewing = self._is_entered and self._current_panel is self.review_panel
        self.review_panel.editor.set_active(is_reviewing)
        self._current_panel.on_tab_activated()

    def _on_connected(self) -> None:
        self.activate_tab(self.review_panel if self.controller.case else self.cases_panel)

    def _on_segmented(self) -> None:
        has_candidates = self.controller.require_session().has_candidates
        self.activate_tab(self.candidates_panel if has_candidates else self.review_panel)


def _format_heading(case: OpenCase | None) -> str:
    if case is None:
        return "No case is open."
    heading = case.title
    if case.shows_stale_label:
        heading += ": label from other scans"
    if case.session and case.session.revision > case.session.saved_revision:
        heading += " (not saved)"
    return heading
