"""Training of a model's candidate classifier on its out-of-fold predictions."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.remedies import ChangeSetting
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case
from neuroseg.datasets.patients import get_split_keys
from neuroseg.datasets.reviewed_case import get_skipped_checks
from neuroseg.io.atomic_writes import to_absolute_path, write_atomically
from neuroseg.lesions.classifier import ClassifierMetadata, ClassifierModel, SizeLimits
from neuroseg.lesions.components import THRESHOLD_PRESETS
from neuroseg.lesions.feature_selection import fit_forests
from neuroseg.lesions.radiomics import compute_candidate_features, list_feature_names
from neuroseg.methods.candidate_review import CandidateReview
from neuroseg.methods.loading import load_model
from neuroseg.methods.model import Model
from neuroseg.methods.training_pipeline import TrainingRequest
from neuroseg.models.card import append_to_card, format_classifier_section
from neuroseg.models.directory import (
    CLASSIFIER,
    ModelDirectory,
    assign_version,
    check_directory_unused,
    resolve_model_name,
)
from neuroseg.models.registry import find_model
from neuroseg.training.dataset import (
    compute_scan_fingerprints,
    read_labelled_study,
    read_valid_cases,
)
from neuroseg.training.exclusions import ExclusionHandler, report_exclusions
from neuroseg.training.splits import report_ungrouped_visits

# The sequences in order of how bright a tumour is in them.
_PREFERRED_SEQUENCES = (MRSequence.FLAIR, MRSequence.T2, MRSequence.T1C, MRSequence.T1)
_MAX_EXAMPLES_PER_CLASS = 100  # The limit applies to each case and threshold.


@dataclass(frozen=True)
class _Example:
    features: np.ndarray
    is_tumour: bool
    region: str


def train_candidate_classifier(
    request: TrainingRequest,
    log: Callable[[str], None] = print,
    reviews: Mapping[str, CandidateReview] | None = None,
) -> ModelDirectory:
    """Write a copy of the model `request.start_from` with a newly trained classifier.

    A case named in `reviews` contributes the reviewed candidates, with the reviewer's decisions.
    """
    output_directory = to_absolute_path(request.output_directory)
    check_directory_unused(output_directory)
    name = resolve_model_name(request.name, output_directory)
    if not request.start_from or request.settings or request.preset != "default":
        raise NeuroSegError("train candidates takes --from MODEL, and no budget or settings.")
    parent = find_model(request.start_from)
    if not parent.manifest.has_candidates:
        raise NeuroSegError(
            f"{parent.model_id} does not segment a whole-tumour region, so it has no candidates."
        )
    cases = request.list_cases()
    report_ungrouped_visits(cases, log)
    reviews = {case.name: CandidateReview(parent) for case in cases} | dict(reviews or {})
    groups, has_phantoms = _group_by_held_out_folds(cases, reviews, log, request.on_exclusion)
    sequence = next(
        (preferred for preferred in _PREFERRED_SEQUENCES if preferred in parent.manifest.sequences),
        None,
    )
    examples: list[_Example] = []
    for (_, folds), group_cases in groups.items():
        model = load_model(reviews[group_cases[0].name].model, request.device).with_folds(folds)
        limits = SizeLimits.model_validate(model.size_limits)
        extract_examples = partial(
            _extract_examples,
            model=model,
            reviews=reviews,
            sequence=sequence,
            limits=limits,
            skip_checks=request.skip_checks,
            log=log,
        )
        examples_by_case, exclusions = read_valid_cases(group_cases, extract_examples)
        report_exclusions(exclusions, request.on_exclusion)
        examples += chain(*examples_by_case)
    fitted_by_region = fit_forests(
        np.array([example.features for example in examples]),
        np.array([example.is_tumour for example in examples], int),
        np.array([example.region for example in examples]),
    )
    feature_names, forests, example_counts = {}, {}, {}
    for region, (feature_indices, forest, class_counts) in fitted_by_region.items():
        feature_names[region] = [list_feature_names()[index] for index in feature_indices]
        forests[region] = forest
        example_counts[region] = tuple(class_counts.tolist())
    metadata = ClassifierMetadata(
        sequence=sequence,
        trained_on="phantoms" if has_phantoms else "scans",
        limits=limits,
        features=feature_names,
        examples=example_counts,
    )
    output_directory.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=output_directory.parent, prefix=".") as temporary_directory:
        draft_directory = parent.copy_to(Path(temporary_directory, "model")).path
        ClassifierModel(metadata, forests).save(draft_directory)
        case_count = sum(map(len, groups.values()))
        card_section = format_classifier_section(parent.model_id, case_count, metadata.examples)
        append_to_card(draft_directory, card_section)
        trained_on = "phantoms" if has_phantoms else parent.manifest.trained_on
        assign_version(draft_directory, parent.manifest, name=name, trained_on=trained_on)
        return ModelDirectory.open(draft_directory.replace(output_directory))


def copy_with_classifier(
    classifier_source: ModelDirectory, directory: ModelDirectory, output_directory: Path
) -> ModelDirectory:
    """Copy the model in `directory` to `output_directory`, with the classifier of another."""
    directory.copy_to(output_directory)
    for name in classifier_source.manifest.files:
        if name.startswith(f"{CLASSIFIER}."):
            content = classifier_source.get_verified_path(name).read_bytes()
            write_atomically(output_directory / name, content)
    card_section = f"\n## Candidate classifier\n\nIt is that of {classifier_source.model_id}.\n"
    append_to_card(output_directory, card_section)
    return assign_version(output_directory, directory.manifest)


def _group_by_held_out_folds(
    cases: list[Case],
    reviews: Mapping[str, CandidateReview],
    log: Callable[[str], None],
    on_exclusion: ExclusionHandler | None,
) -> tuple[dict[tuple[Path, tuple[int, ...]], list[Case]], bool]:
    """Group `cases` by their model's path and the folds that were not trained on their patient.

    The second result is whether any case is a phantom.
    """

    def summarise_case(case: Case) -> tuple[Case, list[str], bool]:
        study, _ = read_labelled_study(case)
        return case, compute_scan_fingerprints(study), study.is_synthetic

    summaries, exclusions = read_valid_cases(cases, summarise_case)
    report_exclusions(exclusions, on_exclusion)
    fingerprints_by_patient: dict[str, set[str]] = {}
    patient_keys = get_split_keys([case for case, _, _ in summaries])
    for patient_key, (_, fingerprints, _) in zip(patient_keys, summaries, strict=True):
        fingerprints_by_patient.setdefault(patient_key, set()).update(fingerprints)
    groups: dict[tuple[Path, tuple[int, ...]], list[Case]] = {}
    models_without_fingerprints = set()
    excluded_count = 0
    for patient_key, (case, _, _) in zip(patient_keys, summaries, strict=True):
        directory = reviews[case.name].model
        provenance = directory.manifest.training
        fold_fingerprints = provenance.scan_fingerprints if provenance else []
        if not fold_fingerprints:
            models_without_fingerprints.add(directory.model_id)
        fold_count = max(map(len, directory.manifest.stages.values()))
        patient_fingerprints = fingerprints_by_patient[patient_key]
        held_out_folds = tuple(
            fold
            for fold in range(fold_count)
            if not fold_fingerprints or patient_fingerprints.isdisjoint(fold_fingerprints[fold])
        )
        if held_out_folds:
            groups.setdefault((directory.path, held_out_folds), []).append(case)
        else:
            excluded_count += 1
    for model_id in models_without_fingerprints:
        log(f"{model_id} does not record its scans. Use only cases that it was not trained on.")
    if excluded_count:
        log(f"Cases excluded, because every fold was trained on their patients: {excluded_count}.")
    if not groups:
        raise NeuroSegError(
            "The model was trained on all these cases.",
            ChangeSetting("folds=3", "get a model with held-out cases"),
        )
    return groups, any(is_synthetic for _, _, is_synthetic in summaries)


def _extract_examples(
    case: Case,
    *,
    model: Model,
    reviews: Mapping[str, CandidateReview],
    sequence: MRSequence | None,
    limits: SizeLimits,
    skip_checks: Collection[str],
    log: Callable[[str], None],
) -> list[_Example]:
    """Return the labelled candidates of `case` at the reviewed and the preset thresholds.

    A candidate is a true positive if it overlaps the reference and the reviewer did not reject it.
    """
    study, labels = read_labelled_study(case)
    review = reviews[case.name]
    prediction = model.predict(study, [*skip_checks, *get_skipped_checks(case)])
    scan = model.find_scan(prediction.preprocessing.align_study(study), sequence)
    if not scan:
        return []
    known_candidates = set()
    rng = np.random.default_rng(0)
    statistics = scan.compute_nonzero_statistics()
    examples: list[_Example] = []
    for threshold in dict.fromkeys(filter(None, [review.threshold, *THRESHOLD_PRESETS])):
        candidates = model.candidates(prediction, threshold)
        overlapping_ids = candidates.find_overlapping_ids(labels.volume.array)
        new_candidates = [
            candidate
            for candidate in candidates.table
            if replace(candidate, id=0) not in known_candidates
            and limits.decide_by_size(candidate) is None
        ]
        known_candidates |= {replace(candidate, id=0) for candidate in new_candidates}
        for is_tumour in True, False:
            in_class = [
                candidate
                for candidate in new_candidates
                if (candidate.id in overlapping_ids and not review.is_rejected(candidate))
                == is_tumour
            ]
            sample_indices = rng.permutation(len(in_class))[:_MAX_EXAMPLES_PER_CLASS]
            sampled = [in_class[index] for index in sample_indices]
            names_by_id = {candidate.id: list_feature_names() for candidate in sampled}
            features = compute_candidate_features(scan, candidates, names_by_id, statistics)
            examples += (
                _Example(features[candidate.id], is_tumour, candidate.region)
                for candidate in sampled
            )
    true_count = sum(example.is_tumour for example in examples)
    log(f"{case.name}: {len(examples)} candidates, {true_count} true.")
    return examples
