; RUN: julia-expand-powi
; CHECK-LABEL: @lanes(
; CHECK: phi <2 x float> [ splat (float 1.0
; CHECK-NOT: call
; CHECK: ret
define <2 x float> @lanes(<2 x float> %x, i32 %n) {
  %power = call <2 x float> @llvm.powi.v2f32.i32(<2 x float> %x, i32 %n)
  ret <2 x float> %power
}
; CHECK-LABEL: @cube(
; CHECK-NEXT: @llvm.powi
define float @cube(float %x) {
  %power = call float @llvm.powi.f32.i32(float %x, i32 3)
  ret float %power
}
