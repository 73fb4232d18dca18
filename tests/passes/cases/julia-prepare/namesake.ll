; RUN: julia-gpu<O2;entry=main> | REFUSED
; RUN: julia-gpu<O2;entry=main;bind-by-name> | BOUND
; The call may be of `A.f` and the definition of `B.f`: their IR is the same.

; REFUSED: error: {{.*}}undefined function j_f_2; {{.*}}bind-by-name
; BOUND: ret i64 42
define i64 @julia_main_1() {
  %value = call i64 @j_f_2(i64 41)
  ret i64 %value
}

declare i64 @j_f_2(i64) "julia.fsig"="f(Int64)"

define i64 @julia_f_3(i64 %x) alwaysinline "julia.fsig"="f(Int64)" {
  %next = add i64 %x, 1
  ret i64 %next
}
