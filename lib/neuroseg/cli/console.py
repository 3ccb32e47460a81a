"""Console output. Users' text is never interpreted as markup."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager


def print_message(message: str) -> None:
    print(message, flush=True)


def print_error(message: object) -> None:
    print(message, file=sys.stderr, flush=True)


def describe_os_error(error: OSError) -> str:
    prefix = f'"{error.filename}": ' if error.filename else ""
    return f"{prefix}{error.strerror or error}."


def track_progress[Item](items: Sequence[Item]) -> Iterator[Item]:
    """Yield `items`, with a progress bar if there are several and stdout is a terminal."""
    if len(items) < 2 or not sys.stdout.isatty():
        yield from items
        return
    from rich.progress import track

    yield from track(items, "", transient=True)


@contextmanager
def show_download_progress() -> Iterator[Callable[[int, int], None]]:
    """Show a progress bar, and yield a callback that takes the completed and total bytes."""
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    with Progress(
        BarColumn(), DownloadColumn(), TimeRemainingColumn(), transient=True
    ) as progress_bar:
        task = progress_bar.add_task("")
        yield lambda completed, total: progress_bar.update(
            task, completed=completed, total=total or None
        )
