; RUN: julia-alloc-opt,sroa

declare {} addrspace(10)* @julia.gc_alloc_obj({}**, i64, {} addrspace(10)*)
declare {}* @julia.pointer_from_objref({} addrspace(11)*)

; CHECK-LABEL: @older_form(
; CHECK-NEXT:    ret i64 %x
define i64 @older_form({}** %task, {} addrspace(10)* %type, i64 %x) {
  %new = call {} addrspace(10)* @julia.gc_alloc_obj({}** %task, i64 8, {} addrspace(10)* %type)
  %field = bitcast {} addrspace(10)* %new to i64 addrspace(10)*
  store i64 %x, i64 addrspace(10)* %field
  %derived = addrspacecast {} addrspace(10)* %new to {} addrspace(11)*
  %raw = call {}* @julia.pointer_from_objref({} addrspace(11)* %derived)
  %typed = bitcast {}* %raw to i64*
  %v = load i64, i64* %typed
  ret i64 %v
}
