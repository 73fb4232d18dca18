"""The request and answer of `POST /v1/shares`."""

from pydantic import BaseModel, ConfigDict, Field, StrictInt

MAX_STATE_BYTES = 256 << 10


class SharedState(BaseModel):
    """The service keeps the other members without looking at them."""

    model_config = ConfigDict(extra="allow")

    version: StrictInt = Field(description="Of the state's own format.")


class ShareLink(BaseModel):
    id: str
