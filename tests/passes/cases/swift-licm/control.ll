; RUN: swift-licm | CHECK

declare void @llvm.trap()
declare void @throw() noreturn
declare void @exit_thread() noreturn nounwind
declare void @print()
declare void @throwing(ptr swifterror)
declare i32 @personality(...)
declare i64 @ballot(i1) convergent memory(none) nounwind willreturn
declare i32 @llvm.x86.sse.cvtss2si(<4 x float>)
declare void @set_rounding(i32)
declare void @swift_fixLifetime(ptr)

; The loop catches what the check throws, so a second iteration does not show that it passed.
; CHECK-LABEL: @failure_is_caught(
; CHECK-NOT:     peeled
; CHECK:       loop:
; CHECK:         br i1 %bad, label %fail, label %body
; CHECK:       body:
; CHECK-NEXT:    udiv
define void @failure_is_caught(i1 %bad, i32 %d, ptr %p) personality ptr @personality {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br i1 %bad, label %fail, label %body
body:
  %q = udiv i32 100, %d
  store i32 %q, ptr %p
  br label %latch
fail:
  invoke void @throw() to label %never unwind label %caught
never:
  unreachable
caught:
  %e = landingpad { ptr, i32 } catch ptr null
  call void @print()
  br label %latch
latch:
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @entered_by_address(
; CHECK:         indirectbr ptr %to, [label %loop]
; CHECK:       loop:
; CHECK-NEXT:    call void @print()
; CHECK-NEXT:    br i1 %bad, label %fail, label %loop
define void @entered_by_address(ptr %to, i1 %bad) {
entry:
  indirectbr ptr %to, [label %loop]
loop:
  call void @print()
  br i1 %bad, label %fail, label %loop
fail:
  call void @llvm.trap()
  unreachable
}

; Peeling would need a phi of two slots, which neither swifterror nor a lifetime marker may take.
; CHECK-LABEL: @slot_outlives_the_loop(
; CHECK-NOT:     phi
; CHECK:         call void @throwing(ptr swifterror %slot)
define void @slot_outlives_the_loop(i1 %bad, ptr %p) {
entry:
  br label %loop
loop:
  %slot = alloca swifterror ptr
  call void @print()
  br i1 %bad, label %fail, label %latch
latch:
  %again = load i1, ptr %p
  br i1 %again, label %loop, label %done
fail:
  call void @llvm.trap()
  unreachable
done:
  call void @throwing(ptr swifterror %slot)
  ret void
}

; Threads that leave at the check must vote first.
; CHECK-LABEL: @after_a_vote(
; CHECK-NOT:     br i1
; CHECK:         call i64 @ballot
; CHECK-NEXT:    br i1 %bad, label %leave, label %body
define void @after_a_vote(i1 %bad, ptr %p) convergent {
entry:
  br label %loop
loop:
  %voters = call i64 @ballot(i1 true)
  br i1 %bad, label %leave, label %body
body:
  store volatile i64 %voters, ptr %p
  br label %loop
leave:
  call void @exit_thread()
  unreachable
}

; CHECK-LABEL: @rounding_mode(
; CHECK:         call void @set_rounding
; CHECK-NEXT:    call i32 @llvm.x86.sse.cvtss2si
define void @rounding_mode(<4 x float> %x, ptr %p) strictfp {
entry:
  br label %loop
loop:
  %mode = load volatile i32, ptr %p
  call void @set_rounding(i32 %mode) nounwind willreturn strictfp
  %rounded = call i32 @llvm.x86.sse.cvtss2si(<4 x float> %x) strictfp
  store volatile i32 %rounded, ptr %p
  br label %loop
}

; The marker now runs even when the object is null.
; CHECK-LABEL: @conditional_marker(
; CHECK:       done:
; CHECK-NEXT:    call void @swift_fixLifetime(ptr %object)
define void @conditional_marker(ptr %object, i1 %exists, i1 %again) {
entry:
  br label %loop
loop:
  br i1 %exists, label %mark, label %latch
mark:
  call void @swift_fixLifetime(ptr noundef dereferenceable(16) %object)
  br label %latch
latch:
  br i1 %again, label %loop, label %done
done:
  ret void
}

; The handler needs nothing of the loop, so the check moves with its invoke and nothing is peeled.
; CHECK-LABEL: @handler_apart(
; CHECK-NOT:     peeled
; CHECK:         invoke void @throw()
; CHECK-NEXT:      unwind label %cleanup
; CHECK:       loop:
; CHECK-NOT:     %bad
; CHECK:       cleanup:
define void @handler_apart(i1 %bad, ptr %p) personality ptr @personality {
entry:
  br label %loop
loop:
  br i1 %bad, label %fail, label %body
body:
  store i32 1, ptr %p
  br label %loop
fail:
  invoke void @throw() to label %never unwind label %cleanup
never:
  unreachable
cleanup:
  %exception = landingpad { ptr, i32 } cleanup
  store i32 2, ptr %p
  resume { ptr, i32 } %exception
}
