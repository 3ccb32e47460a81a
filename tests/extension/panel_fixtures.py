"""A pytest plugin with the fixtures that the panels' tests share."""

import numpy as np
import pytest

from NeuroSegLib.controller import autosave
from pythons import LIBRARY_PYTHON, call_in_interpreter
from slicer_host import CoreHost, SimulatedReviewer

FIRST_BOX = np.s_[2:5, 3:6, 2:4]
SECOND_BOX = np.s_[12:14, 14:18, 12:15]
SHIFT_MM = 9


@pytest.fixture(scope="session")
def heads(tmp_path_factory):
    return call_in_interpreter(
        LIBRARY_PYTHON,
        "extension_inputs:write_brain_cases",
        tmp_path_factory.mktemp("heads"),
        SHIFT_MM,
    )


@pytest.fixture
def start_slicer(tmp_path, monkeypatch):
    """Return a function that simulates a start of Slicer, with the previous settings and files."""
    monkeypatch.setattr(autosave, "_AUTOSAVE_INTERVAL_SECONDS", 0.05)
    reviewers = []
    settings = {}

    def start_instance(computer="slicer"):
        reviewers.append(SimulatedReviewer(CoreHost(tmp_path / computer, settings)))
        return reviewers[-1]

    yield start_instance
    for reviewer in reviewers:
        reviewer.simulate_crash()


@pytest.fixture
def editing_reviewer(start_slicer, server):
    """A reviewer who has drawn an unsaved label on the small case `a`."""
    reviewer = start_slicer()
    reviewer.connect_to_server(server.url)
    reviewer.open_case("a")
    reviewer.click_button("segment", "emptyLabelButton")
    reviewer.editor.paint_box("oedema", FIRST_BOX)
    return reviewer
