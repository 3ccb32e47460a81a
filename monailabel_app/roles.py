"""Users and their roles."""

from dataclasses import dataclass
from enum import StrEnum


class Role(StrEnum):
    """A permission level. Each role includes the permissions of the roles before it."""

    READER = "reader"  # views cases and runs models
    ANNOTATOR = "annotator"  # saves labels and uploads cases
    REVIEWER = "reviewer"  # approves and rejects labels
    ADMIN = "admin"  # runs batches and cancels any user's jobs


@dataclass(frozen=True)
class User:
    """The user on whose behalf a request runs."""

    name: str
    role: Role

    def has_role(self, role: Role) -> bool:
        """Return whether the user's role is `role` or a higher one."""
        return list(Role).index(self.role) >= list(Role).index(role)


LOCAL_USER = User("(local)", Role.ADMIN)  # every client of a server without accounts
