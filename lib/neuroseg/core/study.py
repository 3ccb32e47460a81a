"""One patient's scans from one visit."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from neuroseg.core.sequences import REFERENCE_ORDER, MRSequence
from neuroseg.core.volume import SYNTHETIC_TAG, Volume


@dataclass(frozen=True)
class Study:
    """The volumes of one case, by sequence or as numbered channels."""

    name: str
    volumes: Mapping[MRSequence, Volume]
    unrecognised_files_message: str = ""  # describes the images that were ignored
    channels: tuple[Volume, ...] = ()  # as in `Case.get_channel_sources`
    anatomy: tuple[Path | Volume, ...] = ()  # masks of organs, read only by models that use one
    warnings: tuple[str, ...] = ()  # raised while its scans were found and read

    @property
    def reference(self) -> Volume:
        """The volume whose geometry all results have."""
        volumes = (
            self.volumes[sequence] for sequence in REFERENCE_ORDER if sequence in self.volumes
        )
        return next(volumes, None) or self.channels[0]

    @property
    def is_synthetic(self) -> bool:
        return all(
            SYNTHETIC_TAG in volume.tags for volume in (*self.volumes.values(), *self.channels)
        )
