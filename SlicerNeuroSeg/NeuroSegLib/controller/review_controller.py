"""The state that the panels share: the connection, the open case and the status message."""

import logging
from collections.abc import Callable
from http import HTTPStatus

from NeuroSegLib.client.api import ApiClient
from NeuroSegLib.client.connection import Connection
from NeuroSegLib.controller.autosave import Autosaver
from NeuroSegLib.controller.loading import load_initial_label
from NeuroSegLib.controller.saving import SAVE_TASK, LabelSaver
from NeuroSegLib.errors import ServerError, UserError
from NeuroSegLib.host import Host
from NeuroSegLib.review.case_download import CaseDownload, download_case
from NeuroSegLib.review.drafts import DraftStore
from NeuroSegLib.review.label_origin import LabelOrigin
from NeuroSegLib.scene.edit_session import LabelEditSession
from NeuroSegLib.scene.open_case import OpenCase
from NeuroSegLib.tasks import Task, TaskRunner

LIST_CASES_TASK = "Listing cases"
_OPEN_CASE_TASK = "Opening the case"
_KEEP_ANSWER = "Keep them on this computer"
_SAVE_ANSWER = "Save a draft on the server"
_DISCARD_ANSWER = "Discard them"
_CANCEL_ANSWER = "Cancel"

logger = logging.getLogger("NeuroSeg")


class ReviewController:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.task_runner = TaskRunner(on_error=self.show_error)
        self.connection = Connection(host, self.task_runner)
        self.draft_store = DraftStore(host.data_directory / "drafts")
        self.autosaver = Autosaver(self.draft_store, self.task_runner)
        self.saver = LabelSaver(self)
        self.case: OpenCase | None = None
        self.is_visible = True  # False while the user's own layout is displayed
        self.message = ""
        self.has_error = False
        self.on_change: Callable[[], None] = lambda: None
        self._case_task_names: set[str] = set()
        self._is_running_action = False
        self._observer_tag = host.scene.AddObserver(
            host.scene.StartCloseEvent, self._on_scene_close
        )

    @property
    def session(self) -> LabelEditSession | None:
        return self.case.session if self.case else None

    def require_case(self) -> OpenCase:
        if self.case is None:
            raise UserError("Open a case first.")
        return self.case

    def require_session(self) -> LabelEditSession:
        session = self.require_case().session
        if session is None:
            raise UserError("Segment the case first, or start an empty label.")
        return session

    def show_message(self, message: str) -> None:
        self.message = message
        self.has_error = False

    def show_error(self, error: Exception) -> None:
        self.has_error = True
        if isinstance(error, UserError):
            self.message = str(error)
        elif isinstance(error, OSError):
            self.message = (
                f"The local draft cannot be written: {error.strerror}. Save the label now."
            )
        else:
            logger.error("Unexpected failure", exc_info=error)
            self.message = f"NeuroSeg failed with {type(error).__name__}. See Slicer's error log."
        if isinstance(error, ServerError) and error.status_code in (None, HTTPStatus.UNAUTHORIZED):
            if error.status_code == HTTPStatus.UNAUTHORIZED:
                self.connection.user = None
            if self.session:
                self.message += " Your changes are kept: connect again to continue."

    def run_action(self, action: Callable[[], object]) -> None:
        """Run an `action` of the reviewer, display any error, and refresh the panels."""
        self.show_message("")
        was_running_action = self._is_running_action
        self._is_running_action = True
        try:
            action()
        except Exception as error:
            self.show_error(error)
        self._is_running_action = was_running_action
        self.on_change()

    def start_case_task[Result](
        self,
        name: str,
        worker: Callable[[ApiClient, Task], Result],
        on_success: Callable[[Result], object],
    ) -> None:
        """Start a task that is cancelled if the open case or its label is replaced."""
        client = self.connection.client
        self._case_task_names.add(name)
        self.task_runner.start_task(name, lambda task: worker(client, task), on_success)

    def process_background_work(self) -> None:
        """Finish tasks, refit resized views and autosave. The main panel calls this on a timer."""
        if self._is_running_action:  # A dialog is open, and its subject must not change.
            return
        has_changed = self.task_runner.process_finished_tasks()
        if self.case:
            self.case.views.refit_if_resized()
        try:
            has_changed |= self.autosaver.autosave_if_due(self.case)
        except UserError as error:
            self.show_error(error)
            has_changed = True
        if has_changed:
            self.on_change()

    def connect_to_server(
        self, client: ApiClient, username: str, password: str, on_connected: Callable[[], None]
    ) -> None:
        if self.case and self.case.server_address != client.address and not self.close_case():
            return

        def finish_connecting() -> None:
            # These tasks may belong to the previous server.
            self.task_runner.cancel_tasks(_OPEN_CASE_TASK, LIST_CASES_TASK)
            if self.case and self.case.server_address != client.address:
                self._unload_case()
            if case_ids := self.draft_store.list_case_ids(client.address):
                self.show_message(f"This computer has unsaved changes. Open {', '.join(case_ids)}.")
            on_connected()

        self.connection.log_in(client, username, password, finish_connecting)

    def open_case(
        self, resolve_case_id: Callable[[ApiClient], str], on_opened: Callable[[], None]
    ) -> None:
        """Open the case that `resolve_case_id` returns in a worker thread.

        The current case stays open until the download has succeeded.
        """
        client = self.connection.client

        def show_case(download: CaseDownload) -> None:
            self._unload_case()
            self.case = OpenCase(self.host, client.address, download)
            on_opened()
            load_initial_label(self)

        if self._confirm_closing():
            self.task_runner.start_task(
                _OPEN_CASE_TASK, lambda _: download_case(client, resolve_case_id(client)), show_case
            )

    def skip_case(self, on_skipped: Callable[[], None]) -> None:
        """Release the open case's lease, and close the case, since others can then be given it."""
        case = self.require_case()
        client = self.connection.client
        client_id = self.connection.client_id

        def close_skipped_case(_: None) -> None:
            if self.case is case:
                self._unload_case()
                on_skipped()

        if self._confirm_closing():
            self.task_runner.start_task(
                "Skipping the case",
                lambda _: client.skip_case(case.id, client_id),
                close_skipped_case,
            )

    def close_case(self) -> bool:
        """Close the open case, and return False if the reviewer cancels."""
        if not self._confirm_closing():
            return False
        self._unload_case()
        return True

    def replace_label(self, load_replacement: Callable[[], object]) -> None:
        """Call `load_replacement` once any unsaved changes are on the server or discarded.

        They cannot stay on this computer, because a case has only one local draft.
        """
        self.saver.require_idle()
        answer = self._ask_about_changes([_SAVE_ANSWER, _DISCARD_ANSWER, _CANCEL_ANSWER])
        if answer == _SAVE_ANSWER:
            self.saver.save_label("draft", on_saved=load_replacement)
        elif answer != _CANCEL_ANSWER:
            load_replacement()

    def write_local_draft(self) -> int:
        """Write the label under review to this computer now, and return its revision."""
        return self.autosaver.write_draft(self.require_case(), self.require_session())

    def start_session(self, origin: LabelOrigin) -> LabelEditSession:
        """Replace the label under review, unless it was edited after `replace_label` asked."""
        case = self.require_case()
        if case.session and case.session.has_unsaved_changes:
            raise UserError(
                "The label was edited meanwhile, so it is kept. Save it, and try again."
            )
        self.task_runner.cancel_tasks(*self._case_task_names)
        case.hide_overlay()
        return case.create_session(origin)

    def create_origin(self, scheme: str) -> LabelOrigin:
        """Return the origin of a new label in `scheme`, based on the open case's head version."""
        label_schemes = self.connection.capabilities.label_schemes
        if scheme not in label_schemes:
            raise UserError(f'The server no longer has a model with the label scheme "{scheme}".')
        case = self.require_case()
        head_version = case.get_head_version(scheme)
        base_number = head_version["number"] if head_version else 0
        return LabelOrigin(
            scheme, label_schemes[scheme], base_number=base_number, scan_set=case.scan_set
        )

    def shut_down(self) -> None:
        self.host.scene.RemoveObserver(self._observer_tag)
        try:
            self._unload_case()
        finally:
            if self.connection.local_server:
                self.connection.local_server.stop_process()

    def _confirm_closing(self, *, can_cancel: bool = True) -> bool:
        """Return whether the case may close. Changes stay in a local draft unless discarded."""
        answers = [_SAVE_ANSWER, _DISCARD_ANSWER, _KEEP_ANSWER]
        if can_cancel:
            answers.append(_CANCEL_ANSWER)
        answer = self._ask_about_changes(answers)
        if answer == _SAVE_ANSWER:
            return self.saver.save_label("draft")
        return answer != _CANCEL_ANSWER

    def _ask_about_changes(self, answers: list[str]) -> str | None:
        """Return the reviewer's answer, or None if there are no changes to ask about."""
        case = self.case
        if not (case and case.session and case.session.is_modified):
            return None
        self.write_local_draft()
        if self.task_runner.is_running(SAVE_TASK):
            return None
        answer = self.host.ask_question(f"Your changes to {case.title} are not saved.", answers)
        if answer == _DISCARD_ANSWER:
            self.draft_store.discard_draft(case.server_address, case.id)
            case.session.discarded_revision = case.session.revision
        return answer

    def _unload_case(self) -> None:
        if case := self.case:
            if case.session and case.session.has_unsaved_changes:
                self.write_local_draft()
            self.task_runner.cancel_tasks(*self._case_task_names)
            self.case = None
            self.on_change()  # The Segment Editor must release the nodes before they are removed.
            case.remove_nodes()

    def _on_scene_close(self, *_: object) -> None:
        def close_without_cancel() -> None:
            try:
                self._confirm_closing(can_cancel=False)
            finally:
                self._unload_case()

        self.run_action(close_without_cancel)
