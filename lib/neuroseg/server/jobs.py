"""Background jobs with progress reporting and cancellation."""

import logging
import os
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from neuroseg.core.errors import BusyError, ConflictError, NeuroSegError, NotFoundError
from neuroseg.server.notifier import Notifier

_MAX_RETAINED_JOBS = 200  # finished jobs that can still be queried


class JobState(StrEnum):
    """The lifecycle state of a job or a training run."""

    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


class CancelledError(ConflictError):
    """Raised inside a job's function to abort it."""

    def __init__(self) -> None:
        super().__init__("The job was cancelled.")


@dataclass(eq=False)
class Job:
    """One call of a `JobFunction`, with its state and its result or error."""

    owner: str
    id: str = field(default_factory=lambda: os.urandom(16).hex())
    state: JobState = JobState.QUEUED
    progress: float = 0
    result: dict[str, Any] | None = None
    error: Exception | None = None
    created: float = field(default_factory=time.time)
    finished: Future[None] = field(default_factory=Future)
    _is_cancelled: bool = False
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def report_progress(self, progress: float) -> None:
        """Store `progress`, from 0 to 1. Raise `CancelledError` if the job was cancelled."""
        if self._is_cancelled:
            raise CancelledError
        self.progress = progress

    def cancel(self) -> None:
        with self._lock:
            self._is_cancelled = True
            if self.state is JobState.QUEUED:
                self._finish(JobState.CANCELLED, CancelledError())

    def run(self, function: JobFunction) -> None:
        with self._lock:
            if self._is_cancelled:
                return
            self.state = JobState.RUNNING
        try:
            self.result = function(self)
        except Exception as error:
            if not isinstance(error, NeuroSegError):
                log_failure(error)
            # The traceback's frames would keep the scans in memory.
            error.__traceback__ = error.__context__ = error.__cause__ = None
            self._finish(
                JobState.CANCELLED if isinstance(error, CancelledError) else JobState.FAILED, error
            )
        else:
            self.progress = 1
            self._finish(JobState.DONE, None)

    def _finish(self, state: JobState, error: Exception | None) -> None:
        self.error = error
        self.state = state
        self.finished.set_result(None)


JobFunction = Callable[[Job], dict[str, Any]]


class JobQueue:
    """Runs one job at a time, and holds at most `capacity` unfinished ones."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._executor = ThreadPoolExecutor(1)
        self._lock = threading.Lock()
        self.jobs: list[Job] = []  # replaced, never mutated
        self.changed = Notifier()  # when a job ends

    def submit(self, owner: str, function: JobFunction, *, run_inline: bool = False) -> Job:
        """Queue `function`. With `run_inline`, run it immediately in the caller's thread."""
        job = Job(owner)
        job.finished.set_running_or_notify_cancel()  # A waiter's timeout must not cancel it.
        job.finished.add_done_callback(lambda _: self.changed.notify())
        with self._lock:
            unfinished_jobs = [other for other in self.jobs if not other.finished.done()]
            if not run_inline and len(unfinished_jobs) >= self._capacity:
                raise BusyError(f"The queue is full ({self._capacity}). Try again shortly.")
            self.jobs = (
                [other for other in self.jobs[:-_MAX_RETAINED_JOBS] if other in unfinished_jobs]
                + self.jobs[-_MAX_RETAINED_JOBS:]
                + [job]
            )
        if run_inline:
            job.run(function)
        else:
            self._executor.submit(job.run, function)
        return job

    @property
    def is_busy(self) -> bool:
        return any(not job.finished.done() for job in self.jobs)

    def wait_until_idle(self, stop: threading.Event) -> None:
        """Wait until all jobs have ended. After setting `stop`, call `changed.notify`."""
        self.changed.wait_until(lambda: stop.is_set() or not self.is_busy)

    def get_job(self, job_id: str) -> Job:
        for job in self.jobs:
            if job.id == job_id:
                return job
        raise NotFoundError("There is no such job. Jobs do not outlive the server.")

    def close(self) -> None:
        for job in self.jobs:
            job.cancel()
        self._executor.shutdown()


def log_failure(error: BaseException) -> None:
    """Log the type and traceback of `error`, but not its message, which may name a patient."""
    stack_trace = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("neuroseg").error("%s\n%s", type(error).__name__, stack_trace)
