"""Opening a workspace with all of its services."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from neuroseg.core.errors import NeuroSegError
from neuroseg.methods.loading import load_model
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.registry import list_live_models
from neuroseg.server.services.cases.service import CaseService
from neuroseg.server.services.cases.studies_directory import StudiesSettings
from neuroseg.server.services.inference.catalogue import ModelCatalogue
from neuroseg.server.services.inference.results import ResultService
from neuroseg.server.services.inference.service import InferenceService
from neuroseg.server.services.retraining.learning_loop import ActiveLearningLoop
from neuroseg.server.services.retraining.service import RetrainingService
from neuroseg.server.services.review.label_service import LabelService
from neuroseg.server.services.review.service import ReviewService
from neuroseg.server.services.review.tagged_labels import TaggedLabelService
from neuroseg.server.services.worklist.service import WorklistService
from neuroseg.server.services.workspace import Workspace
from neuroseg.server.store.database import Database, lock_workspace


@dataclass(frozen=True, kw_only=True)
class Services:
    """The services of one open workspace."""

    cases: CaseService
    catalogue: ModelCatalogue
    inference: InferenceService
    results: ResultService
    review: ReviewService
    tagged_labels: TaggedLabelService
    worklist: WorklistService
    retraining: RetrainingService


@contextmanager
def open_services(
    studies: StudiesSettings,
    workspace_directory: Path,
    *,
    model_directories: Iterable[Path] = (),
    device: str = "auto",
    anatomy_folds: int = 1,
) -> Iterator[tuple[Services, Database]]:
    """Lock the workspace, load the models and start the background threads.

    A model in `model_directories` replaces an installed model of the same name. The workspace's
    database is yielded too, since it also stores the accounts.
    """
    directories = [*list_live_models(), *map(ModelDirectory.open, model_directories)]
    directories_by_name = {directory.manifest.name: directory for directory in directories}
    load = partial(load_model, device=device, anatomy_folds=anatomy_folds)
    if studies.directory.resolve().is_relative_to(workspace_directory.resolve()):
        raise NeuroSegError(
            "The workspace needs a directory of its own, without the studies in it."
        )
    with (
        lock_workspace(workspace_directory),
        closing(Workspace(studies, workspace_directory)) as workspace,
        closing(ActiveLearningLoop(workspace, directories_by_name.values(), load, device)) as loop,
    ):
        workspace.start()
        services = _create_services(workspace, loop)
        loop.start()
        yield services, workspace.database


def _create_services(workspace: Workspace, loop: ActiveLearningLoop) -> Services:
    cases = CaseService(workspace, loop.worklist)
    labels = LabelService(workspace)
    catalogue = ModelCatalogue(loop.models)
    return Services(
        cases=cases,
        catalogue=catalogue,
        inference=InferenceService(workspace, catalogue, cases, labels),
        results=ResultService(workspace, loop.models),
        review=ReviewService(workspace, labels, catalogue, loop.models),
        tagged_labels=TaggedLabelService(workspace, labels, catalogue),
        worklist=WorklistService(workspace, loop, cases),
        retraining=RetrainingService(loop, cases),
    )
