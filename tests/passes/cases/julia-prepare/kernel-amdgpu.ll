; RUN: julia-prepare<kernel>
target triple = "amdgcn-amd-amdhsa"
; CHECK: define amdgpu_kernel void @julia_put_1([2 x <2 x i64>] %t)
; CHECK-NEXT: alloca [2 x <2 x i64>], align 16, addrspace(5)
define void @julia_put_1(ptr addrspace(11) align 16 dereferenceable(32) %t) { ret void }
