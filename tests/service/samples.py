import uuid

HOISTABLE = """\
define void @fill(ptr %p, i32 %a, i32 %b, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %product = mul i32 %a, %b
  %slot = getelementptr i32, ptr %p, i64 %i
  store i32 %product, ptr %slot
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
"""


def fresh(ir="define i32 @f() {\n  %x = add i32 40, 2\n  ret i32 %x\n}\n"):
    """The module with a comment that no cache has seen."""
    return f"{ir}; {uuid.uuid4()}\n"


def many_loops(count):
    return fresh("".join(HOISTABLE.replace("@fill", f"@fill{n}") for n in range(count)))


def problem(response, status, code):
    assert (response.status_code, response.json().get("code")) == (status, code), response.text
    assert response.headers["content-type"] == "application/problem+json"
    document = response.json()
    assert document["status"] == status
    assert document["type"] and document["title"] and document["detail"]
    return document
