"""Experiments, and cohorts on a real Dask cluster on loopback."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from distributed import Client, LocalCluster

from blobs import TOY_SETTINGS, save_toy_cases
from neuroseg import NeuroSegError
from neuroseg.methods.training_request import TrainingRequest, configure_method
from neuroseg.workflows.cluster import open_mapper
from neuroseg.workflows.experiments import runner
from neuroseg.workflows.experiments.comparison import Comparison
from neuroseg.workflows.experiments.specification import BUNDLED_SPECIFICATIONS, Specification
from servers import wait_until
from user_files import read_voxels, run_neuroseg

SPECIFICATION_TOML = """
method = "neurofibroma"
data = "cases"
folds = 2

[factors.steps]
one = { steps_per_epoch = 1 }
"<many>" = { steps_per_epoch = 25 }
"""


@pytest.fixture
def specification(tmp_path):
    save_toy_cases(tmp_path / "cases", range(8))
    (tmp_path / "steps.toml").write_text(SPECIFICATION_TOML.replace("\n", "\r\n"), "utf-8-sig")
    return Specification.from_toml(tmp_path / "steps.toml", settings=TOY_SETTINGS | {"epochs": 1})


@pytest.mark.parametrize("name", BUNDLED_SPECIFICATIONS)
def test_bundled_variants_have_distinct_configs(name):
    bundled = Specification.from_toml(name)
    configs = set()
    for variant in bundled.variants:
        request = TrainingRequest(
            bundled.method, [], Path(), None, variant.preset, variant.settings
        )
        configs.add(
            (configure_method(request, [], "cpu").config.model_dump_json(), variant.classifier)
        )
    assert len(configs) == len(bundled.variants) > 2


def test_invalid_specification_is_rejected_before_training(specification, tmp_path):
    for overrides, message in (
        ({"factors": {"a": {"fine": {}, "wrong": {"colour": 1}}}}, "colour"),
        ({"factors": {"a": {}}}, "at least one level"),
        ({"test": specification.data}, "both in the data and in the test"),
        ({"data": None}, "--data"),
    ):
        with pytest.raises(NeuroSegError, match=message):
            runner.run_experiment(specification.model_copy(update=overrides), tmp_path / "out")
    assert not (tmp_path / "out").exists()
    with pytest.raises(NeuroSegError, match="cmyd-orders"):
        Specification.from_toml("no-such")


def test_cluster_results_equal_local_results_after_a_worker_dies(
    specification, trained_toy_model, tmp_path, monkeypatch
):
    training_sets = []
    original_train_model = runner.train_model

    def interrupt_third_run(request, log):
        training_sets.append({case.name for case in request.data})
        if len(training_sets) == 3:
            raise KeyboardInterrupt
        return original_train_model(request, log)

    monkeypatch.setattr(runner, "train_model", interrupt_third_run)
    with pytest.raises(KeyboardInterrupt):
        runner.run_experiment(specification, tmp_path / "single-process", lambda _: None)
    local_results = runner.run_experiment(
        specification, tmp_path / "single-process", lambda _: None
    )
    assert len(training_sets) == 4 + 1
    assert training_sets[0].isdisjoint(
        training_sets[1]
    )  # of two folds, each is tested on the other
    comparison = Comparison.from_results(local_results, ["steps"])
    baseline_row, trained_row = comparison.rows
    assert (comparison.patients, trained_row.variant) == (8, "<many>")
    assert trained_row.estimates["dice"].low > baseline_row.estimates["dice"].high
    assert trained_row.p == 2 / 2**8
    assert comparison.anova["WT"]["repeated measures"]["steps"]["p"] < 0.001

    cohort = save_toy_cases(tmp_path / "cohort", range(20, 60))
    (cohort / "blob59" / "t2.nii.gz").write_bytes(b"damaged")

    def segment_and_evaluate(directory_name, *options):
        results = tmp_path / directory_name
        arguments = "segment", cohort, "-o", results, "--model", trained_toy_model, *options
        assert "Case blob59" in run_neuroseg(*arguments, expect_success=False).stderr
        return json.loads(run_neuroseg("evaluate", results, cohort, "--json", *options).stdout)

    expected = segment_and_evaluate("local")
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with (
        LocalCluster(n_workers=0, **options) as cluster,
        Client(cluster, set_as_default=False) as client,
        ThreadPoolExecutor(1) as pool,
    ):
        address = cluster.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny"]
        command += ["--nthreads=1", "--host=127.0.0.1", "--no-dashboard"]
        workers = [
            subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) for _ in range(2)
        ]
        try:
            client.wait_for_workers(2, 90)
            cluster_scores = pool.submit(segment_and_evaluate, "cluster", "--scheduler", address)
            wait_until(lambda: len(list((tmp_path / "cluster").glob("blob*"))) > 3)
            workers[0].kill()
            assert len(list((tmp_path / "cluster").glob("blob*"))) < 39
            assert cluster_scores.result() == expected
            settings = (
                f"--set={key}={json.dumps(value)}"
                for key, value in TOY_SETTINGS.items()
                if key != "windows"
            )
            arguments = "--set=epochs=1", "--set=windows.patch=[24,32,32]", *settings
            output_directory = tmp_path / "shared"
            run_neuroseg(
                "experiment",
                tmp_path / "steps.toml",
                "-o",
                output_directory,
                "--scheduler",
                address,
                *arguments,
            )
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert (
        output_directory / "steps" / "table.md"
    ).read_text() == comparison.format_markdown() + "\n"
    for name in "blob20", "blob58":
        masks = (
            read_voxels(tmp_path / location / name / "segmentation.nii.gz")
            for location in ("local", "cluster")
        )
        assert np.array_equal(*masks)
    with pytest.raises(NeuroSegError, match="No Dask scheduler"), open_mapper("nonsense://"):
        pass
