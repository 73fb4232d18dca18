; RUN: gep-propagation,verify-gep-propagation

target datalayout = "e-p271:32:32"

declare void @safepoint()
declare void @take(ptr addrspace(271), ptr addrspace(271))

; CHECK-LABEL: @each_use_gets_the_chain(
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    [[A:%.*]] = getelementptr inbounds i8, ptr addrspace(271) %object, i32 16
; CHECK-NEXT:    [[B:%.*]] = getelementptr inbounds i32, ptr addrspace(271) [[A]], i32 %i
; CHECK-NEXT:    load i32, ptr addrspace(271) [[B]]
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    [[C:%.*]] = getelementptr inbounds i8, ptr addrspace(271) %object, i32 16
; CHECK-NEXT:    [[D:%.*]] = getelementptr inbounds i32, ptr addrspace(271) [[C]], i32 %i
; CHECK-NEXT:    store i32 %old, ptr addrspace(271) [[D]]
define void @each_use_gets_the_chain(ptr addrspace(271) %object, i32 %i) gc "ark" {
  %data = getelementptr inbounds i8, ptr addrspace(271) %object, i32 16
  %element = getelementptr inbounds i32, ptr addrspace(271) %data, i32 %i
  %unused = getelementptr i8, ptr addrspace(271) %object, i32 4
  call void @safepoint()
  %old = load i32, ptr addrspace(271) %element
  call void @safepoint()
  store i32 %old, ptr addrspace(271) %element
  ret void
}

; CHECK-LABEL: @two_operands_get_two_copies(
; CHECK-NEXT:    [[A:%.*]] = getelementptr
; CHECK-NEXT:    [[B:%.*]] = getelementptr
; CHECK-NEXT:    call void @take(
define void @two_operands_get_two_copies(ptr addrspace(271) %object) gc "ark" {
  %field = getelementptr i8, ptr addrspace(271) %object, i32 8
  call void @take(ptr addrspace(271) %field, ptr addrspace(271) %field)
  ret void
}

; CHECK-LABEL: @escaping_casts(
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %raw = addrspacecast ptr addrspace(271) %object to ptr
; CHECK-NEXT:    store i8 0, ptr %raw
; CHECK-NEXT:    %bits = ptrtoint ptr addrspace(271) %object to i32
; CHECK-NEXT:    %wide = sext i32 %bits to i64
; CHECK-NEXT:    ret i64 %wide
define i64 @escaping_casts(ptr addrspace(271) %object) gc "ark" {
  %raw = addrspacecast ptr addrspace(271) %object to ptr
  %bits = ptrtoint ptr addrspace(271) %object to i32
  %wide = sext i32 %bits to i64
  call void @safepoint()
  store i8 0, ptr %raw
  ret i64 %wide
}

; An address that was positive may not be so after the call.
; CHECK-LABEL: @flags_of_the_old_address(
; CHECK:         %wide = zext i32 %bits to i64
define i64 @flags_of_the_old_address(ptr addrspace(271) %object) gc "ark" {
  %bits = ptrtoint ptr addrspace(271) %object to i32
  %wide = zext nneg i32 %bits to i64
  call void @safepoint()
  ret i64 %wide
}

; A card table's entry depends on the address too.
; CHECK-LABEL: @arithmetic_on_an_escaped_value(
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %bits = ptrtoint
; CHECK-NEXT:    %card = lshr i32 %bits, 9
; CHECK-NEXT:    %bounded = call i32 @llvm.umin.i32(i32 %card, i32 4095)
; CHECK-NEXT:    %entry = getelementptr i8, ptr %table, i32 %bounded
; CHECK-NEXT:    store i8 1, ptr %entry
define void @arithmetic_on_an_escaped_value(ptr addrspace(271) %object, ptr %table) gc "ark" {
  %bits = ptrtoint ptr addrspace(271) %object to i32
  call void @safepoint()
  %card = lshr i32 %bits, 9
  %bounded = call i32 @llvm.umin.i32(i32 %card, i32 4095)
  %entry = getelementptr i8, ptr %table, i32 %bounded
  store i8 1, ptr %entry
  ret void
}

; CHECK-LABEL: @shared_arithmetic_is_not_unfolded(
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    ptrtoint
; CHECK-NEXT:    %a = mul i32 %bits, 3
; CHECK-NEXT:    %b = mul i32 %a, %a
; CHECK-NEXT:    %c = mul i32 %b, %b
; CHECK-NEXT:    ret i32 %c
define i32 @shared_arithmetic_is_not_unfolded(ptr addrspace(271) %object) gc "ark" {
  %bits = ptrtoint ptr addrspace(271) %object to i32
  call void @safepoint()
  %a = mul i32 %bits, 3
  %b = mul i32 %a, %a
  %c = mul i32 %b, %b
  ret i32 %c
}

; CHECK-LABEL: @mask(
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %page = call ptr addrspace(271) @llvm.ptrmask
; CHECK-NEXT:    load i8, ptr addrspace(271) %page
define i8 @mask(ptr addrspace(271) %object) gc "ark" {
  %page = call ptr addrspace(271) @llvm.ptrmask.p271.i32(ptr addrspace(271) %object, i32 -4096)
  call void @safepoint()
  %flags = load i8, ptr addrspace(271) %page
  ret i8 %flags
}

; CHECK-LABEL: @address_only(
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %bits = ptrtoaddr
; CHECK-NEXT:    ret i32 %bits
define i32 @address_only(ptr addrspace(271) %object) gc "ark" {
  %bits = ptrtoaddr ptr addrspace(271) %object to i32
  call void @safepoint()
  ret i32 %bits
}

; CHECK-LABEL: @vector(
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %fields = getelementptr i8, <2 x ptr addrspace(271)> %objects, i32 8
; CHECK-NEXT:    %field = extractelement
; CHECK-NEXT:    load i8, ptr addrspace(271) %field
define i8 @vector(<2 x ptr addrspace(271)> %objects) gc "ark" {
  %fields = getelementptr i8, <2 x ptr addrspace(271)> %objects, i32 8
  %field = extractelement <2 x ptr addrspace(271)> %fields, i32 1
  call void @safepoint()
  %value = load i8, ptr addrspace(271) %field
  ret i8 %value
}

; CHECK-LABEL: @aggregate(
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %data = getelementptr
; CHECK-NEXT:    %slice = insertvalue
; CHECK-NEXT:    %start = extractvalue
; CHECK-NEXT:    load i8, ptr addrspace(271) %start
define i8 @aggregate(ptr addrspace(271) %object) gc "ark" {
  %data = getelementptr i8, ptr addrspace(271) %object, i32 16
  %slice = insertvalue { ptr addrspace(271), i32 } zeroinitializer, ptr addrspace(271) %data, 0
  %start = extractvalue { ptr addrspace(271), i32 } %slice, 0
  call void @safepoint()
  %value = load i8, ptr addrspace(271) %start
  ret i8 %value
}

; A comparison's result does not move, and bases may be recorded.
; CHECK-LABEL: @bases_and_comparisons_stay(
; CHECK-NEXT:    %loaded = load ptr addrspace(271)
; CHECK-NEXT:    %made = inttoptr
; CHECK-NEXT:    %bits = ptrtoint
; CHECK-NEXT:    %null = icmp eq i32 %bits, 0
; CHECK-NEXT:    %either = select i1 %null, ptr addrspace(271) %loaded, ptr addrspace(271) %made
; CHECK-NEXT:    call void @safepoint() [ "deopt"(ptr addrspace(271) %either, i1 %null) ]
define void @bases_and_comparisons_stay(ptr addrspace(271) %object, i32 %number) gc "ark" {
  %loaded = load ptr addrspace(271), ptr addrspace(271) %object
  %made = inttoptr i32 %number to ptr addrspace(271)
  %bits = ptrtoint ptr addrspace(271) %object to i32
  %null = icmp eq i32 %bits, 0
  %either = select i1 %null, ptr addrspace(271) %loaded, ptr addrspace(271) %made
  call void @safepoint() [ "deopt"(ptr addrspace(271) %either, i1 %null) ]
  ret void
}

; CHECK-LABEL: @long_chain_is_summed(
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %p9 = getelementptr i8, ptr addrspace(271) %p0, i32 45
; CHECK-NEXT:    %p10 = getelementptr inbounds i8, ptr addrspace(271) %p9, i32 10
; CHECK-NEXT:    load i8, ptr addrspace(271) %p10
define i8 @long_chain_is_summed(ptr addrspace(271) %p0) gc "ark" {
  %p1 = getelementptr inbounds i8, ptr addrspace(271) %p0, i32 1
  %p2 = getelementptr inbounds i8, ptr addrspace(271) %p1, i32 2
  %p3 = getelementptr inbounds i8, ptr addrspace(271) %p2, i32 3
  %p4 = getelementptr inbounds i8, ptr addrspace(271) %p3, i32 4
  %p5 = getelementptr inbounds i8, ptr addrspace(271) %p4, i32 5
  %p6 = getelementptr inbounds i8, ptr addrspace(271) %p5, i32 6
  %p7 = getelementptr inbounds i8, ptr addrspace(271) %p6, i32 7
  %p8 = getelementptr inbounds i8, ptr addrspace(271) %p7, i32 8
  %p9 = getelementptr inbounds i8, ptr addrspace(271) %p8, i32 9
  %p10 = getelementptr inbounds i8, ptr addrspace(271) %p9, i32 10
  call void @safepoint()
  %value = load i8, ptr addrspace(271) %p10
  ret i8 %value
}

; CHECK-LABEL: @unreachable_cycle(
; CHECK-NOT:     %self
; CHECK:         ret ptr addrspace(271) %object
define ptr addrspace(271) @unreachable_cycle(ptr addrspace(271) %object) gc "ark" {
entry:
  br label %exit
dead:
  %self = getelementptr i8, ptr addrspace(271) %self, i32 1
  br label %exit
exit:
  %result = phi ptr addrspace(271) [ %object, %entry ], [ %self, %dead ]
  ret ptr addrspace(271) %result
}

; CHECK: remark: passed gep-propagation/Rematerialized @each_use_gets_the_chain:
; CHECK: remark: missed gep-propagation/Leaves @escaping_casts: a derived value is returned
; CHECK: remark: passed gep-propagation/Flattened @long_chain_is_summed:
