"""Clients for the REST API. Whatever goes wrong is raised as an `IrforgeError`.

    with Client("http://127.0.0.1:8000") as client:
        Path("a.o").write_bytes(client.compile_to("object", Path("a.bc").read_bytes()))

Each operation is written once, as a generator that yields the requests to send and the pauses to
make (`session.Steps`). `Client` and `AsyncClient` only carry those out.
"""

from irforge.client.asynchronous import AsyncClient
from irforge.client.batches import SubmittedBatch, Task
from irforge.client.blocking import Client
from irforge.client.compiles import output_bytes

__all__ = ["AsyncClient", "Client", "SubmittedBatch", "Task", "output_bytes"]
