"""Access control, input validation, size limits and TLS of the server."""

import asyncio
import http.client
import io
import re
import signal
import socket
import sqlite3
import ssl
import subprocess
import sys
import zipfile
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import psutil
import pytest
import trustme

from accounts import PASSWORD, add_accounts, log_in
from monailabel_app.accounts import Accounts
from monailabel_app.auth_middleware import AuthMiddleware
from monailabel_app.roles import Role
from neuroseg.server.store.database import Database
from servers import create_label, encode_nifti_array, wait_until
from user_files import run_neuroseg


def read_study_files(directory):
    return {
        path: path.read_bytes()
        for path in directory.rglob("*")
        if path.is_file() and ".neuroseg" not in path.parts
    }


@pytest.fixture
def accounts(studies):
    add_accounts(studies / ".neuroseg")


def test_server_listens_only_on_loopback_and_stops_cleanly(server):
    assert not server.create_monailabel_client().auth_enabled()
    process = psutil.Process(server.process.pid)
    listeners = [entry for entry in process.net_connections() if entry.status == "LISTEN"]
    assert {listener.laddr.ip for listener in listeners} == {"127.0.0.1"}
    assert process.children() == []
    process.send_signal(signal.SIGINT)
    server.process.join(30)
    assert server.process.exitcode is not None
    assert "Traceback" not in server.log_path.read_text()


def test_cross_origin_foreign_host_and_proxied_requests_are_rejected(server):
    for headers in [
        {"Origin": "http://example.invalid"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "example.invalid"},
        {"Host": "["},
        {"X-Forwarded-For": "127.0.0.1"},
    ]:
        response = server.http.get("/datastore/", headers=headers)
        assert response.status_code == 403, headers
        assert "access-control-allow-origin" not in response.headers
    assert server.http.get("/info/", headers={"Origin": server.url}).is_success
    assert server.http.get("/info/", headers={"Host": "localhost:1"}).is_success


def test_remote_client_is_rejected_regardless_of_bind_address(tmp_path):
    """The middleware is called in process, so no packet is sent."""
    sent_messages = []

    async def send(message):
        sent_messages.append(message)

    scope = {
        "type": "http",
        "method": "GET",
        "path": "/info/",
        "headers": [(b"host", b"localhost")],
    }
    scope |= {"server": ("192.0.2.1", 8000), "client": ("192.0.2.2", 1)}
    with closing(Database(tmp_path)) as database:
        asyncio.run(
            AuthMiddleware(None)(scope | {"state": {"accounts": Accounts(database)}}, None, send)
        )
    assert sent_messages[0]["status"] == 403


def test_non_loopback_host_requires_accounts(studies):
    completed = run_neuroseg(
        "serve", "--studies", studies, "--host", "0.0.0.0", expect_success=False
    )
    assert "neuroseg users add" in completed.stderr


def test_clients_cannot_access_paths_or_delete_data(server, studies, tmp_path):
    private_path = tmp_path / "secret.nii.gz"
    private_path.write_bytes(encode_nifti_array(create_label()))
    original_files = read_study_files(tmp_path / "studies")
    scan = {"file": ("x.nii.gz", encode_nifti_array(create_label()))}
    for path in str(private_path), "../secret.nii.gz", "../secret", "..":
        assert server.http.get("/datastore/image", params={"image": path}).status_code == 404
        assert server.http.post("/infer/glioma", params={"image": path}).status_code == 404
        assert server.http.put("/datastore/", params={"image": path}, files=scan).status_code == 422
        assert (
            server.save_monailabel_label(path, encode_nifti_array(create_label())).status_code
            == 404
        )
        assert (
            server.save_monailabel_label(
                "a", encode_nifti_array(create_label()), tag=path
            ).status_code
            == 422
        )
    assert server.save_monailabel_label(
        "a", encode_nifti_array(create_label()), "../../../../out.nii.gz"
    ).is_success
    for route in "/datastore/image?id=a", "/datastore/?id=a", "/datastore/label?id=a&tag=final":
        assert server.http.delete(route).status_code == 405
    for method, route in [
        ("PUT", "/model/glioma"),
        ("GET", "/logs/"),
        ("POST", "/reload"),
        ("GET", "/proxy/dicom/x"),
        ("GET", "/datastore/dataset"),
    ]:
        assert server.http.request(method, route).status_code == 404
    assert read_study_files(studies) == original_files
    assert not list(tmp_path.rglob("out.nii.gz"))
    responses = [
        server.http.post("/activelearning/random"),
        server.http.get("/datastore/?output=all"),
        server.http.get("/info/"),
    ]
    assert not any(str(tmp_path) in response.text for response in responses)


def test_upload_with_detached_data_or_non_dicom_archive_is_rejected(server, tmp_path):
    private_path = tmp_path / "secret"
    private_path.write_bytes(bytes(range(8)))
    nrrd_template = "NRRD0004\ntype: uchar\ndimension: 3\nsizes: 2 2 2\nencoding: raw\n{}: {}\n\n"
    metaimage_template = (
        "NDims = 3\nDimSize = 2 2 2\nElementType = MET_UCHAR\n{}ElementDataFile = {}\n"
    )
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zip_file:
        zip_file.writestr("../escaped_t1.nii.gz", encode_nifti_array(create_label()))
    for name, content in [
        ("t1.nrrd", nrrd_template.format("data file", private_path)),
        ("t1.nrrd", nrrd_template.format("DataFile", private_path).replace("\n", "\r")),
        ("t1.nhdr", nrrd_template.format("data file", private_path)),
        ("t1.mha", metaimage_template.format("", private_path)),
        ("t1.mha", metaimage_template.format("Comment = ElementDataFile = LOCAL\n", private_path)),
        ("t1.zip", archive.getvalue()),
    ]:
        response = server.http.put("/session/?uncompress=true", files={"files": (name, content)})
        assert re.search("in another file|is not one of", response.json()["detail"]), name
    assert not list(tmp_path.rglob("escaped*"))


def test_size_limits_apply_before_body_is_read(server):
    connection = http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=20)
    headers = {"Content-Length": str(3 * 2**30), "Content-Type": "multipart/form-data; boundary=x"}
    connection.request("PUT", "/datastore/", headers=headers)
    assert b"limit of 2,048 MiB" in connection.getresponse().read()
    chunks = (b" " * 2**16 for _ in range(17))
    response = server.http.post(
        "/api/v1/jobs", content=chunks, headers={"Content-Type": "application/json"}
    )
    assert response.status_code == 413


def test_malformed_requests_cause_no_server_error_and_are_not_logged(server):
    malformed_values = [
        "a",
        "Patient Name",
        "",
        "0",
        "-1",
        "9" * 30,
        "-" + "9" * 30,
        "a@" + "9" * 30,
        "\0",
        "'; --",
        "é" * 300,
        "glioma",
        "{",
        "[]",
    ]
    for route, methods in server.get_json("/openapi.json")["paths"].items():
        for method, operation in methods.items():
            query_names = [
                parameter["name"]
                for parameter in operation.get("parameters", [])
                if parameter["in"] == "query"
            ]
            for text in malformed_values:
                path = re.sub(
                    r"{(model|case_id)}",
                    lambda match: {"model": "glioma", "case_id": "a"}[match[1]],
                    route,
                )
                path = re.sub(
                    r"{\w+}", lambda _, text=text: httpx.QueryParams(x=text).__str__()[2:], path
                )
                fields = dict.fromkeys(
                    ["params", "info", "id", "scheme", "base", "username", "password"], text
                )
                files = dict.fromkeys(["file", "files", "label"], (f"{text}.nii", text.encode()))
                bodies = [
                    {},
                    {"json": {"case": text, "base": text}},
                    {"data": fields, "files": files},
                ]
                for body in bodies if method in ("post", "put") else [{}]:
                    for query in (
                        dict.fromkeys(query_names[:1], text),
                        dict.fromkeys(query_names, text),
                    ):
                        response = server.http.request(method, path, params=query, **body)
                        assert response.status_code < 500, (
                            method,
                            path,
                            text,
                            server.log_path.read_text(),
                        )
    assert "Patient" not in server.log_path.read_text()


def test_every_route_requires_login(accounts, server):
    paths = server.http.get("/openapi.json", headers=log_in(server, "reader")).json()["paths"]
    assert len(paths) > 25
    for route in paths.keys() - {"/auth/", "/auth/token"}:
        for method in paths[route]:
            for headers in {}, {"Authorization": "Bearer wrong"}:
                assert server.http.request(method, route, headers=headers).status_code == 401


def test_each_action_requires_its_role(accounts, server):
    actions = {
        Role.READER: lambda **options: server.http.get("/datastore/image?image=a", **options),
        Role.ANNOTATOR: lambda **options: server.save_label("a", create_label(), 0, **options),
        Role.REVIEWER: lambda **options: server.save_label(
            "b", create_label(), 0, "approved", **options
        ),
        Role.ADMIN: lambda **options: server.http.post("/batch/infer/glioma", **options),
    }
    for rank, role in enumerate(Role):
        headers = log_in(server, role.value)
        is_forbidden = [action(headers=headers).status_code == 403 for action in actions.values()]
        assert is_forbidden == [required_rank > rank for required_rank in range(4)]
        assert (server.review_label("a", 1, "approved", headers=headers).status_code == 403) == (
            rank < 2
        )


def test_monailabel_login_works_until_account_is_removed(accounts, server, studies, tmp_path):
    run_neuroseg("users", "add", "second", "--studies", studies, input=f"{PASSWORD}\r\n")
    assert "second\tannotator" in run_neuroseg("users", "list", "--studies", studies).stdout
    client = server.create_monailabel_client("someone else")
    assert client.auth_enabled()
    assert not client.auth_valid_token()
    token = client.auth_token("second", PASSWORD)
    client.update_auth(token)
    (tmp_path / "l.nii.gz").write_bytes(encode_nifti_array(create_label()))
    client.save_label("a", str(tmp_path / "l.nii.gz"), params={"user": "admin"})
    assert client.datastore()["objects"]["a"]["labels"]["final"]["info"]["user"] == "second"
    database_bytes = b"".join(
        path.read_bytes() for path in (studies / ".neuroseg").glob("workspace*")
    )
    assert PASSWORD.encode() not in database_bytes
    assert token["access_token"].encode() not in database_bytes
    run_neuroseg("users", "remove", "second", "--studies", studies)
    assert not client.auth_valid_token()


def test_tokens_expire_and_failed_logins_are_limited(accounts, server, studies):
    headers = log_in(server, "reader")
    with closing(sqlite3.connect(studies / ".neuroseg" / "workspace.sqlite")) as database, database:
        database.execute("UPDATE tokens SET expires = expires - 13 * 3600")
    assert server.http.get("/info/", headers=headers).status_code == 401
    wrong_credentials = {"username": "admin", "password": "guess"}
    status_codes = [
        server.http.post("/auth/token", data=wrong_credentials).status_code for _ in range(6)
    ]
    assert status_codes == [401] * 5 + [429]


def test_server_serves_https_with_certificate(start_server, studies, tmp_path):
    authority = trustme.CA()
    ssl_context = ssl.create_default_context()
    authority.configure_trust(ssl_context)
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(tmp_path / "cert.pem")
    certificate.private_key_pem.write_to_path(tmp_path / "key.pem")
    server = start_server(
        studies, "--tls-cert", tmp_path / "cert.pem", "--tls-key", tmp_path / "key.pem"
    )
    assert server.url.startswith("https://")
    assert httpx.get(f"{server.url}/info/", verify=ssl_context, trust_env=False).is_success


@contextmanager
def run_monailabel_launcher(studies, environment, *options):
    """Run `monailabel start_server` on loopback, and yield its process, URL and startup log."""
    with socket.create_server(("127.0.0.1", 0)) as probe_socket:
        port = probe_socket.getsockname()[1]
    app_directory = Path(__file__).parents[2] / "monailabel_app"
    log_path = studies.parent / "launcher.log"
    command = [Path(sys.executable).with_name("monailabel"), "start_server", "--app", app_directory]
    command += ["--studies", studies, "--host", "127.0.0.1", "--port", str(port), *options]
    with log_path.open("w") as output:
        process = subprocess.Popen(
            command,
            stdout=output,
            stderr=output,
            env=environment | {"MONAILABEL_PYEXE": sys.executable},
        )
    try:
        wait_until(lambda: "Uvicorn running" in log_path.read_text() or process.poll() is not None)
        yield process, f"http://127.0.0.1:{port}", log_path.read_text()
    finally:
        process.kill()
        process.wait()


def test_monailabel_launcher_runs_application_without_network_access(
    studies, network_audit_env, tmp_path
):
    options = "--uvicorn_app", "monailabel_app.application:app"
    with run_monailabel_launcher(studies, network_audit_env, *options) as (process, url, log):
        assert process.poll() is None, log
        assert httpx.get(f"{url}/info/", trust_env=False).json()["datastore"]["total"] == 2
        assert httpx.get(f"{url}/logs/", trust_env=False).status_code == 404
    assert (tmp_path / "attempts").read_text() == ""


def test_app_rejects_monailabel_built_in_routes(studies, network_audit_env, tmp_path):
    # Without the alias, the built-in routes fail to import pydicom-seg before they load the app.
    with (tmp_path / "sitecustomize.py").open("a") as file:
        file.write("from monailabel_app.pydicom_alias import install_pydicom_alias\n")
        file.write("install_pydicom_alias()\n")
    with run_monailabel_launcher(studies, network_audit_env) as (process, _, log):
        assert process.poll()
        assert "--uvicorn_app monailabel_app.application:app" in log
