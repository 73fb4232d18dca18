; RUN: gep-propagation,verify-gep-propagation
; RUN: gep-propagation<address-space=1;gc=coreclr>,verify-gep-propagation<address-space=1;gc=coreclr> | OTHER

; This layout does not name space 271, so references and offsets have 64 bits.
target datalayout = "e"

; CHECK-LABEL: @wide_offsets(
; CHECK-NEXT:    %s.offset = select i1 %c, i64 4294967304, i64 0
; OTHER-LABEL: @wide_offsets(
; OTHER-NEXT:    %x = getelementptr
define ptr addrspace(271) @wide_offsets(i1 %c, ptr addrspace(271) %a) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i64 4294967304
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) %a
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @optnone_needs_it_too(
; CHECK-NEXT:    %s.offset = select
define ptr addrspace(271) @optnone_needs_it_too(i1 %c, ptr addrspace(271) %a) noinline optnone gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i64 4294967304
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) %a
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @no_strategy(
; CHECK-NEXT:    %x = getelementptr
; CHECK-NEXT:    %s = select i1 %c, ptr
define ptr addrspace(271) @no_strategy(i1 %c, ptr addrspace(271) %a) {
  %x = getelementptr i8, ptr addrspace(271) %a, i64 4294967304
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) %a
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @gc.safepoint_poll(
; CHECK-NEXT:    %x = getelementptr
; CHECK-NEXT:    %s = select i1 %c, ptr
define ptr addrspace(271) @gc.safepoint_poll(i1 %c, ptr addrspace(271) %a) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i64 4294967304
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) %a
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @unmanaged_space(
; CHECK-NEXT:    %x = getelementptr
; CHECK-NEXT:    %s = select i1 %c, ptr
define ptr addrspace(1) @unmanaged_space(i1 %c, ptr addrspace(1) %a) gc "ark" {
  %x = getelementptr i8, ptr addrspace(1) %a, i64 4294967304
  %s = select i1 %c, ptr addrspace(1) %x, ptr addrspace(1) %a
  ret ptr addrspace(1) %s
}

; CHECK-LABEL: @other_collector(
; CHECK-NEXT:    %x = getelementptr
; OTHER-LABEL: @other_collector(
; OTHER-NEXT:    %s.offset = select i1 %c, i64 4294967304, i64 0
define ptr addrspace(1) @other_collector(i1 %c, ptr addrspace(1) %a) gc "coreclr" {
  %x = getelementptr i8, ptr addrspace(1) %a, i64 4294967304
  %s = select i1 %c, ptr addrspace(1) %x, ptr addrspace(1) %a
  ret ptr addrspace(1) %s
}
