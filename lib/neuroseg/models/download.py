"""Resumable HTTP downloads."""

import http.client
import urllib.request
from collections.abc import Callable
from pathlib import Path
from urllib.error import HTTPError

from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError

_TIMEOUT_SECONDS = 60
_MAX_BYTES = 20 * 2**30


def download_file(url: str, directory: Path, progress: Callable[[int, int], None]) -> Path:
    """Download `url` into `directory`, and return the path, which the caller must delete.

    `progress` receives the downloaded and the total number of bytes.
    """
    if not url.startswith(("https://", "http://")):
        raise NeuroSegError(f'"{url}" is not an http or https address.')
    directory.mkdir(parents=True, exist_ok=True)
    complete_path = directory / f"{compute_json_digest(url)}.zip"
    partial_path = complete_path.with_suffix(".part")
    validator_path = complete_path.with_suffix(
        ".stamp"
    )  # Stores the ETag or the Last-Modified header.
    if complete_path.exists():
        return complete_path
    headers = {}
    if partial_path.exists() and validator_path.exists() and validator_path.read_text():
        # With If-Range, the server sends the whole file if it has changed.
        headers = {
            "Range": f"bytes={partial_path.stat().st_size}-",
            "If-Range": validator_path.read_text(),
        }
    try:
        request = urllib.request.Request(url, headers=headers)
        with (
            urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS) as response,
            partial_path.open("ab" if response.status == 206 else "wb") as file,
        ):
            validator_path.write_text(
                response.headers["ETag"] or response.headers["Last-Modified"] or ""
            )
            total_bytes = file.tell() + (response.length or 0)
            while max(total_bytes, file.tell()) <= _MAX_BYTES and (chunk := response.read1(2**20)):
                file.write(chunk)
                progress(file.tell(), total_bytes)
            if max(total_bytes, file.tell()) > _MAX_BYTES:
                raise NeuroSegError(f'"{url}" is larger than {_MAX_BYTES // 2**30} GiB.')
            if file.tell() < total_bytes:
                raise ConnectionError("the connection closed early")
    except (OSError, http.client.HTTPException) as error:
        if isinstance(error, HTTPError) and error.code == 416:  # The range starts past the end.
            partial_path.unlink()
            return download_file(url, directory, progress)
        raise NeuroSegError(
            f'Downloading "{url}" failed: {getattr(error, "reason", error)}. Run the command again '
            "to resume, or get the file another way and use neuroseg models import."
        ) from error
    validator_path.unlink()
    return partial_path.replace(complete_path)
