; RUN: julia-remove-ni
target datalayout = "e-ni:7:10:11-i64:64-ni:12:13:100"

; CHECK: target datalayout = "e-ni:7-i64:64-ni:100"
define void @f() {
  ret void
}
