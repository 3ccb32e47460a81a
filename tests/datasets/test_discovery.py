"""Discovery of cases in directory layouts and file inputs."""

import json

import numpy as np
import pytest

from neuroseg import NeuroSegError, read_study
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.discovery import find_cases
from neuroseg.datasets.label_files import find_labels
from user_files import save_nifti

SEQUENCE_SUFFIXES = ("t1", "t1ce", "t2", "flair")


def create_empty_files(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()


def find_scan_names(*inputs, **sequence_paths):
    cases = find_cases(inputs, {MRSequence(key): path for key, path in sequence_paths.items()})
    return {
        case.name: [file.path.name for file in case.get_sequence_sources().values()]
        for case in cases
    }


def test_case_directories_are_found_among_unrelated_files(tmp_path):
    scans = ["T1.NII.GZ", "T1+C.nrrd", "t2.mha", "T2-FLAIR.nii"]
    unrelated_files = [
        "._T1.NII.GZ",
        "t1_notes.txt",
        "t1.json",
        "t1_mask.nii.gz",
        "brainmask.nii",
        "adc.nii",
    ]
    create_empty_files(
        tmp_path, *(f"{case}/{name}" for case in ("a", "HGG/b") for name in scans + unrelated_files)
    )
    create_empty_files(
        tmp_path, "__MACOSX/a/t1.nii", ".trash/c/t1.nii", "atlas.nii", "out/a/segmentation.nii.gz"
    )
    create_empty_files(tmp_path, "out/a/confidence.nii.gz")
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    assert find_scan_names(tmp_path) == {"a": scans, "b": scans}
    assert find_scan_names(tmp_path / "HGG" / "b", tmp_path / "HGG") == {"b": scans}


@pytest.mark.parametrize("pattern", ["{0}_{1}.nii.gz", "{1}-{0}.nii.gz", "{1}/{0}.nii.gz"])
def test_flat_directory_is_grouped_by_case_name(tmp_path, pattern):
    names = ["pt.001", "pt.002", "pt.0021"]
    create_empty_files(
        tmp_path,
        *(pattern.format(name, suffix) for name in names for suffix in (*SEQUENCE_SUFFIXES, "seg")),
    )
    cases = find_cases([tmp_path])
    assert sorted(case.name for case in cases) == names
    for case in cases:
        assert case.labels == (tmp_path / pattern.format(case.name, "seg"),)
        expected_path = tmp_path / pattern.format(case.name, "t1ce")
        assert case.get_sequence_sources()["t1c"].path == expected_path


def test_flat_directory_does_not_mix_scans_of_different_patients(tmp_path):
    create_empty_files(tmp_path, "p1_t1.nii", "p1_t1c.nii", "p1_t2.nii", "p2_flair.nii")
    assert find_scan_names(tmp_path) == {
        "p1": ["p1_t1.nii", "p1_t1c.nii", "p1_t2.nii"],
        "p2": ["p2_flair.nii"],
    }


@pytest.mark.parametrize(
    "scans",
    [
        ["3_t1_mprage.nii", "9_t1_mprage_post.nii", "4_t2_tse.nii", "5_flair.nii"],
        ["t1_mprage_p2.nii", "t1_mprage_p2_post.nii", "t2_tse_4mm.nii", "flair_1mm.nii"],
        ["p1_t1.nii", "p1_t1c.nii", "p1_t2_reg.nii", "p1_flair_reg.nii"],
        ["t1.nii", "t1c.nii", "t2_registered.nii", "flair_registered.nii"],
    ],
)
def test_series_numbers_and_protocol_details_do_not_split_a_case(tmp_path, scans):
    create_empty_files(tmp_path / "007", *scans)
    assert find_scan_names(tmp_path) == {"007": scans}


def test_keywords_in_the_case_name_are_ignored(tmp_path):
    scans = [f"seg_post_{suffix}.nii" for suffix in SEQUENCE_SUFFIXES]
    create_empty_files(tmp_path / "seg_post", *scans)
    assert find_scan_names(tmp_path) == {"seg_post": scans}


def test_bids_sessions_are_cases(tmp_path):
    create_empty_files(
        tmp_path, "dataset_description.json", "derivatives/x/sub-01/anat/sub-01_T1w.nii.gz"
    )
    suffixes = ("T1w", "ce-gd_T1w", "T2w", "acq-3d_FLAIR")
    for visit in "12":
        directory = tmp_path / "sub-01" / f"ses-{visit}"
        create_empty_files(
            directory, *(f"anat/sub-01_ses-{visit}_{suffix}.nii.gz" for suffix in suffixes)
        )
        create_empty_files(
            directory, f"dwi/sub-01_ses-{visit}_dwi.nii.gz", f"func/sub-01_ses-{visit}_bold.nii.gz"
        )
    assert find_scan_names(tmp_path) == {
        name: [f"{name}_{suffix}.nii.gz" for suffix in suffixes]
        for name in ("sub-01_ses-1", "sub-01_ses-2")
    }


def test_brats_2015_file_directories_form_one_case(tmp_path):
    stems = [
        f"VSD.Brain.XX.O.MR_{suffix}.5451{index}"
        for index, suffix in enumerate(["T1", "T1c", "T2", "Flair"])
    ]
    label = "VSD.Brain_3more.XX.O.OT.54517"
    create_empty_files(
        tmp_path / "brats_2013_pat0001_1", *(f"{stem}/{stem}.mha" for stem in [*stems, label])
    )
    assert find_scan_names(tmp_path) == {"brats_2013_pat0001_1": [f"{stem}.mha" for stem in stems]}
    assert [path.stem for path in find_labels(tmp_path)["brats_2013_pat0001_1"]] == [label]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_decathlon_channels_follow_dataset_json(tmp_path, encoding):
    description = {"modality": {"0": "FLAIR", "1": "T1w", "2": "t1gd", "3": "T2w"}}
    (tmp_path / "dataset.json").write_text(json.dumps(description), encoding)
    path = save_nifti(
        tmp_path / "imagesTr" / "BRATS_001.nii.gz", np.ones((3, 3, 3, 1)) * np.arange(4)
    )
    create_empty_files(tmp_path, "imagesTr/._BRATS_001.nii.gz", "labelsTr/BRATS_001.nii.gz")
    for input_path in tmp_path, path.parent, path:
        study = read_study(input_path)
        assert study.name == "BRATS_001"
        assert [study.volumes[sequence].array.max() for sequence in MRSequence] == [1, 2, 3, 0]
    assert find_labels(tmp_path) == {"BRATS_001": [tmp_path / "labelsTr" / "BRATS_001.nii.gz"]}


def test_nnunet_channel_files_follow_dataset_json(tmp_path):
    channels = {"0": "T2", "1": "T1ce", "2": "T1", "3": "Flair"}
    (tmp_path / "dataset.json").write_text(json.dumps({"channel_names": channels}))
    create_empty_files(
        tmp_path,
        *(
            f"images{split}/{split}_000{index}.nii.gz"
            for split in ("Tr", "Ts")
            for index in range(4)
        ),
    )
    assert find_scan_names(tmp_path) == {
        split: [f"{split}_000{index}.nii.gz" for index in (2, 1, 0, 3)] for split in ("Tr", "Ts")
    }


def test_nnunet_predictions_are_labels(tmp_path):
    (tmp_path / "dataset.json").write_text(json.dumps({"channel_names": {"0": "T2"}}))
    create_empty_files(tmp_path, "a.nii.gz", "b.nii.gz")
    assert find_labels(tmp_path) == {name: [tmp_path / f"{name}.nii.gz"] for name in "ab"}


def test_directories_with_the_same_name_get_distinct_case_names(tmp_path):
    create_empty_files(tmp_path, "p1/baseline/t1.nii", "p2/Baseline/t1.nii")
    assert list(find_scan_names(tmp_path)) == ["p1_baseline", "p2_Baseline"]


@pytest.mark.parametrize("second", ["t1_gd.nii", "t1_post (1).nii", "t1_post.nii.gz"])
def test_two_files_for_one_sequence_require_an_explicit_assignment(tmp_path, second):
    create_empty_files(tmp_path / "007", "t1.nii", "t1_post.nii", second, "t2.nii")
    with pytest.raises(
        NeuroSegError, match=r"Case 007: both .* look like T1c. Name one with --t1c"
    ):
        read_study(tmp_path / "007")
    assert find_scan_names(tmp_path, t1c=tmp_path / "007" / second) == {
        "007": ["t1.nii", second, "t2.nii"]
    }


def test_file_inputs_keep_their_case_name(tmp_path):
    create_empty_files(
        tmp_path, *(f"{case}_{suffix}.nii" for case in ("p1", "p2") for suffix in SEQUENCE_SUFFIXES)
    )
    assert find_scan_names(*tmp_path.glob("p2_*")) == {
        "p2": [f"p2_{suffix}.nii" for suffix in SEQUENCE_SUFFIXES]
    }
    assert find_scan_names(t2=tmp_path / "p1_t1.nii") == {"p1": ["p1_t1.nii"]}


def test_non_image_files_from_a_shell_glob_are_ignored(tmp_path):
    create_empty_files(
        tmp_path, "a/t1.nii", "a/t1.json", "a/notes.txt", "name_mapping.csv", "paper.pdf"
    )
    assert (
        find_scan_names(*tmp_path.iterdir())
        == find_scan_names(*(tmp_path / "a").iterdir())
        == {"a": ["t1.nii"]}
    )


def test_error_lists_unrecognised_files(tmp_path):
    create_empty_files(tmp_path / "x", "a.nii", "b.nii")
    with pytest.raises(NeuroSegError, match=r'"a.nii" and "b.nii" not recognised.*--t1c'):
        read_study(tmp_path / "x")
