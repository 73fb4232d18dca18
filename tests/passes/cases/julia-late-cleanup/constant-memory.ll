; RUN: julia-late-cleanup
; RUN: julia-late-cleanup,function(dse,gvn) | FOLDED

; The claims would let the load miss the store that built the object.
; CHECK-LABEL: @fresh_object(
; CHECK: %field = load i64, ptr addrspace(10) %object, align 8{{$}}
; FOLDED-LABEL: @fresh_object(
; FOLDED: ret i64 %x
define i64 @fresh_object(i64 %x) {
  %object = call noalias ptr addrspace(10) @gc_pool_alloc(i64 8)
  store i64 %x, ptr addrspace(10) %object, align 8, !tbaa !4, !noalias !7
  %field = load i64, ptr addrspace(10) %object, align 8, !tbaa !3, !invariant.load !{}, !alias.scope !7
  ret i64 %field
}

; A copy has no constant tag, only the scope.
; CHECK-LABEL: @copy_of_object(
; CHECK: @llvm.memcpy{{.*}} i1 false){{$}}
define void @copy_of_object(ptr %to, ptr addrspace(10) %object) {
  call void @llvm.memcpy.p0.p10.i64(ptr %to, ptr addrspace(10) %object, i64 64, i1 false), !alias.scope !7
  ret void
}

; CHECK-LABEL: @through_plain_pointers(
; CHECK: %heap = load i64, ptr %raw, align 8{{$}}
; CHECK: %stack = load i64, ptr %slot, align 8{{$}}
define void @through_plain_pointers(ptr addrspace(11) %object) {
  %slot = alloca i64
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %object)
  %heap = load i64, ptr %raw, align 8, !invariant.load !{}
  %stack = load i64, ptr %slot, align 8, !tbaa !3
  ret void
}

; CHECK-LABEL: @plain_memory(
; CHECK-NEXT: load i64, ptr %p, align 8, !tbaa [[TAG:![0-9]+]], !invariant.load
; CHECK: [[TAG]] = !{[[TYPE:![0-9]+]], [[TYPE]], i64 0}
define i64 @plain_memory(ptr %p) {
  %value = load i64, ptr %p, align 8, !tbaa !3, !invariant.load !{}
  ret i64 %value
}

declare ptr @julia.pointer_from_objref(ptr addrspace(11))
declare ptr addrspace(10) @gc_pool_alloc(i64)

!0 = !{!"jtbaa"}
!1 = !{!"jtbaa_const", !0, i64 0}
!2 = !{!"jtbaa_immut", !0, i64 0}
!3 = !{!1, !1, i64 0, i64 1}
!4 = !{!2, !2, i64 0}
!5 = !{!"jnoalias"}
!6 = !{!"jnoalias_const", !5}
!7 = !{!6}
