"""Inference jobs on the server. These functions block, so they run in worker threads."""

from collections.abc import Callable
from http import HTTPStatus

from NeuroSegLib.client.api import ApiClient
from NeuroSegLib.client.inference_records import InferenceResult, JobRequest
from NeuroSegLib.errors import ServerError, UserError
from NeuroSegLib.review.label_origin import InferenceRun
from NeuroSegLib.scene.open_case import OpenCase
from NeuroSegLib.tasks import Task

_POLL_INTERVAL_SECONDS = 0.05


def run_case_job(
    client: ApiClient, case: OpenCase, request: JobRequest, task: Task
) -> InferenceRun:
    """Run a job, check that it used the open scans, and update `case.skipped_checks`.

    The returned request omits the checks that the server has stored, so that sending it again
    does not overrule a check whose overrule has been withdrawn since.
    """
    result = _run_job(client, request, task)
    server_case = client.get_case(case.id)
    if server_case["scan_set"] != case.scan_set:
        raise UserError("This case's scans have changed on the server. Open the case again.")
    case.skipped_checks = server_case["skipped_checks"]
    unstored_checks = sorted(set(request["skip_checks"]) - set(case.skipped_checks))
    return InferenceRun({**request, "skip_checks": unstored_checks}, result)


def create_result_worker[Response](
    inference_run: InferenceRun | None, fetch: Callable[[ApiClient, str], Response]
) -> Callable[[ApiClient, Task], Response]:
    """Return a worker that calls `fetch` with the key of the result of `inference_run`.

    If the server has lost that result in a restart, the worker runs the job again first.
    """
    if inference_run is None:
        raise UserError("This requires a model's prediction. Segment the case first.")
    result_key = inference_run.result["key"]

    def fetch_from_result(client: ApiClient, task: Task) -> Response:
        try:
            return fetch(client, result_key)
        except ServerError as error:
            if error.status_code != HTTPStatus.NOT_FOUND:
                raise
        if _run_job(client, inference_run.request, task)["key"] != result_key:
            raise UserError(
                "The model, the scans or the overruled checks have changed. "
                "Save the label, and segment the case again."
            )
        return fetch(client, result_key)

    return fetch_from_result


def _run_job(client: ApiClient, request: JobRequest, task: Task) -> InferenceResult:
    job = client.start_job(request)
    while job["state"] in ("queued", "running"):
        task.progress = job["progress"]
        if task.cancel_event.wait(_POLL_INTERVAL_SECONDS):
            client.cancel_job(job["id"])
            raise UserError("The job was cancelled.")
        job = client.get_job(job["id"])
    if job["error"] or job["result"] is None:
        raise UserError(job["error"] or "The job was cancelled on the server.")
    return job["result"]
