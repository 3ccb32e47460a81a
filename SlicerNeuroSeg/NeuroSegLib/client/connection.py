"""The connection to a server: the current user, the server's capabilities, and consent."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass, field

from NeuroSegLib.client.api import ApiClient
from NeuroSegLib.client.case_records import User
from NeuroSegLib.client.inference_records import LabelDefinition, ModelDescription, Representation
from NeuroSegLib.client.local_server import LocalServer
from NeuroSegLib.errors import UserError
from NeuroSegLib.host import Host, confirm_action
from NeuroSegLib.tasks import Task, TaskRunner

_CLIENT_ID_KEY = "holder"
_UNENCRYPTED_CONSENT_KEY = "agreed-plain"
_UPLOAD_CONSENT_KEY = "agreed-upload"
_START_SERVER_TASK = "Starting the server"


@dataclass
class ServerCapabilities:
    models: list[ModelDescription] = field(default_factory=list)
    missing_models: dict[str, str] = field(default_factory=dict)
    label_schemes: dict[str, list[LabelDefinition]] = field(default_factory=dict)
    representations: dict[str, Representation] = field(default_factory=dict)
    strategies: dict[str, str] = field(default_factory=dict)


class Connection:
    def __init__(self, host: Host, task_runner: TaskRunner) -> None:
        self._host = host
        self._task_runner = task_runner
        self._client: ApiClient | None = None
        self.user: User | None = None  # None before the login, and after it expires
        self.capabilities = ServerCapabilities()
        self.local_server: LocalServer | None = None
        # A server without accounts identifies the assignee of a case by this id.
        self.client_id = host.get_setting(_CLIENT_ID_KEY) or uuid.uuid4().hex
        host.set_setting(_CLIENT_ID_KEY, self.client_id)

    @property
    def client(self) -> ApiClient:
        if self._client is None:
            raise UserError("Connect to a server first.")
        return self._client

    @property
    def address(self) -> str:
        return self._client.address if self._client else ""

    @property
    def can_annotate(self) -> bool:
        return self.user is not None and self.user["role"] != "reader"

    @property
    def is_local_server_running(self) -> bool:
        return self.local_server is not None and self.local_server.is_running

    def log_in(
        self, client: ApiClient, username: str, password: str, on_connected: Callable[[], None]
    ) -> None:
        """Log in with `client`, and make it the current client if that succeeds."""
        if client.address.startswith("http:"):
            question = f"{client.address} has no TLS: others on the network can read what is sent."
            if not self._obtain_consent(
                client, _UNENCRYPTED_CONSENT_KEY, question, "Connect anyway"
            ):
                return

        def fetch_session(_: Task) -> tuple[User, ServerCapabilities]:
            user = client.log_in(username, password)
            capabilities = ServerCapabilities(
                models=client.list_models(),
                missing_models=client.list_missing_models(),
                label_schemes=client.list_label_schemes(),
                representations=client.list_representations(),
                strategies=client.list_strategies(),
            )
            return user, capabilities

        def store_session(session: tuple[User, ServerCapabilities]) -> None:
            self._client = client
            self.user, self.capabilities = session
            on_connected()

        self._task_runner.start_task("Connecting", fetch_session, store_session)

    def obtain_upload_consent(self) -> bool:
        """Return whether the user allows scans and labels to be sent to the current server."""
        question = f"Scans and labels will be sent from this computer to {self.client.hostname}."
        return self._obtain_consent(self.client, _UPLOAD_CONSENT_KEY, question, "Send them")

    def start_local_server(
        self, program: str, studies_directory: str, port: int, on_started: Callable[[str], None]
    ) -> None:
        """Start a server on this computer, and call `on_started` with its address."""
        server = LocalServer(
            program,
            studies_directory,
            port,
            environment=self._host.environment,
            log_path=self._host.data_directory / "server.log",
        )
        self.local_server = server
        self._task_runner.start_task(
            _START_SERVER_TASK, lambda _: server.wait_for_address(), on_started
        )

    def stop_local_server(self) -> None:
        if server := self.local_server:
            self.local_server = None
            self.user = None
            self._task_runner.cancel_tasks(_START_SERVER_TASK)
            self._task_runner.start_task("Stopping the server", lambda _: server.stop_process())

    def _obtain_consent(
        self, client: ApiClient, settings_key: str, question: str, action_text: str
    ) -> bool:
        """Ask `question` once for each remote host, and record consent under `settings_key`."""
        approved_hostnames = self._host.get_setting(settings_key).split()
        if client.is_loopback or client.hostname in approved_hostnames:
            return True
        if not confirm_action(self._host, question, action_text):
            return False
        self._host.set_setting(settings_key, " ".join([*approved_hostnames, client.hostname]))
        return True
