; RUN: merge-load-store

; Where %x equals %y, one past the end of another object, %p and %q point into different objects.
; CHECK-LABEL: @equal_addresses_of_two_objects(
; CHECK-NOT:     x i32>
define void @equal_addresses_of_two_objects(ptr %x, ptr %y) {
  %above = icmp ugt ptr %x, %y
  %p = select i1 %above, ptr %x, ptr %y
  %not_below = icmp uge ptr %x, %y
  %q = select i1 %not_below, ptr %x, ptr %y
  %last = getelementptr i32, ptr %q, i64 -1
  store i32 1, ptr %last
  store i32 2, ptr %p
  ret void
}

; CHECK-LABEL: @one_maximum(
; CHECK:         store <2 x i32>
define void @one_maximum(ptr %x, ptr %y) {
  %above = icmp ugt ptr %x, %y
  %p = select i1 %above, ptr %x, ptr %y
  %before = getelementptr i32, ptr %p, i64 -1
  store i32 1, ptr %before
  store i32 2, ptr %p
  ret void
}
