; RUN: swift-licm
; RUN: function(loop-simplify,lcssa,swift-licm,swift-licm)
; RUN: swift-licm<peel-limit=8> | SMALL

declare void @llvm.trap()
declare void @panic(i32) noreturn
declare void @ballot() convergent
declare i32 @personality(...)

; CHECK-LABEL: @unrotated(
; CHECK:       body.peeled:
; CHECK-NEXT:    store i32 0, ptr %out
; CHECK-NEXT:    [[LENGTH:%.*]] = load i32, ptr %p
; CHECK:         br i1 {{.*}}, label %fail, label %latch.peeled
; CHECK:       body:
; CHECK-NEXT:    store i32 %i, ptr %out
; CHECK-NEXT:    br label %latch
; CHECK:         %next = add i32 %i, [[LENGTH]]
; CHECK:       fail:
; CHECK-NEXT:    phi i32 [ 0, %body.peeled ]
; CHECK:       done:
; CHECK-NEXT:    phi i32 [ %i, %loop ], [ 0, %loop.peeled ]
; SMALL-LABEL: @unrotated(
; SMALL-NOT:     body.peeled
; SMALL:         CheckKept @unrotated: {{.*}} its 9 instructions exceed peel-limit=8
define i32 @unrotated(ptr %p, ptr noalias %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %done
body:
  store i32 %i, ptr %out
  %length = load i32, ptr %p
  %bad = icmp eq i32 %length, 0
  br i1 %bad, label %fail, label %latch
latch:
  %next = add i32 %i, %length
  br label %loop
fail:
  call void @panic(i32 %i)
  unreachable
done:
  ret i32 %i
}

; CHECK-LABEL: @for_size(
; CHECK-NOT:     peeled
define void @for_size(ptr %p, i1 %bad) optsize {
entry:
  br label %loop
loop:
  store i32 1, ptr %p
  br label %test
test:
  br i1 %bad, label %fail, label %loop
fail:
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: @convergent(
; CHECK-NOT:     peeled
define void @convergent(i1 %bad) {
entry:
  br label %loop
loop:
  call void @ballot()
  br i1 %bad, label %fail, label %loop
fail:
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: @panic_with_cleanup(
; CHECK:       loop.peeled:
; CHECK-NEXT:    br i1 %bad, label %fail
; CHECK:       loop:
; CHECK-NOT:     br i1
; CHECK:         invoke void @panic
define void @panic_with_cleanup(i1 %bad, ptr %saved) personality ptr @personality {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ 1, %loop ]
  br i1 %bad, label %fail, label %loop
fail:
  invoke void @panic(i32 0) to label %never unwind label %cleanup
never:
  unreachable
cleanup:
  %exception = landingpad { ptr, i32 } cleanup
  store i32 %i, ptr %saved
  resume { ptr, i32 } %exception
}
