"""Column titles, quoting, dates and encodings of hand-written case manifests."""

from datetime import date

import pytest

from neuroseg import NeuroSegError
from neuroseg.datasets.manifest import read_case_manifest, read_columns
from neuroseg.datasets.patients import get_split_keys


@pytest.fixture
def read_manifest(tmp_path):
    def write_and_read(text, encoding="utf-8"):
        (tmp_path / "cases.csv").write_text(text, encoding)
        return read_case_manifest(tmp_path / "cases.csv")

    return write_and_read


@pytest.mark.parametrize(
    ("text", "line_number"),
    [
        ('case,t1,notes\na,a.nii,"large\nb,b.nii,\nc,c.nii,\n', 2),
        ('case,t1,notes\na,a.nii,"large\nb,b.nii,"small"\nc,c.nii,\n', 2),
        ('case,t1,notes\na,a.nii,"large\nb,b.nii,about 2"\nc,c.nii,\n', 2),
        ('case;t1;t2\na;a.nii;\nb;"b.nii;c.nii', 3),
        ('case,t1,"notes\na,a.nii,\n', 1),
        ('"Our cases\ncase,t1\na,a.nii\n', 1),
    ],
)
def test_unclosed_quote_is_rejected_with_its_line_number(read_manifest, text, line_number):
    with pytest.raises(NeuroSegError, match=f"Line {line_number} .* quote that is not closed"):
        read_manifest(text)


def test_quotes_and_line_breaks_in_notes_lose_no_row(read_manifest):
    text = 'case,t1,notes\na,a.nii,"two\nlines, ""quoted"""\nb,b.nii,2" wide\nc,c.nii,"big" one\n'
    assert [case.name for case in read_manifest(text)] == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("title", "expected_sequence"),
    [
        ("T1 (contrast)", "t1c"),
        ("T1 [post-Gd] path", "t1c"),
        ("T1 \uff08contrast\uff09", "t1c"),
        ("T1 w/ contrast", "t1c"),
        ("T1 (w/o contrast)", "t1"),
        ("T1 (pre-contrast)", "t1"),
        ("T2 (FLAIR)", "flair"),
    ],
)
def test_a_title_with_punctuation_names_its_sequence(read_manifest, title, expected_sequence):
    (case,) = read_manifest(f"case,t2,{title}\na,1.nii,2.nii\n")
    assert case.get_sequence_sources()[expected_sequence].path.name == "2.nii"


@pytest.mark.parametrize("title", ["T1 after injection", "FLAIR (registered)", "Label by Kim"])
def test_ambiguous_image_column_is_rejected_with_its_title(read_manifest, title):
    with pytest.raises(NeuroSegError, match="ambiguous") as raised:
        read_manifest(f"case,t1,{title}\na,1.nii,2.nii\n")
    assert title in str(raised.value)


def test_columns_without_a_sequence_are_ignored(read_manifest):
    (case,) = read_manifest("case,t1,T2*,ADC,FLAIR quality,Tumour (mL)\na,1.nii,2.nii,3.nii,good,4")
    assert (list(case.get_sequence_sources()), case.labels) == (["t1"], ())


@pytest.mark.parametrize(
    "row", ["Total,2,2", "TOTAL:,,", "Grand total,=COUNTA(C2:C3),", "n = 2,,", "```"]
)
def test_totals_row_is_ignored(read_manifest, row):
    cases = read_manifest(f"case,t1,t2\na,1.nii,2.nii\ntotal-01,3.nii,\n{row}\n")
    assert [case.name for case in cases] == ["a", "total-01"]


def test_numeric_row_with_an_unknown_title_is_rejected(read_manifest):
    with pytest.raises(NeuroSegError, match=r"Line 3 .* totals"):
        read_manifest("case,t1,t2\na,1.nii,2.nii\nGesamt,1,1\n")


@pytest.mark.parametrize(
    "title",
    ["MRN", "PID", "Patient No.", "Patient Number", "Subject ID", "participant_id", "Pt ID"],
)
def test_common_patient_columns_group_visits(read_manifest, tmp_path, title):
    cases = read_manifest(f"case,{title},t1\na,007,1.nii\nb,7,2.nii\nc,8,3.nii\n")
    first, second, third = get_split_keys(cases)
    assert first == second != third
    assert read_columns(tmp_path / "cases.csv", [])[0] == {"a": "007", "b": "7", "c": "8"}


@pytest.mark.parametrize(
    ("titles", "expected"), [("MRN,patient", "y"), ("Patient name,MRN", "y"), ("MRN,PID", "x")]
)
def test_the_most_specific_patient_column_is_used(read_manifest, titles, expected):
    assert read_manifest(f"case,{titles},t1\na,x,y,1.nii\n")[0].patient == expected


@pytest.mark.parametrize(
    "cells",
    [
        ("2024-02-01", "2024-02-13T08:30:00"),
        ("20240201", "2024/2/13 8:30"),
        ("01.02.2024", "13.02.2024"),
        ("2/1/2024", "2/13/2024"),
        ("1 Feb 2024", '"February 13, 2024"'),
    ],
)
def test_study_dates_are_read(read_manifest, cells):
    cases = read_manifest("case,Scan date,t1\na,{},1.nii\nb,{},2.nii\nc,,3.nii\n".format(*cells))
    assert [case.study_date for case in cases] == [date(2024, 2, 1), date(2024, 2, 13), None]


@pytest.mark.parametrize("cell", ["01/02/2024", "1.2.24", "2024-02-30", "45323", "202411"])
def test_an_ambiguous_date_stays_unknown_with_a_warning(read_manifest, caplog, cell):
    cases = read_manifest(
        f"case,date,Birth date,t1\na,2024-03-04,1950-01-01,1.nii\nb,{cell},,2.nii"
    )
    assert [case.study_date for case in cases] == [date(2024, 3, 4), None]
    assert 'Line 3 of "cases.csv" has a date that is ambiguous' in caplog.text


@pytest.mark.parametrize(("name", "encoding"), [("Zoë Éléonore Çà", "cp1252"), ("Юля", "cp1251")])
def test_non_utf8_cell_is_reported_as_an_encoding_error(read_manifest, name, encoding):
    with pytest.raises(NeuroSegError, match=r"Line 2 .* not UTF-8.*CSV UTF-8"):
        read_manifest(f"case;patient;t1\na;{name};1.nii\n", encoding)
    (case,) = read_manifest(f"case;notes;t1\na;{name};1.nii\n", encoding)
    assert case.get_sequence_sources()["t1"].path.name == "1.nii"
