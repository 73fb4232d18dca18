; RUN: julia-lower-gc-frame
; CHECK: error: pass_refused: {{.*}}gc_pool_alloc must take a size and return a pointer
declare void @gc_pool_alloc()

define ptr addrspace(10) @make(ptr %task, ptr addrspace(10) %type) {
  %box = call align 8 ptr addrspace(10) @julia.gc_alloc_obj(ptr %task, i64 8, ptr addrspace(10) %type)
  ret ptr addrspace(10) %box
}
declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
