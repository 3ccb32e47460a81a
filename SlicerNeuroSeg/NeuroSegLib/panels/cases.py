"""The Cases tab: the case list, the worklist and uploads."""

from collections.abc import Callable
from functools import partial
from typing import Any

from NeuroSegLib.client.api import ApiClient
from NeuroSegLib.client.case_records import Case, CasePage
from NeuroSegLib.controller import transfers
from NeuroSegLib.controller.review_controller import LIST_CASES_TASK, ReviewController
from NeuroSegLib.errors import UserError
from NeuroSegLib.panels.panel import Panel
from NeuroSegLib.panels.widgets import TextTable
from NeuroSegLib.review.case_download import SEQUENCE_NAMES, format_case_title
from NeuroSegLib.scene import volumes

_MAX_LISTED_CASES = 500
_STATUS_FILTERS = {
    "All cases": None,
    "Worklist": "next",
    "Unlabelled": "unlabelled",
    "Prediction": "prediction",
    "Draft": "draft",
    "Submitted": "submitted",
    "Approved": "approved",
    "Sent back": "rejected",
    "Stale label": "stale",
}


class CasesPanel(Panel):
    title = "Cases"

    def __init__(
        self,
        controller: ReviewController,
        on_opened: Callable[[], None],
        get_model_name: Callable[[], str],
    ) -> None:
        """`get_model_name` returns the model whose predictions order the worklist."""
        super().__init__(controller)
        ui = self.ui
        self._on_opened = on_opened
        self._get_model_name = get_model_name
        self._table = TextTable(ui.caseTable)
        self._cases: list[Case] = []
        self._volume_nodes_by_name: dict[str, Any] = {}
        self._combo_boxes_by_sequence = {
            sequence: getattr(ui, f"{sequence}ComboBox") for sequence in SEQUENCE_NAMES
        }
        self.set_combo_items(ui.statusComboBox, list(_STATUS_FILTERS))
        self.connect_click(ui.refreshButton, self.on_tab_activated)
        self.connect_click(ui.openButton, self._open_selected_case)
        self.connect_click(ui.nextButton, self._open_next_case)
        self.connect_click(ui.skipButton, self._skip_case)
        self.connect_click(ui.closeButton, controller.close_case)
        self.connect_click(ui.uploadVolumesButton, self._upload_volumes)
        self.connect_click(ui.uploadDicomButton, self._upload_dicom_directory)
        self.connect_signal(ui.searchLineEdit, "textChanged(QString)", self._fetch_cases)
        self.connect_signal(ui.statusComboBox, "activated(int)", self._fetch_cases)
        self.connect_signal(ui.strategyComboBox, "activated(int)", self._fetch_cases)
        self.connect_signal(ui.caseTable, "cellDoubleClicked(int,int)", self._open_selected_case)

    def on_tab_activated(self) -> None:
        self._fetch_cases()
        nodes = volumes.list_scan_nodes(self.controller.host.scene)
        names = [node.GetName() for node in nodes]
        self._volume_nodes_by_name = {}
        for number, (name, node) in enumerate(zip(names, nodes, strict=True), 1):
            unique_name = name if names.count(name) == 1 else f"{name} ({number})"
            self._volume_nodes_by_name[unique_name] = node
        for combo_box in self._combo_boxes_by_sequence.values():
            self.set_combo_items(combo_box, ["", *self._volume_nodes_by_name])

    def refresh_widgets(self) -> None:
        ui = self.ui
        connection = self.controller.connection
        has_case = self.controller.case is not None
        ui.openButton.enabled = connection.user is not None
        ui.uploadGroupBox.enabled = connection.user is not None
        ui.closeButton.enabled = has_case
        ui.nextButton.enabled = connection.can_annotate
        ui.skipButton.enabled = connection.can_annotate and has_case
        self.set_combo_items(ui.strategyComboBox, list(connection.capabilities.strategies))

    def _fetch_cases(self) -> None:
        if not self.controller.connection.user:
            return
        list_cases = partial(
            self.controller.connection.client.list_cases,
            search=self.ui.searchLineEdit.text.strip(),
            status=_STATUS_FILTERS[self.ui.statusComboBox.currentText],
            strategy=self.ui.strategyComboBox.currentText or None,
            model_name=self._get_model_name() or None,
            limit=_MAX_LISTED_CASES,
        )
        self.controller.task_runner.start_task(
            LIST_CASES_TASK, lambda _: list_cases(), self._show_cases
        )

    def _show_cases(self, page: CasePage) -> None:
        if [case["id"] for case in page["cases"]] != [case["id"] for case in self._cases]:
            self.ui.caseTable.clearSelection()
        self._cases = page["cases"]
        draft_ids = self.controller.draft_store.list_case_ids(self.controller.connection.address)
        self._table.set_rows(
            [_format_case_row(case, has_draft=case["id"] in draft_ids) for case in self._cases]
        )
        count_text = f"{len(self._cases)} of {page['total']} cases."
        if page["total"] > len(self._cases):
            count_text += " Search to see the others."
        self.ui.caseCountLabel.text = count_text

    def _open_selected_case(self) -> None:
        if self._table.selected_row is None:
            raise UserError("Select a case in the list.")
        case_id = self._cases[self._table.selected_row]["id"]
        self.controller.open_case(lambda _: case_id, self._on_opened)

    def _skip_case(self) -> None:
        error_prefix = f"{self.controller.require_case().title} is skipped and closed. "
        self.controller.skip_case(lambda: self._open_next_case(error_prefix))

    def _open_next_case(self, error_prefix: str = "") -> None:
        client_id = self.controller.connection.client_id
        strategy = self.ui.strategyComboBox.currentText
        model_name = self._get_model_name()
        selection_reason = ""

        def lease_case(client: ApiClient) -> str:
            nonlocal selection_reason
            entry = client.lease_next_case(strategy, model_name, client_id)
            if entry is None:
                raise UserError(
                    f"{error_prefix}Every case in the worklist has a label, "
                    "or is assigned to someone else."
                )
            selection_reason = entry["reason"]
            return entry["id"]

        def show_selection_reason() -> None:
            self._on_opened()
            self.controller.show_message(selection_reason)

        self.controller.open_case(lease_case, show_selection_reason)

    def _upload_dicom_directory(self) -> None:
        case_id = self.ui.caseNameLineEdit.text.strip()
        transfers.upload_dicom_directory(self.controller, case_id, self._on_opened)

    def _upload_volumes(self) -> None:
        case_id = self.ui.caseNameLineEdit.text.strip()
        nodes_by_sequence = {
            sequence: self._volume_nodes_by_name[combo_box.currentText]
            for sequence, combo_box in self._combo_boxes_by_sequence.items()
            if combo_box.currentText
        }
        if not (case_id and nodes_by_sequence):
            raise UserError("Enter a case name, and choose a volume for at least one sequence.")
        nodes = set(nodes_by_sequence.values())
        if len(nodes) < len(nodes_by_sequence) or not all(node.GetScene() for node in nodes):
            raise UserError("Choose a different volume of the scene for each sequence.")
        if self.controller.connection.obtain_upload_consent():
            scene = self.controller.host.scene
            scans = {
                sequence: volumes.read_transformed_image(scene, node)
                for sequence, node in nodes_by_sequence.items()
            }
            self.controller.open_case(
                lambda client: client.upload_scans(case_id, scans)["id"], self._on_opened
            )


def _format_case_row(case: Case, *, has_draft: bool) -> list[str]:
    status_texts = []
    if has_draft:
        status_texts.append("unsaved changes on this computer")
    if case["reason"]:  # The case is listed in the worklist.
        if case["leased"]:
            status_texts.append("assigned")
        status_texts.append(case["reason"])
    else:
        status_texts.extend(_list_label_statuses(case) or ["unlabelled"])
        if case["problem"]:
            status_texts.append(case["problem"])
    sequences_text = " ".join(SEQUENCE_NAMES[sequence] for sequence in case["sequences"])
    return [format_case_title(case["id"], case["name"]), sequences_text, "; ".join(status_texts)]


def _list_label_statuses(case: Case) -> list[str]:
    statuses = [
        state["status"]
        for scheme, state in case["labels"].items()
        if state["status"] and scheme != "anatomy"
    ]
    if any(state["stale"] for state in case["labels"].values()):
        statuses.append("stale label: the scans have changed")
    return statuses
