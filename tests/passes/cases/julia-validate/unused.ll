; RUN: julia-validate
; CHECK: define void @julia_f_1()
@jl_nothing = external constant ptr
define void @julia_f_1() { ret void }
declare ptr @julia.get_pgcstack()
declare void @ijl_throw(ptr)
declare void @j_g_2()
