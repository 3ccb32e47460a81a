"""The mutable state of a case during discovery. It is private to this package."""

from dataclasses import dataclass, field
from pathlib import Path

from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case
from neuroseg.io.filenames import FileRole
from neuroseg.io.image_source import ImageFile


@dataclass
class CaseBuilder:
    """Collects the files of one case, and builds an immutable `Case` from them."""

    name: str
    directory: Path
    identity: str = ""
    _files_by_sequence: dict[MRSequence, tuple[ImageFile, ...]] = field(default_factory=dict)
    # Each value is an ordered set.
    _paths: dict[FileRole, dict[Path, None]] = field(default_factory=dict)

    def add_file(self, role: MRSequence | FileRole, path: Path, channel: int | None = None) -> None:
        """Add `path` in `role`.

        Only a sequence has a `channel`, and `FileRole.OTHER` is ignored.
        """
        if isinstance(role, MRSequence):
            self._files_by_sequence[role] = (
                *self._files_by_sequence.get(role, ()),
                ImageFile(path, channel),
            )
        else:
            self._paths.setdefault(role, {})[path] = None

    def build(self) -> Case:
        return Case(
            self.name,
            self.directory,
            self._files_by_sequence,
            labels=tuple(self._paths.get(FileRole.LABEL, ())),
            unrecognised=tuple(map(ImageFile, self._paths.get(FileRole.UNKNOWN, ()))),
            identity=self.identity,
            anatomy=tuple(self._paths.get(FileRole.ANATOMY, ())),
        )
