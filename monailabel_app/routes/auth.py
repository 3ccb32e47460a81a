"""MONAI Label's login routes, backed by NeuroSeg's accounts."""

from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request
from pydantic import BaseModel

from monailabel_app.accounts import TOKEN_LIFETIME_SECONDS
from monailabel_app.routes.common import Reader

router = APIRouter(prefix="/auth", tags=["Login"])


class TokenResponse(BaseModel):
    """An OAuth 2 bearer token and its lifetime in seconds."""

    access_token: str
    token_type: str = "Bearer"
    expires_in: int = TOKEN_LIFETIME_SECONDS


@router.get("/")
def get_auth_status(request: Request) -> dict[str, bool]:
    """Return whether the server requires a login."""
    return {"enabled": request.state.accounts.has_accounts()}


@router.post("/token")
async def log_in(
    request: Request, username: Annotated[str, Form()], password: Annotated[str, Form()]
) -> TokenResponse:
    address = request.client.host if request.client else ""
    if token := await request.state.accounts.log_in(username, password, address):
        return TokenResponse(access_token=token)
    raise HTTPException(401, "The name or the password is wrong.")


@router.get("/token/valid")
async def get_current_user(user: Reader) -> dict[str, str]:
    """Return the name and the role of the authenticated user."""
    return {"username": user.name, "role": user.role}
