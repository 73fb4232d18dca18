; RUN: julia-alloc-opt
; `unsafe_pointer_to_objref` makes an object of a raw address.

declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare ptr addrspace(10) @julia.typeof(ptr addrspace(10))
declare ptr @julia.pointer_from_objref(ptr addrspace(11))

; CHECK: @type_is_read: left on the heap: its type may be read through its address
define void @type_is_read(ptr addrspace(10) %type, ptr %out) {
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) %type)
  %derived = addrspacecast ptr addrspace(10) %new to ptr addrspace(11)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %derived)
  %object = addrspacecast ptr %raw to ptr addrspace(10)
  %read = call ptr addrspace(10) @julia.typeof(ptr addrspace(10) %object)
  store ptr addrspace(10) %read, ptr %out
  ret void
}
