"""The directory for a user's installed models, downloads and keys."""

import os
from pathlib import Path

from platformdirs import user_data_path


def get_home_directory() -> Path:
    return Path(os.environ.get("NEUROSEG_HOME") or user_data_path("neuroseg"))
