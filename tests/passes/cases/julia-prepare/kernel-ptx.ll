; RUN: julia-prepare<entry=put!;kernel>
; RUN: julia-prepare<entry=again;kernel> | CALLED
; RUN: julia-prepare<entry=unsized;kernel> | UNSIZED
; RUN: julia-prepare<entry=rooted;kernel> | ROOTED
target triple = "nvptx64-nvidia-cuda"
; CHECK: define ptx_kernel void @julia_put__1(ptr byval([3 x i32]) align 4 %t, ptr %out)
; CHECK-NEXT: [[T:%.*]] = addrspacecast ptr %t to ptr addrspace(11)
; CHECK-NEXT: load float, ptr addrspace(11) [[T]], align 4{{$}}
; CHECK: !julia.kernel = !{[[K:![0-9]+]]}
; CHECK: [[K]] = !{ptr @julia_put__1}
define void @"julia_put!_1"(ptr addrspace(11) align 4 dereferenceable(12) %t, ptr %out) {
  %x = load float, ptr addrspace(11) %t, !invariant.load !{}
  store float %x, ptr %out
  ret void
}
; CALLED: define internal void @julia_again_2_body(ptr addrspace(11)
; CALLED-NEXT: call void @julia_again_2_body(
; CALLED: define ptx_kernel void @julia_again_2(ptr byval([2 x i64])
; CALLED: call void @julia_again_2_body(
define void @julia_again_2(ptr addrspace(11) align 8 dereferenceable(16) %t) {
  call void @julia_again_2(ptr addrspace(11) %t)
  ret void
}
; UNSIZED: error: pass_refused: {{.*}} argument 1 is passed by reference with no exact size
define void @julia_unsized_3(ptr addrspace(11) %t) { ret void }
; ROOTED: error: pass_refused: {{.*}} a launch cannot pass 'view'
define void @julia_rooted_4(ptr %.roots.view) { ret void }
