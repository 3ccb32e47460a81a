"""Every command is run on corrupt files and unusual names, under memory and time limits."""

import io
import os
import resource
import shlex
import shutil
import signal
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path

import pytest
import SimpleITK

from blobs import create_toy_phantom
from damage import generate_corruptions
from dicom_files import write_series
from neuroseg.cli.main import main
from servers import PROCESS_CONTEXT, Server, write_small_case

MAX_MEMORY_BYTES = 6 * 2**30
TIMEOUT_SECONDS = 30
SCAN_PATH = "case/t2.nii.gz"
CONFIDENCE_PATH = "result/confidence.nii.gz"
SEGMENT = "segment {} -o out --model model"
EVALUATE = "evaluate {} case/seg.nii.gz -o out"
REPORT = "report result --source case -o out/r.html"
EXPORT = "export result --source dicom --format {0} -o out/x.{0}"
DATASET = "dataset --studies case --workspace workspace -o out"
BACKUP = "backup --workspace workspace -o out"
COMMANDS_BY_FILE = {
    SCAN_PATH: [
        SEGMENT.format("case"),
        "inspect case",
        f"candidates {SCAN_PATH} {SCAN_PATH} -o out",
        REPORT,
        DATASET,
    ],
    "brain/t1c.nii.gz": ["segment brain -o out", "represent cmyd brain -o out/r.nii.gz"],
    "t2.nrrd": [SEGMENT.format("t2.nrrd"), "inspect t2.nrrd"],
    "t2.mha": [SEGMENT.format("t2.mha")],
    "case/seg.nii.gz": [EVALUATE.format("case/seg.nii.gz"), "report case -o out/r.html"],
    CONFIDENCE_PATH: [
        f"candidates {CONFIDENCE_PATH} {CONFIDENCE_PATH} -o out --threshold 0.99 --features"
    ],
    "result/segmentation.nii.gz": [EVALUATE.format("result"), *map(EXPORT.format, ("nrrd", "seg"))],
    "result/result.json": [REPORT, *map(EXPORT.format, ("nrrd", "rtstruct"))],
    "dicom/first": [
        "inspect dicom",
        SEGMENT.format("dicom"),
        *map(EXPORT.format, ("seg", "rtstruct")),
    ],
    **{name: [EVALUATE.format(name)] for name in ("x.seg", "x.rtstruct", "x.nrrd")},
    "model/model.json": [SEGMENT.format("case")],
    "model/unet.fp32.xml": [SEGMENT.format("case")],
    "cases.csv": [SEGMENT.format("cases.csv"), "evaluate result case --sheet cases.csv"],
    "spec.toml": ["experiment spec.toml -o out --data nowhere"],
    "model.zip": ["models import model.zip"],
    "workspace/workspace.sqlite": [BACKUP, DATASET, "users list --workspace workspace"],
}
UNUSUAL_NAMES = [
    "a b",
    "[red]*?",
    "-o",
    "%s{x}",
    "<b>='\"",
    "two\nlines",
    "é病",
    "x" * 250,
    os.fsdecode(b"latin-\xe9"),
]


def run_command(command):
    """Return the exit status and output of `command`, or "crash" and a traceback."""

    def raise_timeout(*_):
        raise SystemError(f"the command exceeded its timeout of {TIMEOUT_SECONDS} s")

    signal.signal(signal.SIGALRM, raise_timeout)
    signal.alarm(TIMEOUT_SECONDS)
    sys.argv = ["neuroseg", *shlex.split(command)]
    output = io.TextIOWrapper(io.BytesIO(), errors="backslashreplace")
    try:
        with redirect_stdout(output), redirect_stderr(output):
            main()
    except SystemExit as system_exit:
        output.seek(0)
        return system_exit.code, output.read()
    except BaseException:
        return "crash", traceback.format_exc(-3)
    finally:
        signal.alarm(0)


def read_input_files():
    files = (
        path
        for path in Path().rglob("*")
        if path.is_file() and path.parts[0] not in ("out", "workspace")
    )
    return {path: path.read_bytes() for path in files}


def run_with_memory_limit(directory, function, *arguments):
    with ProcessPoolExecutor(1, PROCESS_CONTEXT) as pool:
        return pool.submit(_call_with_memory_limit, directory, function, *arguments).result()


def _call_with_memory_limit(directory, function, *arguments):
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    os.environ["NEUROSEG_HOME"] = str(directory / "out" / "home")
    with chdir(directory):
        return function(*arguments)


def create_results():
    for command in SEGMENT.format("case"), *map(EXPORT.format, ("seg", "rtstruct", "nrrd")):
        status, output = run_command(command)
        assert status == 0, output
        for path in Path("out").iterdir():
            path.rename(path.name.replace("case", "result"))


@pytest.fixture(scope="module")
def fuzz_inputs(trained_toy_model, tmp_path_factory):
    root = tmp_path_factory.mktemp("fuzz_inputs")
    toy_phantom = create_toy_phantom(1)
    toy_phantom.save(root / "case")
    write_small_case(root / "brain")
    shutil.copytree(trained_toy_model, root / "model")
    manifest = root / "model" / "model.json"  # Edited so that the model also accepts DICOM.
    manifest.write_text(manifest.read_text().replace('"phantoms"', '"scans"'))
    dicom_directory = write_series(root / "dicom", toy_phantom.study.reference)
    min(dicom_directory.iterdir()).rename(dicom_directory / "first")
    for suffix in "nrrd", "mha":
        SimpleITK.WriteImage(SimpleITK.ReadImage(root / SCAN_PATH), root / f"t2.{suffix}", True)
    (root / "cases.csv").write_text("case,patient,t2\ncase,1,case/t2.nii.gz\n")
    (root / "spec.toml").write_text('method = "cmyd"\nfolds = 2\n[factors.s]\na = {stages = 1}\n')
    shutil.make_archive(root / "model", "zip", root / "case")
    Server(tmp_path_factory.mktemp("log"), root / "case", "--workspace", root / "workspace").kill()
    run_with_memory_limit(root, create_results)
    return root


def find_corrupt_file_failures(name):
    path = Path(name)
    failures = []
    rejection_count = 0
    for description, corruption in generate_corruptions(name, path.read_bytes()):
        if path.is_dir():
            path.rmdir()
        else:
            path.unlink()
        if callable(corruption):
            corruption(path)
        else:
            path.write_bytes(corruption)
        original_files = read_input_files()
        for command in COMMANDS_BY_FILE[name]:
            shutil.rmtree("out", ignore_errors=True)
            status, output = run_command(command)
            if status == 1:
                rejection_count += 1
            if (
                status not in (0, 1)
                or "memory" in output
                or (status and not output)
                or read_input_files() != original_files
            ):
                failures.append(f"{description}: {command}\n{output}")
    return failures, rejection_count


@pytest.mark.parametrize("name", COMMANDS_BY_FILE)
def test_corrupt_file_is_reported_and_inputs_are_unchanged(name, fuzz_inputs, tmp_path):
    failures, rejection_count = run_with_memory_limit(
        shutil.copytree(fuzz_inputs, tmp_path / "w"), find_corrupt_file_failures, name
    )
    assert not failures, "\n".join(failures)
    assert rejection_count


def find_directory_name_failures(name):
    shutil.copytree("case", Path(name, name))
    shutil.copytree("model", Path(name, "model"))
    case, output_directory, model = (
        shlex.quote(f"./{name}/{part}") for part in (name, "out", "model")
    )
    result = f"{output_directory}/{shlex.quote(name)}"
    shutil.copy("t2.nrrd", name)
    commands = [
        f"inspect {case}",
        f"segment {case} -o {output_directory} --model {model}",
        f"segment {case} -o {output_directory}/torch --model {model} --backend torch",
        f"evaluate {result} {case} -o {output_directory}/scores",
        f"report {result} --source {case} -o {output_directory}/r.html",
        f"export {result} --format nrrd -o {output_directory}/x.nrrd",
        f"candidates {case}/t2.nii.gz {result}/confidence.nii.gz -o {output_directory}/c",
        f"backup --workspace workspace -o {output_directory}/backup",
        f"dataset --studies case --workspace {output_directory}/backup "
        f"-o {output_directory}/dataset",
        f"train neurofibroma {case} -o {output_directory}/m --from {model} --epochs 1 "
        "--set steps_per_epoch=1 --set int8=false",
    ]
    status, output = run_command(
        f"segment {case}/../t2.nrrd -o {output_directory}/nrrd --model {model}"
    )
    assert status == 0 or "Rename it" in output  # SimpleITK accepts only UTF-8 paths.
    failures = []
    for command in commands:
        status, output = run_command(command)
        if status:
            failures.append(f"{command}\n{output}")
    return failures


@pytest.mark.parametrize("name", UNUSUAL_NAMES, ids=lambda name: ascii(name[:9]))
def test_commands_accept_unusual_directory_names(name, fuzz_inputs, tmp_path):
    failures = run_with_memory_limit(
        shutil.copytree(fuzz_inputs, tmp_path / "w"), find_directory_name_failures, name
    )
    assert not failures, ascii("\n".join(failures)).replace("\\n", "\n")
