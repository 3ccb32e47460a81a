"""MONAI Label's task interfaces over the services. They require the `server` extra."""

from typing import Any

from monailabel.interfaces.tasks.infer_v2 import InferTask
from monailabel.interfaces.tasks.scoring import ScoringMethod
from monailabel.interfaces.tasks.strategy import Strategy
from monailabel.interfaces.tasks.train import TrainTask

from monailabel_app.protocol import tasks as protocol
from neuroseg.server.services.api import InferenceRequest, Services, TrainingRun

DEFAULT_AUTHOR = "(app)"


class CaseInferTask(InferTask):
    """Runs the inference task `name` on stored cases."""

    def __init__(self, services: Services, name: str) -> None:
        self._services = services
        self._name = name
        self._info = protocol.describe_inference(services.catalogue.get_task(name))
        super().__init__(
            type=self._info["type"],
            labels=self._info["labels"],
            dimension=self._info["dimension"],
            description=self._info["description"],
            config=self._info["config"],
        )

    def is_valid(self) -> bool:
        return True

    def info(self) -> dict[str, Any]:
        return self._info

    def __call__(self, request: dict[str, Any]) -> tuple[str | None, dict[str, Any]]:
        """Run on the stored case whose id is `request["image"]`."""
        author = request.get("user", DEFAULT_AUTHOR)
        skip_checks = request.get("skip_checks", ())
        result = self._services.inference.predict_case(
            InferenceRequest(self._name, author, skip_checks), request["image"]
        )
        path, params = protocol.describe_result(self._services, self._name, result)
        return str(path) if path else None, params


class WorklistStrategy(Strategy):
    """Leases the next case of the worklist with the strategy `name`."""

    def __init__(self, services: Services, name: str) -> None:
        worklist = services.worklist
        super().__init__(worklist.describe_strategies()[worklist.get_strategy(name)])
        self._services = services
        self._name = name

    def info(self) -> dict[str, Any]:
        return protocol.describe_strategy(self._services, self.description)

    def __call__(self, request: dict[str, Any], datastore: object) -> dict[str, Any]:
        model = request.get("model")
        assignee = request.get("holder")
        return protocol.lease_next_sample(self._services, self._name, model, assignee)


class UncertaintyScoringMethod(ScoringMethod):
    """Starts background scoring of the uncertainty of `model` on each case."""

    def __init__(self, services: Services, model: str) -> None:
        super().__init__(protocol.describe_scoring(model)["description"])
        self._services = services
        self._model = model

    def __call__(self, request: dict[str, Any], datastore: object) -> None:
        self._services.worklist.start_scoring(self._model)


class RetrainingTask(TrainTask):
    """Starts a training run of `model` on the approved labels."""

    def __init__(self, services: Services, model: str) -> None:
        super().__init__(protocol.describe_trainer(model)["description"])
        self._services = services
        self._model = model

    def config(self) -> dict[str, Any]:
        return protocol.describe_trainer(self._model)["config"]

    def stats(self) -> dict[str, Any]:
        return protocol.get_training_stats(self._services, self._model)

    def __call__(self, request: dict[str, Any], datastore: object) -> TrainingRun:
        author = request.get("user", DEFAULT_AUTHOR)
        params = protocol.TrainParams(**request)
        return protocol.start_training_task(self._services, self._model, author, params)
