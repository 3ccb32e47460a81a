"""One method for each route that the module uses. All of them block, so they run in tasks."""

import json
from typing import Any, Literal
from urllib.parse import quote

from NeuroSegLib.client.case_records import (
    Case,
    CasePage,
    LabelVersion,
    Matrix,
    ReviewMetadata,
    ReviewOutcome,
    SaveRequest,
    User,
    WorklistEntry,
)
from NeuroSegLib.client.inference_records import (
    CandidateList,
    Job,
    JobRequest,
    LabelDefinition,
    ModelDescription,
    Representation,
    SliceScore,
)
from NeuroSegLib.client.learning_records import (
    LearningOverview,
    ModelVersion,
    RetrainingTrigger,
    Round,
    TrainingRequest,
    TrainingRun,
)
from NeuroSegLib.client.transport import HttpTransport
from NeuroSegLib.errors import UserError
from NeuroSegLib.images import Image

type ResultImageName = Literal["segmentation", "confidence", "anatomy", "gradcam"]


class ApiClient(HttpTransport):
    # Accounts

    def log_in(self, username: str, password: str) -> User:
        """Obtain an access token if the server has accounts, and return the current user."""
        if self.request_json("GET", "/auth/")["enabled"]:
            if not (username and password):
                raise UserError("This server requires a user name and a password.")
            form = {"username": username, "password": password}
            token = self.request_json("POST", "/auth/token", data=form)["access_token"]
            self.set_access_token(token)
        return self.request_json("GET", "/auth/token/valid")

    # Cases

    def list_cases(
        self,
        *,
        search: str,
        status: str | None,
        strategy: str | None,
        model_name: str | None,
        limit: int,
    ) -> CasePage:
        return self._get_json(
            "cases", search=search, status=status, strategy=strategy, model=model_name, limit=limit
        )

    def get_case(self, case_id: str) -> Case:
        return self._get_json("cases", case_id)

    def get_alignment(self, case_id: str) -> dict[str, Matrix]:
        """Return the rigid transform that registers each displaced sequence."""
        return self._get_json("cases", case_id, "alignment")

    def download_reference_scan(self, case_id: str) -> Image:
        return self._download_image("cases", case_id, "reference")

    def download_sequence(self, case_id: str, sequence: str) -> Image:
        return self._download_image("cases", case_id, "sequences", sequence)

    def download_representation(self, case_id: str, name: str, channel_index: int) -> Image:
        return self._download_image(
            "cases", case_id, "representations", name, channel=channel_index
        )

    def upload_scans(self, case_id: str, scans_by_sequence: dict[str, Image]) -> Case:
        files = {
            sequence: (f"{sequence}.nrrd", scan.to_nrrd())
            for sequence, scan in scans_by_sequence.items()
        }
        return self.request_json("POST", _build_path("cases"), data={"id": case_id}, files=files)

    def upload_dicom_archive(self, case_id: str, archive: bytes) -> Case:
        files = {"files": ("study.zip", archive)}
        return self.request_json("POST", _build_path("cases"), data={"id": case_id}, files=files)

    def lease_next_case(
        self, strategy: str, model_name: str, client_id: str
    ) -> WorklistEntry | None:
        """Lease the first case of the worklist, or return None if the worklist is empty."""
        body = {"client_id": client_id, "model": model_name}
        return self.request_json("POST", f"/activelearning/{quote(strategy)}", json=body) or None

    def skip_case(self, case_id: str, client_id: str) -> None:
        path = _build_path("cases", case_id, "skip")
        self.send_request("POST", path, json={"client_id": client_id})

    def withdraw_skipped_checks(self, case_id: str) -> None:
        self.send_request("DELETE", _build_path("cases", case_id, "skipped-checks"))

    # Label versions

    def list_label_versions(self, case_id: str) -> list[LabelVersion]:
        """Return the case's label history, oldest first."""
        return self._get_json("cases", case_id, "labels")

    def download_label(self, case_id: str, number: int) -> Image:
        return self._download_image("cases", case_id, "labels", number)

    def get_review_metadata(self, case_id: str, number: int) -> ReviewMetadata:
        return self._get_json("cases", case_id, "labels", number, "effort")

    def save_label(
        self, case_id: str, label: Image, request: SaveRequest, metadata: ReviewMetadata
    ) -> LabelVersion:
        files = {
            "file": ("label.nrrd", label.to_nrrd()),
            "effort": ("effort.json", json.dumps(metadata).encode()),
        }
        path = _build_path("cases", case_id, "labels")
        return self.request_json("POST", path, data=request, files=files)

    def restore_version(self, case_id: str, number: int, base_number: int) -> LabelVersion:
        return self._post_json("cases", case_id, "labels", number, "restore", base=base_number)

    def review_version(
        self, case_id: str, number: int, outcome: ReviewOutcome, comment: str
    ) -> LabelVersion:
        return self._post_json(
            "cases", case_id, "labels", number, "review", verdict=outcome, comment=comment
        )

    def confirm_version(
        self, case_id: str, number: int, scan_set: str | None, comment: str
    ) -> LabelVersion:
        return self._post_json(
            "cases", case_id, "labels", number, "confirm", scan_set=scan_set, comment=comment
        )

    def export_label(self, case_id: str, number: int, file_format: str) -> bytes:
        return self._download_file("cases", case_id, "labels", number, "export", format=file_format)

    def download_report(self, case_id: str, number: int) -> bytes:
        return self._download_file("cases", case_id, "labels", number, "report")

    # Models and inference

    def list_models(self) -> list[ModelDescription]:
        return self._get_json("models")

    def list_missing_models(self) -> dict[str, str]:
        """Return installation instructions for each published model that the server lacks."""
        return self._get_json("models", "missing")

    def list_label_schemes(self) -> dict[str, list[LabelDefinition]]:
        return self._get_json("schemes")

    def list_representations(self) -> dict[str, Representation]:
        return self._get_json("representations")

    def start_job(self, request: JobRequest) -> Job:
        return self._post_json("jobs", **request)

    def get_job(self, job_id: str) -> Job:
        return self._get_json("jobs", job_id)

    def cancel_job(self, job_id: str) -> None:
        self.send_request("DELETE", _build_path("jobs", job_id))

    def download_result_image(self, result_key: str, name: ResultImageName) -> Image:
        return self._download_image("results", result_key, name)

    def get_candidates(
        self, result_key: str, threshold: float | None = None, *, classify: bool = True
    ) -> CandidateList:
        """Return the candidates at `threshold`, or at the server's default if that is None."""
        return self._get_json(
            "results", result_key, "candidates", threshold=threshold, classify=classify
        )

    def get_slice_scores(self, result_key: str) -> list[SliceScore]:
        return self._get_json("results", result_key, "slices")

    # Active learning

    def list_strategies(self) -> dict[str, str]:
        """Return the description of each worklist strategy, the default first."""
        return self._get_json("strategies")

    def get_learning_overview(self) -> LearningOverview:
        return self._get_json("learning")

    def open_round(self, model_name: str, strategy: str, case_count: int) -> Round:
        return self._post_json("rounds", model=model_name, strategy=strategy, size=case_count)

    def close_round(self, number: int) -> Round:
        return self._post_json("rounds", number, "close")

    def start_training(self, request: TrainingRequest) -> TrainingRun:
        return self._post_json("trainings", **request)

    def cancel_training(self, number: int) -> None:
        self.send_request("DELETE", _build_path("trainings", number))

    def set_retraining_trigger(self, trigger: RetrainingTrigger) -> list[RetrainingTrigger]:
        return self._post_json("trainings", "automatic", **trigger)

    def download_training_curves(self, number: int, width_pixels: int) -> bytes:
        """Return the curves of training run `number` as a PNG file."""
        return self._download_file("trainings", number, "curves", pixels=width_pixels)

    def promote_model(self, model_name: str, version: str) -> list[ModelVersion]:
        return self._post_json("models", model_name, "promote", version=version)

    def roll_back_model(self, model_name: str) -> list[ModelVersion]:
        return self._post_json("models", model_name, "rollback")

    def _get_json(self, *path_segments: str | int, **query: object) -> Any:
        return self.request_json("GET", _build_path(*path_segments), params=query)

    def _post_json(self, *path_segments: str | int, **body: object) -> Any:
        return self.request_json("POST", _build_path(*path_segments), json=body)

    def _download_file(self, *path_segments: str | int, **query: object) -> bytes:
        return self.send_request("GET", _build_path(*path_segments), params=query).content

    def _download_image(self, *path_segments: str | int, **query: object) -> Image:
        return Image.from_nrrd(self._download_file(*path_segments, **query, format="nrrd"))


def _build_path(*segments: str | int) -> str:
    return "/api/v1/" + "/".join(quote(str(segment), safe="") for segment in segments)
