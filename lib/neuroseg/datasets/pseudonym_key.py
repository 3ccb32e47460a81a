"""The secret key of the patient pseudonyms that the command line prints."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from neuroseg.core.errors import NeuroSegError
from neuroseg.io.home_directory import get_home_directory

_KEY_FILE = "pseudonym.key"
_KEY_BYTES = 32


def load_pseudonym_key() -> bytes:
    """Return the key in NEUROSEG_HOME, creating it on first use.

    If that directory is not accessible, the key is random and lasts for one command.
    """
    path = get_home_directory() / _KEY_FILE
    try:
        if not path.exists():
            _create_key_file(path)
        key = path.read_bytes()
    except OSError:
        return secrets.token_bytes(_KEY_BYTES)
    if len(key) != _KEY_BYTES:
        raise NeuroSegError(
            f'"{path}" has {len(key)} bytes, not {_KEY_BYTES}. Restore it, or delete it to get '
            "new patient pseudonyms."
        )
    return key


def _create_key_file(path: Path) -> None:
    """Create `path` atomically with mode 600. Of concurrent processes, the first one wins."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, prefix=".") as file, suppress(FileExistsError):
        file.write(secrets.token_bytes(_KEY_BYTES))
        file.flush()
        os.fsync(file.fileno())
        os.link(file.name, path)
