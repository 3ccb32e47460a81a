"""Confidence intervals and hypothesis tests. The sampling unit is always the patient."""

import warnings
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import stats

_RESAMPLE_COUNT = 2000


@dataclass(frozen=True)
class Estimate:
    """A mean and its confidence interval. Reports store these fields by name."""

    mean: float | None
    low: float | None = None  # The bounds of the 95% interval, which needs two patients.
    high: float | None = None

    def format_interval(self, digits: int = 3) -> str:
        if self.mean is None:
            return ""
        interval = "" if self.low is None else f" ({self.low:.{digits}f} to {self.high:.{digits}f})"
        return f"{self.mean:.{digits}f}{interval}"


def group_by_patient(
    values: Sequence[float | None], patients: Sequence[Hashable]
) -> dict[Hashable, list[float]]:
    """Return the `values` of each patient, omitting those that are None."""
    groups: dict[Hashable, list[float]] = {}
    for value, patient in zip(values, patients, strict=True):
        if value is not None:
            groups.setdefault(patient, []).append(value)
    return groups


def estimate_mean(values: Sequence[float | None], patients: Sequence[Hashable]) -> Estimate:
    """Return the mean over cases, with a percentile bootstrap that resamples patients."""
    groups = group_by_patient(values, patients).values()
    sums, counts = np.array(list(map(sum, groups))), np.array(list(map(len, groups)))
    if len(groups) < 2:
        return Estimate(float(sums[0] / counts[0]) if groups else None)
    interval = stats.bootstrap(
        (sums, counts),
        lambda total, count, axis: total.sum(axis) / count.sum(axis),
        n_resamples=_RESAMPLE_COUNT,
        batch=200,
        paired=True,
        method="percentile",
        random_state=np.random.default_rng(0),
    ).confidence_interval
    return Estimate(float(sums.sum() / counts.sum()), float(interval.low), float(interval.high))


def compute_correlation(x: Sequence[float], y: Sequence[float]) -> dict[str, float] | None:
    """Return Pearson's r and p, or None if there are under three pairs or an input is constant."""
    if len(x) < 3 or not (np.ptp(x) and np.ptp(y)):
        return None
    result = stats.pearsonr(x, y)
    return {"r": float(result.statistic), "p": float(result.pvalue)}


def compute_paired_p_values(
    baseline: Mapping[Hashable, float], variants: Sequence[Mapping[Hashable, float]]
) -> list[float]:
    """Return each variant's two-sided Wilcoxon p against `baseline`, Bonferroni-corrected."""
    p_values = []
    for variant in variants:
        differences = [variant[key] - baseline[key] for key in baseline if key in variant]
        p_value = float(stats.wilcoxon(differences).pvalue) if any(differences) else 1
        p_values.append(min(1.0, p_value * len(variants)))
    return p_values


def analyse_variance(
    rows: Sequence[tuple[Hashable, tuple[str, ...], float]], factors: Sequence[str]
) -> dict[str, dict[str, dict[str, float]]]:
    """Return F and p for each term, given `rows` of patient, factor levels and value.

    Repeated-measures ANOVA suits this design. The two-way analysis ignores that the patients are
    the same, and is included because the fusion paper reports it.
    """
    import pandas
    from statsmodels.formula.api import ols
    from statsmodels.stats.anova import AnovaRM, anova_lm

    # Factor names come from users, so they must not reach a formula.
    columns = [f"f{index}" for index in range(len(factors))]
    records = [(patient, *levels, value) for patient, levels, value in rows]
    table = pandas.DataFrame(records, columns=["patient", *columns, "value"])
    varying_columns = [column for column in columns if table[column].nunique() > 1]
    if not varying_columns or table["patient"].nunique() < 2:
        return {}

    def extract_terms(result: Any, f_column: str, p_column: str) -> dict[str, dict[str, float]]:
        return {
            " x ".join(factors[columns.index(part)] for part in term.split(":")): {
                "F": row[f_column],
                "p": row[p_column],
            }
            for term, row in result.to_dict("index").items()
            if np.isfinite([row[f_column], row[p_column]]).all()
        }

    with warnings.catch_warnings(action="ignore"):  # Statsmodels warns about constant values.
        repeated = AnovaRM(table, "value", "patient", varying_columns).fit().anova_table
        results = {"repeated measures": extract_terms(repeated, "F Value", "Pr > F")}
        if len(varying_columns) == 2 and table["value"].nunique() > 1:
            fitted = ols(f"value ~ {' * '.join(varying_columns)}", table).fit()
            results["two-way"] = extract_terms(anova_lm(fitted, typ=2), "F", "PR(>F)")
    return results
