; RUN: swift-licm
; RUN: loop-mssa(swift-licm)

declare i32 @reads(ptr) memory(argmem: read) nounwind willreturn
declare i32 @reads_anything() memory(read) nounwind willreturn
declare i32 @may_hang(i32) memory(none) nounwind
declare i32 @may_throw(i32) memory(none) willreturn
declare i32 @ballot(i32) memory(none) nounwind willreturn convergent
declare i32 @total(i32) memory(none) nounwind willreturn speculatable
declare noalias ptr @fresh() memory(none) nounwind willreturn
declare void @may_exit() memory(inaccessiblemem: readwrite)
declare void @llvm.trap()

; CHECK-LABEL: @hoists(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    %v = load i32, ptr %p, align 4, !noundef
; CHECK-NEXT:    %d = sdiv i32 %a, %v
; CHECK-NEXT:    %r = call i32 @reads(ptr %p)
; CHECK-NEXT:    br label %loop
; CHECK:         %any = call i32 @reads_anything()
define void @hoists(ptr noalias %p, i32 %a, i1 %c) {
entry:
  br label %loop
loop:
  store i32 0, ptr @g
  %v = load i32, ptr %p, !noundef !{}
  %d = sdiv i32 %a, %v
  %r = call i32 @reads(ptr %p)
  %any = call i32 @reads_anything()
  br i1 %c, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @leaves_the_nest(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    %both = mul i32 %a, %a
; CHECK:       outer:
; CHECK-NEXT:    phi
; CHECK-NEXT:    %one = add i32 %both, %i
; CHECK:       inner:
; CHECK-NEXT:    store
define void @leaves_the_nest(ptr %p, i32 %a, i1 %c) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %one, %latch ]
  br label %inner
inner:
  %both = mul i32 %a, %a
  %one = add i32 %both, %i
  store i32 %one, ptr %p
  br i1 %c, label %inner, label %latch
latch:
  br i1 %c, label %outer, label %done
done:
  ret void
}

; CHECK-LABEL: @gains_a_preheader(
; CHECK:       loop.preheader:
; CHECK-NEXT:    %i.first = phi i32
; CHECK-NEXT:    %step = mul i32 %a, %a
define void @gains_a_preheader(i32 %a, i1 %c) {
entry:
  br i1 %c, label %loop, label %other
other:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ 1, %other ], [ %next, %loop ]
  %step = mul i32 %a, %a
  %next = add i32 %i, %step
  br label %loop
}

; CHECK-LABEL: @guarded_by_a_variant_check(
; CHECK:       body:
; CHECK-NEXT:    load i32, ptr %p
; CHECK-NEXT:    udiv i32 1, %a
define void @guarded_by_a_variant_check(ptr %p, i32 %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %d, %body ]
  %bad = icmp eq i32 %i, %a
  br i1 %bad, label %fail, label %body
body:
  %v = load i32, ptr %p
  %d = udiv i32 1, %a
  br label %loop
fail:
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: @guarded_by_a_call(
; CHECK:         call void @may_exit()
; CHECK-NEXT:    udiv i32 1, %a
define void @guarded_by_a_call(i32 %a) {
entry:
  br label %loop
loop:
  call void @may_exit()
  %d = udiv i32 1, %a
  br label %loop
}

; The only exit is in %rare, which the loop can bypass for ever.
; CHECK-LABEL: @bypassed(
; CHECK:       rare:
; CHECK-NEXT:    udiv
define void @bypassed(i32 %a, i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %loop, label %rare
rare:
  %d = udiv i32 1, %a
  br i1 %c, label %done, label %loop
done:
  ret void
}

; CHECK-LABEL: @no_exits(
; CHECK:       rare:
; CHECK-NEXT:    udiv
define void @no_exits(i32 %a, i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %rare, label %latch
rare:
  %d = udiv i32 1, %a
  br label %latch
latch:
  br label %loop
}

; CHECK-LABEL: @after_inner_loops(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    %first = udiv
; CHECK:       latch:
; CHECK-NEXT:    %second = udiv
define void @after_inner_loops(i32 %a, i1 %c) {
entry:
  br label %counted
counted:
  br label %count
count:
  %i = phi i32 [ 0, %counted ], [ %next, %count ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 10
  br i1 %again, label %count, label %between
between:
  %first = udiv i32 1, %a
  br label %spin
spin:
  br i1 %c, label %spin, label %latch
latch:
  %second = udiv i32 2, %a
  br label %counted
}

; CHECK-LABEL: @after_an_irreducible_cycle(
; CHECK:       latch:
; CHECK-NEXT:    udiv
define void @after_an_irreducible_cycle(i32 %a, i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %left, label %right
left:
  br label %right
right:
  br i1 %c, label %left, label %latch
latch:
  %d = udiv i32 1, %a
  br label %loop
}

; CHECK-LABEL: @pinned(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    br label %loop
define void @pinned(ptr %p, i32 %a) {
entry:
  br label %loop
loop:
  %same = phi i32 [ 0, %entry ], [ 1, %loop ]
  %slot = alloca i32
  %b = call i32 @ballot(i32 %a)
  %u = load atomic i32, ptr %p unordered, align 4
  %v = load volatile i32, ptr %p
  br label %loop
}

; Nothing here writes, so only their kinds keep these in the loop.
; CHECK-LABEL: @pinned_without_writes(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    br label %loop
define void @pinned_without_writes(ptr %p, i32 %a) {
entry:
  br label %loop
loop:
  %object = call ptr @fresh()
  %u = load atomic i32, ptr %p unordered, align 4
  %bundled = call i32 @total(i32 %a) memory(none) [ "deopt"() ]
  br label %loop
}

; A call that may not return is hoisted only ahead of every effect.
; CHECK-LABEL: @throws_or_hangs(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    %early = call i32 @may_throw
; CHECK:         store
; CHECK-NEXT:    %hang = call i32 @may_hang
; CHECK-NEXT:    %throw = call i32 @may_throw
define void @throws_or_hangs(ptr %p, i32 %a) {
entry:
  br label %loop
loop:
  %early = call i32 @may_throw(i32 0)
  store i32 1, ptr %p
  %hang = call i32 @may_hang(i32 %a)
  %throw = call i32 @may_throw(i32 %a)
  br label %loop
}

; The second load is safe only by an annotation that speculating the first drops.
; CHECK-LABEL: @speculated(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    %q = load ptr, ptr %p, align 8{{$}}
; CHECK-NEXT:    %t = call i32 @total(i32 %a)
; CHECK:       body:
; CHECK-NEXT:    load i8, ptr %q
define void @speculated(ptr dereferenceable(8) align 8 %p, i32 %a, i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %body, label %done
body:
  %q = load ptr, ptr %p, !noundef !{}, !dereferenceable !{i64 8}, !noalias !0, !tbaa !3
  %t = call noundef i32 @total(i32 noundef %a)
  %v = load i8, ptr %q
  br label %loop
done:
  ret void
}

; CHECK: passed swift-licm/HoistedLoad @hoists: hoisted: the loop does not write what it reads
; CHECK: missed swift-licm/Guarded @guarded_by_a_variant_check: {{.*}} an earlier check stays

@g = global i32 0
!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"root"}
