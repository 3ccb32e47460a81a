"""Uncertainty scores, selection strategies, the promotion check and the simulation."""

import json
from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit

from blobs import TOY_SETTINGS, create_toy_phantom, find_seeds, save_toy_cases, train_toy_model
from neuroseg import NeuroSegError, load_model
from neuroseg.active_learning.promotion_check import decide_promotion, run_promotion_check
from neuroseg.active_learning.strategies import rank_cases
from neuroseg.active_learning.strategy_names import Strategy
from neuroseg.active_learning.uncertainty import (
    UncertaintyScores,
    compute_disagreement,
    compute_entropy_width,
    estimate_uncertainty,
)
from neuroseg.datasets.discovery import find_cases
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.methods.neurofibroma.training import NeurofibromaTraining
from neuroseg.methods.training_request import TrainingRequest
from neuroseg.workflows.experiments import simulation
from neuroseg.workflows.experiments.simulation import (
    SimulationPlan,
    compute_labels_needed,
    simulate_active_learning,
)
from support import replace_arrays


def create_ball(radius_mm, blur_mm, spacing=(1, 1, 1)):
    axes = np.ix_(*(np.arange(-45, 45, step) for step in spacing))
    return expit((radius_mm - np.sqrt(sum(axis**2 for axis in axes))) / blur_mm)


def test_entropy_width_depends_on_blur_but_not_on_size_or_spacing():
    small, large, blurred = (
        compute_entropy_width(create_ball(*parameters), np.ones(3))
        for parameters in ((12, 1), (36, 1), (36, 2))
    )
    assert large == pytest.approx(small, rel=0.15)
    assert blurred == pytest.approx(2 * large, rel=0.1)
    thick_spacing = np.array([0.8, 0.8, 3])
    assert compute_entropy_width(create_ball(12, 1, thick_spacing), thick_spacing) == pytest.approx(
        small, rel=0.05
    )


def test_disagreement_is_scale_invariant_and_maximal_for_empty_predictions():
    small, large = (
        compute_disagreement([(create_ball(radius, 1), create_ball(0.9 * radius, 1))])
        for radius in (15, 40)
    )
    assert small == pytest.approx(large, rel=0.1)
    assert large == pytest.approx(1 - 2 * 0.9**3 / (1 + 0.9**3), abs=0.01)
    assert (
        compute_disagreement(
            [(create_ball(9, 1), create_ball(9, 1)), (0 * create_ball(9, 1), 0 * create_ball(9, 1))]
        )
        == 0
    )
    assert compute_disagreement([(0 * create_ball(9, 1), 0 * create_ball(9, 1))]) == 1


@pytest.mark.parametrize("ensemble", [False, True])
def test_faint_tumour_has_higher_entropy_and_distant_features(
    trained_toy_model, tmp_path, ensemble
):
    model = load_model(
        train_toy_model(tmp_path, 40, folds=2) if ensemble else trained_toy_model, "cpu"
    )
    study = create_toy_phantom(1).study
    faint_array = study.reference.array - 190 * create_toy_phantom(1).labels.get_region_mask("WT")
    faint_study = replace_arrays(study, t2=faint_array)
    clear_scores, similar_scores, faint_scores = (
        estimate_uncertainty(model, variant)
        for variant in (study, create_toy_phantom(2).study, faint_study)
    )
    assert faint_scores.entropy > clear_scores.entropy
    assert (
        rank_cases(
            Strategy.DIVERSITY,
            {"similar": similar_scores, "faint": faint_scores},
            [clear_scores],
            1,
        )[0][0]
        == "faint"
    )
    if ensemble:
        predictions = [
            load_model(model.directory.with_folds([fold])).predict(faint_study) for fold in range(2)
        ]
        masks = [prediction.labels.get_region_mask("WT") for prediction in predictions]
    else:
        flipped = model.predict(
            replace_arrays(study, t2=faint_array[::-1].copy())
        ).labels.get_region_mask("WT")
        masks = [model.predict(faint_study).labels.get_region_mask("WT"), flipped[::-1]]
    assert 0 < faint_scores.disagreement == pytest.approx(1 - compute_dice(*masks))


def test_both_runtimes_give_consistent_features(trained_toy_model):
    openvino_features, torch_features = (
        [
            estimate_uncertainty(
                load_model(trained_toy_model, "cpu", backend=backend),
                create_toy_phantom(seed).study,
            ).features
            for seed in (1, 2)
        ]
        for backend in ("openvino", "torch")
    )
    # One runtime may read features before the batch norm scale, and the other after it.
    assert (
        np.mean(np.sign(np.subtract(*openvino_features)) == np.sign(np.subtract(*torch_features)))
        > 0.9
    )


def test_diversity_covers_the_clusters_that_have_no_label():
    rng = np.random.default_rng(0)

    def create_scores(cluster, uncertainty=0.1):
        return UncertaintyScores(
            uncertainty, uncertainty, (10 * np.eye(4)[cluster] + rng.normal(0, 0.1, 4)).astype("f4")
        )

    pool = {
        f"{cluster}-{index}": create_scores(cluster) for cluster in range(4) for index in range(5)
    }
    pool |= {
        "0-uncertain": create_scores(0, 0.9),
        "2-uncertain": create_scores(2, 0.8),
        "2-also": create_scores(2, 0.7),
    }
    order = {
        strategy: [ranked.case for ranked in rank_cases(strategy, pool, [create_scores(0)], 3)]
        for strategy in Strategy
    }
    assert sorted(case[0] for case in order["diversity"]) == ["1", "2", "3"]
    assert order["uncertainty"] == ["0-uncertain", "2-uncertain", "2-also"]
    assert order["mixed"][0] == "2-uncertain"
    assert sorted(case[0] for case in order["mixed"]) == ["1", "2", "3"]
    for strategy in Strategy:
        assert sorted(ranked.case for ranked in rank_cases(strategy, pool, [], 99)) == sorted(pool)
        assert rank_cases(strategy, {}, [], 5) == []


@pytest.mark.parametrize(
    ("new_scores", "patient_count", "outcome"),
    [
        ({"WT": 0.8, "ET": 0.6}, 5, "passed"),
        ({"WT": 0.79, "ET": 0.7}, 5, "passed"),
        ({"WT": 0.8, "ET": 0.599}, 5, "failed"),
        ({"WT": 0.95, "ET": 0.55}, 5, "failed"),
        ({"WT": 0.9}, 5, "failed"),
        ({"WT": 0.9, "ET": 0.9}, 4, "undecided"),
    ],
)
def test_promotion_decision_follows_scores_and_patient_count(new_scores, patient_count, outcome):
    assert decide_promotion(new_scores, {"WT": 0.8, "ET": 0.6}, patient_count)[0] == outcome


def test_promotion_check_counts_only_patients_outside_the_training_data(
    trained_toy_model, untrained_toy_model, tmp_path
):
    good, weak = load_model(trained_toy_model, "cpu"), load_model(untrained_toy_model, "cpu")
    cases = find_cases([save_toy_cases(tmp_path, [1, 2, 3, 4, 5, 6, 900])])
    result = run_promotion_check(good, weak, cases)
    assert (result.patients, result.outcome) == (6, "passed")
    assert run_promotion_check(weak, good, cases).outcome == "failed"
    # A model with a score of 0 fails even if the live model is no better.
    assert run_promotion_check(weak, weak, cases).outcome == "failed"
    grouped_cases = [
        replace(case, patient=patient) for case, patient in zip(cases, "aabcdee", strict=True)
    ]
    result = run_promotion_check(good, weak, grouped_cases)
    assert (result.patients, result.outcome) == (4, "undecided")


def test_required_label_count_is_interpolated():
    assert compute_labels_needed([4, 8, 12], [0.2, 0.6, 0.5], 0.5) == pytest.approx(7)
    assert compute_labels_needed([4, 8], [0.7, 0.8], 0.5) == 4
    assert compute_labels_needed([4, 8], [0.1, 0.2], 0.5) is None


def test_a_simulation_never_trains_on_its_test_patients_and_resumes(tmp_path, monkeypatch):
    data_directory = save_toy_cases(tmp_path / "data", find_seeds(False, 10))
    trained_on = []
    train_model = simulation.train_model

    def record_training(request, log):
        trained_on.append({case.name for case in request.data})
        return train_model(request, log)

    monkeypatch.setattr(simulation, "train_model", record_training)
    settings = TOY_SETTINGS | {"epochs": 1, "steps_per_epoch": 30}
    request = TrainingRequest("neurofibroma", data_directory, tmp_path / "out", settings=settings)
    plan = SimulationPlan(seed_count=1, initial_label_count=1, labels_per_round=2, round_count=1)
    curves = simulate_active_learning(request, plan, lambda _: None)
    assert list(curves) == list(Strategy)
    assert len({curve.dice[0][0] for curve in curves.values()}) == 1
    assert all(curve.dice[0][1] > 0.5 for curve in curves.values())
    assert [len(names) for names in trained_on] == [1] + [3] * (len(trained_on) - 1)
    (test_patients,) = simulation.select_validation_patients(
        [path.name for path in data_directory.iterdir()], 1, 0.25
    )
    assert test_patients.isdisjoint(set().union(*trained_on))
    report = json.loads((tmp_path / "out" / "simulation.json").read_text())
    assert (report["labels"], report["test_cases"]) == ([1, 3], len(test_patients))
    assert (tmp_path / "out" / "simulation.png").read_bytes().startswith(b"\x89PNG")
    trained_on.clear()
    assert simulate_active_learning(request, plan, lambda _: None) == curves
    assert not trained_on
    # Simulate an upgrade that changes a default.
    monkeypatch.setitem(NeurofibromaTraining.cpu_defaults, "seed", 1)
    simulate_active_learning(request, plan.model_copy(update={"strategies": ()}), lambda _: None)
    assert len(trained_on) == 2
    with pytest.raises(NeuroSegError, match="fewer or smaller rounds"):
        simulate_active_learning(request, SimulationPlan(), lambda _: None)
