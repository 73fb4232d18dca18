; Local memory is apart from global and constant; generic overlaps all.
; RUN: merge-load-store

target triple = "spir64-unknown-unknown"

; CHECK-LABEL: @global_and_local(
; CHECK:         load <2 x i32>
define i32 @global_and_local(ptr addrspace(1) %p, ptr addrspace(3) %q) {
  %p1 = getelementptr i32, ptr addrspace(1) %p, i64 1
  %a = load i32, ptr addrspace(1) %p
  store i8 2, ptr addrspace(3) %q
  %b = load i32, ptr addrspace(1) %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @local_and_constant(
; CHECK:         store <2 x i32>
define void @local_and_constant(ptr addrspace(3) %p, ptr addrspace(2) %q) {
  %p1 = getelementptr i32, ptr addrspace(3) %p, i64 1
  store i32 1, ptr addrspace(3) %p
  %x = load i8, ptr addrspace(2) %q
  store i32 3, ptr addrspace(3) %p1
  ret void
}

; CHECK-LABEL: @global_and_generic(
; CHECK-NOT:     x i32>
define i32 @global_and_generic(ptr addrspace(1) %p, ptr addrspace(4) %q) {
  %p1 = getelementptr i32, ptr addrspace(1) %p, i64 1
  %a = load i32, ptr addrspace(1) %p
  store i8 2, ptr addrspace(4) %q
  %b = load i32, ptr addrspace(1) %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @constant_and_global(
; CHECK-NOT:     x i32>
define i32 @constant_and_global(ptr addrspace(2) %p, ptr addrspace(1) %q) {
  %p1 = getelementptr i32, ptr addrspace(2) %p, i64 1
  %a = load i32, ptr addrspace(2) %p
  store i8 2, ptr addrspace(1) %q
  %b = load i32, ptr addrspace(2) %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}
; CHECK:         ret
