; RUN: julia-alloc-opt

@type = external addrspace(10) global i8
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare void @julia.write_barrier(ptr addrspace(10), ...)
declare ptr addrspace(10) @julia.typeof(ptr addrspace(10))
declare ptr @julia.pointer_from_objref(ptr addrspace(11))
declare ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10), ptr)
declare token @llvm.julia.gc_preserve_begin(...)
declare void @llvm.julia.gc_preserve_end(token)
declare void @use(ptr)

; CHECK-LABEL: @bookkeeping(
; CHECK-NEXT:    [[SLOT:%.*]] = alloca [80 x i8], align 64
; CHECK-NEXT:    [[TAG:%.*]] = getelementptr i8, ptr [[SLOT]], i64 56
; CHECK-NEXT:    store ptr addrspace(10) @type, ptr [[TAG]]
; CHECK-NEXT:    %new = getelementptr i8, ptr [[SLOT]], i64 64
; CHECK-NEXT:    @llvm.memset.p0.i64(ptr %new, i8 0, i64 16
; CHECK-NEXT:    [[F:%.*]] = getelementptr i8, ptr %new, i64 8
; CHECK-NEXT:    store atomic ptr addrspace(10) %child, ptr [[F]] release
; CHECK-NEXT:    preserve_begin(ptr addrspace(10) null, ptr addrspace(10) %child)
; CHECK-NEXT:    {{^ *}}call void @use(ptr %new) [ "jl_roots"(ptr addrspace(10) null) ]
; CHECK-NEXT:    preserve_end(token %both)
; CHECK-NEXT:    ret ptr addrspace(10) @type
define ptr addrspace(10) @bookkeeping(ptr addrspace(10) %child) {
  %new = call align 64 ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 16, ptr addrspace(10) @type)
  %derived = addrspacecast ptr addrspace(10) %new to ptr addrspace(11)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %derived)
  %f = getelementptr i8, ptr addrspace(11) %derived, i64 8
  store atomic ptr addrspace(10) %child, ptr addrspace(11) %f release, align 8
  call void (ptr addrspace(10), ...) @julia.write_barrier(ptr addrspace(10) %new, ptr addrspace(10) %child)
  %alone = call token (...) @llvm.julia.gc_preserve_begin(ptr addrspace(10) %new)
  %both = call token (...) @llvm.julia.gc_preserve_begin(ptr addrspace(10) %new, ptr addrspace(10) %child)
  tail call void @use(ptr %raw) [ "jl_roots"(ptr addrspace(10) %new) ]
  call void @llvm.julia.gc_preserve_end(token %both)
  call void @llvm.julia.gc_preserve_end(token %alone)
  %type = call ptr addrspace(10) @julia.typeof(ptr addrspace(10) %new)
  ret ptr addrspace(10) %type
}

; The slot is written in every iteration, so it is neither constant nor private to one.
; CHECK-LABEL: @reused_storage(
; CHECK:         alloca [24 x i8], align 16
; CHECK:       loop:
; CHECK:         %new = getelementptr
; CHECK-NEXT:    @llvm.memset.p0.i64(ptr %new, i8 0, i64 8
; CHECK-NEXT:    @llvm.memcpy.p0.p0.i64(ptr %new, ptr %from
; CHECK-NEXT:    %a = load i1, ptr %new, align 1{{$}}
; CHECK-NEXT:    %b = load i1, ptr %new, align 1{{$}}
; CHECK-NOT:     lifetime
define void @reused_storage(ptr %from) {
entry:
  br label %loop
loop:
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  %derived = addrspacecast ptr addrspace(10) %new to ptr addrspace(11)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %derived)
  call void @llvm.memcpy.p11.p0.i64(ptr addrspace(11) %derived, ptr %from, i64 8, i1 false)
  %a = load i1, ptr addrspace(11) %derived, !invariant.load !{}, !tbaa !0
  %b = load i1, ptr %raw, !invariant.load !{}, !llvm.access.group !3
  br i1 %a, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @memory_points_to_itself(
; CHECK-NOT:     @julia
; CHECK:         load i64, ptr %pointer
define i64 @memory_points_to_itself() {
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 32, ptr addrspace(10) @type)
  %derived = addrspacecast ptr addrspace(10) %new to ptr addrspace(11)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %derived)
  %data = getelementptr i8, ptr %raw, i64 16
  store ptr %data, ptr addrspace(11) %derived
  %pointer = load ptr, ptr addrspace(11) %derived
  %loaded = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %new, ptr %pointer)
  %v = load i64, ptr addrspace(13) %loaded
  ret i64 %v
}

; CHECK-LABEL: @unread_with_its_child(
; CHECK-NEXT:    ret void
define void @unread_with_its_child() {
  %child = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  store i64 1, ptr addrspace(10) %child
  %parent = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  store ptr addrspace(10) %child, ptr addrspace(10) %parent
  call void (ptr addrspace(10), ...) @julia.write_barrier(ptr addrspace(10) %parent, ptr addrspace(10) %child)
  ret void
}

; CHECK-LABEL: @unread_but_keeps_a_child_alive(
; CHECK:         store ptr addrspace(10) %child, ptr %parent
define void @unread_but_keeps_a_child_alive(ptr addrspace(10) %child) {
  %parent = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  store ptr addrspace(10) %child, ptr addrspace(10) %parent
  %token = call token (...) @llvm.julia.gc_preserve_begin(ptr addrspace(10) %parent)
  call void @llvm.julia.gc_preserve_end(token %token)
  ret void
}

!0 = !{!1, !1, i64 0, i64 1}
!1 = !{!"constant", !2, i64 0}
!2 = !{!"root"}
!3 = distinct !{}
