; What may stand between two members. Beignet looks at none of it.
; RUN: merge-load-store

; CHECK-LABEL: @load_past_writing_call(
; CHECK-NOT:     x i32>
define i32 @load_past_writing_call(ptr %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  call void @write(ptr %q)
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @load_past_reading_call(
; CHECK:         load <2 x i32>
define i32 @load_past_reading_call(ptr %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  call void @read(ptr %q)
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @store_past_reading_call(
; CHECK-NOT:     x i32>
define void @store_past_reading_call(ptr %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  call void @read(ptr %q)
  store i32 3, ptr %p1
  ret void
}

; CHECK-LABEL: @store_past_call_on_other_memory(
; CHECK:         store <2 x i32>
define void @store_past_call_on_other_memory(ptr noalias %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  call void @write(ptr %q)
  store i32 3, ptr %p1
  ret void
}

; CHECK-LABEL: @load_past_memcpy(
; CHECK-NOT:     x i32>
define i32 @load_past_memcpy(ptr %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr @g, i64 8, i1 false)
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @store_past_memcpy(
; CHECK-NOT:     x i32>
define void @store_past_memcpy(ptr %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  call void @llvm.memcpy.p0.p0.i64(ptr @g, ptr %q, i64 8, i1 false)
  store i32 3, ptr %p1
  ret void
}

; CHECK-LABEL: @load_past_memcpy_of_other_memory(
; CHECK:         load <2 x i32>
define i32 @load_past_memcpy_of_other_memory(ptr noalias %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr @g, i64 8, i1 false)
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; With q == p, p[0] must end as 2.
; CHECK-LABEL: @store_past_aliasing_store(
; CHECK-NOT:     x i32>
define void @store_past_aliasing_store(ptr %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  store i32 2, ptr %q
  store i32 3, ptr %p1
  ret void
}

; CHECK-LABEL: @store_past_other_store(
; CHECK:         store <2 x i32>
define void @store_past_other_store(ptr noalias %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  store i32 2, ptr %q
  store i32 3, ptr %p1
  ret void
}

; CHECK-LABEL: @load_past_aliasing_store(
; CHECK-NOT:     x i32>
define i32 @load_past_aliasing_store(ptr %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  store i32 2, ptr %q
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @store_past_aliasing_load(
; CHECK-NOT:     x i32>
define void @store_past_aliasing_load(ptr %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  %x = load i32, ptr %q
  store i32 3, ptr %p1
  ret void
}

; CHECK-LABEL: @load_past_overlapping_byte(
; CHECK-NOT:     x i32>
define i32 @load_past_overlapping_byte(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  %byte = getelementptr i8, ptr %p, i64 7
  store i8 2, ptr %byte
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @load_past_the_next_byte(
; CHECK:         load <2 x i32>
define i32 @load_past_the_next_byte(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  %byte = getelementptr i8, ptr %p, i64 8
  store i8 2, ptr %byte
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @load_past_scalable_store(
; CHECK-NOT:     x i32>
define i32 @load_past_scalable_store(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  store <vscale x 1 x i8> zeroinitializer, ptr %p
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; From here on %p is noalias, so alias analysis alone would allow each merge.

; CHECK-LABEL: @fence(
; CHECK-NOT:     x i32>
define i32 @fence(ptr noalias %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  fence acquire
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @atomicrmw(
; CHECK-NOT:     x i32>
define void @atomicrmw(ptr noalias %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  %old = atomicrmw add ptr %q, i32 1 monotonic
  store i32 3, ptr %p1
  ret void
}

; CHECK-LABEL: @cmpxchg(
; CHECK-NOT:     x i32>
define i32 @cmpxchg(ptr noalias %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  %old = cmpxchg ptr %q, i32 0, i32 1 monotonic monotonic
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @atomic_load(
; CHECK-NOT:     x i32>
define i32 @atomic_load(ptr noalias %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  %x = load atomic i8, ptr %q unordered, align 1
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @volatile_store(
; CHECK-NOT:     x i32>
define void @volatile_store(ptr noalias %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  store volatile i8 0, ptr %q
  store i32 3, ptr %p1
  ret void
}

; CHECK-LABEL: @volatile_memcpy(
; CHECK-NOT:     x i32>
define i32 @volatile_memcpy(ptr noalias %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr @g, i64 8, i1 true)
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @convergent_call(
; CHECK-NOT:     x i32>
define i32 @convergent_call(ptr noalias %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  call void @barrier()
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @call_that_may_take_a_lock(
; CHECK-NOT:     x i32>
define i32 @call_that_may_take_a_lock(ptr noalias %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  call void @lock(ptr %q)
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; p[1] need not exist if the call does not return.
; CHECK-LABEL: @call_that_may_exit(
; CHECK-NOT:     x i32>
define i32 @call_that_may_exit(ptr noalias %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  call void @may_exit()
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; The handler must see p[0].
; CHECK-LABEL: @call_that_may_throw(
; CHECK-NOT:     x i32>
define void @call_that_may_throw(ptr noalias %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  call void @may_throw()
  store i32 3, ptr %p1
  ret void
}

; The two loads are of different lives of the slot.
; CHECK-LABEL: @lifetime_markers(
; CHECK-NOT:     x i32>
define i32 @lifetime_markers() {
  %p = alloca i64
  %p1 = getelementptr i32, ptr %p, i64 1
  call void @llvm.lifetime.start.p0(ptr %p)
  %a = load i32, ptr %p
  call void @llvm.lifetime.end.p0(ptr %p)
  call void @llvm.lifetime.start.p0(ptr %p)
  %b = load i32, ptr %p1
  ret i32 %b
}

; CHECK-LABEL: @pure_call(
; CHECK:         store <2 x i32>
define void @pure_call(ptr noalias %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  call void @pure()
  store i32 3, ptr %p1
  ret void
}

; CHECK-LABEL: @no_vector_registers(
; CHECK-NOT:     x i32>
define i32 @no_vector_registers(ptr %p) noimplicitfloat {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: declare void @pure(
; CHECK: missed merge-load-store/MayAlias @load_past_writing_call: not merged: the call to write in between may write the same memory
; CHECK: missed merge-load-store/MayAlias @store_past_aliasing_load: not merged: the load in between may use the same memory
; CHECK: missed merge-load-store/Barrier @fence: not merged: the fence in between orders memory
; CHECK: missed merge-load-store/Barrier @convergent_call: {{.*}} is convergent
; CHECK: missed merge-load-store/Barrier @call_that_may_exit: {{.*}} may not return
; CHECK: passed merge-load-store/MergedStores @pure_call: 2 stores became one of <2 x i32>, aligned to 4
; CHECK: missed merge-load-store/NoImplicitFloat @no_vector_registers

@g = global i64 0
declare void @read(ptr) nounwind willreturn memory(argmem: read)
declare void @write(ptr) nounwind willreturn nosync memory(argmem: write)
declare void @lock(ptr) nounwind willreturn memory(argmem: readwrite)
declare void @barrier() convergent nounwind willreturn memory(none)
declare void @may_exit() nounwind memory(none)
declare void @may_throw() willreturn memory(none)
declare void @pure() nounwind willreturn memory(none)
