; RUN: julia-prepare
; Shared memory starts at null, and other threads read it.
; CHECK-LABEL: @julia_shared_1(
; CHECK: store i32 7
; CHECK-NEXT: call void @llvm.trap()
define void @julia_shared_1(i64 %index) {
  %at = getelementptr i32, ptr addrspace(3) null, i64 %index
  store i32 7, ptr addrspace(3) %at
  call void @ijl_throw(ptr addrspace(10) null)
  unreachable
}
declare void @ijl_throw(ptr addrspace(10)) noreturn
