"""Discovery of the cases in directories, files, case manifests and explicitly assigned scans."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.sequences import MRSequence
from neuroseg.datasets.case import Case
from neuroseg.datasets.case_source import DirectoryCaseSource
from neuroseg.datasets.layouts import (
    apply_directory_name,
    find_dicom_study_cases,
    group_files_into_cases,
    has_dicom_files,
    with_distinct_names,
)
from neuroseg.io.atomic_writes import to_absolute_path
from neuroseg.io.dicom.paths import is_dicom_file
from neuroseg.io.directory_tree import scan_directory
from neuroseg.io.formats import get_image_suffix
from neuroseg.io.image_reader import UNSUPPORTED_FORMAT_MESSAGE
from neuroseg.io.image_source import ImageSource, resolve_image_source

CASE_MANIFEST_SUFFIXES = (".csv", ".tsv", ".txt")


class NoCasesError(NeuroSegError):
    """The input contains DICOM files, but no MR images."""


def find_cases(
    inputs: Iterable[Path],
    sequence_paths: Mapping[MRSequence, Path] | None = None,
    *,
    directory_names: bool = False,
) -> list[Case]:
    """Return the cases in `inputs`.

    The files in `sequence_paths` are assigned to those sequences. DICOM cases have generated ids,
    unless `directory_names` is set.
    """
    cases: list[Case] = []
    files_by_directory: dict[Path, list[Path]] = defaultdict(list)
    trees = []
    dicom_paths = []
    paths = list(dict.fromkeys(map(to_absolute_path, inputs)))
    # Multiple inputs may come from a shell glob, which also matches files that are not scans.
    has_multiple_inputs = len(paths) > 1
    for path in paths:
        if not path.exists():
            raise NeuroSegError(f'"{path}" does not exist.')
        if path.is_dir():
            directory_cases, tree = DirectoryCaseSource(path).list_file_cases()
            trees.append(tree)
            if directory_cases or has_dicom_files(tree):
                cases += directory_cases
            elif has_multiple_inputs or sequence_paths:
                cases.append(Case(path.name, path))
            else:
                raise NeuroSegError(f'"{path}" holds no DICOM, NIfTI, NRRD or MetaImage scans.')
        elif path.suffix.lower() in CASE_MANIFEST_SUFFIXES:
            from neuroseg.datasets import manifest  # slow to import

            with suppress(manifest.NotACaseManifestError) if has_multiple_inputs else nullcontext():
                cases += manifest.ManifestCaseSource(path).list_cases()
        elif get_image_suffix(path.name):
            files_by_directory[path.parent].append(path)
        elif path.name.upper() == "DICOMDIR":
            trees.append(scan_directory(path.parent))
        elif is_dicom_file(path):
            dicom_paths.append(path)
        elif not has_multiple_inputs:
            remedy = " Unpack it first." if path.suffix.lower() == ".zip" else ""
            raise NeuroSegError(f'"{path.name}" {UNSUPPORTED_FORMAT_MESSAGE}.{remedy}')
    for directory, files in files_by_directory.items():
        cases += group_files_into_cases(directory, files)
    cases += find_dicom_study_cases(trees, dicom_paths, cases)
    if paths and not cases:
        if dicom_paths or any(map(has_dicom_files, trees)):
            raise NoCasesError('The DICOM files hold no MR images. See "neuroseg inspect".')
        raise NeuroSegError("None of the inputs is a DICOM, NIfTI, NRRD or MetaImage file.")
    if sequence_paths:
        cases = [_assign_sequences(cases, sequence_paths)]
    if directory_names:
        cases = list(map(apply_directory_name, cases))
    unique_cases = {(case.directory, case.name): case for case in cases}
    return with_distinct_names(list(unique_cases.values()))


def find_single_case(
    path: Path | None,
    sequence_paths: Mapping[MRSequence, Path] | None = None,
    *,
    directory_names: bool = False,
) -> Case:
    """Return the case that `path` and `sequence_paths` describe.

    Raise unless there is exactly one.
    """
    if not path and not sequence_paths:
        raise NeuroSegError("Give a case's directory, or name its scans.")
    cases = find_cases([path] if path else [], sequence_paths, directory_names=directory_names)
    if len(cases) != 1:
        raise NeuroSegError(
            f'"{path}" holds {len(cases)} cases. Give the directory or files of one.'
        )
    return cases[0]


def _assign_sequences(cases: list[Case], sequence_paths: Mapping[MRSequence, Path]) -> Case:
    """Return the only one of `cases`, or a new case, with the scans in `sequence_paths`."""
    if len(cases) > 1:
        raise NeuroSegError(
            f"--t1, --t1c, --t2 and --flair describe one case, but the input holds {len(cases)}. "
            "Give that case alone, or name all of its sequences."
        )
    sources = {}
    for sequence, path in sequence_paths.items():
        series = cases[0].find_series(str(path)) if cases else None
        sources[sequence] = series or resolve_image_source(to_absolute_path(path))
    case = cases[0] if cases else _create_empty_case(list(sources.values()))
    return case.with_assigned_sequences(sources)


def _create_empty_case(sources: list[ImageSource]) -> Case:
    """Return a case without scans, named as discovery names the case of `sources`."""
    location = sources[0].location
    directory = location.parent
    if not directory.is_dir():
        raise NeuroSegError(f'"{location}" does not exist.')
    dicom_paths = [
        path for source in sources if source.is_dicom for path in source.list_files()[:1]
    ]
    if studies := find_dicom_study_cases([], dicom_paths, []):
        return replace(studies[0], files_by_sequence={}, unrecognised=())
    discovered_case = group_files_into_cases(
        directory, [location], is_whole_case=len(sources) == 1
    )[0]
    return Case(discovered_case.name, directory, identity=discovered_case.identity)
