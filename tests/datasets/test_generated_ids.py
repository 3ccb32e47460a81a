"""Directory and file names of DICOM cases stay out of ids, listings and errors."""

import json
import os
import re
import stat
from pathlib import Path

import numpy as np
import pytest

from dicom_files import OBLIQUE_AFFINE, create_noise_volume, write_study
from neuroseg import NeuroSegError
from neuroseg.datasets.discovery import find_cases
from neuroseg.datasets.label_files import describe_label_file, redact_errors
from neuroseg.datasets.layouts import find_cases_in_tree, index_cases_by_alias
from neuroseg.evaluation.cohort import evaluate_predictions, match_cases
from neuroseg.io.directory_tree import scan_directory
from neuroseg.io.label_reader import read_labels
from neuroseg.training.dataset import read_labelled_study
from neuroseg.workflows.inspect import inspect_inputs
from user_files import run_neuroseg, save_nifti

MASK = np.ones(create_noise_volume().array.shape, "u1")


def write_case(directory, visit="visit", label_name="seg.nii.gz", **tags):
    write_study(directory, {"t2": create_noise_volume()}, visit=visit, **tags)
    return save_nifti(directory / label_name, MASK, OBLIQUE_AFFINE)


@pytest.mark.parametrize(
    ("name", "tags"),
    [
        ("4711234", {"PatientID": "4711234", "SeriesDescription": "T2 4711234"}),
        ("Zziksov", {"PatientName": "Ззиксов^Тест"}),
        ("Zzyzx", {"PatientName": "Anonymous"}),
    ],
)
def test_identifying_names_are_absent_from_ids_listings_and_errors(tmp_path, name, tags):
    label = write_case(tmp_path / name, label_name=f"{name}_seg.nii.gz", **tags)
    (case,) = find_cases([tmp_path])
    assert re.fullmatch(r"study-[0-9a-f]{8}", case.name)
    assert describe_label_file(case, label) == "label file"
    assert name not in repr(inspect_inputs([tmp_path]))
    prediction = save_nifti(
        tmp_path / "results" / case.name / "segmentation.nii.gz", MASK, OBLIQUE_AFFINE
    )
    assert list(evaluate_predictions(prediction, label).cases) == [case.name]
    label.write_bytes(b"damaged")
    for read in lambda: read_labelled_study(case), lambda: evaluate_predictions(prediction, label):
        with pytest.raises(NeuroSegError, match="label file") as error:
            read()
        assert name not in str(error.value)


def test_duplicate_id_is_not_prefixed_with_a_private_directory_name(tmp_path):
    write_case(tmp_path / "secret" / "visit")
    (case,) = find_cases([tmp_path])
    (tmp_path / case.name).mkdir()
    (tmp_path / case.name / "t1.nii").touch()
    names = [case.name for case in find_cases([tmp_path])]
    assert len(set(names)) == 2
    assert not re.search("secret|visit", "".join(names))


@pytest.mark.parametrize("directories", [["007", "008"], ["p1/baseline", "p2/baseline"]])
@pytest.mark.parametrize("directory_names", [False, True])
def test_results_match_by_generated_id_or_directory_name(tmp_path, directories, directory_names):
    export, results = tmp_path / "export", tmp_path / "results"
    labels = [write_case(export / name, name, PatientID=name) for name in directories]
    cases = find_cases([export], directory_names=directory_names)
    predictions = [
        save_nifti(results / case.name / "segmentation.nii.gz", MASK, OBLIQUE_AFFINE)
        for case in cases
    ]
    pairs, unpaired = match_cases(results, export)
    assert {pair.reference[0]: pair.prediction[0] for pair in pairs} == dict(
        zip(labels, predictions, strict=True)
    )
    assert all(pair.name.startswith("study-") for pair in pairs)
    assert unpaired == []
    names = [name.replace("/", "_") for name in directories]
    for options in {"directory_names": True}, {"listed_names": names}:
        assert [pair.name for pair in match_cases(results, export, **options)[0]] == names


def test_visits_of_different_patients_do_not_match(tmp_path):
    save_nifti(tmp_path / "a" / "p1" / "baseline" / "seg.nii.gz", MASK)
    save_nifti(tmp_path / "b" / "p2" / "baseline" / "seg.nii.gz", MASK)
    with pytest.raises(NeuroSegError, match="No case is in both"):
        match_cases(tmp_path / "a", tmp_path / "b")
    save_nifti(tmp_path / "results" / "baseline" / "segmentation.nii.gz", MASK)
    assert [pair.name for pair in match_cases(tmp_path / "results", tmp_path / "b")[0]] == [
        "p2_baseline"
    ]


def test_a_case_is_indexed_by_its_id_and_its_directory(tmp_path):
    write_case(tmp_path / "007")
    index = index_cases_by_alias(find_cases_in_tree(scan_directory(tmp_path)))
    assert {name: case.name for name, case in index.items()} == {
        name: name for name in ("007", find_cases([tmp_path])[0].name)
    }


def test_inspect_identifies_on_request_and_keys_its_pseudonyms(tmp_path):
    write_case(tmp_path / "export" / "007")
    (default,) = inspect_inputs([tmp_path / "export"]).cases
    stdout = run_neuroseg("inspect", tmp_path / "export", "--identify", "--json").stdout
    (case,) = json.loads(stdout)["cases"]
    assert (case["case"], case["patient"]) == (default.case, default.patient)
    assert case["identifiers"] == {
        "directory": str(tmp_path / "export" / "007"),
        "patient_id": "ID-1",
        "study_date": "2020-01-01",
    }
    key_path = Path(os.environ["NEUROSEG_HOME"], "pseudonym.key")
    assert stat.S_IMODE(key_path.stat().st_mode) == 0o600
    key_path.unlink()
    assert inspect_inputs([tmp_path / "export"]).cases[0].patient != default.patient


def test_file_name_shared_by_several_cases_matches_none(tmp_path):
    for name in "ab":
        save_nifti(tmp_path / "references" / name / "seg.nii.gz", MASK)
    with pytest.raises(NeuroSegError, match="No case is in both"):
        match_cases(save_nifti(tmp_path / "seg.nii.gz", MASK), tmp_path / "references")


def test_a_warning_does_not_name_the_label_file_of_a_dicom_case(tmp_path, caplog):
    write_study(tmp_path / "reference" / "case", {"t2": create_noise_volume()})
    save_nifti(tmp_path / "reference" / "case" / "Ivanova_seg.nii.gz", MASK * 4, OBLIQUE_AFFINE)
    (case,) = find_cases([tmp_path / "reference"])
    with redact_errors(case):
        read_labels(case.labels[0])
    assert "label file" in caplog.text
    assert "Ivanova" not in caplog.text
