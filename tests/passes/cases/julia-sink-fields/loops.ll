; RUN: julia-sink-fields

; CHECK-LABEL: @apart(
; CHECK-NOT: store atomic
; CHECK: done:
; CHECK-NEXT: store atomic ptr %c, ptr %h release
define void @apart(ptr noalias %h, ptr %c, i64 %n) {
top:
  br label %loop
loop:
  %i = phi i64 [ 0, %top ], [ %next, %latch ]
  store atomic ptr %c, ptr %h release, align 8
  store i64 %i, ptr %c
  br label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @may_overlap(
; CHECK: [[OVERLAP:%.*]] = freeze i1
; CHECK: br i1 [[OVERLAP]], label %[[INSIDE:assign[0-9]*]],
; CHECK: [[INSIDE]]:
; CHECK-NEXT: store atomic
; CHECK: done:
; CHECK-NEXT: br i1 [[OVERLAP]], label %{{.*}}, label %[[AFTER:assign[0-9]*]]
; CHECK: [[AFTER]]:
; CHECK-NEXT: store atomic
define void @may_overlap(ptr %h, ptr %c, i64 %n) {
top:
  br label %loop
loop:
  %i = phi i64 [ 0, %top ], [ %next, %latch ]
  store atomic ptr %c, ptr %h release, align 8
  store i64 %i, ptr %c
  br label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @moving_address(
; CHECK: store atomic
; CHECK: done:
; CHECK-NEXT: ret void
define void @moving_address(ptr %h, ptr %c, i64 %n) {
top:
  br label %loop
loop:
  %i = phi i64 [ 0, %top ], [ %next, %latch ]
  store atomic ptr %c, ptr %h release, align 8
  %at = getelementptr i64, ptr %c, i64 %i
  store i64 %i, ptr %at
  br label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @synchronizes(
; CHECK: store atomic
; CHECK: done:
; CHECK-NEXT: ret void
define void @synchronizes(ptr noalias %h, ptr %c, i64 %n) {
top:
  br label %loop
loop:
  %i = phi i64 [ 0, %top ], [ %next, %latch ]
  store atomic ptr %c, ptr %h release, align 8
  %answer = load atomic i64, ptr %c monotonic, align 8
  br label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @calls(
; CHECK: store atomic
; CHECK: done:
; CHECK-NEXT: ret void
define void @calls(ptr noalias %h, ptr %c, i64 %n) {
top:
  br label %loop
loop:
  %i = phi i64 [ 0, %top ], [ %next, %latch ]
  store atomic ptr %c, ptr %h release, align 8
  call void @other()
  br label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @may_not_end(
; CHECK: store atomic
; CHECK: done:
; CHECK-NEXT: ret void
define void @may_not_end(ptr %h, ptr %c, i64 %n) {
top:
  br label %loop
loop:
  %i = phi i64 [ 0, %top ], [ %next, %latch ]
  store atomic ptr %c, ptr %h release, align 8
  br label %latch
latch:
  %next = add i64 %i, 2
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @sometimes(
; CHECK: store atomic
; CHECK: done:
; CHECK-NEXT: ret void
define void @sometimes(ptr %h, ptr %c, i64 %n) {
top:
  br label %loop
loop:
  %i = phi i64 [ 0, %top ], [ %next, %latch ]
  %late = icmp sgt i64 %i, 5
  br i1 %late, label %assign, label %latch
assign:
  store atomic ptr %c, ptr %h release, align 8
  br label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @sequentially_consistent(
; CHECK: store atomic
; CHECK: done:
; CHECK-NEXT: ret void
define void @sequentially_consistent(ptr %h, ptr %c, i64 %n) {
top:
  br label %loop
loop:
  %i = phi i64 [ 0, %top ], [ %next, %latch ]
  store atomic ptr %c, ptr %h seq_cst, align 8
  br label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

declare void @other()

; The trips are bounded, but one may spin for ever between %left and %right.
; CHECK-LABEL: @cycle_within_a_trip(
; CHECK: store atomic
; CHECK: done:
; CHECK-NEXT: ret void
define void @cycle_within_a_trip(ptr %h, ptr %c, i64 %n, i1 %side, i1 %spin) {
top:
  br label %loop
loop:
  %i = phi i64 [ 0, %top ], [ %next, %latch ]
  store atomic ptr %c, ptr %h release, align 8
  br i1 %side, label %left, label %right
left:
  br label %right
right:
  br i1 %spin, label %left, label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
