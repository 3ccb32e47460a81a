"""Accounts and login tokens. Passwords and tokens are stored only as hashes."""

import asyncio
import hashlib
import hmac
import re
import secrets
import time
from concurrent.futures import ThreadPoolExecutor

from monailabel_app.login_limits import LoginLimiter
from monailabel_app.roles import Role, User
from neuroseg.core.errors import NeuroSegError
from neuroseg.server.store.accounts import AccountRecord, AccountStore
from neuroseg.server.store.database import Database

TOKEN_LIFETIME_SECONDS = 12 * 3600
MIN_PASSWORD_LENGTH = 8


class Accounts:
    """Manages the accounts of a workspace and authenticates their users."""

    def __init__(self, database: Database) -> None:
        self._store = AccountStore(database)
        # Logins run on a dedicated thread, so that they cannot exhaust the pool that saves use.
        # A single thread also bounds the memory of hashing and serialises access to the limiter.
        self._login_executor = ThreadPoolExecutor(1, thread_name_prefix="login")
        self._limiter = LoginLimiter()

    def list_users(self) -> list[User]:
        return [_to_user(account) for account in self._store.list_accounts()]

    def has_accounts(self) -> bool:
        return self._store.has_accounts()

    def add_user(self, name: str, role: Role, password: str, replace: bool = False) -> None:
        """Create an account, or overwrite the account `name` if `replace` is true."""
        if not re.fullmatch(r"\w[\w.@ -]{0,63}", name):
            raise NeuroSegError(
                "A user's name may have up to 64 letters, digits, spaces or . _ - @."
            )
        if len(password) < MIN_PASSWORD_LENGTH:
            raise NeuroSegError(f"A password must have at least {MIN_PASSWORD_LENGTH} characters.")
        account = AccountRecord(name, role, _hash_password(password, secrets.token_hex(16)))
        if not self._store.insert_account(account, replace=replace):
            raise NeuroSegError(f'"{name}" has an account. Pass --replace to change it.')

    def remove_user(self, name: str) -> None:
        """Delete the account `name` and its tokens. Its labels keep `name` as their author."""
        self._store.delete_account(name)

    async def log_in(self, name: str, password: str, address: str) -> str | None:
        """Return a token, or None if `name` or `password` is wrong."""
        return await asyncio.get_running_loop().run_in_executor(
            self._login_executor, self._issue_token, name, password, address
        )

    def _issue_token(self, name: str, password: str, address: str) -> str | None:
        self._limiter.check_attempt(name, address)
        account = self._store.find_account(name)
        # Unknown names are hashed too, so that the response time does not reveal them.
        stored_hash = account.password_hash if account else "scrypt$00$"
        salt = stored_hash.split("$")[1]
        is_match = hmac.compare_digest(stored_hash, _hash_password(password, salt))
        if not (account and is_match):
            self._limiter.record_failure(name, address)
            return None
        token = secrets.token_urlsafe(32)
        now = time.time()
        # No token is stored if the account was removed or replaced during hashing.
        is_stored = self._store.insert_token(
            _hash_token(token), account, now, now + TOKEN_LIFETIME_SECONDS
        )
        return token if is_stored else None

    def find_token_owner(self, token: str) -> User | None:
        """Return the user who owns `token`, or None if it is unknown or has expired."""
        account = self._store.find_token_owner(_hash_token(token), time.time())
        return _to_user(account) if account else None


def _to_user(account: AccountRecord) -> User:
    return User(account.name, Role(account.role))


def _hash_password(password: str, salt: str) -> str:
    password_bytes = password.encode(errors="replace")
    key = hashlib.scrypt(password_bytes, salt=bytes.fromhex(salt), n=2**15, r=8, p=3, maxmem=2**26)
    return f"scrypt${salt}${key.hex()}"


def _hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
