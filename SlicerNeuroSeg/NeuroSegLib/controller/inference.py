"""Running a model on the open case, and exploring its result."""

from collections.abc import Callable

import numpy as np

from NeuroSegLib.client.api import ApiClient
from NeuroSegLib.client.case_records import LabelVersion
from NeuroSegLib.client.inference_records import JobRequest, SliceScore
from NeuroSegLib.controller.jobs import create_result_worker, run_case_job
from NeuroSegLib.controller.review_controller import ReviewController
from NeuroSegLib.errors import UserError
from NeuroSegLib.images import Geometry, Image
from NeuroSegLib.review.candidates import CandidateSet
from NeuroSegLib.review.label_origin import InferenceRun
from NeuroSegLib.review.slice_profile import SliceProfile
from NeuroSegLib.review.uncertainty import find_uncertain_voxels
from NeuroSegLib.tasks import Task

SEGMENT_TASK = "Segmenting"
THRESHOLD_TASK = "Finding candidates"
_CLASSIFY_TASK = "Classifying candidates"

type _PredictionDownload = tuple[InferenceRun, CandidateSet | Image, list[LabelVersion]]


def segment_case(
    controller: ReviewController,
    model_name: str,
    skipped_checks: list[str],
    on_segmented: Callable[[], None],
) -> None:
    """Replace the label under review with the prediction of the model `model_name`."""
    case = controller.require_case()
    request = JobRequest(case=case.id, model=model_name, skip_checks=skipped_checks)

    def download_prediction(client: ApiClient, task: Task) -> _PredictionDownload:
        inference_run = run_case_job(client, case, request, task)
        result = inference_run.result
        prediction: CandidateSet | Image
        if result["candidates"] is None:
            prediction = client.download_result_image(result["key"], "segmentation")
            case.validate_label_geometry(prediction.geometry)
        else:
            response = client.get_candidates(result["key"])
            case.validate_label_geometry(Geometry.from_json(response))
            prediction = CandidateSet.from_response(response)
        return inference_run, prediction, client.list_label_versions(case.id)

    def show_prediction(download: _PredictionDownload) -> None:
        inference_run, prediction, history = download
        result = inference_run.result
        assert result["scheme"], "A result with a segmentation has a label scheme."
        # The base comes from the previous history, so a newer version causes a save conflict.
        origin = controller.create_origin(result["scheme"])
        origin.model_id = f"{result['model']['name']}@{result['model']['version']}"
        origin.inference_run = inference_run
        controller.start_session(origin).load_label(prediction)
        case.history = history
        if result["preparation"]:
            registrations = result["preparation"].get("moved", {})
            case.align_sequences(
                {sequence: entry["matrix"] for sequence, entry in registrations.items()}
            )
        controller.show_message(" ".join(result["warnings"]))
        on_segmented()

    controller.replace_label(
        lambda: controller.start_case_task(SEGMENT_TASK, download_prediction, show_prediction)
    )


def score_slices(controller: ReviewController, model_name: str, skipped_checks: list[str]) -> None:
    """Run the slice classifier `model_name`, without changing the label under review."""
    case = controller.require_case()
    request = JobRequest(case=case.id, model=model_name, skip_checks=skipped_checks)

    def download_profile(client: ApiClient, task: Task) -> SliceProfile:
        inference_run = run_case_job(client, case, request, task)
        return SliceProfile(inference_run, client.get_slice_scores(inference_run.result["key"]))

    def show_profile(profile: SliceProfile) -> None:
        case.slice_profile = profile
        controller.show_message(" ".join(profile.inference_run.result["warnings"]))

    controller.start_case_task("Scoring slices", download_profile, show_profile)


def withdraw_skipped_checks(controller: ReviewController) -> None:
    case = controller.require_case()

    def show_withdrawal(_: None) -> None:
        case.skipped_checks = []
        controller.show_message(f"All checks apply to {case.title} again.")

    controller.start_case_task(
        "Withdrawing the overrule",
        lambda client, _: client.withdraw_skipped_checks(case.id),
        show_withdrawal,
    )


def set_threshold(controller: ReviewController, threshold: float) -> None:
    """Fetch the candidates at `threshold`, and their classifier scores once it stops changing."""
    session = controller.require_session()
    controller.task_runner.cancel_tasks(_CLASSIFY_TASK)
    session.requested_threshold = threshold

    def create_worker(*, classify: bool) -> Callable[[ApiClient, Task], CandidateSet]:
        def fetch_candidates(client: ApiClient, result_key: str) -> CandidateSet:
            response = client.get_candidates(result_key, threshold, classify=classify)
            return CandidateSet.from_response(response)

        return create_result_worker(session.origin.inference_run, fetch_candidates)

    def show_candidates(candidate_set: CandidateSet) -> None:
        session.set_candidates(candidate_set)
        if session.origin.has_classifier_scores and threshold == session.requested_threshold:
            controller.start_case_task(
                _CLASSIFY_TASK, create_worker(classify=True), session.set_candidates
            )

    controller.start_case_task(THRESHOLD_TASK, create_worker(classify=False), show_candidates)


def jump_to_slice(controller: ReviewController, score: SliceScore) -> None:
    controller.require_case().views.jump_to_position(np.array(score["position"]))
    controller.show_message(
        f"Slice {score['index']}: the probability of tumour is {score['probability']:.0%}."
    )


def jump_to_uncertain_slice(controller: ReviewController) -> None:
    """Go to the most uncertain slice. Successive calls cycle through the next most uncertain."""
    case = controller.require_case()

    def fetch_uncertain_voxels(client: ApiClient, result_key: str) -> list[int]:
        return find_uncertain_voxels(client.download_result_image(result_key, "confidence"))

    def jump_to_first_voxel(voxel_indices: list[int]) -> None:
        if not voxel_indices:
            raise UserError("The prediction has no uncertain voxels.")
        case.views.jump_to_position(case.geometry.map_index_to_ras(voxel_indices[0]))
        case.uncertain_voxel_indices = [*voxel_indices[1:], voxel_indices[0]]

    if case.uncertain_voxel_indices:
        jump_to_first_voxel(case.uncertain_voxel_indices)
    else:
        inference_run = controller.require_session().origin.inference_run
        worker = create_result_worker(inference_run, fetch_uncertain_voxels)
        controller.start_case_task("Finding uncertain slices", worker, jump_to_first_voxel)
