; RUN: swift-licm | CHECK,EXACT
; RUN: swift-licm<sink-checks> | CHECK,SINK

@total = global { i32, i32 } zeroinitializer
@weak = extern_weak global i32
declare void @__swift_fixLifetime(ptr)
declare void @swift_release(ptr)
declare void @llvm.trap()
declare void @panic() noreturn
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)

; CHECK-LABEL: @marker_after_phis(
; CHECK:       loop:
; CHECK:         call void @__swift_fixLifetime(ptr %varies)
; CHECK:       done:
; CHECK-NEXT:    phi
; CHECK-NEXT:    call void @__swift_fixLifetime(ptr %p)
define ptr @marker_after_phis(ptr %p, i1 %c) {
entry:
  br label %loop
loop:
  %varies = load ptr, ptr %p
  store ptr null, ptr %varies
  call void @__swift_fixLifetime(ptr %p)
  call void @__swift_fixLifetime(ptr %varies)
  br i1 %c, label %loop, label %done
done:
  %last = phi ptr [ %varies, %loop ]
  ret ptr %last
}

; CHECK-LABEL: @shared_exit(
; CHECK:       done.edge:
; CHECK-NEXT:    call void @__swift_fixLifetime(ptr %p)
define void @shared_exit(ptr %p, i1 %c) {
entry:
  br i1 %c, label %loop, label %done
loop:
  call void @__swift_fixLifetime(ptr %p)
  br i1 %c, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @markers_that_stay(
; CHECK:       releases:
; CHECK-NEXT:    call void @__swift_fixLifetime
; CHECK:       two_exits:
; CHECK-NEXT:    call void @__swift_fixLifetime
; CHECK:       outer:
; CHECK-NEXT:    call void @__swift_fixLifetime
define void @markers_that_stay(ptr %p, i1 %c) {
entry:
  br label %releases
releases:
  call void @__swift_fixLifetime(ptr %p)
  call void @swift_release(ptr %p)
  br i1 %c, label %releases, label %two_exits
two_exits:
  call void @__swift_fixLifetime(ptr %p)
  br i1 %c, label %latch, label %outer
latch:
  br i1 %c, label %two_exits, label %outer
outer:
  call void @__swift_fixLifetime(ptr %p)
  br label %inner
inner:
  br i1 %c, label %inner, label %outer_latch
outer_latch:
  br i1 %c, label %outer, label %done
done:
  ret void
}

; CHECK-LABEL: @check_below_the_store(
; SINK:          store i32 %new
; CHECK:         br i1 %wrapped
; EXACT:         store i32 %new
; CHECK:         br label %loop
define void @check_below_the_store() {
entry:
  br label %loop
loop:
  %old = load i32, ptr getelementptr (i8, ptr @total, i64 4)
  %sum = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %old, i32 1)
  %wrapped = extractvalue { i32, i1 } %sum, 1
  br i1 %wrapped, label %fail, label %body
body:
  %new = extractvalue { i32, i1 } %sum, 0
  store i32 %new, ptr getelementptr (i8, ptr @total, i64 4)
  br label %loop
fail:
  call void @llvm.trap()
  unreachable
}

; No check sinks here: each guards what follows it, or its failure can see memory.
; CHECK-LABEL: @checks_that_stay(
; CHECK:       divides:
; CHECK-NEXT:    udiv
; CHECK-NEXT:    store
; CHECK:       indexes:
; CHECK-NEXT:    getelementptr
; CHECK-NEXT:    store
; CHECK:       maybe_null:
; CHECK-NEXT:    store
; CHECK:       observed:
; CHECK-NEXT:    store
define void @checks_that_stay() {
entry:
  br label %loop
loop:
  %a = load i32, ptr @total
  %zero = icmp eq i32 %a, 0
  br i1 %zero, label %fail, label %divides
divides:
  %d = udiv i32 9, %a
  store i32 %d, ptr @total
  %b = load i32, ptr @total
  %outside = icmp ugt i32 %b, 1
  br i1 %outside, label %fail, label %indexes
indexes:
  %slot = getelementptr i32, ptr @total, i32 %b
  store i32 0, ptr %slot
  %c = load i32, ptr @total
  %absent = icmp eq i32 %c, 2
  br i1 %absent, label %fail, label %maybe_null
maybe_null:
  store i32 0, ptr @weak
  store i32 %c, ptr @total
  %e = load i32, ptr @total
  %bad = icmp eq i32 %e, 3
  br i1 %bad, label %report, label %observed
observed:
  store i32 0, ptr @total
  br label %loop
fail:
  call void @llvm.trap()
  unreachable
report:
  call void @panic()
  unreachable
}
