; RUN: julia-simd-loop

; CHECK-NOT: loopinfo_marker
declare void @julia.loopinfo_marker()

; CHECK-LABEL: @reductions(
; CHECK:         %x = load double, ptr %p, align 8{{$}}
; CHECK-NEXT:    %square = fmul contract double
; CHECK-NEXT:    %sum1 = fadd reassoc contract double
; CHECK-NEXT:    %sum2 = fsub reassoc contract double
; CHECK-NEXT:    %product1 = fmul reassoc contract double
; CHECK-NEXT:    %flipped1 = fsub double
; CHECK-NEXT:    %mixed1 = fmul double
; CHECK-NEXT:    %mixed2 = fadd double
; CHECK-NEXT:    %seen1 = fadd double
; CHECK:         !llvm.loop [[KEPT:![0-9]+]]
define void @reductions(ptr %p, i1 %more) {
entry:
  br label %loop
loop:
  %sum = phi double [ 0.0, %entry ], [ %sum2, %loop ]
  %product = phi double [ 1.0, %entry ], [ %product1, %loop ]
  %flipped = phi double [ 0.0, %entry ], [ %flipped1, %loop ]
  %mixed = phi double [ 0.0, %entry ], [ %mixed2, %loop ]
  %seen = phi double [ 0.0, %entry ], [ %seen1, %loop ]
  %x = load double, ptr %p
  %square = fmul double %x, %x
  %sum1 = fadd double %sum, %square
  %sum2 = fsub double %sum1, %x
  %product1 = fmul double %x, %product
  %flipped1 = fsub double %x, %flipped
  %mixed1 = fmul double %mixed, %x
  %mixed2 = fadd double %mixed1, %x
  %seen1 = fadd double %seen, %x
  store double %seen1, ptr %p
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  store double %sum2, ptr %p
  ret void
}

; The older mark. A stack slot is shared by all iterations, whatever ivdep says.
; CHECK-LABEL: @older_ivdep(
; CHECK:         load float, ptr %p, align 4, !llvm.mem.parallel_loop_access [[LIST:![0-9]+]]
; CHECK-NEXT:    store float %x, ptr %slot, align 4{{$}}
; CHECK-NEXT:    fadd reassoc contract
; CHECK-NEXT:    !llvm.loop [[PARALLEL:![0-9]+]]
define void @older_ivdep(float* %p, i1 %more) {
entry:
  %slot = alloca float
  br label %loop
loop:
  %sum = phi float [ 0.0, %entry ], [ %sum1, %loop ]
  %x = load float, float* %p
  store float %x, float* %slot
  %sum1 = fadd float %sum, %x
  call void @julia.loopinfo_marker(), !julia.loopinfo !2
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @unmarked(
; CHECK:         fadd float
define void @unmarked(i1 %more) {
entry:
  br label %loop
loop:
  %sum = phi float [ 0.0, %entry ], [ %sum1, %loop ]
  %sum1 = fadd float %sum, 1.0
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK:     [[KEPT]] = distinct !{[[KEPT]], [[UNROLL:![0-9]+]]}
; CHECK:     [[UNROLL]] = !{!"llvm.loop.unroll.disable"}
; CHECK:     [[LIST]] = !{[[PARALLEL]]}
; CHECK-NOT: !"julia.
!0 = distinct !{!0, !"julia.simdloop", !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = !{!"julia.simdloop", !"julia.ivdep"}
