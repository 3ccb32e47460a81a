"""Commands that split cases keep visits together, and warn before they split."""

from functools import partial

import pytest

from dicom_files import create_noise_volume, write_study
from neuroseg import NeuroSegError
from neuroseg.datasets.discovery import find_cases
from neuroseg.methods.training_pipeline import train_model
from neuroseg.methods.training_request import TrainingRequest
from neuroseg.workflows.experiments.runner import _split_cases
from neuroseg.workflows.experiments.simulation import SimulationPlan, simulate_active_learning
from neuroseg.workflows.experiments.specification import Specification

SPECIFICATION = Specification(method="cmyd", folds=3, factors={"variant": {"default": {}}})


def create_cases(root, directories):
    for directory in directories:
        (root / directory).mkdir(parents=True)
        (root / directory / "t1.nii").touch()
    return find_cases([root])


def test_no_fold_separates_visits(tmp_path):
    visits = [f"{number:03}/baseline" for number in range(1, 20)]
    cases = create_cases(tmp_path, visits + [f"{number}/followup" for number in range(1, 20)])
    for fold in _split_cases(SPECIFICATION, cases, []):
        training, test = ({int(case.directory.parent.name) for case in subset} for subset in fold)
        assert training.isdisjoint(test)
        assert len(training | test) == 19


@pytest.mark.parametrize(("issuer", "is_shared"), [("north", True), (None, True), ("south", False)])
def test_a_test_set_may_repeat_an_id_only_from_another_issuer(tmp_path, issuer, is_shared):
    volumes = {"t2": create_noise_volume(shape=(4, 4, 4))}
    cases = find_cases([write_study(tmp_path / "a", volumes, IssuerOfPatientID="north")])
    test_cases = find_cases(
        [write_study(tmp_path / "b", volumes, visit=2, IssuerOfPatientID=issuer)]
    )
    if is_shared:
        with pytest.raises(NeuroSegError, match=f'case "{test_cases[0].name}" is both'):
            _split_cases(SPECIFICATION, cases, test_cases)
    else:
        assert _split_cases(SPECIFICATION, cases, test_cases) == [(cases, test_cases)]


@pytest.mark.parametrize("command", ["train", "simulate"])
def test_ungrouped_visits_are_reported_before_preprocessing(tmp_path, command):
    cases, messages = create_cases(tmp_path / "cases", ["007_pre", "007_post"]), []
    request = TrainingRequest("cmyd", cases, tmp_path / "model", device="cpu")
    plan = SimulationPlan(
        strategies=(), seed_count=1, initial_label_count=4, labels_per_round=4, round_count=1
    )
    if command == "train":
        run_command = partial(train_model, request)
    else:
        run_command = partial(simulate_active_learning, request, plan)
    with pytest.raises(NeuroSegError):  # The cases have no labels.
        run_command(messages.append)
    assert any("007_post and 007_pre count as different" in message for message in messages)
