; Compiled before any job, so that LLVM's one-time set-up is not paid for by a request.
; It has the target and attributes of clang's output, so that the same target tables serve both.

target triple = "x86_64-pc-linux-gnu"

define i32 @weighted_sum(ptr %values, i32 %count, i32 %weight) #0 {
entry:
  %sum = alloca i32
  call void @llvm.lifetime.start.p0(i64 4, ptr %sum)
  store i32 0, ptr %sum, !tbaa !1
  br label %test

test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %count
  br i1 %more, label %body, label %done

body:
  %index = sext i32 %i to i64
  %address = getelementptr inbounds i32, ptr %values, i64 %index
  %value = load i32, ptr %address, !tbaa !1
  %term = mul nsw i32 %value, %weight
  %old = load i32, ptr %sum
  %new = add nsw i32 %old, %term
  store i32 %new, ptr %sum
  %next = add nsw i32 %i, 1
  br label %test

done:
  %result = load i32, ptr %sum
  ret i32 %result
}

declare void @llvm.lifetime.start.p0(i64, ptr)

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "target-cpu"="x86-64"
  "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0}
!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{!2, !2, i64 0}
!2 = !{!"int", !3, i64 0}
!3 = !{!"types"}
