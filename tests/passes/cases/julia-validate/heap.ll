; RUN: julia-prepare<entry=literal>,globaldce,julia-validate | LITERAL
; RUN: julia-prepare<entry=copied>,globaldce,julia-validate | COPIED
; RUN: julia-prepare<entry=callers>,globaldce,julia-validate | CALLERS
; RUN: julia-prepare<entry=compared>,globaldce,julia-validate | COMPARED
; RUN: julia-prepare<entry=leaked>,globaldce,julia-validate | LEAKED
; RUN: julia-prepare<entry=beside>,globaldce,julia-validate | BESIDE
@"jl_sym#real#1.jit" = private alias ptr, inttoptr (i64 139743269703712 to ptr)
@"jl_sym#made_up#2.jit" = private alias ptr, inttoptr (i64 1099511631872 to ptr)
; LITERAL: error: pass_refused: {{.*}} 'julia_peek_2': access to 0x7f0000001000
define i64 @julia_literal_1() {
  %inner = call ptr @malloc(i64 8)
  %outer = call ptr @malloc(i64 8)
  store i64 139637976731648, ptr %inner
  store ptr %inner, ptr %outer
  %x = call i64 @julia_peek_2(ptr %outer)
  ret i64 %x
}
define internal i64 @julia_peek_2(ptr %outer) {
  %inner = load ptr, ptr %outer
  %address = load ptr, ptr %inner
  %x = load i64, ptr %address
  ret i64 %x
}
; COPIED: error: pass_refused: {{.*}} access to jl_sym#real#1
define i64 @julia_copied_3() {
  %one = call ptr @malloc(i64 16)
  %other = call ptr @malloc(i64 8)
  %field = getelementptr i8, ptr %one, i64 8
  store ptr @"jl_sym#real#1.jit", ptr %field
  call void @llvm.memcpy.p0.p0.i64(ptr %other, ptr %field, i64 8, i1 false)
  %symbol = load ptr, ptr %other
  %x = load i64, ptr %symbol
  ret i64 %x
}
; CALLERS: error: pass_refused: {{.*}} access to 0x7f0000001000
define i64 @julia_callers_4(ptr %one, ptr %maybe_same) {
  store ptr inttoptr (i64 139637976731648 to ptr), ptr %one
  %address = load ptr, ptr %maybe_same
  %x = load i64, ptr %address
  ret i64 %x
}
; COMPARED: error: pass_refused: {{.*}} comparison of the caller's data with jl_sym#made_up#2
define i1 @julia_compared_5(ptr %symbol) {
  %box = call ptr @malloc(i64 8)
  store ptr @"jl_sym#made_up#2.jit", ptr %box
  %ours = load ptr, ptr %box
  %same = icmp eq ptr %ours, %symbol
  ret i1 %same
}
; LEAKED: error: pass_refused: {{.*}} stored reference to jl_sym#made_up#2
define ptr @julia_leaked_6() {
  %box = call ptr @malloc(i64 8)
  store ptr @"jl_sym#made_up#2.jit", ptr %box
  ret ptr %box
}
; A tag does not spoil the field beside it, and may be compared with another.
; BESIDE: ret i1 %same
define i1 @julia_beside_7(ptr %p) {
  %box = call ptr @malloc(i64 16)
  %field = getelementptr i8, ptr %box, i64 8
  store ptr @"jl_sym#made_up#2.jit", ptr %box
  store ptr %p, ptr %field
  %again = load ptr, ptr %field
  store i64 1, ptr %again
  %tag = load ptr, ptr %box
  %same = icmp eq ptr %tag, @"jl_sym#made_up#2.jit"
  ret i1 %same
}
declare ptr @malloc(i64)
