"""Parallel execution of array operations, which release the GIL."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

_MIN_THREAD_COUNT = 4  # one for each sequence of a study


def thread_map[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item]
) -> list[Result]:
    """Apply `function` to `items` in a thread pool, and return the results in order."""
    items = list(items)
    if len(items) < 2:
        return list(map(function, items))
    with ThreadPoolExecutor(max(_MIN_THREAD_COUNT, os.cpu_count() or 1)) as pool:
        return list(pool.map(function, items))
