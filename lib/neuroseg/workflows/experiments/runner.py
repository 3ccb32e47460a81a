"""Train and score every variant of an experiment, on every fold and with every seed."""

import shutil
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from pydantic import TypeAdapter

from neuroseg.core.errors import NeuroSegError, pluralise
from neuroseg.datasets.case import Case
from neuroseg.datasets.discovery import find_cases
from neuroseg.datasets.patients import get_split_keys, identify_patient, number_patients
from neuroseg.evaluation.case_scores import CaseScores, score_labels
from neuroseg.evaluation.classification import ConfusionMatrix
from neuroseg.evaluation.summary import Evaluation
from neuroseg.io.atomic_writes import to_absolute_path
from neuroseg.methods.candidate_training import train_candidate_classifier
from neuroseg.methods.loading import load_model
from neuroseg.methods.model import Model
from neuroseg.methods.scoring import predict_or_empty
from neuroseg.methods.training_pipeline import train_model
from neuroseg.methods.training_request import TrainingRequest, configure_method
from neuroseg.training.dataset import prepare_training_data, read_labelled_study
from neuroseg.training.splits import report_ungrouped_visits, select_validation_patients
from neuroseg.workflows.cluster import Mapper
from neuroseg.workflows.experiments.specification import Specification, Variant
from neuroseg.workflows.experiments.step_store import StepStore, get_cache_directory

_SCORES_ADAPTER = TypeAdapter(dict[str, CaseScores])


@dataclass(frozen=True)
class _Run:
    """The training and scoring of one variant, on one fold and with one seed."""

    variant_index: int
    key: object
    request: TrainingRequest
    has_classifier: bool
    test_cases: list[Case]
    step_store: StepStore


def run_experiment(
    specification: Specification,
    output_directory: Path,
    log: Callable[[str], None] = print,
    map_runs: Mapper = map,
    device: str = "auto",
    skip_checks: Collection[str] = (),
    *,
    directory_names: bool = False,
) -> list[tuple[Variant, Evaluation]]:
    """Return each variant's scores, with a row for each case and seed.

    A second call with the same arguments resumes an interrupted experiment.
    """
    if specification.data is None:
        raise NeuroSegError("Give the labelled cases with --data.")
    output_directory = to_absolute_path(output_directory)
    variants = specification.variants
    cases = find_cases([specification.data], directory_names=directory_names)
    external_cases = (
        find_cases([specification.test], directory_names=directory_names)
        if specification.test
        else []
    )
    all_cases = [*cases, *external_cases]
    report_ungrouped_visits(all_cases, log)
    splits = _split_cases(specification, cases, external_cases)
    requests = [
        TrainingRequest(
            method=specification.method,
            data=cases,
            output_directory=output_directory,
            name="model",
            preset=variant.preset,
            settings={"validation_share": 0} | variant.settings,
            device=device,
            skip_checks=skip_checks,
            cache_directory=get_cache_directory(output_directory),
            final_stage="exported",
        )
        for variant in variants
    ]
    # The settings of every variant are validated before any is trained.
    methods = [configure_method(request, cases, "cpu") for request in requests]
    log(f"Checking {pluralise(len(all_cases), 'case')}.")
    step_store = StepStore(output_directory, specification.method)
    runs = []
    for index, (variant, request, method) in enumerate(
        zip(variants, requests, methods, strict=True)
    ):
        dataset = prepare_training_data(
            all_cases,
            get_cache_directory(output_directory),
            method,
            method.config.scheme,
            skip_checks,
        )
        config = method.config.model_dump(mode="json")
        variant_key = [dataset.fingerprint, config, device, variant.classifier]
        for seed, (training_cases, test_cases) in product(range(specification.seeds), splits):
            key = [*variant_key, seed, [case.name for case in test_cases]]
            run_request = replace(
                request,
                data=training_cases,
                output_directory=step_store.get_model_directory(key),
                settings=request.settings | {"seed": seed},
            )
            runs.append(_Run(index, key, run_request, variant.classifier, test_cases, step_store))
    # Variants with equal configurations have the same output directory, and are run once.
    pending_by_directory = {
        run.request.output_directory: run for run in runs if step_store.read_result(run.key) is None
    }
    pending_runs = list(pending_by_directory.values())
    finished_runs = zip(pending_runs, map_runs(_train_and_score, pending_runs), strict=True)
    for number, (run, _) in enumerate(finished_runs, 1):
        variant_name = variants[run.variant_index].name
        log(f"[{number}/{len(pending_runs)}] {variant_name}, seed {run.request.settings['seed']}")
    step_store.remove_work_directory()
    return _collect_evaluations(variants, runs, external_cases or cases)


def _collect_evaluations(
    variants: list[Variant], runs: list[_Run], scored_cases: list[Case]
) -> list[tuple[Variant, Evaluation]]:
    case_names = (case.name for case in scored_cases)
    patients_by_case = dict(zip(case_names, number_patients(scored_cases), strict=True))
    variant_scores: list[dict[str, CaseScores]] = [{} for _ in variants]
    patients_by_row = {}
    for run in runs:
        run_scores = _SCORES_ADAPTER.validate_python(run.step_store.read_result(run.key))
        for case in run.test_cases:
            row_name = f"{case.name}, seed {run.request.settings['seed']}"
            variant_scores[run.variant_index][row_name] = run_scores[case.name]
            patients_by_row[row_name] = patients_by_case[case.name]
    return [
        (variant, Evaluation(scores, patients=patients_by_row))
        for variant, scores in zip(variants, variant_scores, strict=True)
    ]


def _split_cases(
    specification: Specification, cases: list[Case], external_cases: list[Case]
) -> list[tuple[list[Case], list[Case]]]:
    """Return the training cases and the test cases of each fold."""
    if external_cases:
        _check_disjoint_patients(cases, external_cases)
        return [(cases, external_cases)]
    split_keys = get_split_keys(cases)
    if len(set(split_keys)) < 2:
        raise NeuroSegError("It takes two patients, or a --test.")
    # The keys are salted. Otherwise a variant's inner cross-validation would hash the patients
    # in the same way, and one of its folds would be empty.
    keys_by_salted_key = {f"experiment {key}": key for key in split_keys}
    salted_folds = select_validation_patients(
        keys_by_salted_key, specification.folds, specification.test_fraction
    )
    folds = ({keys_by_salted_key[key] for key in fold} for fold in salted_folds)
    return [
        (
            [case for case, key in zip(cases, split_keys, strict=True) if key not in fold],
            [case for case, key in zip(cases, split_keys, strict=True) if key in fold],
        )
        for fold in folds
    ]


def _check_disjoint_patients(cases: list[Case], test_cases: list[Case]) -> None:
    """Raise if a patient is in both. Equal ids are two patients only if their issuers differ."""
    issuers_by_id: dict[str, set[str]] = {}
    for patient in map(identify_patient, cases):
        issuers_by_id.setdefault(patient.id, set()).add(patient.issuer)
    for case in test_cases:
        patient = identify_patient(case)
        issuers = issuers_by_id.get(patient.id)
        if issuers and (not patient.issuer or issuers & {patient.issuer, ""}):
            raise NeuroSegError(
                f'The patient of case "{case.name}" is both in the data and in the test.'
            )


def _train_and_score(run: _Run) -> None:
    """Train the model of `run`, store its scores on the test cases, and delete the model."""
    request = run.request
    network_directory = request.output_directory
    if not network_directory.exists():
        train_model(request, lambda _: None)
    model_directory = network_directory
    if run.has_classifier:
        model_directory = network_directory.with_suffix(".classified")
    if not model_directory.exists():
        classifier_request = replace(
            request,
            output_directory=model_directory,
            preset="default",
            settings={},
            start_from=network_directory,
        )
        train_candidate_classifier(classifier_request, lambda _: None)
    model = load_model(model_directory, request.device)
    scores = {case.name: _score_case(model, case) for case in run.test_cases}
    run.step_store.write_result(run.key, _SCORES_ADAPTER.dump_python(scores, mode="json"))
    for directory in {model_directory, network_directory}:
        shutil.rmtree(directory)


def _score_case(model: Model, case: Case) -> CaseScores:
    study, reference = read_labelled_study(case)
    prediction = predict_or_empty(model, study)
    scores = CaseScores()
    if prediction.probability_maps:
        scores = score_labels(prediction.labels, reference, prediction.body_regions)
    slice_matrix = None
    if prediction.slices:
        slice_matrix = ConfusionMatrix.from_slice_scores(prediction.slices, reference)
    return replace(scores, slices=slice_matrix)
