"""A loaded model, and the three stages that every method implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.errors import NeuroSegError, prefix_errors_with_case
from neuroseg.core.extras import require_extra
from neuroseg.core.label_schemes import LabelScheme
from neuroseg.core.prediction import PROBABILITY_THRESHOLD, Prediction
from neuroseg.core.preprocessing_record import PreprocessingRecord
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.core.volume import SYNTHETIC_TAG, Volume
from neuroseg.inference.engine import Engine
from neuroseg.inference.gpu import retry_with_host_arrays
from neuroseg.lesions.components import Candidates, SparseProbabilityMap
from neuroseg.methods.input_validation import assign_sequences, validate_input
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.manifest import Manifest
from neuroseg.preprocessing.checks import ValidationContext

if TYPE_CHECKING:
    from neuroseg.lesions.classifier import CandidateClassifier, ClassifierModel

# A callback that receives the completed fraction. It may raise to cancel the prediction.
ProgressCallback = Callable[[float], None]
# The manifest fields that must be equal for two models to share a preprocessed study.
_PREPROCESSING_FIELDS = (
    "name",
    "version",
    "method",
    "trained_on",
    "sequences",
    "max_missing_sequences",
    "settings",
)


@dataclass(frozen=True)
class StageResult[Data]:
    """A study after `Model.preprocess` or `Model.infer`."""

    study: Study
    data: Data  # The method's network inputs, or its network outputs.
    manifest: Manifest  # The manifest of the model that preprocessed `study`.
    warnings: tuple[str, ...]
    preprocessing: PreprocessingRecord


class Model[Inputs, Outputs](ABC):
    """A loaded model. Each method implements `_preprocess`, `_infer` and `_postprocess`."""

    # The body regions of candidates when there is no anatomy mask.
    default_body_regions: ClassVar = BodyRegions()
    # The `SizeLimits` fields of a candidate classifier that is trained for this method.
    size_limits: ClassVar[dict[str, float]] = {}
    # Whether the files x_0000, x_0001 and so on are the model's sequences in order.
    reads_numbered_files: ClassVar = False

    def __init__(self, directory: ModelDirectory, engines: Mapping[str, Engine]) -> None:
        self.directory = directory
        self.manifest = directory.manifest
        self.engines = engines
        self.scheme = self.manifest.label_scheme
        self.max_missing_sequences = self.manifest.max_missing_sequences
        self.has_classifier = directory.has_classifier
        self.requires_anatomy = False
        self.anatomy_model: Model | None = None  # Used for a study without an anatomy mask.

    def get_stage_engines(self, stage: str) -> list[Engine]:
        """Return the engine of each ensemble member of `stage`, or raise KeyError."""
        return [self.engines[name] for name in self.manifest.stages[stage]]

    def with_folds(self, folds: Collection[int]) -> Model:
        """Return a model of only `folds`, which shares the networks and has no classifier."""
        directory = self.directory.with_folds(folds)
        engines = {name: copy(self.engines[name]) for name in directory.manifest.networks}
        view = type(self)(directory, engines)
        view.anatomy_model = self.anatomy_model
        view.has_classifier = False
        return view

    @property
    def accepts_unnamed_channels(self) -> bool:
        """Whether the model accepts files whose names identify no sequence."""
        return self.reads_numbered_files or len(self.manifest.sequences) == 1

    @property
    def runtimes(self) -> dict[str, str]:
        """The description of each network's runtime, by network name."""
        return {name: engine.runtime.description for name, engine in self.engines.items()}

    @property
    def schemes(self) -> list[LabelScheme]:
        """Every label scheme that a prediction may have, starting with that for complete input."""
        required = set(self.manifest.sequences)
        sequence_sets = [required]
        if self.max_missing_sequences:
            sequence_sets += [required - {missing} for missing in self.manifest.sequences]
        return list(dict.fromkeys(map(self.get_output_scheme, sequence_sets)))

    def get_output_scheme(self, sequences: Collection[MRSequence]) -> LabelScheme:
        """Return the label scheme of a prediction from `sequences`."""
        return self.scheme

    def predict(
        self,
        study: Study,
        skip_checks: Collection[str] = (),
        progress: ProgressCallback = lambda _: None,
    ) -> Prediction:
        """Segment `study`, or raise NeuroSegError if it is not valid input for this model."""
        # This is one expression, so that the network inputs are freed before postprocessing.
        return self.postprocess(self.infer(self.preprocess(study, skip_checks, progress), progress))

    def preprocess(
        self,
        study: Study,
        skip_checks: Collection[str] = (),
        progress: ProgressCallback = lambda _: None,
    ) -> StageResult[Inputs]:
        """Validate `study` and compute the network inputs. The result is reusable."""
        with prefix_errors_with_case(study.name):
            context = ValidationContext(skip_checks, list(study.warnings))
            study = assign_sequences(self, study, context)
            validate_input(self, study, context)
            inputs = self._preprocess(study, context, progress)
        return StageResult(
            study=study,
            data=inputs,
            manifest=self.manifest,
            warnings=tuple(context.warnings),
            preprocessing=context.preprocessing,
        )

    @retry_with_host_arrays
    def infer(
        self, preprocessed: StageResult[Inputs], progress: ProgressCallback = lambda _: None
    ) -> StageResult[Outputs]:
        """Run the networks on a result of this model's `preprocess`, or of one of its folds'."""
        study, manifest = preprocessed.study, preprocessed.manifest
        with prefix_errors_with_case(study.name):
            if any(
                getattr(manifest, name) != getattr(self.manifest, name)
                for name in _PREPROCESSING_FIELDS
            ):
                raise NeuroSegError(
                    f"it was preprocessed by another model ({manifest.name}@{manifest.version}). "
                    f"Preprocess it again with {self.directory.model_id}."
                )
            outputs = self._infer(preprocessed.data, progress)
        return StageResult(
            study=study,
            data=outputs,
            manifest=manifest,
            warnings=preprocessed.warnings,
            preprocessing=preprocessed.preprocessing,
        )

    def postprocess(self, inferred: StageResult[Outputs]) -> Prediction:
        """Build the prediction and its candidates. The arrays of `inferred` may be overwritten."""
        study, preprocessing = inferred.study, inferred.preprocessing
        context = ValidationContext(warnings=list(inferred.warnings), preprocessing=preprocessing)
        with prefix_errors_with_case(study.name):
            prediction = self._postprocess(study, inferred.data, context)
            if prediction.scheme.is_nested and prediction.probability_maps:
                aligned_study = preprocessing.align_study(study)
                prediction = self._add_candidates(aligned_study, prediction, context)
        tags = frozenset([SYNTHETIC_TAG] if study.is_synthetic else [])
        return replace(
            prediction, warnings=context.warnings, tags=tags, preprocessing=preprocessing
        )

    @abstractmethod
    def _preprocess(
        self, study: Study, context: ValidationContext, progress: ProgressCallback
    ) -> Inputs:
        """Return the network inputs for a validated `study`."""

    @abstractmethod
    def _infer(self, inputs: Inputs, progress: ProgressCallback) -> Outputs:
        """Return the network outputs in host memory, without modifying `inputs`."""

    @abstractmethod
    def _postprocess(
        self, study: Study, outputs: Outputs, context: ValidationContext
    ) -> Prediction:
        """Return the prediction on the geometry of `study.reference`."""

    def candidates(
        self, prediction: Prediction, threshold: float = PROBABILITY_THRESHOLD
    ) -> Candidates:
        """Return the candidates of `prediction` at `threshold`, all of them accepted.

        The classifier that `judge` returns can filter them.
        """
        probability_map = SparseProbabilityMap(
            list(prediction.probability_maps.values()),
            prediction.scheme,
            prediction.geometry,
            body_regions=prediction.body_regions or self.default_body_regions,
            min_threshold=threshold,
            box=prediction.box,
        )
        return probability_map.find_candidates(threshold)

    def judge(self, study: Study) -> CandidateClassifier | None:
        """Return the candidate classifier for `study`.

        The result is None if the model has no classifier, or `study` lacks its sequence.
        """
        if not self.has_classifier:
            return None
        scan = self.find_scan(study, self._classifier.metadata.sequence)
        return self._classifier.bind_scan(scan) if scan else None

    def find_scan(self, study: Study, sequence: MRSequence | None) -> Volume | None:
        """Return the scan of `sequence` if present, or `study.reference` if `sequence` is None."""
        if sequence is None:
            return study.reference
        return assign_sequences(self, study, ValidationContext()).volumes.get(sequence)

    @cached_property
    def _classifier(self) -> ClassifierModel:
        return load_classifier(self.directory)

    def _add_candidates(
        self, study: Study, prediction: Prediction, context: ValidationContext
    ) -> Prediction:
        """Return `prediction` with its candidates, and without the labels of rejected ones."""
        if prediction.anatomy:
            prediction = replace(
                prediction, body_regions=BodyRegions.from_anatomy(prediction.anatomy)
            )
        candidates = self.candidates(prediction)
        classifier = self.judge(study)
        if not classifier:
            if self.has_classifier:
                context.warnings.append(
                    "The classifier's sequence is missing: nothing was filtered."
                )
            return replace(prediction, candidates=candidates.table)
        candidates = classifier.classify(candidates)
        table = candidates.table
        rejected_volumes_ml = [candidate.volume_ml for candidate in table if not candidate.accepted]
        if rejected_volumes_ml:
            context.warnings.append(
                f"The classifier rejected {len(rejected_volumes_ml)} of {len(table)} candidates, "
                f"{sum(rejected_volumes_ml):.1f} mL in total. They are listed, and can be restored."
            )
        labels = prediction.segmentation.array[prediction.box]
        labels = np.where(candidates.labels(prediction.box, accepted=False), np.uint8(0), labels)
        return replace(prediction, candidates=table, cropped_labels=labels, is_classified=True)


def load_classifier(directory: ModelDirectory) -> ClassifierModel:
    """Load the candidate classifier in `directory`, which requires the radiomics extra."""
    require_extra("radiomics")
    from neuroseg.lesions.classifier import ClassifierModel  # This import takes seconds.

    return ClassifierModel.load(directory)
