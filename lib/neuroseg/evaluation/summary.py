"""Summary statistics over the scores of a cohort."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from statistics import fmean
from typing import TYPE_CHECKING, Any

import numpy as np

from neuroseg.evaluation.case_scores import CaseScores
from neuroseg.evaluation.classification import ConfusionMatrix
from neuroseg.evaluation.metrics import RegionScores, compute_class_scores
from neuroseg.lesions.matching import LesionMatch, compute_detection_f1

if TYPE_CHECKING:
    from neuroseg.evaluation.statistics import Estimate

METRICS = [metric.name for metric in fields(RegionScores)]
_SIZE_CLASS_LIMITS_ML = {
    "under 1 mL": 1,
    "1 to 10 mL": 10,
    "10 to 100 mL": 100,
    "100 mL or more": np.inf,
}
Table = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Evaluation:
    """The scores of a cohort by case. Attribute names are also the keys of scores.json."""

    scores: dict[str, CaseScores]
    without_prediction: list[str] = field(default_factory=list)  # Scored as misses.
    without_reference: list[str] = field(default_factory=list)  # Not scored.
    patients: Mapping[str, str] = field(default_factory=dict)  # By default, one for each case.

    @cached_property
    def cases(self) -> dict[str, dict[str, RegionScores]]:
        return {name: scores.regions for name, scores in self.scores.items() if scores.regions}

    @cached_property
    def regions(self) -> list[str]:
        return list(dict.fromkeys(region for regions in self.cases.values() for region in regions))

    def get_metric_values(self, region: str, metric: str) -> dict[str, float]:
        """Return `metric` of `region` by case, for the cases in which it is defined."""
        values = {
            name: getattr(regions[region], metric)
            for name, regions in self.cases.items()
            if region in regions
        }
        return {name: value for name, value in values.items() if value is not None}

    @property
    def mean(self) -> Table:
        return {
            region: {
                metric: _compute_mean(self.get_metric_values(region, metric).values())
                for metric in METRICS
            }
            for region in self.regions
        }

    def estimate_metric(self, region: str, metric: str) -> Estimate:
        from neuroseg.evaluation.statistics import estimate_mean  # SciPy is slow to import.

        values = self.get_metric_values(region, metric)
        return estimate_mean(
            list(values.values()), [self.patients.get(name, name) for name in values]
        )

    @property
    def slices(self) -> dict[str, ConfusionMatrix]:
        return {name: scores.slices for name, scores in self.scores.items() if scores.slices}

    @property
    def classification(self) -> dict[str, float | None]:
        """The classification metrics of the slices of all cases, pooled."""
        return sum(self.slices.values(), ConfusionMatrix()).metrics if self.slices else {}

    @property
    def confusion(self) -> Table:
        """The confusion matrix of the voxels of all cases, pooled."""
        rows: dict[str, Counter] = {}
        for scores in self.scores.values():
            for name, row in scores.confusion.items():
                rows.setdefault(name, Counter()).update(row)
        return {name: {column: row[column] for column in rows} for name, row in rows.items()}

    @property
    def classes(self) -> dict[str, float]:
        matrix = np.array([list(row.values()) for row in self.confusion.values()])
        return compute_class_scores(matrix) if matrix.size else {}

    @property
    def burden(self) -> dict[str, float] | None:
        """The correlation of Dice with the reference's volume, in the outermost region."""
        from neuroseg.evaluation.statistics import compute_correlation

        volumes, dice = (
            [
                value
                for region in self.regions[:1]
                for value in self.get_metric_values(region, metric).values()
            ]
            for metric in ("reference_ml", "dice")
        )
        return compute_correlation(volumes, dice)

    @property
    def by_size(self) -> Table:
        groups = self._summarise_lesions(_get_size_class)
        return {name: groups[name] for name in _SIZE_CLASS_LIMITS_ML if name in groups}

    @property
    def by_body_region(self) -> Table:
        return self._summarise_lesions(lambda lesion: lesion.body_region)

    def split_by_group(self, groups: Mapping[str, str]) -> dict[str, Evaluation]:
        """Return an evaluation for each group in `groups`. Unlisted cases get an empty key."""
        parts: dict[str, dict[str, CaseScores]] = {}
        for name, scores in self.scores.items():
            parts.setdefault(groups.get(name, ""), {})[name] = scores
        return {key: Evaluation(parts[key], patients=self.patients) for key in sorted(parts)}

    def _summarise_lesions(self, get_group: Callable[[LesionMatch], str]) -> Table:
        groups: dict[str, list[float | None]] = {}
        for lesion in (lesion for case in self.scores.values() for lesion in case.lesions):
            groups.setdefault(get_group(lesion), []).append(lesion.dice)
        return {
            name: {
                "hits": sum(map(bool, dice_scores)),
                "misses": dice_scores.count(0),
                "false_finds": dice_scores.count(None),
                "detection_f1": compute_detection_f1(dice_scores),
                "tumour_dice": _compute_mean(filter(None, dice_scores)),
            }
            for name, dice_scores in groups.items()
        }


def _get_size_class(lesion: LesionMatch) -> str:
    return next(
        name for name, limit_ml in _SIZE_CLASS_LIMITS_ML.items() if lesion.volume_ml < limit_ml
    )


def _compute_mean(values: Iterable[float]) -> float | None:
    samples = list(values)
    return fmean(samples) if samples else None
