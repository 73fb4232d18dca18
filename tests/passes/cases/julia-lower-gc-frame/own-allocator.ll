; RUN: julia-lower-gc-frame
@pool = global [64 x i8] zeroinitializer, align 16

; CHECK: define ptr @gc_pool_alloc(
; CHECK-NEXT: ret ptr @pool
define ptr @gc_pool_alloc(i64 %size) {
  ret ptr @pool
}

; CHECK: [[RAW:%.*]] = call ptr @gc_pool_alloc(i64 8)
; CHECK-NEXT: %box = addrspacecast ptr [[RAW]] to ptr addrspace(10)
; CHECK-NOT: malloc
define ptr addrspace(10) @make(ptr %task, ptr addrspace(10) %type) {
  %box = call align 8 ptr addrspace(10) @julia.gc_alloc_obj(ptr %task, i64 8, ptr addrspace(10) %type)
  ret ptr addrspace(10) %box
}
declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
