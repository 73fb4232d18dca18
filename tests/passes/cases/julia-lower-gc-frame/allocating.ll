; RUN: julia-lower-gc-frame,julia-lower-ptls
; RUN: julia-lower-gc-frame<tags> | TAGS
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @older_form(
; CHECK-NEXT: %box = call ptr addrspace(10) @gc_pool_alloc(i64 8){{$}}
; CHECK-NEXT: store ptr addrspace(10) %box, ptr addrspace(10) %parent
; CHECK-NEXT: ret void
; TAGS-LABEL: @older_form(
; TAGS: [[RAW:%.*]] = call ptr addrspace(10) @gc_pool_alloc(i64 24)
; TAGS-NEXT: %box = getelementptr i8, ptr addrspace(10) [[RAW]], i64 16
; TAGS-NEXT: [[AT:%.*]] = getelementptr i64, ptr addrspace(10) %box, i64 -1
; TAGS-NEXT: store ptr addrspace(10) %type, ptr addrspace(10) [[AT]]
define void @older_form({} addrspace(10)* %parent, {} addrspace(10)* %type) noinline optnone {
  %pgcstack = call {}*** @julia.get_pgcstack()
  %task = getelementptr {}**, {}*** %pgcstack, i64 -13
  %ptls = load {}**, {}*** %task
  call void @julia.safepoint({}** %ptls)
  %box = call {} addrspace(10)* @julia.gc_alloc_obj({}** %ptls, i64 8, {} addrspace(10)* %type) allocsize(1)
  store {} addrspace(10)* %box, ptr addrspace(10) %parent
  call void ({} addrspace(10)*, ...) @julia.write_barrier({} addrspace(10)* %parent, {} addrspace(10)* %box)
  ret void
}

; CHECK-LABEL: @over_aligned(
; CHECK-NEXT: [[RAW:%.*]] = call ptr addrspace(10) @gc_pool_alloc(i64 192)
; CHECK-NEXT: [[NUMBER:%.*]] = ptrtoint ptr addrspace(10) [[RAW]] to i64
; CHECK-NEXT: [[EXCESS:%.*]] = and i64 [[NUMBER]], 63
; CHECK-NEXT: [[STEP:%.*]] = sub i64 64, [[EXCESS]]
; CHECK-NEXT: %box = getelementptr i8, ptr addrspace(10) [[RAW]], i64 [[STEP]]
define ptr addrspace(10) @over_aligned(ptr %task, ptr addrspace(10) %type) {
  %box = call align 64 ptr addrspace(10) @julia.gc_alloc_obj(ptr %task, i64 128, ptr addrspace(10) %type)
  ret ptr addrspace(10) %box
}

; CHECK-LABEL: @zeroed(
; CHECK-NEXT: %box = call ptr addrspace(10) @gc_pool_alloc(i64 %size)
; CHECK-NEXT: call void @llvm.memset.p10.i64(ptr addrspace(10) %box, i8 0, i64 %size, i1 false)
define ptr addrspace(10) @zeroed(ptr %task, i64 %size, ptr addrspace(10) %type) {
  %box = call ptr addrspace(10) @julia.gc_alloc_obj(ptr %task, i64 %size, ptr addrspace(10) %type) allockind("alloc,zeroed")
  ret ptr addrspace(10) %box
}

; CHECK-NOT: @julia.
; CHECK: define internal noalias ptr addrspace(10) @gc_pool_alloc(i64
; CHECK: [[MEMORY:%.*]] = call ptr @malloc(i64
; CHECK-NEXT: [[FAILED:%.*]] = icmp eq ptr [[MEMORY]], null
; CHECK-NEXT: br i1 [[FAILED]], label %out_of_memory, label %done
; CHECK: out_of_memory:
; CHECK-NEXT: call void @llvm.trap()
; CHECK: remark: passed julia-lower-gc-frame/LoweredAllocation @zeroed: {{.*}}without a type tag
declare {}*** @julia.get_pgcstack()
declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare void @julia.write_barrier(ptr addrspace(10), ...)
declare void @julia.safepoint(ptr)
