; What may be a member, and what the merged access inherits.
; RUN: merge-load-store
; RUN: merge-load-store<width=12> | ERROR

; ERROR: error: invalid_pipeline: {{.*}}'width' takes a power of two

; CHECK-LABEL: @types_differ(
; CHECK-NOT:     load <
define void @types_differ(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  %b = load float, ptr %p1
  %c = load i8, ptr %p1
  ret void
}

; CHECK-LABEL: @distance_is_unknown(
; CHECK-NOT:     load <
define void @distance_is_unknown(ptr %p, ptr %q, i64 %n) {
  %q1 = getelementptr i32, ptr %q, i64 1
  %pn = getelementptr i32, ptr %p, i64 %n
  %a = load i32, ptr %p
  %b = load i32, ptr %q1
  %c = load i32, ptr %pn
  ret void
}

; CHECK-LABEL: @index_may_wrap(
; CHECK-NOT:     load <
define void @index_may_wrap(ptr %p, i8 %i) {
  %next = add i8 %i, 1
  %first = getelementptr i32, ptr %p, i8 %i
  %second = getelementptr i32, ptr %p, i8 %next
  %a = load i32, ptr %first
  %b = load i32, ptr %second
  ret void
}

; CHECK-LABEL: @gap_and_overlap(
; CHECK-NOT:     load <
define void @gap_and_overlap(ptr %p) {
  %gap = getelementptr i8, ptr %p, i64 8
  %overlap = getelementptr i8, ptr %p, i64 2
  %a = load i32, ptr %p
  %b = load i32, ptr %gap
  %c = load i32, ptr %overlap
  ret void
}

; CHECK-LABEL: @volatile_and_atomic_members(
; CHECK-NOT:     load <
define void @volatile_and_atomic_members(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  %b = load volatile i32, ptr %p1
  %c = load i32, ptr %p
  %d = load atomic i32, ptr %p1 unordered, align 4
  ret void
}

; CHECK-LABEL: @unreachable_block(
; CHECK-NOT:     load <
define void @unreachable_block() {
  ret void
dead:
  %p = getelementptr i32, ptr %p, i64 1
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  %b = load i32, ptr %p1
  br label %dead
}

; CHECK-LABEL: @distance_from_scalar_evolution(
; CHECK:         load <2 x float>, ptr %even, align 4
define void @distance_from_scalar_evolution(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %even = getelementptr float, ptr %p, i32 %i
  %a = load float, ptr %even
  %j = or disjoint i32 %i, 1
  %odd = getelementptr float, ptr %p, i32 %j
  %b = load float, ptr %odd
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The first member proves the alignment of both pieces, and it is not the same.
; CHECK-LABEL: @each_piece_has_its_own_alignment(
; CHECK:         load <4 x i16>, ptr %p, align 16
; CHECK:         load <2 x i16>, ptr %p4, align 8
define void @each_piece_has_its_own_alignment(ptr %p) {
  %p1 = getelementptr i16, ptr %p, i64 1
  %p2 = getelementptr i16, ptr %p, i64 2
  %p3 = getelementptr i16, ptr %p, i64 3
  %p4 = getelementptr i16, ptr %p, i64 4
  %p5 = getelementptr i16, ptr %p, i64 5
  %a = load i16, ptr %p, align 16
  %b = load i16, ptr %p1
  %c = load i16, ptr %p2
  %d = load i16, ptr %p3
  %e = load i16, ptr %p4
  %f = load i16, ptr %p5
  ret void
}

; CHECK-LABEL: @packed_stays_packed(
; CHECK:         store <2 x i32> <i32 1, i32 2>, ptr %p, align 1{{$}}
define void @packed_stays_packed(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p, align 1
  store i32 2, ptr %p1, align 1
  ret void
}

; CHECK-LABEL: @alignment_is_proven_by_the_argument(
; CHECK:         store <2 x i32> <i32 1, i32 2>, ptr %p, align 32
define void @alignment_is_proven_by_the_argument(ptr align 32 %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  store i32 2, ptr %p1
  ret void
}

; The call may return only for aligned pointers.
; CHECK-LABEL: @an_access_that_may_not_run_proves_nothing(
; CHECK:         store <2 x i32> <i32 1, i32 2>, ptr %p, align 4
define void @an_access_that_may_not_run_proves_nothing(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  store i32 2, ptr %p1
  call void @check(ptr %p)
  store i32 3, ptr %p, align 16
  ret void
}

; CHECK-LABEL: @metadata_of_one_member_is_dropped(
; CHECK-NEXT:    load <2 x i32>, ptr %p, align 4{{$}}
define void @metadata_of_one_member_is_dropped(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p, !invariant.load !0, !noundef !0, !range !1, !tbaa !2
  %b = load i32, ptr %p1
  ret void
}

; CHECK-LABEL: @common_metadata_is_kept(
; CHECK-NEXT:    load <2 x i32>, ptr %p, align 4, !tbaa !{{[0-9]+}}, !invariant.load
define void @common_metadata_is_kept(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p, !invariant.load !0, !tbaa !2
  %b = load i32, ptr %p1, !invariant.load !0, !tbaa !2
  ret void
}

; In an i64 the poison would spread to p[0].
; CHECK-LABEL: @poison_stays_in_its_lane(
; CHECK-NEXT:    store <2 x i32> <i32 1, i32 poison>, ptr %p
define void @poison_stays_in_its_lane(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  store i32 poison, ptr %p1
  ret void
}

; CHECK-LABEL: @exempt_from_sanitizers(
; CHECK-COUNT-2: store i32 {{.*}} !nosanitize
define void @exempt_from_sanitizers(ptr %p) sanitize_address {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p, !nosanitize !0
  store i32 2, ptr %p1, !nosanitize !0
  ret void
}

; ThreadSanitizer would skip a store of 12 bytes, and so miss a race.
; CHECK-LABEL: @checked_for_races(
; CHECK-COUNT-3: store i32
define void @checked_for_races(ptr %p) sanitize_thread {
  %p1 = getelementptr i32, ptr %p, i64 1
  %p2 = getelementptr i32, ptr %p, i64 2
  store i32 1, ptr %p
  store i32 2, ptr %p1
  store i32 3, ptr %p2
  ret void
}

declare void @check(ptr)

!0 = !{}
!1 = !{i32 0, i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"root"}
