"""Background threads block until a change is notified, and miss no notification."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import psutil
import pytest

from neuroseg.active_learning.strategy_names import Strategy
from neuroseg.active_learning.uncertainty import UncertaintyScores
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.label_schemes import get_scheme
from neuroseg.models.registry import find_live_model
from neuroseg.server.jobs import JobQueue, JobState
from neuroseg.server.notifier import Notifier
from neuroseg.server.services.cases import sessions
from neuroseg.server.services.cases.studies_directory import StudiesSettings
from neuroseg.server.services.retraining import training_runs
from neuroseg.server.services.retraining.job_spec import RetrainingRequest
from neuroseg.server.services.retraining.learning_loop import ActiveLearningLoop, RetrainingTrigger
from neuroseg.server.services.retraining.process import ProcessRunner
from neuroseg.server.services.worklist import scorer
from neuroseg.server.services.workspace import Workspace
from servers import wait_until, write_small_case

TIMEOUT_SECONDS = 30
UNCERTAINTY_SCORES = UncertaintyScores(1, 0.5, np.ones(4, np.float32))


def load_manifest(directory):
    scheme = get_scheme(directory.manifest.scheme)
    return SimpleNamespace(directory=directory, scheme=scheme, engines={})


@pytest.fixture
def workspace(studies, tmp_path):
    with closing(Workspace(StudiesSettings(studies), tmp_path / "workspace")) as workspace:
        workspace.start()
        yield workspace


@pytest.fixture
def learning_loop(workspace, isolated_home, monkeypatch):
    monkeypatch.setattr(scorer, "estimate_uncertainty", lambda *_, **__: UNCERTAINTY_SCORES)
    with closing(
        ActiveLearningLoop(workspace, [find_live_model("glioma")], load_manifest, "cpu")
    ) as learning_loop:
        learning_loop.start()
        yield learning_loop


def wait_until_scored(learning_loop, expected_count):
    worklist = learning_loop.worklist

    def is_scored():
        progress = worklist.scoring_progress
        return progress is not None and progress.scored == expected_count

    wait_until(is_scored, TIMEOUT_SECONDS)


def test_notification_before_wait_is_not_lost():
    source = Notifier()
    dependent = Notifier(source)
    revision = dependent.revision
    start_time = time.monotonic()
    source.notify()
    dependent.wait_for_change(revision, threading.Event(), TIMEOUT_SECONDS)
    assert time.monotonic() - start_time < TIMEOUT_SECONDS


@pytest.mark.parametrize("cause", ["job ends", "stop is set"])
def test_wait_until_idle_returns_on_job_end_or_stop(cause):
    release_event, stop_event = threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as pool, closing(JobQueue(1)) as jobs:
        jobs.submit("kim", lambda _: {"released": release_event.wait(2 * TIMEOUT_SECONDS)})
        wait_future = pool.submit(jobs.wait_until_idle, stop_event)
        with pytest.raises(TimeoutError):
            wait_future.result(0.1)
        if cause == "job ends":
            release_event.set()
        else:
            stop_event.set()
            jobs.changed.notify()
        wait_future.result(TIMEOUT_SECONDS)
        release_event.set()


def test_scoring_reacts_to_model_selection_new_cases_and_rounds(learning_loop, studies):
    learning_loop.worklist.set_scoring_model("glioma")
    wait_until_scored(learning_loop, 2)
    write_small_case(studies / "c")
    wait_until_scored(learning_loop, 3)
    learning_loop.open_round("glioma", Strategy.UNCERTAINTY, 2, "kim")
    assert len(wait_until(lambda: learning_loop.rounds.current_round.cases, TIMEOUT_SECONDS)) == 2
    learning_loop.worklist.set_scoring_model(None)
    wait_until(lambda: learning_loop.worklist.scoring_progress is None, TIMEOUT_SECONDS)


def test_scorer_resumes_when_retry_is_due(learning_loop, monkeypatch):
    errors = [MemoryError()]

    def estimate_uncertainty(*_, **__):
        if errors:
            raise errors.pop()
        return UNCERTAINTY_SCORES

    monkeypatch.setattr(scorer, "estimate_uncertainty", estimate_uncertainty)
    learning_loop.worklist.set_scoring_model("glioma")
    wait_until_scored(learning_loop, 2)
    wait_until(lambda: learning_loop.worklist.scoring_progress.refused == 0, TIMEOUT_SECONDS)
    assert errors == []


def test_idle_learning_loop_does_not_update(learning_loop, monkeypatch):
    update_times = []
    monkeypatch.setattr(
        learning_loop.worklist, "update_rankings", lambda: update_times.append(time.monotonic())
    )
    learning_loop.worklist.set_scoring_model("glioma")
    wait_until(lambda: update_times and time.monotonic() - update_times[-1] > 1, TIMEOUT_SECONDS)


def test_failed_update_is_retried_without_notification(learning_loop, monkeypatch):
    errors = [OSError(), OSError(), OSError()]

    def fail_update():
        if errors:
            raise errors.pop()

    monkeypatch.setattr(learning_loop.worklist, "update_rankings", fail_update)
    learning_loop.rounds.changed.notify()
    wait_until(lambda: not errors, TIMEOUT_SECONDS)


def test_new_trigger_and_finished_run_start_automatic_training(learning_loop, monkeypatch):
    """Each run fails in preprocessing, so the trigger stays due and no process is started."""
    release_event = threading.Event()

    def fail_verification(*_):
        release_event.wait(TIMEOUT_SECONDS)
        raise NeuroSegError("The scans are missing.")

    run_manager = learning_loop.training_runs
    monkeypatch.setattr(run_manager, "validate_request", lambda _: None)
    monkeypatch.setattr(run_manager, "count_new_approvals", lambda _: 1)
    monkeypatch.setattr(training_runs, "list_training_cases", lambda *_: ["a"])
    monkeypatch.setattr(training_runs, "is_in_holdout_set", lambda _: False)
    monkeypatch.setattr(training_runs, "verify_labels", fail_verification)
    time.sleep(0.5)  # lets the first update finish
    learning_loop.set_trigger(RetrainingTrigger(every=1, request=RetrainingRequest(model="glioma")))
    wait_until(lambda: run_manager.list_runs(state=JobState.RUNNING), TIMEOUT_SECONDS)
    release_event.set()
    wait_until(lambda: run_manager.get_latest_run(model="glioma").number > 1, TIMEOUT_SECONDS)
    assert run_manager.list_runs()[0].error == "The scans are missing."


def test_expired_session_is_deleted_without_request(workspace, monkeypatch):
    def receive_case(_name, _uploads, directory):
        directory.mkdir()
        return SimpleNamespace(directory=directory)

    monkeypatch.setattr(sessions, "receive_case", receive_case)
    long_session = workspace.sessions.create_session("kim", [], expiry=3600)
    short_session = workspace.sessions.create_session("kim", [], expiry=1)
    wait_until(lambda: not short_session.case.directory.exists(), TIMEOUT_SECONDS)
    assert time.time() >= short_session.created + 1
    assert long_session.case.directory.exists()


class BlockingJobSpec:
    """A job spec that, when unpickled, creates `path` and then blocks the training process."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        path = os.fspath(self.path)
        code = f"import os, time; os.mkdir({path!r}); time.sleep({2 * TIMEOUT_SECONDS})"
        return exec, (code,)


def test_stop_kills_training_process_and_prevents_new_processes(tmp_path):
    runner = ProcessRunner()
    earlier_children = set(psutil.Process().children())
    with ThreadPoolExecutor(1) as pool:
        run_future = pool.submit(runner.run, BlockingJobSpec(tmp_path / "first"))
        wait_until((tmp_path / "first").exists, TIMEOUT_SECONDS)
        runner.stop()
        run_future.result(TIMEOUT_SECONDS)
    runner.run(BlockingJobSpec(tmp_path / "second"))
    assert not (tmp_path / "second").exists()
    assert set(psutil.Process().children()) <= earlier_children
