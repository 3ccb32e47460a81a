"""Directories whose names hold a sequence: parts of one case, or cases of their own."""

import pytest

from neuroseg.datasets.discovery import find_cases

COHORT = ["a/t1.nii", "a/t2.nii"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            [*COHORT, "flair_only/flair.nii", "t1c_only/t1c.nii"],
            {"a": ["t1", "t2"], "flair_only": ["flair"], "t1c_only": ["t1c"]},
        ),
        (["only_t1/x.nii", "only_t2/x.nii"], {"only_t1": ["t1"], "only_t2": ["t2"]}),
        (
            [*COHORT, "p2_flair/scan.nii", "p3_t1c/scan.nii"],
            {"a": ["t1", "t2"], "p2_flair": ["flair"], "p3_t1c": ["t1c"]},
        ),
        ([*COHORT, "p2_t1/x.nii", "p2_t2/x.nii"], {"a": ["t1", "t2"], "p2": ["t1", "t2"]}),
        (["007/flair/x.nii", "007/t1c/x.nii"], {"007": ["t1c", "flair"]}),
        (["007/3_t1_mprage/x.nii", "007/5_flair/x.nii"], {"007": ["t1", "flair"]}),
        (
            ["007/3_t1/x.nii", "007/5_t2/x.nii", "007/registered/t1.nii"],
            {"007": ["t1", "t2"], "registered": ["t1"]},
        ),
    ],
)
def test_sequence_directories_are_grouped_into_cases(tmp_path, files, expected):
    for name in files:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    cases = find_cases([tmp_path])
    assert {case.name: list(case.get_sequence_sources()) for case in cases} == expected
