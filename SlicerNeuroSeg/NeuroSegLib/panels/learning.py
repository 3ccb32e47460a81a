"""The Learning tab: annotation rounds, training runs and model versions."""

import time
from collections.abc import Callable
from typing import NamedTuple

from NeuroSegLib.client.api import ApiClient
from NeuroSegLib.client.inference_records import ModelDescription
from NeuroSegLib.client.learning_records import (
    LearningOverview,
    ModelVersion,
    RetrainingTrigger,
    TrainedComponents,
    TrainingRequest,
    TrainingRun,
)
from NeuroSegLib.controller.review_controller import ReviewController
from NeuroSegLib.errors import UserError
from NeuroSegLib.host import confirm_action
from NeuroSegLib.panels import learning_text
from NeuroSegLib.panels.panel import Panel
from NeuroSegLib.panels.widgets import TextTable, set_label_image
from NeuroSegLib.tasks import Task

_POLL_INTERVAL_SECONDS = 2
_CURVES_WIDTH_PIXELS = 420
_EMPTY_OVERVIEW = LearningOverview(
    scoring=None, round=None, training=None, automatic=[], versions={}
)
_TRAINED_COMPONENTS: dict[str, TrainedComponents | None] = {
    "Train the networks, and any radiomics filter": None,
    "Train the networks and the radiomics filter": "both",
    "Train only the radiomics filter": "classifier",
}


class _LearningUpdate(NamedTuple):
    overview: LearningOverview
    models: list[ModelDescription]
    curves_signature: object
    curves_png: bytes | None  # None if the displayed curves are current


class LearningPanel(Panel):
    title = "Learning"

    def __init__(self, controller: ReviewController) -> None:
        super().__init__(controller)
        ui = self.ui
        self._table = TextTable(ui.versionTable)
        self._overview = _EMPTY_OVERVIEW
        self._versions: list[ModelVersion] = []  # newest first
        self._curves_signature: object = None
        self._last_request_time = 0.0
        self.set_combo_items(ui.componentsComboBox, list(_TRAINED_COMPONENTS))
        self.connect_click(ui.openRoundButton, self._open_round)
        self.connect_click(ui.closeRoundButton, self._close_round)
        self.connect_click(ui.trainButton, self._start_training)
        self.connect_click(ui.cancelTrainingButton, self._cancel_training)
        self.connect_click(ui.applyRetrainingButton, self._set_retraining_trigger)
        self.connect_click(ui.promoteButton, self._promote_version)
        self.connect_click(ui.rollBackButton, self._roll_back_model)
        self.connect_signal(ui.modelComboBox, "activated(int)", ui.versionTable.clearSelection)
        self.connect_signal(
            ui.versionTable, "itemSelectionChanged()", self._refresh_promotion_check
        )

    @property
    def _model_name(self) -> str:
        return self.ui.modelComboBox.currentText

    def on_tab_activated(self) -> None:
        if self.controller.connection.user:
            self._send_request("Loading rounds and training runs")

    def poll_server_if_due(self) -> None:
        """Update the overview. The main panel calls this on a timer while this tab is in front."""
        controller = self.controller
        is_due = time.monotonic() > self._last_request_time + _POLL_INTERVAL_SECONDS
        is_idle = not controller.task_runner.running_tasks and not controller.has_error
        if is_due and is_idle and controller.connection.user:
            self._send_request("Polling rounds and training runs", is_hidden=True)

    def refresh_widgets(self) -> None:
        ui = self.ui
        connection = self.controller.connection
        overview = self._overview if connection.user else _EMPTY_OVERVIEW
        self.set_combo_items(ui.modelComboBox, list(overview["versions"]))
        self.set_combo_items(ui.strategyComboBox, list(connection.capabilities.strategies))
        role = None
        if connection.user and overview is not _EMPTY_OVERVIEW:
            role = connection.user["role"]
        is_round_open = overview["round"] is not None and not overview["round"]["closed"]
        can_manage_rounds = role in ("reviewer", "admin")
        ui.roundLabel.text = learning_text.describe_round(overview["round"], overview["scoring"])
        ui.openRoundButton.enabled = can_manage_rounds and not is_round_open
        ui.closeRoundButton.enabled = can_manage_rounds and is_round_open
        for button in ui.applyRetrainingButton, ui.promoteButton, ui.rollBackButton:
            button.enabled = role == "admin"
        self._refresh_training_run(overview["training"], is_admin=role == "admin")
        self._refresh_retraining_trigger(overview["automatic"])
        versions = overview["versions"].get(self._model_name, [])[::-1]
        if versions != self._versions:
            self._versions = versions
            self._table.set_rows(
                [learning_text.format_model_version_row(version) for version in versions]
            )
        self._refresh_promotion_check()

    def _refresh_training_run(self, run: TrainingRun | None, *, is_admin: bool) -> None:
        ui = self.ui
        is_running = run is not None and run["state"] == "running"
        ui.trainingStatusLabel.text = learning_text.describe_training_run(run)
        warnings_text = learning_text.format_training_warnings(run) if run else ""
        if warnings_text != ui.trainingWarningsTextEdit.plainText:  # Setting it resets scrolling.
            ui.trainingWarningsTextEdit.plainText = warnings_text
        ui.trainingWarningsTextEdit.visible = bool(warnings_text)
        ui.trainingProgressBar.visible = is_running
        ui.trainingProgressBar.value = round(100 * run["progress"]) if run else 0
        ui.curvesLabel.visible = bool(run and run["curves"])
        ui.trainButton.enabled = is_admin and not is_running
        ui.cancelTrainingButton.enabled = is_admin and is_running

    def _refresh_retraining_trigger(self, triggers: list[RetrainingTrigger]) -> None:
        intervals = {trigger["request"]["model"]: trigger["every"] for trigger in triggers}
        text = ""
        if label_count := intervals.get(self._model_name):
            text = f"This model is retrained after every {label_count} approved labels."
        self.ui.retrainingLabel.text = text

    def _refresh_promotion_check(self) -> None:
        row = self._table.selected_row
        check = None if row is None else self._versions[row]["verdict"]
        self.ui.promotionCheckLabel.text = (
            learning_text.describe_promotion_check(check) if check else ""
        )

    def _open_round(self) -> None:
        model_name = self._model_name
        strategy = self.ui.strategyComboBox.currentText
        case_count = self.ui.roundSizeSpinBox.value
        self._send_request(
            "Opening the round", lambda client: client.open_round(model_name, strategy, case_count)
        )

    def _close_round(self) -> None:
        if review_round := self._overview["round"]:
            self._send_request(
                "Closing the round", lambda client: client.close_round(review_round["number"])
            )

    def _build_training_request(self) -> TrainingRequest:
        return TrainingRequest(
            model=self._model_name,
            minutes=self.ui.timeLimitSpinBox.value,
            parts=_TRAINED_COMPONENTS[self.ui.componentsComboBox.currentText],
        )

    def _start_training(self) -> None:
        request = self._build_training_request()
        self._send_request(
            "Starting the training run", lambda client: client.start_training(request)
        )

    def _cancel_training(self) -> None:
        if run := self._overview["training"]:
            self._send_request(
                "Cancelling the training run", lambda client: client.cancel_training(run["number"])
            )

    def _set_retraining_trigger(self) -> None:
        trigger = RetrainingTrigger(
            every=self.ui.retrainingIntervalSpinBox.value, request=self._build_training_request()
        )
        self._send_request(
            "Setting automatic retraining", lambda client: client.set_retraining_trigger(trigger)
        )

    def _promote_version(self) -> None:
        if self._table.selected_row is None:
            raise UserError("Select a model version in the list.")
        model_name = self._model_name
        version = self._versions[self._table.selected_row]
        check = version["verdict"]
        if check and check["outcome"] == "failed":
            question = f"This version failed the promotion check. {check['reason']}"
            if not confirm_action(self.controller.host, question, "Promote it anyway"):
                return
        self._send_request(
            "Promoting the version",
            lambda client: client.promote_model(model_name, version["version"]),
        )

    def _roll_back_model(self) -> None:
        model_name = self._model_name
        self._send_request(
            "Rolling back the model", lambda client: client.roll_back_model(model_name)
        )

    def _send_request(
        self,
        task_name: str,
        action: Callable[[ApiClient], object] | None = None,
        *,
        is_hidden: bool = False,
    ) -> None:
        """Run any `action` in a worker thread, and then fetch and display the overview."""
        connection = self.controller.connection
        client = connection.client
        displayed_signature = self._curves_signature
        self._last_request_time = time.monotonic()

        def fetch_update(_: Task) -> _LearningUpdate:
            if action:
                action(client)
            overview = client.get_learning_overview()
            run = overview["training"]
            signature = None
            curves_png = None
            if run and run["curves"]:
                signature = (client.address, run["number"], run["curves"])
                if signature != displayed_signature:
                    curves_png = client.download_training_curves(
                        run["number"], _CURVES_WIDTH_PIXELS
                    )
            return _LearningUpdate(overview, client.list_models(), signature, curves_png)

        def show_update(update: _LearningUpdate) -> None:
            if client is not connection.client:
                return
            self._overview = update.overview
            self._curves_signature = update.curves_signature
            connection.capabilities.models = update.models
            if update.curves_png:
                set_label_image(self.ui.curvesLabel, update.curves_png)

        self.controller.task_runner.start_task(
            task_name, fetch_update, show_update, is_hidden=is_hidden
        )
