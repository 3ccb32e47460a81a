"""A case: the scans and masks of one visit, and what is known about its identity."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Self

from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.core.frozen_dict import FrozenDict
from neuroseg.core.remedies import AssignSequences
from neuroseg.core.sequences import REFERENCE_ORDER, MRSequence
from neuroseg.io.dicom.privacy import Patient as DicomPatient
from neuroseg.io.formats import get_image_stem
from neuroseg.io.image_source import ImageSource, open_image_source

CHANNEL_FILE_PATTERN = re.compile(r"(.+)_(\d{4})")  # nnU-Net names channel files like this.

# The first item is None if the sequence is unknown.
type ClassifiedScan = tuple[MRSequence | None, ImageSource]


@dataclass(frozen=True)
class Case:
    """The files of one case. A sequence may have several sources, which is an error when read."""

    name: str
    directory: Path
    files_by_sequence: Mapping[MRSequence, tuple[ImageSource, ...]] = FrozenDict()
    labels: tuple[Path, ...] = ()
    unrecognised: tuple[ImageSource, ...] = ()
    identity: str = ""  # This distinguishes the cases of one directory.
    patient: str | None = None  # An explicit id, which overrides headers and names.
    anatomy: tuple[Path, ...] = ()
    # These three are set for a DICOM study: the title of each series, the reason why a series was
    # preferred, and the directory names that must not be shown.
    series_titles: Mapping[ImageSource, str] = FrozenDict()
    series_warnings: Mapping[ImageSource, str] = FrozenDict()
    private_directory_names: frozenset[str] = frozenset()
    study_date: date | None = None
    dicom_patient: DicomPatient | None = field(default=None, repr=False)
    # Set if `name` differs from the name of the case's own directory. It may identify the patient.
    directory_name: str | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        for name in "files_by_sequence", "series_titles", "series_warnings":
            if not isinstance(mapping := getattr(self, name), FrozenDict):
                object.__setattr__(self, name, FrozenDict(mapping))

    @property
    def sources(self) -> list[ImageSource]:
        """The whole images that contain the `files_by_sequence`, sorted by location."""
        return _sort_whole_images(
            scan for scans in self.files_by_sequence.values() for scan in scans
        )

    @property
    def all_sources(self) -> list[ImageSource]:
        """`sources`, then the unrecognised images, then the study's other DICOM series."""
        return list(dict.fromkeys([*self.sources, *self.unrecognised, *self.series_titles]))

    def with_scans(self, scans: Iterable[ClassifiedScan]) -> Self:
        """Return a copy that has `scans` in addition to its own."""
        files_by_sequence = dict(self.files_by_sequence)
        unrecognised = list(self.unrecognised)
        for sequence, source in scans:
            if sequence:
                files_by_sequence[sequence] = (*files_by_sequence.get(sequence, ()), source)
            else:
                unrecognised.append(source)
        return replace(self, files_by_sequence=files_by_sequence, unrecognised=tuple(unrecognised))

    def with_assigned_sequences(self, assigned: Mapping[MRSequence, ImageSource]) -> Self:
        """Return a copy with the sequences in `assigned`, whose images lose any other role."""
        assigned_locations = {source.location.resolve() for source in assigned.values()}
        remaining = {
            sequence: other_sources
            for sequence, sources in self.files_by_sequence.items()
            if (other_sources := _exclude_locations(sources, assigned_locations))
        }
        return replace(
            self,
            files_by_sequence=remaining
            | {sequence: (source,) for sequence, source in assigned.items()},
            unrecognised=_exclude_locations(self.unrecognised, assigned_locations),
            anatomy=tuple(
                path for path in self.anatomy if path.resolve() not in assigned_locations
            ),
        )

    def find_series(self, name: str) -> ImageSource | None:
        """Return a series by its number, or by the name that `inspect` shows."""
        matches = [
            source
            for source in self.series_titles
            if name == source.name or source.name.startswith(f"series-{name}-")
        ]
        matches = [
            source for source in matches if source in (*self.sources, *self.unrecognised)
        ] or matches
        if len(matches) > 1:
            names = format_list(source.name for source in matches)
            raise NeuroSegError(f"Series {name} matches {names}. Give one of these names.")
        return matches[0] if matches else None

    def with_anatomy(self, mask: Path) -> Self:
        """Return a copy with the anatomy mask `mask`, which loses any other role."""
        other_sources = _exclude_locations(self.unrecognised, {mask.resolve()})
        return replace(self, unrecognised=other_sources, anatomy=(mask,))

    def get_sequence_sources(self) -> dict[MRSequence, ImageSource]:
        """Return the single source of each sequence, and raise if a sequence has several.

        The result is empty if the case has only the scans that `get_channel_sources` returns.
        """
        for sequence, sources in self.files_by_sequence.items():
            if len(sources) > 1:
                names = format_list(map(self.get_title, sources))
                raise NeuroSegError(
                    f"{'both' if len(sources) == 2 else 'all of'} {names} look like "
                    f"{sequence.display_name}.",
                    AssignSequences(
                        (sequence,), is_ambiguous=True, is_dicom=bool(self.series_titles)
                    ),
                )
        if not self.files_by_sequence and not self.get_channel_sources():
            raise create_no_sequence_error(self.describe_unrecognised_files())
        return {
            sequence: self.files_by_sequence[sequence][0]
            for sequence in MRSequence
            if sequence in self.files_by_sequence
        }

    def get_channel_sources(self) -> list[ImageSource]:
        """Return the scans in channel order if some have no sequence, and otherwise an empty list.

        The order is known only for a single scan, or for scans named x_0000, x_0001 and so on.
        """
        if not self.unrecognised:
            return []
        sources = _sort_whole_images([*self.sources, *self.unrecognised])
        stems = [get_image_stem(source.name) for source in sources]
        is_numbered = stems == [f"{stems[0][:-5]}_{index:04}" for index in range(len(stems))]
        return sources if is_numbered or len(sources) == 1 else []

    def group_unrecognised_by_stem(self) -> dict[str, list[ImageSource]]:
        """Return the unrecognised images by stem. x_0000, x_0001 and so on share the stem x."""
        groups: dict[str, list[ImageSource]] = {}
        stems = {get_image_stem(source.name) for source in self.unrecognised}
        for source in self.unrecognised:
            stem = get_image_stem(source.name)
            match = CHANNEL_FILE_PATTERN.fullmatch(stem)
            name = match[1] if match and f"{match[1]}_0000" in stems else stem
            groups.setdefault(name, []).append(source)
        return groups

    def split_by_image(self) -> list[Case]:
        """Return a case for each image or each group of numbered channel files.

        If a file name identifies a sequence, the result is this case alone.
        """
        groups = self.group_unrecognised_by_stem()
        if self.files_by_sequence or len(groups) < 2:
            return [self]
        if self.series_titles:
            return [
                replace(self, name=f"{self.name}_{name}", unrecognised=tuple(sources))
                for name, sources in groups.items()
            ]
        return [
            Case(name, self.directory, unrecognised=tuple(sources))
            for name, sources in groups.items()
        ]

    def get_reference_source(self) -> ImageSource:
        """Return the scan that defines the geometry of the labels."""
        sources = self.get_sequence_sources()
        ordered_sources = (sources[sequence] for sequence in REFERENCE_ORDER if sequence in sources)
        return next(ordered_sources, None) or self.get_channel_sources()[0]

    def compute_content_digest(self) -> str:
        """Return the digest of the scans and anatomy masks. A missing file fails when read."""
        entries = [
            (sequence.value, source.channel, source)
            for sequence, source in self.get_sequence_sources().items()
        ]
        entries += [
            ("channel", index, source) for index, source in enumerate(self.get_channel_sources())
        ]
        entries += [("anatomy", None, open_image_source(path)) for path in self.anatomy]
        return compute_json_digest(
            [(role, index, source.compute_digest()) for role, index, source in entries]
        )

    def describe_unrecognised_files(self) -> str:
        """Return a suffix for messages about missing sequences that lists the ignored images."""
        names = list(map(self.get_title, self.unrecognised[:6]))
        messages = [f"{format_list(names)} not recognised"] if names else []
        if len(self.series_titles) > len(self.sources):
            messages.append('"neuroseg inspect" shows how each series was classified')
        return f" ({'; '.join(messages)})" if messages else ""

    def get_title(self, source: ImageSource) -> str:
        """Return the text by which messages refer to `source`."""
        return self.series_titles.get(source, f'"{source.name}"')


def create_no_sequence_error(unrecognised_files_message: str) -> NeuroSegError:
    """Return the error for a case in which no file name identifies a sequence."""
    return NeuroSegError(
        f"no sequence could be identified from the file names{unrecognised_files_message}.",
        AssignSequences(tuple(MRSequence)),
    )


def _sort_whole_images(sources: Iterable[ImageSource]) -> list[ImageSource]:
    by_location = {source.location: source for source in sources}
    return [by_location[location].drop_channel() for location in sorted(by_location)]


def _exclude_locations(
    sources: Iterable[ImageSource], resolved_locations: set[Path]
) -> tuple[ImageSource, ...]:
    return tuple(
        source for source in sources if source.location.resolve() not in resolved_locations
    )
