"""The neurofibroma method from training to the server, on phantoms."""

import csv
import json
import shutil
from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from monai.inferers import sliding_window_inference

from neuroseg import NeuroSegError, load_model, read_study
from neuroseg.core.geometry import create_orientation_affine
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.discovery import find_cases
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.inference.engine import Engine
from neuroseg.inference.windows import SlidingWindowConfig, infer_slabs
from neuroseg.lesions.classifier import ClassifierModel
from neuroseg.methods.candidate_review import CandidateReview
from neuroseg.methods.candidate_training import _group_by_held_out_folds
from neuroseg.methods.neurofibroma.training import NeurofibromaTraining
from neuroseg.methods.unnamed_cases import split_unnamed_cases
from neuroseg.models.directory import ModelDirectory, write_manifest
from neuroseg.models.manifest import NetworkSpec
from neuroseg.training.config import merge_settings
from neuroseg.training.dataset import prepare_training_data
from neuroseg.training.sampling import PatchSampler
from neuroseg.training.splits import select_validation_patients
from neuroseg.workflows.result_description import describe_prediction
from servers import decode_nifti_response, wait_until
from support import score_detection_f1
from user_files import read_voxels, run_neuroseg, save_nifti


class WindowDependentRuntime:
    """A runtime whose output depends on the window's mean and on the position in the window."""

    def compute_logits(self, tile):
        return (tile - tile.mean()) * np.linspace(1, 2, tile.shape[2], dtype="f4")[:, None]

    def release_memory(self):
        pass


@given(st.tuples(*[st.integers(1, 30)] * 3), st.tuples(*[st.integers(4, 12)] * 3))
def test_streamed_sliding_windows_match_monai(shape, patch):
    image = np.random.default_rng(0).random((2, *shape), "f4")
    engine = Engine(WindowDependentRuntime(), NetworkSpec(inputs=2, outputs=2, features=[1, 1]))
    windows = SlidingWindowConfig(patch=patch, style="monai")

    def write_input(box, destination):
        np.copyto(destination, image[:, *box])

    actual = np.full_like(image, np.nan)
    for box, slab in infer_slabs([engine], windows, shape, write_input):
        actual[:, *box] = slab
    expected = sliding_window_inference(
        torch.tensor(image)[None],
        patch,
        sw_batch_size=1,
        predictor=lambda tile: torch.tensor(engine.runtime.compute_logits(tile[0].numpy()))[None],
    )
    assert np.allclose(actual, expected[0], atol=1e-5)


@pytest.fixture(scope="module")
def ensemble(body_demo_directory):
    return load_model(body_demo_directory / "ensemble", "cpu")


def test_ensemble_segments_and_classifier_improves_detection(
    body_demo_directory, ensemble, whole_body_phantom
):
    reference_mask = whole_body_phantom.labels.get_region_mask("WT")
    unfiltered = ensemble.predict(whole_body_phantom.study)
    filtered = load_model(body_demo_directory / "synthetic-pipeline", "cpu").predict(
        whole_body_phantom.study
    )
    unfiltered_mask = unfiltered.labels.get_region_mask("WT")
    filtered_mask = filtered.labels.get_region_mask("WT")
    assert compute_dice(unfiltered_mask, reference_mask) > 0.6
    assert "No classifier is trained" in unfiltered.warnings[0]
    assert not describe_prediction(ensemble, unfiltered)["candidates"]["classifier_ran"]
    assert score_detection_f1(filtered_mask, reference_mask) > score_detection_f1(
        unfiltered_mask, reference_mask
    )
    assert len(filtered.candidates) == len(unfiltered.candidates)
    accepted_ml = sum(
        candidate.volume_ml for candidate in filtered.candidates if candidate.accepted
    )
    assert filtered.volumes_ml()["WT"] == pytest.approx(accepted_ml, abs=0.01)
    assert np.array_equal(filtered.confidence().array, unfiltered.confidence().array)


def test_prediction_is_invariant_to_storage_order_and_skipping_air(ensemble, whole_body_phantom):
    scan = whole_body_phantom.study.reference
    expected = ensemble.predict(whole_body_phantom.study)
    reoriented_volumes = {MRSequence.T2: scan.reorient_to(create_orientation_affine("LPI"))}
    actual = ensemble.predict(replace(whole_body_phantom.study, volumes=reoriented_volumes))
    assert actual.candidates == expected.candidates
    padded_geometry = scan.geometry.crop(np.s_[0:20, 0:438, 0:220])
    padded_array = np.pad(scan.array, [(0, 0), (0, 0), (0, 100)], "constant")
    padded_array[..., 120:] = np.abs(np.random.default_rng(0).normal(0, 14, (20, 438, 100)))
    padded_scan = replace(scan, array=padded_array, geometry=padded_geometry)
    study = replace(whole_body_phantom.study, volumes={MRSequence.T2: padded_scan})
    progress_calls, masks = {}, {}
    for skip_air in True, False:
        model = type(ensemble)(ensemble.directory, ensemble.engines)
        model.settings = model.settings.model_copy(update={"skip_air": skip_air})
        progress_calls[skip_air] = []
        prediction = model.predict(study, progress=progress_calls[skip_air].append)
        masks[skip_air] = prediction.labels.get_region_mask("WT")
    assert masks[True].any()
    assert compute_dice(masks[True], masks[False]) > 0.99
    assert len(progress_calls[True]) < 0.8 * len(progress_calls[False])


def test_invalid_input_is_rejected(body_demo_directory, ensemble, whole_body_phantom, phantom):
    scan = whole_body_phantom.study.reference
    for invalid_scan, message in (
        (replace(scan, array=scan.array * 0), "is blank"),
        (replace(scan, tags=frozenset()), "trained on phantoms"),
    ):
        with pytest.raises(NeuroSegError, match=message):
            ensemble.predict(
                replace(whole_body_phantom.study, volumes={MRSequence.T2: invalid_scan})
            )
    with pytest.raises(NeuroSegError, match="T2 is missing"):
        ensemble.predict(replace(whole_body_phantom.study, volumes={MRSequence.T1: scan}))
    classifier = ClassifierModel.load(
        ModelDirectory.open(body_demo_directory / "synthetic-pipeline")
    )
    with pytest.raises(NeuroSegError, match="trained on phantoms"):
        classifier.bind_scan(replace(scan, tags=frozenset()))


def test_each_case_is_assigned_to_the_fold_that_held_it_out(body_demo_directory):
    directory = ModelDirectory.open(body_demo_directory / "ensemble")
    cases = find_cases([body_demo_directory / "training"])
    reviews = {case.name: CandidateReview(directory) for case in cases}
    groups, _ = _group_by_held_out_folds(cases, reviews, log=print, on_exclusion=None)
    names_by_fold = [{case.name for case in groups[directory.path, (fold,)]} for fold in range(3)]
    assert names_by_fold == select_validation_patients([case.name for case in cases], 3, 0)


def test_invalid_forest_is_rejected(body_demo_directory, tmp_path):
    directory = ModelDirectory.open(body_demo_directory / "synthetic-pipeline").copy_to(
        tmp_path / "model"
    )
    valid_classifier = ClassifierModel.load(directory)
    for column, value in ("left", 10**9), ("right", 0), ("feature", 99), ("score", np.nan):
        invalid_classifier = deepcopy(valid_classifier)
        invalid_classifier.forests["pooled"].nodes[column][0] = value
        invalid_classifier.save(directory.path)
        with pytest.raises(NeuroSegError, match="cannot be used"):
            ClassifierModel.load(write_manifest(directory.path, directory.manifest))


def test_commands_agree_and_a_rejected_candidate_can_be_restored(body_demo_directory, tmp_path):
    case_directory = body_demo_directory / "studies" / "synthetic-body-100"
    model_path = body_demo_directory / "synthetic-pipeline"
    scan_path = shutil.copy(case_directory / "t2.nii.gz", tmp_path / "wb_stir.nii.gz")
    anatomy_path = shutil.copy(case_directory / "anatomy.nii.gz", tmp_path / "organs.nii.gz")
    process = run_neuroseg(
        "segment",
        scan_path,
        "--anatomy",
        anatomy_path,
        "--model",
        model_path,
        "-o",
        tmp_path / "out",
    )
    assert '"wb_stir.nii.gz" as T2' in process.stdout
    (result_directory,) = (tmp_path / "out").iterdir()
    demo_directory = body_demo_directory / "results" / case_directory.name
    table_path = result_directory / "candidates.csv"
    assert table_path.read_text() == (demo_directory / "candidates.csv").read_text()
    assert json.loads((demo_directory / "result.json").read_text())["synthetic"]
    with table_path.open() as file:
        rejected = next(row for row in csv.DictReader(file) if row["decision"] == "rejected")
    inputs = [scan_path, result_directory / "confidence.nii.gz"]
    options = ["--anatomy", anatomy_path, "--classifier", model_path, "--accept", rejected["id"]]
    run_neuroseg("candidates", *inputs, "-o", tmp_path / "restored", *options)
    before = read_voxels(result_directory / "segmentation.nii.gz")
    after = read_voxels(tmp_path / "restored" / "segmentation.nii.gz")
    voxel_ml = read_study(case_directory).reference.geometry.voxel_ml
    assert (after != before).sum() * voxel_ml == pytest.approx(float(rejected["volume_ml"]), 1e-3)
    assert (after >= before).all()


def test_server_returns_candidates_at_any_threshold_without_inference(
    body_demo_directory, start_server, tmp_path
):
    studies = shutil.copytree(body_demo_directory / "studies", tmp_path / "studies")
    server = start_server(studies, "--model", body_demo_directory / "synthetic-pipeline")
    request = {"case": "synthetic-body-100", "model": "synthetic-pipeline"}
    job = server.http.post("/api/v1/jobs", json=request).json()
    result = wait_until(lambda: server.get_json(f"/api/v1/jobs/{job['id']}")["result"])
    url = f"/api/v1/results/{result['key']}"
    probability = decode_nifti_response(server.http.get(f"{url}/confidence"))
    assert decode_nifti_response(server.http.get(f"{url}/anatomy")).max() == 12
    for threshold in 0.5, 0.25, 0.05, 0.8:
        response = server.get_json(f"{url}/candidates", threshold=threshold)
        runs, candidates = response["runs"], response["candidates"]
        id_map = np.zeros(probability.size, int)
        stride = int(np.prod(response["shape"][: runs["axis"]]))
        for start, length, candidate_id in zip(
            runs["start"], runs["length"], runs["candidate"], strict=True
        ):
            id_map[start : start + length * stride : stride] = candidate_id
        id_map = id_map.reshape(probability.shape, order="F")
        assert np.array_equal(id_map > 0, probability > threshold)
        assert response["classified"]
        assert any(candidate["score"] is not None for candidate in candidates)
        if threshold == 0.5:
            accepted_ids = [candidate["id"] for candidate in candidates if candidate["accepted"]]
            segmentation = decode_nifti_response(server.http.get(f"{url}/segmentation"))
            assert np.array_equal(np.isin(id_map, accepted_ids), segmentation > 0)
    assert not server.get_json(f"{url}/candidates", classify=False)["classified"]
    assert len(server.get_json("/api/v1/jobs")) == 1
    assert server.http.get(f"{url}/candidates", params={"threshold": 1}).status_code == 422


@pytest.mark.parametrize(
    ("preset", "overrides", "input_count", "size_multiples"),
    [
        ("paper", {}, 2, (2, 64, 64)),
        ("paper", {"anatomy": False}, 1, (2, 64, 64)),
        ("isotropic", {}, 1, (32, 32, 32)),
    ],
)
def test_paper_variants_have_finite_gradients(
    whole_body_phantom, tmp_path, preset, overrides, input_count, size_multiples
):
    settings = merge_settings(NeurofibromaTraining.presets[preset], overrides)
    (spec,) = NeurofibromaTraining(settings).create_network_specs(1).values()
    assert spec.inputs == input_count
    assert spec.size_multiples == size_multiples
    assert spec.features[:3] == [32, 64, 128]
    small_network = {"features": [4, 4, 4], "windows": {"patch": [12, 24, 24]}}
    coarse_spacing = {"spacing": np.multiply(settings["spacing"], 6).tolist()}
    method = NeurofibromaTraining(merge_settings(settings, small_network, coarse_spacing))
    whole_body_phantom.save(tmp_path / "case")
    training_data = prepare_training_data(
        find_cases([tmp_path / "case"]), tmp_path / "cache", method, "whole-tumour"
    )
    module = method.create_training_module(1)
    sampler = PatchSampler(training_data.cases, torch.device("cpu"), method.required_sequences)
    loss, _ = module(module.sample_batch(sampler, np.random.default_rng(0), augmented=True))
    loss.backward()
    assert 0 < next(module.parameters()).grad.abs().sum() < np.inf


def test_default_settings_are_inferred_from_the_scans(real_data_directory):
    settings = NeurofibromaTraining.infer_settings(
        find_cases([real_data_directory / "sarcoma" / "train"]), "cuda"
    )
    assert (settings["sequence"], settings["axes"], settings["anatomy"]) == ("t1", "SAR", False)
    assert settings["spacing"] == pytest.approx([3.27, 0.977, 0.977], abs=0.01)


@pytest.mark.parametrize("name", ["anatomy", "p1_anatomy", "p1_t2_anatomy_mask", "Anatomy.seg"])
def test_anatomy_file_is_neither_scan_nor_label(tmp_path, name):
    for stem in name, "p1_t2", "p1_seg":
        save_nifti(tmp_path / f"{stem}.nii", np.ones((2, 2, 2), "u1"))
    (case,) = find_cases([tmp_path])
    assert list(case.anatomy) == [tmp_path / f"{name}.nii"]
    assert [source.path for source in case.sources] == [tmp_path / "p1_t2.nii"]
    assert list(case.labels) == [tmp_path / "p1_seg.nii"]


def test_unnamed_scans_in_one_directory_become_distinct_cases(ensemble, tmp_path):
    paths = [
        save_nifti(tmp_path / directory_name / f"{stem}.nii", np.ones((2, 2, 2), "u1"))
        for directory_name in "ab"
        for stem in "xy"
    ]
    for cases, expected_names in (
        (find_cases([tmp_path]), ["a_x", "a_y", "b_x", "b_y"]),
        (find_cases(paths[:1]), ["x"]),
        (find_cases([], {MRSequence.T2: paths[1]}), ["y"]),
    ):
        assert [case.name for case in split_unnamed_cases(ensemble, cases)] == expected_names
