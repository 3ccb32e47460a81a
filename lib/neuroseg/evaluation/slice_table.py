"""Reading and writing slices.csv, which has the tumour probability of each slice."""

import csv
import io
from pathlib import Path

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.slice_scores import SliceScore

SLICE_TABLE = "slices.csv"
_COLUMNS = "slice", "peak_r", "peak_a", "peak_s", "probability"


def encode_slice_table(scores: list[SliceScore]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_COLUMNS)
    writer.writerows((score.index, *score.position, score.probability) for score in scores)
    return text.getvalue().encode()


def read_slice_table(path: Path) -> list[SliceScore]:
    try:
        table = csv.DictReader(path.read_text("utf-8-sig").splitlines())
        rows = [[float(row[column]) for column in _COLUMNS] for row in table]
        scores = [
            SliceScore(int(index), (r, a, s), probability) for index, r, a, s, probability in rows
        ]
        if scores and all(
            0 <= score.probability <= 1 and sum(map(abs, score.position)) < 1e6 for score in scores
        ):
            return scores
    except ValueError, KeyError, TypeError, OverflowError, csv.Error:
        pass
    raise NeuroSegError(
        f'"{path}" is not as `segment` writes it: rows of numbers under {",".join(_COLUMNS)}.'
    )
