"""RGB fusion, and the bundled model for T1 and T2."""

import json
import shutil
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from neuroseg import NeuroSegError, load_model
from neuroseg.core.geometry import create_orientation_affine
from neuroseg.core.resampling import resample
from neuroseg.core.sequences import MRSequence
from neuroseg.core.slice_scores import SliceScore, find_labelled_slices
from neuroseg.evaluation.classification import ConfusionMatrix
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.evaluation.slice_table import encode_slice_table, read_slice_table
from neuroseg.io.label_reader import read_labels
from neuroseg.methods.fusion.model import _apply_hysteresis
from neuroseg.preprocessing.representations.catalogue import compute_representation
from neuroseg.preprocessing.representations.fusion import Fusion
from support import replace_arrays
from user_files import read_voxels, run_neuroseg


@pytest.fixture(scope="module")
def fusion_model():
    return load_model("glioma-noncontrast", "cpu")


@pytest.fixture(scope="module")
def t1_t2_study(brats_study):
    return replace_arrays(brats_study, t1c=None, flair=None)


@pytest.fixture(scope="module")
def reference_labels(brats_directory):
    return read_labels(next(brats_directory.glob("*seg*")))


@pytest.fixture(scope="module")
def prediction(fusion_model, t1_t2_study):
    return fusion_model.predict(t1_t2_study)


def transform_volumes(study, transform):
    volumes = {sequence: transform(volume) for sequence, volume in study.volumes.items()}
    return replace(study, volumes=volumes)


def test_any_three_channels_can_be_fused():
    t1, t2 = np.random.default_rng(0).random((2, 5, 6, 7))
    images_by_name = {"t1": t1, "t2": t2, "mean": (t1 + t2) / 2}
    for channels in product(images_by_name, repeat=3):
        fusion = Fusion(channels=channels)
        images = [images_by_name[sequence] for sequence in fusion.required_sequences]
        expected = [images_by_name[channel] for channel in channels]
        assert np.allclose(fusion.compute_channels(images, 1, None, None), expected)
    assert Fusion(channels=("t2", "t2", "t2")).required_sequences == [MRSequence.T2]


def test_fusion_representation_has_the_scan_geometry(t1_t2_study):
    fused = compute_representation(
        "fusion", t1_t2_study, settings={"channels": ["t2", "mean", "t1"]}
    )
    t2 = t1_t2_study.volumes[MRSequence.T2].array
    assert np.allclose(fused[..., 1], fused[..., ::2].mean(-1), atol=1e-6)
    assert np.abs(fused[..., 0] - (t2 / np.percentile(t2[t2 > 0], 99.9)).clip(0, 1)).max() < 0.02


def test_mask_slice_scores_and_grad_cam_match_the_reference(
    fusion_model, prediction, reference_labels
):
    reference_mask = reference_labels.get_region_mask("WT")
    assert list(prediction.scheme.values) == ["whole tumour"]
    assert compute_dice(prediction.labels.get_region_mask("WT"), reference_mask) > 0.8
    matrix = ConfusionMatrix.from_slice_scores(prediction.slices, reference_labels)
    assert matrix.metrics["kappa"] > 0.8
    activation_in_tumour = prediction.grad_cam().array[reference_mask].sum()
    assert activation_in_tumour > 0.8 * prediction.class_activation_map.sum()
    top_slice = max(prediction.slices, key=lambda score: score.probability)
    affine = reference_labels.volume.geometry.affine
    voxel = np.linalg.solve(affine, [*top_slice.position, 1]).round().astype(int)
    assert voxel[2] == top_slice.index
    assert reference_mask[tuple(voxel[:3])]
    assert any("not a diagnosis" in warning for warning in prediction.warnings)
    assert sum(path.stat().st_size for path in fusion_model.directory.path.iterdir()) < 30e6


def test_hysteresis_suppresses_a_weak_run_only_if_a_stronger_one_exists():
    logits = np.array([1, -2, 0.5, 4, 0.2, -3, 2.5, 1, -0.01])
    assert (_apply_hysteresis(logits, 0.95) > 0).nonzero()[0].tolist() == [2, 3, 4]
    assert (_apply_hysteresis(logits[5:], 0.95) > 0).nonzero()[0].tolist() == [1, 2]
    assert np.array_equal(_apply_hysteresis(logits, 0.5) > 0, logits > 0)


def test_only_slices_with_brain_are_scored(prediction, t1_t2_study):
    brain_indices = np.flatnonzero(t1_t2_study.reference.array.any((0, 1)))
    scored_indices = [score.index for score in prediction.slices]
    assert set(scored_indices) <= set(brain_indices)
    assert len(scored_indices) >= len(brain_indices) - 2


@pytest.mark.parametrize("axes", ["SPR", "LIA"])
def test_slices_are_axial_in_any_storage_order(
    fusion_model, t1_t2_study, prediction, reference_labels, axes
):
    def sort_by_height(slice_scores):
        return sorted((round(score.position[2], 1), score.probability) for score in slice_scores)

    affine = create_orientation_affine(axes)
    reoriented = fusion_model.predict(
        transform_volumes(t1_t2_study, lambda volume: volume.reorient_to(affine))
    )
    restored_mask = reoriented.segmentation.reorient_to(t1_t2_study.reference.geometry.affine).array
    assert np.array_equal(restored_mask, prediction.segmentation.array)
    assert np.allclose(
        sort_by_height(reoriented.slices), sort_by_height(prediction.slices), atol=1e-3
    )
    expected_matrix = ConfusionMatrix.from_slice_scores(prediction.slices, reference_labels)
    assert ConfusionMatrix.from_slice_scores(reoriented.slices, reference_labels) == expected_matrix


def test_each_thick_slice_is_scored(fusion_model, t1_t2_study, reference_labels):
    geometry = t1_t2_study.reference.geometry.with_spacing(np.array([0.8, 0.8, 6.5]))

    def resample_volume(volume):
        return replace(volume, array=resample(volume, geometry), geometry=geometry)

    result = fusion_model.predict(transform_volumes(t1_t2_study, resample_volume))
    reference_mask = reference_labels.get_region_mask("WT").view(np.uint8)
    mask = resample_volume(replace(reference_labels.volume, array=reference_mask))
    labels = replace(
        reference_labels, volume=replace(mask, array=(mask.array > 0.5).view(np.uint8))
    )
    assert compute_dice(result.labels.get_region_mask("WT"), labels.volume.array > 0) > 0.8
    indices = [score.index for score in result.slices]
    assert np.diff(indices).tolist() == [1] * (len(indices) - 1)
    matrix = ConfusionMatrix.from_slice_scores(result.slices, labels)
    assert matrix.true_positives >= find_labelled_slices(labels).sum() - 1
    assert matrix.false_positives <= 2


def test_segment_selects_and_reports_the_model_for_each_case(
    brats_directory, phantom_directory, tmp_path
):
    case_directory = tmp_path / "in" / "plain"
    output_directory = tmp_path / "out"
    result_directory = output_directory / "plain"
    shutil.copytree(
        brats_directory, case_directory, ignore=shutil.ignore_patterns("*t1c*", "*flair*")
    )
    shutil.copytree(phantom_directory, tmp_path / "in" / "whole")
    process = run_neuroseg("segment", tmp_path / "in", "-o", output_directory)
    assert process.stdout.count("the model glioma-noncontrast was used") == 1
    non_contrast_result = json.loads((result_directory / "result.json").read_text())
    complete_result = json.loads((output_directory / "whole" / "result.json").read_text())
    assert non_contrast_result["model"]["name"] == "glioma-noncontrast"
    assert complete_result["model"]["name"] == "glioma"
    assert "oedema" not in json.dumps(non_contrast_result)
    assert set(np.unique(read_voxels(result_directory / "segmentation.nii.gz"))) == {0, 1}
    scores = json.loads(
        run_neuroseg("evaluate", output_directory, tmp_path / "in", "--json").stdout
    )
    assert list(scores["cases"]["plain"]) == ["WT"]
    assert list(scores["slices"]) == ["plain"]
    assert scores["classification"]["accuracy"] > 0.9
    failure = run_neuroseg(
        "segment", case_directory, "-o", tmp_path / "o", "--model", "glioma", expect_success=False
    )
    assert "T1c and FLAIR are missing" in failure.stderr
    for pattern in "*t1c*", "*flair*":
        shutil.copy(next(brats_directory.glob(pattern)), case_directory)
    (result_directory / "brain_mask.nii.gz").write_bytes(b"the user's")
    run_neuroseg("segment", case_directory, "-o", output_directory)
    assert (result_directory / "brain_mask.nii.gz").read_bytes() == b"the user's"
    assert not (result_directory / "slices.csv").exists()


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1, max_size=30))
@pytest.mark.filterwarnings("ignore")
def test_classification_metrics_match_scikit_learn(pairs):
    predicted, reference = np.array(pairs).T
    expected = {
        "accuracy": metrics.accuracy_score(reference, predicted),
        "sensitivity": metrics.recall_score(reference, predicted, zero_division=np.nan),
        "specificity": metrics.recall_score(~reference, ~predicted, zero_division=np.nan),
        "ppv": metrics.precision_score(reference, predicted, zero_division=np.nan),
        "npv": metrics.precision_score(~reference, ~predicted, zero_division=np.nan),
        "kappa": metrics.cohen_kappa_score(reference, predicted, labels=[False, True]),
    }
    actual = {
        name: np.nan if value is None else value
        for name, value in ConfusionMatrix.from_masks(predicted, reference).metrics.items()
    }
    assert actual == pytest.approx(expected, nan_ok=True)


def test_slice_table_round_trips_and_rejects_invalid_content(tmp_path):
    scores = [SliceScore(3, (-1.5, 2, 70), 0.25)]
    path = tmp_path / "slices.csv"
    encoded = encode_slice_table(scores)
    for content in encoded, b"\xef\xbb\xbf" + encoded.replace(b"\n", b"\r\n"):
        path.write_bytes(content)
        assert read_slice_table(path) == scores
    for content in b"", encoded[:-8], encoded.replace(b"0.25", b"25"), b"\xff\xfe" + encoded:
        path.write_bytes(content)
        with pytest.raises(NeuroSegError, match="not as `segment` writes it"):
            read_slice_table(path)
