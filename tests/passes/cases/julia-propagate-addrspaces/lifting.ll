; RUN: julia-propagate-addrspaces

@table = global i64 0

; CHECK-LABEL: @every_access(
; CHECK-NEXT:    [[F:%.*]] = getelementptr inbounds i64, ptr %p, i64 1
; CHECK-NEXT:    load atomic i64, ptr [[F]] acquire
; CHECK-NEXT:    store volatile i64 %v, ptr @table
; CHECK-NEXT:    atomicrmw add ptr [[F]]
; CHECK-NEXT:    cmpxchg ptr [[F]]
; CHECK-NEXT:    @llvm.memcpy.p11.p0.i64(ptr addrspace(11) %object, ptr align 8 [[F]], i64 8
; CHECK-NEXT:    @llvm.memset.p0.i64(ptr [[F]]
define void @every_access(ptr %p, ptr addrspace(11) %object) {
  %cast = addrspacecast ptr %p to ptr addrspace(11)
  %f = getelementptr inbounds i64, ptr addrspace(11) %cast, i64 1
  %v = load atomic i64, ptr addrspace(11) %f acquire, align 8
  store volatile i64 %v, ptr addrspace(11) addrspacecast (ptr @table to ptr addrspace(11))
  atomicrmw add ptr addrspace(11) %f, i64 1 monotonic
  cmpxchg ptr addrspace(11) %f, i64 0, i64 1 monotonic monotonic
  call void @llvm.memcpy.p11.p11.i64(ptr addrspace(11) %object, ptr addrspace(11) align 8 %f, i64 8, i1 false)
  call void @llvm.memset.p11.i64(ptr addrspace(11) %f, i8 0, i64 8, i1 false)
  ret void
}

; The stored pointer keeps its space.
; CHECK-LABEL: @cycle_with_null(
; CHECK:         [[S:%.*]] = select i1 %c, ptr addrspace(1) %p, ptr addrspace(1) null
; CHECK:         [[AT:%.*]] = phi ptr addrspace(1) [ [[S]], %entry ], [ [[NEXT:%.*]], %loop ]
; CHECK:         store ptr addrspace(11) %at, ptr addrspace(1) [[AT]]
; CHECK:         [[NEXT]] = getelementptr i64, ptr addrspace(1) [[AT]], i64 1
define void @cycle_with_null(ptr addrspace(1) %p, i1 %c) {
entry:
  %cast = addrspacecast ptr addrspace(1) %p to ptr addrspace(11)
  %start = select i1 %c, ptr addrspace(11) %cast, ptr addrspace(11) null
  br label %loop
loop:
  %at = phi ptr addrspace(11) [ %start, %entry ], [ %next, %loop ]
  store ptr addrspace(11) %at, ptr addrspace(11) %at
  %next = getelementptr i64, ptr addrspace(11) %at, i64 1
  br i1 %c, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @leaves_disagree(
; CHECK:         store i64 1, ptr addrspace(11) %mixed
; CHECK:         store i64 2, ptr addrspace(11) %maybe_object
; CHECK:       remark: missed julia-propagate-addrspaces/MixedSpaces @leaves_disagree
define void @leaves_disagree(ptr addrspace(1) %global, ptr addrspace(3) %shared, ptr addrspace(11) %object, i1 %c) {
  %a = addrspacecast ptr addrspace(1) %global to ptr addrspace(11)
  %b = addrspacecast ptr addrspace(3) %shared to ptr addrspace(11)
  %mixed = select i1 %c, ptr addrspace(11) %a, ptr addrspace(11) %b
  store i64 1, ptr addrspace(11) %mixed
  %maybe_object = select i1 %c, ptr addrspace(11) %a, ptr addrspace(11) %object
  store i64 2, ptr addrspace(11) %maybe_object
  ret void
}
