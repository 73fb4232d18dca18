; RUN: julia-late-cleanup

; CHECK-LABEL: @markers(
; CHECK-NEXT: call void @use(ptr %p) [ "deopt"(i32 1) ], !note
; CHECK-NEXT: ret void
define void @markers({} addrspace(10)* %object, ptr %p) {
  %token = call token (...) @llvm.julia.gc_preserve_begin({} addrspace(10)* %object)
  call void @use(ptr %p) [ "jl_roots"({} addrspace(10)* %object), "deopt"(i32 1) ], !note !{}
  call void @julia.gcroot_flush()
  call void @llvm.julia.gc_preserve_end(token %token)
  call void @llvm.julia.gc_preserve_end(token none)
  ret void
}

; CHECK-LABEL: @pointers(
; CHECK-NEXT: %raw = addrspacecast ptr addrspace(11) %object to ptr
; CHECK-NEXT: %data = addrspacecast ptr %raw to ptr addrspace(13)
define ptr addrspace(13) @pointers(ptr addrspace(10) %owner, ptr addrspace(11) %object) {
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %object) [ "jl_roots"(ptr addrspace(10) %owner) ]
  %data = call ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10) %owner, ptr %raw)
  ret ptr addrspace(13) %data
}

; CHECK-LABEL: @type_of(
; CHECK-NEXT: [[AT:%.*]] = getelementptr i64, ptr addrspace(10) %object, i64 -1
; CHECK-NEXT: [[WORD:%.*]] = load i64, ptr addrspace(10) [[AT]]
; CHECK-NEXT: [[TAG:%.*]] = and i64 [[WORD]], -16
; CHECK-NEXT: [[RAW:%.*]] = inttoptr i64 [[TAG]] to ptr
; CHECK-NEXT: %type = addrspacecast ptr [[RAW]] to ptr addrspace(10)
define ptr addrspace(10) @type_of(ptr addrspace(10) %object) {
  %unused = call ptr addrspace(10) @julia.typeof(ptr addrspace(10) %object)
  %type = call ptr addrspace(10) @julia.typeof(ptr addrspace(10) %object)
  ret ptr addrspace(10) %type
}

; CHECK-LABEL: @boxed_call(
; CHECK-NEXT: top:
; CHECK-NEXT: [[ARRAY:%.*]] = alloca [2 x ptr addrspace(10)]
; CHECK: [[FIRST:%.*]] = getelementptr inbounds ptr addrspace(10), ptr [[ARRAY]], i32 0
; CHECK-NEXT: store ptr addrspace(10) %a, ptr [[FIRST]]
; CHECK-NEXT: [[SECOND:%.*]] = getelementptr inbounds ptr addrspace(10), ptr [[ARRAY]], i32 1
; CHECK-NEXT: store ptr addrspace(10) %b, ptr [[SECOND]]
; CHECK-NEXT: %result = call ptr addrspace(10) %callee(ptr addrspace(10) %f, ptr [[ARRAY]], i32 2)
define ptr addrspace(10) @boxed_call(ptr %callee, ptr addrspace(10) %f, ptr addrspace(10) %a, ptr addrspace(10) %b) {
top:
  br label %later
later:
  %result = tail call ptr addrspace(10) (ptr, ptr addrspace(10), ...) @julia.call(ptr %callee, ptr addrspace(10) %f, ptr addrspace(10) %a, ptr addrspace(10) %b)
  ret ptr addrspace(10) %result
}

; CHECK-LABEL: @invoke_method(
; CHECK-NEXT: %new = call ptr addrspace(10) @ijl_invoke(ptr addrspace(10) %f, ptr null, i32 0, ptr addrspace(10) %method)
; CHECK-NEXT: %old = call ptr addrspace(10) @ijl_invoke(ptr addrspace(10) %f, ptr null, i32 0, ptr addrspace(10) %method)
; CHECK-NEXT: %generic = call ptr addrspace(10) @ijl_apply_generic(ptr addrspace(10) %f, ptr null, i32 0)
define void @invoke_method(ptr addrspace(10) %method, ptr addrspace(10) %f) {
  %new = call ptr addrspace(10) (ptr, ptr addrspace(10), ptr addrspace(10), ...) @julia.call2(ptr @ijl_invoke, ptr addrspace(10) %method, ptr addrspace(10) %f)
  %old = call cc38 ptr addrspace(10) @ijl_invoke(ptr addrspace(10) %method, ptr addrspace(10) %f)
  %generic = call cc37 ptr addrspace(10) @ijl_apply_generic(ptr addrspace(10) %f)
  ret void
}

; CHECK-NOT: declare {{.*}}julia.
; CHECK: remark: passed julia-late-cleanup/RemovedMarker @markers
declare void @use(ptr)
declare token @llvm.julia.gc_preserve_begin(...)
declare void @llvm.julia.gc_preserve_end(token)
declare void @julia.gcroot_flush()
declare ptr @julia.pointer_from_objref(ptr addrspace(11))
declare ptr addrspace(13) @julia.gc_loaded(ptr addrspace(10), ptr)
declare ptr addrspace(10) @julia.typeof(ptr addrspace(10))
declare ptr addrspace(10) @julia.call(ptr, ptr addrspace(10), ...)
declare ptr addrspace(10) @julia.call2(ptr, ptr addrspace(10), ptr addrspace(10), ...)
declare ptr addrspace(10) @ijl_invoke(ptr addrspace(10), ptr, i32, ptr addrspace(10))
declare ptr addrspace(10) @ijl_apply_generic(ptr addrspace(10), ptr, i32)
