"""Label conventions, and the pairing of predictions with references."""

import json

import numpy as np
import pytest

from neuroseg import NeuroSegError
from neuroseg.evaluation.cohort import evaluate_predictions
from neuroseg.io.label_conventions import LabelConvention
from neuroseg.io.label_reader import read_labels
from user_files import run_neuroseg, save_nifti


def create_glioma_labels(oedema=2, necrotic=1, enhancing=3):
    array = np.zeros((14, 15, 16), np.uint8)
    array[1:12, 2:12, 2:12] = oedema
    array[4:10, 4:10, 4:10] = enhancing
    array[6:8, 6:8, 6:8] = necrotic
    return array


@pytest.mark.parametrize(
    ("stored", "labels"),
    [
        (create_glioma_labels(), None),
        (create_glioma_labels(enhancing=4), None),
        (create_glioma_labels(enhancing=4) * 1.0001, None),
        (
            create_glioma_labels(1, 2),
            {"0": "background", "1": "edema", "2": "non-enhancing tumor", "3": "enhancing tumour"},
        ),
        (
            create_glioma_labels(1, 2),
            {
                "background": 0,
                "whole tumor": [1, 2, 3],
                "tumor core": [2, 3],
                "enhancing tumor": [3],
            },
        ),
        (create_glioma_labels(), {"background": 0, "wt": [1, 2, 3], "tc": [1, 3], "et": 3}),
    ],
)
def test_every_label_convention_is_converted_to_the_internal_one(tmp_path, stored, labels):
    if labels:
        (tmp_path / "dataset.json").write_text(
            json.dumps({"modality": {"0": "T1"}, "labels": labels})
        )
    label_map = read_labels(save_nifti(tmp_path / "labelsTr" / "a.nii.gz", stored))
    assert label_map.scheme.name == "glioma"
    assert np.array_equal(label_map.volume.array, create_glioma_labels())


def test_a_resection_cavity_is_not_enhancing_tumour(tmp_path):
    path = save_nifti(tmp_path / "BraTS-GLI-02000-100-seg.nii.gz", create_glioma_labels(2, 2, 4))
    assert not read_labels(path).get_region_mask("ET").any()


@pytest.mark.parametrize(
    ("name", "stored"),
    [("a.nii", create_glioma_labels(2, 3, 4)), ("BRATS_001.nii", create_glioma_labels(1, 2))],
)
def test_ambiguous_label_convention_is_rejected(tmp_path, name, stored):
    with pytest.raises(NeuroSegError, match=f'"{name}" .* scheme is not known'):
        read_labels(save_nifti(tmp_path / name, stored))


def test_explicit_label_convention_is_applied(tmp_path):
    label_map = read_labels(
        save_nifti(tmp_path / "a.nii", create_glioma_labels(2, 3, 4)), LabelConvention.BRATS_2015
    )
    assert np.array_equal(label_map.volume.array, create_glioma_labels())


def test_a_whole_tumour_mask_is_compared_as_whole_tumour_only(tmp_path):
    whole_tumour_path, glioma_path = (
        save_nifti(tmp_path / "a.nii", create_glioma_labels(1, 1, 1)),
        save_nifti(tmp_path / "b.nii", create_glioma_labels()),
    )
    for evaluation in (
        evaluate_predictions(whole_tumour_path, glioma_path),
        evaluate_predictions(glioma_path, whole_tumour_path),
    ):
        assert {region: scores["dice"] for region, scores in evaluation.mean.items()} == {"WT": 1}
        assert list(evaluation.confusion) == ["background", "whole tumour"]


def test_storage_order_does_not_matter_but_position_does(tmp_path):
    reference = save_nifti(tmp_path / "a.nii", create_glioma_labels())
    flip = np.diag([-1.0, 1, 1, 1])
    flip[0, 3] = 13
    assert (
        evaluate_predictions(
            save_nifti(tmp_path / "b.nii", create_glioma_labels()[::-1], flip), reference
        ).mean["TC"]["dice"]
        == 1
    )
    with pytest.raises(NeuroSegError, match=r'"c.nii" is not on the grid of "a.nii".*LAS.*RAS'):
        evaluate_predictions(
            save_nifti(tmp_path / "c.nii", create_glioma_labels(), flip @ np.diag([2, 1, 1, 1])),
            reference,
        )


@pytest.mark.parametrize(
    "layout", ["{0}.nii.gz", "{0}_seg.nii", "{0}/{0}-seg.nii", "{0}/truth.nii"]
)
def test_directories_are_matched_by_case_and_a_missing_prediction_is_a_miss(tmp_path, layout):
    for case in "ab":
        save_nifti(
            tmp_path / "truth" / layout.format(f"case-{case}"), create_glioma_labels(enhancing=4)
        )
    for case in "ac":
        save_nifti(
            tmp_path / "out" / f"case-{case}" / "segmentation.nii.gz", create_glioma_labels()
        )
        save_nifti(
            tmp_path / "out" / f"case-{case}" / "confidence.nii.gz", create_glioma_labels() / 3
        )
    result = run_neuroseg(
        "evaluate", tmp_path / "out", tmp_path / "truth", "--json", "-o", tmp_path / "s"
    )
    scores = json.loads(result.stdout)
    assert (
        scores["mean"]["ET"].items()
        >= {
            "dice": 0.5,
            "hd95_mm": 187,
            "surface_dice": 0.5,
            "detection_f1": 0.5,
            "recall": 0.5,
        }.items()
    )
    assert (scores["without_prediction"], scores["without_reference"]) == (["case-b"], ["case-c"])
    assert json.loads((tmp_path / "s" / "scores.json").read_text()) == scores
