"""Tabulate an experiment's variants, with confidence intervals and significance tests.

The fields of these dataclasses are the keys of table.json.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from neuroseg.core.errors import pluralise
from neuroseg.evaluation.statistics import (
    Estimate,
    analyse_variance,
    compute_paired_p_values,
    estimate_mean,
    group_by_patient,
)
from neuroseg.evaluation.summary import Evaluation
from neuroseg.workflows.experiments.specification import Variant

_DIGITS_BY_MASK_METRIC = {"dice": 3, "hd95_mm": 1, "surface_dice": 3, "detection_f1": 3}
_SLICE_METRICS = "accuracy", "sensitivity", "specificity", "kappa"


@dataclass(frozen=True)
class ComparisonRow:
    """The estimate of each metric, for one variant and one region."""

    variant: str
    region: str
    estimates: dict[str, Estimate]
    p: float | None  # the p-value of the first metric against the baseline; None for the baseline


@dataclass(frozen=True)
class Comparison:
    """The statistics of all variants of an experiment."""

    patients: int
    rows: list[ComparisonRow]
    anova: dict[str, dict[str, dict[str, dict[str, float]]]]  # by region, analysis and term

    @classmethod
    def from_results(
        cls, results: list[tuple[Variant, Evaluation]], factors: list[str]
    ) -> Comparison:
        """Compare `results` with the first. Tests use each patient's mean over cases and seeds."""
        variants = [variant for variant, _ in results]
        baseline = results[0][1]
        patients = baseline.patients
        rows = []
        anova = {}
        for region in baseline.regions or ["slices"]:
            tables = [_get_metric_table(evaluation, region) for _, evaluation in results]
            # The tests use the first metric.
            variant_means = [
                _average_by_patient(next(iter(table.values())), patients) for table in tables
            ]
            p_values = [None, *compute_paired_p_values(variant_means[0], variant_means[1:])]
            for variant, table, p_value in zip(variants, tables, p_values, strict=True):
                estimates = {
                    metric: estimate_mean(
                        list(values.values()), [patients[name] for name in values]
                    )
                    for metric, values in table.items()
                }
                rows.append(ComparisonRow(variant.name, region, estimates, p_value))
            common_patients = [
                patient
                for patient in variant_means[0]
                if all(patient in means for means in variant_means)
            ]
            observations = [
                (patient, variant.levels, means[patient])
                for variant, means in zip(variants, variant_means, strict=True)
                for patient in common_patients
            ]
            anova[region] = analyse_variance(observations, factors)
        return cls(len(set(patients.values())), rows, anova)

    def format_markdown(self) -> str:
        """Return the table and the tests as Markdown, with columns aligned for a terminal."""
        metrics = list(self.rows[0].estimates)
        table = [["Region", "Variant", *metrics, "p"]]
        for row in self.rows:
            intervals = [
                row.estimates[metric].format_interval(_DIGITS_BY_MASK_METRIC.get(metric, 3))
                for metric in metrics
            ]
            p_value = "baseline" if row.p is None else f"{row.p:.2g}"
            table.append([row.region, row.variant.replace("|", "\\|"), *intervals, p_value])
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        table.insert(1, ["-" * width for width in widths])
        table_lines = (
            "| " + " | ".join(map(str.ljust, cells, widths, strict=True)) + " |" for cells in table
        )
        anova_lines = (
            f"- {region}, {analysis} ANOVA, {term}: F {result['F']:.2f}, p {result['p']:.2g}"
            for region, analyses in self.anova.items()
            for analysis, terms in analyses.items()
            for term, result in terms.items()
        )
        caption = (
            f"Means with 95% intervals over {pluralise(self.patients, 'patient')}. "
            f"p is Wilcoxon's for {metrics[0]}, with Bonferroni's correction within each region."
        )
        return "\n".join([*table_lines, "", caption, "", *anova_lines])

    def build_csv_rows(self) -> list[list[Any]]:
        """Return the header and the rows of table.csv."""
        metrics = self.rows[0].estimates
        columns = [f"{metric}{suffix}" for metric in metrics for suffix in ("", "_low", "_high")]
        table: list[list[Any]] = [["region", "variant", *columns, "p"]]
        for row in self.rows:
            values = [
                value for estimate in row.estimates.values() for value in vars(estimate).values()
            ]
            table.append([row.region, row.variant, *values, row.p])
        return table


def _average_by_patient(
    values_by_case: dict[str, float | None], patients_by_case: Mapping[str, str]
) -> dict[Hashable, float]:
    patients = [patients_by_case[name] for name in values_by_case]
    values_by_patient = group_by_patient(list(values_by_case.values()), patients)
    return {patient: fmean(values) for patient, values in values_by_patient.items()}


def _get_metric_table(evaluation: Evaluation, region: str) -> dict[str, dict[str, float | None]]:
    """Return the values of `region`, by metric and then by case."""
    if region in evaluation.regions or not evaluation.slices:
        return {
            metric: dict(evaluation.get_metric_values(region, metric))
            for metric in _DIGITS_BY_MASK_METRIC
        }
    return {
        metric: {name: matrix.metrics[metric] for name, matrix in evaluation.slices.items()}
        for metric in _SLICE_METRICS
    }
