"""The tables of training runs and of retraining triggers."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from sqlite3 import Row

from pydantic import BaseModel

from neuroseg.core.errors import NotFoundError
from neuroseg.server.jobs import JobState
from neuroseg.server.store.database import Database, get_utc_timestamp


@dataclass(frozen=True)
class TrainingRunRecord[Request]:
    """A row of the `trainings` table."""

    number: int
    request: Request
    label_versions: dict[str, int]  # the approved version number, by case id
    baseline_model_id: str | None  # the NAME@VERSION that the result is compared with
    round_number: int | None
    author: str
    started: str
    ended: str | None
    state: JobState
    attempt_count: int
    error: str | None


class TrainingRunStore[Request: BaseModel]:
    """Reads and writes training runs, whose requests are of `request_type`."""

    def __init__(self, database: Database, request_type: type[Request]) -> None:
        self._database = database
        self._request_type = request_type

    def list_numbers(
        self,
        *,
        model: str | None = None,
        state: JobState | None = None,
        round_number: int | None = None,
    ) -> list[int]:
        """Return the numbers of the runs that match every filter that is set, oldest first."""
        rows = self._database.query(
            "SELECT number FROM trainings WHERE (?1 IS NULL OR model = ?1) "
            "AND (?2 IS NULL OR state = ?2) AND (?3 IS NULL OR round = ?3) ORDER BY number",
            model,
            state,
            round_number,
        )
        return [number for (number,) in rows]

    def read_run(self, number: int) -> TrainingRunRecord[Request]:
        rows = self._database.query("SELECT * FROM trainings WHERE number = ?", number)
        if not rows:
            raise NotFoundError(f"There is no training {number}.")
        return self._parse_run(rows[0])

    @contextmanager
    def insert_run(
        self,
        model: str,
        request: Request,
        label_versions: Mapping[str, int],
        *,
        baseline_model_id: str | None,
        round_number: int | None,
        author: str,
    ) -> Iterator[int]:
        """Yield the number of a new run, which is committed if the block raises no error."""
        with self._database.transaction():
            ((number,),) = self._database.query(
                "INSERT INTO trainings (model, request, labels, live, round, author, started) "
                "VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING number",
                model,
                request.model_dump_json(),
                json.dumps(label_versions),
                baseline_model_id,
                round_number,
                author,
                get_utc_timestamp(),
            )
            yield number

    def set_attempt_count(self, number: int, attempt_count: int) -> None:
        sql = "UPDATE trainings SET attempts = ? WHERE number = ?"
        self._database.query(sql, attempt_count, number)

    def finish_run(self, number: int, state: JobState, error: str | None) -> None:
        sql = "UPDATE trainings SET state = ?, error = ?, ended = ? WHERE number = ?"
        self._database.query(sql, state, error, get_utc_timestamp(), number)

    def _parse_run(self, row: Row) -> TrainingRunRecord[Request]:
        return TrainingRunRecord(
            number=row["number"],
            request=self._request_type.model_validate_json(row["request"]),
            label_versions=json.loads(row["labels"]),
            baseline_model_id=row["live"],
            round_number=row["round"],
            author=row["author"],
            started=row["started"],
            ended=row["ended"],
            state=JobState(row["state"]),
            attempt_count=row["attempts"],
            error=row["error"],
        )


class RetrainingTriggerStore[Trigger: BaseModel]:
    """Stores at most one trigger for each model."""

    def __init__(self, database: Database, trigger_type: type[Trigger]) -> None:
        self._database = database
        self._trigger_type = trigger_type

    def read_triggers(self) -> list[Trigger]:
        rows = self._database.query("SELECT content FROM automatic_training ORDER BY model")
        return [self._trigger_type.model_validate_json(content) for (content,) in rows]

    def write_trigger(self, model: str, trigger: Trigger) -> None:
        sql = "REPLACE INTO automatic_training VALUES (?, ?)"
        self._database.query(sql, model, trigger.model_dump_json())

    def delete_trigger(self, model: str) -> None:
        self._database.query("DELETE FROM automatic_training WHERE model = ?", model)
