"""Simulate rounds of active learning, with reference labels in place of reviewers."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np
from pydantic import Field

from neuroseg.active_learning.strategies import rank_cases
from neuroseg.active_learning.strategy_names import Strategy
from neuroseg.active_learning.uncertainty import UncertaintyScores, estimate_uncertainty
from neuroseg.core.errors import NeuroSegError, pluralise
from neuroseg.datasets.case import Case
from neuroseg.datasets.patients import get_split_keys
from neuroseg.datasets.study_reader import read_case
from neuroseg.io.atomic_writes import write_atomically
from neuroseg.methods.loading import load_model
from neuroseg.methods.model import Model
from neuroseg.methods.scoring import MetricAccumulator, predict_or_empty
from neuroseg.methods.training_pipeline import train_model
from neuroseg.methods.training_request import TrainingRequest, configure_method
from neuroseg.models.manifest import Record
from neuroseg.models.registry import find_model
from neuroseg.training.dataset import prepare_training_data, read_labelled_study
from neuroseg.training.splits import report_ungrouped_visits, select_validation_patients
from neuroseg.workflows.experiments.plots import plot_learning_curves
from neuroseg.workflows.experiments.step_store import StepStore, get_cache_directory

RESULTS_FILE = "simulation.json"
PLOT_FILE = "simulation.png"
# The scores of a case whose prediction was rejected as implausible.
_FAILED_CASE_SCORES = UncertaintyScores(0, 1, np.zeros(0, np.float32))


class SimulationPlan(Record):
    """The strategies to compare, and the number and size of their rounds."""

    strategies: tuple[Strategy, ...] = tuple(Strategy)
    seed_count: int = Field(3, gt=0)
    initial_label_count: int = Field(4, gt=0)  # sampled at random, and the same for every strategy
    labels_per_round: int = Field(4, gt=0)
    round_count: int = Field(4, gt=0)
    test_fraction: float = Field(default=0.25, gt=0, le=0.5)

    @property
    def label_counts(self) -> list[int]:
        return [
            self.initial_label_count + self.labels_per_round * index
            for index in range(self.round_count + 1)
        ]


@dataclass(frozen=True)
class LearningCurve:
    """The test Dice of one strategy. The fields are keys of simulation.json."""

    dice: list[list[float]]  # by seed, and then by label count
    # The label count at which the mean reaches the random strategy's final Dice, or None.
    labels_needed: float | None


def compute_labels_needed(
    label_counts: list[int], dice: list[float], target_dice: float
) -> float | None:
    """Return the interpolated label count at which `dice` first reaches `target_dice`, or None."""
    for index, value in enumerate(dice):
        if value >= target_dice:
            segment = slice(max(0, index - 1), index + 1)
            return float(np.interp(target_dice, dice[segment], label_counts[segment]))
    return None


def simulate_active_learning(
    request: TrainingRequest, plan: SimulationPlan, log: Callable[[str], None] = print
) -> dict[Strategy, LearningCurve]:
    """Return each strategy's learning curve, and write them to `request.output_directory`.

    A second call with the same arguments resumes an interrupted simulation.
    """
    output_directory = request.output_directory
    label_counts = plan.label_counts
    cases = request.list_cases()
    report_ungrouped_visits(cases, log)
    split_keys = get_split_keys(cases)
    (test_keys,) = select_validation_patients(split_keys, 1, plan.test_fraction)
    pool = {
        case.name: case for case, key in zip(cases, split_keys, strict=True) if key not in test_keys
    }
    if not test_keys or len(pool) < label_counts[-1]:
        raise NeuroSegError(
            f"The rounds need {label_counts[-1]} cases beside those for the test, and there are "
            f"{len(pool)}. Ask for fewer or smaller rounds."
        )
    method = configure_method(request, cases, "cpu")
    log(f"Checking {pluralise(len(cases), 'case')}.")
    dataset = prepare_training_data(
        cases,
        get_cache_directory(output_directory),
        method,
        method.config.scheme,
        request.skip_checks,
    )
    parent = request.start_from
    shared_key = [
        dataset.fingerprint,
        request.method,
        method.config.model_dump(mode="json"),
        plan.labels_per_round,
        plan.test_fraction,
        find_model(parent).fingerprint if parent else parent,
    ]
    step_store = StepStore(output_directory, shared_key)
    test_cases = [case for case in cases if case.name not in pool]
    simulator = _Simulator(request, step_store, pool, test_cases, log)
    strategies = list(dict.fromkeys([Strategy.RANDOM, *plan.strategies]))
    dice: dict[Strategy, list[list[float]]] = {strategy: [] for strategy in strategies}
    for seed in range(plan.seed_count):
        for strategy in strategies:
            dice[strategy].append(simulator.run_rounds(strategy, seed, plan))
    step_store.remove_work_directory()
    mean_dice = {strategy: np.mean(dice[strategy], 0).tolist() for strategy in strategies}
    target_dice = mean_dice[Strategy.RANDOM][-1]
    curves = {
        strategy: LearningCurve(
            dice[strategy], compute_labels_needed(label_counts, mean_dice[strategy], target_dice)
        )
        for strategy in strategies
    }
    content = {
        "format_version": 1,
        "labels": label_counts,
        "test_cases": len(cases) - len(pool),
        "strategies": {strategy: vars(curve) for strategy, curve in curves.items()},
    }
    write_atomically(output_directory / RESULTS_FILE, json.dumps(content, indent=2).encode())
    write_atomically(
        output_directory / PLOT_FILE, plot_learning_curves(label_counts, dice, target_dice)
    )
    return curves


class _Simulator:
    """Alternates between training on the labelled cases and selecting more from `pool`."""

    def __init__(
        self,
        request: TrainingRequest,
        step_store: StepStore,
        pool: dict[str, Case],
        test_cases: list[Case],
        log: Callable[[str], None],
    ) -> None:
        self._request = request
        self._step_store = step_store
        self._pool = pool
        self._test_cases = test_cases
        self._log = log
        # By model path and whether disagreement was measured, and then by case name.
        self._uncertainty_cache: dict[tuple[Path, bool], dict[str, UncertaintyScores]] = {}

    def run_rounds(self, strategy: Strategy, seed: int, plan: SimulationPlan) -> list[float]:
        """Return the test Dice at each label count of `plan`."""
        shuffled_names = np.random.default_rng(seed).permutation(sorted(self._pool)).tolist()
        labelled_names = shuffled_names[: plan.initial_label_count]
        dice_scores = []
        for round_index in range(plan.round_count + 1):
            key = [seed, sorted(labelled_names)]
            dice = self._step_store.run_once(key, partial(self._compute_dice, seed, labelled_names))
            dice_scores.append(dice)
            label_count = pluralise(len(labelled_names), "label")
            self._log(f"Seed {seed}, {strategy}, {label_count}: Dice {dice:.3f}")
            if round_index < plan.round_count:
                select_cases = partial(
                    self._select_cases,
                    strategy,
                    seed,
                    labelled_names,
                    shuffled_names,
                    plan.labels_per_round,
                )
                labelled_names += self._step_store.run_once([*key, strategy], select_cases)
        return dice_scores

    def _load_or_train_model(self, seed: int, labelled_names: list[str]) -> Model:
        model_directory = self._step_store.get_model_directory([seed, sorted(labelled_names)])
        if not model_directory.exists():
            request = replace(
                self._request,
                data=[self._pool[name] for name in sorted(labelled_names)],
                output_directory=model_directory,
                settings=self._request.settings | {"seed": seed, "validation_share": 0},
                cache_directory=self._step_store.cache_directory,
                final_stage="exported",
            )
            train_model(request, lambda _: None)
        return load_model(model_directory, self._request.device)

    def _compute_dice(self, seed: int, labelled_names: list[str]) -> float:
        model = self._load_or_train_model(seed, labelled_names)
        accumulator = MetricAccumulator()
        for study, reference in map(read_labelled_study, self._test_cases):
            accumulator.add_prediction("all", predict_or_empty(model, study), reference)
        return round(fmean(accumulator.get_summary_scores("all").values()), 4)

    def _select_cases(
        self,
        strategy: Strategy,
        seed: int,
        labelled_names: list[str],
        shuffled_names: list[str],
        case_count: int,
    ) -> list[str]:
        unlabelled_names = [name for name in shuffled_names if name not in labelled_names]
        if strategy is Strategy.RANDOM:
            return unlabelled_names[:case_count]
        model = self._load_or_train_model(seed, labelled_names)
        measure_disagreement = strategy is not Strategy.DIVERSITY
        scores = self._uncertainty_cache.setdefault(
            (model.directory.path, measure_disagreement), {}
        )
        for name in unlabelled_names if strategy is Strategy.UNCERTAINTY else shuffled_names:
            if name not in scores:
                try:
                    scores[name] = estimate_uncertainty(
                        model,
                        read_case(self._pool[name]),
                        measure_disagreement=measure_disagreement,
                    )
                except NeuroSegError:
                    scores[name] = _FAILED_CASE_SCORES
        unlabelled_scores = {name: scores[name] for name in unlabelled_names}
        labelled_scores = [scores.get(name, _FAILED_CASE_SCORES) for name in labelled_names]
        ranking = rank_cases(strategy, unlabelled_scores, labelled_scores, case_count)
        return [ranked_case.case for ranked_case in ranking]
