"""Renders the manual's pictures from the real panels and slice views. It needs EGL or OSMesa.

Run it in the extension's test environment.
`slicer_pictures.py DEMO_DIR` renders the images of the guides, after `neuroseg demo -o DEMO_DIR`
with and without --whole-body. `slicer_pictures.py SARCOMA_CASE MODEL_DIR` renders the README image.
"""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import slicer
import vtk
from PIL import Image, ImageDraw
from PySide6.QtTest import QTest
from vtkmodules.util.numpy_support import vtk_to_numpy

ROOT = Path(__file__).parents[1]
sys.path += [os.fspath(ROOT / name) for name in ("tests", "tests/extension", "SlicerNeuroSeg")]
HEIGHT = 740


def render_slice_view(host, node, width: int, height: int) -> Image.Image:
    logic = host.application_logic.GetSliceLogic(node)
    millimetres = min(node.GetFieldOfView()[:2])
    logic.ResizeSliceNode(width, height)
    node.SetFieldOfView(*(millimetres * side / min(width, height) for side in (width, height)), 1)
    window = vtk.vtkRenderWindow()
    renderer = vtk.vtkRenderer()
    mapper = vtk.vtkImageMapper()
    actor = vtk.vtkActor2D()
    window.SetOffScreenRendering(True)
    window.SetSize(width, height)
    window.AddRenderer(renderer)
    vtk.vtkGenericRenderWindowInteractor().SetRenderWindow(window)
    mapper.SetColorWindow(255)
    mapper.SetColorLevel(127.5)
    mapper.SetInputConnection(logic.GetImageDataConnection())
    actor.SetMapper(mapper)
    renderer.AddViewProp(actor)
    factory = slicer.vtkMRMLSliceViewDisplayableManagerFactory.GetInstance()
    factory.SetMRMLApplicationLogic(host.application_logic)
    if not factory.IsDisplayableManagerRegistered("vtkMRMLSegmentationsDisplayableManager2D"):
        factory.RegisterDisplayableManager("vtkMRMLSegmentationsDisplayableManager2D")
    managers = factory.InstantiateDisplayableManagers(renderer)
    managers.SetMRMLDisplayableNode(node)
    grabber = vtk.vtkWindowToImageFilter()
    grabber.SetInput(window)
    window.Render()
    grabber.Update()
    managers.SetMRMLDisplayableNode(None)
    pixels = vtk_to_numpy(grabber.GetOutput().GetPointData().GetScalars())
    view = Image.fromarray(pixels.reshape(height, width, 3)[::-1].copy())
    scan = logic.GetBackgroundLayer().GetVolumeNode().GetName()  # as Slicer notes it in a corner
    ImageDraw.Draw(view).text(
        (6, height - 20), scan, "white", font_size=13, stroke_width=1, stroke_fill="black"
    )
    return view


def save_screenshot(reviewer, name: str, max_view_count: int = 4) -> None:
    path = ROOT / "docs" / "images" / f"slicer-{name}.png"
    views = reviewer.controller.case.views.slice_nodes[:max_view_count]
    reviewer.window.resize(430, HEIGHT)
    QTest.qWait(100)  # for the layout to settle
    reviewer.window.grab().save(os.fspath(path))
    panel = Image.open(path)
    columns, rows = (2, 2) if len(views) == 4 else (len(views), 1)
    width, height = 720 // columns, HEIGHT // rows
    page = Image.new("RGB", (panel.width + 720, HEIGHT), "gray")
    page.paste(panel)
    for index, node in enumerate(views):
        corner = panel.width + index % columns * width, index // columns * height
        page.paste(render_slice_view(reviewer.host, node, width - 2, height - 2), corner)
    page.save(path, optimize=True)


def render_slice_scores(reviewer) -> None:
    reviewer.open_case("synthetic-no-contrast")
    for button in "scoreSlicesButton", "nextSuspiciousSliceButton":
        reviewer.click_button("segment", button)
    save_screenshot(reviewer, "slices")


def render_learning_tab(reviewer, work_directory: Path) -> None:
    from pythons import LIBRARY_PYTHON, call_in_interpreter
    from servers import Server, wait_until

    helper_name = "extension_inputs:create_toy_cases_and_model"
    studies, model, fast_settings = call_in_interpreter(
        LIBRARY_PYTHON, helper_name, work_directory, 12, 8, 5, range(200, 212)
    )
    with Server(work_directory, studies, "--model", model) as server:
        server.http.post("/api/v1/rounds", json={"model": "blobs", "size": 10, "strategy": "mixed"})
        settings = fast_settings | {"steps_per_epoch": 6, "validation_share": 0.2}
        request = {"model": "blobs", "method": "neurofibroma", "epochs": 10, "settings": settings}
        server.http.post("/api/v1/trainings", json=request)
        wait_until(lambda: server.get_json("/api/v1/trainings/1")["ended"], 300, 1)
        reviewer.connect_to_server(server.url)
        reviewer.main.activate_tab(panel := reviewer.main.learning_panel)
        reviewer.wait_for_tasks()
        panel.ui.modelComboBox.currentText = "blobs"
        panel.refresh_widgets()
        reviewer.click_row(panel.ui.versionTable, 0)
        reviewer.window.resize(470, 900)
        QTest.qWait(100)
        reviewer.window.grab().save(os.fspath(ROOT / "docs" / "images" / "slicer-learning.png"))


def render_sarcoma_case(case: Path, model: Path) -> None:
    from servers import Server
    from slicer_host import CoreHost, SimulatedReviewer

    with TemporaryDirectory() as work_directory:
        studies = Path(work_directory, "studies")
        shutil.copytree(case, studies / case.name, ignore=shutil.ignore_patterns("*mask*"))
        with Server(Path(work_directory), studies, "--model", model) as server:
            reviewer = SimulatedReviewer(CoreHost(Path(work_directory)))
            reviewer.connect_to_server(server.url)
            reviewer.open_case(case.name)
            reviewer.click_button("segment", "segmentButton")
            reviewer.click_row(reviewer.main.candidates_panel.ui.candidateTable, 0)
            save_screenshot(reviewer, "sarcoma", max_view_count=1)


def render_guide_images(demo_directory: Path) -> None:
    from servers import Server
    from slicer_host import CoreHost, SimulatedReviewer

    noncontrast_directory = demo_directory / "studies" / "synthetic-no-contrast"
    ignored_files = shutil.ignore_patterns("t1c*", "flair*")
    shutil.copytree(
        noncontrast_directory.with_name("synthetic-one-tumour"),
        noncontrast_directory,
        ignore=ignored_files,
        dirs_exist_ok=True,
    )
    with TemporaryDirectory() as work_directory:
        options = (
            "--workspace",
            Path(work_directory, "workspace"),
            "--model",
            demo_directory / "synthetic-pipeline",
        )
        with Server(Path(work_directory), demo_directory / "studies", *options) as server:
            reviewer = SimulatedReviewer(CoreHost(Path(work_directory)))
            reviewer.connect_to_server(server.url)
            reviewer.open_case("synthetic-body-100")
            reviewer.click_button("segment", "segmentButton")
            for key in "nanan":
                reviewer.press_key(key)
            save_screenshot(reviewer, "candidates")
            reviewer.open_case("synthetic-two-tumours", "Discard")
            reviewer.click_button("segment", "segmentButton")
            reviewer.click_row(reviewer.main.candidates_panel.ui.candidateTable, 0)
            reviewer.click_button("cases", "refreshButton")
            save_screenshot(reviewer, "cases")
            reviewer.editor.paint_box("oedema", np.s_[62:68, 52:62, 68:78])
            reviewer.main.review_panel.ui.commentLineEdit.text = "Widened the oedema"
            for button in "submitButton", "compareButton":
                reviewer.click_button("review", button)
            save_screenshot(reviewer, "review")
            render_slice_scores(reviewer)
        render_learning_tab(reviewer, Path(work_directory))


if __name__ == "__main__":
    paths = [Path(argument) for argument in sys.argv[1:]]
    if len(paths) == 2:
        render_sarcoma_case(*paths)
    else:
        render_guide_images(*paths)
