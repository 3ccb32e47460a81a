"""Immutable cases, and the sources that list them."""

import os
import pickle
from dataclasses import FrozenInstanceError, replace
from itertools import count

import pytest

from dicom_files import write_study
from neuroseg import NeuroSegError
from neuroseg.datasets.case_source import DirectoryCaseSource
from neuroseg.datasets.discovery import find_single_case
from neuroseg.datasets.manifest import ManifestCaseSource
from neuroseg.datasets.reviewed_case import (
    ReviewedCase,
    check_scans_unchanged,
    get_skipped_checks,
)

# These times are in the past, because a recently modified directory is always listed again.
_TIMESTAMPS = count(1_000_000)


def add_case(root, name):
    (root / name).mkdir()
    (root / name / "t2.nii").touch()
    for directory in root / name, root:
        os.utime(directory, (next(_TIMESTAMPS),) * 2)


def write_manifest(path, names):
    path.write_text("case,patient\n" + "".join(f"{name},p\n" for name in names))
    os.utime(path, (next(_TIMESTAMPS),) * 2)
    return path


def test_unchanged_cases_keep_their_identity(tmp_path):
    add_case(tmp_path, "a")
    source = DirectoryCaseSource(tmp_path)
    cases = source.list_cases()
    assert source.list_cases() is cases
    add_case(tmp_path, "b")
    first, second = source.list_cases()
    assert first is cases[0]
    assert second.name == "b"


@pytest.mark.parametrize("has_root", [False, True])
def test_manifest_is_read_again_only_after_a_change(tmp_path, has_root):
    path = write_manifest(tmp_path / "cases.csv", "a")
    add_case(tmp_path, "a")
    add_case(tmp_path, "b")
    source = ManifestCaseSource(path, tmp_path if has_root else None)
    cases = source.list_cases()
    assert source.list_cases() is cases
    write_manifest(path, "ab")
    assert [case.name for case in source.list_cases()] == ["a", "b"]
    (tmp_path / "a" / "seg.nii").touch()
    assert source.list_cases()[0].labels == (tmp_path / "a" / "seg.nii",)


def test_case_is_immutable_before_and_after_pickling(tmp_path):
    case = find_single_case(write_study(tmp_path))
    restored = pickle.loads(pickle.dumps(case))
    assert {restored} == {case}
    assert restored.compute_content_digest() == case.compute_content_digest()
    for copy in case, restored, replace(case, files_by_sequence=dict(case.files_by_sequence)):
        with pytest.raises(FrozenInstanceError):
            copy.name = "other"
        with pytest.raises(TypeError, match="read-only"):
            copy.files_by_sequence["t2"] = ()


def test_only_a_reviewed_case_has_review_conditions(tmp_path):
    add_case(tmp_path, "a")
    case = find_single_case(tmp_path)
    reviewed = replace(
        ReviewedCase.from_case(case),
        skipped_checks=("swap",),
        labelled_digest=case.compute_content_digest(),
    )
    assert (get_skipped_checks(case), get_skipped_checks(reviewed)) == ((), ("swap",))
    check_scans_unchanged(reviewed)
    (tmp_path / "a" / "t2.nii").write_bytes(b"other")
    check_scans_unchanged(case)
    with pytest.raises(NeuroSegError, match="scans have changed"):
        check_scans_unchanged(reviewed)
