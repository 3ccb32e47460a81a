"""The server's background threads survive an exception and retry."""

from contextlib import closing

import pytest

from blobs import save_toy_cases
from neuroseg import load_model
from neuroseg.models.directory import ModelDirectory
from neuroseg.server.services.cases.studies_directory import StudiesDirectory, StudiesSettings
from neuroseg.server.services.retraining.learning_loop import ActiveLearningLoop
from neuroseg.server.services.worklist import scorer
from neuroseg.server.services.workspace import Workspace
from servers import wait_until, write_small_case


def fail_once(monkeypatch, owner, name, error):
    """Make the next call of `owner.name` raise `error`, and return the list of pending errors."""
    original, errors = getattr(owner, name), [error]

    def call_or_fail(*arguments, **options):
        if errors:
            raise errors.pop()
        return original(*arguments, **options)

    monkeypatch.setattr(owner, name, call_or_fail)
    return errors


@pytest.mark.parametrize("error", [KeyError("a patient's name"), RecursionError()])
def test_directory_watcher_survives_any_exception(studies, tmp_path, monkeypatch, error):
    with closing(Workspace(StudiesSettings(studies), tmp_path / "workspace")) as workspace:
        workspace.start()
        fail_once(monkeypatch, StudiesDirectory, "list_cases", error)
        assert wait_until(lambda: workspace.refresh_error) == type(error).__name__
        write_small_case(studies / "c")
        wait_until(lambda: "c" in workspace.cases.present and not workspace.refresh_error, 10)


def test_transient_scoring_failure_is_retried(untrained_toy_model, tmp_path, monkeypatch):
    studies = save_toy_cases(tmp_path / "studies", [1], labelled=False)
    errors = fail_once(monkeypatch, scorer, "estimate_uncertainty", MemoryError())
    with (
        closing(Workspace(StudiesSettings(studies), tmp_path / "workspace")) as workspace,
        closing(
            ActiveLearningLoop(
                workspace, [ModelDirectory.open(untrained_toy_model)], load_model, "cpu"
            )
        ) as learning_loop,
    ):
        workspace.start()
        learning_loop.start()
        learning_loop.worklist.set_scoring_model("blobs")
        wait_until(
            lambda: learning_loop.scorer.get_scores(learning_loop.models.get_model("blobs")).get(
                "blob1"
            ),
            30,
        )
    assert errors == []
