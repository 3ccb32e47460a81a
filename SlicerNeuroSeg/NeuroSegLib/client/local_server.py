"""A `neuroseg serve` subprocess on the reviewer's computer."""

import os
import re
import subprocess
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from NeuroSegLib.errors import UserError

_STOP_TIMEOUT_SECONDS = 20
_PIPE_READ_BYTES = 2**16
_ADDRESS_PATTERN = re.compile(rb"Serving.*(http://[\w.]+:\d+)\D")


class LocalServer:
    def __init__(
        self,
        program: str,
        studies_directory: str,
        port: int,
        *,
        environment: Mapping[str, str],
        log_path: Path,
    ) -> None:
        if not studies_directory:
            raise UserError("Choose the studies directory first.")
        self._address: str | None = None
        self._startup_output = b""
        self._startup_finished = threading.Event()
        log_path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        log_file = log_path.open("wb", buffering=0)
        try:
            self._process = subprocess.Popen(
                [program, "serve", f"--studies={studies_directory}", f"--port={port}"],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=environment,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            log_file.close()
            raise UserError(
                f'"{program}" cannot be started: {error.strerror}. Choose the neuroseg '
                "program of a NeuroSeg installation."
            ) from error
        threading.Thread(target=self._copy_output, args=(log_file,), daemon=True).start()

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def wait_for_address(self) -> str:
        """Block until the server prints its address. Raise UserError if it exits first."""
        self._startup_finished.wait()
        if self._address is None:
            self._process.wait()
            output = self._startup_output.decode(errors="replace").strip()
            last_line = output.rpartition("\n")[2]
            raise UserError(f"The server did not start. {last_line}")
        return self._address

    def stop_process(self) -> None:
        self._process.terminate()
        try:
            self._process.wait(_STOP_TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def _copy_output(self, log_file: BinaryIO) -> None:
        """Copy the server's output to `log_file`, and signal its address or its exit."""
        assert self._process.stdout
        with log_file, self._process.stdout as pipe:
            while chunk := os.read(pipe.fileno(), _PIPE_READ_BYTES):
                with suppress(OSError):  # The server would block if a full disk ended this loop.
                    log_file.write(chunk)
                if self._address is None:
                    self._startup_output += chunk
                    if match := _ADDRESS_PATTERN.search(self._startup_output):
                        self._address = match[1].decode()
                        self._startup_finished.set()
        self._startup_finished.set()
