"""Grouping visits by patient, for splits and statistics."""

import hashlib
import hmac
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np
import pytest

from dicom_files import create_noise_volume, write_series, write_study
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case
from neuroseg.datasets.discovery import find_cases
from neuroseg.datasets.patients import (
    PatientSource,
    compute_patient_pseudonym,
    find_ungrouped_visits,
    get_split_key,
    get_split_keys,
    get_study_date,
    identify_patient,
)
from neuroseg.evaluation.cohort import evaluate_predictions
from neuroseg.io.image_source import open_image_source
from user_files import run_neuroseg, save_nifti


def create_cases(root, directories):
    for directory in directories:
        (root / directory).mkdir(parents=True)
        for name in "t1.nii", "t2.nii":
            (root / directory / name).touch()
    return find_cases([root])


def write_visit(directory, visit, **tags):
    return write_study(directory, {"t2": create_noise_volume(shape=(4, 4, 4))}, visit=visit, **tags)


@pytest.mark.parametrize(
    "visits",
    [
        ("baseline", "followup"),
        ("2021-03-04", "20210905"),
        ("ses-1", "ses-2"),
        ("Pre-op", "post_op/nifti"),
        ("week-000-1", "Timepoint_2"),
    ],
)
def test_visit_directories_share_their_patient(tmp_path, visits):
    cases = create_cases(
        tmp_path, [f"{patient}/{visit}" for patient in ("p1", "p2") for visit in visits]
    )
    assert [identify_patient(case).id for case in cases] == ["p1", "p1", "p2", "p2"]
    assert {identify_patient(case).source for case in cases} == {PatientSource.DIRECTORY}
    assert len(set(map(get_split_key, cases))) == 2
    assert find_ungrouped_visits(cases) == []
    for case in cases:
        (single_case,) = find_cases([case.directory])
        assert identify_patient(single_case) == identify_patient(case)
        assert get_split_key(single_case) == get_split_key(case)


def test_a_visit_is_named_after_its_patient(tmp_path):
    assert [case.name for case in create_cases(tmp_path, ["p1/baseline"])] == ["p1_baseline"]


def test_patient_directories_under_visits_are_grouped(tmp_path):
    cases = create_cases(tmp_path, ["baseline/p1", "baseline/p2", "followup/p1"])
    assert list(map(get_split_key, cases)) == ["p1", "p2", "p1"]


@pytest.mark.parametrize(
    "directories",
    [
        ["train/007", "train/008", "test/009"],
        ["site_a/case1", "site_a/case2", "HGG/Brats18_2013_3_1"],
        ["berlin/study1", "berlin/study2", "paris/GBM-12", "paris/GBM-13"],
        ["UCSF-PDGM-0004", "UCSF-PDGM-0005", "BraTS-GLI-00001-000", "BraTS-GLI-00001-001"],
    ],
)
def test_groups_of_cases_are_not_patients(tmp_path, directories):
    cases = create_cases(tmp_path, directories)
    assert PatientSource.DIRECTORY not in {identify_patient(case).source for case in cases}
    assert find_ungrouped_visits(cases) == []


@pytest.mark.parametrize(
    "directories",
    [
        ["007_pre", "007_post"],
        ["007", "007-followup"],
        ["A1_2021-03-04", "A1_2021-09-05"],
        ["patient3/1", "patient3/2"],
        ["site_a/2021-03-04", "site_a/2021-03-05"],
    ],
)
def test_possible_ungrouped_visits_produce_a_warning(tmp_path, directories):
    cases = create_cases(tmp_path, [*directories, "unrelated"])
    (warning,) = find_ungrouped_visits(cases)
    assert "manifest with a patient column" in warning
    assert "unrelated" not in warning
    cases = [replace(case, patient=str(index)) for index, case in enumerate(cases)]
    assert find_ungrouped_visits(cases) == []


def test_leading_zeros_in_patient_ids_are_ignored(tmp_path):
    manifest_cases = [Case(name, tmp_path, patient=name) for name in ("007", "7", "70")]
    for cases in manifest_cases, create_cases(tmp_path, ["007", "7", "70"]):
        assert [identify_patient(case).id for case in cases] == ["7", "7", "70"]
        assert get_split_keys(cases) == ["007", "007", "70"]


def test_split_keys_are_frozen(tmp_path):
    create_cases(tmp_path, ["007", "p1/baseline"])
    write_visit(tmp_path / "dicom-case", 1, IssuerOfPatientID="north")
    code = hashlib.sha256(b'"ID-1"').hexdigest()[:8]
    keys = [get_split_key(case) for case in find_cases([tmp_path])]
    assert keys == ["007", "p1_baseline", f"patient-{code}"]


def test_uploaded_series_have_the_patient_and_date_of_their_headers(tmp_path):
    uploads = []
    for study_date in "20200101", "20210304":
        directory = tmp_path / study_date / "series-1-0123abcd"
        write_series(
            directory, create_noise_volume(shape=(4, 4, 4)), visit=study_date, StudyDate=study_date
        )
        uploads.append(Case(study_date, tmp_path, {MRSequence.T2: (open_image_source(directory),)}))
    cases = uploads + find_cases([tmp_path])
    assert {identify_patient(case).id for case in cases} == {"id-1"}
    assert len(set(map(get_split_key, cases))) == 1
    assert list(map(get_study_date, cases)) == [date(2020, 1, 1), date(2021, 3, 4)] * 2
    assert "id-1" not in repr(identify_patient(cases[0])) + repr(cases).lower()


def test_only_an_unambiguous_directory_date_is_parsed(tmp_path):
    cases = create_cases(tmp_path, ["p1/03-04-2021", "p1/2021-02-30", "p1/2021-03-04"])
    assert list(map(get_study_date, cases)) == [None, None, date(2021, 3, 4)]


@pytest.mark.parametrize("patient_id", [None, "ANONYMOUS"])
def test_dicom_without_a_patient_id_gets_a_warning(tmp_path, patient_id):
    for visit in "ab":
        write_visit(tmp_path / f"secret-{visit}", visit, PatientID=patient_id)
    cases = find_cases([tmp_path])
    (warning,) = find_ungrouped_visits(cases)
    assert len(set(map(identify_patient, cases))) == 2
    assert "no PatientID" in warning
    assert "secret" not in warning


def test_pseudonyms_depend_on_the_key_and_the_issuer(tmp_path):
    for visit, issuer in enumerate(["north", "north", "south"]):
        write_visit(tmp_path / str(visit), visit, PatientID="1", IssuerOfPatientID=issuer)
    patients = list(map(identify_patient, find_cases([tmp_path])))
    first, second, third = (compute_patient_pseudonym(patient, b"key") for patient in patients)
    assert first == second != third
    assert first == "patient-" + hmac.new(b"key", b'["north", "1"]', "sha256").hexdigest()[:16]
    assert first != compute_patient_pseudonym(patients[0], b"other key")


def test_evaluate_groups_visits_and_warns_about_ungrouped_ones(tmp_path):
    names = ["p1/baseline", "p1/followup", "007_pre", "007_post"]
    for name in names:
        save_nifti(tmp_path / "references" / name / "seg.nii.gz", np.ones((3, 3, 3), "u1"))
    shutil.copytree(tmp_path / "references", tmp_path / "predictions")
    patients = evaluate_predictions(tmp_path / "predictions", tmp_path / "references").patients
    assert patients["p1_baseline"] == patients["p1_followup"]
    assert len(set(patients.values())) == 3
    process = run_neuroseg("evaluate", tmp_path / "predictions", tmp_path / "references")
    assert "007_post and 007_pre count as different patients" in process.stderr


def test_warnings_stay_short_for_a_large_cohort():
    names = [f"{number}_{visit}" for number in range(2000) for visit in ("pre", "post")]
    (warning,) = find_ungrouped_visits([Case(name, Path("cases", name)) for name in names])
    assert "3996 others" in warning
