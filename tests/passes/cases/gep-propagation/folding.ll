; RUN: gep-propagation,verify-gep-propagation
; RUN: gep-propagation<no-optimize>,verify-gep-propagation | KEPT

target datalayout = "e-p271:32:32"

declare void @safepoint()

; CHECK-LABEL: @one_base(
; CHECK:       loop:
; CHECK-NEXT:    %p.offset = phi i32 [ 0, %entry ], [ [[NEXT:%.*]], %loop ]
; CHECK-NEXT:    [[NEXT]] = add i32 %p.offset, 4
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %p = getelementptr i8, ptr addrspace(271) %a, i32 %p.offset
; KEPT-LABEL:  @one_base(
; KEPT:          %p.base = phi ptr addrspace(271) [ %a, %entry ], [ %p.base, %loop ]
; KEPT:          %p = getelementptr i8, ptr addrspace(271) %p.base, i32 %p.offset
define void @one_base(ptr addrspace(271) %a) gc "ark" {
entry:
  br label %loop
loop:
  %p = phi ptr addrspace(271) [ %a, %entry ], [ %next, %loop ]
  %next = getelementptr i32, ptr addrspace(271) %p, i32 1
  call void @safepoint()
  %more = load i1, ptr addrspace(271) %p
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; One select is left, so its condition needs no freeze.
; CHECK-LABEL: @one_offset(
; CHECK-NEXT:    %s.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) %b
; CHECK-NEXT:    %s = getelementptr i8, ptr addrspace(271) %s.base, i32 8
; KEPT-LABEL:  @one_offset(
; KEPT:          %s.offset = select i1 %condition, i32 8, i32 8
define ptr addrspace(271) @one_offset(i1 %c, ptr addrspace(271) %a, ptr addrspace(271) %b) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %y = getelementptr i8, ptr addrspace(271) %b, i32 8
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) %y
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @zero_offset(
; CHECK-NEXT:    %s.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) %b
; CHECK-NEXT:    ret ptr addrspace(271) %s.base
define ptr addrspace(271) @zero_offset(i1 %c, ptr addrspace(271) %a, ptr addrspace(271) %b) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 0
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) %b
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @base_chosen_before_the_loop(
; CHECK:         %start.base = select
; CHECK-NOT:     phi ptr
; CHECK:         getelementptr i8, ptr addrspace(271) %start.base, i32 %p.offset
define void @base_chosen_before_the_loop(i1 %c, ptr addrspace(271) %a, ptr addrspace(271) %b) gc "ark" {
entry:
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %start = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) %b
  br label %loop
loop:
  %p = phi ptr addrspace(271) [ %start, %entry ], [ %next, %loop ]
  %next = getelementptr i32, ptr addrspace(271) %p, i32 1
  %more = load i1, ptr addrspace(271) %p
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK: remark: passed gep-propagation/Folded @one_base: no phi needed
; KEPT-NOT: Folded
