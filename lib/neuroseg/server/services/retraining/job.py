"""Training a new model version on approved labels, and running the promotion check."""

import shutil
from dataclasses import replace
from typing import Any

from neuroseg.active_learning.promotion_check import is_in_holdout_set, run_promotion_check
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.volume import PREDICTED_TAG
from neuroseg.datasets.case import Case
from neuroseg.io.atomic_writes import write_atomically
from neuroseg.io.label_reader import read_labels
from neuroseg.io.label_writer import encode_label_map
from neuroseg.methods.candidate_review import CandidateReview
from neuroseg.methods.candidate_training import copy_with_classifier, train_candidate_classifier
from neuroseg.methods.loading import load_model
from neuroseg.methods.training_pipeline import TrainingRequest, train_model
from neuroseg.models.directory import ModelDirectory
from neuroseg.server.jobs import log_failure
from neuroseg.server.services.error_messages import format_error, format_exclusion
from neuroseg.server.services.retraining.job_spec import (
    SCRATCH_DIRECTORY_NAME,
    TrainingJobSpec,
    TrainingReport,
)
from neuroseg.training.exclusions import ExcludedCase

_MAX_MESSAGE_COUNT = 200
_TRAINING_PROGRESS_FRACTION = 0.9  # The rest of the progress is the promotion check.


def create_training_request(spec: TrainingJobSpec, cases: list[Case]) -> TrainingRequest:
    """Return the request to train on `cases`. Without a method, it fine-tunes the active model."""
    request = spec.request
    method = request.method or ""
    start_from = None
    if not method and spec.active_model:
        method = spec.active_model.manifest.method
        start_from = spec.active_model.path
    return TrainingRequest(
        method=method,
        data=cases,
        output_directory=spec.work_directory / SCRATCH_DIRECTORY_NAME / "networks",
        name=request.model,
        preset=request.preset,
        settings=request.all_settings,
        start_from=start_from,
        device=spec.device,
    )


def run_training_job(spec: TrainingJobSpec) -> None:
    """Run or resume `spec`, and write its result or error to the run's report."""
    job = _TrainingJob(spec)
    try:
        job.update_report(progress=1, verdict=job.train_and_validate())
    except NeuroSegError as error:
        job.update_report(error=format_error(error))
    except Exception as error:
        log_failure(error)
        cause = getattr(error, "strerror", None) or type(error).__name__
        job.update_report(error=f"The training failed: {cause}. The server's log says where.")


class _TrainingJob:
    def __init__(self, spec: TrainingJobSpec) -> None:
        self._spec = spec
        self._report = TrainingReport.read(spec.work_directory)

    def update_report(self, **changes: Any) -> None:
        self._report = self._report.model_copy(update=changes)
        self._report.write(self._spec.work_directory)

    def log(self, message: str) -> None:
        self.update_report(
            messages=[*self._report.messages, _replace_surrogates(message)][-_MAX_MESSAGE_COUNT:]
        )

    def _record_exclusion(self, exclusion: ExcludedCase) -> None:
        exclusion = format_exclusion(exclusion)
        self._report = self._report.with_excluded_cases([exclusion])
        self.log(f"Left out. {exclusion}")

    def train_and_validate(self) -> dict[str, Any]:
        """Train a model unless it exists, and return the result of its promotion check."""
        spec = self._spec
        cases = list(map(self._mark_reviewed, self._spec.cases))
        if not spec.output_directory.exists():
            trained_model = self._train_model(
                [case for case in cases if not is_in_holdout_set(case)]
            )
            trained_model.copy_to(spec.output_directory)
        self.log("Comparing it with the live version.")
        new_model = load_model(ModelDirectory.open(spec.output_directory), spec.device)
        active_model = load_model(spec.active_model, spec.device) if spec.active_model else None
        holdout_cases = filter(is_in_holdout_set, cases)
        return run_promotion_check(
            new_model, active_model, holdout_cases, self._record_exclusion
        ).model_dump()

    def _mark_reviewed(self, case: Case) -> Case:
        """Return `case` with a label file that is not tagged as a prediction.

        A prediction that was approved without edits is a valid label, but still has that tag.
        """
        (label_path,) = case.labels
        labels = read_labels(label_path)
        path = self._spec.work_directory / SCRATCH_DIRECTORY_NAME / label_path.name
        if PREDICTED_TAG not in labels.volume.tags:
            return case
        if not path.exists():
            write_atomically(path, encode_label_map(labels.mark_reviewed()))
        return replace(case, labels=(path,))

    def _train_model(self, cases: list[Case]) -> ModelDirectory:
        spec = self._spec
        request = replace(create_training_request(spec, cases), on_exclusion=self._record_exclusion)
        active_model = spec.active_model
        parts = spec.request.parts
        model_directory = spec.active_model
        if parts != "classifier":
            if not request.output_directory.exists():
                train_model(request, self.log, self._record_progress)
            model_directory = ModelDirectory.open(request.output_directory)
        assert model_directory
        has_classifier = bool(active_model and active_model.has_classifier)
        output_directory = request.output_directory.with_name("classified")
        shutil.rmtree(output_directory, ignore_errors=True)
        if parts in ("classifier", "both") or (has_classifier and parts is None):
            # Candidates come from the active networks, which were not trained on the newest cases.
            reviews = {
                case.name: CandidateReview(active_model or model_directory) for case in cases
            } | spec.reviews
            classifier_request = TrainingRequest(
                "candidates", cases, output_directory, request.name, start_from=model_directory.path
            )
            try:
                return train_candidate_classifier(
                    replace(
                        classifier_request, device=spec.device, on_exclusion=self._record_exclusion
                    ),
                    self.log,
                    reviews,
                )
            except NeuroSegError as error:
                if parts == "classifier":
                    raise
                self.log(f"The candidate classifier was not retrained. {format_error(error)}")
        if active_model and has_classifier:
            return copy_with_classifier(active_model, model_directory, output_directory)
        return model_directory

    def _record_progress(self, progress: float, curves: list[list[dict[str, float]]]) -> None:
        self.update_report(progress=_TRAINING_PROGRESS_FRACTION * progress, curves=curves)


def _replace_surrogates(text: str) -> str:
    return text.encode(errors="replace").decode()
