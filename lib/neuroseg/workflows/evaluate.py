"""Score a cohort's predictions against its references."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from neuroseg.core.errors import NeuroSegError
from neuroseg.datasets.patients import find_ungrouped_visits
from neuroseg.evaluation.cohort import CasePair, match_cases, score_pairs
from neuroseg.evaluation.strata import assign_patients, read_strata
from neuroseg.evaluation.summary import Evaluation
from neuroseg.io.atomic_writes import write_atomically
from neuroseg.io.label_conventions import LabelConvention
from neuroseg.workflows.cluster import open_mapper


@dataclass(frozen=True)
class CohortScores:
    """The scores of a cohort, as a whole and by group."""

    pairs: list[CasePair]
    evaluation: Evaluation
    groups: dict[str, dict[str, Evaluation]]  # by manifest column, and then by its value

    def format_json(self) -> str:
        from neuroseg.reporting.cohort_report import format_scores_json  # slow to import

        return format_scores_json(self.evaluation, self.groups)

    def write_reports(self, output_directory: Path) -> str:
        """Write scores.json, scores.csv and scores.html, and return the JSON text."""
        from neuroseg.reporting.cohort_report import (
            build_case_rows,
            render_scores_page,
        )  # slow to import
        from neuroseg.reporting.tables import encode_spreadsheet_csv

        json_text = self.format_json()
        files = {
            "scores.json": f"{json_text}\n".encode(),
            "scores.csv": encode_spreadsheet_csv(build_case_rows(self.evaluation)),
            "scores.html": render_scores_page(self.evaluation, self.groups, self.pairs),
        }
        for name, content in files.items():
            write_atomically(output_directory / name, content)
        return json_text


def evaluate_cohort(
    predictions: Path,
    references: Path,
    *,
    on_warning: Callable[[str], None],
    case_manifest: Path | None = None,
    group_columns: Sequence[str] = (),
    prediction_convention: LabelConvention | None = None,
    reference_convention: LabelConvention | None = None,
    directory_names: bool = False,
    scheduler: str | None = None,
) -> CohortScores:
    """Pair and score the cases, and group them by the `group_columns` of `case_manifest`."""
    patients, group_values = read_strata(case_manifest, references, list(group_columns))
    pairs, unmatched_predictions = match_cases(
        predictions,
        references,
        prediction_convention,
        reference_convention,
        directory_names=directory_names,
        listed_names=patients,
    )
    if case_manifest and not any(pair.name in patients for pair in pairs):
        raise NeuroSegError(
            f'"{case_manifest.name}" lists none of the cases, such as "{pairs[0].name}".'
        )
    pairs = assign_patients(pairs, patients)
    for warning in find_ungrouped_visits([pair.case for pair in pairs]):
        on_warning(warning)
    with open_mapper(scheduler) as map_cases:
        evaluation = score_pairs(pairs, unmatched_predictions, map_cases)
    groups = {column: evaluation.split_by_group(values) for column, values in group_values.items()}
    return CohortScores(pairs, evaluation, groups)
