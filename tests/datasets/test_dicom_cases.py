"""Creating cases from a DICOM export: sequences, patients, visits and names."""

import json

import numpy as np
import pytest

from dicom_files import (
    PATIENT_BIRTH_DATE,
    create_noise_volume,
    create_slice_datasets,
    write_datasets,
    write_series,
    write_study,
)
from neuroseg import NeuroSegError, read_study
from neuroseg.core.geometry import create_orientation_affine
from neuroseg.datasets.discovery import find_cases
from neuroseg.datasets.patients import get_split_key
from neuroseg.datasets.study_reader import read_case
from neuroseg.io.dicom.privacy import Patient
from neuroseg.io.dicom.series import find_scan
from neuroseg.io.filenames import FileRole
from servers import write_small_case
from user_files import run_neuroseg, save_nifti

OTHER, UNKNOWN = FileRole.OTHER, FileRole.UNKNOWN


@pytest.mark.parametrize(
    ("description", "timing", "tags", "expected"),
    [
        ("t1_mprage_sag_p2_iso", (1900, 2.5, 900), {"ScanningSequence": ["GR", "IR"]}, "t1"),
        ("Ax T1 +C", None, {}, "t1c"),
        ("T1W_3D_TFE Gd", (8, 3.7, 0), {"ScanningSequence": "GR"}, "t1c"),
        ("Ax T1", (600, 12, 0), {"ContrastBolusAgent": "15 ml Gd-DOTA"}, "t1c"),
        ("Ax T1 pre", (600, 12, 0), {"ContrastBolusAgent": "Gd"}, "t1"),
        ("Ax T1", (600, 12, 0), {"ContrastBolusAgent": "NONE"}, "t1"),
        ("T1 w/o contrast", (600, 12, 0), {}, "t1"),
        ("POST stealth T1 tumor", None, {}, "t1c"),
        ("3D FIESTA", (7, 2.5, 0), {"ScanningSequence": "GR"}, OTHER),
        ("AX POST", (600, 12, 0), {}, "t1c"),
        ("Ax T1 FLAIR", (2000, 20, 860), {}, "t1"),
        ("Ax FLAIR", (2000, 20, 860), {}, "t1"),
        ("Ax T2 FLAIR +C", (9000, 120, 2250), {"ContrastBolusAgent": "Gd"}, "flair"),
        ("t2_spc_da-fl_sag", (5000, 390, 1800), {}, "flair"),
        ("FLAIR", (11000, 125, 0), {}, "flair"),
        ("", (4500, 100, 0), {}, "t2"),
        ("WB STIR cor", None, {}, "t2"),
        ("t2_tirm_cor", (4000, 45, 220), {}, "t2"),
        ("pd+t2_tse_tra", (3000, 12, 0), {}, OTHER),
        ("t2_fl2d_tra", (800, 20, 0), {"ScanningSequence": "GR"}, OTHER),
        ("AAHead_Scout", (3.2, 1.4, 0), {}, OTHER),
        ("3-Plane Loc T2", None, {}, OTHER),
        ("T1", None, {"ImageType": ["ORIGINAL", "PRIMARY", "LOCALIZER"]}, OTHER),
        ("t1_post_SUB", (600, 12, 0), {}, OTHER),
        ("ep2d_diff_3scan_trace", (5000, 90, 0), {}, OTHER),
        ("T2", None, {"ImageType": ["ORIGINAL", "PRIMARY", "P"]}, OTHER),
        ("T2", None, {"Modality": "CT"}, OTHER),
        ("Ax T1", (4500, 100, 0), {}, UNKNOWN),
        ("research 7", None, {}, UNKNOWN),
    ],
)
def test_series_is_classified_from_its_headers(tmp_path, description, timing, tags, expected):
    times = zip(("RepetitionTime", "EchoTime", "InversionTime"), timing or (0, 0, 0), strict=True)
    tags = tags | {key: value or None for key, value in times}
    write_series(
        tmp_path, create_noise_volume(shape=(4, 4, 4)), SeriesDescription=description, **tags
    )
    assert find_scan(tmp_path).classification.role == expected


def test_patients_and_visits_in_one_directory_are_separate_cases(tmp_path):
    expected = set()
    for seed, (patient, visit) in enumerate([("A", "march"), ("A", "june"), ("B", "june")]):
        for number, sequence in enumerate(("t1", "t2"), 1):
            datasets = create_slice_datasets(
                create_noise_volume(seed), number + 2 * seed, visit, sequence, PatientID=patient
            )
            write_datasets(tmp_path / "export", datasets)
        expected.add(create_noise_volume(seed).array.sum())
    cases = find_cases([tmp_path])
    sums = [{volume.array.sum() for volume in read_case(case).volumes.values()} for case in cases]
    assert sorted(map(list, sums)) == [[total] for total in sorted(expected)]
    assert len({case.name for case in cases}) == 3
    assert len(set(map(get_split_key, cases))) == 2


def test_directory_names_are_used_unless_they_identify_the_patient(tmp_path):
    for visit, directory in enumerate(
        [
            "007",
            "p1/baseline",
            "p2/baseline",
            "ZZYZX_P/baseline",
            f"x{PATIENT_BIRTH_DATE}",
            "Placeholder, Z",
        ]
    ):
        write_study(tmp_path / directory, {"t2": create_noise_volume()}, visit=visit)
    names = [case.name for case in find_cases([tmp_path], directory_names=True)]
    assert {"007", "p1_baseline", "p2_baseline", f"{tmp_path.name}_baseline"} < set(names)
    assert sum(name.startswith("study-") for name in names) == 2
    assert read_study(tmp_path / "007", directory_names=True).name == "007"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Müstername^Xy", "MUESTERNAME_head", True),
        ("Müstername^Xy", "mustername", True),
        ("Qq^Xy", "QqXy01", True),
        ("Qq^Xy", "QQXY", True),
        ("Qq^Xy", "oxygen", False),
        ("試験^患者", "試験患者_MR", True),
        ("Qq", "03.02.1901", True),
        ("Qq", "1901-02-03", True),
        ("CODE_01", "CODE_01", False),
    ],
)
def test_patient_name_and_birth_date_are_detected_in_text(name, text, expected):
    assert Patient("CODE_01", name, PATIENT_BIRTH_DATE).is_named_in(text) == expected


def test_localisers_and_derived_series_are_ignored_and_inspect_reports_the_reason(tmp_path):
    directory = write_study(tmp_path / "Zzyzx")
    write_series(
        directory / "x", create_noise_volume(7), 7, ImageType=["DERIVED", "SECONDARY", "MPR"]
    )
    write_series(directory / "x", create_noise_volume(8), 8, SeriesDescription="localizer Zzyzx")
    (directory / "x" / "broken").write_bytes(bytes(128) + b"DICM" + bytes(9))
    (directory / "viewer.exe").write_bytes(b"MZ")
    study = read_study(directory)
    assert [volume.array.sum() for volume in study.volumes.values()] == [
        create_noise_volume(seed).array.sum() for seed in range(4)
    ]
    stdout = run_neuroseg("inspect", directory, "--json").stdout
    (case,), unreadable = (json.loads(stdout)[key] for key in ("cases", "unreadable_files"))
    classifications = [(entry["taken_as"], entry["reason"]) for entry in case["entries"]]
    assert [role for role, _ in classifications] == [
        "T1",
        "T1c",
        "T2",
        "FLAIR",
        *["passed over"] * 2,
    ]
    assert "a contrast agent is recorded" in classifications[1][1]
    assert [reason for _, reason in classifications[4:]] == [
        "derived from another series",
        "a localiser",
    ]
    assert (case["case"], case["problems"], unreadable) == (study.name, [], 1)
    assert "zzyzx" not in (stdout + run_neuroseg("inspect", directory).stdout).lower()


def test_fully_derived_study_is_read_with_warnings(tmp_path):
    study = read_study(write_study(tmp_path, ImageType=["DERIVED", "SECONDARY"]))
    assert len(study.volumes) == len(study.warnings) == 4


def test_series_is_selected_only_if_it_is_clearly_better(tmp_path):
    def write_t2_series(number, axes, spacing):
        affine = create_orientation_affine(axes) @ np.diag([*spacing, 1])
        shape = tuple(round(40 / step_mm) for step_mm in spacing)
        affine[:3, 3] = -affine[:3, :3] @ shape / 2
        write_series(tmp_path / str(number), create_noise_volume(number, shape, affine), number)

    write_t2_series(1, "PIR", (2, 2, 5))
    write_t2_series(2, "LPS", (2, 2, 5))
    assert "preferred to series 1" in read_study(tmp_path).warnings[0]
    write_t2_series(3, "PIR", (2, 2, 2))
    assert read_study(tmp_path).reference.source.startswith("series 3")
    write_t2_series(4, "PIR", (2, 2, 2))
    with pytest.raises(NeuroSegError, match=r"both series 3 .* series 4 .* --t2 NUMBER"):
        read_study(tmp_path)
    for name in "4", tmp_path / "4", next((tmp_path / "4").iterdir()):
        assert read_study(tmp_path, t2=name).reference.source.startswith("series 4")


def test_t2_is_extracted_from_a_dual_echo_series(tmp_path):
    first_echo = create_slice_datasets(create_noise_volume(1), EchoTime=12)
    for index, dataset in enumerate(first_echo):
        dataset.SOPInstanceUID = f"1.2.{index}"
    study = read_study(
        write_datasets(tmp_path, first_echo + create_slice_datasets(create_noise_volume(2)))
    )
    assert study.volumes["t2"].array.sum() == create_noise_volume(2).array.sum()


def test_series_are_read_as_separate_inputs_and_from_a_case_manifest(tmp_path):
    directories = sorted((write_study(tmp_path / "007") / "DICOM").iterdir())
    assert [list(case.get_sequence_sources()) for case in find_cases(directories[1:3])] == [
        ["t1c", "t2"]
    ]
    assert list(read_study(next(directories[3].iterdir())).volumes) == ["flair"]
    (tmp_path / "cases.csv").write_text("case,t1,t2\na,007/DICOM/SE000002,007/DICOM/SE000004\n")
    study = read_study(tmp_path / "cases.csv")
    assert study.volumes["t1"].array.sum() == create_noise_volume(1).array.sum()
    assert study.volumes["t2"].array.sum() == create_noise_volume(3).array.sum()


def test_series_of_two_patients_are_rejected(tmp_path):
    write_series(tmp_path / "a", create_noise_volume(), sequence="t1")
    write_series(tmp_path / "b", create_noise_volume(), visit="other", PatientID="ID-2")
    with pytest.raises(NeuroSegError, match="not all one patient's"):
        read_study(t1=tmp_path / "a", t2=tmp_path / "b")


def test_converted_scans_and_labels_beside_dicom_are_used(tmp_path):
    write_study(write_small_case(tmp_path / "converted"))
    save_nifti(write_study(tmp_path / "labelled", visit=2) / "seg.nii.gz", np.ones((2, 2, 2), "u1"))
    converted, labelled = find_cases([tmp_path], directory_names=True)
    assert [source.name for source in converted.sources][:1] == ["flair.nii.gz"]
    assert (labelled.name, [path.name for path in labelled.labels]) == ("labelled", ["seg.nii.gz"])


def test_content_digest_changes_with_a_slice(tmp_path):
    (case,) = find_cases([write_series(tmp_path, create_noise_volume())])
    original_digest = case.compute_content_digest()
    write_datasets(tmp_path, create_slice_datasets(create_noise_volume(1))[5:6])
    assert case.compute_content_digest() != original_digest
