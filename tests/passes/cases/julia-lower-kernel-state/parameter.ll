; RUN: julia-lower-kernel-state
; CHECK-LABEL: @stateful(
; CHECK-NEXT: ret i64 %state
define i64 @stateful(i64 %state) {
  %asked = call i64 @julia.gpu.state_getter()
  ret i64 %asked
}
; A first parameter that merely has the state's type is not the state.
; CHECK-LABEL: @stateless(
; CHECK: ret i64 %asked
; CHECK: missed julia-lower-kernel-state/NoState @stateless
define i64 @stateless(i64 %n) {
  %asked = call i64 @julia.gpu.state_getter()
  ret i64 %asked
}
declare i64 @julia.gpu.state_getter()
