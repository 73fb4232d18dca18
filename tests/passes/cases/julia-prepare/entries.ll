; RUN: julia-prepare | ALL
; RUN: julia-prepare<entry=fill!> | ONE
; RUN: julia-prepare<entry=julia_fill!_1> | ONE
; RUN: julia-prepare<entry=get> | AMBIGUOUS
; RUN: julia-prepare<entry=nope> | UNKNOWN
; RUN: julia-prepare<kernel> | SEVERAL
; RUN: julia-prepare<entry=julia_get_2;kernel> | VALUE
; RUN: julia-prepare<entry=julia_get_3;kernel> | VALUE
; ALL: define void @"julia_fill!_1"
; ALL: define i64 @julia_get_2
; ALL: define void @julia_get_3
; ALL: define internal void @helper
; ONE: define void @"julia_fill!_1"
; ONE: define internal i64 @julia_get_2
; ONE-NOT: julia_get_3
; AMBIGUOUS: error: pass_refused: {{.*}} 'get' is ambiguous; the candidates are: julia_get_2, julia_get_3
; UNKNOWN: error: pass_refused: {{.*}} 'nope' is not defined; the candidates are: julia_fill!_1, julia_get_2,
; SEVERAL: error: pass_refused: {{.*}} a kernel needs one entry
; VALUE: error: pass_refused: {{.*}} a kernel cannot return a value
define void @"julia_fill!_1"() {
  call i64 @julia_get_2()
  ret void
}
define i64 @julia_get_2() { ret i64 1 }
define void @julia_get_3(ptr sret([2 x i64]) %result) {
  call void @julia_get_3(ptr sret([2 x i64]) %result)
  ret void
}
define void @helper() { ret void }
