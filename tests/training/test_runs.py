"""Whole runs of the trainer on phantoms, with small networks."""

import json
import math
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from neuroseg import NeuroSegError, load_model
from neuroseg.evaluation.metrics import dice
from neuroseg.imaging.phantoms import Tumour, brain_phantom
from neuroseg.methods import finishing
from neuroseg.methods.train import TrainingRequest, train
from neuroseg.models.networks import build_network
from neuroseg.training.recipe import merged
from neuroseg.training.trainer import Trainer
from servers import wait_for
from user_files import neuroseg, save, voxels

pytestmark = pytest.mark.usefixtures("home")
STAGE = {"features": [8, 16], "patch": 24}
SMALL = {"locate": STAGE, "refine": STAGE, "learning_rate": 0.02, "int8": False, "mirrors": []}
BRIEF = merged(SMALL, {"epochs": 1, "steps_per_epoch": 3, "augment": {"missing_share": 0}})


def random_phantom(seed):
    random = np.random.default_rng(seed)
    tumour = Tumour(tuple(random.uniform(-28, 28, 3) * (1, 1, 0.6)), random.uniform(16, 24))
    return brain_phantom(f"p{seed}", [tumour], seed)


@pytest.fixture(scope="module")
def phantoms(tmp_path_factory):
    folder = tmp_path_factory.mktemp("phantoms")
    for seed in range(1, 5):
        random_phantom(seed).save(folder / f"p{seed}")
    return folder


def trained(data, out, settings, **request):
    return train(
        TrainingRequest("cmyd", data, out, settings=settings, device="cpu", **request),
        lambda _: None,
    )


def arguments(data, out, settings):
    def flat(nested, prefix=""):
        for key, value in nested.items():
            if isinstance(value, dict):
                yield from flat(value, f"{prefix}{key}.")
            else:
                yield f"--set={prefix}{key}={json.dumps(value)}"

    return ["train", "cmyd", data, "-o", out, "--device", "cpu", *flat(settings)]


def epochs_of(folder):
    return json.loads((folder / "training.json").read_text())["folds"]


@pytest.fixture(scope="module")
def learnt(phantoms, tmp_path_factory):
    out = tmp_path_factory.mktemp("learnt") / "small"
    settings = SMALL | {"epochs": 3, "steps_per_epoch": 80, "int8": True}
    return out, neuroseg(*arguments(phantoms, out, settings))


def test_it_learns_what_holds_on_unseen_phantoms(learnt):
    out, done = learnt
    model = load_model(out, "cpu")
    for phantom in map(random_phantom, (101, 102)):
        labels = model.predict(phantom.study).labels
        assert dice(labels.mask("WT"), phantom.labels.mask("WT")) > 0.8
        assert dice(labels.mask("TC"), phantom.labels.mask("TC")) > 0.7
    assert "Epoch 3 (100%" in done.stdout
    assert model.manifest.trained_on == "phantoms"
    assert set(model.manifest.scores) == {
        "all",
        *(f"without-{s}" for s in model.manifest.sequences),
    }
    assert model.manifest.training.data_fingerprint in (out / "MODEL_CARD.md").read_text()
    assert (out / "training.png").read_bytes().startswith(b"\x89PNG")
    assert [path.name for path in out.parent.iterdir()] == ["small"]


def test_the_command_line_and_the_server_use_it_at_once(learnt, serve, phantoms, tmp_path):
    out, _ = learnt
    neuroseg("segment", phantoms / "p1", "-o", tmp_path / "out", "--model", out)
    server = serve(phantoms, "--workspace", tmp_path / "workspace", "--model", out)
    path, _ = server.stock_client().infer("small", "p1", {})
    assert np.array_equal(voxels(path), voxels(tmp_path / "out" / "p1" / "segmentation.nii.gz"))


@pytest.mark.parametrize(("needed", "kept"), [(0.5, True), (1.01, False)])
def test_fine_tuning_starts_from_the_model_and_int8_must_agree(
    learnt, phantoms, tmp_path, monkeypatch, needed, kept
):
    monkeypatch.setattr(finishing, "MIN_AGREEMENT", needed)
    monkeypatch.setattr(finishing, "MAX_DICE_LOSS", 1)
    settings = {"epochs": 1, "steps_per_epoch": 2, "stages": 1, "refine": {"patch": 24}}
    folder = trained(
        phantoms, tmp_path / "m", settings | {"augment": {"missing_share": 0}}, start_from=learnt[0]
    )
    assert folder.manifest.scores["all"]["WT"] > 0.8
    assert folder.manifest.training.started_from.startswith("small@")
    assert folder.has("refine.int8.xml") == (folder.path / "refine.int8.bin").exists() == kept


def test_a_killed_run_resumes_to_the_same_weights(phantoms, tmp_path):
    settings = BRIEF | {"epochs": 6, "steps_per_epoch": 12, "patience": 10}
    neuroseg(*arguments(phantoms, tmp_path / "unbroken", settings))
    command = arguments(phantoms, tmp_path / "killed", settings)
    process = subprocess.Popen(
        [sys.executable, "-m", "neuroseg", *command], stdout=subprocess.DEVNULL
    )
    wait_for((tmp_path / "killed.training" / "fold-1.safetensors").exists)
    process.kill()
    process.wait()
    with pytest.raises(NeuroSegError, match="unfinished run with other data or settings"):
        trained(phantoms, tmp_path / "killed", settings | {"seed": 1})
    shutil.copytree(tmp_path / "killed.training", tmp_path / "other.training")
    other = trained(phantoms, tmp_path / "other", BRIEF, on_exclusion=print, finish="weights")
    assert (other.path / "refine.safetensors").exists()  # a server begins again instead
    resumed = neuroseg(*command).stdout
    assert "resuming at step" in resumed
    assert "Epoch 6" in resumed
    for name in "locate.safetensors", "refine.safetensors":
        assert (tmp_path / "killed" / name).read_bytes() == (
            tmp_path / "unbroken" / name
        ).read_bytes()


# The command, but each process also writes its own weights.
WATCHED_TRAINING = """
import os
from safetensors.torch import save_file
from neuroseg.cli.main import main
from neuroseg.training.trainer import Trainer

fit = Trainer.fit
def watched(self, *arguments):
    fit(self, *arguments)
    weights = {name: p.detach().contiguous() for name, p in self._learner.named_parameters()}
    save_file(weights, f"rank{os.environ['RANK']}.safetensors")
Trainer.fit = watched
main()
"""


def test_two_processes_learn_and_end_with_equal_weights(phantoms, tmp_path):
    (tmp_path / "watched.py").write_text(WATCHED_TRAINING)
    torchrun = [
        sys.executable,
        "-m",
        "torch.distributed.run",
        "--nproc-per-node=2",
        "--master-addr=127.0.0.1",
    ]
    command = arguments(phantoms, "model", BRIEF | {"epochs": 3, "steps_per_epoch": 40})
    done = subprocess.run(
        [*torchrun, "watched.py", *command],
        cwd=tmp_path,
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    assert "Grad strides" not in done.stderr
    first, second = (load_file(tmp_path / f"rank{rank}.safetensors") for rank in (0, 1))
    assert all(torch.equal(first[name], second[name]) for name in first)
    manifest = load_model(tmp_path / "model", "cpu").manifest
    assert manifest.training.device == "2 x cpu"
    assert manifest.scores["all"]["WT"] > 0.7


def test_the_paper_preset_takes_steps_and_its_model_predicts(phantoms, tmp_path, monkeypatch):
    """Full-size networks, on smaller patches."""
    monkeypatch.setattr(
        finishing.Tally, "score", lambda self, *_: self._dice["all"]["WT"].append(0)
    )
    stage = {"patch": 96}
    settings = {
        "epochs": 1,
        "steps_per_epoch": 2,
        "folds": 1,
        "batch": 1,
        "int8": False,
        "locate": stage,
        "refine": stage,
    }
    folder = trained(phantoms, tmp_path / "paper", settings, preset="paper")
    assert all(map(math.isfinite, epochs_of(folder.path)[0][0].values()))
    for spec in folder.manifest.networks.values():
        assert (spec.inputs, spec.head) == (4, "softmax")
        assert sum(p.numel() for p in build_network(spec).parameters()) == pytest.approx(
            31.2e6, rel=0.01
        )
    study = random_phantom(1).study
    slab = {
        name: each.cropped(np.s_[60:120, 60:120, 40:100]) for name, each in study.volumes.items()
    }
    blanked = {
        name: replace(each, array=np.pad(each.array[1:-1, 1:-1, 1:-1], 1))
        for name, each in slab.items()
    }
    prediction = load_model(folder.path, "cpu").predict(
        replace(study, volumes=blanked), ["coverage", "swap"]
    )
    assert 0 < prediction.confidence().array.max() < 1
    assert "scored only Dice" in prediction.warnings[0]


def test_folds_make_an_ensemble_and_a_time_budget_ends_the_run(phantoms, tmp_path):
    settings = merged(
        BRIEF, {"epochs": None, "minutes": 0.03, "folds": 2, "scheme": "whole-tumour"}
    )
    folder = trained(phantoms, tmp_path / "m", settings | {"steps_per_epoch": 10**6})
    assert set(folder.manifest.networks) == {"locate-1", "locate-2", "refine-1", "refine-2"}
    assert folder.manifest.training.scored_cases == 4
    assert all(fold[-1]["minutes"] >= 0.015 for fold in epochs_of(folder.path))
    assert load_model(folder.path, "cpu").scheme.name == "whole-tumour"


def test_early_stopping_keeps_the_best_epoch(phantoms, tmp_path, monkeypatch):
    losses, biases = iter([3, 1, 2, 2, 0]), []

    def scripted(self, _):
        biases.append(self._learner.networks["refine"].decoder.seg_layers[0].bias.detach().half())
        return {"validation_loss": next(losses)}

    monkeypatch.setattr(Trainer, "_validate", scripted)
    folder = trained(phantoms, tmp_path / "m", BRIEF | {"epochs": 9, "patience": 2, "stages": 1})
    assert len(epochs_of(folder.path)[0]) == 4
    kept = load_file(folder.path / "refine.safetensors")["decoder.seg_layers.0.bias"]
    assert [torch.equal(kept, each) for each in biases] == [False, True, False, False]


def test_every_problem_of_the_data_is_reported_together(phantoms, tmp_path):
    data = shutil.copytree(phantoms, tmp_path / "data")
    affine = random_phantom(1).labels.volume.geometry.affine
    shutil.copytree(data / "p1", data / "twin")
    for path in (data / "twin").glob("[tf]*"):
        save(path, voxels(path) * np.float32(2), affine)
    for name in "unlabelled", "damaged":
        shutil.copytree(data / "p2", data / name)
    (data / "unlabelled" / "seg.nii.gz").unlink()
    (data / "damaged" / "t2.nii.gz").write_bytes(b"")
    save(data / "p2" / "seg.nii.gz", voxels(data / "p2" / "seg.nii.gz")[1:], affine)
    save(data / "p3" / "seg.nii.gz", voxels(data / "p3" / "seg.nii.gz").clip(0, 1), affine)
    (data / "p4" / "t1c.nii.gz").unlink()
    with pytest.raises(NeuroSegError) as refusal:
        trained(data, tmp_path / "m", BRIEF)
    for problem in [
        "twin: it has the same scan as case p1",
        "unlabelled: it has no label",
        'damaged: "t2.nii.gz" is truncated',
        'p2: "seg.nii.gz" is not on the grid',
        "p3: its label has the scheme whole-tumour",
        "p4: it lacks T1c",
    ]:
        assert problem in str(refusal.value)
    assert not (tmp_path / "m").exists()


@pytest.mark.parametrize(
    ("settings", "request_", "message"),
    [
        ({"colour": "hsv"}, {}, "colour: Extra inputs"),
        ({"refine": {"patch": 50}}, {}, "multiple of 8"),
        ({"refine": {"patch": 16}}, {}, "at least 24"),
        ({"minutes": -1}, {}, "minutes: Input should be greater"),
        ({}, {"preset": "other"}, "not a preset"),
        (BRIEF, {"start_from": "glioma"}, 'do not give the "refine" network'),
    ],
)
def test_mistaken_settings(phantoms, tmp_path, settings, request_, message):
    settings = {"epochs": 1, "steps_per_epoch": 1} | settings  # or a miss would train for an hour
    with pytest.raises(NeuroSegError, match=message):
        trained(phantoms / "p1", tmp_path / "m", settings, **request_)


def test_a_folder_is_never_overwritten_or_taken_as_scratch(phantoms, tmp_path):
    with pytest.raises(NeuroSegError, match="never overwritten"):
        trained(phantoms, phantoms / "p1", BRIEF)
    data = shutil.copytree(phantoms / "p1", tmp_path / "m.training")
    with pytest.raises(NeuroSegError, match="is not ours"):
        trained(data, tmp_path / "m", BRIEF)
    assert len(list(data.iterdir())) == 5
