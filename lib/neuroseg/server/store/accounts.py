"""The tables of user accounts and login tokens."""

from typing import NamedTuple

from neuroseg.core.errors import NeuroSegError
from neuroseg.server.store.database import Database


class AccountRecord(NamedTuple):
    """A row of the `users` table."""

    name: str
    role: str
    password_hash: str


class AccountStore:
    """Names match in any letter case. Deleting or replacing an account deletes its tokens."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def has_accounts(self) -> bool:
        return bool(self._database.query("SELECT 1 FROM users LIMIT 1"))

    def list_accounts(self) -> list[AccountRecord]:
        rows = self._database.query("SELECT name, role, password_hash FROM users ORDER BY name")
        return [AccountRecord(*row) for row in rows]

    def find_account(self, name: str) -> AccountRecord | None:
        sql = "SELECT name, role, password_hash FROM users WHERE name = ?"
        rows = self._database.query(sql, name)
        return AccountRecord(*rows[0]) if rows else None

    def insert_account(self, account: AccountRecord, *, replace: bool) -> bool:
        """Return False, and change nothing, if the name is in use and `replace` is false."""
        with self._database.transaction():
            if not replace and self.find_account(account.name):
                return False
            self._database.query("DELETE FROM users WHERE name = ?", account.name)
            self._database.query("INSERT INTO users VALUES (?, ?, ?)", *account)
        return True

    def delete_account(self, name: str) -> None:
        """Raise NeuroSegError, and change nothing, if `name` has no account or the only one."""
        with self._database.transaction():
            if not self._database.query("DELETE FROM users WHERE name = ? RETURNING 1", name):
                raise NeuroSegError(f'"{name}" has no account.')
            if not self.has_accounts():
                raise NeuroSegError(
                    "That is the last account, and without one the server asks for no login. "
                    "Add another first."
                )

    def insert_token(self, digest: str, account: AccountRecord, now: float, expiry: float) -> bool:
        """Store a token that is valid until `expiry`, and delete those that expired before `now`.

        Return False if `account` has been deleted or replaced since it was read.
        """
        with self._database.transaction():
            self._database.query("DELETE FROM tokens WHERE expires < ?", now)
            inserted_rows = self._database.query(
                "INSERT INTO tokens SELECT ?, name, ? FROM users "
                "WHERE name = ? AND password_hash = ? RETURNING 1",
                digest,
                expiry,
                account.name,
                account.password_hash,
            )
        return bool(inserted_rows)

    def find_token_owner(self, digest: str, now: float) -> AccountRecord | None:
        rows = self._database.query(
            "SELECT name, role, password_hash FROM tokens JOIN users ON user = name "
            "WHERE digest = ? AND expires > ?",
            digest,
            now,
        )
        return AccountRecord(*rows[0]) if rows else None
