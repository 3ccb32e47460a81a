"""The MONAI Label app. It requires the `server` extra; `neuroseg serve` does not import it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from monailabel.config import settings as launcher_settings
from monailabel.interfaces.utils.app import apps

from monailabel_app.datastore import CaseDatastore
from monailabel_app.protocol.tasks import APP_INFO
from monailabel_app.pydicom_alias import install_pydicom_alias
from monailabel_app.settings import DEFAULT_WORKSPACE_NAME, ServerSettings
from monailabel_app.tasks import (
    CaseInferTask,
    RetrainingTask,
    UncertaintyScoringMethod,
    WorklistStrategy,
)
from neuroseg.core.errors import NeuroSegError
from neuroseg.server.services.api import ORIGINAL_TAG, Services, TrainingRun

install_pydicom_alias()
from monailabel.interfaces.app import MONAILabelApp  # noqa: E402


class NeuroSegApp(MONAILabelApp):
    """MONAI Label's app interface over the services.

    Tasks are created for each request, because a promotion changes the active models.
    """

    def __init__(
        self, app_dir: str, studies: str, conf: dict[str, str], services: Services | None = None
    ) -> None:
        if services is None:  # Only MONAI Label's built-in web application omits `services`.
            raise NeuroSegError(
                "MONAI Label's built-in routes can delete scans and overwrite labels, so this app "
                "does not run behind them. Add --uvicorn_app monailabel_app.application:app, "
                f'or run: neuroseg serve --studies "{studies}"'
            )
        self._services = services
        super().__init__(app_dir, studies, conf, **APP_INFO)

    def init_datastore(self) -> CaseDatastore:
        return CaseDatastore(self._services)

    def init_infers(self) -> dict[str, CaseInferTask]:
        names = self._services.catalogue.get_tasks()
        return {name: CaseInferTask(self._services, name) for name in names}

    def init_strategies(self) -> dict[str, WorklistStrategy]:
        names = self._services.worklist.describe_strategies()
        return {name: WorklistStrategy(self._services, name) for name in names}

    def init_scoring_methods(self) -> dict[str, UncertaintyScoringMethod]:
        names = self._services.catalogue.list_model_names()
        return {name: UncertaintyScoringMethod(self._services, name) for name in names}

    def init_trainers(self) -> dict[str, RetrainingTask]:
        names = self._services.retraining.list_trainable_models()
        return {name: RetrainingTask(self._services, name) for name in names}

    def init_batch_infer(self) -> None:
        """Create no batch task, because the inference service queues batches."""

    def _load_sessions(self, load: bool = False) -> None:
        """Load nothing, because the workspace stores sessions.

        The base class would store them in the user's home directory.
        """

    def info(self) -> dict[str, Any]:
        self.labels = self._services.catalogue.list_label_names()
        self._infers = self.init_infers()
        self._trainers = self.init_trainers()
        self._scoring_methods = self.init_scoring_methods()
        return super().info()

    def infer(self, request: dict[str, Any], datastore: object = None) -> dict[str, Any]:
        """Run a model on a stored case.

        Unlike the base method, it accepts no paths and never overwrites a reviewed label.
        """
        label_path, params = CaseInferTask(self._services, request["model"])(request)
        return {
            "label": request["image"],
            "tag": ORIGINAL_TAG,
            "file": label_path,
            "params": params,
        }

    def next_sample(self, request: dict[str, Any]) -> dict[str, Any]:
        """Lease the next case. Unlike the base method, it returns no path."""
        return WorklistStrategy(self._services, request["strategy"])(request, self.datastore())

    def scoring(self, request: dict[str, Any], datastore: object = None) -> None:
        """Start scoring the cases. Unlike the base method, it returns immediately."""
        UncertaintyScoringMethod(self._services, request["method"])(request, self.datastore())

    def train(self, request: dict[str, Any]) -> TrainingRun:
        """Start a training run. Unlike the base method, it returns immediately."""
        return RetrainingTask(self._services, request["model"])(request, self.datastore())


def read_launcher_settings() -> ServerSettings:
    """Return the settings that were passed to `monailabel start_server`."""
    studies_directory = Path(launcher_settings.MONAI_LABEL_STUDIES)
    app_config = launcher_settings.MONAI_LABEL_APP_CONF
    if not launcher_settings.MONAI_LABEL_STUDIES or not studies_directory.is_dir():
        raise NeuroSegError("--studies must be a directory.")
    return ServerSettings(
        studies_directory=studies_directory,
        workspace_directory=Path(
            app_config.get("workspace", studies_directory / DEFAULT_WORKSPACE_NAME)
        ),
        device=app_config.get("device", "auto"),
        case_manifest=Path(app_config["sheet"]) if "sheet" in app_config else None,
        trusted_proxies=app_config["trusted_proxy"].split(",")
        if "trusted_proxy" in app_config
        else [],
    )


@contextmanager
def register_app(services: Services) -> Iterator[None]:
    """Make MONAI Label's `app_instance()` return a `NeuroSegApp` over `services`."""
    app_directory = launcher_settings.MONAI_LABEL_APP_DIR
    studies_directory = launcher_settings.MONAI_LABEL_STUDIES
    app_config = launcher_settings.MONAI_LABEL_APP_CONF
    app_key = f"{app_directory}{studies_directory}"
    apps[app_key] = NeuroSegApp(app_directory, studies_directory, app_config, services)
    try:
        yield
    finally:
        del apps[app_key]
