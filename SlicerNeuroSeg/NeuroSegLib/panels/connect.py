"""The Connect tab: logging in to a server, and starting one on this computer."""

import shutil
from collections.abc import Callable
from typing import Any

import qt

from NeuroSegLib.client.api import ApiClient
from NeuroSegLib.controller.review_controller import ReviewController
from NeuroSegLib.panels.panel import Panel


class ConnectPanel(Panel):
    title = "Connect"

    def __init__(self, controller: ReviewController, on_connected: Callable[[], None]) -> None:
        super().__init__(controller)
        ui = self.ui
        self._on_connected = on_connected
        # The password is never stored.
        self._line_edits_by_settings_key = {
            "address": ui.addressLineEdit,
            "user": ui.usernameLineEdit,
            "certificate": ui.certificateLineEdit,
            "program": ui.programLineEdit,
            "studies": ui.studiesLineEdit,
        }
        self._load_settings()
        self.connect_click(ui.connectButton, self._connect_to_server)
        self.connect_click(ui.localServerButton, self._toggle_local_server)
        self.connect_click(
            ui.browseCertificateButton,
            lambda: self._browse_file(ui.certificateLineEdit, "Choose the certificate file"),
        )
        self.connect_click(
            ui.browseProgramButton,
            lambda: self._browse_file(ui.programLineEdit, "Choose the neuroseg program"),
        )
        self.connect_click(ui.browseStudiesButton, self._browse_studies_directory)
        for line_edit in ui.addressLineEdit, ui.passwordLineEdit:
            self.connect_signal(line_edit, "returnPressed()", self._connect_to_server)

    def refresh_widgets(self) -> None:
        connection = self.controller.connection
        status_text = "Not connected."
        if user := connection.user:
            status_text = (
                f"Connected to {connection.address} as {user['username']} ({user['role']})."
            )
        self.ui.connectionStatusLabel.text = status_text
        self.ui.localServerButton.text = (
            "Stop server" if connection.is_local_server_running else "Start server"
        )

    def _connect_to_server(self) -> None:
        ui = self.ui
        client = ApiClient(ui.addressLineEdit.text, ui.certificateLineEdit.text.strip())
        self._store_settings()

        def finish_connecting() -> None:
            ui.passwordLineEdit.text = ""
            self._on_connected()

        username = ui.usernameLineEdit.text.strip()
        self.controller.connect_to_server(
            client, username, ui.passwordLineEdit.text, finish_connecting
        )

    def _toggle_local_server(self) -> None:
        ui = self.ui
        connection = self.controller.connection
        if connection.is_local_server_running:
            connection.stop_local_server()
            return
        self._store_settings()

        def connect_to_local_server(address: str) -> None:
            ui.addressLineEdit.text = address
            self._connect_to_server()

        connection.start_local_server(
            program=_get_path_text(ui.programLineEdit),
            studies_directory=_get_path_text(ui.studiesLineEdit),
            port=ui.portSpinBox.value,
            on_started=connect_to_local_server,
        )

    def _browse_file(self, line_edit: Any, caption: str) -> None:
        if path := qt.QFileDialog.getOpenFileName(self.widget, caption, line_edit.text):
            line_edit.text = path

    def _browse_studies_directory(self) -> None:
        line_edit = self.ui.studiesLineEdit
        caption = "Choose the studies directory"
        if path := qt.QFileDialog.getExistingDirectory(self.widget, caption, line_edit.text):
            line_edit.text = path

    def _load_settings(self) -> None:
        host = self.controller.host
        defaults = {
            "address": "http://127.0.0.1:8000",
            "program": shutil.which("neuroseg", path=host.environment.get("PATH")) or "neuroseg",
        }
        for key, line_edit in self._line_edits_by_settings_key.items():
            line_edit.text = host.get_setting(key, defaults.get(key, ""))
        self.ui.portSpinBox.value = int(host.get_setting("port", "8000"))

    def _store_settings(self) -> None:
        host = self.controller.host
        for key, line_edit in self._line_edits_by_settings_key.items():
            host.set_setting(key, line_edit.text)
        host.set_setting("port", str(self.ui.portSpinBox.value))


def _get_path_text(line_edit: Any) -> str:
    """Return the text of `line_edit` without the quotes that a pasted path may have."""
    return line_edit.text.strip().strip('"')
