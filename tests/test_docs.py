"""The manual's commands run, in the order of each page, and its links resolve."""

import os
import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from textwrap import dedent

import pytest
import typer

from dicom_files import write_study
from neuroseg.cli.main import app
from neuroseg.datasets.brain_phantoms import Tumour, generate_brain_phantom

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# Blocks with these prefixes are only parsed. Each value is the reason, or where it is tested.
SKIPPED_BLOCK_PREFIXES = {
    "python3 -m venv": "scripts/check_install.sh and .ci/run",
    "pip install .": "scripts/check_install.sh",
    "python benchmarks": "they take hours",
    "neuroseg experiment cmyd-representations": "it takes an hour on real scans",
    "neuroseg experiment ggmm": "the same",
    "neuroseg models fetch": "it downloads gigabytes; test_model_import.py has a mirror",
    "neuroseg models import": "test_model_import.py, whose models nnU-Net writes",
    "monailabel start_server": "test_safety.py",
}
FAST_OPTIONS = "--epochs 1 --set steps_per_epoch=1 --set int8=false --set augment.missing_share=0"
SMALL_NETWORK_OPTIONS = " ".join(
    f"--set {stage}.{setting}"
    for stage in ("locate", "refine")
    for setting in ("patch=24", "features=[4,8]")
)
SMALL_NETWORK_OPTIONS += " --set mirrors=[] --set steps_per_epoch=1"
SUBSTITUTIONS = {
    "-o large-model --minutes 30": f"-o large-model {FAST_OPTIONS} {SMALL_NETWORK_OPTIONS}",
    "--minutes 30": FAST_OPTIONS,
    "--first 4 --step 4 --rounds 4 --seeds 3": (
        "--first 1 --step 1 --rounds 1 --seeds 1 --epochs 1 --strategy random "
        f"{SMALL_NETWORK_OPTIONS}"
    ),
    "mine.toml -o out/": (
        f"mine.toml -o out/ --folds 1 --seeds 1 --set epochs=1 {SMALL_NETWORK_OPTIONS}"
    ),
    "--host 0.0.0.0": "",
    "mri-server": "localhost",
    "HOST": "127.0.0.1",
}
# These functions run the server in the background, and supply the password on stdin.
SHELL_PRELUDE = """
set -euxo pipefail
serve() {
    if [ -n "${server:-}" ]; then kill $server; wait $server || true; fi
    rm -f server.log; "$(type -P neuroseg)" "$@" --port $PORT &>server.log & server=$!
    until grep -qs Serving server.log; do kill -0 $server || ! cat server.log; sleep 0.1; done
}
neuroseg() {
    case "$*" in
        serve* | *--serve) serve "$@" ;;
        *) command neuroseg "$@" <<<"$PASSWORD" ;;
    esac
}
curl() { command curl --fail-with-body --no-progress-meter --noproxy '*' "$@"; }
"""


def read_code_blocks(page, language):
    return list(map(dedent, re.findall(rf"(?s)```{language}\n(.*?) *```", page.read_text())))


def is_runnable(block):
    return not block.startswith(tuple(SKIPPED_BLOCK_PREFIXES))


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


@pytest.fixture(scope="module")
def example_directory(tmp_path_factory):
    """The files that the pages name. The phantoms are untagged, so models can be promoted."""
    root = tmp_path_factory.mktemp("manual")
    for seed, name in enumerate(("cases/007", "cases/008", "cases/009", "test-cases/010")):
        phantom = generate_brain_phantom("", [Tumour((30, 18 - 9 * seed, 12), 22)], seed)
        volumes = {
            sequence: replace(volume, tags=frozenset())
            for sequence, volume in phantom.study.volumes.items()
        }
        phantom = replace(phantom, study=replace(phantom.study, volumes=volumes))
        phantom.save(root / name, root / "fixed.nii.gz" if name.endswith("009") else None)
    write_study(root / "export" / "007", volumes)
    for letter, sequence in zip("abcd", volumes, strict=True):
        shutil.copy(root / "cases" / "007" / f"{sequence}.nii.gz", root / f"{letter}.nii")
    for case in "cases/007", "cases/008", "test-cases/010":
        shutil.copytree(root / case, root / "labelled" / Path(case).name)
    (root / "cases.csv").write_text("case,scanner\n007,A\n008,B\n")
    (root / "mine.toml").write_text(*read_code_blocks(ROOT / "docs" / "evaluation.md", "toml"))
    return root


@pytest.mark.parametrize(
    "page",
    [
        page
        for page in PAGES
        if any(map(is_runnable, read_code_blocks(page, "sh"))) or read_code_blocks(page, "python")
    ],
    ids=lambda page: page.name,
)
def test_page_commands_succeed(page, example_directory, tmp_path):
    work_directory = shutil.copytree(example_directory, tmp_path / "work", copy_function=os.link)
    port = find_free_port()
    script = "neuroseg serve --studies cases/\n" if page.stem in ("engineer", "http") else ""
    script += "".join(filter(is_runnable, read_code_blocks(page, "sh")))
    script += "".join(
        f"python -c {shlex.quote(code)}\n" for code in read_code_blocks(page, "python")
    )
    dask_port = find_free_port()
    ports = {
        ":8000": f":{port}",
        ":8786": f":{dask_port}",
        "--no-dashboard": f"--no-dashboard --port {dask_port}",
    }
    for original, replacement in (SUBSTITUTIONS | ports).items():
        script = script.replace(original, replacement)
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        "NEUROSEG_HOME": str(tmp_path / "home"),
        "PASSWORD": "correct horse",
        "PORT": port,
    }
    with (tmp_path / "log").open("w") as log:
        shell = subprocess.Popen(
            ["bash", "-c", SHELL_PRELUDE + script],
            cwd=work_directory,
            env=environment,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        assert shell.wait(400) == 0, (tmp_path / "log").read_text()[-3000:]
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)


def test_skipped_commands_parse():
    skipped_blocks = "".join(
        block for page in PAGES for block in read_code_blocks(page, "sh") if not is_runnable(block)
    )
    lines = re.findall(r"(?m)^neuroseg (.*)", skipped_blocks.replace("\\\n", ""))
    assert lines
    for line in lines:
        command = typer.main.get_command(app)
        arguments = shlex.split(line, comments=True)
        while hasattr(command, "commands"):
            command = command.commands[arguments.pop(0)]
        command.make_context("neuroseg", arguments)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
            assert heading in [
                re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles
            ], file


def test_every_benchmark_is_importable():
    code = "import pkgutil, runpy;"
    code += "names = runpy.run_path('__main__.py')['BENCHMARKS'].values();"
    code += "list(map(pkgutil.resolve_name, names))"
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests")}
    subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT / "benchmarks", env=environment, check=True
    )
