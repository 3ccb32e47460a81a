"""Runs Schemathesis against the OpenAPI schema of a server on loopback."""

import os
import subprocess
import sys
from pathlib import Path

from blobs import create_toy_phantom, save_toy_cases

# Without existing identifiers, most requests would return 404.
SCHEMATHESIS_CONFIG = """
[parameters]
case_id = "blob1"
key = "{key}"
"query.image" = "blob1"
"query.label" = "blob1"
"path.model" = "blobs"
"path.strategy" = "mixed"
"""
CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


def test_responses_conform_to_schema_without_server_errors(
    start_server, trained_toy_model, tmp_path
):
    server = start_server(save_toy_cases(tmp_path / "studies", [1]), "--model", trained_toy_model)
    result = server.http.post("/infer/blobs?image=blob1&output=json").json()
    (tmp_path / "schemathesis.toml").write_text(SCHEMATHESIS_CONFIG.format(key=result["key"]))
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    command += ["--checks", CHECKS, "--seed", "1", "--no-shrink", "--suppress-health-check", "all"]
    command += ["--exclude-path", "/train/{model}"]  # with run_sync it would train for 30 minutes
    max_examples = os.environ.get("SCHEMATHESIS_EXAMPLES")
    command += (
        ["--max-examples", max_examples] if max_examples else ["--phases", "fuzzing", "-n", "12"]
    )
    completed = subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"NO_PROXY": "*"}, capture_output=True, text=True
    )
    assert completed.returncode == 0, completed.stdout[-20_000:] + server.log_path.read_text()
    assert (server.get_label_version("blob1", 1) == create_toy_phantom(1).labels.volume.array).all()
