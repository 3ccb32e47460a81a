"""The keys under which the extension stores its settings in Slicer."""

from NeuroSegLib.client import transport
from NeuroSegLib.client.api import ApiClient
from slicer_host import CoreHost, SimulatedReviewer

STORED_SETTINGS = {
    "address": "http://127.0.0.1:8123",
    "user": "reviewer",
    "certificate": "/site/authority.pem",
    "program": "/opt/neuroseg",
    "studies": "/data/studies",
    "port": "8123",
    "holder": "0123abcd",
}


def test_settings_are_read_and_written_under_their_stored_keys(tmp_path, monkeypatch):
    monkeypatch.setattr(transport, "is_loopback_host", lambda _: False)
    host = CoreHost(tmp_path, dict(STORED_SETTINGS))
    reviewer = SimulatedReviewer(host)
    connection = reviewer.controller.connection
    monkeypatch.setattr(
        reviewer.controller.task_runner, "start_task", lambda *_: None
    )  # No request is sent.
    host.settings.clear()
    reviewer.click_button("connect", "connectButton", "Connect anyway")
    connection._client = ApiClient(STORED_SETTINGS["address"])
    host.answers.append("Send them")
    assert connection.obtain_upload_consent()
    reviewer.simulate_crash()
    consents = {"agreed-plain": "127.0.0.1", "agreed-upload": "127.0.0.1"}
    assert host.settings | {"holder": connection.client_id} == STORED_SETTINGS | consents
