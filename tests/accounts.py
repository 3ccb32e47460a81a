"""Create an account for each role, with the role's name as the username."""

from contextlib import closing

from monailabel_app.accounts import Accounts
from monailabel_app.roles import Role
from neuroseg.server.store.database import Database

PASSWORD = "correct horse é"


def add_accounts(workspace):
    with closing(Database(workspace)) as database:
        for role in Role:
            Accounts(database).add_user(role.value, role, PASSWORD)


def log_in(server, name):
    """Return the headers of an authenticated request."""
    token = server.http.post("/auth/token", data={"username": name, "password": PASSWORD}).json()
    return {"Authorization": f"Bearer {token['access_token']}"}
