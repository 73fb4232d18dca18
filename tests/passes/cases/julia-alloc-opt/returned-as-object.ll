; RUN: julia-alloc-opt
; `unsafe_pointer_to_objref` makes an object of a raw address, here in a callee.

declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare ptr @julia.pointer_from_objref(ptr addrspace(11))

define ptr addrspace(10) @object_at(ptr %raw) {
  %object = addrspacecast ptr %raw to ptr addrspace(10)
  ret ptr addrspace(10) %object
}

; CHECK: @comes_back: left on the heap: a call may return it as an object
define ptr addrspace(10) @comes_back(ptr addrspace(10) %type) {
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) %type)
  %derived = addrspacecast ptr addrspace(10) %new to ptr addrspace(11)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %derived)
  %object = call ptr addrspace(10) @object_at(ptr %raw)
  ret ptr addrspace(10) %object
}
