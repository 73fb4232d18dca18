; RUN: julia-add-kernel-state
; CHECK: error: pass_refused: {{.*}} a musttail call
define void @kernel() {
  musttail call void @other()
  ret void
}
declare void @other()
declare i64 @julia.gpu.state_getter()
!julia.kernel = !{!0}
!0 = !{ptr @kernel}
