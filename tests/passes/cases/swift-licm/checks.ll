; RUN: swift-licm<peel-limit=0> | CHECK,EXACT
; RUN: swift-licm<peel-limit=0;reorder-checks> | CHECK,REORDER

declare void @llvm.trap()
declare void @llvm.ubsantrap(i8)
declare i1 @llvm.expect.i1(i1, i1)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
declare void @panic(i32) noreturn
declare void @print()

; The load that the check guards follows it out.
; CHECK-LABEL: @swift_cond_fail(
; CHECK:         call { i32, i1 } @llvm.sadd.with.overflow
; CHECK:         call i1 @llvm.expect.i1
; CHECK-NEXT:    br i1 %rare, label %fail.hoisted, label %loop.checked, !prof
; CHECK:       fail.hoisted:
; CHECK-NEXT:    call void asm sideeffect "", "n"(i32 0)
; CHECK-NEXT:    call void @llvm.trap()
; CHECK-NEXT:    unreachable
; CHECK:       loop.checked:
; CHECK-NEXT:    load i32, ptr %p
; CHECK:       loop:
; CHECK-NOT:     trap
define void @swift_cond_fail(ptr %p, i32 %a) {
entry:
  br label %loop
loop:
  %sum = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %a, i32 1)
  %wrapped = extractvalue { i32, i1 } %sum, 1
  %rare = call i1 @llvm.expect.i1(i1 %wrapped, i1 false)
  br i1 %rare, label %fail, label %body, !prof !{!"branch_weights", i32 1, i32 2000}
body:
  %v = load i32, ptr %p
  br label %loop
fail:
  call void asm sideeffect "", "n"(i32 0)
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: @shared_trap_on_false(
; CHECK:         br i1 %first, label %loop.checked, label %trap.hoisted
; CHECK:         br i1 %second, label %next.checked, label %trap.hoisted{{[0-9]+}}
; CHECK:       loop:
; CHECK-NOT:     br i1
; CHECK:         br i1 %varies, label %loop, label %trap
define void @shared_trap_on_false(i1 %first, i1 %second) {
entry:
  br label %loop
loop:
  %varies = phi i1 [ true, %entry ], [ false, %last ]
  br i1 %first, label %next, label %trap
next:
  br i1 %second, label %last, label %trap
last:
  br i1 %varies, label %loop, label %trap
trap:
  call void @llvm.ubsantrap(i8 0)
  unreachable
}

; CHECK-LABEL: @trap_falls_through(
; CHECK:       fail.hoisted:
; CHECK-NEXT:    call void @llvm.trap()
; CHECK-NEXT:    unreachable
; CHECK:       loop:
; CHECK-NOT:     trap
define void @trap_falls_through(i1 %bad) {
entry:
  br label %loop
loop:
  br i1 %bad, label %fail, label %body
fail:
  call void @llvm.trap()
  br label %body
body:
  call void @print()
  br label %loop
}

; Each check passes its own argument, and only the first one's is invariant.
; CHECK-LABEL: @panic_arguments(
; CHECK:       fail.hoisted:
; CHECK-NEXT:    call void @panic(i32 %k)
; CHECK:       next:
; CHECK-NEXT:    br i1 %second, label %fail, label %loop
define void @panic_arguments(i1 %first, i1 %second, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ 1, %next ]
  br i1 %first, label %fail, label %next
next:
  br i1 %second, label %fail, label %loop
fail:
  %index = phi i32 [ %k, %loop ], [ %i, %next ]
  call void @panic(i32 %index)
  unreachable
}

; CHECK-LABEL: @leaves_the_nest(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    br i1 %bad
; CHECK:       outer:
; CHECK-NOT:     trap
; CHECK:         br label %inner, !llvm.loop
define void @leaves_the_nest(i1 %bad, i1 %c) {
entry:
  br label %outer
outer:
  br label %inner
inner:
  br i1 %bad, label %fail, label %body
body:
  br i1 %c, label %outer, label %latch
latch:
  br label %inner, !llvm.loop !0
fail:
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: @after_a_store(
; CHECK-NEXT:  entry:
; EXACT-NEXT:    br label %loop
; REORDER-NEXT:  %bad.frozen = freeze i1 %bad
; REORDER-NEXT:  br i1 %bad.frozen
define void @after_a_store(ptr %p, i1 %bad) {
entry:
  br label %loop
loop:
  store i32 1, ptr %p
  br i1 %bad, label %fail, label %loop
fail:
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: @after_output(
; CHECK-NEXT:  entry:
; EXACT-NEXT:    br label %loop
; REORDER-NEXT:  freeze
define void @after_output(i1 %bad) {
entry:
  br label %loop
loop:
  call void @print()
  br i1 %bad, label %fail, label %loop
fail:
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: @after_a_variant_check(
; CHECK-NEXT:  entry:
; EXACT-NEXT:    br label %loop
; REORDER-NEXT:  freeze
; CHECK:       next:
; EXACT-NEXT:    br i1 %bad
; CHECK:         load i32, ptr %p
define void @after_a_variant_check(ptr %p, i1 %start, i1 %bad) {
entry:
  br label %loop
loop:
  %varies = phi i1 [ %start, %entry ], [ false, %body ]
  br i1 %varies, label %one, label %next
next:
  br i1 %bad, label %two, label %body
body:
  %v = load i32, ptr %p
  br label %loop
one:
  call void @llvm.ubsantrap(i8 1)
  unreachable
two:
  call void @llvm.ubsantrap(i8 2)
  unreachable
}

; CHECK-LABEL: @panics_are_never_reordered(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    br label %loop
define void @panics_are_never_reordered(ptr %p, i1 %bad) {
entry:
  br label %loop
loop:
  store i32 1, ptr %p
  br i1 %bad, label %fail, label %loop
fail:
  call void @panic(i32 0)
  unreachable
}

; CHECK-LABEL: @zero_trips(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    br label %loop
define void @zero_trips(i1 %enter, i1 %bad) {
entry:
  br label %loop
loop:
  br i1 %enter, label %body, label %done
body:
  br i1 %bad, label %fail, label %loop
fail:
  call void @llvm.trap()
  unreachable
done:
  ret void
}

; CHECK: missed swift-licm/CheckKept @panic_arguments: not hoisted: its failure uses values of the loop
; CHECK: missed swift-licm/CheckKept @zero_trips: not hoisted: the loop may exit before it

!0 = distinct !{!0}
