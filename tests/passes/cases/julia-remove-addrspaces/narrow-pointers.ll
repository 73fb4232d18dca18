; RUN: julia-remove-addrspaces
; CHECK: error: pass_refused: {{.*}}pointers in spaces 10 and 0 differ
target datalayout = "e-p10:32:32"

@pair = global { ptr addrspace(10), i32 } zeroinitializer
