"""The table of uncertainty scores, which is a cache."""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from neuroseg.active_learning.uncertainty import UncertaintyScores
from neuroseg.server.store.database import Database

_FEATURE_DTYPE = "<f4"


class ScoreKey(NamedTuple):
    """The model, the case and the scan files that a score is valid for."""

    model: str  # its version and fingerprint
    case_id: str
    file_signature: str  # of the scans


class ScoreStore:
    """Reads and writes the `scores` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def find_score(self, key: ScoreKey) -> UncertaintyScores | None:
        rows = self._database.query(
            "SELECT entropy, disagreement, features FROM scores "
            "WHERE model = ? AND case_id = ? AND stamp = ?",
            *key,
        )
        if not rows:
            return None
        entropy, disagreement, features = rows[0]
        return UncertaintyScores(entropy, disagreement, np.frombuffer(features, _FEATURE_DTYPE))

    def write_score(self, key: ScoreKey, score: UncertaintyScores) -> None:
        """Store `score`. A full disk is ignored, since the score can be computed again."""
        values = score.entropy, score.disagreement, score.features.astype(_FEATURE_DTYPE).tobytes()
        with suppress(sqlite3.OperationalError):
            self._database.query("REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?)", *key, *values)
