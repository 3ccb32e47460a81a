"""Tasks that run in worker threads, and whose callbacks run in the main thread.

A worker never accesses Qt or the scene. Slicer's idle event loop holds the GIL, so workers make
progress only while `TaskRunner.process_finished_tasks` waits for one of them.
"""

import threading
from collections.abc import Callable
from typing import Any

_JOIN_TIMEOUT_SECONDS = 0.01


class Task:
    def __init__(
        self, worker: Callable[["Task"], Any], on_success: Callable[[Any], object], is_hidden: bool
    ) -> None:
        self.on_success = on_success
        self.is_hidden = is_hidden
        self.cancel_event = threading.Event()
        self.progress: float | None = None
        self.result: Any = None
        self.error: Exception | None = None
        self.thread = threading.Thread(target=self._run_worker, args=(worker,), daemon=True)

    def _run_worker(self, worker: Callable[["Task"], Any]) -> None:
        try:
            self.result = worker(self)
        except Exception as error:
            self.error = error


class TaskRunner:
    """Runs one task of each name at a time. A new task replaces a pending one of the same name."""

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self.running_tasks: dict[str, Task] = {}
        self._pending_tasks: dict[str, Task] = {}
        self._cancelled_tasks: list[Task] = []

    def is_running(self, name: str) -> bool:
        return name in self.running_tasks

    def start_task[Result](
        self,
        name: str,
        worker: Callable[[Task], Result],
        on_success: Callable[[Result], object] = lambda _: None,
        *,
        is_hidden: bool = False,
    ) -> None:
        """Run `worker` in a thread. The panel shows `name` meanwhile, unless `is_hidden`."""
        self._pending_tasks[name] = Task(worker, on_success, is_hidden)
        self._start_pending_tasks()

    def cancel_tasks(self, *names: str) -> None:
        """Cancel the tasks with these `names`, so that their callbacks are never called."""
        for name in names:
            self._pending_tasks.pop(name, None)
            if task := self.running_tasks.pop(name, None):
                task.cancel_event.set()
                self._cancelled_tasks.append(task)

    def process_finished_tasks(self) -> bool:
        """Call the callbacks of the tasks that have finished, and return whether there were any."""
        self._cancelled_tasks = [task for task in self._cancelled_tasks if task.thread.is_alive()]
        if active_tasks := [*self.running_tasks.values(), *self._cancelled_tasks]:
            active_tasks[0].thread.join(_JOIN_TIMEOUT_SECONDS)
        has_finished_task = False
        for name, task in list(self.running_tasks.items()):
            # The callback of an earlier task may have cancelled this one.
            if not task.thread.is_alive() and self.running_tasks.get(name) is task:
                del self.running_tasks[name]
                has_finished_task = True
                self._start_pending_tasks()
                try:
                    if task.error:
                        raise task.error
                    task.on_success(task.result)
                except Exception as error:
                    self._on_error(error)
        return has_finished_task

    def _start_pending_tasks(self) -> None:
        for name in self._pending_tasks.keys() - self.running_tasks.keys():
            self.running_tasks[name] = self._pending_tasks.pop(name)
            self.running_tasks[name].thread.start()
