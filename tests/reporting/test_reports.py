"""The HTML reports and CSV tables, read back with parsers."""

import csv
import json
import shutil
from html.parser import HTMLParser

import numpy as np
import pytest

from blobs import TOY_GEOMETRY, create_toy_phantom, save_toy_cases
from neuroseg.reporting.tables import encode_spreadsheet_csv
from servers import Server, encode_nifti_array
from user_files import run_neuroseg, save_nifti

MARKUP_NAME = "<b>=1+1"


class ParsedPage(HTMLParser):
    """The text, table rows and image count of a page, which must be self-contained."""

    def __init__(self, content):
        super().__init__()
        self.rows = []
        self.image_count = 0
        self.text = ""
        self._is_in_cell = False
        self.feed(content.decode())
        self.rows = [[cell.strip() for cell in row] for row in self.rows]

    def handle_starttag(self, tag, attributes):
        assert tag != "script"
        urls = (value for name, value in attributes if name in ("src", "href"))
        assert all(url.startswith("data:") for url in urls)
        if tag == "img":
            self.image_count += 1
        if tag == "tr":
            self.rows.append([])
        if tag in ("td", "th"):
            self._is_in_cell = True
            self.rows[-1].append("")

    def handle_endtag(self, tag):
        if tag in ("td", "th"):
            self._is_in_cell = False

    def handle_data(self, data):
        assert "url(" not in data
        self.text += data
        if self._is_in_cell:
            self.rows[-1][-1] += data

    def find_row(self, heading):
        """Return the remaining cells of the first row whose first cell is `heading`."""
        return next(row[1:] for row in self.rows if row[0] == heading)


def test_evaluate_writes_json_csv_and_html_with_escaped_names(tmp_path):
    cases = save_toy_cases(tmp_path / "cases", range(5))
    names = [MARKUP_NAME, "=2+2", "blob2", "blob3", "blob4"]
    for seed, name in enumerate(names):
        (cases / f"blob{seed}").rename(cases / name)
        if seed < 4:
            shifted = np.roll(create_toy_phantom(seed).labels.volume.array, seed, 0)
            save_nifti(
                tmp_path / "out" / name / "segmentation.nii.gz", shifted, TOY_GEOMETRY.affine
            )
    patients = "aabcd"
    field_strengths = ["3 T", "3\xa0t.", "<i>", "<i>", "<i>"]
    lines = [";".join(row) for row in zip(names, patients, field_strengths, strict=True)]
    (tmp_path / "sheet.csv").write_text("\r\n".join(["Case;Patient;Field ", *lines]), "utf-8-sig")
    arguments = "evaluate", tmp_path / "out", cases, "--sheet", tmp_path / "sheet.csv", "--by"
    assert "field 3 T (2)" in run_neuroseg(*arguments, "field", "-o", tmp_path / "s").stdout
    assert "Patient and Field" in run_neuroseg(*arguments, "grade", expect_success=False).stderr
    scores = json.loads((tmp_path / "s" / "scores.json").read_text())
    dice = [scores["cases"][name]["WT"]["dice"] for name in names]
    assert (dice[0], dice[4], scores["without_prediction"]) == (1, 0, ["blob4"])
    assert scores["by"]["field"]["<i>"]["mean"]["WT"]["dice"] == pytest.approx(np.mean(dice[2:]))
    volumes = [create_toy_phantom(seed).labels.volume.array.sum() for seed in range(5)]
    assert scores["burden"]["r"] == pytest.approx(np.corrcoef(volumes, dice)[0, 1])
    low, high = scores["intervals"]["WT"]["dice"]
    with (tmp_path / "s" / "scores.csv").open(encoding="utf-8-sig") as file:
        table = {row["case"]: float(row["dice"]) for row in csv.DictReader(file)}
    assert table == pytest.approx(
        dict(zip([MARKUP_NAME, "'=2+2", *names[2:]], dice, strict=True)), abs=1e-6
    )
    page = ParsedPage((tmp_path / "s" / "scores.html").read_bytes())
    assert page.find_row(MARKUP_NAME)[:2] == ["WT", "1.000"]
    assert page.find_row("<i>")[0] == "3"
    assert page.find_row("dice") == [f"{np.mean(dice):.3f} ({low:.3f} to {high:.3f})"]
    assert page.image_count == 12


def test_csv_cells_are_escaped_against_formulas():
    cells = ["=1", "+1", "-a", "@a", "\t=1", 'a";=1', -1.5, None]
    (row,) = csv.reader(encode_spreadsheet_csv([cells]).decode("utf-8-sig").splitlines())
    assert row == ["'=1", "'+1", "'-a", "'@a", "'\t=1", 'a";=1', "-1.5", ""]


def test_result_report_lists_volumes_diameters_and_model(phantom_directory, tmp_path):
    case = shutil.copytree(phantom_directory, tmp_path / MARKUP_NAME)
    run_neuroseg("segment", case, "-o", tmp_path / "out")
    result_directory = tmp_path / "out" / MARKUP_NAME
    report_path = tmp_path / "page.html"
    assert (
        "--source"
        in run_neuroseg("report", result_directory, "-o", report_path, expect_success=False).stderr
    )
    run_neuroseg("report", result_directory, "--source", case, "-o", report_path)
    page = ParsedPage(report_path.read_bytes())
    result = json.loads((result_directory / "result.json").read_text())
    assert f"Case {MARKUP_NAME}" in page.text
    assert "synthetic" in page.text
    assert page.find_row("Model") == ["{name}@{version}".format(**result["model"])]
    assert page.find_row("Review") == ["Not approved by anyone"]
    assert float(page.find_row("tumour core")[0]) == pytest.approx(
        result["volumes_ml"]["TC"], abs=0.006
    )
    _, longest_mm, perpendicular_mm, slice_index = map(float, page.find_row("1"))
    assert 46 < perpendicular_mm <= longest_mm < 58  # an irregular sphere of 48 mm diameter
    assert abs(slice_index - (68 + 12)) < 8


def test_whole_body_report_lists_burden_by_body_region(whole_body_phantom, tmp_path):
    whole_body_phantom.save(tmp_path / "body")
    run_neuroseg("report", tmp_path / "body", "-o", tmp_path / "page.html")
    page = ParsedPage((tmp_path / "page.html").read_bytes())
    body_regions = {"legs", "abdomen", "chest", "head and neck"}
    burden_ml = [float(row[1]) for row in page.rows if row[0] in body_regions]
    total_ml = (
        whole_body_phantom.labels.volume.array.sum()
        * whole_body_phantom.labels.volume.geometry.voxel_ml
    )
    assert len(burden_ml) > 1
    assert sum(burden_ml) == pytest.approx(total_ml, abs=0.03)
    assert page.image_count == 4


def test_server_report_states_the_approval_of_its_version(start_server, tmp_path):
    server: Server = start_server(save_toy_cases(tmp_path / "studies", [1], labelled=False))

    def submit_label(array, base):
        files = {"file": ("l.nii.gz", encode_nifti_array(array, TOY_GEOMETRY.affine))}
        fields = {"scheme": "whole-tumour", "base": base, "status": "submitted", "model": "m@<1>"}
        assert server.http.post("/api/v1/cases/blob1/labels", data=fields, files=files).is_success

    def fetch_page(version_number):
        return ParsedPage(
            server.http.get(f"/api/v1/cases/blob1/labels/{version_number}/report").content
        )

    submit_label(create_toy_phantom(1).labels.volume.array, 0)
    assert (fetch_page(1).find_row("Review"), fetch_page(1).find_row("Model")) == (
        ["Not approved"],
        ["m@<1>"],
    )
    server.review_label("blob1", 1, "approved")
    submit_label(np.zeros(TOY_GEOMETRY.shape, np.uint8), 2)
    assert fetch_page(1).find_row("Review")[0].startswith("Approved by (local) on 20")
    assert fetch_page(3).find_row("Review") == ["Not approved. The approved version is 2."]
    assert "No lesion is segmented" in fetch_page(3).text
    server.review_label("blob1", 3, "approved")
    assert "withdrawn or replaced" in fetch_page(2).find_row("Review")[0]
