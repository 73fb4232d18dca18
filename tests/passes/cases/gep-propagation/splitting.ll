; RUN: gep-propagation,verify-gep-propagation

target datalayout = "e-p271:32:32"

declare void @safepoint()
declare ptr addrspace(271) @allocate()
declare i32 @personality(...)

@table = addrspace(271) global [8 x i32] zeroinitializer

; The first input is a base, and the phi is derived all the same. The new GEP is not inbounds.
; CHECK-LABEL: @base_then_derived(
; CHECK:       join:
; CHECK-NEXT:    %p.base = phi ptr addrspace(271) [ %a, %entry ], [ %b, %other ]
; CHECK-NEXT:    %p.offset = phi i32 [ 0, %entry ], [ 12, %other ]
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %p = getelementptr i8, ptr addrspace(271) %p.base, i32 %p.offset
; CHECK-NEXT:    load i32, ptr addrspace(271) %p
define i32 @base_then_derived(i1 %c, ptr addrspace(271) %a, ptr addrspace(271) %b) gc "ark" {
entry:
  br i1 %c, label %other, label %join
other:
  %field = getelementptr inbounds i32, ptr addrspace(271) %b, i32 3
  br label %join
join:
  %p = phi ptr addrspace(271) [ %a, %entry ], [ %field, %other ]
  call void @safepoint()
  %value = load i32, ptr addrspace(271) %p
  ret i32 %value
}

; CHECK-LABEL: @offsets_come_from_indices(
; CHECK-NEXT:    [[SCALED:%.*]] = mul i32 %i, 4
; CHECK-NEXT:    %s.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) %b
; CHECK-NEXT:    %s.offset = select i1 %c, i32 [[SCALED]], i32 0
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %s = getelementptr i8, ptr addrspace(271) %s.base, i32 %s.offset
define ptr addrspace(271) @offsets_come_from_indices(i1 noundef %c, ptr addrspace(271) %a, ptr addrspace(271) %b, i32 %i) gc "ark" {
  %x = getelementptr i32, ptr addrspace(271) %a, i32 %i
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) %b
  call void @safepoint()
  ret ptr addrspace(271) %s
}

; Judged by its first input, %s would stay whole and be left with undef.
; CHECK-LABEL: @selector_of_a_selector(
; CHECK-NEXT:    %t.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) %b
; CHECK-NEXT:    %t.offset = select i1 %c, i32 8, i32 0
; CHECK-NEXT:    %s.base = select i1 %d, ptr addrspace(271) %b, ptr addrspace(271) %t.base
; CHECK-NEXT:    %s.offset = select i1 %d, i32 0, i32 %t.offset
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %s = getelementptr i8, ptr addrspace(271) %s.base, i32 %s.offset
define ptr addrspace(271) @selector_of_a_selector(i1 noundef %c, ptr addrspace(271) %a, ptr addrspace(271) %b, i1 noundef %d) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %t = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) %b
  %s = select i1 %d, ptr addrspace(271) %b, ptr addrspace(271) %t
  call void @safepoint()
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @condition_may_be_undef(
; CHECK-NEXT:    %condition = freeze i1 %d
; CHECK-NEXT:    %s.base = select i1 %condition, ptr addrspace(271) %a, ptr addrspace(271) %b
; CHECK-NEXT:    %s.offset = select i1 %condition, i32 8, i32 0
define ptr addrspace(271) @condition_may_be_undef(i1 noundef %c, ptr addrspace(271) %a, ptr addrspace(271) %b, i1 %d) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %s = select i1 %d, ptr addrspace(271) %x, ptr addrspace(271) %b
  call void @safepoint()
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @condition_is_an_address_bit(
; CHECK-NEXT:    %bits = ptrtoint
; CHECK-NEXT:    %odd = trunc
; CHECK-NEXT:    [[ONCE:%.*]] = icmp ne i1 %odd, false
; CHECK-NEXT:    %condition = freeze i1 [[ONCE]]
; CHECK-NEXT:    %s.base = select i1 %condition
define ptr addrspace(271) @condition_is_an_address_bit(i1 noundef %c, ptr addrspace(271) %a, ptr addrspace(271) %b) gc "ark" {
  %bits = ptrtoint ptr addrspace(271) %b to i32
  %odd = trunc i32 %bits to i1
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %s = select i1 %odd, ptr addrspace(271) %x, ptr addrspace(271) %b
  call void @safepoint()
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @frozen(
; CHECK-NEXT:    %s.base = freeze ptr addrspace(271) %a
; CHECK-NEXT:    %s.offset = freeze i32 %i
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %s = getelementptr i8, ptr addrspace(271) %s.base, i32 %s.offset
define ptr addrspace(271) @frozen(i1 noundef %c, ptr addrspace(271) %a, i32 %i) gc "ark" {
  %x = getelementptr inbounds i8, ptr addrspace(271) %a, i32 %i
  %s = freeze ptr addrspace(271) %x
  call void @safepoint()
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @null(
; CHECK-NEXT:    %s.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) null
; CHECK-NEXT:    %s.offset = select i1 %c, i32 8, i32 0
define ptr addrspace(271) @null(i1 noundef %c, ptr addrspace(271) %a) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) null
  call void @safepoint()
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @undefined(
; CHECK-NEXT:    %s.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) null
; CHECK-NEXT:    %s.offset = select i1 %c, i32 8, i32 0
define ptr addrspace(271) @undefined(i1 noundef %c, ptr addrspace(271) %a) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) undef
  call void @safepoint()
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @small_number(
; CHECK-NEXT:    %s.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) null
; CHECK-NEXT:    %s.offset = select i1 %c, i32 8, i32 24
define ptr addrspace(271) @small_number(i1 noundef %c, ptr addrspace(271) %a) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) inttoptr (i32 24 to ptr addrspace(271))
  call void @safepoint()
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @global_is_a_base(
; CHECK-NEXT:    %s.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) @table
; CHECK-NEXT:    %s.offset = select i1 %c, i32 8, i32 0
define ptr addrspace(271) @global_is_a_base(i1 noundef %c, ptr addrspace(271) %a) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) @table
  call void @safepoint()
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @constant_gep(
; CHECK-NEXT:    %s.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) @table
; CHECK-NEXT:    %s.offset = select i1 %c, i32 8, i32 20
define ptr addrspace(271) @constant_gep(i1 noundef %c, ptr addrspace(271) %a) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) getelementptr (i32, ptr addrspace(271) @table, i32 5)
  call void @safepoint()
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @integer(
; CHECK-NEXT:    %s.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) %b
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %s = ptrtoint ptr addrspace(271) %s.base to i64
define i64 @integer(i1 noundef %c, ptr addrspace(271) %a, ptr addrspace(271) %b) gc "ark" {
  %narrow = ptrtoint ptr addrspace(271) %a to i32
  %x = zext i32 %narrow to i64
  %y = ptrtoint ptr addrspace(271) %b to i64
  %s = select i1 %c, i64 %x, i64 %y
  call void @safepoint()
  ret i64 %s
}

; CHECK-LABEL: @integer_sum(
; CHECK-NEXT:    %s.offset = select i1 %c, i32 8, i32 -4
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    [[P:%.*]] = getelementptr i8, ptr addrspace(271) %a, i32 %s.offset
; CHECK-NEXT:    %s = ptrtoint ptr addrspace(271) [[P]] to i32
define i32 @integer_sum(i1 noundef %c, ptr addrspace(271) %a) gc "ark" {
  %bits = ptrtoint ptr addrspace(271) %a to i32
  %x = add i32 8, %bits
  %y = sub i32 %bits, 4
  %s = select i1 %c, i32 %x, i32 %y
  call void @safepoint()
  ret i32 %s
}

; CHECK-LABEL: @number_too_large_for_an_offset(
; CHECK-NEXT:    %s.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) null
; CHECK-NEXT:    %s.excess = select i1 %c, i64 0, i64 4294967301
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    [[BITS:%.*]] = ptrtoint ptr addrspace(271) %s.base to i64
; CHECK-NEXT:    %s = add i64 [[BITS]], %s.excess
define i64 @number_too_large_for_an_offset(i1 noundef %c, ptr addrspace(271) %a) gc "ark" {
  %x = ptrtoint ptr addrspace(271) %a to i64
  %s = select i1 %c, i64 %x, i64 4294967301
  call void @safepoint()
  ret i64 %s
}

; CHECK-LABEL: @integer_of_unknown_origin(
; CHECK-NEXT:    %s.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) null
; CHECK-NEXT:    %s.offset = select i1 %c, i32 0, i32 %n
define i32 @integer_of_unknown_origin(i1 noundef %c, ptr addrspace(271) %a, i32 %n) gc "ark" {
  %x = ptrtoint ptr addrspace(271) %a to i32
  %s = select i1 %c, i32 %x, i32 %n
  call void @safepoint()
  ret i32 %s
}

; The 64-bit index must not be cut to the 32 bits of an offset.
; CHECK-LABEL: @other_address_space(
; CHECK-NEXT:    %s.base = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) %b
; CHECK-NEXT:    %s.excess = select i1 %c, i64 %i, i64 0
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    [[RAW:%.*]] = addrspacecast ptr addrspace(271) %s.base to ptr
; CHECK-NEXT:    %s = getelementptr i8, ptr [[RAW]], i64 %s.excess
define ptr @other_address_space(i1 noundef %c, ptr addrspace(271) %a, ptr addrspace(271) %b, i64 %i) gc "ark" {
  %raw = addrspacecast ptr addrspace(271) %a to ptr
  %x = getelementptr i8, ptr %raw, i64 %i
  %y = addrspacecast ptr addrspace(271) %b to ptr
  %s = select i1 %c, ptr %x, ptr %y
  call void @safepoint()
  ret ptr %s
}

; This inttoptr is no base.
; CHECK-LABEL: @round_trip(
; CHECK-NEXT:    %s.offset = select i1 %c, i32 8, i32 0
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %s = getelementptr i8, ptr addrspace(271) %a, i32 %s.offset
define ptr addrspace(271) @round_trip(i1 noundef %c, ptr addrspace(271) %a) gc "ark" {
  %bits = ptrtoint ptr addrspace(271) %a to i64
  %sum = add i64 %bits, 8
  %x = inttoptr i64 %sum to ptr addrspace(271)
  %s = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) %a
  call void @safepoint()
  ret ptr addrspace(271) %s
}

; CHECK-LABEL: @difference_within_an_object(
; CHECK-NEXT:    %length = sub i32 %i, 0
; CHECK-NEXT:    %s = select i1 %c, i32 %length, i32 1
define i32 @difference_within_an_object(i1 noundef %c, ptr addrspace(271) %a, i32 %i) gc "ark" {
  %end = getelementptr i8, ptr addrspace(271) %a, i32 %i
  %high = ptrtoint ptr addrspace(271) %end to i32
  %low = ptrtoint ptr addrspace(271) %a to i32
  %length = sub i32 %high, %low
  %s = select i1 %c, i32 %length, i32 1
  call void @safepoint()
  ret i32 %s
}

; CHECK-LABEL: @difference_seen_after_splitting(
; CHECK-NEXT:    %t.base = select
; CHECK-NEXT:    %t.offset = select i1 %c, i32 8, i32 0
; CHECK-NEXT:    [[END:%.*]] = add i32 %t.offset, %i
; CHECK-NEXT:    %s = sub i32 [[END]], %t.offset
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    ret i32 %s
define i32 @difference_seen_after_splitting(i1 noundef %c, ptr addrspace(271) %a, ptr addrspace(271) %b, i32 %i) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %t = select i1 %c, ptr addrspace(271) %x, ptr addrspace(271) %b
  %end = getelementptr i8, ptr addrspace(271) %t, i32 %i
  %high = ptrtoint ptr addrspace(271) %end to i32
  %low = ptrtoint ptr addrspace(271) %t to i32
  %s = sub i32 %high, %low
  call void @safepoint()
  ret i32 %s
}

; CHECK-LABEL: @difference_between_objects(
; CHECK-NEXT:    call void @safepoint()
; CHECK-NEXT:    %high = ptrtoint
; CHECK-NEXT:    %low = ptrtoint
; CHECK-NEXT:    %s = sub i32 %high, %low
define i32 @difference_between_objects(i1 noundef %c, ptr addrspace(271) %a, ptr addrspace(271) %b) gc "ark" {
  %high = ptrtoint ptr addrspace(271) %b to i32
  %low = ptrtoint ptr addrspace(271) %a to i32
  call void @safepoint()
  %s = sub i32 %high, %low
  ret i32 %s
}

; No code may use %new before the invoke that defines it.
; CHECK-LABEL: @invoke_defines_an_input(
; CHECK:       call:
; CHECK-NEXT:    %new = invoke
; CHECK:         %p.base = phi ptr addrspace(271) [ %a, %entry ], [ %new, %call ]
; CHECK-NEXT:    %p.offset = phi i32 [ 8, %entry ], [ 0, %call ]
; CHECK:       failed:
; CHECK-NEXT:    landingpad
; CHECK-NEXT:    cleanup
; CHECK-NEXT:    [[FIELD:%.*]] = getelementptr i8, ptr addrspace(271) %a, i32 8
; CHECK-NEXT:    ret ptr addrspace(271) [[FIELD]]
define ptr addrspace(271) @invoke_defines_an_input(i1 %c, ptr addrspace(271) %a) gc "ark" personality ptr @personality {
entry:
  %field = getelementptr i8, ptr addrspace(271) %a, i32 8
  br i1 %c, label %call, label %join
call:
  %new = invoke ptr addrspace(271) @allocate() to label %join unwind label %failed
join:
  %p = phi ptr addrspace(271) [ %field, %entry ], [ %new, %call ]
  ret ptr addrspace(271) %p
failed:
  %stale = phi ptr addrspace(271) [ %field, %call ]
  %exception = landingpad { ptr, i32 } cleanup
  ret ptr addrspace(271) %stale
}

; CHECK-LABEL: @duplicate_edges(
; CHECK:         [[SCALED:%.*]] = mul i32 %i, 4
; CHECK:         %p.offset = phi i32 [ [[SCALED]], %entry ], [ [[SCALED]], %entry ], [ 0, %other ]
define ptr addrspace(271) @duplicate_edges(ptr addrspace(271) %a, i32 %i) gc "ark" {
entry:
  %element = getelementptr i32, ptr addrspace(271) %a, i32 %i
  switch i32 %i, label %other [ i32 1, label %join
                                i32 2, label %join ]
other:
  br label %join
join:
  %p = phi ptr addrspace(271) [ %element, %entry ], [ %element, %entry ], [ %a, %other ]
  ret ptr addrspace(271) %p
}

; CHECK: remark: passed gep-propagation/Split @base_then_derived: phi split into a base and an offset
; CHECK: remark: passed gep-propagation/Cancelled @difference_within_an_object:
