; RUN: julia-validate
target triple = "nvptx64-nvidia-cuda"
; CHECK: error: pass_refused: {{.*}} undefined function j_f_2
; CHECK-NEXT: also: call to undefined function j_g_3
; CHECK-NEXT: also: this GPU has no instruction for llvm.cos.f32; call Base's
; CHECK-NEXT: also: this GPU has no instruction for an atomic i128
; CHECK-NOT: also
define void @julia_many_1(float %x, ptr %p) {
  call void @j_f_2()
  call void @j_g_3()
  call afn float @llvm.sin.f32(float %x)
  call float @llvm.cos.f32(float %x)
  atomicrmw add ptr %p, i128 1 monotonic
  ret void
}
declare void @j_f_2()
declare void @j_g_3()
