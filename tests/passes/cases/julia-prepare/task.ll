; RUN: julia-prepare
; CHECK-NOT: jfptr
; CHECK-LABEL: define i64 @julia_f_1(i64 signext %x)
; CHECK-NEXT: %pgcstack = call ptr @julia.get_pgcstack()
; CHECK-NEXT: call void @j_pair_3(ptr sret([2 x i64]) null, i64 signext %x)
; CHECK-NEXT: fence seq_cst
; CHECK-NEXT: ret i64 %x
define swiftcc i64 @julia_f_1(ptr nonnull swiftself %task, i64 signext %x) {
  %pgcstack = call ptr @julia.get_pgcstack()
  %field = getelementptr i8, ptr %pgcstack, i32 16
  %ptls = load ptr, ptr %field
  %page = load atomic ptr, ptr %ptls monotonic, align 8
  fence syncscope("singlethread") seq_cst
  call void @julia.safepoint(ptr %page)
  fence syncscope("singlethread") seq_cst
  call swiftcc void @j_pair_3(ptr sret([2 x i64]) null, ptr swiftself %pgcstack, i64 signext %x)
  fence seq_cst
  ret i64 %x
}
define void @jfptr_f_2() {
  call swiftcc i64 @julia_f_1(ptr swiftself null, i64 1)
  ret void
}
; The older safepoint goes; the user's own volatile read stays.
; CHECK-LABEL: define void @julia_older_4(
; CHECK-NEXT: @julia.get_pgcstack()
; CHECK-NEXT: fence
; CHECK-NEXT: load volatile i64, ptr %port
; CHECK-NEXT: fence
; CHECK-NEXT: ret void
define void @julia_older_4(ptr %port) {
  %pgcstack = call ptr @julia.get_pgcstack()
  %page = load ptr, ptr %pgcstack
  fence syncscope("singlethread") seq_cst
  %poll = load volatile i64, ptr %page
  fence syncscope("singlethread") seq_cst
  fence seq_cst
  %read = load volatile i64, ptr %port
  fence seq_cst
  ret void
}
; CHECK-LABEL: define ptr @julia_task_5()
; CHECK-NEXT: [[TASK:%.*]] = call ptr @julia.get_pgcstack()
; CHECK-NEXT: ret ptr [[TASK]]
define ptr @julia_task_5(ptr "gcstack" %task) {
  ret ptr %task
}
; CHECK: define swiftcc ptr @julia_taken_6(ptr swiftself %task)
define swiftcc ptr @julia_taken_6(ptr swiftself %task) {
  ret ptr @julia_taken_6
}
; CHECK: declare void @j_pair_3(ptr sret([2 x i64]), i64 signext)
; CHECK: missed julia-prepare/AddressTaken @julia_taken_6
declare swiftcc void @j_pair_3(ptr sret([2 x i64]), ptr swiftself, i64 signext)
declare ptr @julia.get_pgcstack()
declare void @julia.safepoint(ptr)
