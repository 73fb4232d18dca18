"""The error tree, shared by the job process, the API and clients.

    IrforgeError
    ├── RequestError      the request caused it, and will again (4xx)
    ├── LimitError        the request ran into a limit or crashed LLVM (4xx, never cached)
    └── ServiceError      the service is at fault; the same request may work later (5xx)
        ├── UnreachableError    a client got no answer, or only a proxy's
        └── UnconfirmedError    a client cannot tell whether its jobs were accepted

The service's errors travel as RFC 9457 problem documents, each with a stable `code`.
This module imports nothing heavy: the fork server and the launcher load it.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple


class IrforgeError(Exception):
    """`members` become extra members of the problem document, such as `line` and `column`."""

    job_id: str | None = None
    """The job that ended in it, for the service's log."""

    def __init__(self, code: str, detail: str, **members: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.members = {name: value for name, value in members.items() if value is not None}

    @property
    def status(self) -> int:
        return self._kind.status

    @property
    def _kind(self) -> "ProblemKind":
        return PROBLEMS.get(self.code, PROBLEMS["internal_error"])

    def to_problem(self) -> dict[str, Any]:
        return {
            **({"field": self._kind.field} if self._kind.field else {}),
            **self.members,
            "type": f"urn:irforge:problem:{self.code}",
            "title": self._kind.title,
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
        }

    @staticmethod
    def from_problem(document: Mapping[str, Any]) -> "IrforgeError":
        standard = ("type", "title", "status", "code", "detail")
        members = {name: value for name, value in document.items() if name not in standard}
        return problem(document["code"], document["detail"], **members)


class RequestError(IrforgeError):
    pass


class LimitError(IrforgeError):
    pass


class ServiceError(IrforgeError):
    pass


class UnreachableError(ServiceError):
    pass


class UnconfirmedError(ServiceError):
    pass


class ProblemKind(NamedTuple):
    error: type[IrforgeError]
    status: int
    title: str
    field: str | None = None
    """Of the request, if it is always the one at fault."""


PROBLEMS = {
    "invalid_request": ProblemKind(RequestError, 422, "The request is not valid"),
    "unauthorized": ProblemKind(RequestError, 401, "A valid API key is needed"),
    "forbidden": ProblemKind(RequestError, 403, "This key may not do that"),
    "read_only": ProblemKind(RequestError, 403, "This key may store nothing"),
    "host_not_allowed": ProblemKind(RequestError, 403, "The host name is not allowed"),
    "origin_not_allowed": ProblemKind(RequestError, 403, "The origin is not allowed"),
    "unsupported_encoding": ProblemKind(RequestError, 415, "The body's encoding is not supported"),
    "not_found": ProblemKind(RequestError, 404, "Not found"),
    "method_not_allowed": ProblemKind(RequestError, 405, "Method not allowed"),
    "module_not_found": ProblemKind(RequestError, 404, "No such module has been uploaded"),
    "digest_mismatch": ProblemKind(RequestError, 422, "The body does not have that SHA-256"),
    "not_ir": ProblemKind(RequestError, 422, "The input is not LLVM IR"),
    "syntax_error": ProblemKind(RequestError, 422, "The IR does not parse"),
    "source_error": ProblemKind(RequestError, 422, "The C or C++ source does not compile"),
    "invalid_bitcode": ProblemKind(RequestError, 422, "The bitcode cannot be read"),
    "invalid_ir": ProblemKind(RequestError, 422, "The IR fails the verifier"),
    "invalid_pipeline": ProblemKind(RequestError, 422, "The pipeline is not valid", "pipeline"),
    "unknown_pass": ProblemKind(RequestError, 422, "Unknown pass", "pipeline"),
    "unknown_target": ProblemKind(RequestError, 422, "Unknown target"),
    "unknown_cpu": ProblemKind(RequestError, 422, "Unknown CPU"),
    "unknown_feature": ProblemKind(RequestError, 422, "Unknown target feature"),
    "unknown_toolchain": ProblemKind(RequestError, 422, "Unknown toolchain"),
    "unknown_compiler": ProblemKind(RequestError, 422, "The farm lacks this clang"),
    "target_mismatch": ProblemKind(RequestError, 422, "The target contradicts the module"),
    "option_not_allowed": ProblemKind(RequestError, 422, "The option is not allowed"),
    "unsupported": ProblemKind(RequestError, 422, "The toolchain cannot do this"),
    "output_not_utf8": ProblemKind(RequestError, 422, "JSON cannot carry the output"),
    "compile_error": ProblemKind(RequestError, 422, "LLVM reported an error"),
    "pass_failed": ProblemKind(RequestError, 422, "A pass failed"),
    "pass_refused": ProblemKind(RequestError, 422, "A pass cannot handle this code"),
    "link_error": ProblemKind(RequestError, 422, "The code cannot be linked for a run"),
    "run_failed": ProblemKind(LimitError, 422, "The function did not run to its end"),
    "shares_full": ProblemKind(LimitError, 409, "There is no room for more share links"),
    "request_timeout": ProblemKind(LimitError, 408, "The request did not arrive in time"),
    "too_large": ProblemKind(LimitError, 413, "The input is too large"),
    "timeout": ProblemKind(LimitError, 422, "The job ran out of time"),
    "memory_limit": ProblemKind(LimitError, 422, "The job ran out of memory"),
    "output_limit": ProblemKind(LimitError, 422, "The output is too large"),
    "llvm_crash": ProblemKind(LimitError, 422, "LLVM crashed on this input"),
    "cancelled": ProblemKind(LimitError, 409, "The job was cancelled"),
    "not_finished": ProblemKind(LimitError, 409, "The job has not ended yet"),
    "rate_limited": ProblemKind(LimitError, 429, "Too many requests"),
    "queue_full": ProblemKind(LimitError, 429, "Too much work is queued"),
    "no_worker": ProblemKind(ServiceError, 503, "No worker can take the job"),
    "unavailable": ProblemKind(ServiceError, 503, "The service is unavailable"),
    "internal_error": ProblemKind(ServiceError, 500, "Internal error"),
}


def problem(code: str, detail: str, **members: Any) -> IrforgeError:
    """Make the error that `code` names. A code from a newer server gives the base class."""
    error = PROBLEMS[code].error if code in PROBLEMS else IrforgeError
    return error(code, detail, **members)
