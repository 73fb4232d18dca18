; RUN: julia-prepare
; A method is judged by its code, through any number of calls.
; CHECK-LABEL: @julia_plain_1(
; CHECK-NEXT: call void @llvm.trap()
define void @julia_plain_1(i64 %x) {
  call void @julia_complain_2(i64 %x)
  unreachable
}
define internal void @julia_complain_2(i64 %x) noreturn {
  %box = call ptr addrspace(10) @ijl_box_int64(i64 %x)
  call void @julia_raise_3(ptr addrspace(10) %box)
  unreachable
}
define internal void @julia_raise_3(ptr addrspace(10) %error) noreturn {
  call void @ijl_throw(ptr addrspace(10) %error)
  unreachable
}
; A loop that never ends is no throw, whatever its name.
; CHECK-LABEL: @julia_forever_4(
; CHECK-NEXT: call void @julia_throw_error_5()
define void @julia_forever_4() {
  call void @julia_throw_error_5()
  call void @llvm.trap()
  unreachable
}
define internal void @julia_throw_error_5() noreturn {
  br label %spin
spin:
  br label %spin
}
; Nor is one that may not end, or a recursion.
; CHECK-LABEL: @julia_waiting_6(
; CHECK: load atomic
; CHECK: call void @julia_again_7(
; CHECK-NEXT: call void @llvm.trap()
define void @julia_waiting_6(ptr %flag, i1 %more) {
  br label %wait
wait:
  %value = load atomic i8, ptr %flag acquire, align 1
  %is_clear = icmp eq i8 %value, 0
  br i1 %is_clear, label %wait, label %fail
fail:
  call void @julia_again_7(i1 %more)
  call void @ijl_throw(ptr addrspace(10) null)
  unreachable
}
define internal void @julia_again_7(i1 %more) {
  br i1 %more, label %again, label %done
again:
  call void @julia_again_7(i1 %more)
  ret void
done:
  ret void
}
; A new object that the caller can already reach is the caller's memory.
; CHECK-LABEL: @julia_published_8(
; CHECK: store i64 7
define void @julia_published_8(ptr addrspace(10) %holder) {
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) null)
  store ptr addrspace(10) %new, ptr addrspace(10) %holder
  store i64 7, ptr addrspace(10) %new
  call void @ijl_throw(ptr addrspace(10) null)
  unreachable
}
; So is what a callee finds in the caller's object.
; CHECK-LABEL: @julia_nested_9(
; CHECK-NEXT: call void @julia_bump_10(
define void @julia_nested_9(ptr addrspace(10) %holder) {
  call void @julia_bump_10(ptr addrspace(10) %holder)
  call void @ijl_throw(ptr addrspace(10) null)
  unreachable
}
define internal void @julia_bump_10(ptr addrspace(10) %holder) {
  %inner = load ptr addrspace(10), ptr addrspace(10) %holder
  store i64 1, ptr addrspace(10) %inner
  ret void
}
declare ptr addrspace(10) @ijl_box_int64(i64)
declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare void @ijl_throw(ptr addrspace(10)) noreturn
