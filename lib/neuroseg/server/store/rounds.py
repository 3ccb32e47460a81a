"""The table of labelling rounds, each stored as one JSON document."""

import json

from pydantic import TypeAdapter

from neuroseg.server.store.database import Database


class RoundStore[Round]:
    """Reads and writes rounds of the dataclass `round_type`."""

    def __init__(self, database: Database, round_type: type[Round]) -> None:
        self._database = database
        self._adapter = TypeAdapter(round_type)

    def read_rounds(self) -> list[Round]:
        rows = self._database.query("SELECT content FROM rounds ORDER BY number")
        return [self._adapter.validate_python(json.loads(content)) for (content,) in rows]

    def write_round(self, number: int, record: Round) -> None:
        self._database.query(
            "INSERT INTO rounds VALUES (?, ?) ON CONFLICT DO UPDATE SET content = excluded.content",
            number,
            json.dumps(self._adapter.dump_python(record, mode="json")),
        )
