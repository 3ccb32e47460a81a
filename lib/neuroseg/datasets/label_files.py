"""Finding each case's label file, beside its scans or in a directory of labels."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from neuroseg.core.errors import NeuroSegError, format_list
from neuroseg.datasets._case_builder import CaseBuilder
from neuroseg.datasets.case import Case
from neuroseg.datasets.layouts import find_cases_in_tree, qualify_visit_name, with_distinct_names
from neuroseg.datasets.patients import get_dicom_patient
from neuroseg.io.atomic_writes import to_absolute_path
from neuroseg.io.directory_tree import DirectoryNode, scan_directory
from neuroseg.io.filenames import FileRole, ParsedFilename, parse_filename
from neuroseg.io.formats import get_image_stem, get_image_suffix
from neuroseg.io.label_reader import logger as label_logger

if TYPE_CHECKING:
    from neuroseg.io.dicom.headers import SeriesHeader


def find_labels(root: Path) -> dict[str, list[Path]]:
    """Return the candidate label files of each case under `root`, by case name."""
    cases = with_distinct_names(find_label_cases(root))
    return {case.name: list(case.labels) for case in cases if case.labels}


def find_label_cases(root: Path) -> list[Case]:
    """Return the cases under `root`, including labels without scans. Names may repeat."""
    tree = scan_directory(to_absolute_path(root))
    # nnU-Net writes a dataset.json among its predictions too.
    dataset_directories = {node.path for node in tree.walk() if node.has_dataset_json}
    cases = [
        case
        for case in find_cases_in_tree(tree)
        if (case.files_by_sequence or (case.series_titles and case.labels))
        and case.directory not in dataset_directories
    ]
    case_directories = {source.location.parent for case in cases for source in case.sources}
    case_directories |= {path.parent for case in cases for path in case.labels}
    for node in tree.walk():
        if node.path not in case_directories:
            cases += map(name_label_case, _find_label_only_cases(node, is_root=node is tree))
    return cases


def name_label_case(case: Case) -> Case:
    """Return `case`, which has only labels, with the name that it would have with its scans."""
    label = case.labels[0]
    if get_image_suffix(label.name) or not (series := _read_dicom_label_header(label)):
        return qualify_visit_name(case)
    return replace(
        case,
        name=series.study_code,
        identity=series.study_code,
        private_directory_names=frozenset(case.directory.parts),
        dicom_patient=series.patient,
        directory_name=None if series.patient.is_named_in(case.name) else case.name,
    )


def select_label_file(files: Sequence[Path]) -> Path:
    """Return the tumour label among `files`, and raise if the choice is ambiguous.

    A file named "mask" is ignored beside a segmentation, because it is then a brain mask.
    """
    files = [path for path in files if "mask" not in path.name.lower()] or files
    if len(files) > 1:
        names = format_list(_get_label_title(path) for path in files)
        raise NeuroSegError(f"{names} each look like its label. Move all but one away.")
    return files[0]


def describe_label_file(case: Case, path: Path) -> str:
    """Return a title for the label file `path` of `case` that cannot name a DICOM patient."""
    if not get_image_suffix(path.name) and (series := _read_dicom_label_header(path)):
        return series.display_name
    if not get_dicom_patient(case):
        return f'"{path.name}"'
    files = case.labels if path in case.labels else case.anatomy
    number = f" {files.index(path) + 1}" if path in files and len(files) > 1 else ""
    return f"{'anatomy' if path in case.anatomy else 'label'} file{number}"


def redact_file_names(case: Case, text: str) -> str:
    """Return `text` without the quoted names of the masks and directories of a DICOM `case`."""
    if not get_dicom_patient(case):
        return text
    for path in (*case.labels, *case.anatomy):
        text = text.replace(f'"{path.name}"', describe_label_file(case, path))
        text = text.replace(f'"{path.parent.name}"', "its directory")
    return text


@contextmanager
def redact_errors(case: Case) -> Iterator[None]:
    """Apply `redact_file_names` to each `NeuroSegError` and label warning in this context."""

    def redact_record(record: logging.LogRecord) -> bool:
        record.msg, record.args = redact_file_names(case, record.getMessage()), ()
        return True

    label_logger.addFilter(redact_record)
    try:
        yield
    except NeuroSegError as error:
        error.args = (redact_file_names(case, error.message),)
        raise
    finally:
        label_logger.removeFilter(redact_record)


def _read_dicom_label_header(path: Path) -> SeriesHeader | None:
    from neuroseg.io.dicom.headers import LABEL_MODALITIES, read_header  # slow to import

    file = read_header(path)
    return file.series if file and file.series.modality in LABEL_MODALITIES else None


def _get_label_title(path: Path) -> str:
    series = None if get_image_suffix(path.name) else _read_dicom_label_header(path)
    return series.display_name if series else f'"{path.name}"'


def _find_label_only_cases(node: DirectoryNode, is_root: bool) -> list[Case]:
    names = {path: parse_filename(get_image_stem(path.name)) for path in node.image_paths}
    # DICOM labels beside other label files are exports of those files.
    dicom_paths = [] if names else node.dicom_paths
    for path in dicom_paths:
        if series := _read_dicom_label_header(path):
            has_patient_name = series.patient.is_named_in(path.stem)
            names[path] = ParsedFilename(
                FileRole.LABEL,
                series.study_code if has_patient_name else parse_filename(path.stem).identity,
            )
    names = {
        path: name
        for path, name in names.items()
        if name.role in (FileRole.LABEL, FileRole.UNKNOWN)
    }
    paths_without_identity = [path for path, name in names.items() if not name.identity]
    if paths_without_identity or (len(names) == 1 and not is_root):
        return [Case(node.path.name, node.path, labels=tuple(paths_without_identity or names))]
    builders: dict[str, CaseBuilder] = {}
    for path, name in names.items():
        builder = builders.setdefault(name.identity, CaseBuilder(name.identity, node.path))
        builder.add_file(FileRole.LABEL, path)
    return [builder.build() for builder in builders.values()]
