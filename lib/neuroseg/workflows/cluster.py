"""Map a function over items, in this process or on a Dask cluster with a shared file system."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.extras import require_extra

# The signature of `map`: results are yielded in the order of the items.
Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]
_CONNECT_TIMEOUT_SECONDS = 10
# A worker runs one task at a time, because a task uses all cores and sets PyTorch's global seed.
_TASK_LOCK = threading.Lock()


@contextmanager
def open_mapper(scheduler: str | None) -> Iterator[Mapper]:
    """Yield a `Mapper` that runs on the Dask cluster at `scheduler`, or `map` if that is None.

    If a worker is lost, the other workers repeat its tasks.
    """
    if not scheduler:
        yield map
        return
    require_extra("cluster")
    from distributed import Client, KilledWorker

    try:
        client = Client(scheduler, timeout=_CONNECT_TIMEOUT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise NeuroSegError(f'No Dask scheduler responds at "{scheduler}".') from error

    def map_on_cluster(function: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
        futures = client.map(_run_task, [_Task(function, item) for item in items], pure=False)
        for future in futures:
            try:
                result, error = future.result()
            except KilledWorker as worker_error:
                raise NeuroSegError(
                    "Several workers died while running the same task. They may be out of memory."
                ) from worker_error
            if error:
                raise error
            yield result

    with client:
        yield map_on_cluster


class _Task:
    """An opaque wrapper, so that Dask neither traverses `item` nor logs a case's name."""

    def __init__(self, function: Callable[[Any], Any], item: Any) -> None:
        self.function = function
        self.item = item


def _run_task(task: _Task) -> tuple[Any, Exception | None]:
    with _TASK_LOCK:
        try:
            return task.function(task.item), None
        except Exception as error:
            return None, error
