; Generic pointers overlap the other spaces.
; RUN: merge-load-store

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: @global_and_shared(
; CHECK:         load <2 x i32>
define i32 @global_and_shared(ptr addrspace(1) %p, ptr addrspace(3) %q) {
  %p1 = getelementptr i32, ptr addrspace(1) %p, i64 1
  %a = load i32, ptr addrspace(1) %p
  store i8 2, ptr addrspace(3) %q
  %b = load i32, ptr addrspace(1) %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @global_and_generic(
; CHECK-NOT:     x i32>
define i32 @global_and_generic(ptr addrspace(1) %p, ptr %q) {
  %p1 = getelementptr i32, ptr addrspace(1) %p, i64 1
  %a = load i32, ptr addrspace(1) %p
  store i8 2, ptr %q
  %b = load i32, ptr addrspace(1) %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}
; CHECK:         ret
