"""Rate limits on failed logins."""

import asyncio
from contextlib import closing

import httpx
import pytest
from test_safety import run_monailabel_launcher

from monailabel_app import login_limits
from monailabel_app.accounts import Accounts
from monailabel_app.login_limits import MAX_FAILURES_PER_ADDRESS, LoginLimiter
from monailabel_app.roles import Role
from neuroseg.core.errors import BusyError
from neuroseg.server.store.database import Database
from servers import create_label, encode_nifti_array
from user_files import run_neuroseg

PASSWORD = "a long password"


@pytest.fixture
def account(studies):
    with closing(Database(studies / ".neuroseg")) as database:
        Accounts(database).add_user("kim", Role.ANNOTATOR, PASSWORD)


def log_in(url, password, forwarded_for=None):
    return httpx.post(
        f"{url}/auth/token",
        data={"username": "kim", "password": password},
        headers={"X-Forwarded-For": forwarded_for} if forwarded_for else {},
        trust_env=False,
        timeout=60,
    )


def get_failure_statuses(url, header_format):
    """Return the status codes of six failed logins with different X-Forwarded-For headers."""
    return [log_in(url, "wrong", header_format.format(index)).status_code for index in range(1, 7)]


def test_logins_under_many_names_are_limited_without_delaying_saves(account, server):
    token = log_in(server.url, PASSWORD).json()["access_token"]

    async def save_during_logins():
        async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=90) as client:
            forms = [{"username": f"user {index}", "password": "wrong"} for index in range(70)]
            logins = [asyncio.create_task(client.post("/auth/token", data=form)) for form in forms]
            await asyncio.wait(logins, return_when=asyncio.FIRST_COMPLETED)
            save_response = await client.post(
                "/api/v1/cases/a/labels",
                data={"scheme": "glioma", "base": 0, "status": "submitted"},
                files={"file": ("label.nii.gz", encode_nifti_array(create_label()))},
                headers={"Authorization": f"Bearer {token}"},
            )
            assert save_response.is_success
            assert sum(login.done() for login in logins) < MAX_FAILURES_PER_ADDRESS
            return sorted(response.status_code for response in await asyncio.gather(*logins))

    assert asyncio.run(save_during_logins()) == [401] * 20 + [429] * 50


def test_forwarded_addresses_are_ignored_by_default(account, server):
    assert get_failure_statuses(server.url, "192.0.2.{}") == [401] * 5 + [429]


def test_forwarded_addresses_are_ignored_under_monailabel_launcher(
    account, studies, network_audit_env
):
    options = "--uvicorn_app", "monailabel_app.application:app"
    with run_monailabel_launcher(studies, network_audit_env, *options) as (_, url, _):
        assert get_failure_statuses(url, "192.0.2.{}") == [401] * 5 + [429]


def test_only_address_appended_by_trusted_proxy_is_used(account, start_server, studies):
    url = start_server(studies, "--trusted-proxy", "127.0.0.1").url
    assert get_failure_statuses(url, "192.0.2.{}, 192.0.2.100") == [401] * 5 + [429]
    assert log_in(url, PASSWORD, "192.0.2.101").is_success


def test_malformed_proxy_address_is_rejected(studies):
    arguments = "serve", "--studies", studies, "--port", "0", "--trusted-proxy", "*"
    assert "must be an IP address" in run_neuroseg(*arguments, expect_success=False).stderr


@pytest.mark.parametrize(
    ("name_format", "address_format", "limit"),
    [("user {}", "2001:db8::{}", 20), ("KIM", "192.0.2.{}", 50), ("kim", "::ffff:192.0.2.1", 5)],
)
def test_failed_logins_are_limited_within_time_window(
    monkeypatch, name_format, address_format, limit
):
    limiter = LoginLimiter()
    *attempts, last_attempt = [
        (name_format.format(index), address_format.format(index)) for index in range(limit + 1)
    ]
    for attempt in attempts:
        limiter.check_attempt(*attempt)
        limiter.record_failure(*attempt)
    with pytest.raises(BusyError):
        limiter.check_attempt(*last_attempt)
    limiter.check_attempt("other", "::ffff:198.51.100.1")
    monkeypatch.setattr(login_limits, "WINDOW_SECONDS", 0)
    limiter.check_attempt(*last_attempt)
