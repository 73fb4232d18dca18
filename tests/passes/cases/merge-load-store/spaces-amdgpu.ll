; Flat pointers overlap the other spaces.
; RUN: merge-load-store

target triple = "amdgcn-amd-amdhsa"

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

; CHECK-LABEL: @local_and_flat(
; CHECK-NOT:     x i32>
define i32 @local_and_flat(ptr addrspace(3) %p, ptr %q) {
  %p1 = getelementptr i32, ptr addrspace(3) %p, i64 1
  %a = load i32, ptr addrspace(3) %p
  store i8 2, ptr %q
  %b = load i32, ptr addrspace(3) %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}
; CHECK:         ret
