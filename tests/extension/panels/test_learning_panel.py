"""The Learning tab, against a real server."""

from panel_fixtures import FIRST_BOX
from panel_helpers import (
    call_library_helper,
)
from pythonqt import unwrap
from servers import wait_until


def test_round_training_run_and_promotion(start_slicer, start_server, tmp_path):
    studies, weak_model, fast_settings = call_library_helper(
        "create_toy_cases_and_model", tmp_path, 1, 2, 0, [50, 51, 52]
    )
    server = start_server(studies, "--model", weak_model)
    reviewer = start_slicer()
    reviewer.connect_to_server(server.url)
    ui = reviewer.main.learning_panel.ui
    cases_ui = reviewer.main.cases_panel.ui
    reviewer.main.activate_tab(reviewer.main.learning_panel)
    reviewer.wait_for_tasks()
    ui.modelComboBox.currentText, ui.strategyComboBox.currentText, ui.roundSizeSpinBox.value = (
        "blobs",
        "uncertainty",
        2,
    )
    reviewer.click_button("learning", "openRoundButton")
    reviewer.wait_for_tasks(until=lambda: "0 of 2 approved" in ui.roundLabel.text)
    cases_ui.statusComboBox.currentText = "Worklist"
    reviewer.click_button("cases", "refreshButton")
    first, second = reviewer.get_rows(cases_ui.caseTable)
    reviewer.click_button("cases", "nextButton")
    assert (reviewer.controller.case.id, reviewer.message) == (first[0], first[2])
    assert "finds nothing" in reviewer.message
    reviewer.click_button("cases", "skipButton")
    assert reviewer.controller.case.id == second[0]
    reviewer.click_button("segment", "emptyLabelButton")
    reviewer.editor.paint_box("whole tumour", FIRST_BOX)
    reviewer.click_button("review", "approveButton")
    reviewer.click_button("learning", "closeRoundButton")
    assert "closed: 1 of 2 approved" in ui.roundLabel.text
    reviewer.click_button("learning", "trainButton")
    reviewer.click_button("learning", "cancelTrainingButton")
    assert "cancelled" in ui.trainingStatusLabel.text
    ui.retrainingIntervalSpinBox.value = 7
    reviewer.click_button("learning", "applyRetrainingButton")
    assert "every 7" in ui.retrainingLabel.text
    request = {"model": "blobs", "epochs": 2, "settings": fast_settings | {"steps_per_epoch": 2}}
    assert server.http.post("/api/v1/trainings", json=request).is_success
    wait_until(lambda: server.get_json("/api/v1/trainings/2")["ended"], 200, 0.3)
    reviewer.wait_for_tasks(until=lambda: "awaits an administrator" in ui.trainingStatusLabel.text)
    assert unwrap(ui.curvesLabel).pixmap().width() > 100
    assert [row[1:3] for row in reviewer.get_rows(ui.versionTable)] == [
        ["", "undecided"],
        ["active", "not checked"],
    ]
    reviewer.click_row(ui.versionTable, 0)
    assert "withheld patients" in ui.promotionCheckLabel.text
    reviewer.click_button("learning", "promoteButton")
    newest = reviewer.get_rows(ui.versionTable)[0]
    assert newest[:2] == [server.get_json("/info/")["models"]["blobs"]["version"], "active"]
    reviewer.click_button("learning", "rollBackButton")
    assert reviewer.get_rows(ui.versionTable)[1][1] == "active"
