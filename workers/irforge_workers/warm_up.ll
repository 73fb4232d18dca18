; Compiled before any job, so that LLVM's one-time set-up is not paid for by a request.

define i32 @weighted_sum(ptr %values, i32 %count, i32 %weight) nounwind uwtable {
entry:
  %sum = alloca i32
  store i32 0, ptr %sum
  br label %test

test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %count
  br i1 %more, label %body, label %done

body:
  %index = sext i32 %i to i64
  %address = getelementptr inbounds i32, ptr %values, i64 %index
  %value = load i32, ptr %address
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
