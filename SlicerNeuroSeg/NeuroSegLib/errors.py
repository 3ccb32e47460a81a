"""The errors whose messages are shown to the reviewer."""


class UserError(Exception):
    """An expected failure, whose message names the cause and the remedy."""


class ServerError(UserError):
    """A failed request. `status_code` is None if the server did not respond."""

    def __init__(self, message: str, status_code: int | None = None) -> None:
        super().__init__(message)
        self.status_code = status_code
