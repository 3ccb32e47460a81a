"""Compare NeuroSeg's server with the library and with MONAI Label's server, on loopback."""

import itertools
import os
import shutil
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import httpx
import numpy as np
import psutil

from measuring import SCRIPTS_DIRECTORY, measure_median_seconds, measure_seconds, print_result
from neuroseg import load_model
from neuroseg.active_learning.strategy_names import Strategy
from neuroseg.active_learning.uncertainty import UncertaintyScores
from neuroseg.core.geometry import Geometry
from neuroseg.datasets.case import Case
from neuroseg.datasets.study_reader import read_case
from neuroseg.io.nifti import encode_nifti
from neuroseg.server.services.cases.studies_directory import StudiesSettings
from neuroseg.server.services.worklist.scorer import compute_scan_signature, get_model_key
from neuroseg.server.services.workspace import Workspace
from neuroseg.server.store.scores import ScoreKey, ScoreStore
from real_cases import find_validation_cases

RunningServer = tuple[httpx.Client, psutil.Process, float]
CASE_COUNT = 5000
MONAILABEL_APP_SOURCE = """
from monailabel.interfaces.app import MONAILabelApp
class App(MONAILabelApp): pass
"""
MONAILABEL_LAUNCHER = """
from monailabel.main import Main
from monailabel_app.pydicom_alias import install_pydicom_alias
install_pydicom_alias()
Main().run()
"""


@contextmanager
def start_server(*command: object) -> Iterator[RunningServer]:
    """Start a server, and yield an HTTP client, its process, and its startup time in seconds."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    start_time = time.perf_counter()
    process = psutil.Popen(
        [*map(str, command), "--host", "127.0.0.1", "--port", str(port)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    hooks = {"response": [httpx.Response.raise_for_status]}
    try:
        with httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=600, event_hooks=hooks
        ) as http:
            while process.poll() is None:
                with suppress(httpx.TransportError):
                    http.get("/info/")
                    break
                time.sleep(0.1)
            yield http, process, time.perf_counter() - start_time
    finally:
        process.kill()


def start_neuroseg_server(studies: Path) -> AbstractContextManager[RunningServer]:
    return start_server(
        SCRIPTS_DIRECTORY / "neuroseg", "serve", "--studies", studies, "--device", "cpu"
    )


def replace_gzip_timestamp(path: Path, number: int) -> bytes:
    """Return the file's content with another gzip timestamp, which changes its digest."""
    content = path.read_bytes()
    return content[:4] + number.to_bytes(4, "little") + content[8:]


def measure_inference(data_directory: Path, work_directory: Path) -> None:
    cases = find_validation_cases(data_directory)
    for case in cases:
        shutil.copytree(case.directory, work_directory / "few" / case.name)
    model = load_model(device="cpu")
    counter = itertools.count(1)
    with start_neuroseg_server(work_directory / "few") as (http, process, _):

        def measure_uncached(case: Case) -> float:
            path = work_directory / "few" / case.name / case.sources[0].name
            path.write_bytes(replace_gzip_timestamp(path, next(counter)))
            return measure_seconds(lambda: http.post("/infer/glioma", params={"image": case.name}))

        pairs = [
            (
                measure_uncached(case),
                measure_seconds(lambda case=case: model.predict(read_case(case))),
            )
            for case in cases * 3
        ][len(cases) :]
        http_seconds, python_seconds = np.mean(pairs, axis=0)
        print_result("Python: read_study and predict", python_seconds, "s")
        print_result("HTTP: inference, warm and uncached", http_seconds, "s")
        print_result("HTTP / Python", http_seconds / python_seconds, "x", maximum=1.15)
        cached_seconds = measure_median_seconds(
            lambda: http.post("/infer/glioma", params={"image": cases[0].name})
        )
        print_result("HTTP: inference, cached", cached_seconds * 1000, "ms")

        def run_inferences() -> list[int]:
            memory_samples = []
            for case in itertools.islice(itertools.cycle(cases), 200):
                measure_uncached(case)
                memory_samples.append(process.memory_info().rss)
            return memory_samples

        with ThreadPoolExecutor(1) as pool:
            future = pool.submit(run_inferences)
            latencies = []
            while not future.done():
                latencies.append(measure_seconds(lambda: http.get("/info/")))
                time.sleep(0.1)
        print_result(
            f"/info during inference, p99 of {len(latencies)}",
            np.percentile(latencies, 99) * 1000,
            "ms",
            maximum=50,
        )
        initial_gb, final_gb = (
            statistics.mean(future.result()[part]) / 1e9 for part in (np.s_[:20], np.s_[-20:])
        )
        print_result("Memory over the first 20 of 200 uncached inferences", initial_gb, "GB")
        print_result(
            "Memory over the last 20 / over the first 20", final_gb / initial_gb, "x", maximum=1.05
        )


def measure_datastore(
    server: AbstractContextManager[RunningServer],
    case: Case,
    studies: Path,
    get_scan_path: Callable[[str], str],
) -> dict[str, float]:
    """Return the seconds of each operation. `get_scan_path` maps a case name to its file."""
    scan = case.get_reference_source().location
    counter = itertools.count(1)
    with server as (http, _, startup_seconds):

        def count_cases() -> int:
            return len(http.get("/datastore/?output=all").json()["objects"])

        def save_label() -> None:
            files = {"label": ("label.nii.gz", case.labels[0].read_bytes())}
            http.put(f"/datastore/label?image=case{next(counter)}", files=files)

        def upload_scans() -> None:
            for number in itertools.islice(counter, 20):
                http.put(
                    f"/datastore/?image=up{number}",
                    files={"file": ("t1c.nii.gz", replace_gzip_timestamp(scan, number))},
                )
            assert count_cases() == CASE_COUNT + 40

        def copy_scans() -> None:
            for number in range(20):
                path = studies / get_scan_path(f"new{number}")
                path.parent.mkdir(exist_ok=True)
                shutil.copyfile(scan, path)
            deadline = time.monotonic() + 30
            while http.get("/datastore/").json()["total"] < CASE_COUNT + 20:
                assert time.monotonic() < deadline, "the server did not notice the files"
                time.sleep(0.02)

        assert count_cases() == CASE_COUNT
        time.sleep(3)  # both finish their start-up work
        return {
            "start": startup_seconds,
            "list": measure_median_seconds(lambda: http.get("/datastore/?output=all"), 9),
            # Before the uploads, after which MONAI Label's server misses copied files.
            "copy 20 files in": measure_seconds(copy_scans),
            "save a label": measure_median_seconds(save_label, 9),
            "upload 20 files": measure_seconds(upload_scans),
            # Last, because NeuroSeg then prefetches a prediction.
            "next case": measure_median_seconds(
                lambda: http.post("/activelearning/random", json={}), 9
            ),
        }


def compare_datastores(data_directory: Path, work_directory: Path) -> None:
    """Compare the servers on many cases, of four files for NeuroSeg and one for MONAI Label."""
    case = find_validation_cases(data_directory)[0]
    baseline_studies = work_directory / "monailabel"
    neuroseg_studies = work_directory / "neuroseg"
    app_directory = work_directory / "app"
    scans = {
        sequence: shutil.copy(source.location, work_directory)
        for sequence, source in case.get_sequence_sources().items()
    }
    baseline_studies.mkdir()
    for number in range(CASE_COUNT):
        os.link(scans["t1c"], baseline_studies / f"case{number}.nii.gz")
        (neuroseg_studies / f"case{number}").mkdir(parents=True)
        for sequence, path in scans.items():
            os.link(path, neuroseg_studies / f"case{number}" / f"{sequence}.nii.gz")
    app_directory.mkdir()
    (app_directory / "main.py").write_text(MONAILABEL_APP_SOURCE)
    launcher = sys.executable, "-c", MONAILABEL_LAUNCHER, "start_server"
    os.environ["MONAI_LABEL_SESSION_PATH"] = str(work_directory / "sessions")
    baseline_seconds = measure_datastore(
        start_server(*launcher, "--app", app_directory, "--studies", baseline_studies),
        case,
        baseline_studies,
        "{}.nii.gz".format,
    )
    for operation, seconds in measure_datastore(
        start_neuroseg_server(neuroseg_studies), case, neuroseg_studies, "{}/t1c.nii.gz".format
    ).items():
        name = (
            f"{CASE_COUNT} cases, {operation}: "
            f"MONAI Label {baseline_seconds[operation]:.3f} s / NeuroSeg {seconds:.3f} s"
        )
        print_result(name, baseline_seconds[operation] / seconds, "x", minimum=2)


def measure_next_case(_: Path, work_directory: Path) -> None:
    """Time case selection on tiny cases with random scores. Real scoring would take hours."""
    studies = work_directory / "ranked"
    rng = np.random.default_rng(0)
    scan = work_directory / "t1c.nii.gz"
    scan.write_bytes(encode_nifti(np.ones((8, 8, 8), np.uint8), Geometry((8, 8, 8), np.eye(4))))
    for number in range(CASE_COUNT):
        (studies / f"case{number}").mkdir(parents=True)
        os.link(scan, studies / f"case{number}" / scan.name)
    with closing(Workspace(StudiesSettings(studies), studies / ".neuroseg")) as workspace:
        workspace.synchronise()
        model_key = get_model_key(load_model(device="cpu"))
        store = ScoreStore(workspace.database)
        with workspace.database.transaction():
            for case in workspace.cases.present.values():
                score = UncertaintyScores(rng.random(), rng.random(), rng.random(256, "f4"))
                store.write_score(
                    ScoreKey(model_key, case.name, compute_scan_signature(case)), score
                )
    with start_neuroseg_server(studies) as (http, _, _):
        http.post("/scoring/glioma")
        while (http.get("/api/v1/learning").json()["scoring"] or {}).get("scored") != CASE_COUNT:
            time.sleep(0.2)
        for strategy in Strategy:
            durations = [
                measure_seconds(partial(http.post, f"/activelearning/{strategy}", json={}))
                for _ in range(20)
            ]
            name = f"Next by {strategy}: median {np.median(durations) * 1000:.0f} ms, slowest"
            print_result(name, max(durations) * 1000, "ms", maximum=50)
