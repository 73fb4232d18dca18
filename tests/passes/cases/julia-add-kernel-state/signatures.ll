; RUN: julia-add-kernel-state
; RUN: julia-add-kernel-state,julia-add-kernel-state
@llvm.used = appending global [1 x ptr] [ptr @kernel], section "llvm.metadata"
; CHECK-LABEL: define void @kernel(i64 "julia.kernel_state" %state, ptr noalias %out)
; CHECK-NEXT: [[S:%.*]] = call i64 @julia.gpu.state_getter()
; CHECK-NEXT: invoke void @middle(i64 [[S]], ptr sret(i64) %out, i8 signext 1) [ "tag"(i32 1) ]
; CHECK: call void @unrelated()
define void @kernel(ptr noalias %out) personality ptr null {
  invoke void @middle(ptr sret(i64) %out, i8 signext 1) [ "tag"(i32 1) ] to label %done unwind label %pad
pad:
  landingpad { ptr, i32 } cleanup
  ret void
done:
  call void @unrelated()
  ret void
}
; CHECK-LABEL: @middle(i64 "julia.kernel_state" %state, ptr sret(i64) %out, i8 signext %n)
; CHECK: call void (i64, i32, ptr, ...) @leaf(i64 {{%.*}}, i32 0, ptr %out, i32 5)
define internal void @middle(ptr sret(i64) %out, i8 signext %n) {
  call void (i32, ptr, ...) @leaf(i32 0, ptr sret(i64) %out, i32 5)
  ret void
}
; CHECK-LABEL: @leaf(i64 "julia.kernel_state" %state, i32 %n, ptr %out, ...)
define internal void @leaf(i32 %n, ptr sret(i64) %out, ...) {
  %asked = call i64 @julia.gpu.state_getter()
  store i64 %asked, ptr %out
  ret void
}
; CHECK: define internal void @unrelated()
define internal void @unrelated() { ret void }
; CHECK: define void @idle(i64 "julia.kernel_state" %state)
define void @idle() { ret void }
declare i64 @julia.gpu.state_getter()
; CHECK: !{ptr @kernel}
; CHECK: !{ptr @idle}
!julia.kernel = !{!0, !1}
!0 = !{ptr @kernel}
!1 = !{ptr @idle}
