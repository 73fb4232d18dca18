; RUN: julia-cpu-features
; Later passes must see the change: the cached dominator tree would keep the dead branch.
; RUN: function(require<domtree>,julia-cpu-features,simplifycfg,verify<domtree>) | FOLDED

target triple = "x86_64-unknown-linux-gnu"

; CHECK-NOT: declare
declare i1 @julia.cpu.have_fma.f16()
declare i1 @julia.cpu.have_fma.f32()
declare i1 @julia.cpu.have_fma.f64()

; CHECK-LABEL: @baseline(
; CHECK-NEXT:    ret i1 false
define i1 @baseline() "target-cpu"="x86-64" {
  %a = call i1 @julia.cpu.have_fma.f64()
  ret i1 %a
}

; CHECK-LABEL: @haswell(
; CHECK-NEXT:    ret i1 true
define i1 @haswell() noinline optnone "target-cpu"="haswell" {
  %a = call i1 @julia.cpu.have_fma.f32()
  ret i1 %a
}

; CHECK-LABEL: @turned_off(
; CHECK-NEXT:    ret i1 false
define i1 @turned_off() "target-cpu"="haswell" "target-features"="-fma" {
  %a = call i1 @julia.cpu.have_fma.f64()
  ret i1 %a
}

; CHECK-LABEL: @other_type(
; CHECK-NEXT:    br i1 false
; FOLDED-LABEL: @other_type(
; FOLDED-NOT:    br
; FOLDED:        ret i32 2
define i32 @other_type() "target-cpu"="haswell" {
  %a = call i1 @julia.cpu.have_fma.f16()
  br i1 %a, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 2
}
