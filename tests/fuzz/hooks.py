"""For schemathesis: a made-up module never parses, so the options next to it would go untried."""

import schemathesis

_IR = "define i32 @f(i32 %x) {\n  %y = mul i32 %x, 8\n  ret i32 %y\n}\n"


@schemathesis.hook
def map_case(context, case):
    if len(repr([case.body, case.query, case.path_parameters])) % 4 == 0:
        return case
    if case.path == "/api/compiler/{id}/compile":
        case.path_parameters["id"] = "llvm-22"
    if case.path == "/v1/compile/{kind}" and isinstance(case.body, str):
        case.body = _IR
    if isinstance(body := case.body, dict):
        for name in ("ir", "source"):
            if isinstance(body.get(name), str):
                body[name] = _IR
        if "function" in body:
            body["function"] = "f"
    return case
