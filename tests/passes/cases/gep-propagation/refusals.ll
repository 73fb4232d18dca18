; Each function has its own GC strategy, so that one run meets one of them.
; RUN: gep-propagation<gc=sign-extended> | SIGN-EXTENDED
; RUN: gep-propagation<gc=narrowed> | NARROWED
; RUN: gep-propagation<gc=floating> | FLOATING
; RUN: gep-propagation<gc=rounded> | ROUNDED
; RUN: gep-propagation<gc=two-objects> | TWO-OBJECTS
; RUN: gep-propagation<gc=masked> | MASKED
; RUN: gep-propagation<gc=address-as-index> | ADDRESS-AS-INDEX
; RUN: gep-propagation<gc=vector> | VECTOR
; RUN: gep-propagation<gc=aggregate> | AGGREGATE
; RUN: gep-propagation<gc=constant-vector> | CONSTANT-VECTOR
; RUN: gep-propagation<gc=unmanaged> | UNMANAGED
; RUN: gep-propagation<gc=unknown-base> | UNKNOWN-BASE
; RUN: gep-propagation<gc=deopt> | DEOPT
; RUN: gep-propagation<gc=live> | LIVE
; RUN: gep-propagation<gc=returned> | RETURNED
; RUN: gep-propagation<gc=passed-through> | PASSED-THROUGH
; RUN: gep-propagation<gc=laundered> | LAUNDERED
; RUN: gep-propagation<gc=funclet> | FUNCLET
; RUN: gep-propagation<gc=dispatch> | DISPATCH
; RUN: gep-propagation<gc=exponential> | EXPONENTIAL

target datalayout = "e-p271:32:32"

declare void @safepoint()
declare ptr addrspace(271) @identity(ptr addrspace(271) returned)
declare i32 @personality(...)

@table = addrspace(271) global [8 x i32] zeroinitializer

; SIGN-EXTENDED: error: pass_refused: gep-propagation in function 'sign_extended':
; SIGN-EXTENDED-SAME: cannot split `%s = select {{.*}} after `%y = sext {{.*}} no longer a base plus an offset
define void @sign_extended(ptr addrspace(271) %a, i1 %c, ptr addrspace(271) %b) gc "sign-extended" {
  %bits = ptrtoint ptr addrspace(271) %a to i32
  %y = sext i32 %bits to i64
  %s = select i1 %c, i64 %y, i64 zeroinitializer
  ret void
}

; NARROWED: error: pass_refused: gep-propagation in function 'narrowed':
; NARROWED-SAME: cannot split `%s = select {{.*}} after `%y = trunc {{.*}} no longer a base plus an offset
define void @narrowed(ptr addrspace(271) %a, i1 %c, ptr addrspace(271) %b) gc "narrowed" {
  %bits = ptrtoint ptr addrspace(271) %a to i32
  %y = trunc i32 %bits to i16
  %s = select i1 %c, i16 %y, i16 zeroinitializer
  ret void
}

; FLOATING: error: pass_refused: gep-propagation in function 'floating':
; FLOATING-SAME: cannot split `%s = select {{.*}} after `%y = bitcast {{.*}} no longer a base plus an offset
define void @floating(ptr addrspace(271) %a, i1 %c, ptr addrspace(271) %b) gc "floating" {
  %bits = ptrtoint ptr addrspace(271) %a to i32
  %y = bitcast i32 %bits to float
  %s = select i1 %c, float %y, float zeroinitializer
  ret void
}

; ROUNDED: error: pass_refused: gep-propagation in function 'rounded':
; ROUNDED-SAME: cannot split `%s = select {{.*}} after `%y = and {{.*}} no longer a base plus an offset
define void @rounded(ptr addrspace(271) %a, i1 %c, ptr addrspace(271) %b) gc "rounded" {
  %bits = ptrtoint ptr addrspace(271) %a to i32
  %y = and i32 %bits, -8
  %s = select i1 %c, i32 %y, i32 zeroinitializer
  ret void
}

; TWO-OBJECTS: error: pass_refused: gep-propagation in function 'two_objects':
; TWO-OBJECTS-SAME: cannot split `%s = select {{.*}} after `%y = sub {{.*}} no longer a base plus an offset
define void @two_objects(ptr addrspace(271) %a, i1 %c, ptr addrspace(271) %b) gc "two-objects" {
  %bits = ptrtoint ptr addrspace(271) %a to i32
  %other = ptrtoint ptr addrspace(271) %b to i32
  %y = sub i32 %bits, %other
  %s = select i1 %c, i32 %y, i32 zeroinitializer
  ret void
}

; MASKED: error: pass_refused: gep-propagation in function 'masked':
; MASKED-SAME: cannot split `%s = select {{.*}} after `%y = call {{.*}} no longer a base plus an offset
define void @masked(ptr addrspace(271) %a, i1 %c, ptr addrspace(271) %b) gc "masked" {
  %y = call ptr addrspace(271) @llvm.ptrmask.p271.i32(ptr addrspace(271) %a, i32 -8)
  %s = select i1 %c, ptr addrspace(271) %y, ptr addrspace(271) %b
  ret void
}

; ADDRESS-AS-INDEX: error: pass_refused: gep-propagation in function 'address_as_index':
; ADDRESS-AS-INDEX-SAME: cannot split `%s = select {{.*}} after `%y = getelementptr {{.*}} no longer a base plus an offset
define void @address_as_index(ptr addrspace(271) %a, i1 %c, ptr addrspace(271) %b) gc "address-as-index" {
  %bits = ptrtoint ptr addrspace(271) %a to i32
  %y = getelementptr i8, ptr addrspace(271) %b, i32 %bits
  %s = select i1 %c, ptr addrspace(271) %y, ptr addrspace(271) %b
  ret void
}

; VECTOR: error: pass_refused: gep-propagation in function 'vector':
; VECTOR-SAME: cannot split `%s = select {{.*}} after `%y = insertelement {{.*}} no longer a base plus an offset
define void @vector(ptr addrspace(271) %a, i1 %c, ptr addrspace(271) %b) gc "vector" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %y = insertelement <2 x ptr addrspace(271)> poison, ptr addrspace(271) %x, i32 0
  %s = select i1 %c, <2 x ptr addrspace(271)> %y, <2 x ptr addrspace(271)> zeroinitializer
  ret void
}

; AGGREGATE: error: pass_refused: gep-propagation in function 'aggregate':
; AGGREGATE-SAME: cannot split `%s = select {{.*}} after `%y = insertvalue {{.*}} no longer a base plus an offset
define void @aggregate(ptr addrspace(271) %a, i1 %c, ptr addrspace(271) %b) gc "aggregate" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %y = insertvalue { ptr addrspace(271) } poison, ptr addrspace(271) %x, 0
  %s = select i1 %c, { ptr addrspace(271) } %y, { ptr addrspace(271) } zeroinitializer
  ret void
}

; CONSTANT-VECTOR: error: pass_refused: gep-propagation in function 'constant_vector':
; CONSTANT-VECTOR-SAME: its derived values lie in a vector or an aggregate
define void @constant_vector(ptr addrspace(271) %a, i1 %c) gc "constant-vector" {
  %s = select i1 %c, <1 x ptr addrspace(271)> <ptr addrspace(271) getelementptr (i8, ptr addrspace(271) @table, i32 4)>, <1 x ptr addrspace(271)> zeroinitializer
  ret void
}

; UNMANAGED: error: pass_refused: gep-propagation in function 'unmanaged':
; UNMANAGED-SAME: it mixes references with unmanaged pointers
define void @unmanaged(ptr addrspace(271) %a, i1 %c, ptr %plain) gc "unmanaged" {
  %raw = addrspacecast ptr addrspace(271) %a to ptr
  %s = select i1 %c, ptr %raw, ptr %plain
  ret void
}

; UNKNOWN-BASE: error: pass_refused: gep-propagation in function 'unknown_base':
; UNKNOWN-BASE-SAME: `%p = inttoptr {{.*}} its base is unknown
define void @unknown_base(ptr addrspace(271) %a, i1 %c, i32 %n) gc "unknown-base" {
  %bits = ptrtoint ptr addrspace(271) %a to i32
  %s = select i1 %c, i32 %bits, i32 %n
  %p = inttoptr i32 %s to ptr addrspace(271)
  ret void
}

; DEOPT: error: pass_refused: gep-propagation in function 'deopt':
; DEOPT-SAME: has a derived value in its deopt bundle
define void @deopt(ptr addrspace(271) %a) gc "deopt" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  call void @safepoint() [ "deopt"(ptr addrspace(271) %x) ]
  ret void
}

; LIVE: error: pass_refused: gep-propagation in function 'live':
; LIVE-SAME: has a derived value in its gc-live bundle
define void @live(ptr addrspace(271) %a) gc "live" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  call void @safepoint() [ "gc-live"(ptr addrspace(271) %x) ]
  ret void
}

; RETURNED: error: pass_refused: gep-propagation in function 'returned':
; RETURNED-SAME: hands back a derived value
define void @returned(ptr addrspace(271) %a) gc "returned" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %same = call ptr addrspace(271) @identity(ptr addrspace(271) %x)
  store i8 0, ptr addrspace(271) %same
  ret void
}

; LAUNDERED: error: pass_refused: gep-propagation in function 'laundered':
; LAUNDERED-SAME: hands back a derived value
define void @laundered(ptr addrspace(271) %a) gc "laundered" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %same = call ptr addrspace(271) @llvm.launder.invariant.group.p271(ptr addrspace(271) %x)
  store i8 0, ptr addrspace(271) %same
  ret void
}

; FUNCLET: error: pass_refused: gep-propagation in function 'funclet':
; FUNCLET-SAME: no code can stand before it
define void @funclet(ptr addrspace(271) %a) gc "funclet" personality ptr @personality {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  invoke void @safepoint() to label %exit unwind label %cleanup
cleanup:
  %pad = cleanuppad within none [ptr addrspace(271) %x]
  cleanupret from %pad unwind to caller
exit:
  ret void
}

; DISPATCH: error: pass_refused: gep-propagation in function 'dispatch':
; DISPATCH-SAME: no code can stand in a catchswitch block
define void @dispatch(ptr addrspace(271) %a) gc "dispatch" personality ptr @personality {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  invoke void @safepoint() to label %exit unwind label %dispatch
dispatch:
  %p = phi ptr addrspace(271) [ %x, %0 ]
  %switch = catchswitch within none [label %catch] unwind to caller
catch:
  %pad = catchpad within %switch []
  catchret from %pad to label %exit
exit:
  ret void
}

; EXPONENTIAL: error: pass_refused: gep-propagation in function 'exponential':
; EXPONENTIAL-SAME: would make the code over 64 times as large
define void @exponential(ptr addrspace(271) %a) gc "exponential" {
  %i0 = ptrtoint ptr addrspace(271) %a to i32
  %p1 = getelementptr i8, ptr addrspace(271) %a, i32 %i0
  %i1 = ptrtoint ptr addrspace(271) %p1 to i32
  %p2 = getelementptr i8, ptr addrspace(271) %p1, i32 %i1
  %i2 = ptrtoint ptr addrspace(271) %p2 to i32
  %p3 = getelementptr i8, ptr addrspace(271) %p2, i32 %i2
  %i3 = ptrtoint ptr addrspace(271) %p3 to i32
  %p4 = getelementptr i8, ptr addrspace(271) %p3, i32 %i3
  %i4 = ptrtoint ptr addrspace(271) %p4 to i32
  %p5 = getelementptr i8, ptr addrspace(271) %p4, i32 %i4
  %i5 = ptrtoint ptr addrspace(271) %p5 to i32
  %p6 = getelementptr i8, ptr addrspace(271) %p5, i32 %i5
  %i6 = ptrtoint ptr addrspace(271) %p6 to i32
  %p7 = getelementptr i8, ptr addrspace(271) %p6, i32 %i6
  %i7 = ptrtoint ptr addrspace(271) %p7 to i32
  %p8 = getelementptr i8, ptr addrspace(271) %p7, i32 %i7
  %i8 = ptrtoint ptr addrspace(271) %p8 to i32
  %p9 = getelementptr i8, ptr addrspace(271) %p8, i32 %i8
  %i9 = ptrtoint ptr addrspace(271) %p9 to i32
  %p10 = getelementptr i8, ptr addrspace(271) %p9, i32 %i9
  %i10 = ptrtoint ptr addrspace(271) %p10 to i32
  %p11 = getelementptr i8, ptr addrspace(271) %p10, i32 %i10
  store i8 0, ptr addrspace(271) %p11
  ret void
}

; PASSED-THROUGH: error: pass_refused: {{.*}} hands back a derived value
define <1 x ptr addrspace(271)> @passed_through(<1 x ptr addrspace(271)> %a, ptr %p, <1 x i1> %m) gc "passed-through" {
  %x = getelementptr i8, <1 x ptr addrspace(271)> %a, i32 8
  %v = call <1 x ptr addrspace(271)> @llvm.masked.expandload.v1p271(ptr %p, <1 x i1> %m, <1 x ptr addrspace(271)> %x)
  call void @safepoint()
  ret <1 x ptr addrspace(271)> %v
}
