"""Approving a label version, sending it back, and confirming a stale one."""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus

from NeuroSegLib.client.case_records import LabelVersion, ReviewOutcome
from NeuroSegLib.controller.loading import load_version
from NeuroSegLib.controller.review_controller import ReviewController
from NeuroSegLib.errors import ServerError, UserError
from NeuroSegLib.review.version_text import get_author

ACTION_TEXTS = {"approved": "Approve", "rejected": "Send back"}
_OUTCOME_TEXTS = {"approved": "approved", "rejected": "sent back"}


def review_label(
    controller: ReviewController,
    outcome: ReviewOutcome,
    comment: str,
    selected_version: LabelVersion | None,
) -> None:
    """Approve or reject `selected_version` or, if that is None, the displayed label."""
    if outcome == "rejected" and not comment.strip():
        raise UserError("Describe in the comment what needs to be changed.")
    controller.saver.require_idle()
    session = controller.require_case().session
    if selected_version and session and session.is_modified:
        number = selected_version["number"]
        action_text = ACTION_TEXTS[outcome]
        version_answer = f"{action_text} version {number} by {get_author(selected_version)}"
        edits_answer = f"{action_text} my edited label"
        answer = controller.host.ask_question(
            f"Your edits are not saved, so they are not in version {number}.",
            [version_answer, edits_answer, "Cancel"],
        )
        if answer == "Cancel":
            return
        if answer == edits_answer:
            selected_version = None
    if selected_version:
        _review_version(controller, selected_version, outcome, comment)
    else:
        _review_displayed_label(controller, outcome, comment)


def confirm_version(controller: ReviewController, version: LabelVersion, comment: str) -> None:
    """State that the stale `version`, which must be displayed unedited, fits the current scans."""
    case = controller.require_case()
    client = controller.connection.client
    number = version["number"]
    if not case.session or case.session.origin.version_number != number or case.session.is_modified:
        raise UserError(f"Press Show, and check version {number} on these scans, to confirm it.")
    send_request = partial(client.confirm_version, case.id, number, case.scan_set, comment)
    _submit_review(controller, version, send_request, "confirmed for these scans")


def _review_displayed_label(
    controller: ReviewController, outcome: ReviewOutcome, comment: str
) -> None:
    """Save the label first, unless it equals the newest version or a stale one."""
    session = controller.require_session()
    version = None
    if not session.is_modified:
        version = controller.require_case().get_version(session.origin.version_number)
    if version and (version["is_stale"] or version["number"] == session.origin.base_number):
        _review_version(controller, version, outcome, comment)
    elif outcome == "approved":
        controller.saver.save_label("approved", comment)
    else:
        controller.saver.save_label(
            "draft", on_saved=lambda: _review_displayed_label(controller, outcome, comment)
        )


def _review_version(
    controller: ReviewController, version: LabelVersion, outcome: ReviewOutcome, comment: str
) -> None:
    case = controller.require_case()
    client = controller.connection.client
    number = version["number"]
    if version["is_stale"]:
        raise UserError(
            f"Version {number} was drawn on other scans. Show it, and confirm it for these first."
        )
    known_version_count = len(case.history)
    base_number = controller.create_origin(version["scheme"]).base_number

    def send_review() -> LabelVersion:
        try:
            return client.review_version(case.id, number, outcome, comment)
        except ServerError as error:
            if error.status_code != HTTPStatus.CONFLICT or outcome != "approved":
                raise
            if len(client.list_label_versions(case.id)) > known_version_count:
                raise
        # The reviewer has seen every newer version, and has selected this one over them.
        restored_version = client.restore_version(case.id, number, base_number)
        return client.review_version(case.id, restored_version["number"], outcome, comment)

    _submit_review(controller, version, send_review, _OUTCOME_TEXTS[outcome])


def _submit_review(
    controller: ReviewController,
    version: LabelVersion,
    send_request: Callable[[], LabelVersion],
    outcome_text: str,
) -> None:
    """Run `send_request`, and display the version that it adds, unless that would drop edits."""
    case = controller.require_case()
    base_number = controller.create_origin(version["scheme"]).base_number

    def show_outcome(added_version: LabelVersion) -> None:
        added_number = added_version["number"]
        subject = f"Version {version['number']} of {case.title} by {get_author(version)}"
        controller.show_message(f"{subject} is {outcome_text}, as version {added_number}.")
        if controller.case is not case:
            return
        session = case.session
        if session is None:
            load_version(controller, added_version, controller.message)
            return
        origin = session.origin
        if origin.scheme == version["scheme"] and origin.base_number == base_number:
            origin.base_number = added_number
        if session.is_modified:
            controller.write_local_draft()
            controller.show_message(
                f"{controller.message} Your edits are still shown, and not saved."
            )
        elif origin.version_number == version["number"]:
            origin.version_number = added_number
            origin.scan_set = case.scan_set
        else:
            load_version(controller, added_version, controller.message)

    controller.saver.add_version(case, send_request, show_outcome)
