"""Periodic local drafts of the label under review, and the measurement of review time."""

import time

from NeuroSegLib.review.drafts import DraftStore
from NeuroSegLib.scene.edit_session import LabelEditSession
from NeuroSegLib.scene.open_case import OpenCase
from NeuroSegLib.tasks import TaskRunner

_AUTOSAVE_INTERVAL_SECONDS = 2
_IDLE_TIMEOUT_SECONDS = 60  # Review time stops after this long without an edit or a moved view.


class Autosaver:
    def __init__(self, draft_store: DraftStore, task_runner: TaskRunner) -> None:
        self._draft_store = draft_store
        self._task_runner = task_runner
        self._drafted_revision = 0
        self._last_autosave_time = time.monotonic()
        self._last_activity_time = time.monotonic()
        self._activity_signature: tuple[int, int] | None = None

    def write_draft(self, case: OpenCase, session: LabelEditSession) -> int:
        """Write a draft of `session` in the calling thread, and return its revision."""
        draft = session.create_draft()
        self._draft_store.write_draft(case.server_address, case.id, draft)
        self._drafted_revision = draft.revision
        return draft.revision

    def autosave_if_due(self, case: OpenCase | None) -> bool:
        """Update the review time once per interval, and return whether a draft was started."""
        elapsed_seconds = time.monotonic() - self._last_autosave_time
        if elapsed_seconds <= _AUTOSAVE_INTERVAL_SECONDS:
            return False
        self._last_autosave_time += elapsed_seconds
        if case is None or case.session is None:
            return False
        session = case.session
        session.collect_manual_edits()
        self._add_review_time(case, session, elapsed_seconds)
        if session.revision <= max(
            self._drafted_revision, session.saved_revision, session.discarded_revision
        ):
            return False
        draft = session.create_draft()
        self._drafted_revision = draft.revision
        self._task_runner.start_task(
            "Writing the local draft",
            lambda _: self._draft_store.write_draft(case.server_address, case.id, draft),
            is_hidden=True,
        )
        return True

    def _add_review_time(
        self, case: OpenCase, session: LabelEditSession, elapsed_seconds: float
    ) -> None:
        activity_signature = (session.revision, case.views.last_modified_time)
        if activity_signature != self._activity_signature:
            self._activity_signature = activity_signature
            self._last_activity_time = time.monotonic()
        if time.monotonic() < self._last_activity_time + _IDLE_TIMEOUT_SECONDS:
            session.origin.review_seconds += min(elapsed_seconds, _IDLE_TIMEOUT_SECONDS)
