; RUN: combine-muladd
; RUN: combine-muladd,combine-muladd | TWICE

; CHECK-LABEL: @other_flags_stay(
; CHECK-NEXT:    fmul nnan nsz contract double
define double @other_flags_stay(double %a, double %b, double %c) {
  %m = fmul nnan nsz double %a, %b
  %s = fadd contract double %m, %c
  ret double %s
}

; CHECK-LABEL: @vector_subtrahend(
; CHECK-NEXT:    fmul contract <4 x float>
define <4 x float> @vector_subtrahend(<4 x float> %a, <4 x float> %b, <4 x float> %c) {
  %m = fmul <4 x float> %a, %b
  %s = fsub contract <4 x float> %c, %m
  ret <4 x float> %s
}

; CHECK-LABEL: @left_first(
; CHECK-NEXT:    %l = fmul contract float
; CHECK-NEXT:    %r = fmul float
; TWICE-LABEL: @left_first(
; TWICE-NEXT:    %l = fmul contract float
; TWICE-NEXT:    %r = fmul contract float
define float @left_first(float %a, float %b) {
  %l = fmul float %a, %a
  %r = fmul float %b, %b
  %s = fadd contract float %l, %r
  ret float %s
}

; CHECK-LABEL: @right_when_left_is_shared(
; CHECK-NEXT:    %l = fmul float
; CHECK-NEXT:    %r = fmul contract float
define float @right_when_left_is_shared(float %a, float %b, ptr %p) {
  %l = fmul float %a, %a
  %r = fmul float %b, %b
  store float %l, ptr %p
  %s = fadd contract float %l, %r
  ret float %s
}

; CHECK-LABEL: @doubled_is_two_uses(
; CHECK-NEXT:    fmul float
define float @doubled_is_two_uses(float %a, float %b) {
  %m = fmul float %a, %b
  %s = fadd contract float %m, %m
  ret float %s
}

; CHECK-LABEL: @sum_without_contract(
; CHECK-NEXT:    fmul float
define float @sum_without_contract(float %a, float %b) {
  %m = fmul float %a, %b
  %s = fadd reassoc nnan float %m, %b
  ret float %s
}

; CHECK-LABEL: @quotient(
; CHECK-NEXT:    fdiv float
define float @quotient(float %a, float %b) {
  %m = fdiv float %a, %b
  %s = fadd contract float %m, %b
  ret float %s
}

; CHECK-LABEL: @strict(
; CHECK-NEXT:    fmul float
define float @strict(float %a, float %b) strictfp {
  %m = fmul float %a, %b
  %s = fadd contract float %m, %b
  ret float %s
}

; CHECK-LABEL: @not_optimized(
; CHECK-NEXT:    fmul float
define float @not_optimized(float %a, float %b) noinline optnone {
  %m = fmul float %a, %b
  %s = fadd contract float %m, %b
  ret float %s
}

; CHECK: remark: passed combine-muladd/MarkedForFma @other_flags_stay:
; CHECK: remark: missed combine-muladd/MultipleUses @doubled_is_two_uses: not fused: the product has more than one use
; CHECK-NEXT: remark: missed combine-muladd/StrictFp @strict:
