; RUN: julia-prepare<entry=indexed>,globaldce,julia-validate | INDEXED
; RUN: julia-prepare<entry=table>,globaldce,julia-validate | TABLE
; RUN: julia-prepare<entry=heap>,globaldce,julia-validate | HEAP
; RUN: julia-prepare<entry=roots>,globaldce,julia-validate | ROOTS
; RUN: julia-prepare<entry=pointer>,globaldce,julia-validate | POINTER
; RUN: julia-prepare<entry=function>,globaldce,julia-validate | FUNCTION
; RUN: julia-prepare<entry=fields>,globaldce,julia-validate | FIELDS
@"jl_global#1.jit" = private alias ptr, inttoptr (i64 139743269703696 to ptr)
@"jl_sym#a#2.jit" = private alias ptr, inttoptr (i64 139743269703712 to ptr)
@table = private constant [2 x ptr] [ptr null, ptr @"jl_global#1.jit"]
; INDEXED: error: pass_refused: {{.*}} access to jl_global#1
define i64 @julia_indexed_1(i64 %i) {
  %tuple = alloca [2 x ptr]
  %second = getelementptr i8, ptr %tuple, i64 8
  store ptr @"jl_global#1.jit", ptr %second
  %chosen = getelementptr ptr, ptr %tuple, i64 %i
  %object = load ptr, ptr %chosen
  %x = load i64, ptr %object
  ret i64 %x
}
; TABLE: error: pass_refused: {{.*}} access to jl_global#1
define i64 @julia_table_2(i64 %i) {
  %chosen = getelementptr ptr, ptr @table, i64 %i
  %object = load ptr, ptr %chosen
  %x = load i64, ptr %object
  ret i64 %x
}
; HEAP: error: pass_refused: {{.*}} stored reference to jl_global#1
define void @julia_heap_3(ptr %holder) {
  store ptr @"jl_global#1.jit", ptr %holder
  ret void
}
; ROOTS: error: pass_refused: {{.*}} stored reference to jl_global#1
define void @julia_roots_4(ptr %callee) {
  %roots = alloca ptr
  store ptr @"jl_global#1.jit", ptr %roots
  call void %callee(ptr %roots)
  ret void
}
; POINTER: error: pass_refused: {{.*}} access to 0x7f0000001000, an address
define double @julia_pointer_5(i64 %i) {
  %element = getelementptr double, ptr inttoptr (i64 139637976731648 to ptr), i64 %i
  %x = load double, ptr %element
  ret double %x
}
; FUNCTION: error: pass_refused: {{.*}} access to 0x7f0000002000, an address
define void @julia_function_6() {
  call void inttoptr (i64 139637976735744 to ptr)()
  ret void
}
; A symbol beside a pointer does not spoil it.
; FIELDS: ret i64 %x
define i64 @julia_fields_7(ptr %p, ptr %out) {
  %tuple = alloca [2 x ptr]
  %second = getelementptr i8, ptr %tuple, i64 8
  store ptr @"jl_sym#a#2.jit", ptr %second
  store ptr @"jl_sym#a#2.jit", ptr %out
  store ptr %p, ptr %tuple
  %first = load ptr, ptr %tuple
  %x = load i64, ptr %first
  ret i64 %x
}
