"""The dataset.json of the Medical Segmentation Decathlon and of nnU-Net."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from neuroseg.core.errors import NeuroSegError

DATASET_DIRECTORY_PATTERN = re.compile(r"(images|labels)(\w*)", re.IGNORECASE)


@dataclass(frozen=True)
class DatasetDescription:
    """The channel names by index, and the label values by name."""

    channels: dict[int, str]
    labels: dict[str, tuple[int, ...]]  # a name with several values is a region


def read_dataset_description(directory: Path) -> DatasetDescription | None:
    """Read the dataset.json in `directory`, or in its parent for a name such as "imagesTr"."""
    search_directories = (
        [directory, directory.parent]
        if DATASET_DIRECTORY_PATTERN.fullmatch(directory.name)
        else [directory]
    )
    for search_directory in search_directories:
        if (path := search_directory / "dataset.json").is_file():
            try:
                return parse_dataset_description(json.loads(path.read_bytes()))
            except (ValueError, TypeError, AttributeError) as error:
                raise NeuroSegError(
                    f'"dataset.json" in "{search_directory.name}" '
                    f"is not a valid description: {error}."
                ) from error
    return None


def parse_dataset_description(content: Any) -> DatasetDescription | None:
    """Parse the JSON value `content`, or return None if it lists no channels."""
    channels = content.get("channel_names") or content.get("modality")
    if not channels:  # The file belongs to another program.
        return None
    labels = {}
    for key, value in content.get("labels", {}).items():
        name, values = (value, key) if key.isdigit() else (key, value)
        labels[str(name)] = tuple(map(int, values if isinstance(values, list) else [values]))
    return DatasetDescription(
        {int(channel): str(name) for channel, name in channels.items()}, labels
    )
