; RUN: julia-licm
; Ahead of its check, a bad size would run out of memory.

declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare i1 @step()

; CHECK:      body:
; CHECK-NEXT:   %new = call {{.*}} @julia.gc_alloc_obj
; CHECK:      allocation not hoisted: its size is not constant
define void @guarded(i64 %size, ptr addrspace(10) %type) {
entry:
  br label %loop
loop:
  %valid = icmp ult i64 %size, 1024
  br i1 %valid, label %body, label %done
body:
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 %size, ptr addrspace(10) %type)
  %again = call i1 @step()
  br i1 %again, label %loop, label %done
done:
  ret void
}
