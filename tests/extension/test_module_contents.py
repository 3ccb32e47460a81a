"""The files that the extension ships, their imports, and the self-test."""

import re
import sys

import pytest

from NeuroSegLib import self_test
from NeuroSegLib.review.edit_state import LabelEditState
from pythons import ROOT
from slicer_host import CoreHost

MODULE_DIRECTORY = ROOT / "SlicerNeuroSeg"
PACKAGE_ORDER = ["client", "review", "scene", "controller", "panels"]


def test_the_self_test_passes_and_can_fail(tmp_path, monkeypatch):
    self_test.run_self_test(host := CoreHost(tmp_path))
    assert not host.scene.GetFirstNodeByClass("vtkMRMLVolumeNode")
    monkeypatch.setattr(LabelEditState, "apply_edits", lambda *_: False)
    with pytest.raises(AssertionError, match="lost edits"):
        self_test.run_self_test(host)


def test_cmake_lists_every_shipped_file():
    listed = re.findall(
        r"[\w/]+\.(?:py|ui|png)\b", (MODULE_DIRECTORY / "CMakeLists.txt").read_text()
    )
    files = (path for path in MODULE_DIRECTORY.rglob("*.*") if path.suffix not in (".pyc", ".txt"))
    assert sorted(listed) == sorted(path.relative_to(MODULE_DIRECTORY).as_posix() for path in files)
    assert "add_subdirectory(SlicerNeuroSeg)" in (ROOT / "CMakeLists.txt").read_text()


def test_imports_respect_layers_and_exist_in_slicer():
    in_slicer = {"NeuroSegLib", "numpy", "requests", "SimpleITK", "slicer", "vtkmodules", "qt"}
    for path in (MODULE_DIRECTORY / "NeuroSegLib").rglob("*.py"):
        source = path.read_text()
        imported = set(re.findall(r"^ *(?:from|import) (\w+)[\w.]*(?: import|$| as)", source, re.M))
        assert imported - sys.stdlib_module_names <= in_slicer, path
        assert "qt" not in imported or path.parent.name == "panels", path
        if path.parent.name in PACKAGE_ORDER:
            layer_index = PACKAGE_ORDER.index(path.parent.name)
            packages = set(re.findall(r"from NeuroSegLib\.(\w+)", source))
            assert packages.isdisjoint(PACKAGE_ORDER[layer_index + 1 :]), path
        if path.parent.name in ("client", "review"):
            assert imported.isdisjoint({"slicer", "vtkmodules"}), path
        assert not re.search(r"slicer\.(app|modules|mrmlScene|qMRML)", source), path
