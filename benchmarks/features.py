"""Time every feature through every interface, on a real case and at ten times its voxels."""

import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from dicom_files import write_study
from measuring import Measurement, measure_call, measure_neuroseg
from neuroseg import load_model, read_study
from neuroseg.core.resampling import resample, resample_labels
from neuroseg.datasets.brain_phantoms import Phantom
from neuroseg.datasets.case import Case
from neuroseg.datasets.discovery import find_cases
from neuroseg.training.dataset import read_labelled_study
from pythons import SLICER_PYTHON, call_in_interpreter
from real_cases import find_validation_cases
from server import start_neuroseg_server

NamedMeasurements = Iterator[tuple[str, Measurement]]
COHORT_SIZE = 4


def write_inputs(case: Case, scale: int, work_directory: Path) -> None:
    """Write `case` as NIfTI and as DICOM, resampled to `scale` times as many voxels."""
    study, labels = read_labelled_study(case)
    geometry = study.reference.geometry.with_spacing(np.full(3, scale ** (-1 / 3)))
    volumes = {
        name: replace(
            volume, geometry=geometry, array=np.rint(resample(volume, geometry)).astype("i2")
        )
        for name, volume in study.volumes.items()
    }
    label_volume = replace(
        labels.volume, geometry=geometry, array=resample_labels(labels.volume, geometry)
    )
    scaled = Phantom(replace(study, volumes=volumes), replace(labels, volume=label_volume))
    scaled.save(work_directory / "studies" / "case", work_directory / "case.nii.gz")
    write_study(work_directory / "visit", volumes)


def measure_commands(work_directory: Path) -> NamedMeasurements:
    case = work_directory / "studies" / "case"
    dicom = work_directory / "visit"
    result = work_directory / "results" / "visit"
    non_contrast_options = "--t1", case / "t1.nii.gz", "--t2", case / "t2.nii.gz"
    candidates = (
        "candidates",
        case / "flair.nii.gz",
        result / "confidence.nii.gz",
        "-o",
        work_directory / "c",
    )
    commands = {
        "segment": ("segment", case, "-o", work_directory / "results"),
        "segment, from DICOM": ("segment", dicom, "-o", work_directory / "results"),
        "segment, T1 and T2": ("segment", *non_contrast_options, "-o", work_directory / "plain"),
        "inspect": ("inspect", dicom),
        "represent cmyd": ("represent", "cmyd", case, "-o", work_directory / "r.nii.gz"),
        "represent ggmm": ("represent", "ggmm", case, "-o", work_directory / "r.nii.gz"),
        "candidates": candidates,
        "candidates --features": (*candidates, "--features"),
        "evaluate": ("evaluate", result / "segmentation.nii.gz", work_directory / "case.nii.gz"),
        "report": ("report", result, "--source", dicom, "-o", work_directory / "r.html"),
    }
    for export_format in "seg", "rtstruct", "nrrd":
        options = (
            "--format",
            export_format,
            "--source",
            dicom,
            "-o",
            work_directory / f"export.{export_format}",
        )
        commands[f"export {export_format}"] = ("export", result, *options)
    for name, command in commands.items():
        yield f"Command: {name}", measure_neuroseg(*command)


def measure_cohort_commands(
    data_directory: Path, case_count: int, work_directory: Path
) -> NamedMeasurements:
    """Time the commands that take a cohort, which scale with `case_count` instead of voxels."""
    cases = work_directory / "cohort"
    dataset = work_directory / "copy"
    for case in find_cases([data_directory / "brats" / "train"])[:case_count]:
        shutil.copytree(case.directory, cases / case.name)
    with start_neuroseg_server(cases) as (http, _, _):
        while http.get("/api/v1/cases", params={"status": "approved"}).json()["total"] < case_count:
            pass
    one_step_options = "--epochs", 1, "--set", "steps_per_epoch=1", "--set", "int8=false"
    commands = {
        "backup": ("backup", "--studies", cases, "-o", work_directory / "backup"),
        "dataset": ("dataset", "--studies", cases, "-o", dataset),
        "evaluate -o": ("evaluate", dataset, cases, "-o", work_directory / "scores"),
        "train, all but its steps": (
            "train",
            "cmyd",
            cases,
            "-o",
            work_directory / "model",
            *one_step_options,
        ),
    }
    for name, command in commands.items():
        yield f"Command, {COHORT_SIZE} cases: {name}", measure_neuroseg(*command)


def measure_library(work_directory: Path) -> NamedMeasurements:
    model = load_model(device="cpu")
    case = work_directory / "studies" / "case"
    studies = []
    predictions = []
    yield "Python: read_study", measure_call(lambda: studies.append(read_study(case)))
    model.predict(studies[0])  # warm-up
    yield "Python: predict", measure_call(lambda: predictions.append(model.predict(studies[0])))
    yield "Python: candidates", measure_call(lambda: model.candidates(predictions[0], 0.25))


def measure_http_routes(work_directory: Path) -> NamedMeasurements:
    (work_directory / "empty").mkdir()
    with (
        start_neuroseg_server(work_directory / "empty") as (http, process, startup_seconds),
        ExitStack() as stack,
    ):

        def measure_request(name: str, request: Callable, *arguments: object, **options: object):
            return f"HTTP: {name}", measure_call(partial(request, *arguments, **options), process)

        yield (
            "Command: serve, until it answers",
            Measurement(startup_seconds, process.memory_info().rss / 1e9),
        )
        case = "/api/v1/cases/sent"
        scans = (work_directory / "studies" / "case").iterdir()
        files = [("files", stack.enter_context(path.open("rb"))) for path in scans]
        yield measure_request(
            "upload", http.post, "/api/v1/cases", data={"id": "sent"}, files=files
        )
        yield measure_request("infer", http.post, "/infer/glioma?image=sent")
        result = (
            "/api/v1/results/" + http.post("/infer/glioma?image=sent&output=json").json()["key"]
        )
        label_files = {"file": ("label.nii.gz", (work_directory / "case.nii.gz").read_bytes())}
        form = {"scheme": "glioma", "base": 0}
        yield measure_request("save", http.post, f"{case}/labels", data=form, files=label_files)
        for name, route in {
            "a scan as NRRD": f"{case}/sequences/t1c?format=nrrd",
            "confidence as NRRD": f"{result}/confidence?format=nrrd",
            "candidates": f"{result}/candidates?threshold=0.25",
            "representation": f"{case}/representations/cmyd",
            "report": f"{case}/labels/2/report",
            "export": f"{case}/labels/2/export?format=nrrd",
        }.items():
            yield measure_request(name, http.get, route)


def measure_panel(work_directory: Path) -> NamedMeasurements:
    with start_neuroseg_server(work_directory / "studies") as (http, _, _):
        yield from call_in_interpreter(
            SLICER_PYTHON, "panel_steps:one_case", str(http.base_url), work_directory
        )


def run(data_directory: Path, root_directory: Path) -> None:
    table = defaultdict(list)
    directories_by_scale = {scale: root_directory / str(scale) for scale in (1, 10)}
    for scale, work_directory in directories_by_scale.items():
        write_inputs(find_validation_cases(data_directory)[1], scale, work_directory)
        for measurements in (
            measure_commands(work_directory),
            measure_cohort_commands(data_directory, COHORT_SIZE * scale, work_directory),
            measure_http_routes(work_directory),
        ):
            for name, measurement in measurements:
                table[name].append(measurement)
    for measure_interface in (
        measure_panel,
        measure_library,
    ):  # The library is last, because it grows this process.
        for work_directory in directories_by_scale.values():
            for name, measurement in measure_interface(work_directory):
                table[name].append(measurement)
    print(f"{'':46}{'Usual':>16}{'Ten times':>18}")
    for name, row in table.items():
        cells = (f"{result.seconds:8.2f} s {result.peak_gb:4.1f} GB" for result in row)
        print(f"{name:46}" + "".join(cells))
