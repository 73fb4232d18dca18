; RUN: julia-simd-loop
; Iterations share stack slots, however they reach them.

; CHECK:      call void @llvm.memcpy{{.*}} i1 false){{$}}
; CHECK:      %value = load i64, ptr %either, align 8{{$}}
; CHECK-NEXT: store i64 %value, ptr %at, align 8, !llvm.mem.parallel_loop_access
define void @slots(ptr %x, i64 %n, i1 %c) {
entry:
  %a = alloca i64
  %b = alloca i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i64, ptr %x, i64 %i
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %at, i64 8, i1 false)
  %either = select i1 %c, ptr %a, ptr %b
  %value = load i64, ptr %either, align 8
  store i64 %value, ptr %at, align 8
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !"julia.simdloop", !"julia.ivdep"}
