"""Acknowledged labels survive kills, concurrent saves, a full disk and format upgrades."""

import itertools
import random
import shutil
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import numpy as np
import pytest

from servers import (
    create_label,
    decode_nifti_response,
    encode_nifti_array,
    wait_until,
    write_small_case,
)
from user_files import run_neuroseg

FIXTURES = Path(__file__).parent.parent / "fixtures"


def assert_versions_stored(server, acknowledged):
    """Assert that each (case id, version number) in `acknowledged` has the label of its seed."""
    for (case_id, number), seed in acknowledged.items():
        assert np.array_equal(server.get_label_version(case_id, number), create_label(seed))


def test_acknowledged_saves_survive_repeated_kills(start_server, studies):
    acknowledged = {}
    seed_counter = itertools.count()
    rng = random.Random(0)

    def save_until_disconnected(server, case_id):
        base = (
            server.get_label_history(case_id)[-1]["number"]
            if server.get_label_history(case_id)
            else 0
        )
        with suppress(httpx.TransportError):
            for seed in itertools.islice(seed_counter, 10_000):
                response = server.save_label(case_id, create_label(seed), base)
                assert response.status_code == 201, response.text
                base = response.json()["number"]
                acknowledged[case_id, base] = seed

    for _ in range(100):
        with start_server(studies) as server, ThreadPoolExecutor() as pool:
            earlier_keys = set(acknowledged)
            futures = [pool.submit(save_until_disconnected, server, case_id) for case_id in "ab"]
            wait_until(
                lambda earlier_keys=earlier_keys: (
                    len({case_id for case_id, _ in set(acknowledged) - earlier_keys}) == 2
                )
            )
            time.sleep(rng.uniform(0, 0.03))
            server.kill()
            for future in futures:
                future.result()
    server = start_server(studies)
    assert len(acknowledged) >= 200
    assert_versions_stored(server, acknowledged)
    for case_id in "ab":  # unacknowledged versions must be intact too
        for version in server.get_label_history(case_id):
            number = version["number"]
            assert (case_id, number) in acknowledged or server.get_label_version(
                case_id, number
            ).any()
    assert not list((studies / ".neuroseg").rglob("*.partial"))


def test_concurrent_saves_are_all_stored(server):
    def run_client(number):
        for seed in range(number * 10, number * 10 + 10):
            if seed % 2:
                assert server.save_monailabel_label(
                    "a", encode_nifti_array(create_label(seed))
                ).is_success
            else:
                base = server.get_json("/api/v1/cases/a")["labels"].get("glioma", {"head": 0})[
                    "head"
                ]
                assert server.save_label("a", create_label(seed), base).status_code in (201, 409)
            server.http.put("/datastore/image/info?image=a", data={"info": f'{{"score{seed}": 1}}'})

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(run_client, range(8)))
    stored_labels = [
        server.get_label_version("a", version["number"]).tobytes()
        for version in server.get_label_history("a")
    ]
    assert sorted(stored_labels) == sorted(create_label(seed).tobytes() for seed in range(80))
    image_info = server.get_json("/datastore/image/info", image="a")
    assert sum(key.startswith("score") for key in image_info) == 80


@pytest.fixture
def small_disk(tmp_path):
    mount_point = tmp_path / "disk"
    mount_point.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", mount_point]
    if subprocess.run(command, capture_output=True).returncode:
        pytest.skip("requires permission to mount a small file system")
    yield mount_point
    subprocess.run(["umount", "--lazy", mount_point], check=True)


@pytest.mark.parametrize("free_pages", [0, 1, 2, 5, 40])
def test_full_disk_rejects_saves_without_data_loss(small_disk, start_server, studies, free_pages):
    server = start_server(studies, "--workspace", small_disk)
    acknowledged = {("a", 1): 0}
    server.save_label("a", create_label(0), 0)
    padding_file = small_disk / "filler"
    padding_file.write_bytes(bytes(shutil.disk_usage(small_disk).free - free_pages * 4096))
    for seed in range(1, 100):
        response = server.save_label("a", create_label(seed), seed)
        if not response.is_success:
            break
        acknowledged["a", seed + 1] = seed
    assert response.status_code == 507
    assert "Nothing was saved" in response.json()["detail"]
    server.kill()
    for number in range(300):  # more cases than the database has disk space for
        (studies / f"new{number}").mkdir()
        (studies / f"new{number}" / "t1.nii").touch()
    server = start_server(studies, "--workspace", small_disk)
    assert_versions_stored(server, acknowledged)
    assert len(server.get_label_history("a")) == len(acknowledged)
    assert server.list_case_ids() == ["a", "b"]
    padding_file.unlink()
    assert server.save_label("a", create_label(seed), seed).is_success
    assert len(server.list_case_ids()) == 302


def test_second_server_on_same_workspace_is_rejected(server, studies):
    completed = run_neuroseg("serve", "--studies", studies, "--port", "0", expect_success=False)
    assert "Another server is using" in completed.stderr


def test_workspace_of_newer_format_is_rejected(server, studies):
    server.kill()
    with closing(sqlite3.connect(studies / ".neuroseg" / "workspace.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    completed = run_neuroseg("users", "list", "--studies", studies, expect_success=False)
    assert "newer NeuroSeg" in completed.stderr


@pytest.mark.parametrize(("format_version", "seconds"), [(1, None), (2, 90), (3, 90), (4, 90)])
def test_workspace_of_each_format_opens_without_data_loss(
    start_server, tmp_path, format_version, seconds
):
    """Each archive was written by fixtures/write_workspace.py and must never be regenerated."""
    shutil.unpack_archive(FIXTURES / f"workspace-{format_version}.zip", tmp_path / "old")
    server = start_server(tmp_path / "old")
    credentials = {"username": "reviewer", "password": "fixture password"}
    token = server.http.post("/auth/token", data=credentials).json()["access_token"]
    server.http.headers["Authorization"] = f"Bearer {token}"
    visit_ids = ["p1_2021-03-04"] if format_version >= 4 else []
    assert server.list_case_ids() == ["a", "b", *visit_ids, "uploaded"]
    assert [
        (version["status"], version["action"]) for version in server.get_label_history("a")
    ] == [
        ("approved", "adopt"),
        ("submitted", "save"),
        ("draft", "conflict"),
        ("rejected", "review"),
        ("draft", "restore"),
        ("submitted", "save"),
    ]
    assert_versions_stored(
        server, {("a", 1): 1, ("a", 2): 2, ("a", 3): 3, ("a", 5): 3, ("uploaded", 1): 5}
    )
    assert np.array_equal(server.get_final_label("a"), create_label(1))
    assert server.get_label_state("a", "whole-tumour")["submitted"] == 6
    assert server.get_label_state("b")["prediction"] == 1
    assert server.get_json("/api/v1/cases/uploaded/labels/1/effort")["seconds"] == seconds
    assert np.array_equal(
        decode_nifti_response(server.http.get("/api/v1/cases/uploaded/sequences/t2")),
        create_label(4),
    )
    assert server.get_json("/datastore/image/info", image="b")["note"] == "kept"
    assert server.save_label("a", create_label(9), 5).json()["number"] == 7
    if format_version >= 3:
        overview = server.get_json("/api/v1/learning")
        assert [case["id"] for case in overview["round"]["cases"]] == ["b"]
        assert (overview["training"]["state"], len(overview["training"]["curves"][0])) == (
            "done",
            1,
        )
        assert overview["automatic"][0]["every"] == 50
        assert [version["live"] for version in overview["versions"]["own"]] == [True]
        assert (
            decode_nifti_response(server.http.post("/infer/own?image=b&output=image")).shape
            == create_label().shape
        )
    if format_version >= 4:
        visit = server.get_json("/api/v1/cases/p1_2021-03-04")
        (version,) = server.get_label_history("p1_2021-03-04")
        assert (visit["study_date"], visit["labels"]["glioma"]["stale"]) == ("2021-03-04", 1)
        assert (version["origin"], version["is_stale"]) == ("manual", True)
        write_small_case(tmp_path / "old" / "p1" / "2021-03-04", seed=1)
        assert np.array_equal(server.get_final_label("p1_2021-03-04"), create_label(10))


def test_workspace_with_empty_database_is_not_reinitialised(server, studies):
    server.save_label("a", create_label(), 0)
    server.kill()
    (studies / ".neuroseg" / "workspace.sqlite").write_bytes(b"")
    assert (
        "restore a backup"
        in run_neuroseg("serve", "--studies", studies, expect_success=False).stderr
    )
