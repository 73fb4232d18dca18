; RUN: julia-prepare
; RUN: julia-prepare<entry=fail> | ALONE
; CHECK: call void @ijl_throw
; CHECK: missed julia-prepare/MayBeCaught @julia_fail_2: {{.*}} julia_guard_1 has a try
; ALONE-NOT: julia_guard_1
; ALONE: call void @llvm.trap()
define void @julia_guard_1() {
  call i32 @julia.except_enter()
  call void @julia_fail_2()
  ret void
}
define void @julia_fail_2() {
  call void @ijl_throw(ptr null)
  unreachable
}
declare i32 @julia.except_enter()
declare void @ijl_throw(ptr)
