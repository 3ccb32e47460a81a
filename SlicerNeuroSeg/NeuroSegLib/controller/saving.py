"""Requests that add a version to a case's label history."""

from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import TYPE_CHECKING

from NeuroSegLib.client.case_records import LabelVersion, ReviewMetadata, SaveStatus
from NeuroSegLib.controller.loading import load_version
from NeuroSegLib.errors import ServerError, UserError
from NeuroSegLib.host import confirm_action
from NeuroSegLib.review.review_state import ReviewStateTooLargeError
from NeuroSegLib.scene.open_case import OpenCase
from NeuroSegLib.tasks import Task

if TYPE_CHECKING:
    from NeuroSegLib.controller.review_controller import ReviewController

SAVE_TASK = "Saving"
_STATUS_TEXTS = {"draft": "a draft", "submitted": "submitted", "approved": "approved"}

type _ResponseAndHistory = tuple[LabelVersion | ServerError, list[LabelVersion]]


class LabelSaver:
    """A save continues after its case closes. A local draft exists until the save succeeds."""

    def __init__(self, controller: "ReviewController") -> None:
        self._controller = controller

    def save_label(
        self, status: SaveStatus, comment: str = "", on_saved: Callable[[], object] = lambda: None
    ) -> bool:
        """Start to save the label under review, and return False if the reviewer cancels."""
        controller = self._controller
        case = controller.require_case()
        session = controller.require_session()
        origin = session.origin
        client = controller.connection.client
        self.require_idle()
        label = session.export_label()
        if not (
            controller.connection.obtain_upload_consent()
            and self._confirm_scans()
            and self._confirm_base_version()
        ):
            return False
        revision = controller.write_local_draft()
        review_seconds = origin.review_seconds
        metadata = self._prepare_review_metadata()
        if metadata is None:
            return False
        request = origin.build_save_request(status, comment, case.scan_set)

        def finish_saving(version: LabelVersion) -> None:
            number = version["number"]
            origin.base_number = number
            origin.version_number = number
            origin.scan_set = case.scan_set
            origin.review_seconds = max(0, origin.review_seconds - review_seconds)
            session.saved_revision = revision
            controller.draft_store.delete_draft(case.server_address, case.id, revision)
            if controller.session is session and session.is_modified:
                controller.write_local_draft()  # The edits made meanwhile have a new base.
            controller.show_message(
                f"{case.title} is saved as version {number}: {_STATUS_TEXTS[status]}."
            )
            if controller.case is case:
                on_saved()

        self.add_version(
            case, lambda: client.save_label(case.id, label, request, metadata), finish_saving
        )
        return True

    def restore_version(self, version: LabelVersion) -> None:
        """Save an earlier `version` as the newest draft, and display it."""
        controller = self._controller
        case = controller.require_case()
        client = controller.connection.client
        base_number = controller.create_origin(version["scheme"]).base_number

        def show_restored_version(restored_version: LabelVersion) -> None:
            if controller.case is case:
                load_version(controller, restored_version)

        self.add_version(
            case,
            lambda: client.restore_version(case.id, version["number"], base_number),
            show_restored_version,
        )

    def require_idle(self) -> None:
        if self._controller.task_runner.is_running(SAVE_TASK):
            raise UserError("Wait until the last save has finished.")

    def add_version(
        self,
        case: OpenCase,
        send_request: Callable[[], LabelVersion],
        on_added: Callable[[LabelVersion], None],
    ) -> None:
        """Run `send_request`, which adds a version to `case`, and update the case's history."""
        self.require_idle()
        client = self._controller.connection.client

        def send_and_fetch_history(_: Task) -> _ResponseAndHistory:
            try:
                version = send_request()
            except ServerError as error:
                if error.status_code != HTTPStatus.CONFLICT:
                    raise
                return error, client.list_label_versions(case.id)
            if version["number"] > len(case.history) + 1:  # Other versions were added before it.
                with suppress(ServerError):
                    return version, client.list_label_versions(case.id)[: version["number"]]
            return version, [*case.history, version]

        def handle_response(response_and_history: _ResponseAndHistory) -> None:
            response, case.history = response_and_history
            if isinstance(response, ServerError):
                raise response
            on_added(response)

        self._controller.task_runner.start_task(SAVE_TASK, send_and_fetch_history, handle_response)

    def _prepare_review_metadata(self) -> ReviewMetadata | None:
        """Return None if the review state is too large, and the reviewer cancels the save."""
        session = self._controller.require_session()
        metadata = session.export_review_metadata()
        try:
            metadata["review_state"] = session.export_review_state()
        except ReviewStateTooLargeError as error:
            question = (
                f"{error} The contours are saved in full, but this version will open without its "
                "candidates, so its threshold cannot be changed later."
            )
            if not confirm_action(self._controller.host, question, "Save without candidates"):
                return None
        return metadata

    def _confirm_scans(self) -> bool:
        """Ask before a label that was drawn on other scans is saved for the current ones."""
        if not self._controller.require_case().shows_stale_label:
            return True
        question = "This label was drawn on other scans, which may be another patient's."
        return confirm_action(self._controller.host, question, "It fits these scans: save it")

    def _confirm_base_version(self) -> bool:
        """Ask before the save supersedes a version that someone has saved meanwhile."""
        origin = self._controller.require_session().origin
        head_version = self._controller.require_case().get_head_version(origin.scheme)
        if head_version and head_version["number"] != origin.base_number:
            question = (
                f"{head_version['author']} has saved version {head_version['number']} "
                f"({head_version['status']}) since you began editing. It stays in the history, "
                "where you can compare it with your label."
            )
            if not confirm_action(self._controller.host, question, "Save mine as the newest"):
                return False
            origin.base_number = head_version["number"]
        return True
