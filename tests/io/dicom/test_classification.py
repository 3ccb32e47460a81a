"""Contrast words, patient names and calibration scans in series descriptions."""

import numpy as np
import pytest

from dicom_files import create_noise_volume, write_series, write_study
from neuroseg import read_study
from neuroseg.io.dicom.series import find_scan
from neuroseg.io.filenames import FileRole, parse_filename

FIELD_MAP = {"ScanningSequence": "GR", "RepetitionTime": 500, "EchoTime": 4.92}


def classify_series(directory, description, sequence="t1", **tags):
    volume = create_noise_volume(shape=(4, 4, 4))
    write_series(directory, volume, sequence=sequence, SeriesDescription=description, **tags)
    return find_scan(directory)


@pytest.mark.parametrize(
    "description",
    [
        "t1_mprage_tra CM",
        "T1CM",
        "t1_mprage_p2_CM",
        "T1 CM 5mm",
        "AX T1 CONT",
        "T1 SE KM",
        "T1 SE TRA C",
        "AX T1 C FS",
        "C T1 SAG",
        "T1 Dotarem",
        "T1 Gadovist 7ml",
        "T1 ProHance",
        "T1GADFATSAT",
        "T1 FATSATGAD",
        "GADT1",
        "SAG T1 POSTGADFAT",
        "T1 C-SPINE +C",
        "T1 con mdc",
    ],
)
def test_contrast_keywords_classify_as_t1c(tmp_path, description):
    assert classify_series(tmp_path, description).classification.role == "t1c"


@pytest.mark.parametrize(
    "description",
    [
        "T1 C-spine",
        "SAG T1 C SPINE",
        "T1 SAG CSP",
        "T1 C1-C7",
        "T1 SAG C/T/L",
        "T1 SPINE C",
        "T1 FOV 24 cm",
        "T1 24cm",
        "T1 slab 5 cm",
        "T1 CONTROL",
        "T1 contiguous",
        "T1 contra",
        "T1 pre CM",
        "T1 ohne KM",
        "T1 w/o C",
        "T1 native",
        "T1 -C",
        "AX T1 C-",
        "T1 PREGADFAT",
        "T1 sans gado",
        "T1 pre Dotarem",
    ],
)
def test_non_contrast_keywords_classify_as_t1(tmp_path, description):
    assert classify_series(tmp_path, description).classification.role == "t1"


@pytest.mark.parametrize(
    ("stem", "expected"),
    [("t1_mprage_CM", "t1c"), ("T1_Dotarem", "t1c"), ("CONT_01_t1", "t1"), ("C_t1", "t1")],
)
def test_contrast_keywords_in_file_names_are_parsed(stem, expected):
    assert parse_filename(stem).role == expected


def test_contrast_series_does_not_replace_native_t1(tmp_path):
    write_study(tmp_path, {"t1": create_noise_volume(1)})
    write_series(
        tmp_path / "7",
        create_noise_volume(7),
        7,
        sequence="t1",
        SeriesDescription="t1_mprage_tra CM",
    )
    sums = {name: volume.array.sum() for name, volume in read_study(tmp_path).volumes.items()}
    assert sums == {
        "t1": create_noise_volume(1).array.sum(),
        "t1c": create_noise_volume(7).array.sum(),
    }


@pytest.mark.parametrize(
    ("surname", "description", "sequence", "expected"),
    [
        ("Post", "AX T1 POST", "t1", "t1c"),
        ("Tse", "t2_tse_tra", None, "t2"),
        ("Lai", "AX FLAIR", None, "flair"),
    ],
)
def test_redacted_patient_name_is_still_used_for_classification(
    tmp_path, surname, description, sequence, expected
):
    scan = classify_series(tmp_path, description, sequence, PatientName=f"{surname}^Zzyzx")
    assert scan.classification.role == expected
    assert surname.lower() not in (scan.display_name + repr(scan.series)).lower()


@pytest.mark.parametrize(
    "description",
    [
        "gre_field_mapping",
        "Field_Mapping",
        "FieldMap",
        "B0map",
        "tfl_b1map",
        "rf_map",
        "ASSET cal",
        "Cal Head 24",
        "SenseRefScan",
        "AdjGre",
        "3D shim",
        "T1 field map",
    ],
)
def test_calibration_scans_are_ignored(tmp_path, description):
    assert classify_series(tmp_path, description, **FIELD_MAP).classification.role is FileRole.OTHER


def test_coarse_gradient_echo_without_weighting_is_calibration_scan(tmp_path):
    volume = create_noise_volume(affine=np.diag([3.0, 3, 3, 1]))
    write_series(tmp_path, volume, SeriesDescription="gre", **FIELD_MAP)
    assert find_scan(tmp_path).classification.role is FileRole.OTHER


@pytest.mark.parametrize("description", ["T1 prescan normalised", "T1 brain mapping", "gre"])
def test_diagnostic_gradient_echo_classifies_as_t1(tmp_path, description):
    assert classify_series(tmp_path, description, **FIELD_MAP).classification.role == "t1"
