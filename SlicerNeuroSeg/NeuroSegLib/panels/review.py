"""The Review tab: the Segment Editor, saving and approval, and the label history."""

from collections.abc import Callable
from functools import partial

from NeuroSegLib.client.case_records import LabelVersion, ReviewOutcome, SaveStatus
from NeuroSegLib.controller import approval, inference, transfers
from NeuroSegLib.controller.loading import load_version
from NeuroSegLib.controller.review_controller import ReviewController
from NeuroSegLib.controller.saving import SAVE_TASK
from NeuroSegLib.errors import UserError
from NeuroSegLib.panels.panel import Panel
from NeuroSegLib.panels.widgets import TextTable
from NeuroSegLib.review.comparison import VersionComparison
from NeuroSegLib.review.version_text import format_history_row, format_version_details
from NeuroSegLib.scene.edit_session import LabelEditSession
from NeuroSegLib.scene.open_case import OpenCase

_FILL_OPACITY = 0.35


class ReviewPanel(Panel):
    title = "Review"

    def __init__(self, controller: ReviewController) -> None:
        super().__init__(controller)
        ui = self.ui
        self.editor = controller.host.create_editor(ui.editorContainer.layout())
        self._table = TextTable(ui.historyTable)
        self._versions: list[LabelVersion] = []  # newest first
        self._listed_case: OpenCase | None = None
        self._edited_session: LabelEditSession | None = None
        self._scene_write_revision = 0
        self.set_combo_items(ui.exportFormatComboBox, list(transfers.EXPORT_FORMATS))
        self.connect_click(ui.fillCheckBox, self.refresh_widgets)
        self.connect_click(
            ui.uncertainSliceButton, partial(inference.jump_to_uncertain_slice, controller)
        )
        self.connect_click(ui.saveDraftButton, partial(self._save_label, "draft"))
        self.connect_click(ui.submitButton, partial(self._save_label, "submitted"))
        self.connect_click(ui.approveButton, partial(self._review_label, "approved"))
        self.connect_click(ui.sendBackButton, partial(self._review_label, "rejected"))
        self.connect_click(ui.confirmButton, self._confirm_version)
        self.connect_click(ui.compareButton, self._compare_with_version)
        self.connect_click(
            ui.hideDifferenceButton, lambda: controller.require_case().hide_difference()
        )
        self.connect_click(
            ui.showVersionButton, lambda: self._replace_label(partial(load_version, controller))
        )
        self.connect_click(
            ui.restoreButton, lambda: self._replace_label(controller.saver.restore_version)
        )
        self.connect_click(ui.exportButton, self._export_label)
        ui.historyTable.connect("itemSelectionChanged()", self._refresh_version_actions)

    def refresh_widgets(self) -> None:
        ui = self.ui
        case = self.controller.case
        session = self.controller.session
        self._refresh_editor(session)
        versions = case.history[::-1] if case else []
        if versions != self._versions or case is not self._listed_case:
            self._refresh_history(versions)
        self._refresh_version_actions()
        comparison = case.comparison if case else None
        ui.historyGroupBox.enabled = case is not None
        ui.compareButton.enabled = session is not None
        ui.hideDifferenceButton.enabled = comparison is not None
        ui.uncertainSliceButton.enabled = bool(case and case.result)
        ui.exportButton.enabled = bool(session or versions)
        ui.differenceLabel.text = _format_comparison(comparison) if comparison else ""

    def _refresh_editor(self, session: LabelEditSession | None) -> None:
        if session is not self._edited_session:
            self._edited_session = session
            self.ui.commentLineEdit.text = ""
            if session:
                reference_node = self.controller.require_case().reference_node
                self.editor.set_nodes(session.segmentation.node, reference_node)
                self.editor.select_segment(session.segmentation.get_outermost_segment_id())
            else:
                self.editor.set_nodes(None, None)
        if session is None:
            return
        fill_opacity = _FILL_OPACITY if self.ui.fillCheckBox.checked else 0
        session.segmentation.set_style(
            is_visible=self.controller.is_visible, fill_opacity=fill_opacity
        )
        if session.scene_write_revision != self._scene_write_revision:
            self._scene_write_revision = session.scene_write_revision
            self.editor.clear_undo_history()  # An undo would bring rejected candidates back.

    def _refresh_history(self, versions: list[LabelVersion]) -> None:
        """Keep the selection after an error, so that a second click acts on the same version."""
        selected_version = self._get_selected_version()
        keeps_selection = self.controller.has_error and self.controller.case is self._listed_case
        self.ui.historyTable.clearSelection()
        self._listed_case = self.controller.case
        self._versions = versions
        self._table.set_rows([format_history_row(version) for version in versions])
        self.ui.historyTable.resizeColumnsToContents()
        if selected_version and keeps_selection:
            numbers = [version["number"] for version in versions]
            self.ui.historyTable.selectRow(numbers.index(selected_version["number"]))

    def _refresh_version_actions(self) -> None:
        ui = self.ui
        selected_version = self._get_selected_version()
        has_session = self.controller.session is not None
        has_subject = has_session or selected_version is not None
        is_idle = not self.controller.task_runner.is_running(SAVE_TASK)
        user = self.controller.connection.user
        role = user["role"] if user else None
        for button in ui.saveDraftButton, ui.submitButton:
            button.enabled = is_idle and has_session and role != "reader"
        for button in ui.approveButton, ui.sendBackButton, ui.confirmButton:
            button.enabled = is_idle and has_subject and role not in ("reader", "annotator")
        suffix = f" #{selected_version['number']}" if selected_version else ""
        ui.approveButton.text = approval.ACTION_TEXTS["approved"] + suffix
        ui.sendBackButton.text = approval.ACTION_TEXTS["rejected"] + suffix
        version = selected_version or self._get_displayed_version()
        ui.versionDetailsLabel.text = format_version_details(version) if version else ""
        ui.confirmButton.visible = bool(version and version["is_stale"])

    def _get_selected_version(self) -> LabelVersion | None:
        row = self._table.selected_row
        return None if row is None else self._versions[row]

    def _require_selected_version(self) -> LabelVersion:
        version = self._get_selected_version()
        if version is None:
            raise UserError("Select a version in the history.")
        return version

    def _get_displayed_version(self) -> LabelVersion | None:
        case = self.controller.case
        if case is None or case.session is None:
            return None
        return case.get_version(case.session.origin.version_number)

    def _find_newest_prediction(self, scheme: str) -> LabelVersion | None:
        for version in self._versions:
            is_prediction = version["status"] == "prediction"
            if is_prediction and version["scheme"] == scheme and not version["is_stale"]:
                return version
        return None

    def _save_label(self, status: SaveStatus) -> None:
        self.controller.saver.save_label(status, self.ui.commentLineEdit.text)

    def _review_label(self, outcome: ReviewOutcome) -> None:
        comment = self.ui.commentLineEdit.text
        approval.review_label(self.controller, outcome, comment, self._get_selected_version())

    def _confirm_version(self) -> None:
        version = self._get_selected_version() or self._get_displayed_version()
        if version is None:
            version = self._require_selected_version()
        approval.confirm_version(self.controller, version, self.ui.commentLineEdit.text)

    def _export_label(self) -> None:
        export_format = transfers.EXPORT_FORMATS[self.ui.exportFormatComboBox.currentText]
        transfers.export_label(self.controller, export_format, self._get_selected_version())

    def _replace_label(self, load_replacement: Callable[[LabelVersion], None]) -> None:
        self.controller.replace_label(partial(load_replacement, self._require_selected_version()))

    def _compare_with_version(self) -> None:
        """Compare the label with the selected version, or else with the newest prediction."""
        case = self.controller.require_case()
        scheme = self.controller.require_session().origin.scheme
        version = self._get_selected_version() or self._find_newest_prediction(scheme)
        if version is None:
            version = self._require_selected_version()
        number = version["number"]
        if version["scheme"] != scheme:
            raise UserError(
                f'Version {number} has the label scheme "{version["scheme"]}", and the displayed '
                f'label has "{scheme}". Select a version with the same scheme.'
            )
        self.controller.start_case_task(
            "Comparing",
            lambda client, _: client.download_label(case.id, number),
            partial(case.show_difference, number),
        )


def _format_comparison(comparison: VersionComparison) -> str:
    legend = "blue: added, pink: removed, white: relabelled"
    lines = [f"Changes since version {comparison.version_number} ({legend})"]
    lines.extend(
        f"{change.region_name}: {change.previous_ml:.1f} → {change.current_ml:.1f} mL, "
        f"Dice {change.dice:.3f}"
        for change in comparison.region_changes
    )
    return "\n".join(lines)
