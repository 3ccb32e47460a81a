"""The images that can be displayed over the open case's scans."""

from collections.abc import Callable
from functools import partial

from NeuroSegLib.client.api import ApiClient, ResultImageName
from NeuroSegLib.controller.jobs import create_result_worker
from NeuroSegLib.controller.review_controller import ReviewController
from NeuroSegLib.images import Image
from NeuroSegLib.review.label_origin import InferenceRun
from NeuroSegLib.scene.open_case import ANATOMY_OVERLAY, GRAD_CAM_OVERLAY, PROBABILITY_OVERLAY
from NeuroSegLib.tasks import Task

OVERLAY_TASK = "Loading the overlay"
NO_OVERLAY = "None"
_RESULT_IMAGE_NAMES: dict[str, ResultImageName] = {
    PROBABILITY_OVERLAY: "confidence",
    ANATOMY_OVERLAY: "anatomy",
    GRAD_CAM_OVERLAY: "gradcam",
}


def list_overlay_names(controller: ReviewController) -> list[str]:
    """Return `NO_OVERLAY`, and the names of the overlays that are available for the open case."""
    names = [NO_OVERLAY]
    case = controller.case
    if case is None:
        return names
    if case.result:
        names.append(PROBABILITY_OVERLAY)
        if case.result["anatomy"]:
            names.append(ANATOMY_OVERLAY)
    if case.slice_profile:
        names.append(GRAD_CAM_OVERLAY)
    for name, representation in controller.connection.capabilities.representations.items():
        if set(representation["sequences"]) <= case.scan_nodes.keys():
            names.extend(f"{name}: {channel}" for channel in representation["channels"])
    return names


def show_overlay(controller: ReviewController, overlay_name: str) -> None:
    """Download and display `overlay_name`, which is one of `list_overlay_names`."""
    case = controller.require_case()
    controller.task_runner.cancel_tasks(OVERLAY_TASK)
    if overlay_name == NO_OVERLAY:
        case.hide_overlay()
        return
    label_definitions = None
    if overlay_name == ANATOMY_OVERLAY:
        label_definitions = controller.connection.capabilities.label_schemes["anatomy"]
    show_image = partial(case.show_overlay, overlay_name, label_definitions=label_definitions)
    controller.start_case_task(OVERLAY_TASK, _create_worker(controller, overlay_name), show_image)


def _create_worker(
    controller: ReviewController, overlay_name: str
) -> Callable[[ApiClient, Task], Image]:
    case = controller.require_case()
    if image_name := _RESULT_IMAGE_NAMES.get(overlay_name):
        inference_run: InferenceRun | None
        if overlay_name == GRAD_CAM_OVERLAY and case.slice_profile:
            inference_run = case.slice_profile.inference_run
        else:
            inference_run = controller.require_session().origin.inference_run
        return create_result_worker(
            inference_run,
            lambda client, result_key: client.download_result_image(result_key, image_name),
        )
    name, _, channel = overlay_name.partition(": ")
    representation = controller.connection.capabilities.representations[name]
    channel_index = representation["channels"].index(channel)
    return lambda client, _: client.download_representation(case.id, name, channel_index)
