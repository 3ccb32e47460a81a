"""Input on which the networks would be confidently wrong is corrected or rejected."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from scipy import ndimage

from neuroseg import NeuroSegError, read_study
from neuroseg.core.geometry import Geometry
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.discovery import find_cases
from neuroseg.datasets.study_reader import read_case
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.preprocessing.brain import preprocess_brain
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.preprocessing.foreground import find_foreground
from support import compute_min_dice, replace_arrays


def test_real_cases_pass_all_checks(real_data_directory):
    cases = find_cases([real_data_directory / "brats" / "train"])
    assert cases
    for case in cases:
        context = ValidationContext()
        assert preprocess_brain(read_case(case), context).sequences == list(MRSequence)
        assert not context.preprocessing.edge_matches, "the case was registered unnecessarily"


@pytest.mark.parametrize(("first", "second"), list(combinations(MRSequence, 2)))
def test_swapped_sequences_are_rejected(model, brats_study, first, second):
    swapped = replace_arrays(
        brats_study,
        **{first: brats_study.volumes[second].array, second: brats_study.volumes[first].array},
    )
    with pytest.raises(
        NeuroSegError, match=rf"_{first}e?.nii.* and .*_{second}e?.nii.* look swapped"
    ):
        model.predict(swapped)


@pytest.mark.parametrize(("first", "second"), list(combinations(MRSequence, 2)))
def test_rescaled_duplicate_image_is_rejected(model, phantom, first, second):
    copy = np.rint(phantom.study.volumes[first].array * 0.37)
    with pytest.raises(
        NeuroSegError,
        match=f"same image, given as both {first.display_name} and {second.display_name}",
    ):
        model.predict(replace_arrays(phantom.study, **{second: copy}), skip_checks=["swap"])


@pytest.mark.parametrize("value", [0, 7])
def test_constant_image_is_rejected(model, phantom, value):
    t2 = phantom.study.volumes["t2"].array
    for constant in np.full_like(t2, value), (t2 > 0) * value:
        with pytest.raises(NeuroSegError, match="T2 is constant"):
            model.predict(replace_arrays(phantom.study, t2=constant))


@pytest.mark.parametrize("name", ["t1c", "flair"])
@pytest.mark.parametrize("is_cropped", [False, True])
def test_sequence_with_partial_coverage_is_rejected(model, brats_study, name, is_cropped):
    volume = brats_study.volumes[name]
    partial_volume = (
        volume.crop(np.s_[0:240, 0:240, 60:155])
        if is_cropped
        else replace(volume, array=volume.array * (np.arange(155) >= 60))
    )
    with pytest.raises(NeuroSegError, match=rf'_{name}e?.nii.gz" covers only part of the brain'):
        model.predict(replace(brats_study, volumes={**brats_study.volumes, name: partial_volume}))


def test_missing_top_slices_cause_an_error_or_a_warning(model, brats_study):
    flair = brats_study.volumes["flair"].array
    top_slice = np.flatnonzero(flair.any((0, 1)))[-1]
    with pytest.raises(NeuroSegError, match=r"covers only part of the brain, 9\d%"):
        model.predict(replace_arrays(brats_study, flair=flair * (np.arange(155) < top_slice - 26)))
    prediction = model.predict(
        replace_arrays(brats_study, flair=flair * (np.arange(155) < top_slice - 16))
    )
    assert "FLAIR lacks some slices" in prediction.warnings[0]


def test_sequence_blurred_by_thick_slices_is_accepted(brats_study):
    blurred = ndimage.uniform_filter1d(brats_study.volumes["flair"].array, 11, axis=2)
    brain = preprocess_brain(replace_arrays(brats_study, flair=blurred), ValidationContext())
    assert brain.sequences == list(MRSequence)


def test_partial_coverage_in_every_sequence_is_rejected(model, brats_study):
    slabs = {
        name: volume.crop(np.s_[0:240, 0:240, 60:155])
        for name, volume in brats_study.volumes.items()
    }
    with pytest.raises(NeuroSegError, match="cover only part of an adult brain"):
        model.predict(replace(brats_study, volumes=slabs))


@pytest.mark.parametrize("scale", [1e-3, 10])
def test_spacing_in_the_wrong_units_is_rejected(model, phantom, scale):
    t2 = phantom.study.volumes["t2"]
    rescaled = replace(t2, geometry=Geometry(t2.array.shape, np.diag([scale] * 3 + [1])))
    with pytest.raises(NeuroSegError, match=r"T2 .* mL"):
        model.predict(replace(phantom.study, volumes={**phantom.study.volumes, "t2": rescaled}))


@pytest.mark.parametrize("name", ["t1", "t2", "flair"])
@pytest.mark.parametrize("is_small", [False, True])
def test_head_of_another_patient_among_stripped_sequences_is_rejected(
    model, real_data_directory, brats_study, name, is_small
):
    head = read_study(real_data_directory / "raw-head").volumes[name]
    if is_small:  # Simulate a child's head, with the surrounding air set to zero.
        tissue = head.array > 0.12 * np.percentile(head.array, 99)
        tissue = ndimage.binary_fill_holes(
            ndimage.binary_closing(tissue, np.ones((9, 9, 1))), np.ones((3, 3, 1))
        )
        affine = head.geometry.affine @ np.diag([0.85, 0.85, 0.85, 1])
        head = replace(head, array=head.array * tissue, geometry=Geometry(tissue.shape, affine))
    assert find_foreground(head).has_skull
    with pytest.raises(NeuroSegError, match=r'"study1_\w+.nii.gz" and .* showed two heads'):
        model.predict(replace(brats_study, volumes={**brats_study.volumes, name: head}))


@pytest.mark.parametrize("shift", [(3, 0, 0), (0, 0, -3), (5, -12, 8)])
def test_shifted_sequence_is_realigned(model, brats_study, brats_mask, shift):
    flair = np.roll(brats_study.volumes["flair"].array, shift, (0, 1, 2))
    prediction = model.predict(replace_arrays(brats_study, flair=flair))
    assert "FLAIR lay" in prediction.warnings[0]
    assert compute_min_dice(prediction.segmentation.array, brats_mask) > 0.99


def test_shift_inside_a_shared_brain_mask_is_corrected(model, brats_study, brats_mask):
    flair = brats_study.volumes["flair"].array
    shifted = np.roll(flair, 4, 0)
    prediction = model.predict(
        replace_arrays(brats_study, flair=np.where(shifted > 0, shifted, 20) * (flair > 0))
    )
    assert "FLAIR lay 4 mm" in prediction.warnings[0]
    assert compute_dice(prediction.segmentation.array > 0, brats_mask > 0) > 0.95


def test_small_rotation_triggers_registration_but_a_dilated_mask_does_not(brats_study):
    two_sequence_study = replace_arrays(brats_study, t1=None, t2=None)
    flair = brats_study.volumes["flair"].array
    dilated = np.where(flair > 0, flair, ndimage.binary_dilation(flair > 0) * 20)
    rotated = ndimage.rotate(flair, 3, reshape=False, order=1)
    for array, expected_sequences in (dilated, []), (rotated, ["flair"]):
        context = ValidationContext()
        preprocess_brain(replace_arrays(two_sequence_study, flair=array), context)
        assert list(context.preprocessing.edge_matches) == expected_sequences


def test_rotated_sequence_is_realigned(model, brats_study, brats_mask):
    flair = ndimage.rotate(brats_study.volumes["flair"].array, 13, reshape=False, order=1)
    prediction = model.predict(replace_arrays(brats_study, flair=flair))
    assert "and 13 degrees from T1c" in prediction.warnings[0]
    assert compute_dice(prediction.segmentation.array > 0, brats_mask > 0) > 0.97


def test_rotation_inside_a_shared_brain_mask_is_rejected(model, brats_study):
    flair = brats_study.volumes["flair"].array
    rotated = ndimage.rotate(flair, 13, reshape=False, order=1)
    with pytest.raises(NeuroSegError, match=r"_flair.nii.* are not aligned"):
        model.predict(replace_arrays(brats_study, flair=rotated.clip(20) * (flair > 0)))


def test_sequence_of_another_patient_is_rejected(model, real_data_directory, brats_directory):
    other_flair_path = next(
        (real_data_directory / "brats" / "train" / "BraTS19_CBICA_AAB_1").glob("*flair*")
    )
    with pytest.raises(NeuroSegError, match=r"AAB_1_flair.* (are not aligned|covers only part)"):
        model.predict(read_study(brats_directory, flair=other_flair_path))


def test_two_missing_sequences_are_rejected(model, phantom):
    with pytest.raises(NeuroSegError, match="T1c and FLAIR are missing"):
        model.predict(replace_arrays(phantom.study, t1c=None, flair=None))
