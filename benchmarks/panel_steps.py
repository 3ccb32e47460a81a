"""A reviewer's steps, timed in Slicer's Python.

They run on slicer-core with the tests' adapter, so drawing the slice views is not counted.
"""

import statistics
from functools import partial
from pathlib import Path

import numpy as np
import psutil

from measuring import Measurement, measure_call, measure_seconds, print_result
from slicer_host import CoreHost, SimulatedReviewer


def _connect_reviewer(url: str, work_directory: Path) -> SimulatedReviewer:
    reviewer = SimulatedReviewer(CoreHost(work_directory / "slicer"))
    reviewer.connect_to_server(url)
    return reviewer


def one_case(url: str, work_directory: Path) -> list[tuple[str, Measurement]]:
    reviewer = _connect_reviewer(url, work_directory)
    steps = {
        "open a case": partial(reviewer.open_case, "case"),
        "segment": partial(reviewer.click_button, "segment", "segmentButton"),
        "a new threshold": partial(reviewer.set_threshold, 0.25),
        "submit": partial(reviewer.click_button, "review", "submitButton"),
        "compare": partial(reviewer.click_button, "review", "compareButton"),
    }
    figures = [(f"Panel: {name}", measure_call(action)) for name, action in steps.items()]
    reviewer.simulate_crash()
    return figures


def many_candidates(url: str, work_directory: Path) -> str:
    """Time a review of 600 candidates, and return the key of the result."""
    reviewer = _connect_reviewer(url, work_directory)
    _time_review_steps(reviewer)  # not watched, since the watching thread would take turns with it
    print_result("Memory at the end", psutil.Process().memory_info().rss / 1e9, "GB")
    return reviewer.controller.session.origin.result["key"]


def _time_review_steps(reviewer: SimulatedReviewer) -> None:
    def report_timing(name: str, action, repeats: int = 1, max_seconds: float = 0) -> None:
        times = [
            measure_seconds(lambda iteration=iteration: action(iteration))
            for iteration in range(repeats)
        ]
        if repeats == 1:
            print_result(name, times[0], "s", maximum=max_seconds)
        else:
            print_result(f"{name}, median", statistics.median(times), "s", maximum=max_seconds)
            print_result(f"{name}, slowest", max(times), "s", maximum=max_seconds)

    def decide_candidate(iteration: int) -> None:
        reviewer.main.candidates_panel.ui.candidateTable.selectRow(iteration)
        reviewer.click_button(
            "candidates", "rejectButton" if iteration % 2 else "acceptButton", until=lambda: True
        )
        reviewer.window.repaint()

    report_timing("Opening the case", lambda _: reviewer.open_case("body"))
    report_timing(
        "Showing the result",
        lambda _: reviewer.click_button("segment", "segmentButton"),
        max_seconds=2,
    )
    assert len(reviewer.controller.session.edit_state.decisions) == 600
    report_timing("Accepting or rejecting", decide_candidate, 20, max_seconds=0.1)
    report_timing(
        "A new threshold",
        lambda iteration: reviewer.set_threshold((0.25, 0.75, 0.5)[iteration % 3]),
        9,
        max_seconds=0.5,
    )
    reviewer.editor.paint_box("whole tumour", np.s_[3:4, 10:20, 10:20])
    report_timing(
        "The first decision after a stroke of the brush",
        lambda _: decide_candidate(21),
        max_seconds=0.1,
    )
    report_timing(
        "Keeping a draft on this computer", lambda _: reviewer.controller.write_local_draft()
    )
    report_timing("Submitting", lambda _: reviewer.click_button("review", "submitButton"))
