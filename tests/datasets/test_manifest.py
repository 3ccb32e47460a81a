"""Reading case manifests, and using them in the commands and the server."""

import json
import shutil

import pytest

from neuroseg import NeuroSegError
from neuroseg.datasets.discovery import find_cases
from servers import write_small_case
from user_files import run_neuroseg

MANIFEST_TEXT = (
    "case,patient,t1c,flair,label\n007,Zoë,scans/a é.nii,scans/b.nii,c.nii\n008,Zoë,d.nii,,\n"
)
MANIFEST_VARIANTS = {
    "clean": MANIFEST_TEXT.encode(),
    "Excel UTF-8": MANIFEST_TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "Excel in Europe": MANIFEST_TEXT.replace(",", ";").replace("/", "\\").encode("utf-8-sig"),
    "Excel Unicode text": MANIFEST_TEXT.replace(",", "\t").encode("utf-16"),
    "old Mac": MANIFEST_TEXT.replace("\n", "\r").encode(),
    "title and empty rows": f"sep=,\nOur cases,,,\n\n{MANIFEST_TEXT},,,,\n\n".encode(),
    "typed": MANIFEST_TEXT.replace(",", ", ").replace(", , ", ", N/A, -").encode(),
    "other headings": MANIFEST_TEXT.replace(
        "case,patient,t1c,flair,label", "Case ID,Subject,T1+C file,T2-FLAIR,Seg,Notes"
    ).encode(),
}


@pytest.mark.parametrize("variant", MANIFEST_VARIANTS)
def test_spreadsheet_export_variants_are_read(tmp_path, variant):
    (tmp_path / "Cases.CSV").write_bytes(MANIFEST_VARIANTS[variant])
    first, second = find_cases([tmp_path / "Cases.CSV"])
    assert (first.name, first.patient, second.patient) == ("007", "Zoë", "Zoë")
    assert first.get_sequence_sources()["t1c"].path == tmp_path / "scans" / "a é.nii"
    assert (first.labels, second.labels) == ((tmp_path / "c.nii",), ())
    assert list(second.get_sequence_sources()) == ["t1c"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a case manifest"),
        ("case,t1\n", "lists no case"),
        ("case,t1\na,x.nii\nA,y.nii", "Line 3 .* repeats"),
        ("case,t1\n../a,x.nii", "Line 2 .* without slashes"),
        ("case,t1\n,x.nii", "Line 2 .* needs a case name"),
        ("case,t1c,t1gd\na,x.nii,y.nii", "two columns for t1c"),
    ],
)
def test_invalid_manifest_is_rejected(tmp_path, text, message):
    (tmp_path / "s.csv").write_text(text)
    with pytest.raises(NeuroSegError, match=message):
        find_cases([tmp_path / "s.csv"])


def test_manifest_without_scan_columns_uses_discovered_scans(studies):
    (studies / "s.csv").write_text("case,patient\nb,one\n")
    (case,) = find_cases([studies / "s.csv"])
    assert (case.patient, len(case.get_sequence_sources())) == ("one", 4)


def test_segment_evaluate_and_the_server_accept_a_manifest(
    phantom_directory, tmp_path, start_server
):
    for number, name in enumerate(("t1", "t1c", "t2", "flair", "seg")):
        shutil.copy(phantom_directory / f"{name}.nii.gz", tmp_path / f"{number}.nii.gz")
    case_manifest = tmp_path / "cases.csv"
    case_manifest.write_text(
        "case,t1,t1c,t2,flair,label\nx," + ",".join(f"{index}.nii.gz" for index in range(5))
    )
    run_neuroseg("segment", case_manifest, "-o", tmp_path / "out")
    evaluation = json.loads(
        run_neuroseg("evaluate", tmp_path / "out", case_manifest, "--json").stdout
    )
    assert evaluation["mean"]["WT"]["dice"] > 0.9
    server = start_server(write_small_case(tmp_path / "studies"), "--sheet", case_manifest)
    assert server.get_label_state("x")["status"] == "approved"
    case_manifest.write_text(case_manifest.read_text() + "\ny,studies/t2.nii.gz")
    assert server.list_case_ids() == ["x", "y"]
    assert server.get_label_state("x")["head"] == 1
