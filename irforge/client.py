"""A client for the REST API. Whatever goes wrong is raised as an `IrforgeError`.

with Client("http://127.0.0.1:8000") as client:
    result = client.compile(Path("a.bc").read_bytes(), CompileOptions(emit=("object",)))
    Path("a.o").write_bytes(output_bytes(result, "object"))
"""

import base64
import hashlib
from typing import Any, Self, TypeVar

import httpx
from pydantic import TypeAdapter, ValidationError

from irforge.errors import IrforgeError, problem
from irforge.models import CompileOptions, CompileResult, Emit, ServedToolchain
from irforge.status import FarmStatus

_T = TypeVar("_T")


class Client:
    """By default it waits as long as a job takes, since the service limits that."""

    def __init__(
        self, url: str, *, api_key: str | None = None, timeout: float | None = None
    ) -> None:
        if api_key and not (api_key.isascii() and api_key.isprintable()):
            raise problem("invalid_request", "the API key has characters that no key has")
        try:
            self._http = httpx.Client(
                base_url=url if "://" in url else f"http://{url}",
                headers={"Authorization": f"Bearer {api_key}"} if api_key else None,
                timeout=httpx.Timeout(timeout, connect=10),
                # Loading the certificates takes longer than a small compile.
                verify=url.lower().startswith("https"),
            )
        except httpx.InvalidURL as error:
            raise problem("invalid_request", f"the service's URL is not valid: {error}") from None
        self.url = str(self._http.base_url.copy_with(userinfo=b"")).rstrip("/")
        """Without any password, so it is fit for messages."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def compile(
        self, module: bytes, options: CompileOptions | None = None, *, cache: bool = True
    ) -> CompileResult:
        """Compile text or bitcode, uploading it only if the service lacks it."""
        digest = hashlib.sha256(module).hexdigest()
        request = options.model_dump(mode="json", exclude_defaults=True) if options else {}
        request |= {"module": digest, "cache": cache}
        try:
            response = self._send("POST", "/v1/compile", json=request)
        except IrforgeError as error:
            if error.code != "module_not_found":
                raise
            self._send("PUT", f"/v1/modules/{digest}", content=module)
            response = self._send("POST", "/v1/compile", json=request)
        return self._parse(response, CompileResult)

    def compile_to(
        self,
        kind: Emit,
        module: bytes,
        options: CompileOptions | None = None,
        *,
        cache: bool = True,
    ) -> bytes:
        """One output, without remarks. Unlike JSON, this carries text that is not UTF-8."""
        query = (options or CompileOptions()).model_dump(
            mode="json", exclude_defaults=True, exclude={"emit", "remarks"}
        )
        query |= query.pop("target", {}) | {"cache": cache}
        return self._send("POST", f"/v1/compile/{kind}", params=query, content=module).content

    def toolchains(self) -> list[ServedToolchain]:
        """Those that some worker offers now."""
        return self._parse(self._send("GET", "/v1/toolchains"), list[ServedToolchain])

    def status(self) -> FarmStatus:
        return self._parse(self._send("GET", "/v1/status"), FarmStatus)

    def _send(self, method: str, path: str, **arguments: Any) -> httpx.Response:
        try:
            response = self._http.request(method, path, **arguments)
        except httpx.RequestError as error:
            raise problem("unavailable", f"no answer from {self.url}: {error}") from error
        if response.is_success:
            return response
        try:
            failure = IrforgeError.from_problem(response.json())
        except (ValueError, KeyError, AttributeError):
            failure = self._foreign(response)
        raise failure

    def _parse(self, response: httpx.Response, shape: type[_T]) -> _T:
        try:
            return TypeAdapter(shape).validate_json(response.content)
        except ValidationError as error:
            raise self._foreign(response) from error

    def _foreign(self, response: httpx.Response) -> IrforgeError:
        """For the answer of a proxy, or of some other server."""
        status = f"{response.status_code} {response.reason_phrase}"
        return problem("unavailable", f"{self.url} answered {status}, but not as irforge does")


def output_bytes(result: CompileResult, kind: Emit) -> bytes:
    """One output, as it belongs in a file."""
    output = result.outputs[kind]
    return base64.b64decode(output) if kind in ("bitcode", "object") else output.encode()
