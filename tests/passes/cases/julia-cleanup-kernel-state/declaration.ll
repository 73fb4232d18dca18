; RUN: julia-lower-kernel-state,julia-cleanup-kernel-state
; RUN: julia-cleanup-kernel-state | USED
; CHECK: define i64 @stateful
; CHECK-NOT: state_getter
; USED: declare i64 @julia.gpu.state_getter()
; USED: missed julia-cleanup-kernel-state/StillUsed @stateful
define i64 @stateful(i64 %state) {
  %asked = call i64 @julia.gpu.state_getter()
  ret i64 %asked
}
declare i64 @julia.gpu.state_getter()
