"""Steps and inputs that the tests of several panels share."""

import socket

import numpy as np
import pytest

from panel_fixtures import FIRST_BOX, SECOND_BOX
from pythons import LIBRARY_PYTHON, call_in_interpreter
from servers import SHAPE


def call_library_helper(name, *arguments):
    return call_in_interpreter(LIBRARY_PYTHON, f"extension_inputs:{name}", *arguments)


def find_free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def get_decisions(reviewer):
    return [row[-1] for row in reviewer.get_rows(reviewer.main.candidates_panel.ui.candidateTable)]


def edit_prediction(reviewer, case):
    """Segment `case`, change the threshold, reject, edit and undo. Return the expected label."""
    reviewer.open_case(case)
    reviewer.click_button("segment", "segmentButton")
    table = reviewer.main.candidates_panel.ui.candidateTable
    predicted = reviewer.export_label()
    reviewer.set_threshold(0.25)
    low_threshold_label = reviewer.export_label()
    assert (low_threshold_label > 0).sum() > (predicted > 0).sum() > 0
    assert np.array_equal(low_threshold_label[predicted > 0], predicted[predicted > 0])
    reviewer.click_row(table, 1)
    reviewer.press_key("r")
    assert get_decisions(reviewer)[:2] == ["undecided", "rejected"]
    expected = reviewer.export_label()
    removed_ml = (expected != low_threshold_label).sum() / 1000
    assert removed_ml == pytest.approx(float(reviewer.get_rows(table)[1][1]), abs=0.051)
    assert removed_ml > 0
    inside = tuple(slice(index, index + 2) for index in np.argwhere(expected == 3)[100])
    reviewer.editor.paint_box("oedema", FIRST_BOX)
    reviewer.editor.paint_box("necrotic", inside)
    reviewer.editor.paint_box("enhancing", SECOND_BOX)
    reviewer.editor.logic.Undo()
    expected[FIRST_BOX], expected[inside] = 2, 1
    assert np.array_equal(reviewer.export_label(), expected)
    return expected


def create_oedema_label(*boxes):
    array = np.zeros(SHAPE, np.uint8)
    for box in boxes:
        array[box] = 2
    return array
