"""Encode candidates.csv, which has a row for each candidate lesion."""

import csv
import io
import math
from collections.abc import Iterable, Mapping, Sequence

from neuroseg.core.prediction import Candidate

CANDIDATES_FILE = "candidates.csv"
_COLUMNS = (
    "id",
    "volume_ml",
    "diameter_mm",
    "centroid_r",
    "centroid_a",
    "centroid_s",
    "region",
    "confidence",
    "score",
    "decision",
)


def encode_candidates_csv(
    candidates: Iterable[Candidate],
    feature_names: Sequence[str] = (),
    features: Mapping[int, Iterable[float]] | None = None,
) -> bytes:
    """Encode `candidates` as CSV. `features` has the values of `feature_names` by candidate id."""
    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\n")
    writer.writerow([*_COLUMNS, *feature_names])
    for candidate in candidates:
        feature_values = (features or {}).get(candidate.id, ())
        writer.writerow(
            [
                candidate.id,
                candidate.volume_ml,
                candidate.diameter_mm,
                *candidate.centroid,
                candidate.region,
                candidate.confidence,
                candidate.score,
                "accepted" if candidate.accepted else "rejected",
                *(value if math.isfinite(value) else None for value in feature_values),
            ]
        )
    return buffer.getvalue().encode()
