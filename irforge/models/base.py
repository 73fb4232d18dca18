"""What all the models share."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    model_config = ConfigDict(defer_build=True)  # A command uses few of these, and starts sooner.
