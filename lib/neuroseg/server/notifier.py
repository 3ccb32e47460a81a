"""Waking background threads when the state that they depend on changes."""

import threading
from collections.abc import Callable


class Notifier:
    """A revision counter that threads can wait on.

    A writer changes its state first, and then calls `notify`. A waiter reads `revision` first, and
    then the state. A change that it has missed therefore ends its next wait at once.
    """

    def __init__(self, *sources: Notifier) -> None:
        """A notification of any of `sources` is also one of this notifier."""
        self.revision = 0
        self._condition = threading.Condition()
        self._dependents: list[Notifier] = []
        for source in sources:
            source._dependents.append(self)

    def notify(self) -> None:
        with self._condition:
            self.revision += 1
            self._condition.notify_all()
        for dependent in self._dependents:
            dependent.notify()

    def wait_until(self, predicate: Callable[[], bool], timeout: float | None = None) -> None:
        """Evaluate `predicate` now and at each notification. It must acquire no writer's lock."""
        with self._condition:
            self._condition.wait_for(predicate, timeout)

    def wait_for_change(
        self, revision: int, stop: threading.Event, timeout: float | None = None
    ) -> None:
        """Wait for a revision after `revision`. After setting `stop`, call `notify`."""
        self.wait_until(lambda: self.revision != revision or stop.is_set(), timeout)
