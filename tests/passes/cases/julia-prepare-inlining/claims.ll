; RUN: julia-prepare-inlining
; RUN: julia-prepare-inlining,cgscc(inline),function(dse) | INLINED

; CHECK: @element(ptr addrspace(11) noalias readonly %tuple,
; CHECK: load i64, ptr addrspace(11) %at, align {{[48]$}}
define internal i64 @element(ptr addrspace(11) readonly %tuple, i64 %i) {
  %at = getelementptr i64, ptr addrspace(11) %tuple, i64 %i
  %value = load i64, ptr addrspace(11) %at, !tbaa !2, !invariant.load !{}
  ret i64 %value
}

; An object's other fields may change.
; CHECK: @field(ptr addrspace(10) readonly %object)
define internal i64 @field(ptr addrspace(10) readonly %object) {
  %value = load i64, ptr addrspace(10) %object, !tbaa !2
  ret i64 %value
}

; CHECK-LABEL: @device_load(
; CHECK-NEXT: !invariant.load
define internal i64 @device_load(ptr addrspace(1) %p) {
  %value = load i64, ptr addrspace(1) %p, !invariant.load !{}
  ret i64 %value
}

; CHECK-LABEL: @entry(
; CHECK-NEXT: !invariant.load
; INLINED-LABEL: @entry(
; INLINED: store [8 x i64] %numbers
define i64 @entry(ptr addrspace(11) %own, [8 x i64] %numbers, ptr addrspace(10) %object, ptr addrspace(1) %p) {
  %i = load i64, ptr addrspace(11) %own, !tbaa !2, !invariant.load !{}
  %slot = alloca [8 x i64]
  store [8 x i64] %numbers, ptr %slot, !tbaa !4
  %tuple = addrspacecast ptr %slot to ptr addrspace(11)
  %value = call i64 @element(ptr addrspace(11) %tuple, i64 %i)
  call i64 @field(ptr addrspace(10) %object)
  call i64 @device_load(ptr addrspace(1) %p)
  ret i64 %value
}

; A copy has one tag for both of its sides, which is not constant. It still denies the stack.
define internal void @assign(ptr addrspace(11) %field, ptr addrspace(11) readonly %tuple) {
  call void @llvm.memcpy.p11.p11.i64(ptr addrspace(11) %field, ptr addrspace(11) %tuple, i64 64, i1 false), !alias.scope !{!8, !6}, !noalias !{!7}
  ret void
}

; INLINED-LABEL: @fills_for_a_copy(
; INLINED: store [8 x i64] %numbers
define void @fills_for_a_copy(ptr addrspace(11) %field, [8 x i64] %numbers) {
  %slot = alloca [8 x i64]
  store [8 x i64] %numbers, ptr %slot, !alias.scope !{!7}, !noalias !{!8, !6}
  %tuple = addrspacecast ptr %slot to ptr addrspace(11)
  call void @assign(ptr addrspace(11) %field, ptr addrspace(11) %tuple)
  ret void
}

!0 = !{!"jtbaa"}
!1 = !{!"jtbaa_const", !0, i64 0}
!2 = !{!1, !1, i64 0, i64 1}
!3 = !{!"jtbaa_stack", !0, i64 0}
!4 = !{!3, !3, i64 0}
!5 = !{!"jnoalias"}
!6 = !{!"jnoalias_data", !5}
!7 = !{!"jnoalias_stack", !5}
!8 = !{!"jnoalias_const", !5}
