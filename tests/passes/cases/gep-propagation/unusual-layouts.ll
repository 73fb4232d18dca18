; RUN: gep-propagation,verify-gep-propagation
; RUN: gep-propagation<gc=sum> | SUM
; RUN: gep-propagation<address-space=270;gc=signed> | SIGNED

target datalayout = "e-p270:32:32-p271:64:64:64:32"

; CHECK-LABEL: @narrow_indices(
; CHECK-NEXT:    %s.offset = select i1 %c, i32 8, i32 0
define ptr addrspace(271) @narrow_indices(i1 %c, ptr addrspace(271) %a) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) %a
  ret ptr addrspace(271) %s
}

; An integer sum carries into the upper bits, and a GEP here does not.
; SUM: error: pass_refused: {{.*}} after `%x = add i64 %bits, 8` it is no longer
define i64 @sum(i1 %c, ptr addrspace(271) %a) gc "sum" {
  %bits = ptrtoint ptr addrspace(271) %a to i64
  %x = add i64 %bits, 8
  %s = select i1 %c, i64 %x, i64 %bits
  ret i64 %s
}

; An addrspacecast from space 270 would sign-extend.
; SIGNED-LABEL: @signed(
; SIGNED:         [[BITS:%.*]] = ptrtoint ptr addrspace(270) %s.base to i64
; SIGNED-NEXT:    %s = inttoptr i64 [[BITS]] to ptr
define ptr @signed(i1 %c, ptr addrspace(270) %a) gc "signed" {
  %bits = ptrtoint ptr addrspace(270) %a to i64
  %x = inttoptr i64 %bits to ptr
  %s = select i1 %c, ptr %x, ptr null
  ret ptr %s
}
