; Each run keeps one way of reaching a tag, in another function than the allocation.
; RUN: internalize<preserve-gv=make;preserve-gv=type_of>,globaldce,julia-lower-gc-frame
; RUN: internalize<preserve-gv=make;preserve-gv=inline_read>,globaldce,julia-lower-gc-frame
; RUN: internalize<preserve-gv=make;preserve-gv=raw_pointer>,globaldce,julia-lower-gc-frame
; RUN: internalize<preserve-gv=make;preserve-gv=raw_pointer>,globaldce,julia-late-cleanup,julia-lower-gc-frame
; RUN: internalize<preserve-gv=make;preserve-gv=foreign_call>,globaldce,julia-lower-gc-frame
; RUN: internalize<preserve-gv=make;preserve-gv=field>,globaldce,julia-lower-gc-frame | BARE
; RUN: julia-lower-gc-frame,julia-late-cleanup,cgscc(inline),function(instsimplify,gvn) | FOLDED

; CHECK: call ptr addrspace(10) @gc_pool_alloc(i64 16)
; CHECK: store ptr addrspace(10) %type
; BARE: call ptr addrspace(10) @gc_pool_alloc(i64 8)
; BARE-NOT: store
define ptr addrspace(10) @make(ptr %task, ptr addrspace(10) %type) {
  %box = call align 8 ptr addrspace(10) @julia.gc_alloc_obj(ptr %task, i64 8, ptr addrspace(10) %type)
  ret ptr addrspace(10) %box
}
declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))

define ptr addrspace(10) @type_of(ptr addrspace(10) %box) {
  %type = call ptr addrspace(10) @julia.typeof(ptr addrspace(10) %box)
  ret ptr addrspace(10) %type
}

define i64 @inline_read(ptr addrspace(11) %box) {
  %at = getelementptr i64, ptr addrspace(11) %box, i64 -1
  %tag = load i64, ptr addrspace(11) %at
  ret i64 %tag
}

define ptr @raw_pointer(ptr addrspace(11) %box) {
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %box)
  ret ptr %raw
}

define void @foreign_call(ptr addrspace(10) %box) {
  call void @elsewhere(ptr addrspace(10) %box)
  ret void
}

define i64 @field(ptr addrspace(10) %box) {
  %derived = addrspacecast ptr addrspace(10) %box to ptr addrspace(11)
  %at = getelementptr i8, ptr addrspace(11) %derived, i64 8
  %value = load i64, ptr addrspace(11) %at
  ret i64 %value
}

; FOLDED-LABEL: @round_trip(
; FOLDED: ret ptr addrspace(10) addrspacecast (ptr inttoptr (i64 4096 to ptr) to ptr addrspace(10))
define ptr addrspace(10) @round_trip() {
  %box = call ptr addrspace(10) @make(ptr null, ptr addrspace(10) inttoptr (i64 4096 to ptr addrspace(10)))
  %type = call ptr addrspace(10) @type_of(ptr addrspace(10) %box)
  ret ptr addrspace(10) %type
}

declare ptr addrspace(10) @julia.typeof(ptr addrspace(10))
declare ptr @julia.pointer_from_objref(ptr addrspace(11))
declare void @elsewhere(ptr addrspace(10))
