"""Matching predictions with references, and scoring them case by case."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.errors import NeuroSegError, prefix_errors_with_case
from neuroseg.core.geometry import Geometry
from neuroseg.core.label_map import LabelMap, create_label_map
from neuroseg.core.label_schemes import LabelScheme
from neuroseg.core.prediction import ANATOMY_MASK_FILE
from neuroseg.core.slice_scores import find_labelled_slices
from neuroseg.core.volume import Volume
from neuroseg.datasets.case import Case
from neuroseg.datasets.discovery import find_cases
from neuroseg.datasets.label_files import redact_errors, select_label_file
from neuroseg.datasets.patients import number_patients
from neuroseg.evaluation.case_scores import CaseScores, score_labels
from neuroseg.evaluation.classification import ConfusionMatrix
from neuroseg.evaluation.pairing import LabelledCase, find_labelled_cases, pair_names
from neuroseg.evaluation.slice_table import SLICE_TABLE, read_slice_table
from neuroseg.evaluation.summary import Evaluation
from neuroseg.io.atomic_writes import to_absolute_path
from neuroseg.io.dicom.paths import is_dicom_file
from neuroseg.io.formats import get_image_suffix
from neuroseg.io.image_reader import read_volume
from neuroseg.io.label_conventions import LabelConvention
from neuroseg.io.label_reader import read_labels
from neuroseg.preprocessing.representations.anatomy import load_anatomy_mask


@dataclass(frozen=True)
class CasePair:
    """The paths of one case's reference and of its prediction, which may be missing."""

    name: str
    reference: list[Path]
    prediction: list[Path]
    slice_table: Path | None
    case: Case  # The case to which the reference belongs.
    label_conventions: tuple[LabelConvention | None, LabelConvention | None]
    scheme: LabelScheme | None  # The scheme of the cohort's predictions, if they are masks.

    @property
    def case_with_scans(self) -> Case | None:
        """The case if it has scans as well as the reference, and otherwise None."""
        return self.case if self.case.files_by_sequence or self.case.unrecognised else None

    def read_label_maps(self) -> tuple[LabelMap | None, LabelMap]:
        """Return the prediction, or None if there is none, and the reference."""
        prediction_convention, reference_convention = self.label_conventions
        prediction = None
        if self.prediction:
            prediction = read_labels(select_label_file(self.prediction), prediction_convention)
        scheme = prediction.scheme if prediction else self.scheme
        reference_path = select_label_file(self.reference)
        if scheme and not scheme.is_nested:  # A reference file cannot declare such a scheme.
            return prediction, create_label_map(read_volume(reference_path), scheme)
        # An RTSTRUCT reference is rasterised on the prediction's geometry.
        geometry = prediction.volume.geometry if prediction and not prediction.is_cropped else None
        return prediction, read_labels(reference_path, reference_convention, geometry=geometry)

    def compute_scores(self) -> CaseScores:
        """Read the files of the pair, and score its label map and its slice table."""
        with prefix_errors_with_case(self.name), redact_errors(self.case):
            prediction, reference = self.read_label_maps()
            scores = CaseScores()
            if self.scheme:
                body_regions = None
                if self.scheme.is_nested:
                    target = prediction if prediction and reference.is_cropped else reference
                    anatomy_masks = self.case.anatomy or find_adjacent_anatomy_masks(
                        self.prediction + self.reference
                    )
                    body_regions = compute_body_regions(anatomy_masks, target.volume.geometry)
                scores = score_labels(prediction, reference, body_regions)
            if self.slice_table:
                slice_scores = read_slice_table(self.slice_table)
                matrix = ConfusionMatrix.from_slice_scores(slice_scores, reference)
                return replace(scores, slices=matrix)
            if not self.scheme:
                # Without a slice table the brain slices are unknown, so only tumour slices count.
                tumour_slice_count = int(find_labelled_slices(reference).sum())
                return CaseScores(slices=ConfusionMatrix(false_negatives=tumour_slice_count))
            return scores


def compute_body_regions(
    anatomy_masks: Collection[Path | Volume], geometry: Geometry
) -> BodyRegions:
    """Return the body regions that `anatomy_masks` define, or the default if there are none."""
    if not anatomy_masks:
        return BodyRegions()
    return BodyRegions.from_anatomy(load_anatomy_mask(geometry, anatomy_masks))


def find_adjacent_anatomy_masks(label_paths: list[Path]) -> list[Path]:
    """Return at most one path: the first anatomy mask in a directory of `label_paths`."""
    mask_paths = [path.with_name(ANATOMY_MASK_FILE) for path in label_paths]
    return [path for path in mask_paths if path.is_file()][:1]


def match_cases(
    predictions: Path,
    references: Path,
    prediction_convention: LabelConvention | None = None,
    reference_convention: LabelConvention | None = None,
    *,
    directory_names: bool = False,
    listed_names: Collection[str] = (),
) -> tuple[list[CasePair], list[str]]:
    """Pair two files, or the cases of two directories. Also return the unpaired predictions.

    A DICOM case has a generated name, unless `directory_names` is set or a manifest's
    `listed_names` include its directory's name.
    """
    predictions, references = to_absolute_path(predictions), to_absolute_path(references)
    slice_tables = {path.parent.name: path for path in predictions.rglob(SLICE_TABLE)}
    predicted = _require_labelled_cases(predictions, allow_empty=bool(slice_tables))
    expected = _require_labelled_cases(references)
    predicted_aliases = _get_aliases(predicted) or {name: [] for name in slice_tables}
    paired = pair_names(predicted_aliases, _get_aliases(expected))
    has_file = any(
        get_image_suffix(path.name) or is_dicom_file(path) for path in (predictions, references)
    )
    if len(predicted) == len(expected) == 1 and has_file:
        paired = dict(zip(expected, predicted, strict=True))
    if not paired:
        first_prediction = min(predicted_aliases)
        remedy = ". To name DICOM cases after their directories, segment with --directory-names"
        raise NeuroSegError(
            f'No case is in both "{predictions}" and "{references}": their first cases are '
            f'called "{first_prediction}" and "{min(expected)}"'
            f"{remedy if first_prediction.startswith('study-') else ''}."
        )
    scheme = None
    if predicted:
        first_name = min(paired)
        first_case = predicted[paired[first_name]].case
        with prefix_errors_with_case(first_name), redact_errors(first_case):
            scheme = read_labels(select_label_file(first_case.labels), prediction_convention).scheme
    cases_by_label_path = {}
    with suppress(NeuroSegError):  # A directory that has only labels has no cases.
        cases_by_label_path = {
            label: case for case in find_cases([references]) for label in case.labels
        }
    pairs = []
    for name, reference in expected.items():
        prediction_name = paired.get(name, name)
        label_paths = list(reference.case.labels)
        prediction = predicted.get(prediction_name) if name in paired else None
        case_name = reference.choose_name(directory_names, listed_names)
        if prediction_name == reference.stem and not (has_file or reference.case.dicom_patient):
            case_name = case_name if case_name in listed_names else prediction_name
        pairs.append(
            CasePair(
                name=case_name,
                reference=label_paths,
                prediction=list(prediction.case.labels) if prediction else [],
                slice_table=slice_tables.get(prediction_name),
                case=replace(
                    cases_by_label_path.get(label_paths[0], reference.case), name=case_name
                ),
                label_conventions=(prediction_convention, reference_convention),
                scheme=scheme,
            )
        )
    unpaired = predicted_aliases.keys() - paired.values()
    return sorted(pairs, key=lambda pair: pair.name), sorted(unpaired)


def score_pairs(
    pairs: list[CasePair],
    unmatched_predictions: list[str],
    mapper: Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]] = map,
) -> Evaluation:
    """Score `pairs` through `mapper`, which may run in parallel."""
    names = [pair.name for pair in pairs]
    scores = dict(zip(names, mapper(CasePair.compute_scores, pairs), strict=True))
    missing = [
        pair.name for pair in pairs if not (pair.prediction if pair.scheme else pair.slice_table)
    ]
    patients = number_patients([pair.case for pair in pairs])
    return Evaluation(
        scores,
        without_prediction=missing,
        without_reference=unmatched_predictions,
        patients=dict(zip(names, patients, strict=True)),
    )


def evaluate_predictions(
    predictions: Path, references: Path, *, directory_names: bool = False
) -> Evaluation:
    """Match `predictions` with `references`, and score each pair."""
    return score_pairs(*match_cases(predictions, references, directory_names=directory_names))


def find_label_files(path: Path) -> dict[str, list[Path]]:
    """Return the label paths under `path`, by case name."""
    return {name: list(entry.case.labels) for name, entry in _require_labelled_cases(path).items()}


def _require_labelled_cases(path: Path, allow_empty: bool = False) -> dict[str, LabelledCase]:
    cases = find_labelled_cases(path)
    if not (cases or allow_empty):
        raise NeuroSegError(f'"{path}" holds no label files.')
    return cases


def _get_aliases(cases: dict[str, LabelledCase]) -> dict[str, list[str]]:
    """Return each case's aliases. left_tumour.nii labels "left" unless "left_tumour" is a case."""
    stem_counts = Counter(entry.stem for entry in cases.values())
    return {
        name: [*entry.names, entry.stem] if stem_counts[entry.stem] == 1 else entry.names
        for name, entry in cases.items()
    }
