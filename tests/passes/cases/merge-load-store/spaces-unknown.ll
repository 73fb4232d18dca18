; With no target, any two address spaces may overlap.
; RUN: merge-load-store

; CHECK-LABEL: @global_and_local(
; CHECK-NOT:     x i32>
define i32 @global_and_local(ptr addrspace(1) %p, ptr addrspace(3) %q) {
  %p1 = getelementptr i32, ptr addrspace(1) %p, i64 1
  %a = load i32, ptr addrspace(1) %p
  store i8 2, ptr addrspace(3) %q
  %b = load i32, ptr addrspace(1) %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @julia_interior_and_loaded(
; CHECK-NOT:     x i32>
define i32 @julia_interior_and_loaded(ptr addrspace(11) %p, ptr addrspace(13) %q) {
  %p1 = getelementptr i32, ptr addrspace(11) %p, i64 1
  %a = load i32, ptr addrspace(11) %p
  store i8 2, ptr addrspace(13) %q
  %b = load i32, ptr addrspace(11) %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}
; CHECK:         ret
