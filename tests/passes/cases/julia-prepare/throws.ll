; RUN: julia-prepare
; CHECK-LABEL: @julia_message_1(
; CHECK: fail:
; CHECK-NEXT: store i64 1, ptr %flag
; CHECK-NEXT: call void @log(i64 %x)
; CHECK-NEXT: call void @llvm.trap()
; CHECK-NEXT: unreachable
; CHECK-NOT: call
; CHECK: ret void
define void @julia_message_1(i1 %bad, i1 %which, i64 %x, ptr %flag) {
  %slot = alloca ptr addrspace(10)
  br i1 %bad, label %fail, label %pass
fail:
  store i64 1, ptr %flag
  call void @log(i64 %x)
  br i1 %which, label %boxed, label %throw
boxed:
  %box = call ptr addrspace(10) @ijl_box_int64(i64 %x)
  br label %throw
throw:
  %part = phi ptr addrspace(10) [ %box, %boxed ], [ null, %fail ]
  call void @j_DomainError_2(ptr sret(ptr addrspace(10)) %slot, ptr addrspace(10) %part)
  %error = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) null)
  call void @llvm.memcpy.p10.p0.i64(ptr addrspace(10) %error, ptr %slot, i64 8, i1 false)
  call void @ijl_throw(ptr addrspace(10) %error)
  unreachable
pass:
  ret void
}
; What a surviving call reads stays, as does a method that may do more than build a message.
; CHECK-LABEL: @julia_effects_3(
; CHECK: store i64 7, ptr %slot
; CHECK-NEXT: call ptr addrspace(10) @j_count_4(ptr %slot)
; CHECK-NEXT: call void @llvm.trap()
define void @julia_effects_3() {
  %slot = alloca i64
  store i64 7, ptr %slot
  %text = call ptr addrspace(10) @j_count_4(ptr %slot)
  call void @j_error_5(ptr addrspace(10) %text)
  unreachable
}
; Neither a name nor noreturn alone makes a throw.
; CHECK-LABEL: @julia_lookalikes_6(
; CHECK-NEXT: call void @j_throw_dice_7()
; CHECK-NEXT: call void @j_serve_8()
define void @julia_lookalikes_6() {
  call void @j_throw_dice_7()
  call void @j_serve_8()
  unreachable
}
; As `@assert x > 0 "bad $x"` compiles.
; CHECK-LABEL: @julia_assert_9(
; CHECK-NEXT: call void @llvm.trap()
define void @julia_assert_9(double %x) {
  %text = call ptr @j_print_to_string_10(double %x)
  %message = call ptr @j__assert_tostring_11(ptr %text)
  %type = load ptr, ptr @"+Core.AssertionError#12"
  %error = call ptr (ptr, ...) @julia.call(ptr @ijl_apply_generic, ptr %type, ptr %message)
  %tracked = addrspacecast ptr %error to ptr addrspace(10)
  call void @ijl_throw(ptr addrspace(10) %tracked)
  unreachable
}
; A capital letter makes no constructor, and an unknown function may do anything.
; CHECK-LABEL: @julia_capital_13(
; CHECK-NEXT: call ptr addrspace(10) @j_Log_14(ptr %p)
; CHECK-NEXT: call void @llvm.trap()
define void @julia_capital_13(ptr %p) {
  %part = call ptr addrspace(10) @j_Log_14(ptr %p)
  %error = call ptr addrspace(10) @j_BoundsError_15(ptr addrspace(10) %part)
  call void @ijl_throw(ptr addrspace(10) %error)
  unreachable
}
; CHECK-LABEL: @julia_dynamic_16(
; CHECK-NEXT: @julia.call(ptr @ijl_apply_generic, ptr %f)
define void @julia_dynamic_16(ptr %f) {
  %error = call ptr (ptr, ...) @julia.call(ptr @ijl_apply_generic, ptr %f)
  %tracked = addrspacecast ptr %error to ptr addrspace(10)
  call void @ijl_throw(ptr addrspace(10) %tracked)
  unreachable
}
; CHECK-LABEL: @julia_own_type_17(
; CHECK-NEXT: call ptr addrspace(10) @j_Counted_18(ptr %p)
define void @julia_own_type_17(ptr %p) {
  %error = call ptr addrspace(10) @j_Counted_18(ptr %p)
  call void @ijl_throw(ptr addrspace(10) %error)
  unreachable
}
declare ptr addrspace(10) @j_Counted_18(ptr) "julia.fsig"="(::Type{Main.Counted})(Ptr{Int64})"
@"+Core.AssertionError#12" = external constant ptr
declare ptr addrspace(10) @j_Log_14(ptr) "julia.fsig"="Log(Ptr{Int64})"
declare ptr addrspace(10) @j_BoundsError_15(ptr addrspace(10)) "julia.fsig"="(::Type{BoundsError})(Any)"
; CHECK: passed julia-prepare/ThrowTrapped @julia_message_1
declare void @log(i64)
declare ptr addrspace(10) @ijl_box_int64(i64)
declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare void @ijl_throw(ptr addrspace(10)) noreturn
declare void @j_DomainError_2(ptr sret(ptr addrspace(10)), ptr addrspace(10))
declare ptr addrspace(10) @j_count_4(ptr)
declare void @j_error_5(ptr addrspace(10)) noreturn
declare void @j_throw_dice_7()
declare void @j_serve_8() noreturn
declare ptr @j_print_to_string_10(double)
declare ptr @j__assert_tostring_11(ptr)
declare ptr @julia.call(ptr, ...)
declare ptr @ijl_apply_generic(ptr, ptr, i32)
