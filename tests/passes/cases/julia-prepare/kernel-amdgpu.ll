; RUN: julia-prepare<kernel>
target triple = "amdgcn-amd-amdhsa"
; CHECK: define amdgpu_kernel void @julia_put_1(ptr addrspace(4) byref([2 x <2 x i64>]) align 16 %t)
; CHECK-NEXT: addrspacecast ptr addrspace(4) %t to ptr
define void @julia_put_1(ptr addrspace(11) align 16 dereferenceable(32) %t) { ret void }
