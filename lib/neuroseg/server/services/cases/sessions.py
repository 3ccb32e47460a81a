"""Scans that are sent only to be segmented, and are deleted when they expire."""

import os
import shutil
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from neuroseg.core.errors import BusyError, NotFoundError
from neuroseg.datasets.case import Case
from neuroseg.server.notifier import Notifier
from neuroseg.server.services.cases.uploads import Upload, receive_case

DEFAULT_EXPIRY_SECONDS = 3600
MAX_EXPIRY_SECONDS = 86400
MAX_SESSIONS = 100


@dataclass
class Session:
    """A temporary case that only its `owner` can access."""

    id: str
    owner: str
    case: Case
    expiry: int  # seconds after its last use
    created: float
    last_used: float

    @property
    def deadline(self) -> float:
        return self.last_used + self.expiry


class SessionManager:
    """Creates sessions in subdirectories of `directory`, and deletes expired ones."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._lock = threading.Lock()
        self._sessions: dict[str, Session] = {}
        self.changed = Notifier()  # when a session is created

    def create_session(self, owner: str, uploads: list[Upload], expiry: int = 0) -> Session:
        if len(self._sessions) >= MAX_SESSIONS:
            raise BusyError(f"{MAX_SESSIONS} sessions are open. Close one, or try again later.")
        session_id = os.urandom(16).hex()
        try:
            case = receive_case("upload", uploads, self._directory / session_id)
        except BaseException:
            shutil.rmtree(self._directory / session_id, ignore_errors=True)
            raise
        now = time.time()
        session = Session(
            id=session_id,
            owner=owner,
            case=case,
            expiry=min(expiry or DEFAULT_EXPIRY_SECONDS, MAX_EXPIRY_SECONDS),
            created=now,
            last_used=now,
        )
        with self._lock:
            self._sessions[session_id] = session
        self.changed.notify()
        return session

    def get_session(self, session_id: str, owner: str, *, renew: bool = True) -> Session:
        self.remove_expired()
        session = self._sessions.get(session_id)
        if session is None or session.owner != owner:
            raise NotFoundError(
                "There is no such session. It may have expired: send the scans again."
            )
        if renew:
            session.last_used = time.time()
        return session

    def remove_session(self, session: Session) -> None:
        with self._lock:
            self._sessions.pop(session.id, None)
        shutil.rmtree(session.case.directory, ignore_errors=True)

    def remove_expired(self) -> None:
        with self._lock:
            expired = [
                session for session in self._sessions.values() if time.time() >= session.deadline
            ]
        for session in expired:
            self.remove_session(session)

    def run_expiry_loop(self, stop: threading.Event) -> None:
        """Delete each session at its deadline. After setting `stop`, call `changed.notify`."""
        while not stop.is_set():
            revision = self.changed.revision
            self.remove_expired()
            with self._lock:
                timeouts = [session.deadline - time.time() for session in self._sessions.values()]
            self.changed.wait_for_change(revision, stop, min(timeouts, default=None))
