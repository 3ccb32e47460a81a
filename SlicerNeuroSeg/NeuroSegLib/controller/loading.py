"""Loading a label, from a version on the server or from a local draft."""

from typing import TYPE_CHECKING

from NeuroSegLib.client.api import ApiClient
from NeuroSegLib.client.case_records import LabelVersion
from NeuroSegLib.errors import UserError
from NeuroSegLib.images import Geometry, Image
from NeuroSegLib.review.drafts import Draft
from NeuroSegLib.review.label_origin import LabelOrigin
from NeuroSegLib.review.review_state import ReviewState, decode_review_state
from NeuroSegLib.review.version_text import describe_version
from NeuroSegLib.scene.open_case import OpenCase
from NeuroSegLib.tasks import Task

if TYPE_CHECKING:
    from NeuroSegLib.controller.review_controller import ReviewController

_RESUME_ANSWER = "Resume editing"
_DISCARD_ANSWER = "Discard the changes"
_UNKNOWN_SCAN_SET = "unknown"


def load_initial_label(controller: "ReviewController") -> None:
    """Offer the open case's local draft, or else load its newest version that is not stale."""
    case = controller.require_case()
    if controller.draft_store.has_draft(case.server_address, case.id) and _offer_draft(controller):
        return
    stale_notice = " ".join(
        f"Version {number} was drawn on other scans than this case has now, so it is not used. "
        "A reviewer can show it from History, and confirm it."
        for number in case.stale_version_numbers
    )
    if version := _find_initial_version(case):
        message = f"This is {describe_version(version)}. {stale_notice}".strip()
        load_version(controller, version, message)
    elif stale_notice:
        controller.show_message(f"{controller.message} {stale_notice}".strip())


def load_version(controller: "ReviewController", version: LabelVersion, message: str = "") -> None:
    """Display `version`, and resume its candidate review. `message` replaces the default one."""
    case = controller.require_case()
    number = version["number"]
    messages = [message or f"This is {describe_version(version)}."]
    scan_set = case.scan_set
    if version["is_stale"]:
        scan_set = version["scan_set"] or _UNKNOWN_SCAN_SET
        messages.append("It was drawn on other scans than these.")

    def download_version(client: ApiClient, _: Task) -> tuple[Image, ReviewState | None]:
        label = client.download_label(case.id, number)
        if version["is_stale"] and not label.geometry.is_close_to(case.geometry):
            raise UserError(
                f"Version {number} was drawn on scans of another size or position, so it cannot "
                "be shown on these. Restore those scans, or segment the case again."
            )
        case.validate_label_geometry(label.geometry)
        encoded_state = client.get_review_metadata(case.id, number).get("review_state")
        if not encoded_state:
            return label, None
        models = client.list_models()
        try:
            state = decode_review_state(
                encoded_state, case.geometry.voxel_count, case.scan_set, models
            )
        except UserError as error:
            messages.append(f"Its candidates are unavailable, because {error}.")
            return label, None
        return label, state

    def show_version(label_and_state: tuple[Image, ReviewState | None]) -> None:
        label, state = label_and_state
        origin = controller.create_origin(version["scheme"])
        origin.version_number = number
        origin.model_id = version["model"]
        origin.scan_set = scan_set
        session = controller.start_session(origin)
        if state:
            origin.inference_run = state.inference_run
            session.edit_state = state.edit_state
        session.load_label(label)
        controller.show_message(" ".join(messages))

    controller.start_case_task("Loading the label", download_version, show_version)


def _find_initial_version(case: OpenCase) -> LabelVersion | None:
    """Return the newest usable version, preferring tumour labels, and then those of people."""
    usable_versions = [version for version in case.history if not version["is_stale"]]
    tumour_versions = [version for version in usable_versions if version["scheme"] != "anatomy"]
    versions = tumour_versions or usable_versions
    schemes = {version["scheme"] for version in versions}
    head_versions = [head for scheme in schemes if (head := case.get_head_version(scheme))]
    return max(head_versions or versions, key=lambda version: version["number"], default=None)


def _offer_draft(controller: "ReviewController") -> bool:
    """Return whether the local draft was resumed. Otherwise it moves to the trash directory."""
    case = controller.require_case()
    draft_store = controller.draft_store
    error_message = ""
    try:
        draft = draft_store.read_draft(case.server_address, case.id)
        if not case.geometry.is_close_to(Geometry.from_json(draft.metadata)):
            raise UserError("The local draft of this case was drawn on other scans.")
        if _ask_to_resume(controller, draft):
            origin = LabelOrigin.from_json(draft.metadata["origin"], case.scan_set)
            controller.start_session(origin).load_draft(draft)
            return True
    except UserError as error:
        error_message = str(error)
    draft_store.discard_draft(case.server_address, case.id)
    if error_message:
        notice = f'{error_message} It is kept in "{draft_store.trash_directory}".'
        controller.host.ask_question(notice, ["OK"])
    return False


def _ask_to_resume(controller: "ReviewController", draft: Draft) -> bool:
    case = controller.require_case()
    stored_origin = draft.metadata["origin"]
    question = f"This computer has a draft with unsaved changes to {case.title}."
    answers = [_DISCARD_ANSWER, _RESUME_ANSWER]
    if "scan_set" not in stored_origin:  # The draft has format 1.
        question += " It does not record its scans, so check that it fits these."
    elif stored_origin["scan_set"] != case.scan_set:
        question += " It was drawn on other scans than this case has now."
        answers = [_RESUME_ANSWER, _DISCARD_ANSWER]  # Closing the dialog selects the last answer.
    return controller.host.ask_question(question, answers) == _RESUME_ANSWER
