; RUN: julia-alloc-opt

target triple = "amdgcn-amd-amdhsa"

@type = external addrspace(10) global i8
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare ptr @julia.pointer_from_objref(ptr addrspace(11))
declare void @use(ptr)

; CHECK:      [[SLOT:%.*]] = alloca [24 x i8], align 16, addrspace(5)
; CHECK-NEXT: [[TAG:%.*]] = getelementptr i8, ptr addrspace(5) [[SLOT]], i64 8
; CHECK-NEXT: store ptr addrspace(10) @type, ptr addrspace(5) [[TAG]]
; CHECK-NEXT: %new = getelementptr i8, ptr addrspace(5) [[SLOT]], i64 16
; CHECK-NEXT: @llvm.memset.p5.i64(ptr addrspace(5) %new
; CHECK-NEXT: [[RAW:%.*]] = addrspacecast ptr addrspace(5) %new to ptr
; CHECK-NEXT: store i64 1, ptr addrspace(5) %new
; CHECK-NEXT: call void @use(ptr [[RAW]])
define void @private_stack() {
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  %derived = addrspacecast ptr addrspace(10) %new to ptr addrspace(11)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %derived)
  store i64 1, ptr addrspace(11) %derived
  call void @use(ptr %raw)
  ret void
}
