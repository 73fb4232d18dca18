; RUN: julia-prepare<entry=try>,globaldce,julia-validate | TRY
; RUN: julia-prepare<entry=dispatch>,globaldce,julia-validate | DISPATCH
; RUN: julia-prepare<entry=undefined>,globaldce,julia-validate | UNDEFINED
; RUN: julia-prepare<entry=runtime>,globaldce,julia-validate | RUNTIME
; RUN: julia-prepare<entry=variable>,globaldce,julia-validate | VARIABLE
; RUN: julia-prepare<entry=tls>,globaldce,julia-validate | TLS
; RUN: julia-prepare<entry=intrinsic>,globaldce,julia-validate | INTRINSIC
; RUN: julia-prepare<entry=state>,globaldce,julia-validate | STATE
; RUN: julia-prepare<entry=object>,globaldce,julia-validate | OBJECT
; RUN: julia-prepare<entry=passed>,globaldce,julia-validate | PASSED
; RUN: julia-prepare<entry=fine>,globaldce,julia-validate | FINE
@"jl_global#1" = private constant ptr @"jl_global#1.jit"
@"jl_global#1.jit" = private alias ptr, inttoptr (i64 139743269703696 to ptr)
@"+Main.Point#2.jit" = private alias ptr, inttoptr (i64 139743427323872 to ptr)
@jl_world_counter = external global i64
; TRY: error: pass_refused: julia-validate in function 'julia_try_1': an exception handler
define void @julia_try_1() {
  call void @ijl_gc_collect()
  call i32 @julia.except_enter()
  ret void
}
; DISPATCH: error: pass_refused: {{.*}} 'julia_dispatch_2': dynamic dispatch (ijl_apply_generic)
define void @julia_dispatch_2() {
  call ptr (ptr, ...) @julia.call(ptr @ijl_apply_generic)
  ret void
}
; UNDEFINED: error: pass_refused: {{.*}} undefined function j_g_20; inline g(Int64), or link
define void @julia_undefined_3() {
  call void @j_g_20()
  ret void
}
; RUNTIME: error: pass_refused: {{.*}} call into Julia's runtime (ijl_gc_collect)
define void @julia_runtime_4() {
  call void @ijl_gc_collect()
  ret void
}
; VARIABLE: error: pass_refused: {{.*}} 'julia_variable_5': use of Julia's runtime (jl_world_counter)
define i64 @julia_variable_5() {
  %x = load i64, ptr getelementptr (i8, ptr @jl_world_counter, i64 8)
  ret i64 %x
}
; TLS: error: pass_refused: {{.*}} 'julia_tls_6': use of Julia's thread-local state
; TLS-NEXT: in tls at kernel.jl:7
define ptr @julia_tls_6() !dbg !3 {
  %pgcstack = call ptr @julia.get_pgcstack()
  %task = load ptr, ptr %pgcstack, !dbg !DILocation(line: 7, scope: !3)
  ret ptr %task
}
; INTRINSIC: error: pass_refused: {{.*}} intrinsic julia.call was not lowered
define void @julia_intrinsic_7() {
  call ptr (ptr, ...) @julia.call(ptr null)
  ret void
}
; STATE: error: pass_refused: {{.*}} only a kernel has state
define i64 @julia_state_8() {
  %state = call i64 @julia.gpu.state_getter()
  ret i64 %state
}
; OBJECT: error: pass_refused: {{.*}} 'julia_object_9': access to jl_global#1, an object in the Julia
define i64 @julia_object_9(i1 %which, ptr %other) {
  %slot = alloca ptr
  %object = load ptr, ptr @"jl_global#1"
  store ptr %object, ptr %slot
  %again = load ptr, ptr %slot
  %either = select i1 %which, ptr %again, ptr %other
  %field = getelementptr i8, ptr %either, i64 8
  %x = load i64, ptr %field
  ret i64 %x
}
; PASSED: error: pass_refused: {{.*}} 'julia_clear_11': access to jl_global#1
define void @julia_passed_10() {
  call void @julia_clear_11(ptr @"jl_global#1.jit")
  ret void
}
define void @julia_clear_11(ptr %object) {
  store i64 0, ptr %object
  ret void
}
; FINE-NOT: alias
; FINE: store ptr inttoptr (i64 139743427323872 to ptr), ptr %header
define i1 @julia_fine_12(ptr %tag) {
  %header = call ptr @malloc(i64 8)
  store ptr @"+Main.Point#2.jit", ptr %header
  call double @__nv_sin(double 1.0)
  %same = icmp eq ptr %tag, @"jl_global#1.jit"
  ret i1 %same
}
declare i32 @julia.except_enter()
declare ptr @julia.call(ptr, ...)
declare ptr @julia.get_pgcstack()
declare i64 @julia.gpu.state_getter()
declare ptr @ijl_apply_generic(ptr, ptr, i32)
declare void @ijl_gc_collect()
declare void @j_g_20() "julia.fsig"="g(Int64)"
declare ptr @malloc(i64)
declare double @__nv_sin(double)
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_Julia, file: !2, emissionKind: NoDebug)
!2 = !DIFile(filename: "kernel.jl", directory: ".")
!3 = distinct !DISubprogram(name: "tls", file: !2, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !1)
