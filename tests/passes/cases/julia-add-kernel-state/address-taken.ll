; RUN: julia-add-kernel-state
; CHECK: error: pass_refused: {{.*}} 'leaf' needs the kernel state, but its address is taken
@table = constant [1 x ptr] [ptr @leaf]
define void @kernel() { ret void }
define i64 @leaf() {
  %asked = call i64 @julia.gpu.state_getter()
  ret i64 %asked
}
declare i64 @julia.gpu.state_getter()
!julia.kernel = !{!0}
!0 = !{ptr @kernel}
