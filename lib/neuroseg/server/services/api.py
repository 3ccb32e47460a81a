"""The public interface of the services. Adapters import no other module of this package."""

from neuroseg.server.services.cases.descriptions import CaseDescription, CasePage
from neuroseg.server.services.cases.downloads import convert_to_nrrd
from neuroseg.server.services.cases.service import StatusFilter
from neuroseg.server.services.cases.sessions import Session
from neuroseg.server.services.cases.studies_directory import StudiesSettings
from neuroseg.server.services.cases.uploads import Upload
from neuroseg.server.services.container import Services, open_services
from neuroseg.server.services.error_messages import format_error
from neuroseg.server.services.inference.active_models import ModelVersion
from neuroseg.server.services.inference.catalogue import (
    InferenceTask,
    LabelDescription,
    ModelDescription,
    RepresentationDescription,
)
from neuroseg.server.services.inference.results import CandidateList
from neuroseg.server.services.inference.service import (
    BatchOutcome,
    InferenceRequest,
    ResultDocument,
)
from neuroseg.server.services.retraining.job_spec import DEFAULT_MINUTES, RetrainingRequest
from neuroseg.server.services.retraining.learning_loop import RetrainingTrigger
from neuroseg.server.services.retraining.training_runs import TrainingRun
from neuroseg.server.services.review.history import SaveConflictError
from neuroseg.server.services.review.service import LabelSubmission
from neuroseg.server.services.review.tagged_labels import (
    FINAL_TAG,
    ORIGINAL_TAG,
    TaggedCase,
    TaggedListing,
)
from neuroseg.server.services.review.uploaded_labels import LabelInfo
from neuroseg.server.services.worklist.case_selection import ScoringProgress
from neuroseg.server.services.worklist.service import RoundReport

__all__ = [
    "DEFAULT_MINUTES",
    "FINAL_TAG",
    "ORIGINAL_TAG",
    "BatchOutcome",
    "CandidateList",
    "CaseDescription",
    "CasePage",
    "InferenceRequest",
    "InferenceTask",
    "LabelDescription",
    "LabelInfo",
    "LabelSubmission",
    "ModelDescription",
    "ModelVersion",
    "RepresentationDescription",
    "ResultDocument",
    "RetrainingRequest",
    "RetrainingTrigger",
    "RoundReport",
    "SaveConflictError",
    "ScoringProgress",
    "Services",
    "Session",
    "StatusFilter",
    "StudiesSettings",
    "TaggedCase",
    "TaggedListing",
    "TrainingRun",
    "Upload",
    "convert_to_nrrd",
    "format_error",
    "open_services",
]
