"""Render the HTML report of a label file or a result directory."""

from pathlib import Path

from neuroseg.core.errors import NeuroSegError, prefix_errors_with_case
from neuroseg.core.prediction import SEGMENTATION_FILE
from neuroseg.core.preprocessing_record import PreprocessingRecord
from neuroseg.core.volume import Volume
from neuroseg.datasets.discovery import find_single_case
from neuroseg.datasets.label_files import describe_label_file, redact_errors, select_label_file
from neuroseg.datasets.study_reader import read_case
from neuroseg.evaluation.cohort import (
    compute_body_regions,
    find_adjacent_anatomy_masks,
    find_label_files,
)
from neuroseg.io.atomic_writes import compute_file_digest
from neuroseg.io.label_reader import read_labels
from neuroseg.reporting.case_report import render_case_report
from neuroseg.workflows.result_record import RESULT_FILE, read_result


def render_result_report(
    result_path: Path, source: Path | None, anatomy: Path | None = None
) -> bytes:
    """Return the report of the single label at `result_path`.

    The scans are read from `source`, or by default from the label's directory. `anatomy`
    overrides the case's anatomy mask.
    """
    label_files, *other_cases = find_label_files(result_path).values()
    if other_cases:
        raise NeuroSegError(
            f'"{result_path}" holds {len(other_cases) + 1} cases. Give the directory of one.'
        )
    label_path = select_label_file(label_files)
    is_result = label_path.name == SEGMENTATION_FILE and label_path.with_name(RESULT_FILE).is_file()
    if is_result and not source:
        raise NeuroSegError("A result holds no scans. Give its case with --source.")
    case = find_single_case(source or label_path.parent)
    study = read_case(case)
    metadata = {"Label": describe_label_file(case, label_path), "Review": "No review is recorded"}
    warnings = []
    if is_result:
        record = read_result(label_path.parent)
        is_edited = record["origin"].get("segmentation") != compute_file_digest(label_path)
        warnings = record["warnings"]
        study = PreprocessingRecord.from_result_transforms(record).align_study(study)
        if record["origin"].get("inputs") != case.compute_content_digest():
            warnings = ["These scans are not the files that the result was made from.", *warnings]
        metadata = {
            "Model": "{name}@{version}".format(**record["model"]),
            "Label": "Automatic segmentation, edited" if is_edited else "Automatic segmentation",
            "Review": "Not approved by anyone",
        }
    with prefix_errors_with_case(study.name), redact_errors(case):
        scan = study.reference
        labels = read_labels(label_path, geometry=scan.geometry)
        labels = labels.align_to_geometry(scan.geometry, scan.source)
        anatomy_masks: list[Path | Volume]
        if anatomy:
            anatomy_masks = [anatomy]
        else:
            anatomy_masks = [*study.anatomy] or [*find_adjacent_anatomy_masks([label_path])]
        body_regions = compute_body_regions(anatomy_masks, scan.geometry)
        return render_case_report(study, labels, metadata, body_regions, warnings)
