"""Only the store uses SQL, and its classes return what was written."""

import ast
import re
from contextlib import closing
from pathlib import Path

import pytest

from neuroseg.core.errors import NeuroSegError, NotFoundError
from neuroseg.server.jobs import JobState
from neuroseg.server.services.retraining.job_spec import RetrainingRequest
from neuroseg.server.store.accounts import AccountRecord, AccountStore
from neuroseg.server.store.database import Database
from neuroseg.server.store.rounds import RoundStore
from neuroseg.server.store.training_runs import TrainingRunStore

ROOT = Path(__file__).parents[2]
STORE_DIRECTORY = ROOT / "lib" / "neuroseg" / "server" / "store"
SQL_STATEMENT = re.compile(r"\s*(SELECT|INSERT|REPLACE|UPDATE|DELETE FROM|PRAGMA) ")


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield database


def contains_sql(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Constant(value=str(text)) if SQL_STATEMENT.match(text):
                return True
            case ast.Attribute(attr="query" | "transaction", value=receiver):
                if "database" in ast.unparse(receiver).lower():
                    return True
    return False


def test_only_store_uses_sql():
    paths = [*STORE_DIRECTORY.parent.rglob("*.py"), *(ROOT / "monailabel_app").rglob("*.py")]
    sql_paths = [path for path in paths if contains_sql(path)]
    assert STORE_DIRECTORY / "leases.py" in sql_paths
    assert [path for path in sql_paths if not path.is_relative_to(STORE_DIRECTORY)] == []


def insert_run(store, model, round_number=None):
    return store.insert_run(
        model,
        RetrainingRequest(model=model),
        {"case": 2},
        baseline_model_id=None,
        round_number=round_number,
        author="kim",
    )


def test_training_runs_are_filtered_by_model_state_and_round(database):
    RoundStore(database, dict).write_round(1, {})
    store = TrainingRunStore(database, RetrainingRequest)
    for model, round_number in ("a", None), ("b", 1), ("a", 1):
        with insert_run(store, model, round_number):
            pass
    store.finish_run(1, JobState.FAILED, "Out of memory.")
    assert store.list_numbers() == [1, 2, 3]
    assert store.list_numbers(model="a") == [1, 3]
    assert store.list_numbers(state=JobState.RUNNING) == [2, 3]
    assert store.list_numbers(model="a", round_number=1) == [3]
    run = store.read_run(1)
    assert (run.request, run.label_versions) == (RetrainingRequest(model="a"), {"case": 2})
    assert (run.state, run.error) == (JobState.FAILED, "Out of memory.")


def test_training_run_is_rolled_back_on_exception(database):
    store = TrainingRunStore(database, RetrainingRequest)
    with pytest.raises(PermissionError), insert_run(store, "a"):
        raise PermissionError
    with pytest.raises(NotFoundError, match="no training 1"):
        store.read_run(1)


def test_tokens_are_revoked_only_when_account_is_replaced(database):
    store = AccountStore(database)
    account = AccountRecord("kim", "admin", "first hash")
    replacement = AccountRecord("KIM", "reader", "second hash")
    assert store.insert_account(account, replace=False)
    assert store.insert_token("digest", account, now=0, expiry=10)
    assert not store.insert_account(replacement, replace=False)
    with pytest.raises(NeuroSegError, match="last account"):
        store.delete_account("kim")
    assert store.find_token_owner("digest", now=9) == account
    assert store.find_token_owner("digest", now=10) is None
    assert store.insert_account(replacement, replace=True)
    assert store.find_token_owner("digest", now=9) is None
    assert not store.insert_token("digest", account, now=0, expiry=10)
