; Spaces 270 to 272 are other sizes of pointer to the same memory.
; RUN: merge-load-store

target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @plain_and_32_bit(
; CHECK-NOT:     x i32>
define i32 @plain_and_32_bit(ptr %p, ptr addrspace(271) %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  store i8 2, ptr addrspace(271) %q
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @stores(
; CHECK-NOT:     x i32>
define void @stores(ptr addrspace(272) %p, ptr %q) {
  %p1 = getelementptr i32, ptr addrspace(272) %p, i64 1
  store i32 1, ptr addrspace(272) %p
  %x = load i8, ptr %q
  store i32 3, ptr addrspace(272) %p1
  ret void
}
; CHECK:         ret
