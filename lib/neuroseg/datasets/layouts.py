"""Finding cases in the common directory layouts."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from neuroseg.core.sequences import MRSequence
from neuroseg.datasets._case_builder import CaseBuilder
from neuroseg.datasets.case import CHANNEL_FILE_PATTERN, Case
from neuroseg.datasets.visit_names import find_patient_directory, is_visit_name
from neuroseg.io.dataset_json import (
    DATASET_DIRECTORY_PATTERN,
    DatasetDescription,
    read_dataset_description,
)
from neuroseg.io.directory_tree import DirectoryNode, scan_directory
from neuroseg.io.filenames import FileRole, ParsedFilename, parse_filename
from neuroseg.io.formats import get_image_stem
from neuroseg.io.image_source import ImageFile

if TYPE_CHECKING:
    from neuroseg.io.dicom.headers import DicomFile

_ParsedFiles = dict[Path, ParsedFilename]
_SINGLE_SEQUENCE_PATTERN = re.compile(r"only|just|alone", re.IGNORECASE)
# A processed copy inside a case directory does not make that directory a cohort.
_DERIVED_DIRECTORY_PATTERN = re.compile(
    r"(?:pre)?process\w*|(?:co)?reg(?:ist\w*)?|deriv\w*|resampled|stripped|old|backup",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class DiscoveryCache:
    """Results by directory. A rescan returns the same `DirectoryNode` for an unchanged one."""

    cases: WeakKeyDictionary[DirectoryNode, list[Case]] = field(default_factory=WeakKeyDictionary)
    headers: WeakKeyDictionary[DirectoryNode, list[DicomFile]] = field(
        default_factory=WeakKeyDictionary
    )


def find_cases_in_tree(tree: DirectoryNode, cache: DiscoveryCache | None = None) -> list[Case]:
    """Return every case in `tree`. Names may repeat."""
    cases = find_file_cases(tree, cache)
    return cases + find_dicom_study_cases([tree], [], cases, cache)


def apply_directory_name(case: Case) -> Case:
    """Return a DICOM `case` named after its directory, unless that spells the patient's name."""
    if not (patient := case.dicom_patient):
        return case
    is_generated = case.name == case.identity  # A name from a case manifest is kept.
    name = case.directory_name if is_generated and case.directory_name else case.name
    private_names = frozenset(filter(patient.is_named_in, case.directory.parts))
    return replace(case, name=name, private_directory_names=private_names)


def list_aliases(cases: list[Case]) -> list[list[str]]:
    """Return the names by which a manifest or a result may refer to each of `cases`.

    They are its default name, its directory's name, and that name after a patient directory's.
    Each is made distinct within `cases`.
    """
    by_directory = [
        replace(apply_directory_name(case), name=case.directory_name or case.name) for case in cases
    ]
    variants = cases, by_directory, list(map(qualify_visit_name, by_directory))
    rows = zip(*map(with_distinct_names, variants), strict=True)
    return [[case.name for case in row] for row in rows]


def index_cases_by_alias(cases: list[Case]) -> dict[str, Case]:
    """Return copies of `cases` under each of their aliases, and named so. Default names win."""
    aliases = list_aliases(cases)
    return {
        name: replace(case, name=name)
        for column in reversed(list(zip(*aliases, strict=True)))
        for case, name in zip(cases, column, strict=True)
    }


def qualify_visit_name(case: Case) -> Case:
    """Return `case` named "p1_baseline" if it is named after the visit directory p1/baseline."""
    if is_visit_name(case.name) and (patient := find_patient_directory(case)):
        return replace(case, name=f"{patient}_{case.name}", directory_name=case.name)
    return case


def has_dicom_files(tree: DirectoryNode) -> bool:
    return any(directory.dicom_paths for directory in tree.walk())


def find_dicom_study_cases(
    trees: list[DirectoryNode],
    dicom_paths: list[Path],
    file_cases: list[Case],
    cache: DiscoveryCache | None = None,
) -> list[Case]:
    """Return a case for each DICOM study in `trees` and `dicom_paths`.

    Studies that were converted to one of the `file_cases` are skipped.
    """
    if not dicom_paths and not any(map(has_dicom_files, trees)):
        return []
    from neuroseg.datasets.dicom_cases import find_dicom_cases  # slow to import

    # DICOM files in the directory of a case are the source that it was converted from.
    converted_directories = {
        case.directory for case in file_cases if case.files_by_sequence and not case.identity
    }
    return find_dicom_cases(
        trees, dicom_paths, converted_directories, cache.headers if cache else None
    )


def find_file_cases(tree: DirectoryNode, cache: DiscoveryCache | None = None) -> list[Case]:
    """Return the cases in `tree` that are not DICOM. Names may repeat."""
    cache = cache or DiscoveryCache()
    if (dataset_cases := _find_dataset_cases(tree, cache)) is not None:
        return dataset_cases
    if tree not in cache.cases:
        cache.cases[tree] = _find_cases_by_file_name(tree, cache)
    return cache.cases[tree]


def _find_cases_by_file_name(directory: DirectoryNode, cache: DiscoveryCache) -> list[Case]:
    files = {path: _parse_name_in_directory(directory.path, path) for path in directory.image_paths}
    cases: list[Case] = []
    sequence_directories: dict[Path, _ParsedFiles] = {}
    for child in directory.children:
        if sequence_files := _parse_sequence_directory(child):
            sequence_directories[child.path] = sequence_files
        else:
            cases += find_file_cases(child, cache)
    is_cohort = not _has_sequence(files) and any(
        case.files_by_sequence and not _DERIVED_DIRECTORY_PATTERN.fullmatch(case.directory.name)
        for case in cases
    )
    cases += _extract_separate_cases(sequence_directories, is_cohort)
    for sequence_files in sequence_directories.values():
        files |= sequence_files
    if any(case.files_by_sequence for case in cases) and not _has_sequence(files):
        return cases  # A template or an atlas beside the case directories is not a case.
    return [*map(qualify_visit_name, _group_by_identity(directory.path, files)), *cases]


def _has_sequence(files: _ParsedFiles) -> bool:
    return any(isinstance(name.role, MRSequence) for name in files.values())


def _extract_separate_cases(directories: dict[Path, _ParsedFiles], is_cohort: bool) -> list[Case]:
    """Remove the `directories` that are no part of their parent's case, and return their cases.

    Among case directories, a name that says more than a sequence is a case's name. Directories
    that share an id, such as 007_t1 and 007_flair, are one case.
    """
    groups: dict[str | Path, list[Path]] = defaultdict(list)
    for path in directories:
        identity = parse_filename(get_image_stem(path.name)).identity
        if _SINGLE_SEQUENCE_PATTERN.fullmatch(identity):
            groups[path].append(path)
        elif identity and is_cohort:
            groups[identity if re.search(r"\d", identity) else path].append(path)
    cases = []
    for key, paths in groups.items():
        files = {file: name for path in paths for file, name in directories.pop(path).items()}
        if len(paths) == 1:
            cases += _group_by_identity(paths[0], files)
        else:
            grouped = _group_by_identity(paths[0].parent, files)
            cases += [replace(case, name=str(key), identity=str(key)) for case in grouped]
    return cases


def with_distinct_names(cases: list[Case]) -> list[Case]:
    """Prefix duplicate case names with the names of their parent directories until they differ."""
    names = [case.name for case in cases]
    prefixes = [
        [
            path.name
            for path in (case.directory, *case.directory.parents)
            if path.name not in {case.name, *case.private_directory_names}
        ]
        for case in cases
    ]
    while True:
        counts = Counter(name.casefold() for name in names)
        duplicate_indices = [
            index for index, name in enumerate(names) if counts[name.casefold()] > 1
        ]
        if not duplicate_indices:
            break
        for index in duplicate_indices:
            names[index] = f"{prefixes[index].pop(0) if prefixes[index] else index}_{names[index]}"
    return [
        case if name == case.name else replace(case, name=name)
        for case, name in zip(cases, names, strict=True)
    ]


def _find_dataset_cases(directory: DirectoryNode, cache: DiscoveryCache) -> list[Case] | None:
    """Return the cases of an nnU-Net or Decathlon dataset, or None if `directory` is not in one."""
    match = DATASET_DIRECTORY_PATTERN.fullmatch(directory.path.name)
    if not (directory.has_dataset_json or match):
        return None
    dataset = read_dataset_description(directory.path)
    if not dataset:
        return None
    if match and match[1].lower() == "labels":
        return []
    label_directory = directory.path.with_name(f"labels{match[2]}") if match else None
    label_paths = (
        scan_directory(label_directory).image_paths
        if label_directory and label_directory.is_dir()
        else []
    )
    cases = _group_dataset_files(dataset, directory, label_paths)
    return cases + [case for child in directory.children for case in find_file_cases(child, cache)]


def _group_dataset_files(
    dataset: DatasetDescription, directory: DirectoryNode, label_paths: list[Path]
) -> list[Case]:
    """Group the images of `directory`, which has a file for each channel or one for all."""
    roles: dict[int, MRSequence | FileRole] = {}
    for channel, channel_name in dataset.channels.items():
        role = parse_filename(channel_name).role
        roles[channel] = role if isinstance(role, MRSequence) else FileRole.UNKNOWN
    builders: dict[str, CaseBuilder] = {}
    for path in directory.image_paths:
        name = get_image_stem(path.name)
        role_channels: list[tuple[MRSequence | FileRole, int | None]] = [
            (roles[key], key) for key in roles
        ]
        if (match := CHANNEL_FILE_PATTERN.fullmatch(name)) and int(match[2]) in roles:
            name = match[1]
            role_channels = [(roles[int(match[2])], None)]
        builder = builders.setdefault(name, CaseBuilder(name, directory.path, name))
        for role, file_channel in role_channels:
            builder.add_file(role, path, file_channel)
    for path in label_paths:
        if owner := builders.get(get_image_stem(path.name)):
            owner.add_file(FileRole.LABEL, path)
    return [builder.build() for builder in builders.values()]


def _parse_name_in_directory(directory: Path, path: Path) -> ParsedFilename:
    """Parse the name of `path` without the name of `directory`, which may have misleading words."""
    stem = get_image_stem(path.name)
    if (
        stem.lower().startswith(directory.name.lower())
        and stem[len(directory.name) :][:1] in "_- ."
    ):
        name = parse_filename(stem[len(directory.name) :])
        if name.role is not FileRole.UNKNOWN:
            return ParsedFilename(
                name.role, f"{stem[: len(directory.name)]}_{name.identity}".rstrip("_")
            )
    return parse_filename(stem)


def _parse_sequence_directory(directory: DirectoryNode) -> _ParsedFiles:
    """Return the files of `directory` if it holds one sequence of its parent's cases.

    Examples are the BraTS 2015 layout and "flair/001.nii".
    """
    name = parse_filename(get_image_stem(directory.path.name))
    if directory.children or name.role is FileRole.UNKNOWN:
        return {}
    files = {path: _parse_name_in_directory(directory.path, path) for path in directory.image_paths}
    if any(parsed_name.role not in (name.role, FileRole.UNKNOWN) for parsed_name in files.values()):
        return {}
    if len(files) == 1:
        return dict.fromkeys(files, name)
    if name.identity:
        return {}
    return {path: ParsedFilename(name.role, files[path].identity) for path in files}


def _group_by_identity(directory: Path, files: _ParsedFiles) -> list[Case]:
    """Return one case, or one for each identity if `directory` is a flat list of cases."""
    sequences_by_identity: dict[str, set[MRSequence | FileRole]] = defaultdict(set)
    for name in files.values():
        if isinstance(name.role, MRSequence):
            sequences_by_identity[name.identity.casefold()].add(name.role)
    if not sequences_by_identity and not any(
        name.role is FileRole.UNKNOWN for name in files.values()
    ):
        # Files named like anatomy masks are scans if the directory has no other scan.
        are_scans = {name.role for name in files.values()} == {FileRole.ANATOMY}
        return [_create_unnamed_case(directory, files)] if are_scans else []
    is_flat = _is_flat_layout(files, sequences_by_identity)
    builders: dict[str, CaseBuilder] = {}
    for path, name in files.items():
        identity = name.identity if is_flat else ""
        if is_flat and name.role is FileRole.LABEL:
            identity = _match_label_identity(path, identity, sequences_by_identity)
        if is_flat and identity.casefold() not in sequences_by_identity:
            continue
        if (key := identity.casefold()) not in builders:
            builders[key] = CaseBuilder(
                identity or _derive_case_name(directory, name), directory, identity
            )
        builders[key].add_file(name.role, path)
    return [builder.build() for builder in builders.values()]


def _match_label_identity(path: Path, identity: str, scan_identities: Container[str]) -> str:
    """Return `identity`, or a longer prefix of the name of `path` that some scans have as theirs.

    "007_tumour_seg" belongs to "007_tumour_t1" if that exists, and otherwise to "007_t1".
    """
    stem = get_image_stem(path.name)
    prefixes = [stem[: separator.start()] for separator in re.finditer(r"[\s_.-]", stem)]
    for prefix in reversed(prefixes):
        if prefix.startswith(identity) and prefix.casefold() in scan_identities:
            return prefix
    return identity


def _is_flat_layout(
    files: _ParsedFiles, sequences_by_identity: Mapping[str, set[MRSequence | FileRole]]
) -> bool:
    """Return whether identities name patients, not series ("3_t1", "4_t2") or copies ("t1_old")."""
    all_sequences = set().union(*sequences_by_identity.values())
    multi_sequence_identities = [
        identity for identity, roles in sequences_by_identity.items() if len(roles) > 1
    ]
    if len(sequences_by_identity) < 2 or not multi_sequence_identities:
        return len(sequences_by_identity) > 1 and len(all_sequences) == 1
    if len(multi_sequence_identities) > 1 and sum(map(len, sequences_by_identity.values())) > len(
        all_sequences
    ):
        return True
    # There is one case and some extra files. They belong to another patient if their identity looks
    # like a patient id.
    main_identity = max(
        multi_sequence_identities, key=lambda identity: len(sequences_by_identity[identity])
    )
    prefix_identities = {
        name.identity.casefold()
        for path, name in files.items()
        if name.identity and path.name.startswith(name.identity)
    }
    return any(
        re.sub(r"\d+", "#", other_identity) == re.sub(r"\d+", "#", main_identity)
        or {main_identity, other_identity} <= prefix_identities
        for other_identity in sequences_by_identity.keys() - {main_identity}
    )


def _derive_case_name(directory: Path, name: ParsedFilename) -> str:
    if directory.name == "anat":
        return name.identity or directory.parent.name
    return directory.name or "case"


def group_files_into_cases(
    directory: Path, files: list[Path], is_whole_case: bool = True
) -> list[Case]:
    """Group `files`, which are selected from `directory`, into cases.

    A case keeps the name that it has in the whole directory. If `is_whole_case` is set, a case
    without a recognised sequence is named after its files.
    """
    node = scan_directory(directory, recursive=False)
    cases_by_source = {source: case for case in find_file_cases(node) for source in case.sources}
    cases = []
    for case in find_file_cases(replace(node, image_paths=sorted(files))):
        name, identity = case.name, case.identity
        if discovered_case := next(
            (cases_by_source[source] for source in case.sources if source in cases_by_source), None
        ):
            name, identity = discovered_case.name, discovered_case.identity
        elif is_whole_case and not case.files_by_sequence and len(node.image_paths) > len(files):
            # The directory's name would also refer to the other files in it.
            name = next(iter(case.group_unrecognised_by_stem()), name)
        cases.append(replace(case, name=name, identity=identity))
    return cases or [_create_unnamed_case(directory, files)]


def _create_unnamed_case(directory: Path, paths: Iterable[Path]) -> Case:
    return Case(directory.name, directory, unrecognised=tuple(map(ImageFile, paths)))
